import pytest


def test_the_guild_towers_have_the_rulebooks_figures_and_others_have_none(cli, write):
    path = write("list.txt", "4 Guild Tower Lvl 1\n4 guild tower level 2\n1 Drakkar")
    cards = cli("list", path, "--game", "vikings", "--json").json["cards"]
    figures = [(card["defense"], card["damage_reward"], card["upgrade_cost"]) for card in cards]
    assert figures == [(3, 1, 4), (5, 2, None), (None, None, None)]


@pytest.mark.parametrize(("count", "codes", "missions"), [(0, [], 18), (1, ["wrong-heading"], 19)])
def test_a_boxed_card_that_the_rulebook_does_not_name_can_be_removed(cli, write, count, codes, missions):
    text = f"""game: vikings
setup:
  buildings: [Gold Container, Beer Container]
  missions: {{remove: [Innkeeper, Long Haul]}}
cards: [{{name: Long Haul, type: mission, count: {count}}}]
"""
    result = cli("check", write("table.yaml", text), "--json")
    assert (result.codes, result.json["summary"]["Missions"]) == (codes, missions)


def test_a_set_up_is_saved_over_a_set_up_but_never_over_cards(cli, write, tmp_path):
    assert [cli("setup", "Vikings", "-o", tmp_path / "table.yaml").status for _ in range(2)] == [0, 0]
    text = "game: vikings\ncards: [{name: Goat, type: unit}]"
    path = write("mine.yaml", text)
    assert cli("setup", "vikings", "-o", path, "--json").codes == ["output-exists"]
    assert path.read_text() == text
