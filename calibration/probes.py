"""Play probes: the reference deck with a quarter of it replaced by one card, against the reference."""

from collections.abc import Sequence
from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

from calibration.decks import QUARTERS, reference_deck
from calibration.designs import TYPICAL, Pricer, Trial
from cardsmith.games.omniwar.duel.batch import Match
from cardsmith.games.omniwar.duel.bots.tempers import BotName
from cardsmith.games.omniwar.duel.encoding import Army, Entry, encode
from cardsmith.games.omniwar.duel.workers import play_all

BOTS: tuple[BotName, ...] = ("quick", "planner")
COPIES = 10
WELL_PLAYED = 64
_AT_ONCE = 200


class Probe(NamedTuple):
    """How a card did at one EC."""

    trial: Trial
    ec: int
    games: int = 0
    score: float = 0
    """Wins, and half of the draws."""

    @property
    def rate(self) -> float:
        """The win rate."""
        return self.score / self.games


class Bench:
    """A reference deck, a bot and a stream of seeds."""

    def __init__(
        self, pricer: Pricer, deck_seed: str, bot: BotName, seed: str, executor: Executor | None
    ) -> None:
        self.pricer, self.bot, self.executor = pricer, bot, executor
        self.drains_in_bulk = False
        """Whether a card that drains Energy replaces three quarters, as it is far stronger in bulk."""
        self.chance = Random(f"{seed} {bot}")
        self.entries = reference_deck(pricer, deck_seed)
        self.reference = encode(self.entries)

    def play(self, probes: Sequence[Probe], games: int) -> list[Probe]:
        """Add games to each probe. Many games are shared between the four quarters that could be replaced."""
        played = []
        parts = QUARTERS if games >= WELL_PLAYED else 1
        for start in range(0, len(probes), _AT_ONCE):
            batch = probes[start : start + _AT_ONCE]
            matches = [
                Match(self._army(probe, quarter), self.reference, games // parts, self.seed(), self.bot)
                for probe in batch
                for quarter in self.chance.sample(range(QUARTERS), parts)
            ]
            results = iter(play_all(matches, self.executor))
            for probe in batch:
                score = sum(float(next(results).scores.sum()) for _ in range(parts))
                played.append(
                    probe._replace(games=probe.games + games // parts * parts, score=probe.score + score)
                )
        return played

    def seed(self) -> int:
        """Give a seed for a match."""
        return self.chance.getrandbits(31)

    def _army(self, probe: Probe, quarter: int) -> Army:
        """A Reserve card joins the whole deck instead, and a card that plays the Reserve gets one to play."""
        trial, entries = probe.trial, list(self.entries)
        chosen = slice(quarter * COPIES, (quarter + 1) * COPIES)
        copies = COPIES
        if self.drains_in_bulk and any("opponent loses" in text for text in trial.effects):
            entries, copies = entries[chosen], (QUARTERS - 1) * COPIES
        elif not trial.plays_itself:
            del entries[chosen]
        entries.append(Entry(trial.card("Probe"), probe.ec, copies))
        if any("Soldier from your Reserve" in text for text in trial.effects):
            spare = TYPICAL.card("Spare").model_copy(update={"zone": "reserve"})
            entries.append(Entry(spare, self.pricer(TYPICAL), COPIES))
        return encode(entries)
