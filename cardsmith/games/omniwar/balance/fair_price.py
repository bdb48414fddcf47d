"""From a card's trials to the EC at which a plain Soldier would do as well."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from cardsmith.games.omniwar.balance.trials import Reading
from cardsmith.games.omniwar.duel.rates import Z_95


class Line(NamedTuple):
    """The deck's lift against the EC of the plain Soldier that stands in for a card, by least squares."""

    centre: float
    level: float
    slope: float
    level_variance: float
    slope_variance: float

    def lift(self, ec: float) -> Reading:
        """Give the lift that the line expects of a stand-in."""
        away = ec - self.centre
        return Reading(
            self.level + self.slope * away, sqrt(self.level_variance + away**2 * self.slope_variance)
        )

    @property
    def rises(self) -> bool:
        """Whether a stronger stand-in surely wins more. If not, the card hardly comes into play."""
        return self.slope > Z_95 * sqrt(self.slope_variance)

    def crossing(self, most: float) -> float:
        """Give the EC at which the lift is nil, from 0 to `most`."""
        if self.slope <= 0:
            return most if self.level < 0 else 0.0
        return min(most, max(0.0, self.centre - self.level / self.slope))

    def bounds(self, most: float) -> tuple[float, float]:
        """Give Fieller's 95% interval for `crossing`, on a line that `rises`."""
        square = self.slope**2 - Z_95**2 * self.slope_variance
        middle = self.level * self.slope
        reach = sqrt(max(0.0, middle**2 - square * (self.level**2 - Z_95**2 * self.level_variance)))
        low, high = (min(most, max(0.0, self.centre + (side - middle) / square)) for side in (-reach, reach))
        return low, high


def fit(points: Sequence[tuple[float, Reading]]) -> Line:
    """Fit a line to readings at two or more different ECs, each weighted by how sure it is."""
    weighted = [(ec, reading.lift, reading.error**-2) for ec, reading in points]
    total = sum(weight for _, _, weight in weighted)
    centre = sum(ec * weight for ec, _, weight in weighted) / total
    level = sum(lift * weight for _, lift, weight in weighted) / total
    spread = sum((ec - centre) ** 2 * weight for ec, _, weight in weighted)
    slope = sum((ec - centre) * lift * weight for ec, lift, weight in weighted) / spread
    return Line(centre, level, slope, 1 / total, 1 / spread)
