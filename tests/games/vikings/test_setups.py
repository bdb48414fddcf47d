import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.games.vikings.game import GAME
from cardsmith.games.vikings.setup import VikingsSettings
from cardsmith.games.vikings.suggested import random_setup
from cardsmith.games.vikings.table import table_of
from cardsmith.loading import load_deck
from cardsmith.model.checking import check

FORTRESS = {
    "units": ["Fairy", "Wall Breaker", "Pigator"],
    "defenses": ["Cannon", "Anti Air Tower", "Sheep Cannon"],
    "buildings": ["Brewery", "Gold Factory", "Wall Builder", "Drakkar", "Gold Container", "Beer Container"],
    "odins_path": {"expansion": True, "add": {"Elf Archer": 2, "Bone Crusher": 2}, "remove": []},
    "missions": {"add": ["Brake That Wall!", "Build That Wall!", "Learn To Fly"], "remove": ["Innkeeper"]},
    "favors": {"add": ["Ragnar"]},
    "bonuses": {"add": ["The Great Wall", "Frequent Flyer"], "random": 2},
}
STARTER = load_deck(GAME.starter / "deck.yaml")


@pytest.fixture
def setup():
    return copy.deepcopy(FORTRESS)


@pytest.fixture
def checked(cli, write):
    def run(setup, format="custom", cards=()):
        deck = {"game": "vikings", "format": format, "setup": setup, "cards": list(cards)}
        return cli("check", write("setup.json", json.dumps(deck)), "--json")

    return run


def found(result):
    return {(finding["severity"], finding["code"], finding["card"]) for finding in result.json["findings"]}


@pytest.mark.parametrize("mode", ["standard", "guild-war"])
@pytest.mark.parametrize(("format", "path"), [("fortress", 60), ("total-war", 59)])
def test_suggested_set_ups_have_the_rulebooks_figures_and_pass(cli, tmp_path, format, path, mode):
    file = tmp_path / "saved.yaml"
    table = cli("setup", "vikings", "--format", format, "--mode", mode, "-o", file, "--json").json
    assert len(set(table["piles"])) == 12
    assert [table[deck] for deck in ("odins_path", "missions", "favors", "bonuses")] == [path, 22, 13, 4]
    result = cli("check", file, "--json")
    assert (result.status, result.codes) == (0, [])
    assert cli("setup", "vikings", file, "--json").json == table


def test_only_guild_war_lists_towers_and_team_missions(cli):
    teams = cli("setup", "vikings", "--mode", "guild-war").out
    for fact in (
        "4 players",
        "Defense 3, Damage Reward +1, Upgrade Cost 4",
        "Defense 5",
        "10, 20 and 30",
        "2vs2",
    ):
        assert fact in teams
    assert "Guild Tower" not in cli("setup", "vikings").out


@given(st.integers(0, 2**31), st.sampled_from(["standard", "guild-war"]))
def test_a_random_set_up_is_faultless(seed, mode):
    deck = replace(STARTER, cards=(), settings=VikingsSettings(setup=random_setup(seed, mode)))
    assert check(deck) == []
    assert (len(table_of(deck).piles), table_of(deck).size("bonuses")) == (12, 4)


def test_a_seed_repeats_a_random_set_up_and_it_reads_back(cli, tmp_path):
    first = cli("setup", "vikings", "--format", "random", "--json").json
    file = tmp_path / "random.yaml"
    assert (
        cli("setup", "vikings", "--format", "random", "--seed", first["seed"], "-o", file, "--json").json
        == first
    )
    assert cli("check", file, "--json").codes == []
    assert len({random_setup(seed).buildings for seed in range(20)}) > 5


def test_a_named_format_reports_each_missing_and_extra_card(checked, setup):
    assert checked(setup, "fortress").codes == []
    result = checked(setup, "total-war")
    missing = {card for _, code, card in found(result) if code == "missing-card"}
    extra = {card for _, code, card in found(result) if code == "extra-card"}
    assert missing == {"Bear Rider", "Forge", "Boost Tower", "Pigator", "Blacksmith", "Boost", "Siege Master"}
    assert extra == {"Pigator", "Gold Container", "Beer Container", "The Great Wall"} | {
        *("Bear Rider", "Recipe Theft", "Money Theft", "Gold!", "Beer!")
    }
    assert result.status == 1


@pytest.mark.parametrize(("copies", "codes"), [(1, ["missing-card"]), (2, []), (3, ["extra-card"])])
def test_a_named_format_holds_copies_and_random_bonuses(checked, setup, copies, codes):
    assert checked(setup | {"bonuses": setup["bonuses"] | {"random": copies}}, "fortress").codes == codes
    setup["odins_path"]["add"]["Elf Archer"] = copies
    assert checked(setup, "fortress").codes == codes


def test_a_named_format_needs_the_expansion_and_a_set_up(checked, setup):
    setup["odins_path"]["expansion"] = False
    assert checked(setup, "fortress").codes == ["missing-card"]
    assert checked(None, "fortress").codes == ["no-setup"]
    assert checked(None).codes == []


@pytest.mark.parametrize(
    ("heading", "left_out", "errors", "warnings"),
    [
        (
            "buildings",
            "Wall Builder",
            {"Brake That Wall!", "Build That Wall!", "The Great Wall"},
            {"Siege Master"},
        ),
        ("units", "Fairy", {"Learn To Fly", "Frequent Flyer"}, set()),
        ("buildings", "Gold Container", {"Gold!"}, {"Money Theft"}),
        ("buildings", "Beer Container", {"Beer!"}, {"Recipe Theft"}),
    ],
)
def test_cards_about_one_that_is_left_out(checked, setup, heading, left_out, errors, warnings):
    setup["bonuses"]["add"].append("Siege Master")
    setup[heading].remove(left_out)
    result = checked(setup)
    assert {card for severity, _, card in found(result) if severity == "error"} == errors
    assert {card for severity, _, card in found(result) if severity == "warning"} == warnings
    assert all("infer" in finding["message"] for finding in result.json["findings"])


@pytest.mark.parametrize(("mission", "building"), [("Blacksmith", "Forge"), ("Boost", "Boost Tower")])
def test_a_mission_is_content_once_its_building_is_in(checked, setup, mission, building):
    setup["missions"]["add"].append(mission)
    assert found(checked(setup)) == {("error", "missing-dependency", mission)}
    setup["buildings"][3] = building
    assert checked(setup).codes == []


def test_the_thirteenth_pile_and_a_kept_innkeeper_are_warnings(checked, setup):
    setup["buildings"].append("Forge")
    setup["missions"]["remove"] = []
    result = checked(setup)
    assert (result.status, sorted(result.codes)) == (0, ["innkeeper-kept", "too-many-piles"])


def test_unknown_misplaced_and_repeated_names(checked, setup):
    setup["units"] += ["Pigater", "Forge", "fairy"]
    setup["missions"]["remove"].append("Blacksmith")
    setup["missions"]["add"].append("Gold!")
    result = checked(setup)
    assert found(result) == {
        ("error", "unknown-card", "Pigater"),
        ("error", "wrong-heading", "Forge"),
        ("error", "wrong-heading", "Blacksmith"),
        ("error", "wrong-heading", "Gold!"),
        ("error", "named-twice", "Fairy"),
    }
    assert "Did you mean Pigator?" in result.out


def test_a_finding_points_at_the_names_own_line(cli, write):
    file = write("lines.yaml", "game: vikings\nsetup:\n  units:\n    - Fairy\n    - Nobody\n")
    findings = cli("check", file, "--json").json["findings"]
    assert [finding["line"] for finding in findings if finding["code"] == "unknown-card"] == [5]


def test_other_spellings_are_the_same_cards(checked, setup):
    setup["missions"]["add"][0] = "Break That Wall!"
    assert checked(setup, "fortress").codes == []
    setup["units"][2] = "Bear rider"
    assert checked(setup).codes == []


def test_guild_towers_and_team_missions_belong_to_guild_war(checked, setup):
    setup["buildings"].append("Guild Tower")
    setup["missions"]["add"].append("2vs2 Missions")
    assert checked(setup).codes == ["guild-war-only"] * 2
    teams = checked(setup | {"mode": "guild-war"}, "fortress")
    assert (teams.codes, teams.json["summary"]["Piles"], teams.json["summary"]["Missions"]) == ([], 12, 22)


@pytest.mark.parametrize(("players", "status"), [(3, 1), (4, 0), (5, 1)])
def test_guild_war_is_for_four(checked, setup, players, status):
    assert checked(setup | {"mode": "guild-war", "players": players}).status == status


def test_home_made_cards_take_part_in_the_set_up(checked, setup):
    gull = {"name": "Gull", "type": "unit", "strength": 1, "flying": True}
    quest = {"name": "Gull Race", "type": "mission", "requires": ["Gull"]}
    setup["missions"]["add"].append("Gull Race")
    result = checked(setup, cards=[gull, quest])
    assert found(result) == {("error", "missing-dependency", "Gull Race")}
    assert "infer" not in result.out
    setup["units"][0] = "Gull"
    assert checked(setup, cards=[gull, quest]).codes == []
    assert checked(setup, cards=[gull | {"flying": False}, quest]).codes == ["missing-dependency"] * 2


def test_checks_on_the_cards_themselves(checked):
    cards = [{"name": "Hut", "type": "building"}, {"name": "Errand", "type": "mission", "requires": "Hutt"}]
    assert checked(None, cards=cards).codes == ["unknown-card", "no-figure"]


@pytest.mark.parametrize("path", [*GAME.samples, GAME.starter / "deck.yaml"], ids=lambda path: path.stem)
def test_shipped_decks_are_faultless(cli, path):
    assert cli("check", path, "--json").codes == []


def test_the_sample_has_every_type():
    assert {card.type for card in load_deck(GAME.samples[0]).cards} == set(GAME.card_types)


@pytest.mark.parametrize(
    "flags",
    [("--format", "fortres"), ("--mode", "solo"), ("-o", "x.pdf"), (GAME.samples[0], "--mode", "standard")],
)
def test_wrong_calls_are_explained(cli, flags):
    result = cli("setup", "vikings", *flags, "--json")
    assert (result.status, result.codes) == (2, ["bad-option"])
