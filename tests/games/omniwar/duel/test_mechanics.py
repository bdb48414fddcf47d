"""Amounts, counters, timers, tokens, the deck, costs, chance and locks, in positions worked out by hand."""

import pytest

from cardsmith.games.omniwar.duel.engine.state import MOST_TOKENS, USES_A_TURN
from cardsmith.games.omniwar.duel.engine.turns import answer
from tests.games.omniwar.duel.positions import A, B, Position, event, side, soldier, thing

ANN = soldier("Ann", stats=(20, 11, 4, 3), ec=15, subclass="Wolf")
BOB, CAL = soldier("Bob", stats=(30, 9, 1, 2), ec=30), soldier("Cal", stats=(8, 14, 0, 5), ec=20)
PILE = [soldier(name) for name in ("Four", "Three", "Two", "One")]
DOOM = event("Doom", "Destroy target Soldier.")


def cast(*effects, a=(ANN,), b=(BOB, CAL), hand=(), theirs=None, seed=0, **zones):
    game = Position(side(a, [event("Spell", *effects), *hand], **zones), side(b, **(theirs or {})), seed=seed)
    return game.choose("Spell")


@pytest.mark.parametrize(
    ("effect", "stats"),
    [
        ("Double target Soldier's OFF.", (20, 22, 4, 3)),
        ("Halve target Soldier's OFF.", (20, 6, 4, 3)),
        ("Swap target Soldier's OFF and DEF.", (20, 4, 11, 3)),
        ("Target Soldier's SPD becomes 9.", (20, 11, 4, 9)),
        ("Target Soldier gets +2 OFF for each enemy Soldier.", (20, 15, 4, 3)),
        ("Deal damage to target Soldier equal to its DEF.", (16, 11, 4, 3)),
    ],
)
def test_a_computed_change(effect, stats):
    assert cast(effect).choose("Ann").stats("Ann") == stats


def test_a_continuous_amount_follows_what_it_counts():
    hero = soldier(
        "Hero",
        "This card's OFF is equal to the number of cards in your hand x 5.",
        "Continuous: your Soldiers get +1 OFF.",
    )
    game = Position(side([hero], [ANN, CAL, BOB]))
    assert [game["Hero"].offense, game.choose("Ann")["Hero"].offense] == [16, 11]


def test_a_card_that_has_gone_counts_as_it_last_stood():
    lord = soldier("Lord", "Continuous: your other Soldiers get +4 OFF.")
    game = cast("Sacrifice a Soldier, then deal damage to your opponent equal to its OFF.", a=[ANN, lord])
    assert game.choose("Ann").energy(B) == 985


def test_that_much_is_what_the_happening_did():
    game = Position(side([soldier("Hero", "When this deals damage: gain that much Energy.")]), side([BOB]))
    assert game.attack(Hero="Bob").choose("Hero").energy(A) == 1009


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("target Soldier with 11 or less OFF", ["Ann", "Bob"]),
        ("target non-Wolf Soldier", ["Bob", "Cal"]),
        ("the enemy Soldier with the highest OFF", ["Cal"]),
        ("the enemy Soldier with the lowest SPD", ["Bob"]),
    ],
)
def test_targets_by_a_stat_or_kind(target, options):
    assert cast(f"Destroy {target}.").options == options


def test_any_target_may_be_the_opponent():
    game = cast("Deal 5 damage to any target.")
    answer(game.duel, game.clock.option_size - 1)
    assert game.energy(B) == 995


def test_counters_are_gathered_and_spent():
    hero = soldier(
        "Hero", "When your turn ends: put 1 counter on this.", "Remove 2 counters from this: gain 40 Energy."
    )
    game = Position(side([hero])).let_bots_play(2)
    assert (game["Hero"].counters, game.energy(A)) == (1, 1000)
    assert (game.let_bots_play(2)["Hero"].counters, game.energy(A)) == (0, 1040)


def test_poison_bites_at_the_end_of_every_turn_and_adds_up():
    game = cast(
        "Target enemy Soldier gets Poison 3 permanently.",
        hand=[event("More", "Target Soldier gets Poison 1 for 2 turns.")],
    )
    game.choose("Bob", "More", "Bob")
    assert [game.until_turn(turn)["Bob"].health for turn in (2, 3, 4)] == [26, 22, 19]


def test_a_timer_goes_off_at_the_end_of_its_turn():
    game = Position(side([ANN], [thing("Bomb", "Destroy this card after 3 turns.")]), side([BOB])).choose(
        "Bomb"
    )
    assert [game.until_turn(turn).zone("Bomb") for turn in (2, 3, 8)] == ["field", "field", "graveyard"]


def test_a_delayed_action_lapses_if_its_card_has_moved():
    gust = event("Gust", "Return target Soldier to its owner's hand.")
    spell = "Target Soldier gets +5 OFF. Destroy it at the end of the turn."
    assert cast(spell).choose("Ann").until_turn(2).zone("Ann") == "graveyard"
    assert cast(spell, hand=[gust]).choose("Ann", "Gust", "Ann", "Ann").until_turn(2).zone("Ann") == "field"


def test_tokens_come_as_printed_count_as_played_and_vanish():
    herald = soldier("Herald", "Whenever another Soldier you control is played, gain 5 Energy.")
    game = cast("Create 2 Ant tokens (H 4, OFF 3).", a=[herald], hand=[DOOM])
    while game.question == "use":
        game.choose("Herald")
    assert (game.field(A), game.stats("Ant"), game.energy(A)) == (
        ["Herald", "Ant", "Ant"],
        (4, 3, 0, 0),
        1000,
    )
    assert game.choose("Doom", "Ant").zone("Ant") == "removed"


def test_tokens_are_bounded_and_make_no_tokens():
    assert len(cast("Create 99 Ant tokens (H 1, OFF 1).", a=[]).field(A)) == MOST_TOKENS
    mirror = soldier("Mirror", "When this is played: create a copy of this.")
    assert Position(side(hand=[mirror])).choose("Mirror", "Mirror", "Mirror").field(A) == ["Mirror"] * 2


def test_a_copy_is_the_card_as_printed():
    game = cast("Deal 5 damage to target Soldier and create a copy of it.").choose("Bob")
    assert [
        card.health for card in map(game.duel.cards.get, (game["Bob"].number, game.duel.first_token))
    ] == [25, 30]
    assert game.field(A) == ["Ann", "Bob"]


def test_two_triggers_that_feed_each_other_stop():
    thorn = "Whenever this takes damage, deal 1 damage to all other Soldiers."
    pair = [soldier(name, thorn, stats=(99, 0, 0, 0)) for name in ("Ann", "Cal")]
    game = cast("Deal 1 damage to target Soldier.", a=pair, b=[]).choose("Ann")
    while game.question == "use":
        game.choose(game.options[0])
    assert (game["Ann"].damage, game["Cal"].damage) == (USES_A_TURN + 1, USES_A_TURN)


def test_a_card_that_returns_when_destroyed_does_so_once_a_turn():
    phoenix = soldier("Phoenix", "When this is destroyed: put this onto the field.")
    game = Position(side([phoenix], [DOOM, event("Again", "Destroy target Soldier.")]))
    assert game.choose("Doom", "Phoenix", "Phoenix").zone("Phoenix") == "field"
    assert game.choose("Again", "Phoenix").zone("Phoenix") == "graveyard"


def test_a_card_returns_to_the_hand_from_the_graveyard():
    game = Position(side([soldier("Phoenix", "When this card dies, return it to your hand.")], [DOOM]))
    assert game.choose("Doom", "Phoenix", "Phoenix").zone("Phoenix") == "hand"


@pytest.mark.parametrize("zone", ["graveyard", "hand", "deck"])
def test_a_card_put_onto_the_field_is_free(zone):
    game = cast(f"Put a Soldier from your {zone} onto the field.", **{zone: [soldier("Giant", ec=49)]})
    assert (game.choose("Giant").zone("Giant"), game.limit(A)) == ("field", 40)


def test_a_card_may_be_used_from_the_graveyard():
    ghoul = soldier("Ghoul", "If this card is in your graveyard, you can pay 20 Energy to summon it.")
    game = Position(side(graveyard=[ghoul])).choose("Ghoul")
    assert (game.zone("Ghoul"), game.energy(A)) == ("field", 980)


def test_mill_and_look():
    assert cast("You mill 3 cards.", deck=PILE).deck(A) == ["Four"]
    game = cast(
        "Look at the top 3 cards of your deck, put one in your hand and the rest on the bottom.", deck=PILE
    )
    assert game.options == ["One", "Two", "Three"]
    assert (game.choose("Two").hand(A), game.deck(A)) == ({"Two"}, ["Four", "One", "Three"])
    game = cast("Look at the top 3 cards of your deck and put them back in any order.", deck=PILE)
    assert game.choose("Two", "Three").decline().deck(A) == ["Three", "Two", "One", "Four"]


@pytest.mark.parametrize(("place", "index"), [("on top", 0), ("on the bottom", 4)])
def test_a_card_goes_back_into_its_deck(place, index):
    game = cast(
        f"Put target Soldier {place} of its owner's deck.", theirs={"deck": PILE}, hand=[DOOM]
    ).choose("Bob")
    assert game.deck(B).index("Bob") == index


def test_who_chooses_a_discard():
    theirs = {"hand": PILE}
    assert (
        cast("Look at your opponent's hand and choose a card for them to discard.", theirs=theirs).clock.asked
        == A
    )
    hands = [
        frozenset(cast("Your opponent discards 2 cards at random.", theirs=theirs, seed=seed).hand(B))
        for seed in range(6)
    ]
    assert ({len(hand) for hand in hands}, len(set(hands)) > 1) == ({2}, True)


def test_coins_and_dice():
    flips = {
        cast("Flip a coin. If heads, gain 30 Energy. If tails, lose 5 Energy.", seed=seed).energy(A)
        for seed in range(8)
    }
    rolls = {
        cast("Roll a die and deal 10 times the result as damage to your opponent.", seed=seed).energy(B)
        for seed in range(24)
    }
    assert (flips, rolls) == ({1020, 985}, set(range(940, 1000, 10)))


@pytest.mark.parametrize(("mode", "after"), [(0, (2, 990)), (1, (0, 1030))])
def test_choose_one(mode, after):
    game = cast("Choose one: Draw 2 cards; or gain 40 Energy.", deck=PILE)
    assert game.question == "mode"
    answer(game.duel, mode)
    assert (len(game.hand(A)), game.energy(A)) == after


def test_costs_change_but_never_below_one():
    den = thing("Den", "Your Wolves cost 5 less Energy to play.")
    lich = soldier("Lich", "This card costs 30 less for each Soldier in your graveyard.", ec=55)
    game = Position(side([den], [ANN, CAL, lich], graveyard=PILE[:2]))
    assert [game.choose(name).limit(A) for name in ("Ann", "Cal", "Lich")] == [40, 20, 19]


def test_cuts_for_all_your_cards_take_off_half_at_most():
    dens = [thing(name, "Your Soldiers cost 8 less.") for name in ("Den", "Lair")]
    game = Position(side(dens, [soldier("Small", ec=11), soldier("Large", ec=40)]))
    assert [game.choose(name).limit(A) for name in ("Small", "Large")] == [44, 20]


def test_a_cut_for_the_next_card_is_used_up():
    game = cast("The next Soldier you play this turn costs 8 less.", hand=PILE[:2])
    assert [game.choose(name).limit(A) for name in ("Four", "Three")] == [38, 28]


@pytest.mark.parametrize(("more", "left"), [(20, 60), (500, 90)])
def test_the_limit_rises_to_twice_the_tables_at_most(more, left):
    game = cast(f"Your Energy Limit is increased by {more} this turn.")
    assert (game.limit(A), game.until_turn(3).limit(A)) == (left, 50)


def test_a_ban_on_playing_holds_while_its_requirement_does():
    idol = thing("Idol", "Your opponent can't play Events during your turn.")
    game = Position(side([idol]), side(hand=[DOOM]))
    assert (game.clock.turn, game.options) == (2, ["Doom"])


def test_skips():
    game = cast(
        "Your opponent skips their next Draw Phase.", theirs={"deck": [(card, 99) for card, _ in PILE]}
    )
    assert [len(game.until_turn(turn).hand(B)) for turn in (2, 4)] == [0, 2]
    game = cast("Your opponent skips their next Battle Phase.").until_turn(2)
    assert (game.clock.turn, game.until_turn(4).options) == (3, ["Bob", "Cal"])


def test_a_negated_attack_neither_strikes_nor_is_struck():
    game = Position(side([ANN]), side([BOB], [event("Halt", "Negate the attack of target enemy Soldier.")]))
    game.attack(Ann="Bob").choose("Halt", "Ann")
    assert (game["Ann"].health, game["Bob"].health) == (20, 30)


def test_a_fight_is_two_strikes_at_once():
    game = cast("Target Soldier you control fights target enemy Soldier.").choose("Ann", "Cal")
    assert (game["Ann"].health, game.zone("Cal")) == (10, "graveyard")


def test_a_harm_to_oneself_cannot_be_declined():
    game = Position(side([soldier("Leech", "At the start of your turn, you lose 10 Energy.")]))
    assert game.until_turn(3).energy(A) == 990


def test_happenings_to_others():
    altar = thing("Altar", "Whenever a Soldier you control dies, you gain 15 Energy.")
    game = cast("Destroy all Soldiers.", a=[ANN, soldier("Dee"), altar])
    while game.question == "use":
        game.choose("Altar")
    assert game.energy(A) == 990 + 30
    blade = thing(
        "Blade", "When the equipped Soldier destroys a Soldier, it permanently gains 5 OFF.", equip=True
    )
    game = Position(side([ANN, blade]), side([soldier("Frail", stats=(1, 1, 0, 0))])).equip("Blade", "Ann")
    assert game.attack(Ann="Frail").choose("Blade")["Ann"].offense == 16


def test_equipment_may_name_its_carriers():
    collar = thing("Collar", "Equip only to a Wolf.", "Equipped Soldier gains 15 OFF.")
    game = Position(side([CAL, ANN, collar]))
    answer(game.duel, 0)
    assert (game.options, game.choose("Ann")["Ann"].offense) == (["Ann"], 26)


def test_a_fusion_of_any_two_of_a_kind():
    pack = soldier("Pack", "Trigger: play this from your Reserve.", reserve="fusion", forms=["any 2 Wolves"])
    game = Position(side([ANN, CAL], [soldier("Pup", subclass="Wolf")], reserve=[pack]))
    assert game.options == ["Pup"]
    assert game.choose("Pup", "Pack", "Pack").field(A) == ["Cal", "Pack"]


def test_an_effect_until_your_next_turn_covers_the_opponents():
    game = cast("Target Soldier gets +3 DEF until your next turn.").choose("Ann")
    assert [game.until_turn(turn)["Ann"].defense for turn in (2, 3)] == [7, 4]
