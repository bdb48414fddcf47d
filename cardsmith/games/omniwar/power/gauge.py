"""Play decks against the yardstick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

import numpy as np

from cardsmith.games.omniwar.duel.bots.weights import BotName
from cardsmith.games.omniwar.duel.encoding import Army, encode, restated
from cardsmith.games.omniwar.duel.runs.batch import Matchup, Results
from cardsmith.games.omniwar.duel.runs.rates import Estimate
from cardsmith.games.omniwar.power.crossing import find_crossing
from cardsmith.games.omniwar.power.yardstick import Entries, scaled_stats
from cardsmith.games.omniwar.settings import EnergyRules

LOWEST, HIGHEST = 0.1, 10.0
"""The range of power that is searched."""


@dataclass
class Gauge:
    """The yardstick's decks, and the games played against them so far. Every round has games of its own."""

    decks: Sequence[Entries]
    rules: EnergyRules
    seed: int
    bot: BotName
    play: Callable[[Sequence[Matchup]], Sequence[Results]]
    played: int = 0

    @cached_property
    def armies(self) -> list[Army]:
        """The decks as the engine takes them."""
        return [encode(deck, self.rules.limit) for deck in self.decks]

    def power(self, deck: Entries, games: int) -> Estimate:
        """Give the factor by which the yardstick must be scaled to hold a deck to half of the games."""
        army = encode(deck, self.rules.limit)

        def rates(factors: Sequence[float], each: int) -> list[float]:
            rounds = [self._matches(army, factor, each) for factor in factors]
            return [float(scores.mean()) for scores in self._scores(rounds)]

        return find_crossing(rates, LOWEST, HIGHEST, games)

    def scores(self, decks: Sequence[Entries], factor: float, games: int) -> list[np.ndarray]:
        """Give each deck's score in each game at one factor. All meet the same opponents and shuffles."""
        armies = [encode(deck, self.rules.limit) for deck in decks]
        matches = self._matches(armies[0], factor, games)
        self.played += (len(decks) - 1) * sum(match.games for match in matches)
        return self._scores([[replace(match, a=army) for match in matches] for army in armies])

    def _matches(self, army: Army, factor: float, games: int) -> list[Matchup]:
        matches = []
        for deck, plain in zip(self.decks, self.armies, strict=True):
            against = restated(plain, **scaled_stats(deck, factor, Random(f"{self.seed} {self.played}")))
            count = 2 * max(1, round(games / len(self.decks) / 2))
            match = Matchup(army, against, count, self.seed, self.bot, first_game=self.played)
            matches.append(replace(match, energy=self.rules.energy, energy_limit=self.rules.limit))
            self.played += count
        return matches

    def _scores(self, rounds: Sequence[Sequence[Matchup]]) -> list[np.ndarray]:
        results = iter(self.play([match for matches in rounds for match in matches]))
        return [np.concatenate([next(results).scores for _ in matches]) for matches in rounds]
