"""How large an Action's amount is taken to be, when the game decides it."""

from collections.abc import Sequence
from math import comb

from cardsmith.games.omniwar.language.parts import Action, Count, Effect, Kind
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.kinds import coverage
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

_IN_POINTS = (
    *("change", "set", "damage", "heal", "poison", "prevent", "extra damage"),
    *("gain energy", "lose energy", "change limit", "change cost"),
)
"""The verbs whose amounts grow with the table's Limit."""
_PILES = ("field", "hand", "graveyard", "deck")
_LARGEST_DECK = 300
"""A deck may be of any size, but a larger one is hardly worth building."""
_MOST_OUTCOMES = 100
_CARDS_ONLY = ("cards", "attacker", "played", "that", "other", "it", "this", "equipped")
_SAVED_UP = {
    "hand": 3,
    "graveyard": 4,
    "played this turn": 6,
    "destroyed this turn": 3,
    "field": 2,
    "counters": 2,
}
"""How many times the usual a deck can save up, to drain an opponent all at once."""
_LEFT_TO_GROW = 2
"""How many times the usual a deck can count of its own cheap Objects, or of an enemy that it leaves be."""
_OF_ONE_KIND = 0.7
"""The share of a graveyard that is of the kind which its deck counts."""
_POINTS_TO_DOUBLE = 5
"""A card that gives this many points for each of your cards gets a deck with twice the usual number."""


def size(effect: Effect, place: int, context: Context) -> float:
    """Give an Action's amount, with its sign, at the standard table's scale."""
    return _amount(effect, place, context) / (
        context.scale if effect.actions[place].verb in _IN_POINTS else 1
    )


def _amount(effect: Effect, place: int, context: Context) -> float:
    action = effect.actions[place]
    if action.per is None:
        return action.amount
    if action.per.what == "result":
        counted = sum(result * chance for result, chance in outcomes(effect.actions[:place]))
    elif action.per.what == "that much":
        counted = _that_much(effect, place, context)
    else:
        counted = usual_count(action.per, context)
        if action.per.what == "graveyard" and action.per.kind != Kind():
            counted *= _OF_ONE_KIND
        if _counts_your_cards(action):
            counted *= _crowding(context)
        carried = action.per.kind.state == "equipped" and action.target.who == "this"
        if action.per.what == "field" and (
            action.per.player != "you" or not (carried or counts_soldiers(action.per))
        ):
            counted *= _LEFT_TO_GROW
        if action.target.who not in _CARDS_ONLY and action.verb in ("damage", "lose energy"):
            theirs = action.per.player == "opponent" and action.per.what != "field"
            counted *= 1 if theirs else _SAVED_UP.get(action.per.what, 1)
    return action.amount * counted / max(1, action.per.divide)


def counts_soldiers(count: Count) -> bool:
    """Tell whether a Count is of Soldiers on the field, which are hard to keep."""
    return count.what == "field" and (count.kind.type == "soldier" or bool(count.kind.kin))


def _counts_your_cards(action: Action) -> bool:
    return action.per is not None and action.per.what == "field" and action.per.player != "opponent"


def _crowding(context: Context) -> float:
    """The more that a card makes of a crowd, in all its effects, the larger a crowd it is worth building."""
    points = sum(
        abs(action.amount) / max(1, action.per.divide)
        for action in context.actions
        if action.per and action.verb == "change" and _counts_your_cards(action)
    )
    return 1 + points / context.scale / _POINTS_TO_DOUBLE


def usual_count(count: Count, context: Context) -> float:
    """Give what a Count usually is, in the table's own numbers, for a deck that makes use of it."""
    usual, own = context.figures["usual"], count.card == "this" and not context.is_event
    if count.what in _PILES:
        pile = _LARGEST_DECK if count.what == "deck" else usual[count.what]
        enemy = pile * coverage(count.kind, context)
        return {"you": pile, "opponent": enemy, "both": pile + enemy}[count.player]
    if count.what == "stat":
        # Other cards may raise it, and copies of this one, so even a printed 0 counts for something.
        others = usual[str(count.stat)] * context.scale
        raises = (one.amount for one in context.actions if one.verb == "change" and one.stat == count.stat)
        raised = usual["field"] * sum(max(0, amount) for amount in raises)
        return raised + (context.design.stats[str(count.stat)] + others / 3 if own else others)
    by_name = {
        "energy": context.rules.energy * (2 if count.player == "both" else 1),
        "counters": usual["few"] + (context.counters / 2 if own else 0),
        "ec": (max(usual["ec"], context.own_worth) if own else usual["ec"]) * context.scale,
        "damage": (context.design.health if own else usual["health"] * context.scale) / 2,
        "destroyed this turn": usual["few"],
        "played this turn": usual["few"],
        "turn": 1,
        "fits": 1,
        "result": 1,
        "that much": usual["offense"] * context.scale,
    }
    return by_name[count.what]


def _that_much(effect: Effect, place: int, context: Context) -> float:
    """Give the Happening's amount if it has one, or else what the last part dealt, gained or moved."""
    usual, happening = context.figures["usual"], effect.happening
    moment = happening.moment if happening else ""
    if happening and moment.startswith("damages") and happening.subject.who == "this":
        return usual_count(Count("stat", stat="offense"), context)
    if moment in ("gains energy", "player damaged"):  # A deck can make these as large as it likes.
        return 2 * STANDARD_LIMIT * context.scale
    if not place or "damage" in moment or moment == "healed":
        return usual["offense"] * context.scale
    last = effect.actions[place - 1]
    each = abs(_amount(effect, place - 1, context))
    if last.verb in ("heal", "discard", "remove counters", "sacrifice"):
        each = min(each, usual["health"] * context.scale if last.verb == "heal" else 2 * usual["hand"])
    return each * (2 * usual["field"] if last.target.count is None else last.target.count)


def outcomes(earlier: Sequence[Action]) -> list[tuple[float, float]]:
    """Give each result of the last coins or die among some Actions, with its chance."""
    last = next((action for action in reversed(earlier) if action.verb in ("flip", "roll")), None)
    if last is None or last.amount < 1:
        return [(0, 1)]
    steps = min(last.amount, _MOST_OUTCOMES)
    if last.verb == "roll":
        return [(side * last.amount / steps, 1 / steps) for side in range(1, steps + 1)]
    return [(heads * last.amount / steps, comb(steps, heads) / 2**steps) for heads in range(steps + 1)]
