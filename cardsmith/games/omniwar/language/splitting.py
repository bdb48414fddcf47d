"""Cut a card's text into effects. Sentences that belong together stay together."""

import re
from collections.abc import Iterator

from cardsmith.games.omniwar.language.matching.tokens import QUOTATION
from cardsmith.games.omniwar.language.meaning.drafts import EVENT, Bearer
from cardsmith.games.omniwar.language.parts import Effect, Summon
from cardsmith.games.omniwar.language.printer import keywords_of, target_words
from cardsmith.games.omniwar.language.reading import CUSTOM_START, read

_MOST_JOINED = 6
_ENDS = re.compile(rf"(?P<kept>{QUOTATION} | \([^()]*\)) | (?<=[.;!])\s+ | \s+\|\s+", re.VERBOSE)
_AFTER_BRACKETS = re.compile(r"(?<=\.\))\s+(?=[A-Z])")
_LEAD = re.compile(
    r"(?:continuous|trigger|when|each time|custom)\b[^.]*:|to summon|summon only", re.IGNORECASE
)
_TITLE = re.compile(r"\b(?:Dr|Mr|Mrs|Ms|St|Sgt|Lt|Capt|Prof|Mk|No)\.$")
_GOES_ON = re.compile(
    r"(?:then|otherwise|or|else|after that|afterwards|also|it|its|they|their|them|that|those|heads|tails|on a"
    r"|the (?:rest|other|chosen|token|copy)|if (?:heads|tails|not|you do|you roll|it|its|that|the result))\b"
    r"|[•●\-\d(]|(?!when|each time)[^:]*\b(?:instead|that much|that many)\b",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"\b(?:it|its|them|they|their|that|those)\b", re.IGNORECASE)
_COUNTS_BACK = re.compile(r"\bthis way\b|\bfor each \w+ \w+ed\b(?! this turn)", re.IGNORECASE)
_TWO_MOMENTS = re.compile(
    r"(?P<when>.*?\b(?:when|whenever|if|time) )(?P<first>[^,:]+?) (?:or|and(?= when)) "
    r"(?:when(?:ever)? )?(?P<second>[^,:]+)(?P<rest>[,:].*)",
    re.IGNORECASE,
)
_TWO_KEYWORDS = re.compile(
    r"(battlecry|deathrattle)(?: and |, | & |/)(battlecry|deathrattle)(:.*)", re.IGNORECASE
)
_MAY = re.compile(r"you may\b", re.IGNORECASE)
_JOINT = re.compile(r",? (?:and|but) |, ")


def split_sentences(text: str, bearer: Bearer = EVENT) -> list[str]:
    """Split a cell at line breaks and sentence ends, but not inside a name or a Custom effect's words."""
    pieces = [
        (place > 0, piece) for line in text.splitlines() for place, piece in enumerate(_pieces(line.strip()))
    ]
    effects: list[str] = []
    at = 0
    while at < len(pieces):
        end = _end_of_effect(pieces, at, bearer)
        effects += _each_meaning(" ".join(piece for _, piece in pieces[at:end]), bearer)
        at = end
    return effects


def _pieces(line: str) -> list[str]:
    cuts = [match.span() for match in _ENDS.finditer(line) if not match["kept"]]
    cuts = sorted(cuts + [match.span() for match in _AFTER_BRACKETS.finditer(line)])
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(line)]
    pieces: list[str] = []
    for piece in filter(None, (line[start:end] for start, end in zip(starts, ends, strict=True))):
        held = pieces and (CUSTOM_START.match(pieces[-1]) or _TITLE.search(pieces[-1]))
        if held and not _LEAD.match(piece):
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    return pieces


def _end_of_effect(pieces: list[tuple[bool, str]], at: int, bearer: Bearer) -> int:
    """Take the next pieces for as long as they go on from the first. One that fails then fails with it."""
    text, end = pieces[at][1], at + 1
    while end < min(at + _MOST_JOINED, len(pieces)):
        ahead = range(end + 1, min(at + _MOST_JOINED, len(pieces)) + 1)
        joins = [" ".join([text, *(piece for _, piece in pieces[end:stop])]) for stop in ahead]
        whole = next((place for place, joined in enumerate(joins) if read(joined, bearer).sentence), None)
        if not _goes_on(text, *pieces[end], bearer, joins=whole is not None):
            break
        text, end = joins[whole or 0], ahead[whole or 0]
    return end


def _goes_on(before: str, same_line: bool, piece: str, bearer: Bearer, *, joins: bool) -> bool:
    if CUSTOM_START.match(before) or CUSTOM_START.match(piece):
        return False
    first, second = read(before, bearer).sentence, read(piece, bearer).sentence
    if bearer.type == "event" and any(isinstance(one, Summon) for one in (first, second)):
        return joins and not (_LEAD.match(before) and _LEAD.match(piece)) and "ummon" not in before + piece
    if first is None or second is None:
        dangling = bool(
            _GOES_ON.match(piece) or _REFERS_BACK.search(piece) or _COUNTS_BACK.search(piece)
        ) and not _LEAD.match(piece)
        return joins or (same_line and (before.endswith(";") or (second is None and dangling)))
    if (
        not (isinstance(first, Effect) and isinstance(second, Effect))
        or keywords_of(first)
        or _LEAD.match(piece)
    ):
        return False
    if (
        before.endswith(";")
        and isinstance(both := read(f"{before} {piece}", bearer).sentence, Effect)
        and both.costs != first.costs
    ):
        return True
    if same_line and first.happening and _MAY.match(piece) and second == Effect("trigger", second.actions):
        return True  # It is a part of the first effect, and never a Trigger for every turn.
    counts_counters = any(action.per and action.per.what == "counters" for action in second.actions)
    if second.timing == "continuous" and counts_counters:
        return False
    if _GOES_ON.match(piece):
        return joins or (same_line and first.timing != "continuous" and second.happening is None)
    bare = second == Effect("trigger", second.actions, requirements=second.requirements) and not re.match(
        "once|you (may|can)", piece, re.I
    )
    led = first != Effect("trigger", first.actions, requirements=first.requirements) or bearer.type != "event"
    standard = _LEAD.match(before) and bearer.type == "event"
    refers = (
        bearer.type == "event" and _REFERS_BACK.search(piece) and read(f"{before} {piece}", bearer).sentence
    )
    return (
        same_line
        and bare
        and joins
        and first.timing != "continuous"
        and bool((led and not standard) or (refers and not standard and _differs(before, piece, bearer)))
    )


def _differs(before: str, piece: str, bearer: Bearer) -> bool:
    """Tell whether two sentences mean more together than apart."""
    both, first, second = (read(text, bearer).sentence for text in (f"{before} {piece}", before, piece))
    effects = [one for one in (both, first, second) if isinstance(one, Effect)]
    return (
        len(effects) == 3
        and not effects[1].requirements
        and effects[0].actions != effects[1].actions + effects[2].actions
        and not effects[2].requirements
    )


def _each_meaning(text: str, bearer: Bearer) -> list[str]:
    """Split one sentence that holds two effects: "When this attacks or blocks, ..."."""
    if read(text, bearer).sentence or CUSTOM_START.match(text) or len(text) > 400:
        return [text]
    return next(
        (list(two) for two in _halves(text, bearer) if all(read(one, bearer).sentence for one in two)), [text]
    )


def _halves(text: str, bearer: Bearer) -> Iterator[tuple[str, str]]:
    if found := _TWO_KEYWORDS.fullmatch(text):
        yield found[1] + found[3], found[2] + found[3]
    if found := _TWO_MOMENTS.fullmatch(text):
        words = found["first"].split()
        for kept in range(len(words)):
            second = " ".join([*words[:kept], found["second"]])
            two = found["when"] + found["first"] + found["rest"], found["when"] + second + found["rest"]
            if len({getattr(read(one, bearer).sentence, "happening", None) for one in two} - {None}) == 2:
                yield two
    for joint in _JOINT.finditer(text):
        first, second = text[: joint.start()], text[joint.end() :]
        standing = read(first, bearer).sentence
        if isinstance(standing, Effect) and standing == Effect("continuous", standing.actions):
            subject = target_words(standing.actions[0].target)
            for words in (f"{subject} {second}", second):
                other = read(words, bearer).sentence
                if isinstance(other, Effect) and (other.happening or other.costs):
                    yield f"{first}.", words[0].upper() + words[1:]
