"""Breed whole decks against a price list, to find the most power that it allows."""

from math import exp
from random import Random

from cardsmith.games.omniwar.power.gauge import HIGHEST, Gauge
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from tools.omniwar_prices.everyday import everyday_cards
from tools.omniwar_prices.jobs import Json
from tools.omniwar_prices.mutation import Cards, Mutator, enlarged
from tools.omniwar_prices.table import as_json, card_from, gauge_of, priced, prices_of

_BROOD, _EVERYDAY_CARDS = 16, 120
_HEATS = ((24, 5), (80, 2), (200, 1))
"""Games for each deck, and how many go on."""
_POINTS_OF_POWER = 0.15
"""About how much power it takes to go from half of the games to all."""


def breed(asked: Json) -> Json:
    """Improve a deck, or a random one, for some generations. Its power is then measured on fresh games."""
    chance, gauge, pricer = Random(asked["seed"]), gauge_of(asked), Pricer(prices_of(asked))
    pool = [*map(card_from, asked["pool"]), *everyday_cards(asked["seed"], _EVERYDAY_CARDS, pricer)]
    mutator = Mutator(chance, pricer, pool)
    best = enlarged(list(map(card_from, asked["start"]))) if asked["start"] else mutator.first_deck()
    factor = gauge.power(priced(best, pricer.prices), 200).value if asked["generations"] else 1
    for _ in range(asked["generations"]):
        if factor > HIGHEST / 2:
            break
        brood = [child for _ in range(_BROOD) if (child := mutator.child(best))]
        best, rate = _race(gauge, best, brood, factor, pricer)
        factor = (
            gauge.power(priced(best, pricer.prices), 300).value
            if rate > 0.8
            else factor * exp(_POINTS_OF_POWER * (rate - 0.5))
        )
    entries = priced(best, pricer.prices)
    legal = all(entry.ec <= STANDARD_LIMIT for entry in entries)
    cards = [as_json(entry.card) | {"ec": entry.ec} for entry in entries]
    return {"power": gauge.power(entries, asked["games"]).value, "legal": legal, "cards": cards}


def _race(
    gauge: Gauge, parent: Cards, brood: list[Cards], factor: float, pricer: Pricer
) -> tuple[Cards, float]:
    """Give the deck that wins most, and its win rate. The parent joins the last heat."""
    rate = 0.5
    for games, go_on in _HEATS:
        field = [*brood, parent] if go_on == 1 else brood
        if field:
            rates = [
                scores.mean()
                for scores in gauge.scores([priced(deck, pricer.prices) for deck in field], factor, games)
            ]
            ranked = sorted(range(len(field)), key=lambda place: -rates[place])[:go_on]
            brood, rate = [field[place] for place in ranked], float(rates[ranked[0]])
    return brood[0], rate
