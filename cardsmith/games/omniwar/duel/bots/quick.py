"""The quick bot, which plays by rules of thumb and never tries a move out."""

from cardsmith.games.omniwar.duel.bots.aiming import battle_edge
from cardsmith.games.omniwar.duel.bots.attacks import attack_to_win, muster, order_attacks
from cardsmith.games.omniwar.duel.bots.blocks import order_blocks
from cardsmith.games.omniwar.duel.bots.equipment import choose_host
from cardsmith.games.omniwar.duel.bots.field_values import appraise, reappraise
from cardsmith.games.omniwar.duel.bots.forecast import harm, hit
from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.bots.move_values import consider, steps_gain
from cardsmith.games.omniwar.duel.bots.player_values import player_worth
from cardsmith.games.omniwar.duel.bots.spending import choose_move
from cardsmith.games.omniwar.duel.bots.target_values import TRIFLE, aim_worth
from cardsmith.games.omniwar.duel.compile.records import compiled
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.enums import Move, Question, Zone
from cardsmith.games.omniwar.duel.engine.state import PASS, Card, Duel, Option, Player, cards_in

SMALLEST_HAND = 5


@compiled
def _wants_mulligan(duel: Duel, player: Player) -> bool:
    """Give up a hand that has at least two Soldiers fewer than a new one should have."""
    hand, deck = player.piles[Zone.HAND], player.piles[Zone.DECK]
    held = undrawn = 0
    for card in cards_in(duel, hand):
        held += card.is_soldier
    for card in cards_in(duel, deck):
        undrawn += card.is_soldier
    expected = (hand.size - 1) * (held + undrawn) / (hand.size + deck.size)
    return (hand.size > SMALLEST_HAND) & (held <= 1) & (expected >= held + 2)


@compiled
def _strike_worth(duel: Duel, me: Mind, attacker: Card) -> float:
    reappraise(duel, me, attacker)
    damage = hit(duel, duel.cards[duel.clock.subject], attacker)
    return harm(me, attacker, damage) + 0.5 * attacker.offense * (
        (attacker.strikes > 0) & (damage >= attacker.health)
    )


@compiled
def _option_worth(duel: Duel, me: Mind, option: Option) -> float:
    question, task, card = duel.clock.question, duel.task, duel.cards[option.card]
    if question == Question.STRIKE_BACK:
        return _strike_worth(duel, me, card)
    consider(duel, me, task.seat, task.cause)
    source, effect = duel.cards[task.card], duel.effects[task.effect]
    if option.move == Move.MODE:
        return steps_gain(duel, me, source, effect, task.step, effect.actions.stop, option.effect)
    if option.move == Move.AIM_AT_PLAYER:
        return -player_worth(duel, me, source, effect.timing, task.step, duel.players[1 - me.seat])
    worth = aim_worth(duel, me, source, effect, task.step, card)
    edge = battle_edge(duel, me, source, task.step, card) if duel.clock.option_size > 1 else 0.0
    return max(TRIFLE * worth, worth + edge) if worth > 0 else worth + min(edge, 0.0)


@compiled
def _choose_option(duel: Duel, me: Mind) -> int:
    best, best_worth = PASS, 0.0
    for index in range(duel.clock.option_size):
        worth = _option_worth(duel, me, duel.options[index])
        if worth > best_worth or (best == PASS and not duel.clock.may_pass):
            best, best_worth = index, worth
    return best


@compiled
def quick_choice(duel: Duel, me: Mind) -> int:
    """Answer the present question."""
    question, me.caution = duel.clock.question, me.weights.caution
    if question == Question.MULLIGAN:
        return 0 if _wants_mulligan(duel, duel.players[me.seat]) else PASS
    if question == Question.UNSTACK:
        return PASS if duel.task.zone == Zone.HAND else 0  # In the hand, it is of more use than its forms.
    if question in (Question.ACT, Question.USE):
        return choose_move(duel, me)
    if question != Question.STRIKE_BACK:
        appraise(duel, me)
    if question == Question.ATTACK:
        muster(duel, me)
        if not attack_to_win(duel, me):
            order_attacks(duel, me, 1.0, NOTHING)
        return PASS
    if question == Question.BLOCK:
        order_blocks(duel, me, 1.0)
        return PASS
    return choose_host(duel, me) if question == Question.HOST else _choose_option(duel, me)
