"""Each keyword, and each way to prevent damage, in a position worked out by hand."""

import pytest

from cardsmith.games.omniwar.duel.engine.battle import can_attack_player, can_be_attacked
from tests.games.omniwar.duel.positions import A, B, Position, event, side, soldier, thing

ZAP = event("Zap", "Deal 30 damage to target Soldier.")
DOOM = event("Doom", "Destroy target Soldier.")


def clash(mine=(), theirs=(), a=(20, 10, 0, 3), b=(20, 10, 0, 3), **fields):
    """Ann attacks Bob."""
    game = Position(
        side([soldier("Ann", *mine, stats=a, **fields)]), side([soldier("Bob", *theirs, stats=b)])
    )
    return game.attack(Ann="Bob")


def healths(game):
    return tuple(game[name].health if game.zone(name) == "field" else 0 for name in ("Ann", "Bob"))


@pytest.mark.parametrize(
    ("mine", "theirs", "b", "left"),
    [
        (["Deathtouch."], [], (99, 10, 9, 3), (10, 0)),
        (["Deathtouch."], [], (10, 10, 0, 3), (20, 0)),
        ([], ["Deathtouch."], (30, 1, 0, 9), (0, 20)),
        (["Deathtouch."], [], (99, 10, 10, 3), (10, 99)),
        (["First Strike."], [], (10, 10, 0, 9), (20, 0)),
        (["First Strike."], ["First Strike."], (10, 10, 0, 9), (10, 0)),
        (["Double Strike."], [], (30, 10, 2, 3), (10, 14)),
        ([], ["Double Strike."], (30, 7, 0, 3), (6, 20)),
        (["Ignores DEF."], [], (20, 10, 8, 3), (10, 10)),
        ([], ["Shield."], (20, 10, 0, 3), (10, 20)),
        (["Double Strike."], ["Shield."], (20, 10, 0, 3), (10, 10)),
        ([], ["Last Stand."], (5, 10, 0, 3), (10, 1)),
        (["Double Strike."], ["Last Stand."], (5, 10, 0, 3), (20, 0)),
        (["Deathtouch."], ["Indestructible."], (5, 10, 0, 3), (10, 1)),
        ([], ["Cannot be destroyed in battle."], (5, 10, 0, 3), (10, 1)),
        ([], ["Cannot be destroyed by effects."], (5, 10, 0, 3), (20, 0)),
        ([], ["Continuous: prevent 3 damage to this."], (20, 10, 2, 3), (10, 15)),
        ([], ["This takes half damage."], (20, 10, 3, 3), (10, 16)),
        ([], ["This takes half damage from Water Soldiers."], (20, 10, 0, 3), (10, 10)),
        ([], ["Protection from Fire."], (20, 10, 0, 3), (10, 20)),
        ([], ["Protection from Ice."], (20, 10, 0, 3), (10, 10)),
    ],
)
def test_a_clash(mine, theirs, b, left):
    assert healths(clash(mine, theirs, b=b, power_sources=["Fire"])) == left


def test_piercing_carries_an_attacks_spare_damage_but_not_a_strike_backs():
    assert clash(["Piercing."], b=(3, 10, 2, 3)).energy(B) == 995
    assert clash([], ["Piercing."], a=(3, 1, 0, 1)).energy(A) == 1000


def test_what_a_card_that_cannot_be_destroyed_cannot_take_hits_its_player():
    assert clash([], ["Indestructible."], b=(4, 1, 2, 3)).energy(B) == 995
    assert clash(["Indestructible."], a=(1, 1, 0, 1)).energy(A) == 1000


def test_lifelink_gains_the_damage_dealt():
    assert clash(["Lifelink."], b=(20, 10, 3, 3)).energy(A) == 1007
    assert clash(["Lifelink."], ["Continuous: each opponent cannot gain Energy."]).energy(A) == 1000


def test_a_second_attack_may_take_another_target_and_meets_no_second_strike_back():
    game = Position(
        side([soldier("Ann", "Second Attack."), soldier("Cal")]), side([soldier("Bob", stats=(40, 4, 0, 1))])
    )
    assert game.attack(Ann="Bob", Cal="player").options == ["Ann"]
    game.attack(Ann="Bob")
    assert (game["Ann"].health, game["Bob"].health, game.energy(B), game.clock.turn) == (16, 20, 990, 2)


@pytest.mark.parametrize(
    ("keyword", "blockers"),
    [
        ("Flying.", ["Gull", "Archer"]),
        ("Blocked only by Air Soldiers.", ["Gull"]),
        ("Protection from Air.", ["Archer", "Wall"]),
        ("This cannot be blocked by Objects.", ["Gull", "Archer"]),
    ],
)
def test_who_may_block(keyword, blockers):
    foes = [soldier("Gull", power_sources=["Air"]), soldier("Archer", "Reach."), thing("Wall")]
    game = Position(side([soldier("Ann", keyword)]), side(foes)).attack(Ann="player")
    assert (game.question, game.options) == ("block", blockers)


def test_an_unblockable_attack_asks_for_no_block():
    assert (
        Position(side([soldier("Ann", "Unblockable.")]), side([thing("Wall")])).attack(Ann="player").energy(B)
        == 990
    )


@pytest.mark.parametrize(
    ("guard", "defense", "targets"),
    [
        (["Taunt."], 0, {"Guard"}),
        (["Taunt."], 10, {"Guard", "Bob", "player"}),
        (["Taunt.", "Indestructible."], 0, {"Guard", "Bob", "player"}),
        (["Taunt.", "Stealth."], 0, {"Bob", "player"}),
        (["Cannot be attacked."], 0, {"Bob", "player"}),
    ],
)
def test_what_may_be_attacked(guard, defense, targets):
    game = Position(
        side([soldier("Ann")]), side([soldier("Guard", *guard, stats=(20, 1, defense, 1)), soldier("Bob")])
    )
    found = {name for name in ("Guard", "Bob") if can_be_attacked(game.duel, game[name])}
    assert found | ({"player"} if can_attack_player(game.duel, game["Ann"]) else set()) == targets


@pytest.mark.parametrize(
    ("guard", "late", "energy"),
    [(["Taunt."], [], 990), ([], [], 1000), (["Taunt."], ["Cannot attack players."], 1000)],
)
def test_attacks_on_a_fallen_card_go_on_to_the_player_only_if_it_taunted(guard, late, energy):
    mine = [soldier("Ann", stats=(20, 10, 0, 9)), soldier("Cal", *late, stats=(20, 10, 0, 1))]
    game = Position(side(mine), side([soldier("Guard", *guard, stats=(5, 1, 0, 0))]))
    assert game.attack(Ann="Guard", Cal="Guard").energy(B) == energy


def test_a_soldier_that_cannot_attack_players_stays_home_with_nothing_else_to_attack():
    game = Position(side([soldier("Ann", "Cannot attack players."), soldier("Cal")]))
    assert game.options == ["Cal"]


def test_stealth_ends_with_the_first_attack():
    game = Position(side([soldier("Ann", "Stealth.")]), side([soldier("Bob")], [DOOM]))
    assert game.attack(Ann="player").decline().choose("Doom").options == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("keyword", "chosen", "swept"),
    [
        ("Hexproof.", False, 15),
        ("Stealth.", False, 15),
        ("Immune to Events.", False, 20),
        ("Reach.", True, 15),
    ],
)
def test_shelter_from_chosen_targets_and_from_all(keyword, chosen, swept):
    hand = [ZAP, event("Hail", "Deal 5 damage to all enemy Soldiers.")]
    game = Position(side([soldier("Ann", keyword)], hand), side([soldier("Bob", keyword)]))
    assert game.choose("Hail")["Bob"].health == swept
    assert game.choose("Zap").options == ["Ann", *["Bob"] * chosen]


@pytest.mark.parametrize(
    ("keyword", "spell", "zone"),
    [
        ("Indestructible.", "Destroy target enemy Soldier.", "field"),
        ("Cannot be destroyed by effects.", "Deal 99 damage to target enemy Soldier.", "field"),
        ("Cannot be destroyed in battle.", "Destroy target enemy Soldier.", "graveyard"),
        ("Indestructible.", "Banish target enemy Soldier.", "removed"),
        ("Indestructible.", "Target opponent sacrifices 1 Soldier.", "graveyard"),
        ("Indestructible.", "Target enemy Soldier gets -20 Health.", "graveyard"),
    ],
)
def test_what_survives_an_effect(keyword, spell, zone):
    game = Position(side(hand=[event("Spell", spell)]), side([soldier("Bob", keyword)]))
    assert game.choose("Spell", "Bob").zone("Bob") == zone


def test_silence_takes_keywords_continuous_effects_and_triggers():
    bob = soldier(
        "Bob", "Shield.", "Continuous: this gets +5 OFF.", "When this is destroyed: gain 50 Energy."
    )
    hush = event("Hush", "Target enemy Soldier is Silenced permanently.")
    game = Position(side(hand=[hush, ZAP]), side([bob])).choose("Hush", "Bob")
    assert game["Bob"].offense == 10
    assert (game.choose("Zap", "Bob").zone("Bob"), game.energy(B)) == ("graveyard", 1000)


def test_a_guard_is_destroyed_in_a_cards_place_once():
    charm = thing("Charm", "If the equipped Soldier would be destroyed, destroy this instead.", equip=True)
    game = Position(side([soldier("Ann"), charm], [ZAP, DOOM])).equip("Charm", "Ann").choose("Zap", "Ann")
    assert (game["Ann"].health, game.zone("Charm")) == (1, "graveyard")
    assert game.choose("Doom", "Ann").zone("Ann") == "graveyard"


def test_two_cards_that_guard_each_other_do_not_both_live():
    guard = "Continuous: if your other Soldiers would be destroyed, destroy this instead."
    game = Position(side([soldier("Ann", guard), soldier("Cal", guard)], [DOOM])).choose("Doom", "Ann")
    assert game.field(A) == ["Ann"]


def test_a_ward_for_the_next_so_much_runs_out():
    ward = event("Ward", "Prevent the next 14 damage to you.")
    game = Position(side([soldier("Ann"), soldier("Cal"), soldier("Dee")]), side(hand=[ward]))
    assert game.attack(Ann="player", Cal="player", Dee="player").choose("Ward").energy(B) == 990 - 16


def test_a_fog_stops_strikes_on_cards_and_players_but_not_effects():
    fog = event("Fog", "Prevent all battle damage that would be dealt this turn.")
    game = Position(side([soldier("Ann"), soldier("Cal")], [fog, ZAP]), side([soldier("Bob")])).choose("Fog")
    game.attack(Ann="Bob", Cal="player").fight()
    assert (healths(game), game.energy(B)) == ((20, 20), 1000)
    assert game.choose("Zap", "Bob").zone("Bob") == "graveyard"


def test_double_and_extra_damage():
    assert healths(
        clash([], ["This takes double damage from Fire Soldiers."], b=(30, 10, 2, 3), power_sources=["Fire"])
    ) == (10, 14)
    game = Position(
        side(
            [thing("Lens", "Your Events deal 5 extra damage.")],
            [event("Zap", "Deal 3 damage to target Soldier.")],
        ),
        side([soldier("Bob")]),
    )
    assert game.choose("Zap", "Bob")["Bob"].health == 12


def test_damage_is_redirected_once():
    shield = "All damage that would be dealt to your other Soldiers is dealt to this instead."
    game = Position(side([soldier("Ann")]), side([soldier("Bob", shield), soldier("Cal", shield)])).attack(
        Ann="Bob"
    )
    assert (game["Bob"].health, game["Cal"].health) == (20, 10)


def test_a_card_banished_for_a_time_comes_back_fresh():
    jailer = soldier(
        "Jailer", "When this is played: banish target enemy Soldier until this leaves the field."
    )
    game = Position(side(hand=[jailer, DOOM]), side([soldier("Bob")])).choose("Jailer", "Jailer", "Bob")
    assert (game.until_turn(3).zone("Bob"), game.choose("Doom", "Jailer").field(B)) == ("removed", ["Bob"])
    blink = event("Blink", "Banish target Soldier until the end of the turn.")
    game = (
        Position(side([soldier("Ann")], [blink]), side([soldier("Bob")]))
        .attack(Ann="Bob")
        .until_offered("Blink")
    )
    assert game.fight().choose("Blink", "Ann").until_turn(2)["Ann"].health == 20
