"""Work out a game's types and fields from a table that was read as plain cards."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardsmith.games.custom.card_models import shown
from cardsmith.games.custom.definition import MOST_FIELDS, MOST_TYPES, FieldSpec
from cardsmith.games.custom.plain import PlainCard
from cardsmith.games.custom.references import FIELD_NAME, RESERVED
from cardsmith.model.deck import Deck
from cardsmith.model.finding import refusal
from cardsmith.model.words import name_key, word_key

UNTYPED = "card"
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,5}")
_DECIMAL = re.compile(r"-?[0-9]{1,6}\.[0-9]{1,5}")
_TICKS, _CROSSES = {"x", "yes", "true", "✓", "✔"}, {"no", "false"}
_MOST_OPTIONS = 10
_LONGEST_OPTION = 24
_LONGEST_SHORT_TEXT = 36


@dataclass(frozen=True)
class Column:
    """A column of the table, and the field that it becomes."""

    header: str
    name: str
    spec: FieldSpec
    values: tuple[str, ...]
    """Those that are not blank."""


@dataclass(frozen=True)
class Outline:
    """The start of a game."""

    columns: tuple[Column, ...]
    types: dict[str, str]
    """The game's type for each that the table has, the blank one included."""


def outline(deck: Deck) -> Outline:
    """Give each column the narrowest type under which all of its values read and print as they are."""
    cards = [card for card in deck.cards if isinstance(card, PlainCard)]
    values: dict[str, list[str]] = {}
    for card in cards:
        for header, value in card.columns.items():
            values.setdefault(header, []).append(value)
    firsts: dict[str, str] = {}
    types = {
        card.type: firsts.setdefault(
            word_key(card.type) or UNTYPED, card.type if word_key(card.type) else UNTYPED
        )
        for card in cards
    }
    for what, found, most in (("columns", len(values), MOST_FIELDS), ("card types", len(firsts), MOST_TYPES)):
        if found > most:
            message = (
                f"The table has {found:,} {what}; a game may have {most}. Remove some, or print it as plain."
            )
            raise refusal("too-long", message, deck.origin.source)
    taken = set(map(word_key, RESERVED))
    columns = []
    for header in _table_order(cards):
        texts = values[header]
        name = _field_name(header, taken)
        taken.add(word_key(name))
        columns.append(Column(header, name, _spec(texts), tuple(texts)))
    return Outline(tuple(columns), types)


def _table_order(cards: Iterable[PlainCard]) -> list[str]:
    """Recover the order of the columns from cards that each lack their blank ones."""
    order: list[str] = []
    for headers in sorted(dict.fromkeys(tuple(card.columns) for card in cards), key=len, reverse=True):
        for before, header in zip(("", *headers), headers, strict=False):
            if header not in order:
                order.insert(order.index(before) + 1 if before else 0, header)
    return order


def _field_name(header: str, taken: set[str]) -> str:
    stem = "_".join(re.findall(r"[^\W_]+", name_key(header)))[:50]
    if not (FIELD_NAME.fullmatch(stem) and stem.isidentifier()):
        stem = "field_" + re.sub(r"[^a-z0-9_]", "", stem)
    stem = stem.rstrip("_")
    names = (stem if number == 1 else f"{stem}_{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if word_key(name) not in taken)


def _spec(texts: Sequence[str]) -> FieldSpec:
    distinct = list(dict.fromkeys(texts))
    words = {text.casefold() for text in distinct}
    if all(map(_WHOLE.fullmatch, distinct)):
        return FieldSpec(type="whole")
    if all(
        _WHOLE.fullmatch(text) or (_DECIMAL.fullmatch(text) and shown(float(text)) == text)
        for text in distinct
    ):
        return FieldSpec(type="number")
    if words & _TICKS and words <= _TICKS | _CROSSES:
        return FieldSpec(type="flag")
    if any(len(text) > _LONGEST_SHORT_TEXT or "\n" in text for text in distinct):
        return FieldSpec(type="long text")
    if 2 <= len(distinct) <= min(_MOST_OPTIONS, len(texts) / 2) and _are_options(distinct):
        return FieldSpec(type="choice", options=tuple(distinct))
    return FieldSpec(type="text")


def _are_options(texts: Iterable[str]) -> bool:
    """Tell a few distinct words from figures such as `X+4`, to which more will be added."""
    keys = [word_key(text) for text in texts]
    wordy = all(2 <= len(key) <= _LONGEST_OPTION and sum(map(str.isalpha, key)) >= 2 for key in keys)
    return wordy and len(set(keys)) == len(keys)
