"""What changes when a deck moves to the newest price list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.pricing.calculator import chosen_cards
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import price_list_of, shipped_list
from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding, InputError
from cardsmith.model.words import counted


class Repriced(NamedTuple):
    """One card's Energy Cost under both lists."""

    name: str
    copies: int
    before: int | None
    """What the card states, or else the old list's price. None if it has neither."""
    after: int
    playable: bool


@dataclass(frozen=True)
class Move:
    """A deck's cards under its own list and another."""

    deck: str
    before: str
    after: str
    cards: tuple[Repriced, ...]
    lost_cap: float | None = None
    """The `max_power` of a house list, which the deck leaves behind."""

    @property
    def reprints(self) -> list[Repriced]:
        """The cards whose Energy Cost changes."""
        return [card for card in self.cards if card.before != card.after]

    @property
    def summary(self) -> str:
        """How much has to be printed again, and what else is lost."""
        lost = self.lost_cap and f" Its limit on power, {self.lost_cap:g}, stays behind with {self.before}."
        return self._reprinting + (lost or "")

    @property
    def _reprinting(self) -> str:
        changed, same = self.reprints, len(self.cards) - len(self.reprints)
        if not changed:
            return "No Energy Cost changes, so nothing needs reprinting."
        copies = counted(sum(card.copies for card in changed), "copy", "copies")
        said = f"{counted(len(changed), 'card needs', 'cards need')} reprinting, {copies} in all."
        if same:
            said += f" {counted(same, 'card keeps its', 'cards keep their')} Energy Cost."
        if over := sum(not card.playable for card in changed):
            said += f" {counted(over, 'card is', 'cards are')} now over the Energy Limit."
        return said

    def as_json(self) -> dict[str, Any]:
        """Give the form that `reprice --json` prints."""
        cards = [card._asdict() | {"reprint": card.before != card.after} for card in self.cards]
        return {"deck": self.deck, "before": self.before, "price_list": self.after, "cards": cards}


def move_to_newest(deck: Deck, problems: Iterable[Finding] = ()) -> Move:
    """Price each card by the deck's list, and by the newest.

    Raise the `problems` of reading the deck, but for those that the move solves.
    """
    if others := [found for found in problems if found.code != "not-in-price-list"]:
        raise InputError(others)
    chosen_cards(deck, ())  # Refuses another game's deck.
    old, new = price_list_of(deck), shipped_list(NEWEST_PRICE_LIST)
    before, after = Pricer.of(deck, old), Pricer.of(deck, new)
    cards: dict[tuple[str, int], Repriced] = {}
    for card in deck.cards_of(OmniwarCard):
        was = card.ec or _ec_if_priced(card, before)
        ec = after.ec(card)
        count = card.count + (known.copies if (known := cards.get((card.key, ec))) else 0)
        cards[card.key, ec] = Repriced(card.name, count, was, ec, ec <= after.rules.limit)
    return Move(deck.name, old.name, new.name, tuple(cards.values()), old.max_power)


def _ec_if_priced(card: OmniwarCard, pricer: Pricer) -> int | None:
    try:
        return pricer.ec(card)
    except InputError:
        return None
