"""Cut a sentence into words, each with the other words that it can stand for."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardsmith.model.words import name_key

QUOTATION = r"""“[^“”]+” | ["“„][^"“”„]+["”“] | (?<![\w'’])['‘][^\W_][^'‘’]*['’](?!\w)"""
_TOKEN = re.compile(
    rf"""{QUOTATION} | [0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9]) | [0-9]+
    | w/ | non-?(?=(?!e\b)[^\W\d_]) | x(?=[0-9])
    | (?<=\w)['’](?:s|re|ve)\b | [^\W\d_](?:\w|['’](?!(?:s|re|ve)\b)(?=\w)|-(?!type|class\b)(?=[^\W\d]))*
    | \*\* | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_OTHER_WORDS = {
    "soldier": "creature monster minion unit pokemon pokémon troop follower guy dude",
    "event": "spell trap instant sorcery",
    "object": "artifact artefact item",
    "energy": "life lp mana lifepoint nrg",
    "off": "atk att offense offence",
    "def": "defense defence",
    "spd": "speed",
    "health": "hp h hitpoint",
    "graveyard": "gy grave",
    "deck": "library",
    "field": "battlefield board",
    "opponent": "opp",
    "enemy": "foe",
    "damage": "dmg",
    "sacrifice": "tribute sac",
    "sacrificed": "tributed",
    "banish": "exile",
    "banished": "exiled",
    "destroy": "kill slay defeat",
    "destroyed": "killed slain defeated",
    "choose": "select pick",
    "chosen": "selected picked",
    "battle": "combat",
    "cannot": "can't cant",
    "doesn't": "don't doesnt dont",
    "isn't": "aren't isnt",
    "is": "are 're",
    "was": "were",
    "has": "have 've",
    "you": "u",
    "your": "ur my",
    "yours": "urs",
    "yourself": "urself",
    "it": "he she him",
    "its": "his her",
    "itself": "himself herself",
    "with": "w/",
    "equipped": "equiped",
    "everyone": "everybody",
    "anything": "something whoever whatever",
    "do": "does",
    "a": "an",
    "each": "every",
    "until": "till til",
    "and": "&",
    "x": "× *",
    "'s": "'",
    ".": "!",
    ";": "• ● ·",
    ",": "( [",
    "‹": "( [",
    "›": ") ]",
    "non": "non-",
}
_STANDS_FOR = {
    word: [plain for plain, others in _OTHER_WORDS.items() if word in others.split()]
    for word in " ".join(_OTHER_WORDS.values()).split()
}
SYNONYMS = frozenset(_STANDS_FOR)
_NO_WORD = frozenset(["#"])
"""The keys of all long numbers and quotations, so that what is worked out for one serves all."""
_NO_PLURAL = frozenset(["its", "this", "has", "was", "his", "less", "plus", "yours", "theirs", "does"])


class Token(NamedTuple):
    """A word, a number, a quotation or a mark, and where it stands."""

    key: str
    text: str
    start: int
    keys: frozenset[str]
    """The pattern words that match it: `creatures` is also `creature`, `soldiers` and `soldier`."""

    @property
    def end(self) -> int:
        """The offset just past it."""
        return self.start + len(self.text)

    @property
    def quotation(self) -> str:
        """What stands between its quote marks, if it has them."""
        return " ".join(self.text[1:-1].split()) if self.text[0] in "\"“„'‘" and self.key[-1] in "\"'" else ""

    @property
    def inflected(self) -> bool:
        """Whether it is a plural, or a verb such as "draws"."""
        return bool(_stems(self.key))


def tokenize(text: str) -> list[Token]:
    """Cut text into tokens. The marks for bold are no words."""
    found = ((match, *_keys(match[0])) for match in _TOKEN.finditer(text) if match[0] != "**")
    return [Token(key, match[0], match.start(), keys) for match, key, keys in found]


def plain_word(token: Token) -> str:
    """Give the rules' word for a synonym, and any other word as it is, in small letters."""
    return _plain(token.key)


@lru_cache(maxsize=4096)
def _plain(key: str) -> str:
    if key in _STANDS_FOR and key.isalpha() and key not in ("an", "have", "does"):
        return _STANDS_FOR[key][0]
    return next((f"{_STANDS_FOR[stem][0]}s" for stem in _stems(key) if stem in _STANDS_FOR), key)


@lru_cache(maxsize=4096)
def _keys(text: str) -> tuple[str, frozenset[str]]:
    key = name_key(text).replace("−", "-") or text
    if len(key) > 1 and not key[0].isalpha() and key[0] != "'":
        return key, _NO_WORD
    keys = {key, *_STANDS_FOR.get(key, ())}
    for stem in _stems(key):
        keys |= {stem, *(plain + end for plain in _STANDS_FOR.get(stem, ()) for end in ("", "s"))}
    return key, frozenset(keys)


def _stems(key: str) -> list[str]:
    if len(key) < 4 or not key.endswith("s") or key.endswith("ss") or key in _NO_PLURAL:
        return []
    return [key[:-1], *([key[:-2]] * key.endswith("es")), *([key[:-3] + "y"] * key.endswith("ies"))]
