"""GWAR vs. Time!, as the rest of cardsmith sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardsmith.files.shipped import DECKS, TEMPLATES
from cardsmith.games.gwar import card_rules, format_rules
from cardsmith.games.gwar.cards import CARD_TYPES, CONQUEST_DECK, SUITS, Foe, GwarCard, PlayCard
from cardsmith.games.gwar.factions import GwarSettings, faction
from cardsmith.games.gwar.published import SPELLINGS, published
from cardsmith.games.gwar.table import HAND, TABLES
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.draws import DrawRules
from cardsmith.model.game import Game

_EXTRA = TABLES[3].extra_cards


class GwarVsTime(Game):
    """Home-made sets, starting decks and final scores."""

    name = "gwar"
    title = "GWAR vs. Time!"
    card_types = CARD_TYPES
    template = TEMPLATES / "gwar"
    settings = GwarSettings
    formats = ("set", "full-set", "starter")
    aliases = MappingProxyType(
        {"Suit": "type", "Victory Points": "vp", "Faction": "factions", "Icon": "icons", "Effect": "text"}
    )
    type_aliases = MappingProxyType(
        {
            "Field": "field-of-battle",
            "Fields of Battle": "field-of-battle",
            "Artifact": "artifact-of-war",
            "Artifacts of War": "artifact-of-war",
        }
    )
    spellings = MappingProxyType(SPELLINGS)
    rules = (*format_rules.RULES, *card_rules.RULES)
    draw_rules = DrawRules(hand=HAND, per_turn=HAND, first_turn=(_EXTRA[0], _EXTRA[1]), mulligans=False)
    starter = DECKS / "gwar" / "starter"
    samples = (DECKS / "gwar" / "slag-moon-tour.yaml",)

    def defaults(self, name: str) -> Mapping[str, object]:
        """Give the suit of a card that the rulebook names, and any value that it states."""
        return published(name)

    def template_values(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give the suit's name, the anatomy, the cost's resource and the letters of each faction icon."""
        assert isinstance(card, GwarCard)
        return {
            "suit": SUITS[card.type],
            "anatomy": "villain" if isinstance(card, Foe) else "play",
            "paid_in": card.paid_in,
            "faction_letters": [faction(name).letters for name in card.factions],
        }

    def summary(self, deck: Deck) -> Mapping[str, object]:
        """Give the sizes of the two decks that feed the Timestream."""
        suits = {"Conquest deck": CONQUEST_DECK, "Violence deck": ("villain",)}
        cards = deck.zone("main")
        sizes = {
            label: sum(card.count for card in cards if card.type in kinds) for label, kinds in suits.items()
        }
        return {label: size for label, size in sizes.items() if size}

    def cost(self, card: Card, deck: Deck) -> int | None:
        """Give the price, in whichever resource."""
        return card.cost if isinstance(card, GwarCard) else None

    def groups(self, card: Card) -> Mapping[str, Sequence[str]]:
        """Give a card's factions and icons. Its suit is its type."""
        assert isinstance(card, GwarCard)
        return {"Faction": card.factions, "Icon": card.icons}

    def figures(self, card: Card) -> Mapping[str, float]:
        """Give the resources that a play card generates, and any card's VP."""
        assert isinstance(card, GwarCard)
        made = {"Conquest": card.conquest, "Violence": card.violence} if isinstance(card, PlayCard) else {}
        return made if card.vp is None else made | {"VP": card.vp}


GAME = GwarVsTime()
