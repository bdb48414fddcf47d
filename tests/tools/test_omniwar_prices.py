"""The calibration tool, at sizes too small to mean anything."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from distributed import LocalCluster

from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parser import parse
from cardsmith.games.omniwar.pricing.design import Design
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import read_list, shipped_list
from tools.omniwar_prices.__main__ import main
from tools.omniwar_prices.decks import cards_in, resized
from tools.omniwar_prices.everyday import TEMPLATES, everyday_cards
from tools.omniwar_prices.evidence import Part, bred_claim, everyday_claim, themed_claims
from tools.omniwar_prices.fit import TYPICAL, fit, worth
from tools.omniwar_prices.in_deck import edges
from tools.omniwar_prices.jobs import Jobs
from tools.omniwar_prices.random_cards import random_sentence
from tools.omniwar_prices.table import card_from, job_input

LIST = shipped_list("standard-2")
SMALL = ["--cards", "2", "--games", "40", "--searches", "1", "--generations", "1", "--rounds", "1"]


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_can_be_invented(verb):
    assert parse(random_sentence(Random(1), "soldier", verb)).actions[0].verb == verb


def test_nearly_every_template_makes_an_everyday_card():
    count = sum(line[:1] not in "#" for line in TEMPLATES.read_text(encoding="utf-8").splitlines())
    assert len(list(everyday_cards(1, count, Pricer(LIST)))) > 0.9 * count


PLAIN = [Part(TYPICAL, worth(TYPICAL, LIST.figures) + 0.5)]


BLAST = "Deal 15 damage to target enemy Soldier"
DOOM = card_from({"name": "Doom", "type": "event", "effects": [BLAST]})


def event(text):
    return Design("event", sentences=(parse(text),))


def test_the_fit_finds_a_figure_that_was_moved():
    removal = LIST.figures["removal"]
    true = {**LIST.figures, "removal": {**removal, "damage": 1.15 * removal["damage"]}}
    cards = [event(f"Deal {n} damage to target enemy Soldier") for n in range(6, 16)]
    fair = [worth(card, true) + 0.5 for card in cards]
    found = fit(LIST, [everyday_claim(card, ec, ec, ec) for card, ec in zip(cards, fair, strict=True)], PLAIN)
    assert found.figures["removal"]["damage"] == pytest.approx(true["removal"]["damage"], rel=0.03)


def test_the_fit_raises_the_price_of_what_a_bred_deck_exploits():
    doom = event(BLAST)
    found = fit(LIST, [bred_claim([DOOM], LIST, 1.5)], PLAIN)
    assert worth(doom, found.figures) > 1.12 * worth(doom, LIST.figures)


def test_a_weak_bred_deck_moves_nothing_but_a_weak_themed_one_gets_cheaper():
    def damage(claims):
        return fit(LIST, list(claims), PLAIN).figures["removal"]["damage"] / LIST.figures["removal"]["damage"]

    assert damage([bred_claim([DOOM], LIST, 0.9)]) == pytest.approx(1, abs=0.01)
    assert damage(themed_claims([DOOM], LIST, 0.9, [-0.1])) < 0.92


@pytest.mark.slow
def test_a_cards_edge_in_its_deck_is_against_a_plain_soldier_of_its_cost():
    knight = {
        "name": "Knight",
        "type": "soldier",
        "count": 24,
        "health": 15,
        "offense": 10,
        "defense": 1,
        "speed": 3,
    }
    dud = {"name": "Dud", "type": "soldier", "count": 16, "health": 1, "effects": ["Custom (20 EC): sing."]}
    found = edges(job_input(LIST, "quick", 1, cards=[knight, dud], games=400))
    assert found["edges"][1] < -0.03 < found["edges"][0]


@pytest.mark.parametrize("folder", ["themed", "suspects"])
def test_the_decks_of_the_fit_are_brought_to_the_costs_that_they_state(folder):
    for path in sorted((Path(TEMPLATES).parent / folder).glob("*.yaml"))[::6]:
        cards = [
            card for card in cards_in(path) if card.type == "soldier" and not card.effects and not card.forms
        ]
        assert [Pricer(LIST).ec(card) for card in resized(cards, LIST)] == [
            pytest.approx(max(4, card.ec), abs=2) for card in cards
        ]


def test_a_stopped_run_does_only_what_is_left(tmp_path):
    done = []

    def square(number):
        if number == 3 and 3 not in done:
            done.append(3)
            raise RuntimeError
        done.append(number)
        return number**2

    with ThreadPoolExecutor(1) as pool:
        jobs = Jobs(tmp_path, pool)
        assert jobs.run(square, [1, 2]) == [1, 4]
        with pytest.raises(RuntimeError):
            jobs.run(square, [1, 2, 3])
        assert jobs.run(square, [1, 2, 3]) == [1, 4, 9]
    assert done == [1, 2, 3, 3]


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_list_as_threads(tmp_path, capsys):
    main(["fit", *SMALL, "--folder", str(tmp_path / "here")])
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        main(["fit", *SMALL, "--folder", str(tmp_path / "there"), "--dask", cluster.scheduler_address])
    here, there = (read_list(tmp_path / folder / "round-1.yaml").figures for folder in ("here", "there"))
    assert here == there != LIST.figures
    assert capsys.readouterr().out.count("Search 1: power") == 2
