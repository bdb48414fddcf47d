"""The planner, which tries its moves out in imagination, and takes the one that ends best."""

from cardsmith.games.omniwar.duel.bots.attacks import attack_to_win, is_restless, muster, order_attacks
from cardsmith.games.omniwar.duel.bots.blocks import order_blocks
from cardsmith.games.omniwar.duel.bots.field_values import appraise
from cardsmith.games.omniwar.duel.bots.lookahead import Lookahead, try_choice
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.move_values import consider, effect_benefit
from cardsmith.games.omniwar.duel.bots.quick import quick_choice
from cardsmith.games.omniwar.duel.bots.spending import present_cause
from cardsmith.games.omniwar.duel.bots.target_values import TRIFLE
from cardsmith.games.omniwar.duel.compile.records import between, compiled
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.enums import Move, Phase, Question, Stage, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import EVENT
from cardsmith.games.omniwar.duel.engine.state import (
    MOST_WORK,
    PASS,
    Duel,
    Option,
    attacking_side,
    cards_in,
    design_of,
)

MOST_TRIED = 6
WORTH_A_TRY = 0.8
"""A card is tried if its use of the Energy Limit seems at least this good, against the best."""
STANCES = (1.0, 0.0, 2.5)
"""How many times over Energy counts, in the attacks and the blocks that are tried."""


@compiled
def _is_new(duel: Duel, index: int, hunch: int) -> bool:
    """Tell whether an option differs from the hunch and from those before it: copies in a pile do not."""
    option = duel.options[index]
    card = duel.cards[option.card]
    if index == hunch or (option.move == Move.EQUIP and card.host != NOTHING):
        return False
    for other in range(duel.clock.option_size):
        rival, twin = duel.options[other], duel.cards[duel.options[other].card]
        same = (twin.design == card.design) & (rival.effect == option.effect) & (twin.zone == card.zone)
        same &= (rival.move == option.move) & (
            card.zone != Zone.FIELD or option.move == Move.TRIGGER or twin.health == card.health
        )
        if same and (other < index or other == hunch):
            return False
    return True


@compiled
def _is_unforeseen(duel: Duel, index: int) -> bool:
    """Tell whether a look ahead would misjudge an option, which is then left to rules of thumb."""
    if index == PASS or duel.clock.question not in (Question.ACT, Question.USE):
        return False
    option = duel.options[index]
    if option.move == Move.TRIGGER:
        return duel.effects[option.effect].unforeseen
    design, unforeseen = design_of(duel, duel.cards[option.card]), False
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        unforeseen |= effect.unforeseen & effect.of_event
    return unforeseen


@compiled
def _is_idle(duel: Duel, me: Mind, option: Option) -> bool:
    """Tell whether a Trigger or an Event has nothing to work on, and so is not worth a try."""
    card = duel.cards[option.card]
    design = design_of(duel, card)
    consider(duel, me, me.seat, present_cause(duel))
    if option.move == Move.TRIGGER:
        return effect_benefit(duel, me, card, duel.effects[option.effect]) <= 0
    idle = (option.move == Move.PLAY) & (design.type == EVENT)
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        idle = idle and (not effect.of_event or effect_benefit(duel, me, card, effect) <= 0)
    return idle


@compiled
def _is_rival(duel: Duel, me: Mind, index: int, hunch: int) -> bool:
    """Tell whether a Soldier or an Object leads to another use of the Limit, and not a far poorer one."""
    option, outlook = duel.options[index], me.options[index].outlook
    if option.move != Move.PLAY or outlook == 0 or hunch == PASS:
        return True
    if design_of(duel, duel.cards[option.card]).type == EVENT:
        return True
    rival = outlook >= WORTH_A_TRY * me.options[hunch].outlook
    for other in range(duel.clock.option_size):
        if (other < index) | (other == hunch):
            rival &= abs(me.options[other].outlook - outlook) > 1e-9
    return rival


@compiled
def _choose(lookahead: Lookahead, duel: Duel, me: Mind) -> int:
    """Try the move that rules of thumb suggest, and the others, and leave it only for a better one.

    A Main Phase move that stands the test was tried with those that follow it, so they need no new one.
    """
    clock = duel.clock
    me.resolved = me.resolved if me.settled == duel.epoch else NOTHING
    hunch = quick_choice(duel, me)
    in_main_phase = (
        (clock.question == Question.ACT) & (clock.phase == Phase.MAIN) & (duel.task.stage == Stage.DONE)
    )
    if in_main_phase & (me.settled == duel.epoch) & (hunch != PASS) or _is_unforeseen(duel, hunch):
        return hunch
    may_pass = clock.may_pass & (clock.question != Question.PICK) & (not in_main_phase)
    best, best_standing, tried = hunch, 0.0, 0
    for index in range(PASS if may_pass else 0, clock.option_size):
        if index == hunch or tried == MOST_TRIED or _is_unforeseen(duel, index):
            continue
        if index == PASS or (
            _is_new(duel, index, hunch)
            and _is_rival(duel, me, index, hunch)
            and not _is_idle(duel, me, duel.options[index])
        ):
            if not tried:
                best_standing = try_choice(lookahead, duel, me, hunch)
            standing, tried = try_choice(lookahead, duel, me, index), tried + 1
            if standing > best_standing + TRIFLE:
                best, best_standing = index, standing
    if best != hunch:
        me.resolved = NOTHING
    elif in_main_phase:
        me.settled = duel.epoch
    return best


@compiled
def _give_orders(duel: Duel, me: Mind, plan: int) -> int:
    """Order attacks or blocks by a stance, or starting with an attack on one card. Give their fingerprint."""
    if duel.clock.question == Question.BLOCK:
        for card in cards_in(duel, attacking_side(duel)):
            card.target = note(me, card).target
        order_blocks(duel, me, STANCES[plan])
    else:
        muster(duel, me)
        if plan < len(STANCES):
            order_attacks(duel, me, STANCES[plan], NOTHING)
        else:
            order_attacks(duel, me, 1.0, duel.sides[1 - me.seat].numbers[plan - len(STANCES)])
    fingerprint = 0
    for card in cards_in(duel, attacking_side(duel)):
        fingerprint = (fingerprint * 1009 + card.target + 4) & 0xFFFFFFFFFFF
    return fingerprint


@compiled
def _plan_battle(lookahead: Lookahead, duel: Duel, me: Mind) -> None:
    attacking, me.caution = duel.clock.question == Question.ATTACK, me.weights.caution
    appraise(duel, me)
    if attacking:
        muster(duel, me)
        if attack_to_win(duel, me):
            return
    for card in cards_in(duel, attacking_side(duel)):
        note(me, card).target = card.target
    best, best_standing, plans = 0, 0.0, 0
    for plan in range(len(STANCES) + min(duel.sides[1 - me.seat].size, 2 * MOST_TRIED) * attacking):
        fingerprint, is_new = _give_orders(duel, me, plan), plans < MOST_TRIED
        for earlier in between(me.wishes, 0, plans):
            is_new &= earlier.energy != fingerprint
        if is_new:
            me.wishes[plans].option, me.wishes[plans].energy = plan, fingerprint
            plans += 1
    for index in range(plans * (plans > 1)):
        plan = me.wishes[index].option
        _give_orders(duel, me, plan)
        standing = try_choice(lookahead, duel, me, PASS)
        if index == 0 or standing > best_standing + TRIFLE:
            best, best_standing = plan, standing
    _give_orders(duel, me, best)


@compiled
def _is_for_rules_of_thumb(duel: Duel, me: Mind) -> bool:
    """Tell whether a look ahead is no help: hidden cards are picked, or a stall must be broken."""
    question = duel.clock.question
    if question in (Question.PICK, Question.MODE):
        return duel.effects[duel.task.effect].unforeseen or duel.actions[duel.task.step].zone == Zone.HAND
    if question == Question.ATTACK:
        appraise(duel, me)
        return is_restless(duel, me)
    return question == Question.MULLIGAN


@compiled
def planned_choice(lookahead: Lookahead, duel: Duel, me: Mind) -> int:
    """Answer the present question."""
    if me.effort > MOST_WORK or _is_for_rules_of_thumb(duel, me):
        return quick_choice(duel, me)
    if duel.clock.question in (Question.ATTACK, Question.BLOCK):
        _plan_battle(lookahead, duel, me)
        return PASS
    return _choose(lookahead, duel, me)
