"""Put typing slips right."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from cardsmith.games.omniwar.language.grammar.nouns.terminals import number
from cardsmith.games.omniwar.language.grammar.nouns.word_lists import CREATURES, DESCRIBING, NO_CREATURES
from cardsmith.games.omniwar.language.grammar.rules import GRAMMAR
from cardsmith.games.omniwar.language.matching.tokens import SYNONYMS, Token, tokenize
from cardsmith.games.omniwar.language.meaning.drafts import Bearer
from cardsmith.games.omniwar.language.parts import CLASSES, POWER_SOURCES
from cardsmith.games.omniwar.language.reading import LONGEST, Reading, read

_MOST_TRIES = 24
_LONG_WORD = 7
"""From so many letters, one wrong or extra letter is a slip. In a shorter word it may be another word."""
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def respelt(text: str, bearer: Bearer) -> Reading | None:
    """Give the reading of a sentence once its slips are put right, if it then means one thing."""
    tokens = tokenize(text)
    slips = [(token, meant) for token in tokens[:LONGEST] if (meant := _meant(token))]
    tries = product(*([*meant, token.text] for token, meant in slips)) if slips else ()
    places = [token for token, _ in slips]
    readings = (read(_rewritten(text, places, words), bearer) for words in islice(tries, _MOST_TRIES))
    meanings = {reading.sentence: reading for reading in readings if reading.sentence}
    return meanings.popitem()[1] if len(meanings) == 1 else None


def _rewritten(text: str, tokens: Sequence[Token], words: Sequence[str]) -> str:
    for token, word in reversed(list(zip(tokens, words, strict=True))):
        text = text[: token.start] + word + text[token.end :]
    return text


def is_strange(token: Token) -> bool:
    """Tell whether a token is a word that the language has no use for."""
    return token.key.isalpha() and token.keys.isdisjoint(_known() | CREATURES) and not any(number([token], 0))


@cache
def _known() -> frozenset[str]:
    return GRAMMAR.vocabulary | SYNONYMS | {word.lower() for word in (*CLASSES, *POWER_SOURCES)}


def _meant(token: Token) -> list[str]:
    if not is_strange(token) or token.keys & (DESCRIBING | NO_CREATURES) or not 4 <= len(token.key) <= 20:
        return []
    near = sorted({one for one in _near(token.key) if _is_known(one)})
    halves = ((token.key[:at], token.key[at:]) for at in range(2, len(token.key) - 1))
    return near or [f"{first} {second}" for first, second in halves if _is_known(first) and _is_known(second)]


def _is_known(word: str) -> bool:
    return not _known().isdisjoint((word, word.removesuffix("s")))


def _near(word: str) -> Iterator[str]:
    """Yield the words that are one slip away, with the same first letter."""
    for at in range(1, len(word)):
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        yield start + rest[:1] + letter + rest[1:]
        yield from (start + other + letter + rest for other in (_LETTERS if len(word) > 4 else "aeiou"))
        if letter == start[-1] or len(word) >= _LONG_WORD:
            yield start + rest
        if len(word) >= _LONG_WORD:
            yield from (start + other + rest for other in _LETTERS)
