"""`cardsmith power`."""

import json
import math
from random import Random

import numpy as np
import pytest

import cardsmith
from cardsmith.games.omniwar.duel.runs.batch import play
from cardsmith.games.omniwar.game import GAME
from cardsmith.games.omniwar.power.crossing import find_crossing
from cardsmith.games.omniwar.power.gauge import Gauge
from cardsmith.games.omniwar.power.yardstick import scaled_stats, yardstick
from cardsmith.games.omniwar.pricing.price_list import shipped_list
from cardsmith.games.omniwar.settings import STANDARD_RULES, EnergyRules

LIST = shipped_list("standard-2")
KNIGHT = {
    "name": "Knight",
    "type": "soldier",
    "health": 15,
    "offense": 10,
    "defense": 1,
    "speed": 3,
    "power_sources": "force",
}


def scaled(deck, factor, chance):
    stats = scaled_stats(deck, factor, chance)
    return [
        entry._replace(card=entry.card.model_copy(update={stat: stats[stat][place] for stat in stats}))
        for place, entry in enumerate(deck)
    ]


def known_game(true, slope, seed):
    luck = np.random.default_rng(seed)
    return lambda factors, games: [
        luck.binomial(games, 1 / (1 + (f / true) ** slope)) / games for f in factors
    ]


@pytest.mark.parametrize(("true", "slope"), [(0.83, 23), (2.6, 4)])
def test_the_interval_holds_the_true_crossing(true, slope):
    found = [find_crossing(known_game(true, slope, seed), 0.1, 10, 1500) for seed in range(40)]
    assert sum(one.low <= true <= one.high for one in found) >= 35
    assert max(math.log(one.high / one.low) for one in found) < 0.4 / slope


@pytest.mark.parametrize(("rate", "end"), [(1, 10), (0, 0.1)])
def test_a_deck_that_always_wins_or_loses_is_at_the_end_of_the_range(rate, end):
    assert find_crossing(lambda factors, _: [rate] * len(factors), 0.1, 10, 1500).value == pytest.approx(
        end, rel=0.04
    )


@pytest.mark.parametrize("rules", [STANDARD_RULES, EnergyRules(10_000, 500)])
@pytest.mark.parametrize("name", ["standard-1", "standard-2"])
def test_the_yardstick_is_on_its_curve(name, rules):
    for deck in yardstick(shipped_list(name), rules):
        shares = [entry.ec / rules.limit for entry in deck]
        assert (len(deck), np.mean(shares)) == (40, pytest.approx(0.5, abs=0.03))


def test_scaling_rounds_at_random_but_keeps_the_totals():
    deck = yardstick(LIST, STANDARD_RULES)[0]
    grown = scaled(deck, 1.03, Random(1))
    for stat, factor in (("health", 1.03), ("offense", 1.03), ("defense", 1.03), ("speed", 1)):
        before, after = (sum(getattr(entry.card, stat) for entry in each) for each in (deck, grown))
        assert after == pytest.approx(factor * before, abs=1)
    assert [entry.ec for entry in grown] == [entry.ec for entry in deck]


@pytest.mark.slow
@pytest.mark.parametrize("factor", [0.7, 1.1, 2])
def test_the_yardstick_scaled_by_a_factor_gets_that_factor_back(factor):
    decks = yardstick(LIST, STANDARD_RULES)
    gauge = Gauge(
        decks, STANDARD_RULES, 1, "quick", lambda matchups: [play(one, compiled=True) for one in matchups]
    )
    found = [gauge.power(scaled(deck, factor, Random(2)), 200).value for deck in decks]
    assert np.mean(found) == pytest.approx(factor, rel=0.03)


@pytest.mark.slow
def test_it_names_the_cards_that_matter_and_holds_a_deck_to_the_tables_most(cli, write):
    write("ours.yaml", "name: ours\nbased_on: standard-2\nmax_power: 0.9\nfigures: {energy: {drain: 0.08}}")
    doom = {
        "name": "Doom",
        "type": "event",
        "count": 8,
        "power_sources": "fire",
        "effects": ["Target opponent loses 150 Energy."],
    }
    deck = {"game": "omniwar", "price_list": "ours.yaml", "cards": [KNIGHT | {"count": 32}, doom]}
    path = write("deck.json", json.dumps(deck))
    result = cli("power", path, "--games", 1600, "--seed", 1, "--json")
    found = result.json
    assert (result.status, found["standing"]) == (1, "over")
    assert 0.9 < found["interval"][0] <= found["power"] <= found["interval"][1]
    assert [card["name"] for card in found["carried_by"]] == ["Doom"]
    write("ours.yaml", "name: ours\nbased_on: standard-2\nfigures: {energy: {drain: 0.08}}")
    shown = cli(
        "power", write("deck.json", json.dumps(deck | {"max_power": 9})), "--games", 1600, "--seed", 1
    )
    assert shown.status == 0
    assert f"Power {found['power']:.1f}" in shown.out or f"Power {found['power']:.2f}" in shown.out
    assert "carried by Doom" in " ".join(shown.out.split())


@pytest.mark.slow
def test_it_names_a_card_that_holds_the_deck_back(cli, write):
    dud = KNIGHT | {"name": "Dud", "count": 16, "health": 1, "effects": ["Custom (9 EC): surcharge."]}
    deck = {"game": "omniwar", "price_list": "standard-2", "cards": [KNIGHT | {"count": 24}, dud]}
    found = cli("power", write("deck.json", json.dumps(deck)), "--games", 1500, "--seed", 1, "--json").json
    assert (found["power"] < 0.95, found["held_back_by"][0]["name"]) == (True, "Dud")


@pytest.mark.parametrize(
    ("card", "keys", "flags", "status", "code"),
    [
        ({}, {}, ["--games", 5], 2, "games-out-of-range"),
        ({"health": 900}, {}, [], 1, "illegal-deck"),
        ({"count": 0}, {}, [], 2, "empty-deck"),
    ],
)
def test_refusals(cli, write, card, keys, flags, status, code):
    result = cli(
        "power",
        write("deck.json", json.dumps({"game": "omniwar", "cards": [KNIGHT | card], **keys})),
        "--json",
        *flags,
    )
    assert (result.status, result.codes[-1]) == (status, code)


@pytest.mark.parametrize("most", [0, "nan", "lots"])
def test_max_power_is_a_positive_number(cli, write, most):
    assert cli("check", write("deck.yaml", f"game: omniwar\nmax_power: {most}\ncards: []")).status == 2


@pytest.mark.slow
@pytest.mark.parametrize("path", GAME.samples, ids=lambda path: path.stem)
def test_the_samples_are_fair(path):
    assert 0.95 <= cardsmith.power(cardsmith.load_deck(path), 1000, seed=1).power.value <= 1.05
