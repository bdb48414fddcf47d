"""The planner, which tries its moves out in imagination, plays on, and takes the one that ends best."""

from cardsmith.games.omniwar.duel.bots.imagination import imagine
from cardsmith.games.omniwar.duel.bots.orders import (
    attack_to_win,
    gang_up,
    muster,
    order_attacks,
    order_blocks,
)
from cardsmith.games.omniwar.duel.bots.quick import quick_choice
from cardsmith.games.omniwar.duel.bots.worth import (
    VICTORY,
    appraise,
    crowding,
    energy_worth,
    field_worth,
    held_worth,
    unseen_worth,
)
from cardsmith.games.omniwar.duel.engine.designs import NOTHING
from cardsmith.games.omniwar.duel.engine.state import (
    DRAW,
    PASS,
    Duel,
    Move,
    Player,
    Question,
    Zone,
    cards_in,
)
from cardsmith.games.omniwar.duel.engine.turns import answer
from cardsmith.games.omniwar.duel.records import between, rule

_TRIFLE = 0.01
MOST_TRIED = 8
STANCES = (1.0, 0.0, 2.5)
"""How many times over Energy counts, in the attacks and the blocks that are tried."""


@rule
def _standing(dream: Duel, duel: Duel, me: Player) -> float:
    """Judge an imagined position: both fields, both hands, and the Energy that each side has lost."""
    if dream.clock.winner != DRAW:
        return (VICTORY - dream.clock.turn) * (1 if dream.clock.winner == me.seat else -1)
    total = 0.0
    for card in cards_in(dream, dream.field):
        total += field_worth(dream, me, card) * (1 if card.controller == me.seat else -1)
    for player in between(dream.players, 0, 2):
        was = duel.players[player.seat]
        hand = player.now.unseen_hand * unseen_worth(dream, me, player)
        for card in cards_in(dream, player.piles[Zone.HAND]):
            hand += held_worth(dream, me, card)
        worth = hand * crowding(player) + energy_worth(duel, me, was, player.now.energy - was.now.energy)
        total += worth if player.seat == me.seat else -worth
    return total


@rule
def _try(dream: Duel, duel: Duel, me: Player, choice: int) -> float:
    """Make a choice in imagination, play on by rules of thumb to the end of the opponent's turn, and judge."""
    imagine(dream, duel, me)
    clock = dream.clock
    ahead = clock.active == me.seat and me.temper.foresight > (
        0.5 if clock.question == Question.ATTACK else 1.5
    )
    clock.last_turn = min(clock.last_turn, clock.turn + ahead)
    answer(dream, choice)
    while clock.question != Question.GAME_OVER:
        answer(dream, quick_choice(dream, dream.players[clock.asked]))
    return _standing(dream, duel, me)


@rule
def _is_new(duel: Duel, index: int, hunch: int) -> bool:
    """Tell whether an option differs from the hunch and from those before it: copies in a pile do not."""
    option = duel.options[index]
    card = duel.cards[option.card]
    if index == hunch or (option.move == Move.EQUIP and card.host != NOTHING):
        return False
    for other in range(duel.clock.option_size):
        twin = duel.cards[duel.options[other].card]
        same = (
            (twin.design == card.design)
            & (duel.options[other].effect == option.effect)
            & (twin.zone == card.zone)
        )
        same &= card.zone != Zone.FIELD or option.move == Move.TRIGGER or twin.health == card.health
        if same and (other < index or other == hunch):
            return False
    return True


@rule
def _choose(dream: Duel, duel: Duel, me: Player) -> int:
    """Try the move that rules of thumb suggest, and the others, and leave it only for a better one."""
    hunch = quick_choice(duel, me)
    best, best_standing, tried = hunch, 0.0, 0
    for index in range(PASS if duel.clock.may_pass else 0, duel.clock.option_size):
        if tried < MOST_TRIED and (index != hunch if index == PASS else _is_new(duel, index, hunch)):
            if not tried:
                best_standing = _try(dream, duel, me, hunch)
            standing, tried = _try(dream, duel, me, index), tried + 1
            if standing > best_standing + _TRIFLE:
                best, best_standing = index, standing
    return best


@rule
def _give_orders(duel: Duel, me: Player, plan: int) -> int:
    """Order attacks or blocks by a stance, or starting with an attack on one card. Give their fingerprint."""
    if duel.clock.question == Question.BLOCK:
        for card in cards_in(duel, duel.field):
            card.target = int(card.score)
        order_blocks(duel, me, STANCES[plan])
    else:
        muster(duel)
        if plan >= len(STANCES):
            gang_up(duel, me, duel.cards[duel.field.numbers[plan - len(STANCES)]])
        order_attacks(duel, me, STANCES[plan] if plan < len(STANCES) else 1.0)
    fingerprint = 0
    for card in cards_in(duel, duel.field):
        fingerprint = (fingerprint * 1009 + card.target + 4) & 0xFFFFFFFFFFF
    return fingerprint


@rule
def _plan_battle(dream: Duel, duel: Duel, me: Player) -> None:
    attacking = duel.clock.question == Question.ATTACK
    appraise(duel, me)
    if attacking:
        muster(duel)
        if attack_to_win(duel, me):
            return
    for card in cards_in(duel, duel.field):
        card.score = card.target
    best, best_standing, plans = 0, 0.0, 0
    for plan in range(len(STANCES) + duel.field.size * attacking):
        if plan >= len(STANCES) and duel.cards[duel.field.numbers[plan - len(STANCES)]].controller == me.seat:
            continue
        fingerprint, is_new = _give_orders(duel, me, plan), plans < MOST_TRIED
        for earlier in between(duel.wishes, 0, plans):
            is_new &= earlier.energy != fingerprint
        if is_new:
            duel.wishes[plans].option, duel.wishes[plans].energy = plan, fingerprint
            plans += 1
    for index in range(plans * (plans > 1)):
        plan = duel.wishes[index].option
        _give_orders(duel, me, plan)
        standing = _try(dream, duel, me, PASS)
        if index == 0 or standing > best_standing + _TRIFLE:
            best, best_standing = plan, standing
    _give_orders(duel, me, best)


@rule
def planned_choice(dream: Duel, duel: Duel, me: Player) -> int:
    """Answer the present question."""
    question = duel.clock.question
    if (question == Question.ATTACK) | (question == Question.BLOCK):
        _plan_battle(dream, duel, me)
        return PASS
    if question == Question.MULLIGAN:
        return quick_choice(duel, me)
    return _choose(dream, duel, me)
