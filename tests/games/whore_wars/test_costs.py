import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.games.whore_wars.costs import parse_cost, tidy_cost, tidy_drug_type


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("2 Coke, 1 any", "2 Coke, 1 any"),
        ("1 ANY + 2 Coke", "2 Coke, 1 any"),
        ("2 Coke 1 Weed", "2 Coke, 1 Weed"),
        ("2x Coke and 1", "2 Coke, 1 any"),
        ("2Coke;1 coke", "3 Coke"),
        ("1 Angel  Dust\n2 drugs", "1 Angel Dust, 2 any"),
        ("2 Xanax", "2 Xanax"),
        ("1 Éther", "1 Éther"),
        ("3", "3 any"),
        ("3.0", "3 any"),
        (3, "3 any"),
        ("0", "0"),
        ("free", "0"),
        ("", ""),
        (["2 Coke", "1"], "2 Coke, 1 any"),
        ({"Coke": "2", "any": 1}, "2 Coke, 1 any"),
        ("99 Coke", "99 Coke"),
    ],
)
def test_a_cost_has_one_written_form(written, tidy):
    assert tidy_cost(written) == tidy


@pytest.mark.parametrize(
    "written",
    [
        "Coke",
        "two Coke",
        "-1",
        "1.5 Coke",
        "1,5",
        "2 Coke or 1 Weed",
        "2 Coke/Weed",
        "100 Coke",
        ",",
        "2X",
        True,
    ],
)
def test_a_doubtful_cost_is_refused(written):
    with pytest.raises(ValueError, match="cost"):
        tidy_cost(written)


PIECES = st.sampled_from(
    ["2", "0", "17", " ", " ", ",", "+", "x", "Coke", "any", "and", "or", ".", "é", "\n", "-"]
)


@given(st.one_of(st.text(), st.lists(PIECES, max_size=9).map("".join)))
def test_any_text_is_refused_or_reads_back_the_same(text):
    try:
        parts = parse_cost(text)
    except ValueError as error:
        assert "cost" in str(error)
    else:
        assert parse_cost(tidy_cost(text)) == parts


@given(st.one_of(st.text(max_size=12), st.lists(PIECES, max_size=4).map("".join)), st.integers(1, 99))
def test_a_cost_can_name_every_drug_type(text, amount):
    try:
        drug_type = tidy_drug_type(text)
    except ValueError:
        return
    assert [(part.amount, part.drug_type) for part in parse_cost(f"{amount} {drug_type}")] == [
        (amount, drug_type)
    ]


@pytest.mark.parametrize(("typed", "status"), [("2 any", 0), ("2 Drugs", 0), ("2 Coke", 2)])
def test_an_arm_cost_is_of_any_type(cli, write, typed, status):
    text = f"game: whore-wars\ncards: [{{name: Cane, type: tool, arm_cost: {typed}}}]"
    result = cli("list", write("deck.yaml", text), "--json")
    assert result.status == status
    assert status or result.json["cards"][0]["arm_cost"] == 2
