import pytest

from cardsmith.games.gwar.game import GAME
from cardsmith.loading import load_deck

BOX = {
    "gwar": 40,
    "field-of-battle": 10,
    "warsong": 44,
    "artifact-of-war": 16,
    "villain": 100,
    "starter": 103,
}
STARTING = [("Bohab", "starter", 5), ("Ragnarocker", "starter", 2), ("Roadie", "draft-starter", 3)]


def card(kind, name="Card", **fields):
    return {"name": name, "type": kind, "cost": 3, "factions": ["Outsider"]} | fields


def box(counts):
    return [card(suit, suit, count=count) for suit, count in counts.items()]


@pytest.mark.parametrize("path", [*GAME.samples, GAME.starter / "deck.yaml"], ids=lambda path: path.stem)
def test_shipped_decks_are_faultless(cli, path):
    assert cli("check", path, "--json").codes == []


def test_the_sample_has_all_nine_suits():
    assert len({card.type for card in load_deck(GAME.samples[0]).cards}) == 9


def test_the_box_has_313_cards_and_a_conquest_deck_of_110(cli, deck_of):
    result = cli("check", deck_of(*box(BOX), format="full-set"))
    assert result.status == 0
    assert "313 cards" in result.out and "Conquest deck: 110" in result.out


@pytest.mark.parametrize("step", [-1, 1])
@pytest.mark.parametrize("suit", BOX)
def test_a_full_set_is_held_to_each_suit(cli, deck_of, suit, step):
    path = deck_of(*box(BOX | {suit: BOX[suit] + step}), format="full-set")
    assert cli("check", path, "--json").codes == ["suit-count"]
    assert cli("check", path, "--format", "set").status == 0


def test_minions_count_with_villains_and_generics_with_starters(cli, deck_of):
    counts = BOX | {"villain": 80, "minion": 20, "starter": 35, "draft-starter": 8, "generic": 60}
    assert cli("check", deck_of(*box(counts), format="full-set")).status == 0


@pytest.mark.parametrize("step", [-1, 0, 1])
@pytest.mark.parametrize("changed", range(3))
def test_a_starting_deck_is_five_two_and_three(cli, deck_of, changed, step):
    cards = [
        {"name": name, "type": suit, "count": count + step * (index == changed)}
        for index, (name, suit, count) in enumerate(STARTING)
    ]
    assert cli("check", deck_of(*cards, format="starter"), "--json").codes == ["starter-count"] * abs(step)


def test_a_starting_deck_adds_up_lines_and_takes_no_other_card(cli, deck_of):
    cards = [{"name": name, "type": suit, "count": count} for name, suit, count in STARTING]
    cards[0]["count"] = 3
    cards += [{"name": "bohabs", "type": "starter", "count": 2}, card("warsong")]
    assert cli("check", deck_of(*cards, format="starter"), "--json").codes == ["not-a-starter"]


@pytest.mark.parametrize("suit", GAME.card_types)
def test_all_but_starters_and_generics_want_a_faction(cli, deck_of, suit):
    result = cli("check", deck_of(card(suit, factions=[])), "--json")
    exempt = suit in ("starter", "draft-starter", "generic")
    assert (result.status, result.codes) == (0, [] if exempt else ["no-faction"])


@pytest.mark.parametrize(
    ("given", "codes"),
    [
        (card("villain", icons="attack, Defeat Effect"), []),
        (card("villain", icons=["defense"]), ["wrong-icon"]),
        (card("gwar", icons=["defeat-effect"]), ["wrong-icon"]),
        (card("warsong", icons=["minion-spawn"], cost=None), []),
        (card("gwar", icons=["minion-spawn"]), ["spawn-outside-warsong"]),
        (card("gwar", either=True, conquest=2), ["either-needs-both"]),
        (card("gwar", cost=None), ["no-cost"]),
        (card("gwar", cost=0), []),
        (card("gwar", factions="Frontline, Hell"), []),
        (card("gwar", factions="Outsidre"), ["unknown-faction"]),
        (card("gwar", factions="Caterers"), ["unscored-faction"]),
    ],
)
def test_card_checks(cli, deck_of, given, codes):
    assert cli("check", deck_of(given), "--json").codes == codes


def test_a_lone_either_is_an_amount_of_each(deck_of):
    (read,) = load_deck(deck_of(card("field-of-battle", either=2))).cards
    assert (read.conquest, read.violence, read.either) == (2, 2, True)
    assert type(read).model_validate(read.as_json()).as_json() == read.as_json()


@pytest.mark.parametrize(
    ("players", "time", "row", "extra"),
    [(3, 11, 5, [2, 1, 0]), (4, 14, 6, [3, 2, 1, 0]), (5, 17, 7, [3, 2, 1, 0, 0])],
)
def test_the_table_for_each_number_of_players(cli, players, time, row, extra):
    table = cli("setup", "gwar", "--players", players, "--json").json
    assert (table["time"], table["row_size"], table["extra_cards"]) == (time, row, extra)
    assert f"Time dial to {time}" in cli("setup", "gwar", "--players", players).out


@pytest.mark.parametrize("players", [2, 6])
def test_other_numbers_of_players_are_refused(cli, players):
    result = cli("setup", "gwar", "--players", players)
    assert result.status == 2 and "3, 4 or 5" in result.err


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("5 Bohabs\n2 Ragnarockers\n3 Draft Starters", []),
        ("5 bohab\n2 Ragnarocker\n3 Spewie", []),
        ("4 Bohab\n2 Ragnarocker\n3 Spewie", ["starter-count"]),
    ],
)
def test_a_starter_list_of_published_names_needs_no_definitions(cli, write, text, codes):
    result = cli("check", write("list.txt", text), "--game", "gwar", "--format", "starter", "--json")
    assert (result.status, result.codes) == (len(codes), codes)


def test_a_published_name_gets_no_invented_value_and_yields_to_a_definition(cli, deck_of):
    path = deck_of({"name": "Bohab"}, {"name": "Penguin", "type": "warsong", "vp": 2}, {"name": "Penguin"})
    cards = cli("list", path, "--json").json["cards"]
    assert [(card["type"], card["vp"], card["count"]) for card in cards] == [
        ("starter", None, 1),
        ("warsong", 2, 2),
    ]
