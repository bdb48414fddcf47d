"""In what order to make the moves of a Main Phase, so that each part of a combination finds the others."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto

from cardsmith.games.omniwar.duel.engine.card_tables import EVERY, ActionRow, Effect, Requirement
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.mechanics import Counted, Moment, Side, Timing, Verb, Who


class Order(IntEnum):
    """Moves from the first to the last."""

    SWEEP = auto()
    """It hits both sides, or wants one's own field empty or one's hand full."""
    DISCOUNT = auto()
    WATCHER = auto()
    """It answers, or adds to, the cards that are played after it."""
    DRAW = auto()
    PLAIN = auto()
    FOLLOWER = auto()
    """It counts, needs or gives up one's other cards."""
    MASS = auto()
    AIMED = auto()
    """Its Target is best chosen once the field is as it will be in the battle."""


_DRAWS = (Verb.DRAW, Verb.SEARCH, Verb.RECOVER, Verb.LOOK)
_SWEEPS = (Verb.DAMAGE, Verb.DESTROY, Verb.BANISH, Verb.RETURN_TO_HAND, Verb.TO_DECK, Verb.SACRIFICE)
_GROWING = (Counted.FIELD, Counted.PLAYED_THIS_TURN)


def effect_order(effect: Effect, needs: Sequence[Requirement], actions: Sequence[ActionRow]) -> Order:
    """Place the move that uses an effect, or that plays its card. `actions` take in its costs."""
    waiting = effect.waiting
    if waiting.moment == Moment.PLAYED and waiting.who != Who.THIS:
        return Order.PLAIN if waiting.side == Side.ENEMY else Order.WATCHER
    if waiting.moment not in (Moment.NONE, Moment.PLAYED):
        return Order.PLAIN
    if effect.timing == Timing.CONTINUOUS:
        return min(Order.PLAIN, card_order(map(_action_order, actions), Order.WATCHER))
    return card_order([*map(_need_order, needs), *map(_action_order, actions)])


def card_order(orders: Iterable[Order], before: Order = Order.DISCOUNT) -> Order:
    """Place a move that does several things: by the earliest if that is urgent, or else by the latest."""
    special: list[Order] = [order for order in orders if order != Order.PLAIN] or [Order.PLAIN]
    return min(special) if min(special) <= before else max(special)


def supports(action: ActionRow) -> bool:
    """Tell whether an Action strengthens other cards of its user's."""
    others = action.who in (Who.CARDS, Who.EQUIPPED) and action.zone == Zone.FIELD
    return (
        others
        and action.side != Side.ENEMY
        and action.verb in (Verb.CHANGE, Verb.GRANT)
        and action.amount > 0
    )


def _need_order(need: Requirement) -> Order:
    if need.count.what not in _GROWING:
        return Order.PLAIN
    return Order.FOLLOWER if need.at_least == (need.count.side != Side.ENEMY) else Order.SWEEP


def _action_order(action: ActionRow) -> Order:
    if action.verb in (Verb.CHANGE_COST, Verb.CHANGE_LIMIT) and action.who == Who.PLAYER:
        return Order.DISCOUNT
    if action.verb == Verb.EXTRA_DAMAGE:
        return Order.WATCHER
    if action.who in (Who.CARDS, Who.ANY) and action.zone == Zone.FIELD:
        if action.picks != EVERY:
            return Order.FOLLOWER if action.verb == Verb.SACRIFICE else Order.AIMED
        harms = action.verb in _SWEEPS or action.amount < 0
        return Order.SWEEP if harms and action.side != Side.ENEMY else Order.MASS
    if action.verb == Verb.PLAY_RESERVE or action.per.what in _GROWING:
        return Order.FOLLOWER
    if action.verb == Verb.DISCARD and action.picks == EVERY:
        return Order.AIMED
    return Order.DRAW if action.verb in _DRAWS or action.per.what == Counted.HAND else Order.PLAIN
