"""Kinds of card that would win every game at two a turn, and so must cost more than half of the Limit."""

import pytest

from cardsmith.games.omniwar.cards import Event, Soldier
from cardsmith.games.omniwar.pricing.design import Design
from cardsmith.games.omniwar.pricing.formula import Pricer
from tests.games.omniwar.pricing.test_v2_laws import EVENT, LIST, OBJECT, SOLDIER, ec, worth

FRAIL = Design("soldier", 3, 2, 0, 0)
PLAYED, FALLS = "When this is played: ", "When this is destroyed: "


@pytest.mark.parametrize(
    "bearer", [FRAIL, Design("soldier", 1, 19), Design("soldier", 14, 9, 0, 2), OBJECT], ids=str
)
@pytest.mark.parametrize(
    "effect",
    [
        f"{FALLS}destroy target enemy Soldier",
        f"{FALLS}take control of target enemy Soldier permanently",
        f"{FALLS}deal 45 damage to target enemy Soldier",
        f"{FALLS}target enemy Soldier gets -99 Health",
        f"{FALLS}each opponent loses 60 Energy",
        f"{FALLS}all enemy Soldiers get Poison 999 permanently",
        f"{PLAYED}target enemy Soldier gets Poison 999 permanently",
        f"{PLAYED}deal 1 damage to target enemy Soldier and destroy target damaged enemy Soldier",
        f"{PLAYED}all enemy Soldiers get +99 SPD and destroy all enemy Soldiers with SPD 99 or more",
        f"{PLAYED}take control of target enemy Soldier this turn and destroy it",
        f"{PLAYED}target enemy Soldier fights target enemy Soldier",
        f"{PLAYED}swap target enemy Soldier's Health and DEF this turn",
        "Each time you take damage: each opponent loses that much Energy",
        "Each time an enemy Soldier attacks: each opponent loses 14 Energy",
    ],
)
def test_a_card_for_a_card_never_comes_two_a_turn(bearer, effect):
    assert ec(bearer, effect) > 25


@pytest.mark.parametrize("pile", ["graveyard", "deck"])
@pytest.mark.parametrize("most", [25, 35, 50])
def test_a_soldier_cannot_bring_a_copy_of_itself_as_it_falls(pile, most):
    assert ec(FRAIL, f"{FALLS}put a Soldier with EC {most} or less from your {pile} onto the field") > most


@pytest.mark.parametrize("which", ["damaged enemy Soldiers", "enemy Soldiers with Flying"])
def test_a_wipe_that_another_card_can_set_up_is_past_the_limit(which):
    assert ec(EVENT, f"Destroy all {which}") > 50


@pytest.mark.parametrize(
    "effect",
    [
        "Trigger: double this card's Health permanently",
        "When this is attacked: this gets +28 Health permanently",
        "Each time this takes damage: heal all damage from this",
        "When this attacks: this has Stealth until your next turn",
        "Trigger: target friendly Soldier has Last Stand permanently",
    ],
)
def test_a_soldier_that_outgrows_its_wounds_never_comes_two_a_turn(effect):
    assert ec(Design("soldier", 18, 6, 0, 0), effect) > 25


def test_counters_that_another_card_can_give_do_not_buy_a_win():
    assert ec(OBJECT, "Trigger, remove 11 counters from this: each opponent loses 600 Energy") > 50


def test_damage_past_any_cards_health_is_not_free_energy():
    assert ec(FRAIL, "Lifelink", f"{PLAYED}deal 999 damage to target enemy Soldier") > 50


def test_a_wall_with_taunt_pays_for_the_offense_that_it_strikes_back_with():
    assert ec(SOLDIER, "Taunt", "Continuous: this cannot attack") > ec(SOLDIER)


def test_a_fight_with_deathtouch_is_removal():
    assert ec(FRAIL, "Deathtouch", f"{PLAYED}this fights all enemy Soldiers") > 50


def test_an_effect_costs_more_on_a_card_that_sets_it_off():
    grows, gain = "Each time you gain Energy: this gets +1 OFF permanently", "Trigger: gain 1 Energy"
    added = [worth(SOLDIER, grows, *more) - worth(SOLDIER, "Reach", *more) for more in ([], [gain] * 3)]
    assert added[1] > 1.5 * added[0]


def test_a_form_earns_nothing_for_its_price_if_a_token_has_its_name():
    giant = Soldier(name="Giant", health=30, offense=20)
    titan = Soldier(name="Titan", health=40, offense=25, reserve="transformation", forms=["Giant"])
    maker = Event(name="Doll", effects=["Create 1 Giant token (H 1, OFF 0)."])
    alone, dolled = (Pricer(LIST, cards=(giant, titan, *more)).ec(titan) for more in ([], [maker]))
    assert dolled == Pricer(LIST).ec(titan) > alone


@pytest.mark.parametrize("harm", ["sacrifice 3 Objects", "sacrifice 3 Fire Soldiers"])
def test_a_harm_that_a_deck_can_dodge_earns_nothing(harm):
    assert ec(SOLDIER, f"When this is played (mandatory): {harm}") == ec(SOLDIER)


@pytest.mark.parametrize(
    "drawback",
    [
        "When this is played (mandatory): target opponent gains 300 Energy",
        "When this is played (mandatory): target opponent draws 5 cards",
        "Summon only if you control 6 or more Objects",
        "Summon only if an opponent controls 3 or more Soldiers",
        "Summon only if you have 15 or more cards in your graveyard",
    ],
)
def test_a_drawback_that_a_deck_can_bear_takes_off_less_than_a_quarter(drawback):
    assert 0.75 * ec(SOLDIER) < ec(SOLDIER, drawback) < ec(SOLDIER)
