"""Checks of each card's fields."""

from collections.abc import Iterator

from cardsmith.games.omniwar.cards import OmniwarCard, Soldier
from cardsmith.games.omniwar.language.parts import CLASSES, POWER_SOURCES
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding
from cardsmith.model.words import counted, did_you_mean, name_key, nearest, series


def power_source(deck: Deck) -> Iterator[Finding]:
    """Ask for a Power Source on every card (our ruling)."""
    for card in deck.cards_of(OmniwarCard):
        if not card.power_sources:
            message = f"{card.name} has no Power Source. Give it one or more of {series(POWER_SOURCES)}."
            yield card.finding("error", "no-power-source", message, "power_sources")


def listed_class(deck: Deck) -> Iterator[Finding]:
    """Warn once of each Class beyond the rulebook's "at least 8" (our ruling)."""
    unlisted: dict[str, list[Soldier]] = {}
    for card in deck.cards_of(Soldier):
        if card.class_ and card.class_ not in CLASSES:
            unlisted.setdefault(name_key(card.class_), []).append(card)
    for card, *others in unlisted.values():
        who = f"{card.name} and {counted(len(others), 'other card')} have" if others else f"{card.name} has"
        near = did_you_mean(card.class_, nearest(card.class_, CLASSES, cutoff=0.75))
        message = (
            f'{who} the Class "{card.class_}", which the rulebook does not list.{near} Keep it if your '
            f"table agrees, or make it the Sub-Class. The Classes are {series(CLASSES)}."
        )
        yield card.finding("warning", "unknown-class", message, "class")
