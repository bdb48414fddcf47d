"""Forecast what the moves of a first Main Phase would add to that turn's attack. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.assignment import best_assignment, find_targets, size_up
from cardsmith.games.omniwar.duel.bots.body_values import scale
from cardsmith.games.omniwar.duel.bots.field_values import fresh_worth, on_arrival
from cardsmith.games.omniwar.duel.bots.forecast import harm
from cardsmith.games.omniwar.duel.bots.mind import MOST_FIGHTERS, Bundle, Mind, note
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import EVERY, MOST, NOTHING, ActionRow, Design, Effect
from cardsmith.games.omniwar.duel.engine.counts import all_met, amount_of
from cardsmith.games.omniwar.duel.engine.damage import survives
from cardsmith.games.omniwar.duel.engine.enums import Move, Zone
from cardsmith.games.omniwar.duel.engine.kinds import fits
from cardsmith.games.omniwar.duel.engine.mechanics import (
    SOLDIER,
    Keyword,
    Picker,
    Side,
    Stat,
    Timing,
    Verb,
    Who,
)
from cardsmith.games.omniwar.duel.engine.state import PASS, Card, Duel, Option, cards_in, design_of, has

UNFORESEEN = -1e18
_FORESEEN = 4
"""The most attackers in a forecast. Each one more would double its time."""
_FAR_BEHIND, FAR_AHEAD = 70.0, 35.0
_KILLS = (Verb.DESTROY, Verb.BANISH, Verb.TO_DECK)


@inlined
def is_close(duel: Duel, me: Mind) -> bool:
    """Tell whether the field is even enough for a forecast to be worth its time."""
    return (-_FAR_BEHIND * scale(duel) < me.lead < FAR_AHEAD * scale(duel)) & (
        duel.sides[1 - me.seat].size > 0
    )


@compiled
def line_up(duel: Duel, me: Mind) -> bool:
    """Size up the Soldiers on the field as the first fighters. Tell whether they are few enough for that."""
    if not is_close(duel, me):
        return False
    me.a_point, me.boost, me.sweep, me.fighter_count = me.weights.spare, 0, 0, 0
    find_targets(duel, me)
    for card in cards_in(duel, duel.sides[me.seat]):
        if card.may_attack & (card.offense > 0):
            if me.fighter_count == _FORESEEN:
                return False
            me.line[me.fighter_count] = me.fighter_count
            size_up(duel, me, card, me.fighters[me.fighter_count])
            me.fighter_count += 1
    return True


@compiled
def attack_outlook(duel: Duel, me: Mind) -> float:
    """Forecast what this turn's attack gains, with the field as it stands."""
    return best_assignment(duel, me, me.fighter_count) if line_up(duel, me) else UNFORESEEN


@compiled
def _add_soldier(duel: Duel, me: Mind, design: int) -> None:
    body = me.designs[design].body
    worth = fresh_worth(duel, me, me.seat, design)
    if body.may_attack & (me.fighter_count < MOST_FIGHTERS):
        note(me, body).worth, fighter = worth, me.fighters[me.fighter_count]
        size_up(duel, me, body, fighter)
        fighter.usual = me.weights.swing * body.offense
        me.fighter_count += 1


@compiled
def _add_shot(duel: Duel, me: Mind, action: ActionRow, amount: int, share: float) -> None:
    """Add damage to one card as a fighter that nothing strikes back at. One that `helps` needs a Soldier."""
    if me.fighter_count == MOST_FIGHTERS:
        return
    fighter, helps = me.fighters[me.fighter_count], share > 0
    me.fighter_count += 1
    fighter.idle, fighter.usual, fighter.soldiers = me.a_point * amount * helps, 0.0, -1 * helps
    for place in range(me.foes.size):
        enemy, bout = duel.cards[me.foes.numbers[place]], fighter.bouts[place]
        reached = helps or (
            fits(duel, enemy, action.kind) and not has(enemy, Keyword.HEXPROOF) and not survives(enemy, False)
        )
        bout.damage = min(amount, enemy.health) * reached
        bout.early, bout.lost, bout.risk, bout.price = bout.damage, 0, 0.0, fighter.idle
        fighter.usual = max(fighter.usual, me.weights.tempo * harm(me, enemy, bout.damage) * (not helps))
    if helps:
        fighter.usual = me.weights.buff * amount * share


@compiled
def _add_effect(duel: Duel, me: Mind, card: Card, effect: Effect, bundle: Bundle) -> None:
    for action in between(duel.actions, effect.actions.start, effect.actions.stop):
        if (
            (action.zone != Zone.FIELD)
            | (action.mode > 1)
            | (action.delay > 0)
            | (action.only_if.start < action.only_if.stop)
        ):
            continue
        amount, verb = amount_of(duel, action, card, me.seat, duel.no_cause, NOTHING), action.verb
        on_cards, every = action.who in (Who.CARDS, Who.ANY), action.picks == EVERY
        hurts = (verb == Verb.DAMAGE) | (verb == Verb.CHANGE) & (action.stat == Stat.HEALTH) & (amount < 0)
        if verb == Verb.TOKEN:
            for _ in range(min(amount, 3) * (action.side == Side.FRIENDLY)):
                _add_soldier(duel, me, action.token)
        elif on_cards & (action.side != Side.FRIENDLY) & (hurts | (verb in _KILLS)):
            if every:
                bundle.sweep += abs(amount) * hurts * (not action.kind.narrowed)
            elif action.picker == Picker.USER:
                for _ in range(min(action.picks, 2, me.foes.size)):
                    _add_shot(duel, me, action, abs(amount) if hurts else MOST, 0.0)
        elif (
            (verb == Verb.CHANGE) & (action.stat == Stat.OFFENSE) & (amount > 0) & (action.side != Side.ENEMY)
        ):
            share = 1.0 if effect.is_brief & (effect.timing != Timing.CONTINUOUS) else 0.3
            if on_cards & every:
                bundle.boost, bundle.usual = (
                    bundle.boost + amount,
                    bundle.usual + me.weights.buff * amount * share,
                )
            elif (
                on_cards | (action.who == Who.EQUIPPED) | (action.who == Who.THIS) & (card.zone == Zone.FIELD)
            ):
                _add_shot(duel, me, action, amount, share)


@inlined
def _takes_tribute(duel: Duel, design: Design) -> bool:
    """What such a card adds to an attack, its sacrifices take away."""
    costs = duel.effects[design.effects.start].costs
    return design.has_summon and costs.start < costs.stop and duel.actions[costs.start].verb == Verb.SACRIFICE


@compiled
def _enlist(duel: Duel, me: Mind, option: Option, bundle: Bundle) -> None:
    """Work out the fighters that a move brings, and the OFF and the damage that it spreads."""
    card = duel.cards[option.card]
    design = design_of(duel, card)
    bundle.recruits.start, bundle.boost, bundle.sweep, bundle.usual = me.fighter_count, 0, 0, 0.0
    if option.move == Move.TRIGGER:
        _add_effect(duel, me, card, duel.effects[option.effect], bundle)
    else:
        if (design.type == SOLDIER) & (not _takes_tribute(duel, design)):
            _add_soldier(duel, me, card.design)
        for effect in between(duel.effects, design.effects.start, design.effects.stop):
            at_once = effect.of_event | on_arrival(effect) | (effect.timing == Timing.CONTINUOUS)
            if at_once and all_met(duel, effect.requirements, card, me.seat, duel.no_cause):
                _add_effect(duel, me, card, effect, bundle)
    bundle.recruits.stop = me.fighter_count


@compiled
def surprise(duel: Duel, me: Mind, members: int, on_field: int) -> float:
    """Give what the attack gains with a bundle's wishes, less what their gains already count for it."""
    size, usual, me.boost, me.sweep, place = on_field, 0.0, 0, 0, 0
    while members >> place:
        if (members >> place & 1) and me.wishes[place].option != PASS:
            bundle = me.bundles[place]
            if bundle.recruits.start == NOTHING:
                _enlist(duel, me, duel.options[me.wishes[place].option], bundle)
            me.boost, me.sweep = me.boost + bundle.boost, me.sweep + bundle.sweep
            usual += bundle.usual * on_field
            start = bundle.recruits.start
            for number in range(start, min(bundle.recruits.stop, start + _FORESEEN - size)):
                me.line[size], size, usual = number, size + 1, usual + me.fighters[number].usual
        place += 1
    return me.weights.tempo * best_assignment(duel, me, size) - usual
