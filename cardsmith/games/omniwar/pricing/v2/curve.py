"""The cost curve, from what a card is worth to its EC and back."""

from cardsmith.games.omniwar.pricing.design import Figures
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

_SMALL_SHARE, _TAIL = 0.3, 0.6


def less(price: float, refund: float) -> float:
    """Take a refund off in full until half of the price is gone, and then by ever less."""
    return price - refund if 2 * refund <= price else price / 2 * float(price / (2 * refund)) ** _TAIL


def up_to(most: float, amount: float) -> float:
    """Count an amount in full at first, and then by ever less, so that it never reaches `most`."""
    return amount and most * amount / (most + amount)


def _bands(figures: Figures) -> tuple[tuple[float, float], ...]:
    """Give each band's width in EC, and what one EC buys there.

    Just past half the Limit a card wastes much of a turn, and at the Limit it wastes none.
    """
    return (
        (25, 1),
        (13, figures["curve"]["past_half"]),
        (12, figures["curve"]["near_limit"]),
        (float("inf"), 1),
    )


def ec_for(worth: float, body: float, figures: Figures) -> float:
    """Give the EC of a card that is worth so much, of which `body` is a Soldier's stats.

    A small card gets only part of the allowance, or drawing many of them would turn a profit.
    """
    left, ec = worth - min(figures["curve"]["allowance"], _SMALL_SHARE * (worth + min(worth, body))), 0.0
    for width, buys in _bands(figures):
        ec, left = ec + min(width, left / buys), max(0, left - width * buys)
    return ec


def worth_for(ec: float, figures: Figures) -> float:
    """Give about what a card of this EC is worth."""
    worth = figures["curve"]["allowance"]
    for width, buys in _bands(figures):
        worth, ec = worth + min(width, ec) * buys, max(0, ec - width)
    return worth


def for_size(worth: float, figures: Figures) -> float:
    """Give what a card pays besides for being worth more than the Limit buys. It starts slowly."""
    over = max(0, worth - worth_for(STANDARD_LIMIT, figures))
    return figures["curve"]["large"] * over**2 / (over + STANDARD_LIMIT / 2)
