"""What one use of an Action is worth, on one card."""

from collections.abc import Callable
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Action
from cardsmith.games.omniwar.pricing.v2.aims import REMOVAL, Aim
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.curve import worth_for
from cardsmith.games.omniwar.pricing.v2.gains import boon_of, boon_price, swapped
from cardsmith.games.omniwar.pricing.v2.kinds import coverage
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

_POISON_TURNS, _MILD_POISON, _BEYOND_ANY_CARD = 3, 4, 2.5
_BEST = 1.5
"""The enemy's best card has this many times the usual."""


class Worth(NamedTuple):
    """What an Action is worth if it lasts for good."""

    friendly: float = 0
    """When it is aimed at your own side."""
    enemy: float = 0
    brief: str = ""
    """The figure in `duration` that one turn of it is worth. Empty if it is over at once."""
    stops: float = 0
    """How much of the enemy's attack it stops, if it reaches them all."""


def on_card(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    """Price an Action that is aimed at a card."""
    return _VERBS[action.verb](action, size, aim, context)


def _gift(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    boon = boon_of(action, size, {**context.figures["usual"], "offense": 0}, context)
    brief = "" if boon.used_up else "safe_this_turn" if boon.safe else "this_turn"
    return Worth(boon_price(boon, context), brief=brief)


def _lowered(stat: str, points: float, context: Context) -> Worth:
    """Price taking points of a stat, which ends where the card has none left."""
    f, usual = context.figures, context.figures["usual"]
    if stat == "health":
        return _hit(points, context)
    if stat == "offense":
        price = min(points * f["lower"]["offense"], f["removal"]["destroy"])
        return Worth(0, price, "this_turn", min(1, points / (2 * usual["offense"])))
    return Worth(0, min(points, 2 * usual[stat]) * f["lower"][stat], "this_turn")


def _hit(points: float, context: Context) -> Worth:
    f = context.figures["removal"]
    return Worth(0, min(max(0, points) * f["damage"], f["destroy"]))


def _stat(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    """Price a verb that may raise a stat, lower it, or do either as you choose."""
    stat, usual = str(action.stat), context.figures["usual"]
    if action.verb == "swap":
        harms = [
            _lowered(str(one), _BEST * usual[str(one)], context) for one in (action.stat, action.other_stat)
        ]
        better = boon_price(swapped(action, usual), context)
        # A card has so little DEF or SPD that with no more Health than that it does not see the turn out.
        deadly = "health" in (stat, action.other_stat) and "offense" not in (stat, action.other_stat)
        worst = max(harms, key=lambda harm: harm.enemy)
        return worst._replace(friendly=better, brief="" if deadly else "this_turn")
    taken = {
        "change": -size,
        "set": 2 * usual[stat] * (1 - size / (_BEST * usual[stat])),
        "halve": _BEST * usual[stat] / 2,
        "multiply": 2 * usual[stat] * (1 - size),
    }[action.verb]
    good = _gift(action, size, aim, context)
    return _lowered(stat, taken, context)._replace(friendly=good.friendly) if taken > 0 else good


def _prevent(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    if size >= 0:
        return _gift(action, size, aim, context)
    return _hit(-size, context)._replace(brief="" if action.next_only else "this_turn")


def _grant(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    f = context.figures["removal"]
    handicaps = {
        "silenced": Worth(f["silence"], f["silence"], "this_turn"),
        "must attack": Worth(0, f["cannot_block"], "this_turn"),
        "cannot attack players": Worth(0, f["cannot_attack"] / 3, "stop_this_turn", 0.9),
    }
    return handicaps.get(str(action.keyword)) or _gift(action, size, aim, context)


def _removal(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    """Price moving a card. Off the field, and on your own cards, that is a matter of cards in hand."""
    f, fetch = context.figures["removal"], context.figures["cards"]["fetch"]
    if aim.zone != "field":
        back = action.verb == "return to hand" or (action.verb == "to deck" and action.place == "top")
        return Worth(fetch if back else context.trifle, context.trifle)
    prices = {
        "destroy": (0, f["destroy"]),
        "sacrifice": (0, f["destroy"] + context.trifle),
        "banish": (0, f["destroy"] + context.trifle),
        "to deck": (context.trifle, f["destroy"] + context.trifle),
        "return to hand": (fetch, max(0, f["destroy"] - context.trifle)),
    }
    return Worth(*prices[action.verb], stops=1)


def _rerouting(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    f, away = context.figures, "stop_this_turn" if aim.side == "enemy" else "this_turn"
    # On your own card, `suspend` heals it and plays it again for nothing.
    return {
        "double damage": _hit(f["usual"]["health"] / 2 * coverage(action.kind, context), context)._replace(
            brief="this_turn"
        ),
        "redirect": Worth(f["raise"]["health"] * f["keywords"]["shield"], 0, "this_turn"),
        "suspend": Worth(f["removal"]["destroy"], f["removal"]["destroy"], away, 1),
    }[action.verb]


def _gives_up_cards(context: Context) -> bool:
    """Tell whether this card can be rid of one that it borrows, which then never goes back."""
    return any(cost.what == "sacrifice" for effect in context.effects for cost in effect.costs) or any(
        action.verb in REMOVAL and action.target.side != "enemy" and action.target.who != "this"
        for action in context.actions
    )


def _restraint(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    f = context.figures["removal"]
    return {
        "take control": Worth(0, f["control"], "" if _gives_up_cards(context) else "this_turn", 1),
        "cannot attack": Worth(0, f["cannot_attack"], "stop_this_turn", 1),
        "negate attack": Worth(0, f["cannot_attack"], "stop_this_turn", 1),
        "cannot block": Worth(0, f["cannot_block"], "this_turn"),
    }[action.verb]


def _waits_only_for_itself(context: Context) -> bool:
    happenings = (effect.happening for effect in context.effects if effect.happening)
    return all(one.subject.who != "cards" and one.moment != "opponent plays" for one in happenings)


def _damage(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    f = context.figures
    if action.verb == "fight":
        size = f["removal"]["fight"] * max(context.design.offense / context.scale, f["usual"]["offense"])
    elif action.verb == "poison":
        # It is slow, and a card that this has just fought may not live to feel it.
        turns = 2 if action.until else action.turns or _POISON_TURNS
        if aim.pick == "given" and not context.is_event and _waits_only_for_itself(context):
            size -= (1 - f["targets"]["state"]) * min(size, _MILD_POISON)
        size *= f["removal"]["poison"] * min(turns, _POISON_TURNS)
    else:  # What no card could survive is still Energy gained, with Lifelink.
        spare = max(0, size - _BEYOND_ANY_CARD * f["usual"]["health"])
        return Worth(0, _hit(size, context).enemy + f["energy"]["gain"] * spare)
    return _hit(size, context)


def _arrival(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    """Price a card that comes unpaid as the most that it could cost, since the deck will have that one."""
    f, fetch = context.figures["summoning"], context.figures["cards"]["fetch"]
    most = min(
        STANDARD_LIMIT, STANDARD_LIMIT if aim.kind.ec_at_most is None else aim.kind.ec_at_most / context.scale
    )
    worth = worth_for(most, context.figures)
    if action.pays:
        price = fetch
    elif aim.who == "this":
        # However small, a card that always comes back is as good as one that cannot be destroyed.
        least = 1.25 * context.figures["keywords"]["safe_health"] / f["returns"]
        price = context.own_worth and max(context.own_worth - context.figures["curve"]["allowance"], least)
    elif action.verb == "copy":
        price = f["free"] * worth + f["token"]
    else:
        price = f["free"] * worth + {"hand": fetch / 2, "deck": 2 * fetch}.get(aim.zone, 0)
    return Worth(price, price)


def _from_reserve(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    """A card that plays itself is always to hand, and pays back the allowance for the draw that it saves."""
    return Worth(context.figures["curve"]["allowance"] + context.figures["cards"]["fetch"] / 2)


def _counters(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    if action.verb == "remove counters":
        return Worth(0, context.trifle * min(size, 2 * context.figures["usual"]["few"]))
    each = context.trifle / 4 if aim.who == "this" else context.figures["cards"]["counter"]
    return Worth(each * size, context.trifle * size)


def _own_cost(action: Action, size: float, aim: Aim, context: Context) -> Worth:
    points = min(abs(size), 2 * STANDARD_LIMIT)
    return Worth(points) if size < 0 else Worth(0, points)


_VERBS: dict[str, Callable[[Action, float, Aim, Context], Worth]] = {
    **dict.fromkeys(("change", "set", "multiply", "halve", "swap"), _stat),
    **dict.fromkeys(("heal", "guard", "halve damage"), _gift),
    **dict.fromkeys(("damage", "poison", "fight"), _damage),
    **dict.fromkeys(("destroy", "sacrifice", "banish", "to deck", "return to hand"), _removal),
    **dict.fromkeys(("take control", "cannot attack", "negate attack", "cannot block"), _restraint),
    **dict.fromkeys(("summon", "copy"), _arrival),
    **dict.fromkeys(("add counters", "remove counters"), _counters),
    **dict.fromkeys(("double damage", "redirect", "suspend"), _rerouting),
    "prevent": _prevent,
    "grant": _grant,
    "change cost": _own_cost,
    "play reserve": _from_reserve,
    "choose": lambda action, size, aim, context: Worth(),
}
CARD_VERBS = tuple(_VERBS)
