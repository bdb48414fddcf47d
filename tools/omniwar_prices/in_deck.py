"""What each card is worth in the deck that was written for it."""

from math import log

import numpy as np

from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.plain_soldiers import PlainSoldiers
from tools.omniwar_prices.jobs import Json
from tools.omniwar_prices.table import card_from, gauge_of, priced, prices_of

_STEP = 1.05


def edges(asked: Json) -> Json:
    """Give a deck's power, and the share of it that each card adds over a plain Soldier of the same EC.

    A Reserve card has no edge of its own: it shows in that of the cards which play it.
    """
    prices, gauge, games = prices_of(asked), gauge_of(asked), asked["games"]
    entries, plain = priced(map(card_from, asked["cards"]), prices), PlainSoldiers(Pricer(prices))
    power = gauge.power(entries, games).value
    weaker, stronger = (_odds(gauge.scores([entries], power * step, games)[0]) for step in (1 / _STEP, _STEP))
    slope = max(1, (weaker - stronger) / (2 * log(_STEP)))
    places = [place for place, entry in enumerate(entries) if entry.card.zone == "main"]
    swapped = [[*entries] for _ in places]
    for deck, place in zip(swapped, places, strict=True):
        deck[place] = deck[place]._replace(card=plain.stand_in(deck[place].card, deck[place].ec))
    usual, *others = map(_odds, gauge.scores([entries, *swapped], power, games))
    usual = (usual + weaker + stronger) / 3
    found = {place: (usual - other) / slope for place, other in zip(places, others, strict=True)}
    return {"power": power, "edges": [found.get(place) for place in range(len(entries))]}


def _odds(scores: np.ndarray) -> float:
    """Give the logarithm of the odds of a win."""
    return log((scores.sum() + 0.5) / (len(scores) - scores.sum() + 0.5))
