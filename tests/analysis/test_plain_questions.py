import pytest

STREET = """game: whore-wars
cards:
  - {name: Line, type: drug, drug_type: Coke, count: 3}
  - {name: Run, type: action, cost: 1, count: 9}
"""


@pytest.mark.parametrize("question", [("--card", "type=drug"), ("--group", "Drug")])
def test_a_group_may_be_asked_for_loosely(cli, write, question):
    result = cli("odds", write("deck.yaml", STREET), *question, "--draws", 1, "--json")
    assert result.json["probability"] == pytest.approx(3 / 12)


def test_a_group_of_an_empty_deck_is_explained(cli, write):
    path = write("deck.yaml", "game: whore-wars")
    assert cli("odds", path, "--group", "type=drug", "--draws", 1, "--json").codes == ["empty-deck"]


def test_a_pool_too_small_for_real_packs_is_explained(cli, write):
    path = write("deck.yaml", STREET)
    assert cli("draft", path, "--json").codes == ["pool-too-small"]
    assert cli("draft", path, "--size", 2, "--json").json["size"] == 2


def test_two_copies_of_a_game_file_are_one_game(cli, write):
    paths = []
    for folder, cost in (("old", 1), ("new", 2)):
        write(f"{folder}/game.yaml", "name: Race\nfields: {fuel: whole}\ncost: fuel")
        paths.append(write(f"{folder}/deck.yaml", f"game: game.yaml\ncards: [{{name: Kite, fuel: {cost}}}]"))
    (changed,) = cli("diff", *paths, "--json").json["changed"]
    assert (changed["cost_before"], changed["cost_after"]) == (1, 2)


def test_another_spelling_is_no_difference(cli, write):
    lists = write("a.txt", "2 Whargoul"), write("b.txt", "2 Wharghouls")
    assert cli("diff", *lists, "--game", "gwar", "--json").json["same"]
