"""Move a list's figures towards the fair prices that play found, and away from what bred decks exploit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import log

import numpy as np
from scipy.optimize import least_squares

from cardsmith.games.omniwar.pricing.design import Design, Figures
from cardsmith.games.omniwar.pricing.price_list import FORMULAS, PriceList
from cardsmith.games.omniwar.pricing.v2.curve import worth_for
from cardsmith.games.omniwar.pricing.v2.formula import exact_lines
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from tools.omniwar_prices.evidence import Claim, Part

TYPICAL, TYPICAL_WORTH = Design("soldier", 15, 10, 1, 3), 21.7
"""The Soldier that costs 22, which sets the scale."""
HELD = {
    "stats": "least_health fast fastest defense_alone defense_steep wall",
    "curve": "allowance least_soldier together aside most_saved past_half near_limit large",
    "lifetime": "longest",
    "usual": "health offense defense speed ec field graveyard few",
    "duration": "stop_again safe_this_turn fade again presence",
    "targets": "all_friendly both_sides narrow objects state unchosen",
    "removal": "destroy control cannot_attack negate silence heal",
    "cards": "draw fetch mill skip_draw counter trifle",
    "energy": "drain gain limit cheaper",
    "summoning": "free unpaid",
    "locks": "no_attacks no_plays discounts",
    "keywords": "deathtouch shield taunt safe_health safe_offense safe_rounds",
    "happenings": "played event",
    "requirements": "most in_hand choice",
    "costs": "pay discard sacrifice self_harm",
}
"""Figures set by reasoning. They keep a law, guard against abuse, or do nothing to plain Soldiers."""
_GUARDED = ("usual", "requirements", "summoning", "lifetime", "energy")
"""Sections that a deck can make much more of than an everyday card does, and so move less readily."""
_PULL_BACK, _GUARDED_PULL_BACK = 4, 14
_MOST_MOVE, _NUDGE, _STEPS = log(2), 1e-3, 6
_TYPICAL_ERROR = 0.001


def worth(design: Design, figures: Figures) -> float:
    """Give a price before rounding."""
    return sum(line.amount for line in exact_lines(design, figures))


def fit(start: PriceList, claims: Sequence[Claim], yardstick: Sequence[Part]) -> PriceList:
    """Give the list that fits best, with each figure kept within half and double of where it started.

    Play says only what a card is worth against the `yardstick`, so its cards' new prices set the level.
    """
    free = [
        (section, name)
        for section, row in start.figures.items()
        for name, value in row.items()
        if value and name not in HELD.get(section, "").split()
    ]
    designs = list(
        {TYPICAL: 0} | {part.design: 0 for each in (yardstick, *(c.parts for c in claims)) for part in each}
    )
    errors_of = _Errors(designs, claims, yardstick, start.figures)
    pull = np.array([_GUARDED_PULL_BACK if section in _GUARDED else _PULL_BACK for section, _ in free])
    readers = {column: list(range(len(designs))) for column in range(len(free))}

    def figures_at(moves: np.ndarray) -> Figures:
        figures = {section: dict(row) for section, row in start.figures.items()}
        for (section, name), move in zip(free, moves, strict=True):
            figures[section][name] *= float(np.exp(move))
        return figures

    def worths(moves: np.ndarray, rows: Sequence[int] = range(len(designs))) -> np.ndarray:
        figures = figures_at(moves)
        return np.array([worth(designs[row], figures) for row in rows])

    def errors(moves: np.ndarray) -> np.ndarray:
        return np.array([*errors_of(worths(moves)), *(pull * moves)])

    def slopes(moves: np.ndarray) -> np.ndarray:
        """After the first time, reprice only the cards that a figure was seen to move."""
        here, found = worths(moves), []
        for column, rows in readers.items():
            nudged = here.copy()
            nudged[rows] = worths(moves + _NUDGE * (np.arange(len(free)) == column), rows)
            readers[column] = [row for row in rows if nudged[row] != here[row]]
            found.append((errors_of(nudged) - errors_of(here)) / _NUDGE)
        return np.vstack([np.array(found).T, np.diag(pull)])

    ranges = np.array([FORMULAS[2].figure_range(*key) for key in free]).T / [
        start.figures[s][n] for s, n in free
    ]
    low, high = np.clip(
        np.log(np.maximum(ranges, 1e-9)) + np.array([[-1e-9], [1e-9]]), -_MOST_MOVE, _MOST_MOVE
    )
    best = least_squares(errors, np.zeros(len(free)), slopes, (low, high), ftol=3e-3, max_nfev=_STEPS)
    rounded = {
        section: {name: float(f"{value:.3g}") for name, value in row.items()}
        for section, row in figures_at(best.x).items()
    }
    return replace(start, figures=rounded)


class _Errors:
    """How far some designs' prices are from each Claim, in that Claim's own errors.

    Prices are compared by what they buy on the curve, since a designer resizes a card to keep its EC.
    """

    def __init__(
        self, designs: Sequence[Design], claims: Sequence[Claim], yardstick: Sequence[Part], figures: Figures
    ) -> None:
        knots = [*range(STANDARD_LIMIT + 1), 10**9]
        self.bought = partial(np.interp, xp=knots, fp=[worth_for(ec, figures) for ec in knots])
        places = {design: place for place, design in enumerate(designs)}
        parts = [
            (number, places[p.design], p.ec, p.share) for number, c in enumerate(claims) for p in c.parts
        ]
        self.claim, self.design, ecs, self.share = (np.array(column) for column in zip(*parts, strict=True))
        self.rise, self.error, self.at_least = (
            np.array(column) for column in list(zip(*claims, strict=True))[1:]
        )
        self.typical, self.plain = places[TYPICAL], [places[part.design] for part in yardstick]
        self.was, self.plain_was = self.bought(ecs), sum(worth_for(part.ec, figures) for part in yardstick)

    def __call__(self, worths: np.ndarray) -> np.ndarray:
        # A price is rounded up, which adds half a point on average.
        bought = np.asarray(self.bought(worths + 0.5))
        level = bought[self.plain].sum() / self.plain_was
        risen = self.share * np.log(bought[self.design] / (level * self.was))
        off = (np.bincount(self.claim, risen) - self.rise) / self.error
        # Large errors count for little (Cauchy's loss): a card that is of no use has no fair price.
        softened = np.sign(off) * np.sqrt(2 * np.log1p(off**2 / 2))
        typical = log(worths[self.typical] / TYPICAL_WORTH) / _TYPICAL_ERROR
        return np.append(np.where(self.at_least, np.minimum(0, off), softened), typical)
