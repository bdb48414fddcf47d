"""Fit a price list to probes by damped Gauss-Newton steps: the Soldier's stats first, then all the rest.

A probe's log-odds are taken to be a slope summed over each EC from the one that it was played at up to its
fair price, plus a shift for its reference deck. The fair price is the formula's. The slopes, one for each
bot and cost band, and the shifts are the "links".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from calibration import tracing
from calibration.coding import Array, Coding, logistic
from calibration.designs import TYPICAL, TYPICAL_EC, Trial, exact_price
from calibration.probes import BOTS, WELL_PLAYED, Probe
from cardsmith.games.omniwar.pricing.formula import CURVE_BANDS
from cardsmith.games.omniwar.pricing.price_list import Figures

MISFIT = {"everyday": 0.15, "other": 0.5}
"""How far, in log-odds, a card's true result is expected to lie from any formula's."""
TOLERATED = 0.55
"""The log-odds by which a well-played card may beat the formula before it counts as a bargain."""
BARGAIN_WEIGHT = 50
_PRIOR_SPREAD = 0.3
_ANCHOR_SPREAD = 0.05
_EDGES = np.array([-100, *CURVE_BANDS, 10**9])
_SLOPES = (len(_EDGES) - 1) * len(BOTS)
_FIRST_SLOPE = 0.15
_SOLDIER_SECTIONS = ("soldier", "staying", "speed", "soldier defense", "cost curve")


@dataclass(frozen=True)
class Evidence:
    """Probes that one bot played against one reference deck."""

    bot: str
    everyday: Sequence[Probe]
    """Plain Soldiers and staple effects, which must be neither bargains nor bad."""
    others: Sequence[Probe]


class Model:
    """Evidence as arrays. The unknowns are some figures, then each bot's link, then each deck's shift."""

    def __init__(
        self, evidence: Sequence[Evidence], coding: Coding, guess: Figures, links: Array | None
    ) -> None:
        self.coding, self.size, self._fixed_links = coding, len(coding.keys), links
        rows = [
            (probe, deck, BOTS.index(part.bot), MISFIT[kind])
            for deck, part in enumerate(evidence)
            for kind, probes in (("everyday", part.everyday), ("other", part.others))
            for probe in probes
            if (links is None) == (probe.trial.type == "soldier" and not probe.trial.effects)
        ]
        self.probes = [row[0] for row in rows]
        places: dict[Trial, int] = {TYPICAL: 0}
        self.card = np.array([places.setdefault(probe.trial, len(places)) for probe in self.probes])
        self.trials = list(places)
        self.deck, self.bot, misfit = (np.array([row[column] for row in rows]) for column in (1, 2, 3))
        self.ec, self.games, self.rate = np.array([(p.ec, p.games, p.rate) for p in self.probes], float).T
        self.spread = np.sqrt(misfit**2 + 4 / self.games)
        own_links = [*[np.log(_FIRST_SLOPE)] * _SLOPES, *[0] * len(evidence)] if links is None else []
        self.prior = np.concatenate([coding.encode(guess), own_links])

    def figures(self, unknowns: Array) -> Figures:
        """Give the whole list, to three significant digits."""
        return self.coding.figures([float(f"{v:.3g}") for v in self.coding.values(unknowns[: self.size])[0]])

    def prices(self, unknowns: Array) -> Array:
        """Give each card's fair price."""
        figures = self.coding.figures(
            self.coding.values(unknowns[: self.size])[0].tolist(), whole_allowance=True
        )
        return np.array([exact_price(trial, figures) for trial in self.trials])

    def _price_slopes(self, unknowns: Array) -> tuple[Array, Any]:
        values, scale = self.coding.values(unknowns[: self.size])
        figures = self.coding.figures(tracing.inputs(values.tolist()), whole_allowance=True)
        prices, slopes = np.empty(len(self.trials)), np.empty((len(self.trials), self.size), np.float32)
        for place, trial in enumerate(self.trials):
            prices[place], slopes[place] = tracing.value_and_slopes(partial(exact_price, trial, figures))
        return prices, slopes * scale.astype(np.float32)

    def expected(self, unknowns: Array, prices: Array) -> Array:
        """Give the win rate that each probe should have had."""
        links = unknowns[self.size :] if self._fixed_links is None else self._fixed_links
        slopes = np.exp(links[:_SLOPES]).reshape(len(BOTS), -1)[self.bot]
        fair, paid = (np.clip(ec[:, None], _EDGES[:-1], _EDGES[1:]) for ec in (prices[self.card], self.ec))
        return logistic(np.sum(slopes * (fair - paid), axis=1) + links[_SLOPES:][self.deck])

    def surprise(self, unknowns: Array, prices: Array) -> Array:
        """Give by how many log-odds each probe beat the formula. Few games are read on a straight scale."""
        rates = np.array([self.rate, self.expected(unknowns, prices)])
        odds = np.where(self.games >= WELL_PLAYED, np.log((rates + 0.03) / (1.03 - rates)), 4 * rates)
        surprise: Array = odds[0] - odds[1]
        return surprise

    def _bargain(self, surprise: Array) -> Array:
        beyond = np.maximum(0, surprise - TOLERATED - 1 / np.sqrt(self.games))
        proven: Array = beyond * (self.games >= WELL_PLAYED)
        return proven

    def loss(self, unknowns: Array, prices: Array) -> float:
        """Count bargains heavily, and a very bad card hardly more than a poor one."""
        surprise = self.surprise(unknowns, prices)
        squares = (surprise / self.spread) ** 2
        errors = np.where(surprise > 0, squares, 4 * np.log1p(squares / 4))
        strays = np.sum(((unknowns - self.prior) / _PRIOR_SPREAD) ** 2) + _off_scale(prices) ** 2
        return float(np.sum(errors + BARGAIN_WEIGHT * self._bargain(surprise) ** 2) + strays)

    def improved(self, unknowns: Array) -> Array:
        """Take one step that lowers the loss, damping it further until it does."""
        prices, slopes = self._price_slopes(unknowns)
        surprise, nudge = self.surprise(unknowns, prices), 1e-5
        by_price = (surprise - self.surprise(unknowns, prices + nudge)) / nudge
        nudges = nudge * np.eye(len(unknowns))[self.size :]
        by_link = [(surprise - self.surprise(unknowns + row, prices)) / nudge for row in nudges]
        jacobian = np.column_stack([slopes[self.card] * by_price[:, None].astype(np.float32), *by_link])
        anchor = np.concatenate([slopes[0], np.zeros(len(by_link))]) / _ANCHOR_SPREAD
        weights = 1 / (self.spread**2 + (surprise < 0) * surprise**2 / 4)
        bargain = self._bargain(surprise)
        stiffness = (weights + BARGAIN_WEIGHT * (bargain > 0)).astype(jacobian.dtype)
        curvature = (jacobian.T * stiffness) @ jacobian + np.outer(anchor, anchor)
        pull = jacobian.T @ (weights * surprise + BARGAIN_WEIGHT * bargain).astype(jacobian.dtype)
        pull = pull - anchor * _off_scale(prices) - (unknowns - self.prior) / _PRIOR_SPREAD**2
        before = self.loss(unknowns, prices)
        for damping in (10, 100, 1000, 10_000):
            firmness = (damping + 1 / _PRIOR_SPREAD**2) * np.eye(len(unknowns))
            step: Array = unknowns + np.linalg.solve(curvature + firmness, pull)
            if self.loss(step, self.prices(step)) < before:
                return step
        return unknowns

    def solved(self, start: Figures, steps: int) -> Array:
        """Improve on a list so many times."""
        unknowns = np.concatenate([self.coding.encode(start), self.prior[self.size :]])
        for _ in range(steps):
            unknowns = self.improved(unknowns)
        return unknowns


def _off_scale(prices: Array) -> float:
    """Measure how far the typical card is from its EC, less what rounding up adds."""
    return (float(prices[0]) - (TYPICAL_EC - 0.4)) / _ANCHOR_SPREAD


def fit(evidence: Sequence[Evidence], guess: Figures, start: Figures, steps: int) -> Figures:
    """Give the figures that best explain the evidence. Plain Soldiers alone settle the links."""
    soldiers = Model(evidence, Coding(start, _SOLDIER_SECTIONS), guess, None)
    found = soldiers.solved(start, 4 * steps)
    start = soldiers.figures(found)
    rest = Model(
        evidence,
        Coding(start, [key for key in start if key not in _SOLDIER_SECTIONS]),
        guess,
        found[soldiers.size :],
    )
    return rest.figures(rest.solved(start, steps))
