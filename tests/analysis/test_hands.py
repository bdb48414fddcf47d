from collections import Counter
from random import Random

import pytest
from scipy.stats import chisquare

from cardsmith.analysis.shuffling import shuffled
from cardsmith.model.card import Card


@pytest.fixture
def hand(cli, street):
    return lambda *flags: cli("hand", street, "--seed", 4, *flags, "--json").json["hands"][0]


def test_draws_follow_the_games_rules(hand):
    assert len(hand()["opening"]) == 7
    assert list(map(len, hand()["turns"])) == [0, 2, 2]
    assert list(map(len, hand("--second")["turns"])) == [1, 2, 2]


def test_the_whole_deck_comes_out_and_no_token(hand):
    dealt = hand("--second", "--turns", 27)
    drawn = Counter(dealt["opening"] + [name for turn in dealt["turns"] for name in turn])
    assert drawn == {"Ada": 3, "Bea": 3, "2 Fast": 34, "Snow": 8, "Leaf": 12}


def test_a_seed_continues_the_same_deal(cli, street, hand):
    assert hand("--turns", 9)["turns"][:3] == hand()["turns"]
    assert hand("--mulligans", 1)["mulliganed"] == [hand()["opening"]]
    unseeded = cli("hand", street, "--hands", 5, "--json").json
    assert cli("hand", street, "--hands", 5, "--seed", unseeded["seed"], "--json").json == unseeded
    assert len({str(dealt) for dealt in unseeded["hands"]}) > 1


def test_the_first_mulligan_is_free_and_later_ones_put_cards_back(hand):
    dealt = [hand("--mulligans", n) for n in (1, 2, 3)]
    assert [(len(each["opening"]), each["put_back"]) for each in dealt] == [(7, 0), (7, 1), (7, 2)]


def test_every_order_is_as_likely():
    cards, chance = (
        [Card(name="a", type="", count=2), Card(name="b", type=""), Card(name="c", type="")],
        Random(1),
    )
    orders = Counter("".join(card.name for card in shuffled(cards, chance)) for _ in range(2400))
    assert len(orders) == 12
    assert chisquare(list(orders.values())).pvalue > 0.01


def test_more_draws_than_cards_are_explained(cli, street):
    result = cli("hand", street, "--turns", 28)
    assert result.status == 2 and "turn 27 or earlier" in result.err
