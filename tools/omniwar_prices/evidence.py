"""What play has shown about some cards' prices, in the form that the fit takes."""

from collections.abc import Iterator, Sequence
from math import hypot, log
from typing import NamedTuple

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.duel.runs.rates import Z_95
from cardsmith.games.omniwar.pricing.design import Design
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import PriceList

ALLOWED_POWER, THEMED_POWER = 1.25, 0.99
_A_DRAW = 6
"""EC that are added before prices are compared, so that a point on a cheap card is no large error."""
_EVERYDAY_ERROR, _IN_DECK_ERROR, _EDGE_NOISE, _THEMED_ERROR, _BRED_ERROR = 0.07, 0.12, 0.006, 0.02, 0.015
_NOT_A_SOLDIER = 0.5
"""How much less a change in its price moves a deck's power."""
_STEEPEST = 4
"""The most that power may grow as prices fall, as a ratio of percentages. Draining Energy is that steep."""


class Part(NamedTuple):
    """A card, the EC that it was played at, and its share of what a Claim is about."""

    design: Design
    ec: float
    share: float = 1


class Claim(NamedTuple):
    """That some cards should cost so much more, as a logarithm, give or take `error`."""

    parts: Sequence[Part]
    rise: float
    error: float
    at_least: bool = False
    """Whether a greater rise will do as well."""


def everyday_claim(design: Design, fair: float, low: float, high: float) -> Claim:
    """A card should cost the EC at which it earns its place."""
    noise = log((high + _A_DRAW) / (low + _A_DRAW)) / (2 * Z_95)
    return Claim([Part(design, fair)], 0, hypot(_EVERYDAY_ERROR, noise))


def themed_claims(
    cards: Sequence[OmniwarCard], prices: PriceList, power: float, edges: Sequence[float | None]
) -> Iterator[Claim]:
    """A themed deck should be about as strong as the yardstick, and each card as good as a plain Soldier."""
    parts = _parts(cards, prices)
    felt = [
        part._replace(share=part.share * (1 if part.design.type == "soldier" else _NOT_A_SOLDIER))
        for part in parts
    ]
    yield Claim(felt, log(power / THEMED_POWER), _THEMED_ERROR)
    for part, edge in zip(parts, edges, strict=True):
        if edge is not None:
            strength = min(2, max(0.5, 1 + edge / part.share))
            yield Claim(
                [part._replace(share=1)], log(strength), hypot(_IN_DECK_ERROR, _EDGE_NOISE / part.share)
            )


def bred_claim(cards: Sequence[OmniwarCard], prices: PriceList, power: float) -> Claim:
    """A deck that was too strong should cost that much more, and no other should become too strong."""
    over = log(power / ALLOWED_POWER)
    rise = min(over, 0.1 + over / _STEEPEST) if over > 0 else over / _STEEPEST
    return Claim(_parts(cards, prices), rise, _BRED_ERROR, at_least=True)


def _parts(cards: Sequence[OmniwarCard], prices: PriceList) -> list[Part]:
    pricer = Pricer(prices, cards=tuple(cards))
    sizes = [card.count * (pricer.ec(card) + _A_DRAW) for card in cards]
    return [
        Part(pricer.design(card), pricer.ec(card), size / sum(sizes))
        for card, size in zip(cards, sizes, strict=True)
    ]
