"""Vikings Gone Wild: Guild Wars, as the rest of cardsmith sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardsmith.files.shipped import DECKS, TEMPLATES
from cardsmith.games.vikings import card_rules, setup_rules
from cardsmith.games.vikings.cards import CARD_TYPES, TITLES, Bought, Fighting
from cardsmith.games.vikings.catalogue import published
from cardsmith.games.vikings.setup import VikingsSettings
from cardsmith.games.vikings.suggested import SUGGESTED
from cardsmith.games.vikings.table import table_of
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.game import Game

_FIGURES = {"Strength": "strength", "Defense": "defense", "VP": "vp"}
_DECKS = {"Odin's Path": "odins_path", "Missions": "missions", "Favors": "favors", "Bonuses": "bonuses"}


class Vikings(Game):
    """Set-ups, and home-made cards to put in them."""

    name = "vikings"
    title = "Vikings Gone Wild: Guild Wars"
    card_types = CARD_TYPES
    template = TEMPLATES / "vikings"
    settings = VikingsSettings
    formats = ("custom", *SUGGESTED)
    aliases = MappingProxyType(
        {
            "Gold": "cost_gold",
            "Gold Cost": "cost_gold",
            "Beer": "cost_beer",
            "Beer Cost": "cost_beer",
            "Defence": "defense",
            "DEF": "defense",
            "Victory Points": "vp",
            "Effect": "text",
        }
    )
    type_aliases = MappingProxyType(
        {title: kind for kind, title in TITLES.items()} | {"Defence": "defense", "Favour": "favor"}
    )
    rules = (*setup_rules.RULES, *card_rules.RULES)
    cost_label = "Gold + Beer"
    starter = DECKS / "vikings" / "starter"
    samples = (DECKS / "vikings" / "skerry-raiders.yaml",)

    def defaults(self, name: str) -> Mapping[str, object]:
        """Give the type of a card that the rulebook names, and any value that it states."""
        return published(name)

    def template_values(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give the type as the card spells it."""
        return {"type_title": TITLES[card.type]}

    def summary(self, deck: Deck) -> Mapping[str, object]:
        """Give the number of piles and the size of each deck on the table."""
        table = table_of(deck)
        if table is None:
            return {}
        return {"Piles": len(table.piles)} | {label: table.size(key) for label, key in _DECKS.items()}

    def cost(self, card: Card, deck: Deck) -> int | None:
        """Give Gold and Beer together."""
        return card.cost_gold + card.cost_beer if isinstance(card, Bought) else None

    def groups(self, card: Card) -> Mapping[str, Sequence[str]]:
        """Give the resources that a card is paid in, and whether it flies."""
        prices = {"Gold": card.cost_gold, "Beer": card.cost_beer} if isinstance(card, Bought) else {}
        flying = isinstance(card, Fighting) and card.flying
        return {"Paid in": [name for name, price in prices.items() if price], "Trait": ["Flying"] * flying}

    def figures(self, card: Card) -> Mapping[str, float]:
        """Give the Strength, Defense and VP that a card has."""
        values = {label: getattr(card, field, None) for label, field in _FIGURES.items()}
        return {label: value for label, value in values.items() if value is not None}


GAME = Vikings()
