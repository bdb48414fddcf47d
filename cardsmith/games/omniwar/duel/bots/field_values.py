"""What a card is worth on the field, with its effects. Its EC is no sign of that."""

from cardsmith.games.omniwar.duel.bots.body_values import (
    ORDINARY_TOUGHNESS,
    body_worth,
    scale,
)
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, Effect
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.field import standing_amount
from cardsmith.games.omniwar.duel.engine.kinds import fits
from cardsmith.games.omniwar.duel.engine.mechanics import (
    EVENT,
    Counted,
    Keyword,
    Moment,
    Side,
    Stat,
    Timing,
    Verb,
    Who,
)
from cardsmith.games.omniwar.duel.engine.standing import apply_to_card, settle_stats
from cardsmith.games.omniwar.duel.engine.state import CARDS, Card, Duel, cards_in, design_of, has
from cardsmith.games.omniwar.duel.engine.zones import make_fresh

A_COUNTER = 1.0
_BORROWED, _STILL_A_TARGET = -0.8, 0.5


@inlined
def lifespan(duel: Duel, health: int) -> float:
    """Give how long a card may go on using its effects, where an ordinary card has 1."""
    return 0.5 + 0.5 * min(health / (ORDINARY_TOUGHNESS * scale(duel)), 3.0)


@compiled
def field_worth(duel: Duel, me: Mind, card: Card) -> float:
    """Judge a card on the field, for whoever controls it."""
    if card.health <= 0:
        return 0.0
    promise = design_of(duel, card).promise * (not has(card, Keyword.SILENCED))
    worth = body_worth(duel, me, card, card.controller)
    if promise == 0:
        return worth
    if (design_of(duel, card).layers != 0) & (card.zone == Zone.FIELD):
        promise *= 1 + me.weights.reach * (min(duel.sides[card.controller].size, 15) - 3) / 3
    worth += me.weights.promise * promise * lifespan(duel, card.health)
    return worth + 0.2 * A_COUNTER * scale(duel) * min(card.counters, 10) * (promise > 0)


@inlined
def on_arrival(effect: Effect) -> bool:
    """Tell whether an effect answers the playing of its own card."""
    return (effect.waiting.moment == Moment.PLAYED) & (effect.waiting.who == Who.THIS)


@compiled
def afterlife(duel: Duel, me: Mind, card: Card, moments: int) -> float:
    """Judge, for its controller, what a card does as it goes, or from the graveyard."""
    design, worth = design_of(duel, card), 0.0
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        if (effect.waiting.moment & moments != 0) & (
            effect.waiting.who == Who.THIS
        ) or effect.zone == Zone.GRAVEYARD:
            worth += effect.promise
    return 0.6 * me.weights.promise * worth


@compiled
def _lasting_worth(duel: Duel, me: Mind, card: Card) -> float:
    """Judge a card without what soon wears off. One that goes back to the other side is better lost."""
    later, share = me.later, 1.0
    overwrite(later, card)
    for lasting in between(duel.lastings, 0, duel.clock.lasting_size):
        action, left = duel.actions[lasting.action], lasting.until - duel.clock.turn
        if (lasting.subject != card.number) | lasting.postponed | (left > 4):
            continue
        if action.verb == Verb.TAKE_CONTROL:
            share = _BORROWED if left < 2 else 0.5
        elif action.verb == Verb.CANNOT_ATTACK:
            later.may_attack, share = later.is_soldier, share * (1 - 0.1 * left)
        elif (action.verb == Verb.CHANGE) & (action.stat != Stat.HEALTH) & (left == 0):
            apply_to_card(duel, lasting.action, later, -lasting.amount, NOTHING, NOTHING)
    settle_stats(later)
    return share * field_worth(duel, me, later)


@inlined
def reappraise(duel: Duel, me: Mind, card: Card) -> float:
    """Note what losing a card would mean, and give its worth without what it would do as it goes."""
    me.size = scale(duel)
    worth = note(me, card).worth = (
        _lasting_worth(duel, me, card) if card.marked else field_worth(duel, me, card)
    )
    if design_of(duel, card).moments & Moment.DESTROYED:
        share = 0.3 if card.may_attack else 1.6  # A Soldier must be faced sooner or later.
        left = worth - me.weights.dread * share * afterlife(duel, me, card, Moment.DESTROYED)
        # An enemy card that is left alone goes on with its effects, and enough of them block every attack.
        in_the_way = duel.sides[card.controller].size >= duel.sides[me.seat].size
        must_go = (card.controller != me.seat) & (in_the_way | (design_of(duel, card).promise > 0))
        note(me, card).worth = max(left, _STILL_A_TARGET * worth) if must_go else left
    return worth


@compiled
def _appraise(duel: Duel, me: Mind) -> None:
    offense, health, lead = 0, 1, 0.0
    for card in cards_in(duel, duel.field):
        mine = card.controller == me.seat
        offense += card.offense * (mine & card.may_attack)
        health += (card.health + card.defense) * (not mine)
        lead += reappraise(duel, me, card) * (2 * mine - 1)
    me.appraised, me.lead = duel.changes, lead
    me.shortfall = min(1.0, max(0.15, me.weights.glut - offense / max(health, 1)))


@inlined
def appraise(duel: Duel, me: Mind) -> None:
    """Note what losing each card on the field would mean, unless nothing has changed since the last time."""
    if me.appraised != duel.changes:
        _appraise(duel, me)


@inlined
def plain_worth(duel: Duel, me: Mind, card: Card) -> float:
    """Give `field_worth`, which for most cards `appraise` has noted."""
    differs = card.marked | (design_of(duel, card).moments & Moment.DESTROYED != 0)
    return field_worth(duel, me, card) if differs else note(me, card).worth


@compiled
def _join_ranks(duel: Duel, card: Card) -> None:
    """Give a newcomer the plain changes that Continuous effects make to all such cards on its side."""
    for lord in cards_in(duel, duel.sides[card.controller]):
        design = design_of(duel, lord)
        for effect in between(duel.effects, design.effects.start, design.effects.stop * (design.layers != 0)):
            for step in range(
                effect.actions.start, effect.actions.stop * (effect.timing == Timing.CONTINUOUS)
            ):
                action = duel.actions[step]
                plain = (action.verb == Verb.CHANGE) & (action.who == Who.CARDS) & (not effect.counting)
                if plain & (action.side != Side.ENEMY) and fits(duel, card, action.kind):
                    apply_to_card(duel, step, card, action.amount, NOTHING, NOTHING)


@compiled
def fresh_worth(duel: Duel, me: Mind, seat: int, number: int) -> float:
    """Judge a design that has yet to be played, with its own Continuous effects and its promise."""
    design, noted, rules = duel.designs[number], me.designs[number], duel.clock.rule_size
    if design.type == EVENT:
        return me.weights.promise * design.promise
    is_token = design.ec == 0
    card, state = noted.body, 2 * (duel.epoch + duel.changes * ((design.layers != 0) | is_token)) + seat
    if noted.pictured == state:
        return noted.worth
    card.number, card.design, card.owner, card.zone = CARDS - 1, number, seat, Zone.STACK
    make_fresh(duel, card, seat)
    for effect in between(duel.effects, design.effects.start, design.effects.stop * (design.layers != 0)):
        if effect.timing == Timing.CONTINUOUS and effect.requirements.start == effect.requirements.stop:
            for step in range(effect.actions.start, effect.actions.stop):
                action = duel.actions[step]
                if action.who == Who.THIS and action.per.what < Counted.COUNTERS:
                    apply_to_card(
                        duel, step, card, standing_amount(duel, action, card, seat, card), NOTHING, NOTHING
                    )
    card.is_token = is_token
    if is_token:
        _join_ranks(duel, card)
    settle_stats(card)
    noted.pictured, noted.worth, duel.clock.rule_size = state, field_worth(duel, me, card), rules
    return noted.worth


@inlined
def body_share(duel: Duel, me: Mind, source: Card) -> float:
    """A card that an Event puts onto the field stays, so the weight of Events must not lower it."""
    return 1.1 / me.weights.effects if design_of(duel, source).type == EVENT else 1.0
