"""How often an effect is used in its card's life."""

from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import ALL, THIS, Action, Effect, Happening
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.kinds import coverage

TURNS_A_ROUND = 2
_MOST_A_TURN, _BUILT_FOR, _ATTACKERS = 10, 2, 3
_FED_BY_OTHERS = 0.6
"""The least uses of an effect that takes counters, since another card can give it all that it needs."""
RATES = {
    "attacks": "attacks",
    "equipped": "attacks",
    "attacked": "attacked",
    "damaged": "attacked",
    "battles": "damages",
    "damages": "damages",
    "damages card": "damages",
    "damages player": "destroys",
    "destroys": "destroys",
    "blocks": "seldom",
    "blocked": "seldom",
    "healed": "seldom",
    "you attacked": "seldom",
    "player damaged": "seldom",
    "opponent plays": "others",
    "gains energy": "others",
    "turn starts": "turn_starts",
    "draws": "turn_starts",
    "turn ends": "",
}
"""The figure for each moment that recurs."""
ONCE = ("played", "destroyed", "leaves", "sacrificed", "discarded")
_IN_EVERY_BATTLE = ("attacks", "attacked", "battles", "damages", "damages card", "damaged")
"""Moments that come to most of a side's Soldiers in each round."""
_IDLE = {"attacks": 0.35, "attacked": 0.6, "battles": 0.1}
"""How much a gain loses by waiting for these moments, which come just when it is needed."""
_OPPONENTS = ("opponent", "each opponent", "each player", "controller", "that player", "any")
_HITS = ("damage", "fight")
_FED_BY = {
    "gains energy": ("gain energy",),
    "draws": ("draw",),
    "healed": ("heal",),
    "played": ("token", "copy", "summon"),
    "destroyed": ("destroy", *_HITS),
    **dict.fromkeys(("damages", "damages card", "damages player", "damaged", "player damaged"), _HITS),
}
"""The verbs with which an effect sets off its own moment again."""


class Uses(NamedTuple):
    """A number of uses, and the share of the time that a card has what they give it for a turn."""

    times: float
    presence: float | None = None
    """None if there is just the one use."""
    timing: float = 1
    """The share that harm to enemy cards keeps. It is worth most when you pick the moment."""


def at_will(rounds: float, context: Context) -> Uses:
    """Give the uses of a plain Trigger. A Continuous effect is as good as one that is used every turn."""
    return Uses(1) if context.is_event else Uses(TURNS_A_ROUND * rounds, 1)


def is_unpaid(effect: Effect, context: Context) -> bool:
    """Tell whether an effect can be used without its card's EC ever being paid."""
    return (
        effect.zone == "graveyard"
        or (effect.zone == "hand" and not context.is_event)
        or any(cost.what == "discard this" for cost in effect.costs)
        or (_own_moment(effect) == "discarded")
    )


def has_left(effect: Effect) -> bool:
    """Tell whether the card is off the field by the time that its effect is used."""
    return _own_moment(effect) in ONCE[1:]


def _own_moment(effect: Effect) -> str:
    return effect.happening.moment if effect.happening and effect.happening.subject == THIS else ""


def unhindered(effect: Effect, rounds: float, context: Context) -> Uses:
    """Give the uses that an effect's timing allows, before its Costs."""
    f = context.figures
    if effect.often == "once a duel":
        return Uses(f["happenings"]["destroyed"] if has_left(effect) else 1)
    if any(map(brings_this_back, effect.actions)) and (has_left(effect) or is_unpaid(effect, context)):
        # In the hand it must be paid for again, and so competes with every other card.
        free = any(action.verb == "summon" for action in effect.actions)
        return Uses(f["summoning"]["returns"] ** (1 if free else 0.4))
    if is_unpaid(effect, context) and not has_left(effect):
        rounds = f["lifetime"]["longest"]
    elif context.is_event:
        return Uses(
            1 if effect.happening is None or _is_certain(effect.happening) else f["happenings"]["event"]
        )
    if (moment := _own_moment(effect)) in ONCE:
        # An Object costs next to nothing, so it can be played as an Event would be.
        timing = f["happenings"]["played"] ** (0.3 if context.design.type == "object" else 1)
        return Uses(1 if moment == "played" else f["happenings"]["destroyed"], None, timing)
    rate = _rate(effect.happening, context) if effect.happening else TURNS_A_ROUND
    idle = _IDLE.get(effect.happening.moment, 1) if effect.happening else 1
    presence = 1 if rate >= TURNS_A_ROUND else f["duration"]["presence"] ** idle
    return Uses(max(1, rate * rounds) * _times_a_turn(effect, context), presence)


def repeats(effect: Effect, context: Context) -> bool:
    """Tell whether an effect can be used more than once."""
    return not (effect.often == "once a duel" or _own_moment(effect) in ONCE or context.is_event)


def is_unfailing(effect: Effect, context: Context) -> bool:
    """Tell whether an effect can be used in every one of the enemy's attacks, while its card lasts."""
    attacking = _own_moment(effect) in ("attacks", "blocked", "damages player", "destroys")
    return repeats(effect, context) and not attacking


def brings_this_back(action: Action) -> bool:
    """Tell whether an Action puts its own card where it can be used again."""
    return action.target.who == "this" and action.verb in ("summon", "return to hand")


def _is_certain(happening: Happening) -> bool:
    return happening.moment in ("turn starts", "turn ends", "draws") or happening == Happening("played")


def _comes_to_a_crowd(happening: Happening) -> bool:
    return happening.subject.who == "cards" and happening.moment in _IN_EVERY_BATTLE


def _rate(happening: Happening, context: Context) -> float:
    """Give how often a round a moment comes. One that is sure to come at once earns nothing."""
    f, subject = context.figures["happenings"], happening.subject
    if _is_certain(happening):
        return f["turn_starts"] if RATES[happening.moment] and happening.player == "you" else TURNS_A_ROUND
    if subject.who == "cards" or happening.moment in ONCE or happening.player != "you":
        rate = f["others"] if subject.who != "equipped" else f["seldom"]
        if _comes_to_a_crowd(happening) and happening.moment.startswith("damage"):
            rate = (rate + TURNS_A_ROUND) / 2  # Damage is dealt on both players' turns.
    else:
        rate = f[RATES[happening.moment]]
    enemy = coverage(subject.kind, context, chosen=True) if subject.side == "enemy" else 1
    return rate * enemy * coverage(happening.kind, context, chosen=True)


def under_siege(effect: Effect) -> float:
    """Give how many of the enemy's attacks in a turn set an effect off, or 0 if it waits for something else.

    A deck that wins by draining lets the enemy's army grow.
    """
    happening = effect.happening
    if happening is None:
        return 0
    by_enemies = _comes_to_a_crowd(happening) and happening.subject.side != "friendly"
    if not (by_enemies or happening.moment in ("you attacked", "player damaged")):
        return 0
    on_a_player = (action for action in effect.actions if action.target.who in _OPPONENTS)
    drains = any(action.verb in ("damage", "lose energy") for action in on_a_player)
    return _ATTACKERS * (1 + by_enemies if drains else 1 if by_enemies else 0.5)


def _times_a_turn(effect: Effect, context: Context) -> float:
    if effect.often != "each time":
        return 1
    moment = effect.happening.moment if effect.happening else ""
    loops = not moment or any(action.verb in _FED_BY.get(moment, ()) for action in effect.actions)
    bounded = any(
        cost.what in ("pay", "discard", "sacrifice", "return") and cost.amount for cost in effect.costs
    )
    if loops and not bounded:
        hits = (action.target for action in context.actions if action.verb in _HITS)
        only_back = _own_moment(effect) == "damaged" and all(
            target.side == "enemy" or target.who in ("opponent", "each opponent", "attacker")
            for target in hits
        )
        return _ATTACKERS if only_back else _MOST_A_TURN
    alone = _own_moment(effect) in ("attacks", "blocks", "blocked", "destroys", "turn starts", "turn ends")
    # What you bring about yourself, a deck can be built to bring about many times a turn.
    yours = effect.happening and effect.happening.player == "you" and effect.happening.subject.side != "enemy"
    built = yours and moment in ("played", "draws", "gains energy", "healed", "discarded", "sacrificed")
    crowd = effect.happening and _comes_to_a_crowd(effect.happening)
    fed = (not bounded) * sum(
        _BUILT_FOR if other.often == "each time" else 1
        for other in context.effects
        for action in other.actions
        if action.verb in _FED_BY.get(moment, ())
    )
    more = under_siege(effect) or (_BUILT_FOR if built or crowd else 1)
    times = context.figures["happenings"]["each_time"] * more + fed
    return 1 if alone else min(_MOST_A_TURN, times)


def spends_its_card(effect: Effect) -> bool:
    """Tell whether an effect's Cost is its own card, for good."""
    spent = any(cost.what in ("sacrifice this", "banish this", "discard this") for cost in effect.costs)
    return spent and not any(map(brings_this_back, effect.actions))


def affordable(effect: Effect, uses: Uses, context: Context) -> Uses:
    """Give the uses that are left when each takes the card itself, its Health or its counters."""
    if spends_its_card(effect):
        return Uses(min(1, uses.times), None, uses.timing)
    most = uses.times
    for cost in effect.costs:
        if cost.what == "remove counters" and 0 < cost.amount < ALL:
            most = min(most, max(_FED_BY_OTHERS, (context.counters + 1) / cost.amount))
        if cost.what == "this takes damage" and cost.amount and not context.is_event:
            most = min(most, 1 + context.design.health / cost.amount)
    return uses._replace(times=most) if most >= 1 else Uses(most, None, uses.timing)
