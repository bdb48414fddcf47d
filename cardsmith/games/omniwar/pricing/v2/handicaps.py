"""The harms that a card cannot help doing to itself, which are priced as stats that it lacks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Effect, Happening, Kind
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.curve import up_to
from cardsmith.games.omniwar.pricing.v2.requirements import chance_if_dodged
from cardsmith.games.omniwar.pricing.v2.stats import Body, Gain
from cardsmith.games.omniwar.pricing.v2.steps import Step

_MOST_LOST = 0.6
"""No handicap takes more of a stat, since another card may lift it."""
_ENDINGS = ("destroy", "sacrifice", "banish")
_THIS_TURN_ENDS = tuple(Happening("turn ends", player=player) for player in ("you", "both"))


class Handicap(NamedTuple):
    """What a card loses of its stats, and the most turns that it can stay."""

    losses: tuple[Gain, ...] = ()
    turns: float = float("inf")


def is_certain(effect: Effect) -> bool:
    """Tell whether an effect happens whatever its player wants."""
    return effect.zone == "field" and not effect.costs and (effect.timing == "continuous" or effect.forced)


def handicap_of(effect: Effect, step: Step, context: Context) -> Handicap | None:
    """Give what one Action takes from its own card from the start, or None if it is no such Action."""
    action, on_arrival = step.action, effect.happening == Happening("played")
    if step.aim.who != "this" or not is_certain(effect) or action.mode or action.per or context.is_event:
        return None
    timed = action.verb in _ENDINGS and effect.happening in _THIS_TURN_ENDS
    if effect.timing != "continuous" and not on_arrival and not timed:
        return None
    held = chance_if_dodged((*effect.requirements, *action.only_if), (), context)
    if action.verb in _ENDINGS:
        lost = held * context.figures["duration"]["fade"] ** max(0, action.delay - 1)
        losses = (Gain("health", share=lost), Gain("offense", share=lost / 2))
        return Handicap(losses, action.delay) if held == 1 else Handicap(losses)
    share = held * (step.span if on_arrival else 1)
    found = tuple(Gain(stat, share * points, share * part) for stat, points, part in _losses(step, context))
    return Handicap(found) if found else None


def _losses(step: Step, context: Context) -> Iterator[Gain]:
    action, f = step.action, context.figures["keywords"]
    if action.verb == "change" and step.size < 0:
        yield Gain(str(action.stat), -step.size)
    elif action.verb == "halve":
        yield Gain(str(action.stat), share=0.5)
    elif action.verb == "cannot attack":
        # With Taunt the enemy must come to it, so its OFF is of use all the same.
        idle = f["hindrance"] if context.grants("taunt") else f["defender"]
        yield from (Gain("offense", share=idle), Gain("health", share=idle / 2))
    elif action.verb == "double damage" and action.kind == Kind() and action.source == "any":
        yield Gain("health", share=0.5)
    elif (
        action.verb == "cannot block"
        or action.verb == "double damage"
        or (action.verb == "prevent" and step.size < 0)
    ):
        yield Gain("health", share=f["hindrance"])
    elif action.keyword in ("must attack", "cannot attack players"):
        yield Gain("offense", share=f["hindrance"])


def weakened(body: Body, handicaps: Iterable[Handicap]) -> Body:
    """Take losses off a card's stats: in full at first, and then by ever less."""
    stats, lost = body._asdict(), dict.fromkeys(Body._fields, 0.0)
    for stat, points, share in {loss for handicap in handicaps for loss in handicap.losses}:
        lost[stat] += points + share * stats[stat]
    return Body(*(value - up_to(_MOST_LOST * value, lost[stat]) for stat, value in stats.items()))
