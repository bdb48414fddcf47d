"""Read sentences into their parts, and explain those that cannot be read."""

from itertools import chain

from cardsmith.games.omniwar.language.lacking import missing_mechanic
from cardsmith.games.omniwar.language.meaning.drafts import EVENT, Bearer
from cardsmith.games.omniwar.language.parts import Sentence
from cardsmith.games.omniwar.language.printer import wording
from cardsmith.games.omniwar.language.reading import CUSTOM_START, Reading, read
from cardsmith.model.words import series


class EffectError(ValueError):
    """A sentence that does not parse. It offers other words only where they keep the meaning."""

    code = "bad-effect"

    def __init__(self, text: str, reading: Reading, bearer: Bearer) -> None:
        from cardsmith.games.omniwar.language.rewording import Offer, reworded
        from cardsmith.games.omniwar.language.spelling import respelt

        on_event = bearer.type == "event" and not text.lower().startswith("trigger")
        self.text = text
        self.span = _span(text, reading)
        """The offsets of the words at fault."""
        spelt = None if reading.meanings else respelt(text, bearer)
        self.nearest = wording(spelt.sentence, on_event=on_event) if spelt and spelt.sentence else ""
        """The sentence with its spelling put right, if that is all that it needs."""
        self.missing = None if reading.meanings or spelt else missing_mechanic(text)
        """What it needs that Omniwar lacks, if we can tell."""
        custom = CUSTOM_START.match(text)
        self.may_be_custom = not (reading.meanings or spelt or custom)
        offer = reworded(text, bearer) if self.may_be_custom and not self.missing else Offer()
        meanings = reading.meanings[:4] or offer.meanings
        self.choices = tuple(wording(meaning, on_event=on_event) for meaning in meanings)
        """What it could mean, where the writer has to say."""
        super().__init__(" ".join([self._message(reading, offer.reasons), *(spelt.notes if spelt else ())]))

    def _message(self, reading: Reading, reasons: tuple[str, ...]) -> str:
        quoted = f'"{self.text[:160]}"'
        options = series((f'"{choice}"' for choice in self.choices), "or") if self.choices else ""
        if reasons:
            return f"{quoted} cannot be read as it is. It may mean {options} {' '.join(reasons)}"
        if options:
            return f"{quoted} could mean {options} Write the one that you mean."
        if self.missing:
            return f"{quoted} cannot be priced or played. Omniwar has no {self.missing.what}."
        if reading.objection and not self.nearest:
            return f"{quoted} cannot be played. {reading.objection}"
        start, end = self.span
        hint = f' Did you mean "{self.nearest}"' if self.nearest else ""
        if not (word := self.text[start:end][:40]):
            return f'The effect "{self.text[:start][-160:]} >>" stops short.{hint}'
        marked = f"{self.text[:start][-120:]}>>{word}<<{self.text[end:][:80]}"
        return f'The effect "{marked}" cannot be read at "{word}".{hint}'


def parse(text: str, bearer: Bearer = EVENT) -> Sentence:
    """Give one sentence's parts, or raise EffectError. The standard wording means the same on any bearer."""
    reading = read(text, bearer)
    if reading.sentence is None:
        raise EffectError(text, reading, bearer)
    return reading.sentence


def _span(text: str, reading: Reading) -> tuple[int, int]:
    from cardsmith.games.omniwar.language.spelling import is_strange

    if reading.objection or reading.meanings:
        return 0, len(text)
    stopped = reading.stopped
    # Any word may start a name, so reading may have gone on past the word at fault.
    strange = (
        one for one in reading.tokens[:stopped] if is_strange(one) and (one.text.islower() or not one.start)
    )
    if word := next(chain(strange, reading.tokens[stopped:]), None):
        return word.start, word.end
    end = reading.tokens[-1].end if reading.tokens else 0
    return end, end
