"""Calibrate in rounds: probe random cards, hunt for bargains, fit, and regrow the reference deck."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from calibration.decks import staple
from calibration.designs import Trial, formula_pricer
from calibration.fit import Evidence, fit
from calibration.invention import in_every_band, invent_body
from calibration.probes import BOTS, WELL_PLAYED, Bench, Probe
from calibration.search import hunt, leaders
from cardsmith.files.output import write_whole
from cardsmith.games.omniwar.duel.bots.tempers import BotName
from cardsmith.games.omniwar.pricing.price_list import Figures, PriceList, list_text, read_list
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

FIRST_GUESS = Path(__file__).with_name("first-guess.yaml")
_RANDOM_CARDS = {"quick": 1500, "planner": 450}
_GAMES = {"quick": 20, "planner": 10}
_HUNT_WIDTH = {"quick": 160, "planner": 36}
_HUNTS = {"quick": 3, "planner": 1}
"""Several small hunts find more kinds of bargain than one large one, which a single kind takes over."""
_EC_STRAY = 3
_PAST_LIMIT = 8
_RECENT_ROUNDS = 5
"""Older rounds, with their older reference decks, keep only their well-played probes."""
_FIT_STEPS = 2
_RACED = 16
_DEARER = (10, 25)
"""A card that always wins is played again at so many more EC, to learn what it is worth."""


@dataclass(frozen=True)
class Run:
    """A calibration. Each finished step is a file in its folder, so it picks up where it stopped."""

    folder: Path
    seed: int
    effort: float
    executor: Executor | None
    say: Callable[[str], None]

    def figures(self, number: int) -> Figures:
        """Give the list after so many rounds, playing and fitting whatever is missing."""
        if number == 0:
            return read_list(FIRST_GUESS).figures
        path = self.list_file(number)
        if not path.exists():
            start = self.figures(number - 1)
            for bot in BOTS:
                self._gather(number, bot, start)
            figures = fit(list(self.evidence(number)), self.figures(0), start, _FIT_STEPS)
            write_whole(path, list_text(PriceList(path.stem, figures)))
            self.say(f"Round {number} is fitted: {path}")
        return read_list(path).figures

    def list_file(self, number: int) -> Path:
        """Give the file of the list that a round fits."""
        return self.folder / f"round-{number}.yaml"

    def evidence(self, last: int) -> Iterator[Evidence]:
        """Give what the fit after a round goes by."""
        for number in range(1, last + 1):
            least = 0 if number > last - _RECENT_ROUNDS else WELL_PLAYED
            for bot in BOTS:
                parts = self.probes(number, bot)
                raced = [probe for probe in parts["hunted"] + parts["dearer"] if probe.games >= _RACED]
                others = [probe for probe in parts["random"] + raced if probe.games >= least]
                yield Evidence(bot, parts["everyday"], others)

    def probes(self, number: int, bot: str) -> dict[str, list[Probe]]:
        """Read one bot's probes of one round: everyday cards, random ones, and those of the hunt."""
        parts = json.loads(self._probe_file(number, bot).read_text(encoding="utf-8"))
        return {part: [_probe(*row) for row in rows] for part, rows in parts.items()}

    def _probe_file(self, number: int, bot: str) -> Path:
        return self.folder / f"round-{number}-{bot}.json"

    def _gather(self, number: int, bot: BotName, figures: Figures) -> None:
        if self._probe_file(number, bot).exists():
            return
        pricer, seed = formula_pricer(figures), f"fit {self.seed} {number}"
        bench = Bench(pricer, seed, bot, seed, self.executor)
        bench.drains_in_bulk = True
        count = max(15, round(_RANDOM_CARDS[bot] * self.effort))
        everyday = [staple(pricer, bench.chance) for _ in range(count // 6)]
        everyday += in_every_band(bench.chance, count // 6, pricer, invent_body, _PAST_LIMIT)
        parts = {
            "everyday": _played_near_price(bench, everyday, 2 * _GAMES[bot]),
            "random": _played_near_price(
                bench, in_every_band(bench.chance, count, pricer, over=_PAST_LIMIT), _GAMES[bot]
            ),
        }
        width = max(3, round(_HUNT_WIDTH[bot] * self.effort))
        earlier = [(number - 1, other) for other in BOTS] + [(number, BOTS[0])] * (bot != BOTS[0])
        suspects = [
            p.trial for at in earlier if at[0] for p in leaders(self.probes(*at)["hunted"], width // 2, 1)
        ]
        hunted = hunt(bench, width, suspects)
        hunted += [probe for _ in range(_HUNTS[bot] - 1) for probe in hunt(bench, width)]
        hunted += hunt(bench, max(3, width // 2), stats_only=True)
        bargains = [probe for probe in leaders(hunted, width // 2, 1) if probe.rate > 0.85]
        dearer = [
            Probe(p.trial, p.ec + more) for p in bargains for more in _DEARER if p.ec + more <= STANDARD_LIMIT
        ]
        parts["dearer"] = bench.play(dearer, WELL_PLAYED)
        write_whole(self._probe_file(number, bot), json.dumps(parts | {"hunted": hunted}))
        (best,) = leaders(hunted, 1, 1)
        self.say(f"Round {number}, {bot}: the best found won {best.rate:.0%} at {best.ec} EC: {best.trial}")


def _played_near_price(bench: Bench, trials: Iterable[Trial], games: int) -> list[Probe]:
    """Play cards a little above and below their price, which shows what one EC is worth."""
    strayed = [(trial, round(bench.chance.gauss(bench.pricer(trial), _EC_STRAY))) for trial in trials]
    return bench.play([Probe(trial, min(STANDARD_LIMIT, max(1, ec))) for trial, ec in strayed], games)


def _probe(fields: list[Any], ec: int, games: int, score: float) -> Probe:
    return Probe(Trial(*fields)._replace(effects=tuple(fields[-1])), ec, games, score)
