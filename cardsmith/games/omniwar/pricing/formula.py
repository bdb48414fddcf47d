"""A card's Energy Cost, by the formula that its price list names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.pricing.design import STATS_SHARE, Design, design_of
from cardsmith.games.omniwar.pricing.lines import Price
from cardsmith.games.omniwar.pricing.price_list import FORMULAS, PriceList, price_list_of
from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST, STANDARD_RULES, EnergyRules, OmniwarSettings
from cardsmith.games.omniwar.token_cards import tokens_of
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding, InputError
from cardsmith.model.remedy import Fix, Remedy
from cardsmith.model.words import name_key

MOVE_TO_NEWEST = Fix(f"Move to {NEWEST_PRICE_LIST}", control="reprice")
_DEEPEST_FORMS = 3
"""Forms of forms count this far down, which also ends a chain that leads back to itself."""


@dataclass(frozen=True)
class Pricer:
    """A price list at one table. `cards` are where a Transformation's or a Fusion's forms are found."""

    prices: PriceList
    rules: EnergyRules = STANDARD_RULES
    cards: tuple[Card, ...] = ()

    @classmethod
    def of(cls, deck: Deck, prices: PriceList | None = None) -> "Pricer":
        """Give a deck's own, or the one that it would have with another list."""
        return cls(prices or price_list_of(deck), deck.settings_as(OmniwarSettings).energy_rules, deck.cards)

    def price(self, card: Card) -> Price:
        """Price a card. Raise InputError if it uses a mechanic that the list lacks."""
        return self.price_design(self.design(card))

    def ec(self, card: Card) -> int:
        """Give a card's Energy Cost."""
        return self.price(card).ec

    def design(self, card: Card, depth: int = _DEEPEST_FORMS) -> Design:
        """Give all that a card's price depends on, once the list is known to cover it."""
        if not isinstance(card, OmniwarCard):
            raise TypeError(f"{card.name} is no Omniwar card.")
        if findings := list(unpriced(card, self.prices)):
            raise InputError(findings)
        design = design_of(card)
        if not (design.forms and depth):
            return design
        by_key, wanted = _by_key(_Same(self.cards)), {name_key(kind.name) for kind in card.form_kinds}
        found = {key: by_key[key] for key in wanted - {card.key} if key in by_key}
        forms = {key: self.design(form, depth - 1) for key, form in found.items()}
        paid = {key: self._paid_for_stats(form) for key, form in forms.items()}
        each = (paid.get(name_key(kind.name), STATS_SHARE * kind.ec_at_least) for kind in card.form_kinds)
        return design._replace(forms_ec=sum(each))

    def _paid_for_stats(self, form: Design) -> float:
        plain = self.price_design(Design(form.type).with_stats(form.stats)).ec
        return min(plain, self.price_design(form).ec + form.forms_ec)

    def price_design(self, design: Design) -> Price:
        """Price a design."""
        return _price(design, self.prices, self.rules)


@dataclass(frozen=True, eq=False)
class _Same:
    """A deck's cards, compared by identity, since hashing them all for each Fusion would take too long."""

    cards: tuple[Card, ...]

    def __hash__(self) -> int:
        return id(self.cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.cards is self.cards


@lru_cache(maxsize=4)
def _by_key(deck: _Same) -> dict[str, Card]:
    """Leave out a card that shares its name with a token, since the token can serve as the form."""
    makers = (card for card in deck.cards if isinstance(card, OmniwarCard))
    tokens = {name_key(token.name) for card in makers for token, _ in tokens_of(card)}
    return {card.key: card for card in deck.cards if card.key not in tokens}


@lru_cache(maxsize=32_768)
def _price(design: Design, prices: PriceList, rules: EnergyRules) -> Price:
    return FORMULAS[prices.formula].price(design, prices.figures, rules)


def price(card: Card, prices: PriceList) -> Price:
    """Price a card on its own, at the standard table."""
    return Pricer(prices).price(card)


def price_in(card: Card, deck: Deck) -> Price:
    """Price a card by its deck's list and settings."""
    return Pricer.of(deck).price(card)


def unpriced(card: OmniwarCard, prices: PriceList) -> Iterator[Finding]:
    """Give a finding for each of a card's sentences that uses a mechanic which the list lacks."""
    for index, sentence in enumerate(card.sentences):
        if not FORMULAS[prices.formula].can_price(sentence):
            message = f'{card.name} has "{card.effects[index]}", for which {prices.name} has no price.'
            remedy = Remedy(
                f"`cardsmith reprice` moves a deck to {NEWEST_PRICE_LIST}, which has one.",
                f"{NEWEST_PRICE_LIST} has one.",
                MOVE_TO_NEWEST,
            )
            yield card.finding("error", "not-in-price-list", message, f"effects.{index}", remedy=remedy)
