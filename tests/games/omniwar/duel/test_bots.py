"""Both bots use every kind of effect, see only what a player would, and beat random play."""

import pytest

from cardsmith.games.omniwar.duel.bots.visible_state import imagine
from cardsmith.games.omniwar.duel.encoding import encode
from cardsmith.games.omniwar.duel.engine.enums import Question, Zone
from cardsmith.games.omniwar.duel.engine.state import PASS
from cardsmith.games.omniwar.duel.game_loop import bot_choice
from cardsmith.games.omniwar.duel.runs.batch import Matchup, play
from tests.games.omniwar.duel.positions import A, B, Position, event, side, soldier, thing
from tools.omniwar_bots.blanks import bearer, rows

pytestmark = pytest.mark.parametrize("bot", ["quick", "planner"])
ICE = {"power_sources": ["Ice"], "class_": "Mammal"}
EXAMPLES = [
    pytest.param(bearer(part, row), id=row.name)
    for part, row in rows()
    if part in ("verb", "cost") and row.name != "reveal"
]


def troop(name, count):
    shapes = [(12, 8, 1, 3), (24, 9, 3, 1), (9, 11, 0, 5), (16, 7, 2, 2)]
    return [soldier(f"{name}{number}", stats=shapes[number % 4], ec=12, **ICE) for number in range(count)]


def scenes(card):
    """Yield even games, lost ones, won ones and a good trade, which give every effect something to do."""
    priced = (card, 99 if "discard this" in card.effects[0] else 1)
    titan = soldier("Frost Titan", stats=(40, 20, 3, 5), ec=20)
    zap = event("Zap", "Deal 12 damage to target enemy Soldier.")
    hoarder = soldier(
        "Hoarder",
        "When this is played (mandatory): put 3 counters on all Soldiers.",
        "This gets +2 OFF for each counter on this.",
    )
    tables = (
        (3, 3, 900, 900, 0),
        (0, 5, 60, 900, 0),
        (4, 1, 250, 45, 0),
        (1, 0, 60, 60, 0),
        (2, 2, 900, 900, 6),
        (0, 2, 130, 900, 0),
    )
    for friends, enemies, energy, theirs, spare in tables:
        hand = [soldier("Spare", ec=99), priced, *troop("Hand", spare)]
        piles = {"deck": troop("Deck", 6), "graveyard": troop("Dead", 15), "reserve": [titan]}
        yield (
            side(troop("Friend", friends), hand, energy=energy, **piles),
            side(
                troop("Enemy", enemies), [hoarder, *troop("Fresh", 2), zap], troop("Next", 6), energy=theirs
            ),
        )
    gnat, assassin = soldier("Gnat", stats=(1, 1, 0, 0)), soldier("Assassin", stats=(5, 30, 0, 9))
    yield side([gnat], [priced]), side([assassin])


@pytest.mark.parametrize("card", EXAMPLES)
def test_every_verb_and_cost_is_used(bot, card):
    """A look at a hand is left out: the bots remember nothing, so they rightly pay nothing for it."""
    standing = card.sentences[0].timing == "continuous"
    sign = (
        "Bearer is equipped" if card.type == "object" else "A plays Bearer" if standing else "A uses Bearer"
    )
    games = (Position(a, b, bot, "quick").let_bots_play(4) for a, b in scenes(card))
    assert any(sign in line for game in games for line in game.told)


@pytest.mark.parametrize(
    "effect",
    ["Destroy target friendly Soldier.", "You lose 50 Energy.", "All enemy Soldiers get +3 OFF permanently."],
)
def test_a_card_that_only_harms_its_player_stays_in_hand(bot, effect):
    game = Position(
        side(troop("Friend", 3), [event("Folly", effect)]), side([soldier("Bob", stats=(200, 5, 0, 0))]), bot
    )
    assert game.let_bots_play(2).zone("Folly") == "hand"


def test_a_dear_drawback_is_not_paid_for_a_trifle(bot):
    hero = soldier("Hero", "Trigger, sacrifice this: gain 1 Energy.")
    assert (
        Position(side([hero]), side([thing("Wall", health=99)]), bot).let_bots_play(2).zone("Hero") == "field"
    )


def test_the_stronger_card_is_played_even_if_it_is_the_cheaper(bot):
    hand = [soldier("Weak", stats=(5, 3, 0, 1), ec=45), soldier("Strong", stats=(25, 14, 2, 4), ec=30)]
    game = Position(side(hand=hand), side([soldier("Bob", stats=(200, 5, 0, 0))]), bot).let_bots_play()
    assert (game.zone("Strong"), game.zone("Weak")) == ("field", "hand")


def test_the_weakest_soldier_ties_up_the_blocker_for_the_win(bot):
    mine = [soldier("Big", stats=(9, 30, 0, 1)), soldier("Small", stats=(9, 1, 0, 1))]
    game = Position(side(mine), side([thing("Wall", health=99)], energy=30), bot).let_bots_play()
    assert game.clock.winner == A


def test_a_deadly_attack_is_blocked(bot):
    game = Position(side([soldier("Big", stats=(50, 30, 0, 1))]), side([soldier("Bob")], energy=30), bot)
    assert game.attack(Big="player").let_bots_play().energy(B) == 30


def test_a_hand_without_soldiers_is_given_up(bot):
    def answer_with(hand):
        game = Position(side(hand=hand, deck=troop("Deck", 30)), bot=bot)
        game.clock.question = Question.MULLIGAN
        return bot_choice(game.table)

    assert (answer_with([thing(f"Rock{number}") for number in range(7)]), answer_with(troop("Hand", 7))) == (
        0,
        PASS,
    )


def test_hidden_cards_change_no_choice(bot):
    def first_turn(their_hand, my_deck):
        hand = [*troop("Hand", 4), event("Zap", "Deal 9 damage to target enemy Soldier.", ec=14)]
        game = Position(
            side(troop("Friend", 2), hand, my_deck), side(troop("Enemy", 3), their_hand, their_hand), bot
        )
        imagine(game.table.lookahead.duel, game.duel, A)
        assert [game.table.lookahead.duel.players[B].piles[zone].size for zone in (Zone.HAND, Zone.DECK)] == [
            0,
            0,
        ]
        while game.clock.turn == 1:
            (game.decline if game.clock.asked == B and game.question == "act" else game.step)()
        return [
            line for line in game.told if line.startswith("A") and "draws" not in line and "field" not in line
        ]

    threats = [event("Doom", "Destroy all enemy Soldiers."), event("Stop", "Negate target Event.")]
    assert first_turn(threats, troop("Deck", 4)) == first_turn(
        [thing("Rock"), thing("Log")], troop("Deck", 4)[::-1]
    )


def test_random_play_loses(bot):
    army = encode((card, 22, 8) for card, _ in troop("Troop", 4))
    results = play(Matchup(army, army, 6, 1, bot, "random", energy=400), compiled=False)
    assert results.wins_a == 6


def test_a_deck_that_plays_nothing_loses(bot):
    army, idle = (
        encode((card, 22, 10) for card, _ in troop("Troop", 4)),
        encode([(*soldier("Idol", ec=99), 40)]),
    )
    assert play(Matchup(army, idle, 2, 1, bot), compiled=False).wins_a == 2


def test_one_wall_does_not_keep_a_crowd_at_home(bot):
    crowd = [soldier(f"Raider{number}") for number in range(3)]
    assert Position(side(crowd), side([thing("Wall", defense=50)]), bot).let_bots_play().energy(B) == 980


def test_a_block_is_made_when_the_blocker_wins_it(bot):
    game = Position(
        side([soldier("Imp", stats=(5, 9, 0, 1))]), side([soldier("Bob", stats=(30, 10, 4, 5))]), bot
    )
    assert game.attack(Imp="player").let_bots_play().zone("Imp") == "graveyard"


def test_a_large_amount_is_used_for_the_win(bot):
    surge = event("Surge", "Your Soldiers get +60 OFF and all enemy cards cannot block.")
    game = Position(side(troop("Friend", 3), [surge]), side(troop("Enemy", 1), energy=190), bot)
    assert game.let_bots_play().clock.winner == A


def test_a_cheap_card_is_sacrificed_for_a_great_one(bot):
    boss = soldier("Boss", "To summon, sacrifice 1 other Soldier.", stats=(60, 25, 3, 4), ec=30)
    mine = [soldier("Knight"), soldier("Gnat", stats=(1, 1, 0, 0))]
    assert (
        Position(side(mine, [boss]), side(troop("Enemy", 2)), bot).let_bots_play().zone("Gnat") == "graveyard"
    )


def test_a_won_game_is_finished_though_every_attack_costs_something(bot):
    mine = [soldier(f"Giant{number}", stats=(40, 8, 0, 1)) for number in range(2)]
    theirs = [soldier(f"Spike{number}", stats=(12, 12, 4, 9)) for number in range(2)]
    game = Position(side(mine, energy=708), side(theirs, energy=159), bot, "random").let_bots_play(200)
    assert game.clock.winner == A
