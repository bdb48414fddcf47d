"""Read the pieces that are no fixed word: numbers, Sub-Classes and names."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardsmith.games.omniwar.language.grammar.nouns import word_lists as lists
from cardsmith.games.omniwar.language.matching.patterns import Rules, Terminal, same
from cardsmith.games.omniwar.language.matching.tokens import Token
from cardsmith.games.omniwar.language.parts import CLASSES, POWER_SOURCES
from cardsmith.model import limits
from cardsmith.model.words import nearest

Found = Iterator[tuple[object, int]]
"""Each value that could be read from a place, with the place after it."""

_COUNTING = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS = {word: value for value, word in enumerate(_COUNTING.split())} | {
    f"{ten}{unit}": 20 + 10 * place + value
    for place, ten in enumerate(_TENS)
    for value, unit in enumerate(["", *(f"-{word}" for word in _COUNTING.split()[1:10])])
}
_SOURCES = {source.lower(): source for source in POWER_SOURCES}
_KNOWN = lists.CREATURES | {name.lower() for name in CLASSES}
_MISTYPED = ("enemy", "friendly", "target", "soldier", "object", "equipped", "creature", "opponent")
_ADJECTIVE = re.compile(r".{2,}(?:ed|ing|ly|able|ible|less|ful|ous|ive|iest|most)|.{4,}est|(?:un|anti-).{4,}")
_NAME_ENDS = frozenset(["and", "from", "then", ":", ";", '"', "+", "(", ")", "[", "]"])
_NAME_JOINTS = frozenset(["of", "the", "to", "in", "on", "at", "for", "a", "with"])
_PART_WORDS = frozenset(["cost", "requirement", "trigger", "phase", "step", "turn", "only", "once"])
_AS_SUB_CLASS = "A word that is none of the rules' is read as a Sub-Class."
_LEADS = ("continuous", "trigger", "battlecry", "deathrattle")
_LONGEST_NAME = 12


def number(tokens: Sequence[Token], at: int) -> Found:
    """Read digits or a number word."""
    key = tokens[at].key.replace(",", "")
    if key in _NUMBERS:
        yield _NUMBERS[key], at + 1
    elif key.isascii() and key.isdigit() and len(key) < 10 and int(key) <= limits.WHOLE_NUMBER:
        yield int(key), at + 1


def _sides(tokens: Sequence[Token], at: int) -> Found:
    if found := re.fullmatch(r"d([0-9]{1,3})|(\w+)-sided", tokens[at].key):
        yield from (
            (sides, at + 1) for sides in [int(found[1]) if found[1] else _NUMBERS.get(found[2])] if sides
        )


def _source(tokens: Sequence[Token], at: int) -> Found:
    if tokens[at].key in _SOURCES:
        yield _SOURCES[tokens[at].key], at + 1


def kin(tokens: Sequence[Token], at: int) -> Found:
    """Read a Class or Sub-Class before a noun: a quotation, or one or two words with no other use."""
    if tokens[at].quotation:
        yield _titled(tokens[at].quotation), at + 1
    if [token.key for token in tokens[at : at + 2]] == ["flying", "fish"]:
        yield "Flying Fish", at + 2
    for end in range(at + 1, min(at + 2, len(tokens)) + 1):
        if not _could_be_kin(tokens[end - 1], at > 0):
            return
        yield _titled(" ".join(token.text for token in tokens[at:end])), end


def _sure_kin(tokens: Sequence[Token], at: int) -> Found:
    """Read a Sub-Class that is surely one: a known creature, a quotation, or capitalised in mid-sentence."""
    for words, end in kin(tokens, at):
        starts = at == 0 or tokens[at - 1].key in (".", ":")
        if all(
            one.quotation or one.keys & _KNOWN or (one.text[0].isupper() and (place > at or not starts))
            for place, one in enumerate(tokens[at:end], at)
        ):
            yield words, end


def _sign_ahead(tokens: Sequence[Token], at: int) -> Found:
    if tokens[at].key in ("+", "-"):
        yield True, at


def _creature(tokens: Sequence[Token], at: int) -> Found:
    """Read a Class or Sub-Class that stands alone, as its singular and whether it was a plural."""
    for words, end in kin(tokens, at):
        last = tokens[end - 1]
        one = _singular(last.key)
        if end - at > 1 and not tokens[at].text[0].isupper():
            continue
        named = last.text[0].isupper() and (end > 1 or one != last.key)
        if not last.quotation and one not in lists.NO_CREATURES and (one in _KNOWN or named):
            plural = (one != last.key and last.key[-1] not in "ck") or one in lists.SAME_IN_PLURAL
            yield (_titled(" ".join([*str(words).split()[:-1], one])), plural), end


def _singular(word: str) -> str:
    if word in _KNOWN or word in lists.SINGULARS or not word.endswith("s"):
        return lists.SINGULARS.get(word, word)
    guesses = [word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "f"]
    if known := next((guess for guess in guesses if guess in _KNOWN), None):
        return known
    if word.endswith(("ss", "us", "is")):
        return word
    return guesses[2 if word.endswith("ies") else 1 if word.endswith(("xes", "shes", "ches", "sses")) else 0]


def card_name(tokens: Sequence[Token], at: int) -> Found:
    """Read a card's name. One that holds "and", "from" or a colon needs quote marks."""
    first = tokens[at]
    if first.quotation:
        yield first.quotation, at + 1
    if first.key in lists.OPENERS or not first.key[:1].isalpha() or any(number(tokens, at)):
        return
    name, named = "", False
    for end, token in enumerate(tokens[at : at + _LONGEST_NAME], at):
        small = token.text.islower() and token.key != "'s"
        common = not token.keys.isdisjoint(lists.FUNCTION_WORDS)
        joint = token.key in _NAME_JOINTS or token.key in (",", ".", "-")
        if token.key in _NAME_ENDS or token.quotation or (small and common and not joint):
            return
        if name.endswith(".") and len(tokens[end - 2].key) > 4:
            return
        name += (" " if name and token.start > tokens[end - 1].end else "") + token.text
        named = named or (token.key[0].isalpha() and not common)
        if named and not joint:
            yield name, end + 1


def _title(tokens: Sequence[Token], at: int) -> Found:
    """Read an effect's own name, such as "Fire Breath". A word that is a rule in some game is none."""
    first = tokens[at]
    if first.keys & (lists.FUNCTION_WORDS | lists.ABILITY_WORDS) or nearest(first.key, _LEADS, cutoff=0.78):
        return
    for end, token in enumerate(tokens[at : at + 5], at + 1):
        if token.keys & _PART_WORDS:
            return
        odd = token.key.isalpha() and token.keys.isdisjoint(lists.FUNCTION_WORDS)
        if token.text[0].isupper() or token.quotation or token.key == "'s" or odd:
            yield True, end
        elif token.key not in _NAME_JOINTS or end == at + 1:
            return


def _quoted(tokens: Sequence[Token], at: int) -> Found:
    if tokens[at].quotation:
        yield tokens[at].quotation, at + 1


def _inflected(tokens: Sequence[Token], at: int) -> Found:
    """Read nothing, before a verb such as "draws"."""
    if tokens[at].inflected:
        yield True, at


def _uninflected(tokens: Sequence[Token], at: int) -> Found:
    if not tokens[at].inflected:
        yield True, at


def _titled(words: str) -> str:
    return " ".join(word.capitalize() for word in words.split())


def _could_be_kin(token: Token, capital_counts: bool) -> bool:
    if not token.key[:1].isalpha() or token.key in _NUMBERS or token.key in _SOURCES:
        return False
    if token.keys & _KNOWN:
        return True
    if token.keys & lists.FUNCTION_WORDS or token.key in lists.RULE_WORDS or _is_slip(token.key):
        return False
    capital = capital_counts and token.text.istitle()
    if not capital and token.keys & lists.VERBS:
        return False
    return capital or not (token.key in lists.DESCRIBING or _ADJECTIVE.fullmatch(token.key))


@lru_cache(maxsize=1024)
def _is_slip(key: str) -> bool:
    """Tell a slip such as "enmy", which would otherwise be read as a Sub-Class."""
    return bool(nearest(key, _MISTYPED, cutoff=0.78))


RULES: Rules = {
    "n": Terminal(number),
    "sides": Terminal(_sides),
    "source": Terminal(_source),
    "sure-kin": Terminal(_sure_kin, doubt=2),
    "noun-like": Terminal(kin, doubt=2),
    "kin": [same("{sure-kin}"), same("{noun-like}", note=_AS_SUB_CLASS)],
    "sign-ahead": Terminal(_sign_ahead),
    "creature": Terminal(_creature, doubt=3),
    "name": Terminal(card_name, doubt=5),
    "title": Terminal(_title, doubt=1),
    "quoted": Terminal(_quoted),
    "inflected": Terminal(_inflected),
    "uninflected": Terminal(_uninflected),
}
