import pytest

from cardsmith.files.shipped import DECKS


def held(count, suit="warsong", vp=0, **fields):
    return {"name": f"{suit} {vp}", "type": suit, "count": count, "vp": vp} | fields


def test_deck_and_dead_pile_add_up_with_negative_vp(cli, deck_of):
    path = deck_of(held(2, "villain", 4), held(3, vp=2), held(2, "minion", -1), held(4, "gwar", 1))
    result = cli("score", path, "--json").json
    assert [(line["part"], line["amount"]) for line in result["lines"]] == [
        *(("deck", 6), ("deck", 4), ("dead pile", 8), ("dead pile", -2))
    ]
    assert result["total"] == 16


@pytest.mark.parametrize(
    ("suit", "faction", "needs", "bonus"),
    [
        ("gwar", None, 4, 5),
        ("artifact-of-war", None, 3, 10),
        ("warsong", "Front Line", 3, 10),
        ("warsong", "Martini Family", 2, 10),
        ("warsong", "Maximus Clan", 3, 10),
        ("warsong", "OU", 3, 10),
        ("warsong", "Urungus Clan", 2, 10),
    ],
)
def test_each_set_scores_once_from_its_minimum(cli, deck_of, suit, faction, needs, bonus):
    paths = (
        deck_of(held(n, suit, factions=[faction] if faction else [])) for n in (needs - 1, needs, needs * 2)
    )
    assert [cli("score", path, "--advanced", "--json").json["total"] for path in paths] == [0, bonus, bonus]


def test_a_card_counts_once_for_each_of_its_sets_in_any_spelling(cli, deck_of):
    path = deck_of(
        held(2, "gwar", 1, factions="GW, Frontline"), held(1, "gwar", 2, factions="Front Line, FL")
    )
    assert cli("score", path, "--advanced", "--json").json["total"] == 4 + 10


def test_sets_without_values_are_unscored_until_given(cli, deck_of):
    cards = held(3, "villain", factions="Hell"), held(2, "field-of-battle")
    result = cli("score", deck_of(*cards), "--advanced", "--json").json
    assert result["total"] == 0
    assert result["unscored"] == [
        {"faction": "Fields of Battle", "cards": 2},
        {"faction": "Hell", "cards": 3},
    ]
    path = deck_of(*cards, bonuses={"hell": {"cards": 3, "vp": 7}})
    result = cli("score", path, "--bonus", "Field of Battle=2:4", "--json").json
    assert (result["total"], result["unscored"]) == (11, [])


def test_a_whargoul_costs_a_point_in_either_spelling(cli, deck_of, write):
    cards = deck_of({"name": "Whargoul", "type": "minion"})
    assert (
        cli("score", write("pile.txt", "2 Wharghoul\n1 Whargoul"), "--cards", cards, "--json").json["total"]
        == -3
    )


def test_the_sample_pile(cli):
    folder = DECKS / "gwar"
    result = cli("score", folder / "final-pile.txt", "--cards", folder / "slag-moon-tour.yaml", "--advanced")
    # Deck 5 + 4 + 6 + 4 + 2, dead pile 8 - 2, Front Line 10, Slag Moon 8.
    assert result.out.endswith("Total: 45 VP\n")


def test_wrong_calls_are_explained(cli, deck_of):
    assert cli("score", DECKS / "vikings" / "skerry-raiders.yaml", "--json").codes == ["wrong-game"]
    assert cli("score", deck_of(held(1)), "--bonus", "Hell=3", "--json").codes == ["bad-option"]


@pytest.mark.parametrize(
    ("name", "text", "total"),
    [
        ("pile.csv", "name,vp,count\nAxe,2,3\nWharghoul,,2\n", 4),
        ("pile.txt", "2 Whargouls\n1 Wharghoul\n5 Minor Extinction", 2),
        ("pile.yaml", "cards: [{name: Axe, vp: 2}, {name: Ogre, type: villain, vp: 3}]", 5),
        ("pile.yaml", "game: gwar\ncards: [{name: Axe, vp: 2, zone: reserve}]", 2),
    ],
)
def test_a_score_file_needs_no_game_and_no_suits(cli, write, name, text, total):
    result = cli("score", write(name, text), "--json")
    assert (result.status, result.json["total"], result.err) == (0, total, "")


def test_a_card_of_unknown_vp_is_named(cli, write):
    result = cli("score", write("pile.txt", "5 Bohabs\n1 Whargoul"), "--json")
    assert result.json["total"] == -1
    assert result.err.count("[no-vp]") == 1 and "Bohabs" in result.err


def test_an_unknown_name_is_not_scored_as_nothing(cli, write):
    assert cli("score", write("pile.txt", "1 Bohab\n1 Ogre"), "--json").codes == ["unknown-card"]
