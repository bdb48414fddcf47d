"""Turn a price list's bounded figures into numbers that a fit may move freely, and back."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from cardsmith.games.omniwar.cards import CARD_TYPES
from cardsmith.games.omniwar.pricing.price_list import Figures, figure_range

Array = np.ndarray[Any, np.dtype[np.float64]]

CHOSEN = (
    "free",
    "typical",
    "most_off",
    "trifle",
    "narrowed",
    "outbid",
    "to_25",
    "combined",
    "strong",
    "strong_from",
    "shell",
)
"""Figures that are rulings rather than findings, with the `share` of each type's allowance."""
FODDER = "cost sacrifice"
"""A ruling too. Probes sacrifice ordinary Soldiers, where a designer would bring cheap ones."""
CAUTIOUS = {
    "share": (0, 0.4),
    "summon_share": (0, 0.25),
    "first": (0.3, 0.97),
    "as_event": (0.75, 0.97),
    "shield": (0.4, 1),
    "weapon": (0.4, 1),
}
"""Narrower bounds on discounts. A drawback that ruins most cards still hardly touches the right one."""


class Coding:
    """The figures that are fitted, as unbounded numbers."""

    def __init__(self, figures: Figures, sections: Iterable[str]) -> None:
        self._rest = figures
        self.keys = [
            (section, name)
            for section in sections
            for name in figures[section]
            if name not in CHOSEN and section != FODDER and not (name == "share" and section in CARD_TYPES)
        ]
        self.low, self.high = np.array(
            [CAUTIOUS.get(name, figure_range(name)) for _, name in self.keys], float
        ).T

    def encode(self, figures: Figures) -> Array:
        """Turn figures into numbers."""
        values = np.array([figures[section][name] for section, name in self.keys])
        above, below = values - self.low, self.high - values
        numbers: Array = np.log(np.maximum(above, 1e-3) / np.maximum(below, 1e-2))
        return numbers

    def values(self, numbers: Array) -> tuple[Array, Array]:
        """Give the figures' values, and their slopes in the numbers."""
        share = logistic(numbers)
        return self.low + (self.high - self.low) * share, (self.high - self.low) * share * (1 - share)

    def figures(self, values: Sequence[float], *, whole_allowance: bool = False) -> Figures:
        """Give a whole list. A fair price, unlike an EC, takes the whole allowance and may be negative."""
        figures = {section: dict(row) for section, row in self._rest.items()}
        for (section, name), value in zip(self.keys, values, strict=True):
            figures[section][name] = value
        for section in CARD_TYPES if whole_allowance else ():
            figures[section]["share"] = 1e9
        return figures


def logistic(x: Array) -> Array:
    """Turn log-odds into a share."""
    share: Array = 1 / (1 + np.exp(-np.clip(x, -40, 40)))
    return share
