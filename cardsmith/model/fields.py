"""Field types that take a value as a spreadsheet cell or a YAML scalar gives it: often as text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from cardsmith.model import limits
from cardsmith.model.words import did_you_mean, name_key, series, word_key

_WHOLE = re.compile(r"([+-]?\d{1,18})(?:[.,]0{1,2})?")
_YES = {"true", "yes", "y", "x", "1", "on", "✓", "✔", "wahr", "vrai", "verdadero"}
_NO = {"false", "no", "n", "0", "off", "", "-", "falsch", "faux", "falso"}


def _text(value: object) -> object:
    if isinstance(value, int | float) and not isinstance(value, bool):
        value = str(value)
    return unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value


def _whole(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"{str(value).lower()} is not a whole number. Write one such as 3.")
    if not isinstance(value, str):
        return value
    if match := _WHOLE.fullmatch(value.strip().replace("−", "-")):
        return int(match[1])
    raise ValueError(f'"{value[:40]}" is not a whole number. Write digits alone, such as 3 or 1000.')


def _flag(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = value.strip().casefold()
    if word not in _YES | _NO:
        raise ValueError(f'"{value[:40]}" is neither yes nor no. Write one of those.')
    return word in _YES


Text = Annotated[str, Field(max_length=limits.FIELD_CHARACTERS), BeforeValidator(_text)]
Flag = Annotated[bool, BeforeValidator(_flag)]
whole = BeforeValidator(_whole)
"""Reads `3`, `"3"` and `"3.0"`. Put it last, so that bounds reach the JSON Schema."""
Whole = Annotated[int, Field(ge=-limits.WHOLE_NUMBER, le=limits.WHOLE_NUMBER), whole]
Natural = Annotated[int, Field(ge=0, le=limits.WHOLE_NUMBER), whole]
Positive = Annotated[int, Field(ge=1, le=limits.WHOLE_NUMBER), whole]


def listed(separators: str = ",;\n") -> BeforeValidator:
    """Let one cell hold a list: split text at the separators, except inside brackets."""
    piece = re.compile(rf"(?:\([^()]*\)|[^{re.escape(separators)}])+")

    def split(value: object) -> object:
        if isinstance(value, str):
            return [part.strip() for part in piece.findall(value) if part.strip()]
        return value

    return BeforeValidator(split)


def one_of(options: Iterable[str], aliases: Mapping[str, str] | None = None) -> BeforeValidator:
    """Accept a fixed choice in any case or spacing, and name the choices when it is none of them."""
    choices = tuple(options)
    spellings = {**(aliases or {}), **{word: word for word in choices}}
    exact = {name_key(spelling): choice for spelling, choice in spellings.items()}
    loose: dict[str, set[str]] = {}
    for spelling, choice in spellings.items():
        loose.setdefault(_signed_key(spelling), set()).add(choice)

    def choose(value: object) -> str:
        word = str(value)
        if word in choices:
            return word
        if name_key(word) in exact:
            return exact[name_key(word)]
        if word_key(word) and len(meant := loose.get(_signed_key(word), set())) == 1:
            return next(iter(meant))
        hint = did_you_mean(word, choices)
        raise ValueError(f'"{word[:40]}" is not one of {series(choices, "or")}.{hint}')

    return BeforeValidator(choose)


def _signed_key(word: str) -> str:
    """Drop the marks between words, but keep the signs that tell `A+` from `A-` and `+1` from `-1`."""
    return re.sub(r"(?<=\w)[-/](?=\w)|[\s_'.]", "", name_key(word))
