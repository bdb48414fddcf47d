"""Omniwar as the rest of the product sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from cardsmith.files.shipped import DECKS, TEMPLATES
from cardsmith.games.omniwar.cards import CARD_TYPES, OmniwarCard, Soldier
from cardsmith.games.omniwar.face import printed_effects
from cardsmith.games.omniwar.pricing.choice import with_price_list
from cardsmith.games.omniwar.pricing.design import STATS
from cardsmith.games.omniwar.pricing.formula import price_in
from cardsmith.games.omniwar.pricing.price_list import price_list_of
from cardsmith.games.omniwar.rules import cards, costs, effects, idle, payments, reserve, strength, tips
from cardsmith.games.omniwar.settings import OmniwarSettings
from cardsmith.games.omniwar.token_cards import is_token, token_cards
from cardsmith.games.omniwar.understanding import assumptions
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.draws import DrawRules
from cardsmith.model.game import Game

_SAMPLES = ("frost-legion.yaml", "ember-court.csv", "amber-swarm.yaml", "drowned-choir.yaml")
_OTHER_HEADERS = {
    "health": ("H", "HP", "Life"),
    "offense": ("OFF", "Offence", "Attack", "ATK"),
    "defense": ("DEF", "Defence"),
    "speed": ("SPD",),
    "ec": ("Energy Cost", "Cost"),
    "effects": ("Effect", "Text", "Rules", "Rules Text", "Ability", "Abilities"),
    "power_sources": ("Power Source", "Source", "Sources", "Element", "Elements"),
    "forms": ("Form", "Made From"),
    "equip": ("Equipment", "Equippable"),
}


class Omniwar(Game):
    """Omniwar, rulebook version 0.2."""

    name = "omniwar"
    title = "Omniwar"
    card_types = CARD_TYPES
    template = TEMPLATES / "omniwar"
    settings = OmniwarSettings
    aliases = MappingProxyType(
        {header: field for field, headers in _OTHER_HEADERS.items() for header in headers}
    )
    rules = (
        cards.power_source,
        cards.listed_class,
        costs.energy_cost,
        costs.price_list_named,
        effects.event_effects,
        idle.idle_effects,
        idle.idle_equipment,
        idle.free_returns,
        effects.named_cards,
        reserve.reserve_zone,
        reserve.form_count,
        reserve.forms_in_deck,
        reserve.reserve_played,
        payments.unplayable_cards,
        tips.deck_size,
        tips.variety,
        tips.cost_curve,
        strength.few_soldiers,
        strength.unspent_limit,
    )
    draw_rules = DrawRules(hand=7, per_turn=2, first_turn=(2, 2))
    cost_label = "EC"
    starter = DECKS / "omniwar" / "starter"
    samples = tuple(DECKS / "omniwar" / name for name in _SAMPLES)

    def prepare(self, deck: Deck) -> Deck:
        """Read the price list now, and ask about doubtful effects, so that both come with the reading."""
        deck = with_price_list(deck)
        asked = (note for card in deck.cards if isinstance(card, OmniwarCard) for note in assumptions(card))
        return replace(deck, notes=(*deck.notes, *asked))

    def made_cards(self, deck: Deck) -> Sequence[Card]:
        """Give the tokens that the deck's effects create."""
        return token_cards(deck)

    def computed(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give the Energy Cost."""
        return {"ec": self.cost(card, deck)}

    def depends_on_deck(self, card: Card) -> bool:
        """A Transformation or Fusion is priced by its forms, and a token is free if some card makes it."""
        return isinstance(card, OmniwarCard) and (bool(card.form_kinds) or card.zone == "tokens")

    def understood(self, card: Card) -> Sequence[str]:
        """Give the effects in the standard wording."""
        return card.understood if isinstance(card, OmniwarCard) else []

    def template_values(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give the effects as they are printed, what the sentences make of the card, and the price list."""
        if not isinstance(card, OmniwarCard):
            return {}
        return {
            "effects": printed_effects(card),
            "price_list": price_list_of(deck).name,
            "reserve_kind": card.reserve_kind or "",
            "is_equipment": card.is_equipment,
            "is_token": is_token(card, deck),
        }

    def rules_text(self, card: Card) -> str:
        """Give the effects, one a line."""
        return "\n".join(self.understood(card))

    def summary(self, deck: Deck) -> Mapping[str, object]:
        """Give the price list, the average EC and the size of the Reserve."""
        held = sum(card.count for card in deck.zone("reserve"))
        facts = {"Price list": price_list_of(deck).name, "Average EC": round(tips.average_ec(deck), 1)}
        return facts | ({"Reserve cards": held} if held else {})

    def cost(self, card: Card, deck: Deck) -> int:
        """Give the Energy Cost."""
        return 0 if isinstance(card, OmniwarCard) and is_token(card, deck) else price_in(card, deck).ec

    def groups(self, card: Card) -> Mapping[str, Sequence[str]]:
        """Give the Power Sources, the Class and the Sub-Class."""
        groups = {"Power Source": list(card.power_sources) if isinstance(card, OmniwarCard) else []}
        if isinstance(card, Soldier):
            groups |= {"Class": [card.class_], "Sub-Class": [card.subclass]}
        return {label: names for label, names in groups.items() if any(names)}

    def figures(self, card: Card) -> Mapping[str, float]:
        """Give the stats that the card's type has."""
        return {stat.title(): getattr(card, stat) for stat in STATS if stat in type(card).model_fields}


GAME = Omniwar()
