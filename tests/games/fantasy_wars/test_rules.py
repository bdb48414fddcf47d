import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.games.fantasy_wars.game import GAME
from cardsmith.games.fantasy_wars.tags import REMINDERS, parse_tag, tidy_tags
from cardsmith.loading import load_deck
from cardsmith.model.checking import check

HERO = {"name": "Hero", "type": "character", "points": 4, "attack": 2, "defense": 2, "vp": 1}
GENERAL = HERO | {"name": "Maud", "general": True, "points": 10}
CASTER = HERO | {"name": "Wizard", "caster": True}
ENGAGE = {"name": "Advance", "type": "action", "points": 1, "engage": True}
UNIT = {"name": "Pikes", "type": "unit", "points": 3, "attack": 1, "defense": 2}
SPELL = {"name": "Bolt", "type": "spell", "mana": 2}


@pytest.fixture
def checked(cli, write):
    def run(*cards, **keys):
        path = write("army.json", json.dumps({"game": "fantasy-wars", **keys, "cards": cards}))
        return cli("check", path, "--json")

    return run


@pytest.mark.parametrize(
    ("cards", "codes"),
    [
        ([HERO], ["no-general"]),
        ([GENERAL | {"count": 0}], ["no-general"]),
        ([GENERAL], []),
        ([GENERAL | {"count": 2}], ["too-many-generals"]),
        ([GENERAL, GENERAL], ["too-many-generals"]),
        ([GENERAL, GENERAL | {"name": "Stephen"}], ["too-many-generals"]),
        ([GENERAL, GENERAL | {"name": "Stephen", "zone": "reserve"}], []),
    ],
)
def test_exactly_one_general(checked, cards, codes):
    result = checked(*cards, ENGAGE)
    assert (result.codes, result.status) == (codes, 1 if codes else 0)


@pytest.mark.parametrize(("limit", "codes"), [(26, []), (25, ["too-many-points"])])
def test_points_count_every_copy_and_the_general(checked, limit, codes):
    result = checked(GENERAL, ENGAGE, UNIT | {"count": 5}, points_limit=limit)
    assert (result.codes, result.json["summary"]["Points"]) == (codes, 10 + 1 + 5 * 3)


@pytest.mark.parametrize(
    ("card", "codes", "status"),
    [
        (UNIT | {"count": 500}, [], 0),
        (UNIT | {"vp": 1}, ["unit-with-vp"], 1),
        (HERO | {"vp": 0}, ["character-without-vp"], 1),
        ({"name": "Hero", "type": "character", "attack": 1, "defense": 1, "PV": 2}, [], 0),
        (SPELL | {"mana": 0}, ["spell-without-mana"], 1),
        (SPELL | {"mana": 1}, [], 0),
        (SPELL | {"mana": 6}, [], 0),
        (SPELL | {"mana": 7}, ["too-much-mana"], 1),
        (SPELL | {"points": 1}, ["spell-with-points"], 1),
        (CASTER | {"name": "Witch", "mana": 6}, [], 0),
        (CASTER | {"name": "Witch", "mana": 7}, ["too-much-mana"], 1),
        (HERO | {"mana": 1}, ["mana-without-caster"], 0),
        (UNIT | {"tags": ["Fast"]}, [], 0),
        (UNIT | {"tags": "fast, SLOW"}, ["fast-and-slow"], 1),
        (UNIT | {"tags": ["Flamable", "Flammable"]}, [], 0),
        (UNIT | {"tags": ["Flyng"]}, ["unknown-tag"], 0),
        (UNIT | {"tags": "Hatred (Orcs, Elves), Vulnerable: Fire, Skittish Horses"}, [], 0),
        (UNIT | {"tags": ["Hatred"]}, ["tag-without-target"], 1),
        (UNIT | {"tags": ["Vulnerable ()"]}, ["tag-without-target"], 1),
        (UNIT | {"tags": ["Skittish"]}, ["tag-without-target"], 1),
        (UNIT | {"tags": ["Fear (Mice)"]}, ["needless-target"], 0),
    ],
)
def test_one_card_in_a_legal_army(checked, card, codes, status):
    result = checked(GENERAL, CASTER, ENGAGE, card)
    assert (result.codes, result.status) == (codes, status)


def test_an_army_that_cannot_cast_or_attack_is_warned(checked):
    result = checked(GENERAL, SPELL)
    assert (sorted(result.codes), result.status) == (["no-caster", "no-engage"], 0)


def test_an_unknown_tag_gets_the_nearest(checked):
    assert "Did you mean Flying?" in checked(GENERAL, ENGAGE, UNIT | {"tags": ["Flyng"]}).out


def test_tags_take_their_usual_spelling():
    assert tidy_tags(("flamable", "FLAMMABLE", "hatred:Undead")) == ("Flammable", "Hatred (Undead)")


@given(st.lists(st.sampled_from(["Hatred", "fast", "(", ")", ":", " ", "Orcs", "\n", "é"])).map("".join))
def test_a_tidied_tag_reads_back_the_same(text):
    assert parse_tag(str(parse_tag(text))) == parse_tag(text)


def test_the_sample_shows_all_25_tags():
    used = {tag.name for card in load_deck(GAME.samples[0]).cards for tag in card.parsed_tags}
    assert used == set(REMINDERS)
    assert len(used) == 25


@pytest.mark.parametrize("path", [GAME.samples[0], GAME.starter / "deck.yaml"])
def test_shipped_armies_are_clean_and_show_every_type(path):
    deck = load_deck(path)
    assert check(deck) == []
    assert {card.type for card in deck.cards} == set(GAME.card_types)
    assert all(type(card).model_validate(card.as_json()) == card for card in deck.cards)


@pytest.mark.parametrize(
    ("card", "warned"),
    [("{name: Engage!, type: action}", False), ("{name: Engage, type: action, engage: no}", True)],
)
def test_an_action_called_engage_is_one(cli, write, card, warned):
    codes = cli("check", write("army.yaml", f"game: fantasy-wars\ncards: [{card}]"), "--json").codes
    assert ("no-engage" in codes) == warned
