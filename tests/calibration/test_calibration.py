from random import Random

import pytest

from calibration import tracing
from calibration.__main__ import main
from calibration.coding import Coding, logistic
from calibration.decks import CURVES, STYLES, style_deck
from calibration.designs import TYPICAL, Trial, band, exact_price, formula_pricer, plain_sum
from calibration.fit import Evidence, fit
from calibration.invention import in_every_band, invent_body
from calibration.probes import Probe
from calibration.rounds import Run
from cardsmith.games.omniwar.pricing.formula import price
from cardsmith.games.omniwar.pricing.price_list import shipped_list

FIGURES = shipped_list().figures
PRICER = formula_pricer(FIGURES)


def test_the_baseline_is_a_plain_sum_scaled_to_the_typical_card():
    assert plain_sum(TYPICAL) == 22
    assert plain_sum(Trial("soldier", 29, 29, 0, 0)) == 44


def test_invented_cards_fill_every_band_and_cost_what_the_product_says():
    trials = list(in_every_band(Random(1), 50, PRICER))
    assert sorted(band(PRICER(trial)) for trial in trials) == sorted([0, 1, 2, 3, 4] * 10)
    assert all(price(trial.card("Card"), shipped_list()).ec == PRICER(trial) for trial in trials)


def test_every_style_has_forty_cards_within_the_curve():
    for style in STYLES:
        costs = sorted(entry.ec for entry in style_deck(style, "middling", PRICER, "test"))
        assert len(costs) == 40
        assert sum(costs) == pytest.approx(4 * sum(CURVES["middling"]), rel=0.1)


def test_traced_slopes_agree_with_small_steps():
    coding = Coding(FIGURES, ["staying", "damage", "when attacks"])
    values = [FIGURES[section][name] for section, name in coding.keys]
    trial = TYPICAL._replace(effects=("When this attacks: deal 2 damage to all enemy Soldiers.",))
    traced = coding.figures(tracing.inputs(values))
    value, slopes = tracing.value_and_slopes(lambda: exact_price(trial, traced))
    for place, slope in enumerate(slopes):
        stepped = coding.figures([figure + 1e-7 * (at == place) for at, figure in enumerate(values)])
        assert slope == pytest.approx((exact_price(trial, stepped) - value) / 1e-7, rel=1e-3, abs=1e-4)


def test_the_fit_finds_an_effect_that_is_worth_more_than_its_price():
    truth = {**FIGURES, "damage": {**FIGURES["damage"], "each": 1.4 * FIGURES["damage"]["each"]}}
    bolts = [Trial("event", effects=(f"Deal {n} damage to target enemy Soldier.",)) for n in range(6, 16)]
    bodies = list(in_every_band(Random(1), 40, PRICER, invent_body))

    def probes(trials):
        played = [(trial, PRICER(trial) + stray) for trial in trials for stray in (-2, 2)]
        return [Probe(t, ec, 400, 400 * logistic(0.15 * (exact_price(t, truth) - ec))) for t, ec in played]

    fitted = fit([Evidence("quick", probes(bodies + bolts), [])], FIGURES, FIGURES, 3)
    assert exact_price(bolts[4], truth) - exact_price(bolts[4], FIGURES) > 3
    assert exact_price(bolts[4], fitted) == pytest.approx(exact_price(bolts[4], truth), abs=1.5)


def test_a_stopped_run_goes_on_from_its_files(tmp_path, monkeypatch, capsys):
    def play(bench, probes, games):
        played.append(games)
        return [
            p._replace(games=p.games + games, score=p.score + bench.chance.randint(0, games)) for p in probes
        ]

    played = []
    monkeypatch.setattr("calibration.probes.Bench.play", play)
    assert main(["fit", "--rounds", "1", "--effort", "0.01", "--folder", str(tmp_path)]) == 0
    run = Run(tmp_path / "seed-1-effort-0.01", 1, 0.01, None, print)
    first, batches = run.list_file(1).read_text(), len(played)
    run.list_file(1).unlink()
    run.figures(1)
    assert (run.list_file(1).read_text(), len(played)) == (first, batches)
    (run.folder / "round-1-planner.json").unlink()
    run.list_file(1).unlink()
    run.figures(1)
    assert run.list_file(1).read_text() == first
    assert len(played) > batches
