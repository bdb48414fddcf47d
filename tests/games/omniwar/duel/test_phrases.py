"""One position for each phrase of the effect language."""

import pytest

from tests.games.omniwar.duel.positions import A, B, Position, event, side, soldier, thing

ANN = soldier("Ann", power_sources=["Ice"], class_="Mammal", subclass="Polar Bear")
BOB, CAL = soldier("Bob", ec=30, power_sources=["Fire"], class_="Bird"), soldier("Cal", ec=20)
DEE, ROCK, WALL = soldier("Dee"), thing("Rock"), thing("Wall")
HIT = "deal 5 damage to target opponent."


def cast(*effects, a=(ANN, ROCK), b=(BOB, CAL, WALL), **zones):
    return Position(side(a, [event("Spell", *effects), *zones.pop("hand", ())], **zones), side(b)).choose(
        "Spell"
    )


def bearing(*effects, b=(BOB,), others=(), **zones):
    return Position(side([soldier("Hero", *effects), *others], **zones), side(b))


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("target Soldier", "Ann Bob Cal"),
        ("target enemy Soldier", "Bob Cal"),
        ("target friendly card", "Ann Rock"),
        ("target Object", "Rock Wall"),
        ("target Fire Soldier", "Bob"),
        ("target Mammal Soldier", "Ann"),
        ("target Polar Bear Soldier", "Ann"),
        ("target Soldier with EC 20 or less", "Ann Cal"),
        ("target Soldier with EC 20 or more", "Bob Cal"),
    ],
)
def test_a_chosen_target(target, reached):
    assert cast(f"Destroy {target}.").options == reached.split()


@pytest.mark.parametrize(
    ("target", "healths"),
    [
        ("all Soldiers", [15, 10, 15, 15, 10]),
        ("all enemy cards", [20, 10, 15, 15, 5]),
        ("your Soldiers", [15, 10, 20, 20, 10]),
    ],
)
def test_all_of_a_kind(target, healths):
    assert [
        cast(f"Deal 5 damage to {target}.")[name].health for name in ("Ann", "Rock", "Bob", "Cal", "Wall")
    ] == healths


def test_up_to_n_takes_each_card_once_and_may_stop():
    game = cast("Deal 5 damage to up to 2 Soldiers.").choose("Bob")
    assert game.options == ["Ann", "Cal"]
    assert game.choose("Cal").question == "attack"
    assert cast("Deal 5 damage to up to 2 Soldiers.").choose("Bob").decline()["Cal"].health == 20


def test_it_is_the_card_that_was_chosen():
    game = cast("Deal 5 damage to target Soldier and it gets -3 OFF.").choose("Cal")
    assert (game.stats("Cal"), game.stats("Bob")) == ((15, 7, 0, 3), (20, 10, 0, 3))


def test_other_leaves_this_out():
    game = bearing("Continuous: your other Soldiers get +1 OFF.", others=[ANN])
    assert [game[name].offense for name in ("Hero", "Ann", "Bob")] == [10, 11, 10]


def test_the_attacker_is_the_one_that_set_the_effect_off():
    trap = event("Trap", "When you are attacked: destroy the attacker.")
    game = (
        Position(side([ANN, CAL]), side([BOB], [trap])).attack(Ann="player", Cal="Bob").choose("Trap").fight()
    )
    assert (game.zone("Ann"), game.zone("Cal"), game.energy(B)) == ("graveyard", "field", 990)


def test_without_a_happening_the_attacker_is_chosen():
    game = Position(side([ANN, CAL, DEE]), side(hand=[event("Trap", "Destroy the attacker.")]))
    assert game.attack(Ann="player", Dee="player").choose("Trap").options == ["Ann", "Dee"]


def test_the_played_card():
    guard = soldier("Guard", "When an opponent plays a Soldier: deal 3 damage to the played card.")
    game = Position(side(hand=[thing("Rock"), ANN]), side([guard])).choose("Rock")
    assert game.question == "act"
    assert game.choose("Ann", "Guard")["Ann"].health == 17


@pytest.mark.parametrize(
    ("change", "stats"),
    [
        ("+5 Health", (25, 10, 0, 3)),
        ("+3 OFF and +2 SPD", (20, 13, 0, 5)),
        ("+2 DEF", (20, 10, 2, 3)),
        ("-12 OFF and -1 DEF and -4 SPD", (20, 0, 0, 0)),
    ],
)
def test_a_change_of_stats(change, stats):
    assert cast(f"Target Soldier gets {change}.").choose("Bob").stats("Bob") == stats


@pytest.mark.parametrize(("duration", "last_turn"), [("", 1), ("for 3 turns", 3), ("permanently", 9)])
def test_durations_count_both_players_turns(duration, last_turn):
    game = cast(f"Target Soldier gets +3 OFF {duration}.").choose("Ann")
    assert [turn for turn in range(1, 10) if game.until_turn(turn)["Ann"].offense == 13] == [
        *range(1, last_turn + 1)
    ]


def test_damage_stays_when_a_change_of_health_ends():
    game = cast("Target Soldier gets +10 Health and deal 25 damage to it.").choose("Ann")
    assert game["Ann"].health == 5
    assert game.until_turn(2).zone("Ann") == "graveyard"


def test_a_repeated_permanent_change_adds_up_and_ends_with_the_card():
    game = bearing(
        "Trigger: this gets +2 OFF permanently.", hand=[event("Gust", "Return target Soldier to hand.")]
    )
    assert game.choose("Hero").until_offered("Hero").choose("Hero")["Hero"].offense == 14
    assert game.until_turn(3).choose("Gust", "Hero", "Hero")["Hero"].offense == 10


def test_damage_ignores_defense_and_healing_stops_at_full_health():
    a = [soldier("Ann", stats=(20, 1, 9, 1))]
    assert (
        cast("Deal 8 damage to target Soldier and heal 5 damage from it.", a=a).choose("Ann")["Ann"].health
        == 17
    )
    assert (
        cast("Deal 2 damage to target Soldier and heal 5 damage from it.", a=a).choose("Ann")["Ann"].health
        == 20
    )


def test_destroy_and_return_to_hand():
    assert cast("Destroy target Object.").choose("Wall").zone("Wall") == "graveyard"
    assert cast("Return target Soldier to its owner's hand.").choose("Bob").hand(B) == {"Bob"}


def test_a_taken_soldier_attacks_for_you_and_then_goes_home():
    game = cast("Take control of target enemy Soldier.", b=[BOB]).choose("Bob").attack(Bob="player")
    assert (game.energy(B), game.until_turn(2)["Bob"].controller) == (990, B)


def test_a_taken_card_dies_to_its_owners_graveyard():
    game = cast("Take control of target enemy Soldier permanently and destroy it.").choose("Bob")
    assert game.duel.players[B].piles[2].size == 1


def test_cannot_attack_keeps_a_soldier_home_or_calls_it_back():
    assert cast("Target Soldier cannot attack for 2 turns.").choose("Bob").until_turn(2).options == ["Cal"]
    game = Position(side([ANN, CAL]), side(hand=[event("Halt", "Target enemy Soldier cannot attack.")]))
    assert game.attack(Ann="player", Cal="player").choose("Halt", "Ann").energy(B) == 990 - 10


def test_cannot_block_keeps_a_card_aside_or_lets_the_attack_through():
    assert cast("All enemy Soldiers cannot block.").attack(Ann="player").options == ["Wall"]
    game = Position(side([ANN], [event("Dodge", "Target enemy Soldier cannot block.")]), side([BOB]))
    game.attack(Ann="player").block(Bob="Ann").choose("Dodge", "Bob")
    assert (game.energy(B), game["Ann"].health, game["Bob"].health) == (990, 20, 20)


@pytest.mark.parametrize(("kind", "energy"), [("Event", 990), ("Fire Event", 985)])
def test_a_negated_event_is_paid_for_and_unused(kind, energy):
    game = Position(side(hand=[event("Zap", HIT)]), side(hand=[event("Stop", f"Negate target {kind}.")]))
    assert (game.choose("Zap", "Stop").energy(A), game.energy(B), game.zone("Zap")) == (
        990,
        energy,
        "graveyard",
    )


def test_draw_takes_what_the_deck_has():
    assert cast("Draw 2 cards.", deck=[DEE, soldier("Eve"), soldier("Fay")]).hand(A) == {"Eve", "Fay"}
    assert cast("Draw 2 cards.", deck=[DEE]).hand(A) == {"Dee"}


def test_the_player_who_discards_chooses_and_cannot_refuse():
    game = Position(side(hand=[event("Spell", "Target opponent discards 1 card.")]), side(hand=[BOB, CAL]))
    assert (game.choose("Spell").clock.asked, game.clock.may_pass) == (B, False)
    assert game.choose("Cal").hand(B) == {"Bob"}


def test_search_and_return_from_the_graveyard():
    cards = [DEE, soldier("Eve", power_sources=["Ice"]), thing("Floe", power_sources=["Ice"])]
    game = cast("Search your deck for an Ice Soldier.", deck=cards)
    assert (game.options, game.choose("Eve").hand(A)) == (["Eve"], {"Eve"})
    game = cast("Return a Soldier from your graveyard to your hand.", graveyard=cards)
    assert (game.options, game.choose("Dee").hand(A)) == (["Dee", "Eve"], {"Dee"})


@pytest.mark.parametrize(
    ("effect", "energies"),
    [
        ("Gain 30 Energy.", (1020, 1000)),
        ("Each opponent loses 20 Energy.", (990, 980)),
        ("Deal 20 damage to target opponent.", (990, 980)),
        ("You lose 5 Energy.", (985, 1000)),
    ],
)
def test_energy_changes_outside_the_limit(effect, energies):
    game = cast(effect)
    assert (game.energy(A), game.energy(B), game.limit(A)) == (*energies, 40)


def test_a_reserve_play_must_fit_the_limit():
    reserve = [soldier("Fits", ec=40), soldier("Over", ec=41)]
    game = cast("Play a Soldier from your Reserve.", reserve=reserve)
    assert (game.options, game.choose("Fits").limit(A)) == (["Fits"], 0)


def test_a_reserve_card_may_play_itself():
    game = Position(
        side(hand=[DEE], reserve=[soldier("Spy", "Trigger, discard 1 card: play this from your Reserve.")])
    )
    game.choose("Spy", "Dee", "Spy")
    assert (game.zone("Spy"), game.zone("Dee"), game.energy(A), game.question) == (
        "field",
        "graveyard",
        990,
        "attack",
    )


def test_a_reserve_card_cannot_use_its_way_in_and_stay_in_the_reserve():
    way_in = "Trigger: play this from your Reserve and gain 5 Energy."
    game = Position(side(reserve=[soldier("Spy", way_in, ec=50), soldier("Giant", way_in, ec=51)]))
    assert game.options == ["Spy"]
    game.choose("Spy")
    assert (game.options, game.duel.clock.may_pass) == (["Spy"], False)


def test_a_continuous_effect_follows_the_field_and_ends_with_its_card():
    game = bearing(
        "Continuous: your Ice Soldiers get +2 DEF.", hand=[ANN, event("Zap", "Destroy target Soldier.")]
    )
    assert (game.choose("Ann")["Ann"].defense, game["Hero"].defense) == (2, 0)
    assert game.choose("Zap", "Hero")["Ann"].defense == 0


def test_a_continuous_requirement_is_checked_all_the_time():
    game = bearing(
        "Continuous, if your Energy is 300 or less: this gets +5 OFF.", hand=[event("Nil", HIT)], energy=310
    )
    assert (game["Hero"].offense, game.choose("Nil")["Hero"].offense) == (10, 15)


def test_a_continuous_target_is_chosen_once_as_the_card_is_played():
    hand = [
        thing("Curse", "Continuous: target enemy Soldier gets -4 OFF."),
        event("Zap", "Destroy target Object."),
    ]
    game = Position(side(hand=hand), side([BOB, CAL])).choose("Curse", "Cal").until_turn(3)
    assert (game["Bob"].offense, game["Cal"].offense) == (10, 6)
    assert game.choose("Zap", "Curse")["Cal"].offense == 10


def test_a_trigger_is_used_once_on_each_players_turn():
    game, turns = bearing(f"Trigger: {HIT}"), []
    for _ in range(3):
        turns.append(game.until_offered("Hero").clock.turn)
        game.choose("Hero")
    assert (turns, game.energy(B)) == ([1, 2, 3], 985)


@pytest.mark.parametrize(
    ("happening", "moves"),
    [
        ("this attacks", lambda game: game.attack(Hero="Bob")),
        ("this destroys a card", lambda game: game.attack(Hero="Frail")),
        ("this is destroyed", lambda game: game.attack(Hero="Giant")),
        ("this is attacked", lambda game: game.until_turn(2).attack(Bob="Hero")),
        ("this blocks", lambda game: game.until_turn(2).attack(Bob="player").block(Hero="Bob")),
        ("you are attacked", lambda game: game.until_turn(2).attack(Bob="player")),
        ("your turn ends", lambda game: game.attack()),
        ("your turn starts", lambda game: game.until_turn(3)),
    ],
)
def test_a_happening(happening, moves):
    enemies = [BOB, soldier("Frail", stats=(1, 1, 0, 0)), soldier("Giant", stats=(99, 99, 0, 9))]
    game = bearing(f"When {happening}: {HIT}", b=enemies)
    assert game.question == "attack"
    assert moves(game).question == "use"
    assert game.choose("Hero").energy(B) == 995


def test_when_this_is_played():
    game = Position(side(hand=[soldier("Hero", f"When this is played: {HIT}")]))
    assert game.choose("Hero", "Hero").energy(B) == 995


def test_a_sacrifice_is_not_a_destruction():
    game = bearing("Trigger, sacrifice this: gain 1 Energy.", f"When this is destroyed: {HIT}").choose("Hero")
    assert (game.zone("Hero"), game.question, game.energy(A)) == ("graveyard", "attack", 1001)


def test_an_event_uses_each_effect_that_it_could():
    game = cast(
        HIT, "Trigger, if your Energy is 5 or less: gain 99 Energy.", "Trigger, pay 3 Energy: gain 1 Energy."
    )
    assert (game.energy(A), game.energy(B)) == (988, 995)


@pytest.mark.parametrize(
    ("cost", "picks", "after"),
    [
        ("pay 7 Energy", [], (993, 43, 20, "field", "hand")),
        ("take 7 damage", [], (993, 50, 20, "field", "hand")),
        ("this takes 7 damage", [], (1000, 50, 13, "field", "hand")),
        ("discard 1 card", ["Dee"], (1000, 50, 20, "field", "graveyard")),
        ("sacrifice 1 other Soldier", ["Ann"], (1000, 50, 20, "graveyard", "hand")),
    ],
)
def test_an_activation_cost(cost, picks, after):
    game = bearing(f"Trigger, {cost}: {HIT}", others=[ANN], hand=[DEE]).choose("Hero", *picks)
    assert (game.energy(A), game.limit(A), game["Hero"].health, game.zone("Ann"), game.zone("Dee")) == after
    assert game.energy(B) == 995


@pytest.mark.parametrize(
    "cost",
    [
        "pay 51 Energy",
        "take 1000 damage",
        "this takes 21 damage",
        "discard 2 cards",
        "sacrifice 2 other Soldiers",
        "sacrifice 1 Fire Soldier",
        "sacrifice 1 Soldier, sacrifice 1 Ice Soldier",
    ],
)
def test_a_cost_is_paid_in_full_or_not_at_all(cost):
    assert bearing(f"Trigger, {cost}: {HIT}", others=[ANN], hand=[DEE]).options == ["Dee"]


@pytest.mark.parametrize(
    ("requirement", "holds", "fails"),
    [
        ("you control {} or more Soldiers", 2, 3),
        ("you control {} or fewer Ice Soldiers", 1, 0),
        ("an opponent controls {} or more Soldiers", 1, 2),
        ("your Energy is {} or less", 400, 399),
        ("your Energy is {} or more", 400, 401),
        ("an opponent's Energy is {} or less", 1000, 999),
        ("you have {} or fewer cards in your hand", 1, 0),
        ("you have {} or more cards in your graveyard", 1, 2),
    ],
)
def test_a_requirement(requirement, holds, fails):
    for number, expected in ((holds, True), (fails, False)):
        effect = f"Trigger, if {requirement.format(number)}: {HIT}"
        game = bearing(effect, others=[ANN], hand=[DEE], graveyard=[CAL], energy=400)
        assert ("Hero" in game.options) == expected


def test_a_summon_cost_is_paid_with_other_cards():
    lion = soldier("Lion", "To summon, discard 1 card.")
    assert Position(side([ANN], [lion])).question == "attack"
    game = Position(side(hand=[lion, DEE])).choose("Lion", "Dee")
    assert (game.zone("Lion"), game.zone("Dee")) == ("field", "graveyard")


def test_a_summon_requirement():
    game = Position(side([ANN], [soldier("Mammoth", "Summon only if you control 2 or more Soldiers."), DEE]))
    assert (game.options, game.choose("Dee").options) == (["Dee"], ["Mammoth"])


def test_a_custom_effect_does_nothing():
    assert bearing("Custom (5 EC): win the game.").question == "attack"
