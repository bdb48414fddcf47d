"""Branches that stand in for each other: "instead", "otherwise", and the results of a die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.meaning.conditions import negated
from cardsmith.games.omniwar.language.meaning.drafts import UNSTATED, Branch, MeaningError
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, Action, Requirement

_MAKES, _REMOVES = ("token", "copy", "summon", "play reserve"), ("destroy", "banish", "sacrifice", "to deck")
_MOVED_BY = {
    "hand": (("draw", "search", "recover", "look"), ("discard",)),
    "deck": ((), ("draw", "search", "mill")),
    "graveyard": (("discard", "mill", "destroy", "sacrifice"), ("recover", "summon")),
    "energy": (("gain energy",), ("lose energy", "damage")),
    "field": (_MAKES, (*_REMOVES, "return to hand")),
    "counters": (("add counters",), ("remove counters",)),
    "damage": (("damage",), ("heal",)),
    "damaged": (("damage",), ("heal",)),
    "undamaged": (("heal",), ("damage",)),
    "health": (("heal",), ("damage",)),
}
"""For each thing that is counted, the verbs that raise it and those that lower it."""
_WHOSE = {"you": "you", "opponent": "opponent", "each opponent": "opponent"}
_SIDES = {"friendly": "you", "enemy": "opponent"}


def chosen_first(branch: Branch) -> tuple[Branch, Branch]:
    """Split the choice of a branch's first Target from what is done to it."""
    first = branch.actions[0]
    if (
        first.target.who in PLAYERS
        or first.target.zone != "field"
        or (first.target.who == "cards" and first.target.count is None)
    ):
        return Branch((), mode=branch.mode), branch
    choice = Branch((Action("choose", first.target, turns=UNSTATED),), mode=branch.mode)
    return choice, branch._replace(actions=(replace(first, target=IT), *branch.actions[1:]))


def instead(usual: Branch | None, branch: Branch) -> list[Branch]:
    """Let a branch stand in for those of the usual Actions that have its verbs, or for the only one."""
    opposite = negated(branch.conditions)
    if not (usual and usual.actions and opposite) or usual.conditions or usual.otherwise:
        raise MeaningError('"Instead" needs one plain effect before it, and one condition.')
    verbs = {action.verb for action in branch.actions}
    deeds = [at for at, action in enumerate(usual.actions) if action.verb not in ("choose", "flip", "roll")]
    alike = [at for at in deeds if usual.actions[at].verb in verbs]
    if not alike and len({usual.actions[at].verb for at in deeds}) != 1:
        raise MeaningError('It is not clear which part "instead" replaces. Give the others a line each.')
    start, stop = (alike or deeds)[0], (alike or deeds)[-1] + 1
    choice, replaced = chosen_first(usual._replace(actions=usual.actions[start:stop], conditions=opposite))
    last = replaced.actions[-1]
    lasting: dict[str, Any] = {"turns": last.turns, "until": last.until}
    actions = tuple(
        replace(one, **lasting) if one.turns == UNSTATED and one.verb == last.verb else one
        for one in branch.actions
    )
    before, after = (usual._replace(actions=part) for part in (usual.actions[:start], usual.actions[stop:]))
    return [before, choice, replaced, Branch(actions, otherwise=True), after]


def within_the_die(branches: Sequence[Branch]) -> Iterator[Branch]:
    """Leave a range open where it ends with the die, so that "otherwise" has one condition to turn round."""
    sides = 0
    for branch, after in zip(branches, (*branches[1:], None), strict=True):
        ends = [one for one in branch.conditions if isinstance(one, Requirement) and one.what == "result"]
        if sides and len(branch.conditions) == 2 and [end.bound for end in ends] == ["at least", "at most"]:
            low, high = ends
            if high.amount >= sides:
                branch = branch._replace(conditions=(low,))
            elif low.amount == 1 and (branch.instead or (after and after.otherwise)):
                branch = branch._replace(conditions=(high,))
        for action in branch.actions:
            sides = {"roll": action.amount, "flip": 0}.get(action.verb, sides)
        yield branch


def turns_round(action: Action, need: Requirement) -> bool:
    """Tell whether an Action could make a Requirement false, which is looked at again for each Action."""
    target = action.target
    if need.what in ("fits", "stat", "counters", "damage"):
        if target.who != need.card:
            return False
    else:
        whose = _WHOSE.get(target.who) or _SIDES.get(target.side) or (target.who == "this" and "you")
        on_player = target.who in PLAYERS or need.what != "energy"
        if not on_player or (whose and need.player not in (whose, "both")):
            return False
    if action.verb == "change" and need.what == "stat":
        return action.stat == need.stat and (action.amount < 0) == (need.bound == "at least")
    counted = {"fits": need.kind.state, "stat": need.stat}.get(need.what, need.what)
    raised_by, lowered_by = _MOVED_BY.get(counted or "", ((), ()))
    return not action.delay and action.verb in (lowered_by if need.bound == "at least" else raised_by)


def only_one_of(first: list[Action], second: list[Action]) -> list[Action]:
    """Order two opposite branches so that the first cannot set off the second as well."""

    def spills(actions: list[Action]) -> bool:
        return any(turns_round(action, need) for action in actions for need in action.only_if)

    return second + first if spills(first) and not spills(second) else first + second


def spending_last(actions: list[Action]) -> list[Action]:
    """Remove the counters that a branch waits for only after its other Actions, which still need them."""
    first, rest = actions[:1], actions[1:]
    spends = any(
        one.verb == "remove counters" and turns_round(one, need) for one in first for need in one.only_if
    )
    return rest + first if spends and not any(one.per or one.target == IT for one in rest) else actions
