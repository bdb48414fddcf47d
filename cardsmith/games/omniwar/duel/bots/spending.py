"""Rules of thumb for getting the most out of the Energy Limit."""

from cardsmith.games.omniwar.duel.bots.body_values import scale
from cardsmith.games.omniwar.duel.bots.bundles import add_wish, best_bundle, set_agenda
from cardsmith.games.omniwar.duel.bots.card_values import energy_worth, usual_loss
from cardsmith.games.omniwar.duel.bots.deployment import FAR_AHEAD
from cardsmith.games.omniwar.duel.bots.equipment import wants_moving
from cardsmith.games.omniwar.duel.bots.field_values import on_arrival
from cardsmith.games.omniwar.duel.bots.follow_ups import best_follow_up
from cardsmith.games.omniwar.duel.bots.forecast import in_battle
from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.bots.move_values import effect_gain, play_gain
from cardsmith.games.omniwar.duel.bots.play_order import Order
from cardsmith.games.omniwar.duel.bots.target_values import TRIFLE
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, Design, Effect
from cardsmith.games.omniwar.duel.engine.conditions import can_play, price_of
from cardsmith.games.omniwar.duel.engine.enums import Move, Phase, Question, Stage, Zone
from cardsmith.games.omniwar.duel.engine.kinds import count_fitting, fits
from cardsmith.games.omniwar.duel.engine.mechanics import EVENT, Moment, Timing, Verb
from cardsmith.games.omniwar.duel.engine.state import PASS, Cause, Duel, Option, cards_in, design_of


@compiled
def _effect_energy(duel: Duel, me: Mind, effect: Effect) -> int:
    """Give the Energy that an effect takes, with the dearest card that it might play, less what it adds."""
    more, player = 0, duel.players[me.seat]
    for action in between(duel.actions, effect.actions.start, effect.actions.stop):
        if (action.verb == Verb.PLAY_RESERVE) | action.pays and action.zone < Zone.FIELD:
            for card in cards_in(duel, player.piles[action.zone]):
                more = max(more, design_of(duel, card).ec * fits(duel, card, action.kind))
    return effect.energy + more


@compiled
def _extra_energy(duel: Duel, me: Mind, design: Design) -> int:
    energy = 0
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        if effect.of_event | on_arrival(effect) | (effect.timing == Timing.SUMMON):
            energy += _effect_energy(duel, me, effect)
    return energy


@inlined
def present_cause(duel: Duel) -> Cause:
    """Give the happening that the present question is about, if it is about one."""
    return duel.task.cause if duel.clock.question == Question.USE else duel.no_cause


@compiled
def _weigh(duel: Duel, me: Mind, option: Option) -> tuple[float, int]:
    """Give an option's gain and Energy. A plain Soldier or Object in hand is weighed once a Main Phase."""
    card, player = duel.cards[option.card], duel.players[me.seat]
    if option.move == Move.TRIGGER:
        effect = duel.effects[option.effect]
        weight = me.weights.triggers if effect.order >= Order.MASS else 1.0
        gain = effect_gain(duel, me, card, effect, present_cause(duel))
        return weight * gain, _effect_energy(duel, me, effect)
    design, noted, price = design_of(duel, card), me.designs[card.design], price_of(duel, player, card)
    if (
        (design.type == EVENT)
        & (design.order == Order.DRAW)
        & design.is_instant
        & in_battle(duel)
        & (design.later == 0)
    ):
        return 0.0, price  # Cards can as well be drawn once the battle has shown what else is needed.
    timely = (design.type == EVENT) | design.has_summon | (design.moments & Moment.PLAYED != 0)
    stamp = -me.decisions if timely else duel.epoch
    if noted.weighed != stamp:
        noted.weighed, noted.gain = stamp, play_gain(duel, me, card, present_cause(duel))
        has_room = price + 0.3 * duel.energy_limit <= player.now.limit_left
        if design.supports & has_room & (duel.clock.phase == Phase.MAIN):
            noted.gain += me.weights.support * design.promise
        noted.spent = _extra_energy(duel, me, design)
    return noted.gain + usual_loss(duel, me, player, price), noted.spent + price


@compiled
def _likelihood(duel: Duel, me: Mind, design: Design) -> float:
    """Guess whether an Event's moment will come.

    One that answers Events waits only on an opponent who plays them.
    """
    effect = duel.effects[design.effects.start]
    first = duel.actions[effect.actions.start]
    if first.verb != Verb.NEGATE:
        return 0.55 if effect.waiting.moment == Moment.YOU_ATTACKED else 1.0
    seen = count_fitting(duel, duel.players[1 - me.seat].piles[Zone.GRAVEYARD], first.against, NOTHING)
    return min(1.0, 2 * seen / duel.clock.turn)


@inlined
def _wish_for_later(duel: Duel, me: Mind, count: int) -> int:
    """Wish to keep Energy back: for the best Event that waits in hand, and for paid effects on the field."""
    best_gain, best_energy, player = 0.0, 0, duel.players[me.seat]
    for card in cards_in(duel, player.piles[Zone.HAND]):
        design = design_of(duel, card)
        if design.type == EVENT and design.later > 0:
            gain = design.later * _likelihood(duel, me, design) + energy_worth(
                duel, me, player, -design.later_energy
            )
            if gain > best_gain:
                best_gain, best_energy = gain, design.later_energy
    count = add_wish(me, count, PASS, me.weights.readiness * best_gain, best_energy)
    for card in cards_in(duel, duel.sides[me.seat]):
        design = design_of(duel, card)
        if design.later_energy > 0:
            count = add_wish(me, count, PASS, 0.65 * me.weights.readiness * design.later, design.later_energy)
    return count


@inlined
def _awaits_summons(duel: Duel, me: Mind, left: int) -> bool:
    """Tell whether a card in hand cannot be summoned yet, and so might be after the next move."""
    player, awaits = duel.players[me.seat], False
    for card in cards_in(duel, player.piles[Zone.HAND]):
        design = design_of(duel, card)
        awaits |= design.has_summon & (design.ec <= left) and not can_play(duel, player, card, duel.no_cause)
    return awaits


@inlined
def _next_intended(duel: Duel, me: Mind) -> int:
    """Give the first move of the agenda that is still on offer and still gains something, or PASS."""
    for item in between(me.agenda, 1, me.agenda_size):
        for index in range(duel.clock.option_size):
            option = duel.options[index]
            if (
                (option.card == item.option.card)
                & (option.effect == item.option.effect)
                & (option.move == item.option.move)
            ):
                gain, _ = _weigh(duel, me, option)
                return index if gain > TRIFLE else PASS
    return PASS


@compiled
def choose_move(duel: Duel, me: Mind) -> int:
    """Choose a card to play, a Trigger to use or an Object to equip, or else pass."""
    count, equipment, now, clock = 0, PASS, duel.players[me.seat].now, duel.clock
    in_main_phase = (clock.phase in (Phase.MAIN, Phase.MAIN_2)) & (duel.task.stage == Stage.DONE)
    before_battle = in_main_phase & (clock.phase == Phase.MAIN)
    me.decisions += 1
    if in_main_phase & (me.resolved == 2 * duel.epoch + before_battle):
        choice = _next_intended(duel, me)
        if choice != PASS:
            return choice
    limit = max(0, min(now.limit_left, now.energy - 1))
    for index in range(clock.option_size):
        option = duel.options[index]
        me.options[index].outlook = 0.0
        if option.move != Move.EQUIP:
            gain, energy = _weigh(duel, me, option)
            count = add_wish(me, count, index, gain, min(limit, energy))
        elif wants_moving(duel, me, duel.cards[option.card], before_battle):
            equipment = index
    if before_battle & (2 * limit > now.limit) & (me.lead < FAR_AHEAD * scale(duel)):
        first, gain, energy = best_follow_up(duel, me, limit)
        count = add_wish(me, count, first, gain, energy)
    if count == 0:
        return equipment
    if in_main_phase:
        count = _wish_for_later(duel, me, count)
    if count == 1:
        me.options[me.wishes[0].option].outlook = me.wishes[0].gain
        return me.wishes[0].option
    set_agenda(duel, me, best_bundle(duel, me, count, limit, before_battle))
    me.resolved = NOTHING
    if me.agenda_size == 0:
        return equipment
    first_move = me.agenda[0]
    if in_main_phase & (first_move.rank >= Order.PLAIN) and not _awaits_summons(
        duel, me, limit - first_move.energy
    ):
        me.resolved = 2 * duel.epoch + before_battle
    return first_move.index
