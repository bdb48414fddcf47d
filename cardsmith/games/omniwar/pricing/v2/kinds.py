"""How many of an enemy's cards fit a description. All of your own do, since you build the deck."""

from dataclasses import replace

from cardsmith.games.omniwar.language.parts import Kind
from cardsmith.games.omniwar.pricing.v2.context import Context

_NEARLY_ALL, _ARRANGED = 0.95, 0.58
_DAMAGING = ("damage", "poison", "fight")
_NO_ENEMY_CARD = ("this", "equipped", "you", "opponent", "each opponent", "each player")
_HIGH = 1.2
"""Few cards have more than this many times the usual."""


def coverage(kind: Kind, context: Context, *, chosen: bool = False) -> float:
    """Give the share that fit. When one is `chosen`, it is enough that any does, so narrowing saves less."""
    f, usual = context.figures["targets"], context.figures["usual"]
    share = f["objects"] if kind.type in ("object", "event") else 1
    if kind.power_source or kind.kin or kind.name or kind.token or kind.reserve:
        share *= f["narrow"]
    if kind.state and kind.state != "damaged":
        share *= _NEARLY_ALL if kind.state in ("attacking", "undamaged") else f["state"]
    # Any card can be damaged, given a keyword or made larger, so as to fit.
    arranged = 1.0
    if kind.keyword or kind.state == "damaged":
        arranged = _NEARLY_ALL if _brings_about(kind, context) else _ARRANGED
    if kind.stat and _brings_about(Kind(stat=kind.stat), context):
        arranged *= _NEARLY_ALL
    elif kind.stat:
        arranged *= max(_ARRANGED, _between(kind.stat_at_least, None, usual[kind.stat], context.scale))
        share *= _between(0, kind.stat_at_most, usual[kind.stat], context.scale)
    by_ec = _between(kind.ec_at_least, kind.ec_at_most, usual["ec"], context.scale)
    return float(share**0.5 if chosen else share) * max(_ARRANGED, arranged) * by_ec


def _brings_about(kind: Kind, context: Context) -> bool:
    """Tell whether the card itself can make an enemy card fit."""
    return any(
        (action.verb in _DAMAGING and (kind.state == "damaged" or kind.stat == "health"))
        or (action.verb == "grant" and action.keyword == kind.keyword)
        or (kind.stat is not None and kind.stat in (action.stat, action.other_stat))
        for action in context.actions
        if action.target.side != "friendly" and action.target.who not in _NO_ENEMY_CARD
        if action.target.kind != kind
    )


def _between(least: int, most: int | None, usual: float, scale: float) -> float:
    """A ceiling leaves out the best cards, and saves much. A floor leaves out the worst."""
    below = 1 if most is None else min(1, (most / scale + 1) / (_HIGH * usual + 1))
    return below / (1 + max(0, least / scale / usual - 0.5) ** 2)


def is_narrowed(kind: Kind) -> bool:
    """Tell whether a deck can be built to have none of these and yet have Soldiers."""
    return replace(kind, type="card") != Kind() or kind.type in ("object", "event")
