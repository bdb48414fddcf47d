"""Read the decks that the tool is given, and bring them to a list's prices."""

from collections.abc import Sequence
from pathlib import Path

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.pricing.design import STATS_OF
from cardsmith.games.omniwar.pricing.fitting import fitted, least_cost
from cardsmith.games.omniwar.pricing.formula import Pricer, unpriced
from cardsmith.games.omniwar.pricing.price_list import PriceList
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from cardsmith.loading import load_draft
from tools.omniwar_prices.jobs import Json


def cards_in(path: Path) -> list[OmniwarCard]:
    """Give the cards of a deck that are played with."""
    cards = load_draft(path, game="omniwar").deck.cards_of(OmniwarCard)
    return [card for card in cards if card.zone in ("main", "reserve")]


def resized(cards: Sequence[OmniwarCard], prices: PriceList) -> list[OmniwarCard]:
    """Shrink or grow each card to the `ec` that it states, as its designer would under these prices.

    An Object that has become cheaper is left as it is, since more Health would do little for it.
    """
    deck = list(cards)
    for place, card in sorted(enumerate(cards), key=lambda pair: len(pair[1].forms)):
        pricer = Pricer(prices, cards=tuple(deck))
        wanted = max(min(card.ec or pricer.ec(card), STANDARD_LIMIT), least_cost(card, pricer))
        if card.type != "object" or pricer.ec(card) > wanted:
            card = fitted(card, wanted, pricer) or card
        deck[place] = card.model_copy(update={"ec": None})
    return deck


def is_priced(cards: Sequence[OmniwarCard], prices: PriceList) -> bool:
    """Tell whether a list has a price for every mechanic of some cards."""
    return not any(any(unpriced(card, prices)) for card in cards)


def described(card: Json) -> str:
    """Give a card on one line."""
    numbers = "/".join(str(card.get(stat, 0)) for stat in STATS_OF[card["type"]])
    return " ".join(filter(None, [card.get("reserve"), card["type"], numbers, *card.get("effects", ())]))
