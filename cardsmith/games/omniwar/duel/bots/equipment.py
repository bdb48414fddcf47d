"""Choose the Soldier that an Object does most for. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.aiming import battle_edge
from cardsmith.games.omniwar.duel.bots.deployment import is_close
from cardsmith.games.omniwar.duel.bots.field_values import afterlife, appraise
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.move_values import consider
from cardsmith.games.omniwar.duel.bots.target_values import TRIFLE, aim_worth
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.counts import amount_of
from cardsmith.games.omniwar.duel.engine.mechanics import Moment, State, Timing, Verb, Who
from cardsmith.games.omniwar.duel.engine.standing import apply_to_card, settle_stats
from cardsmith.games.omniwar.duel.engine.state import PASS, Card, Duel, cards_in, design_of


@compiled
def _host_worth(duel: Duel, me: Mind, equipment: Card, card: Card) -> float:
    design, worth = design_of(duel, equipment), 0.001 * note(me, card).worth
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        for step in range(effect.actions.start, effect.actions.stop):
            if duel.actions[step].who == Who.EQUIPPED and effect.timing == Timing.CONTINUOUS:
                worth += aim_worth(duel, me, equipment, effect, step, card)
                worth += battle_edge(duel, me, equipment, step, card)
    return worth + _welcome(duel, me, equipment, card)


@compiled
def _welcome(duel: Duel, me: Mind, equipment: Card, card: Card) -> float:
    """Judge the effects of either card that wait for equipping, or that work only on an equipped Soldier."""
    design, is_bare, is_new = design_of(duel, card), True, equipment.host != card.number
    worth = afterlife(duel, me, equipment, Moment.EQUIPPED) + afterlife(duel, me, card, Moment.EQUIPPED)
    worth *= 0.5 * is_new
    for other in cards_in(duel, duel.sides[me.seat]):
        is_bare &= (other.host != card.number) | (other.number == equipment.number)
    for effect in between(duel.effects, design.effects.start, design.effects.stop * is_bare):
        for need in between(duel.requirements, effect.requirements.start, effect.requirements.stop):
            worth += effect.promise * (need.count.kind.state == State.EQUIPPED)
    return worth


@compiled
def _take_off(duel: Duel, me: Mind, equipment: Card, host: Card) -> None:
    """Picture a Soldier without an Object's changes and keywords."""
    design = design_of(duel, equipment)
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        for step in range(effect.actions.start, effect.actions.stop * (effect.timing == Timing.CONTINUOUS)):
            action = duel.actions[step]
            if (action.who == Who.EQUIPPED) & (action.verb == Verb.CHANGE):
                amount = amount_of(duel, action, equipment, me.seat, duel.no_cause, host.number)
                apply_to_card(duel, step, host, -amount, NOTHING, NOTHING)
            elif action.who == Who.EQUIPPED:
                host.keywords &= ~action.keyword | design_of(duel, host).keywords
    settle_stats(host)


@compiled
def choose_host(duel: Duel, me: Mind) -> int:
    """Answer with the best Soldier. One that lives by the Object's Health keeps it."""
    equipment, best, best_worth = duel.cards[duel.clock.subject], PASS, 0.0
    host = duel.cards[equipment.number if equipment.host == NOTHING else equipment.host]
    consider(duel, me, me.seat, duel.no_cause)
    overwrite(me.host, host)
    if equipment.host != NOTHING:
        _take_off(duel, me, equipment, host)
        me.appraised = me.foreseen = NOTHING
        appraise(duel, me)
    for index in range(duel.clock.option_size):
        card = duel.cards[duel.options[index].card]
        worth = _host_worth(duel, me, equipment, card) if card.health > 0 else 1e9
        worth += TRIFLE * (card.number == equipment.host)
        if worth > best_worth:
            best, best_worth = index, worth
    overwrite(host, me.host)
    me.appraised = me.foreseen = NOTHING
    return best


@inlined
def wants_moving(duel: Duel, me: Mind, equipment: Card, before_battle: bool) -> bool:
    """Tell whether it is worth asking where an Object should go."""
    answers = design_of(duel, equipment).moments & Moment.EQUIPPED != 0
    return (equipment.host == NOTHING) | before_battle & (answers | is_close(duel, me))
