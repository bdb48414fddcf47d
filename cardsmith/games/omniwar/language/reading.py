"""One pass over one sentence: its parts, a question, or how far it got."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from cardsmith.games.omniwar.language.cautions.checks import cautions
from cardsmith.games.omniwar.language.grammar.nouns.terminals import number
from cardsmith.games.omniwar.language.matching.matcher import Grammar, Match, Matcher
from cardsmith.games.omniwar.language.matching.tokens import Token, tokenize
from cardsmith.games.omniwar.language.meaning.drafts import EVENT, Bearer, MeaningError, Refusal
from cardsmith.games.omniwar.language.meaning.objections import kinds_in
from cardsmith.games.omniwar.language.meaning.settling import settled
from cardsmith.games.omniwar.language.parts import Custom, Sentence, Summon
from cardsmith.games.omniwar.language.reminders import without_reminders

LONGEST = 120
"""The most tokens in a sentence, far more than a card can hold."""
CUSTOM_START = re.compile(r"\s*custom\b", re.IGNORECASE)
_CUSTOM = re.compile(r"\s*custom\s*\(\s*([\w,-]+?)\s*(?:ec)?\s*\)\s*:\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_ONE_COPY = re.compile(r"\b(?:one|1) (?:copy )?of (?:these|this(?: card| soldier| object)?)", re.IGNORECASE)
_CUSTOM_FORM = (
    'A Custom effect gives its agreed price, a whole number of 0 or more, and then its words: "Custom '
    '(12 EC): ...".'
)
_MOST_DOUBT = 2
"""How much more doubt than the likeliest reading one may have, to stand in if that cannot be played."""


@dataclass(frozen=True, slots=True)
class Reading:
    """The parts of a sentence. Without them: several meanings, an objection, or where reading stopped."""

    sentence: Sentence | None = None
    notes: tuple[str, ...] = ()
    """What was assumed, for the writer to confirm."""
    meanings: tuple[Sentence, ...] = ()
    objection: str = ""
    tokens: tuple[Token, ...] = ()

    @property
    def stopped(self) -> int:
        """The first token that no reading got past."""
        matcher = Matcher(_grammar(), self.tokens)
        matcher.matches("sentence", 0)
        return matcher.farthest


def read(text: str, bearer: Bearer = EVENT) -> Reading:
    """Read one sentence, with or without its full stop."""
    if bearer.name and (unique := _ONE_COPY.search(text)):
        named = _read(f'{text[: unique.start()]}1 copy of "{bearer.name}"{text[unique.end() :]}', bearer.type)
        if isinstance(named.sentence, Summon):
            return named
    reading = _read(text, bearer.type)
    says_name = bearer.name and bearer.name.casefold() in text.casefold()
    if says_name and (not reading.sentence or _is_taken_for_a_plural(bearer.name, reading.sentence)):
        own_name = re.compile(rf"""["“]?(?<!\w){re.escape(bearer.name)}(?!\w)["”]?""", re.IGNORECASE)
        renamed = (_read(own_name.sub("this", text, count), bearer.type) for count in (1, 0))
        return next((one for one in renamed if one.sentence), reading)
    return reading


def _is_taken_for_a_plural(name: str, sentence: Sentence) -> bool:
    """Tell whether a name such as "Doc Bones" was read as all the Soldiers of a Sub-Class."""
    return " " in name and any(f"{kind.kin}s".casefold() == name.casefold() for kind in kinds_in(sentence))


@lru_cache(maxsize=32_768)
def _read(text: str, card_type: str) -> Reading:
    if CUSTOM_START.match(text):
        return _custom(text)
    reading = _matched(text, card_type)
    if not reading.sentence and "(" in text and len(reading.tokens) <= LONGEST:
        plain, notes = without_reminders(text, lambda words: _matched(words, card_type).sentence)
        for other in (plain, re.sub(r"\.?\s*\(([^()]*)\)", r". \1", text)):
            if other != text and (found := _matched(other, card_type)).sentence:
                return replace(found, notes=found.notes + notes * (other == plain), tokens=reading.tokens)
    return reading


def _matched(text: str, card_type: str) -> Reading:
    tokens = tuple(tokenize(re.sub(r"\.\s*\)", ")", text).rstrip(".;! \t\r\n")))
    if len(tokens) > LONGEST:
        return Reading(objection="It is too long for a card. Split it into several effects.", tokens=tokens)
    matches = Matcher(_grammar(), tokens, whole_only=True).whole("sentence")
    objection = ""
    for doubt, alike in groupby(matches, key=lambda match: match.doubt):
        if doubt > matches[0].doubt + _MOST_DOUBT:
            break
        meanings: dict[Sentence, tuple[str, ...]] = {}
        for match in alike:
            try:
                meanings.setdefault(*_meaning(match, tokens, card_type))
            except MeaningError as error:
                objection = objection or str(error)
        if len(meanings) == 1:
            return Reading(*meanings.popitem(), tokens=tokens)
        if meanings:
            return Reading(meanings=tuple(meanings), tokens=tokens)
    return Reading(objection=objection, tokens=tokens)


def _grammar() -> Grammar:
    """Load it for the first sentence, so that cards with no effects do not wait for it."""
    from cardsmith.games.omniwar.language.grammar.rules import GRAMMAR

    return GRAMMAR


def _meaning(match: Match, tokens: tuple[Token, ...], card_type: str) -> tuple[Sentence, tuple[str, ...]]:
    """Give one match's parts, and all that was assumed. Raise MeaningError if they cannot stand."""
    sentence, assumed = settled(match.value, Bearer(card_type))
    notes = [*match.notes, *assumed, *cautions(sentence, tokens, card_type)]
    if refusal := next((note for note in notes if isinstance(note, Refusal)), ""):
        raise MeaningError(refusal)
    for quoted in (token.quotation for token in tokens if " " in token.quotation):
        notes += _read(quoted, "soldier").notes
    return sentence, tuple(dict.fromkeys(notes))


def _custom(text: str) -> Reading:
    if match := _CUSTOM.fullmatch(text):
        price = tokenize(match[1])
        for ec, end in number(price, 0):
            if isinstance(ec, int) and end == len(price):
                words = " ".join(match[2].split())
                return Reading(Custom(ec, words + "." * words[-1].isalnum()))
    return Reading(objection=_CUSTOM_FORM)
