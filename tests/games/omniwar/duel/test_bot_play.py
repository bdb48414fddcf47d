"""The quick bot plays as a decent person would, in positions where the right play is plain."""

import pytest

from tests.games.omniwar.duel.positions import A, B, Position, event, side, soldier, thing

WALL = soldier("Wall", stats=(200, 1, 0, 0))


def turn_of(mine, theirs, bot="quick"):
    return Position(mine, theirs, bot, "quick").let_bots_play()


def played(game):
    """Give the first word of the name of each card that A played, in order."""
    plays = [line for line in game.told if line.startswith("A plays")]
    return [line.removeprefix("A plays ").removeprefix("the Event ").split()[0] for line in plays]


@pytest.mark.parametrize(
    ("effect", "order"),
    [
        ("Your Soldiers get +20 OFF permanently.", ["Recruit", "Spell"]),
        ("Deal 30 damage to target enemy Soldier for each Soldier you control.", ["Recruit", "Spell"]),
        ("Draw 2 cards.", ["Spell", "Recruit"]),
        ("Deal 12 damage to all Soldiers.", ["Spell", "Recruit"]),
    ],
)
def test_the_parts_of_a_combination_come_in_order(effect, order):
    hand = [soldier("Recruit", ec=20), event("Spell", effect, ec=5)]
    mine = side([soldier("Veteran", stats=(90, 5, 0, 0))], hand, [soldier(name, ec=99) for name in "XY"])
    theirs = [soldier(f"Foe{number}", stats=(12, 20, 0, 9)) for number in range(3)]
    assert played(turn_of(mine, side(theirs))) == order


def test_a_crowd_goes_through_a_frail_card_with_taunt():
    crowd = [soldier(f"Wolf{number}", stats=(20, 10, 0, 3)) for number in range(4)]
    assert turn_of(side(crowd), side([thing("Decoy", "Taunt.", health=5)])).energy(B) == 970


def test_a_discount_comes_before_the_cards_that_it_cheapens():
    den = thing("Den", "Continuous: your Soldiers cost 5 less.", ec=4)
    game = turn_of(side(hand=[soldier("Wolf", stats=(30, 20, 0, 3), ec=30), den]), side([WALL]))
    assert (played(game), game.energy(A)) == (["Den", "Wolf"], 971)


def test_the_best_pair_fills_the_limit_though_a_small_card_is_thriftier():
    pair = [soldier(name, stats=(20, 12, 0, 3), ec=25) for name in ("Left", "Right")]
    small = soldier("Small", stats=(14, 9, 0, 3), ec=14)
    assert sorted(played(turn_of(side(hand=[*pair, small]), side([WALL])))) == ["Left", "Right"]


def test_of_two_like_soldiers_the_one_that_makes_a_kill_is_played():
    hand = [soldier("Sturdy", stats=(22, 11, 0, 3), ec=30), soldier("Keen", stats=(18, 13, 0, 3), ec=30)]
    game = turn_of(side(hand=hand), side([soldier("Foe", stats=(13, 14, 0, 2))]))
    assert (played(game), game.zone("Foe")) == (["Keen"], "graveyard")


def test_attackers_are_shared_out_so_that_none_is_wasted():
    mine = [soldier(f"Mine{offense}", stats=(30, offense, 0, 5)) for offense in (12, 9, 8, 5)]
    theirs = [soldier(name, stats=(17, 10, 0, 1)) for name in ("Left", "Right")]
    assert turn_of(side(mine), side(theirs)).field(B) == []


def test_a_great_strike_is_not_spent_on_a_token_that_a_small_one_can_destroy():
    mine = [soldier("Giant", stats=(30, 25, 0, 5)), soldier("Page", stats=(9, 4, 0, 5))]
    theirs = [soldier("Ant", stats=(3, 3, 0, 0)), soldier("Ogre", stats=(25, 12, 0, 1))]
    assert turn_of(side(mine), side(theirs)).field(B) == []


def test_a_crowd_allows_for_the_one_that_the_strike_back_destroys_first():
    crowd = [soldier(f"Ant{number}", stats=(3, 5, 0, 0)) for number in range(9)]
    assert turn_of(side(crowd), side([soldier("Ogre", stats=(30, 25, 0, 5))])).field(B) == []


def test_offense_that_comes_with_the_attack_is_counted_on():
    charger = soldier("Charger", "When this attacks: this gets +6 OFF.", stats=(9, 8, 0, 5))
    assert turn_of(side([charger]), side([soldier("Foe", stats=(14, 20, 0, 1))])).field(B) == []


def test_damage_goes_where_the_attack_cannot_finish_the_work_alone():
    bolt = event("Bolt", "Deal 10 damage to target enemy Soldier.", ec=5)
    theirs = [soldier("Frail", stats=(10, 12, 0, 1)), soldier("Stout", stats=(22, 12, 0, 1))]
    mine = [soldier("Left", stats=(30, 12, 0, 5)), soldier("Right", stats=(30, 10, 0, 5))]
    assert turn_of(side(mine, [bolt]), side(theirs)).field(B) == []


def test_equipment_moves_to_the_soldier_that_it_lets_make_a_kill():
    axe = thing("Axe", "Continuous: the equipped Soldier gets +6 OFF.", equip=True)
    sentry = soldier("Sentry", "Continuous: this cannot attack.")
    mine = side([axe, sentry, soldier("Scout", stats=(20, 10, 0, 5))])
    game = Position(mine, side([soldier("Foe", stats=(16, 15, 0, 1))])).equip("Axe", "Sentry")
    assert game.until_turn(3).let_bots_play().zone("Foe") == "graveyard"


def test_a_small_soldier_is_played_to_be_the_tribute_for_a_great_one():
    boss = soldier("Boss", "To summon, sacrifice 1 other Soldier.", stats=(50, 30, 2, 4), ec=35)
    hand = [boss, soldier("Gnat", stats=(2, 1, 0, 0), ec=12), soldier("Knight", ec=45)]
    assert turn_of(side(hand=hand), side([WALL])).field(A) == ["Boss"]


def test_the_missing_form_is_played_for_a_fusion():
    griffin = soldier("Griffin", stats=(60, 35, 2, 5), ec=25, reserve="fusion", forms=["Lion", "Eagle"])
    splice = event("Splice", "Play Griffin from your Reserve.", ec=5)
    hand = [soldier("Eagle", stats=(5, 4, 0, 3), ec=15), soldier("Knight", ec=45), splice]
    assert turn_of(side([soldier("Lion")], hand, reserve=[griffin]), side([WALL])).field(A) == ["Griffin"]


def test_a_soldier_is_not_borrowed_when_it_could_be_destroyed():
    charm = event("Charm", "Take control of target enemy Soldier.", ec=5)
    game = turn_of(side([soldier("Giant", stats=(30, 25, 0, 5))], [charm]), side([soldier("Foe")]))
    assert (game.zone("Charm"), game.zone("Foe")) == ("hand", "graveyard")


def test_an_object_that_is_worse_destroyed_than_standing_is_left_be():
    bomb = thing("Bomb", "When this is destroyed: deal 15 damage to all enemy Soldiers.", health=3)
    game = Position(side([soldier("Left"), soldier("Right")]), side([bomb])).until_asked("attack")
    game.step()
    assert not any("attacks B's Bomb" in line for line in game.told)


def test_some_of_the_limit_is_kept_for_a_trick_on_the_other_turn():
    parry = event("Parry", "Target friendly Soldier gets +8 OFF and +8 DEF.", ec=10)
    hand = [parry, soldier("Knight", stats=(25, 14, 0, 3), ec=35), soldier("Page", stats=(6, 4, 0, 1), ec=14)]
    game = turn_of(side(hand=hand), side())
    assert (played(game), game.limit(A)) == (["Knight"], 15)


@pytest.mark.parametrize("bot", ["quick", "planner"])
def test_far_ahead_the_last_energy_is_not_spent_on_a_bounce(bot):
    army = [soldier(f"Giant{number}", stats=(40, 20, 2, 4)) for number in range(8)]
    mine = side(army, [event("Gust", "Return target enemy Soldier to its owner's hand.", ec=45)], energy=60)
    assert turn_of(mine, side([soldier("Foe", stats=(200, 5, 0, 0))]), bot).zone("Gust") == "hand"


def test_an_object_that_would_block_anyway_is_attacked_whatever_it_does_as_it_falls():
    shrine = thing("Shrine", "When this is destroyed: draw 3 cards.", health=10)
    game = turn_of(side([soldier("Wolf", stats=(20, 10, 0, 3))]), side([shrine, shrine]))
    assert "Shrine is destroyed" in "".join(game.told)
