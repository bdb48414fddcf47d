"""What Costs take off a price."""

from collections.abc import Iterable

from cardsmith.games.omniwar.language.parts import ALL, Cost
from cardsmith.games.omniwar.pricing.design import STATS_SHARE
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.stats import Body, body_price
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

OF_THIS = ("sacrifice this", "banish this", "discard this", "this takes damage", "remove counters")


def refund_for(costs: Iterable[Cost], context: Context) -> float:
    """Give what paying some Costs once is worth."""
    return sum(_refund(cost, context) for cost in costs)


def _refund(cost: Cost, context: Context) -> float:
    f, points = context.figures["costs"], cost.amount / context.scale
    cards = 1 if cost.amount == ALL else cost.amount
    stated = min(cost.kind.ec_at_least / context.scale, STANDARD_LIMIT)
    given_up = max(f["sacrifice"], STATS_SHARE * stated)
    # A card is given up when it is about to be lost anyway, so it counts for little.
    body = body_price(
        context.design.type,
        Body(context.design.health / context.scale, context.design.offense / context.scale),
        context.figures,
    )
    itself = max(context.trifle, min(f["sacrifice"], body) / 2)
    by_name = {
        "pay": f["pay"] * points,
        "take damage": f["take_damage"] * context.energy_weight * points,
        "this takes damage": context.figures["stats"]["health"] * points,
        "discard": f["discard"] * cards,
        "discard this": 0,
        "sacrifice this": itself,
        "banish this": itself,
        "sacrifice": given_up * cards,
        "return": f["sacrifice"] / 4 * cards,
        "banish": context.trifle * cards,
        # Past a few cards it is no price, but a way to fill a graveyard.
        "mill": context.trifle * min(cards / 2, 7.5 - cards),
        "remove counters": context.trifle / 2 * cards,
    }
    return by_name[cost.what]
