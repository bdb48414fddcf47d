"""The yardstick: a few varied decks of plain Soldiers, as a price list buys them, at any strength."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor
from random import Random

from cardsmith.games.omniwar.duel.encoding import PricedCard
from cardsmith.games.omniwar.pricing.budget import last_true
from cardsmith.games.omniwar.pricing.design import Design
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.plain_soldiers import LEAST_SOLDIER
from cardsmith.games.omniwar.pricing.price_list import PriceList
from cardsmith.games.omniwar.settings import EnergyRules

DECKS = 4
CARDS = 40
CURVE = (0.3, 0.7)
"""The lowest and highest EC, as shares of the Energy Limit."""
_HEALTH_FOR_OFFENSE = (0.8, 1.0, 1.2, 1.4, 1.5, 1.7, 2.0, 2.6)
_DEFENSES = (0, 0, 0, 1, 1, 1, 2, 2, 3, 4)
_SPEEDS = (0, 1, 2, 2, 3, 3, 4, 5, 6, 8)
_SCALED = ("health", "offense", "defense")

Entries = Sequence[PricedCard]


@lru_cache(maxsize=8)
def yardstick(prices: PriceList, rules: EnergyRules) -> tuple[Entries, ...]:
    """Give the decks. They depend on the list and the table alone, never on a run's seed."""
    return tuple(plain_deck(Pricer(prices, rules), Random(number)) for number in range(DECKS))


def plain_deck(pricer: Pricer, chance: Random) -> Entries:
    """Make a deck with an even spread of ECs, in which each shape comes equally often."""
    shapes = [_dealt(values, chance) for values in (_HEALTH_FOR_OFFENSE, _DEFENSES, _SPEEDS)]
    low, high = (share * pricer.rules.limit for share in CURVE)
    ecs = [max(1, round(low + (high - low) * place / (CARDS - 1))) for place in range(CARDS)]
    return tuple(_soldier(pricer, *shape) for shape in zip(ecs, *shapes, strict=True))


def _dealt(values: Sequence[float], chance: Random) -> list[float]:
    return sorted(list(values) * (CARDS // len(values)), key=lambda _: chance.random())


def _soldier(pricer: Pricer, ec: int, ratio: float, defense: float, speed: float) -> PricedCard:
    """Buy the most OFF and Health that fit beside a DEF and a SPD, then spend what is left on Health."""
    scale = pricer.rules.scale

    def cost(health: int, offense: int) -> int:
        return pricer.price_design(Design("soldier", health, offense, *fixed)).ec

    fixed, most = (round(defense * scale), round(speed * scale)), 20 * ec
    while any(fixed) and cost(1, 1) > ec / 2:  # At this table, the list sells no such DEF or SPD.
        fixed = (fixed[0] * 2 // 3, fixed[1] * 2 // 3)
    offense = last_true(lambda value: cost(max(1, round(ratio * value)), value) <= ec, 1, most)
    health = last_true(lambda value: cost(value, offense) <= ec, 1, most)
    stats = {"health": health, "offense": offense, "defense": fixed[0], "speed": fixed[1]}
    return PricedCard(LEAST_SOLDIER.model_copy(update=stats), cost(health, offense), 1)


def scaled_stats(deck: Entries, factor: float, chance: Random) -> dict[str, list[int]]:
    """Give each card's Health, OFF and DEF at a factor. Rounding at random lets strength grow smoothly."""
    order = sorted(range(len(deck)), key=lambda _: chance.random())
    stats = {stat: [0] * len(deck) for stat in _SCALED}
    for stat in _SCALED:
        exact = [getattr(deck[place].card, stat) * factor for place in order]
        for place, value in zip(order, _rounded(exact, chance), strict=True):
            stats[stat][place] = max(value, int(stat == "health"))
    return stats


def _rounded(values: Sequence[float], chance: Random) -> Iterator[int]:
    """Round each up with the chance of its fraction, while keeping the total within 1."""
    carried = chance.random()
    for value in values:
        carried += value
        yield floor(carried)
        carried -= floor(carried)
