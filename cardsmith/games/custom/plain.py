"""The plain game: cards with any columns, and no rules."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from pydantic import ConfigDict, Field, model_validator

from cardsmith.files.shipped import DECKS, TEMPLATES
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.draws import DrawRules
from cardsmith.model.fields import Text
from cardsmith.model.game import Game
from cardsmith.model.words import name_key

_UNHEADED = re.compile(r"Column [A-Z]{1,3}|(?i:(?:card|rules)?[ _]?text|rules)")


class PlainCard(Card):
    """A card whose further keys are its own columns, each kept in order and as typed."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Text] = Field(init=False)

    type: Text = Field("", description='Any kind of card. With "picture", the art is the whole card.')

    @model_validator(mode="before")
    @classmethod
    def _columns_as_text(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        texts = {key: value if key in cls.model_fields else _as_text(value) for key, value in data.items()}
        return {key: value for key, value in texts.items() if key in cls.model_fields or value.strip()}

    @property
    def columns(self) -> Mapping[str, str]:
        """The card's own columns by header, without the blank ones."""
        return self.__pydantic_extra__


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return "\n".join(map(_as_text, value))
    if isinstance(value, dict):
        return "\n".join(f"{key}: {_as_text(inner)}" for key, inner in value.items())
    return "" if value is None else str(value)


class Plain(Game):
    """Any table or decklist, printed as it stands."""

    name = "plain"
    title = "Plain cards"
    card_types = MappingProxyType({"card": PlainCard})
    template = TEMPLATES / name
    draw_rules = DrawRules(hand=7, per_turn=1, first_turn=(0, 1), mulligan_puts_back=True)
    starter = DECKS / name / "starter"
    _type_numbers: tuple[object, Mapping[str, int]] = (None, MappingProxyType({}))
    """For the cards of the deck that was last drawn."""

    def template_values(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give the columns in order, and the place of the card's type among the deck's, to colour it by."""
        cards, numbers = self._type_numbers
        if cards is not deck.cards:
            types = dict.fromkeys(name_key(one.type) for one in deck.cards)
            numbers = {kind: number for number, kind in enumerate(types)}
            self._type_numbers = (deck.cards, numbers)
        columns = [{"header": header, "value": value} for header, value in _labelled(card)]
        return {"columns": columns, "type_number": numbers.get(name_key(card.type), 0)}

    def rules_text(self, card: Card) -> str:
        """Give every column on a line of its own."""
        return "\n".join(f"{header}: {value}" if header else value for header, value in _labelled(card))


def _labelled(card: Card) -> list[tuple[str, str]]:
    """Give headers and values. The card's text needs no header, and some tables have none."""
    columns = card.columns if isinstance(card, PlainCard) else {}
    return [("" if _UNHEADED.fullmatch(header) else header, value) for header, value in columns.items()]


GAME = Plain()
