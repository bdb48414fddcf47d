"""A seed fixes the result, whatever plays the games."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from cardsmith.games.omniwar.duel.encoding import encode
from cardsmith.games.omniwar.duel.runs.batch import Matchup, play
from cardsmith.games.omniwar.duel.runs.workers import play_all
from cardsmith.games.omniwar.game import GAME
from tests.games.omniwar.duel.positions import event, soldier

ARMY = encode(
    [
        (*soldier("Ann", ec=20), 20),
        (*soldier("Bob", stats=(9, 14, 1, 5), ec=25), 15),
        (*event("Zap", "Deal 9 damage to target Soldier."), 5),
    ]
)
MATCH = Matchup(ARMY, ARMY, 24, seed=7, energy=200)


def games(results):
    return list(zip(results.winners.tolist(), results.turns.tolist(), strict=True))


def test_no_executor_changes_the_result():
    alone = games(play(MATCH))
    assert len(set(alone)) > 3
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as processes:
        for executor in (None, threads, processes):
            assert games(play_all([MATCH], executor)[0]) == alone


def test_another_seed_gives_other_games():
    assert games(play(Matchup(ARMY, ARMY, 8, 1, energy=200))) != games(
        play(Matchup(ARMY, ARMY, 8, 2, energy=200))
    )


def test_progress_may_cancel():
    seen = []

    def progress(task, done, total):
        seen.append((done, total))
        if done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        play_all([MATCH], progress=progress)
    start, (done, total) = seen
    assert start == (0, 24)
    assert 0 < done <= total == 24


def test_the_samples_are_an_even_match(cli):
    assert 0.45 < cli("duel", *GAME.samples[:2], "--games=4000", "--seed=1", "--json").json["win_rate"] < 0.55
