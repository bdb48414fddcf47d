import pytest

from cardsmith.games.registry import all_games

SAMPLES = [sample for game in all_games() for sample in game.samples]


def counts(bars):
    return {bar["label"]: bar["count"] for bar in bars}


def test_figures_count_copies_of_the_main_zone(cli, street):
    figures = cli("stats", street, "--json").json
    assert (figures["total"], figures["distinct"], figures["zones"]) == (60, 5, {"main": 60, "tokens": 5})
    assert counts(figures["curve"]) == {"1": 3, "2": 34, "3": 3}
    assert counts(figures["types"]) == {"action": 34, "drug": 20, "ho": 6}
    assert counts(figures["groups"]["Drug type"]) == {"Weed": 12, "Coke": 8}
    means = {average["label"]: (average["mean"], average["cards"]) for average in figures["averages"]}
    assert (means["Cost"], means["Attack"]) == ((2, 40), (2, 6))


@pytest.mark.parametrize(("dearest", "first", "steps"), [(11, "0", 12), (12, "0-1", 7), (50, "0-4", 11)])
def test_a_wide_curve_is_banded(cli, write, dearest, first, steps):
    deck = write("wide.csv", f"name,type,cost\nA,starter,0\nB,starter,{dearest}\n")
    curve = cli("stats", deck, "--game", "gwar", "--json").json["curve"]
    assert (curve[0]["label"], len(curve), sum(counts(curve).values())) == (first, steps, 2)


def test_the_chart_scales_bars_to_the_largest(cli, street):
    lines = {line.split()[0]: line for line in cli("stats", street).out.splitlines() if line}
    assert (lines["Weed"].count("█"), lines["action"].count("█"), lines["drug"].count("█")) == (32, 32, 18)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_sample_is_split_whole(cli, sample):
    figures = cli("stats", sample, "--json").json
    assert sum(counts(figures["types"]).values()) == figures["total"] > 0
