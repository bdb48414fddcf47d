"""Turn a draft's branches into one row of Actions, with their pronouns, conditions and amounts settled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from cardsmith.games.omniwar.language.meaning import drafts
from cardsmith.games.omniwar.language.meaning.alternatives import (
    chosen_first,
    instead,
    only_one_of,
    spending_last,
    within_the_die,
)
from cardsmith.games.omniwar.language.meaning.conditions import narrowed, negated
from cardsmith.games.omniwar.language.meaning.drafts import UNKNOWN, UNSTATED, Branch, MeaningError
from cardsmith.games.omniwar.language.meaning.pronouns import OPPONENT, Pronouns
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, THIS, YOU, Action, Count, Requirement, Target

PRONOUNS = (IT, drafts.THAT_CARD)
_FROM_PILE: dict[str, Any] = {"deck": "search", "graveyard": "recover"}


def settled_actions(branches: Sequence[Branch], pronouns: Pronouns) -> tuple[Action, ...]:
    """Give the Actions of all branches, in order."""
    actions: list[Action] = []
    needs: tuple[Requirement, ...] = ()
    last: list[Action] = []
    for branch in _expanded(list(within_the_die(branches))):
        if branch.otherwise and not (needs := negated(needs) or ()):
            raise MeaningError('"Otherwise" needs one condition before it.')
        if not branch.otherwise:
            needs = tuple(settled_requirement(need, pronouns) for need in branch.conditions)
        settled = (one for action in branch.actions for one in _settled(action, pronouns))
        done = spending_last([replace(one, only_if=needs, mode=branch.mode) for one in settled])
        if branch.otherwise:
            actions[len(actions) - len(last) :] = only_one_of(last, done)
        else:
            actions += done
        last = [] if branch.otherwise else done
    return tuple(map(_plainest, _merged(actions)))


def settled_requirement(need: Any, pronouns: Pronouns) -> Requirement:
    """Give a Requirement with its card and its player settled."""
    if not isinstance(need, Requirement):
        raise MeaningError("Where this card must be is said at the start of the effect.")
    than = need.than and _count(need.than, pronouns)
    count = _count(need.count, pronouns)
    if count.card == "this" and need.card != "this":  # The grammar's default is the word, not a Target.
        pronouns.cards = pronouns.cards or THIS
    elif count.card == "equipped":
        pronouns.cards = pronouns.cards or Target("equipped")
    if count.player == "opponent":
        pronouns.player = pronouns.player or OPPONENT
    return replace(need, card=count.card, player=count.player, than=than)


def is_about_it(need: Requirement) -> bool:
    """Tell whether a draft's Requirement is about a card that a pronoun stands for."""
    return cast(object, need.card) in PRONOUNS


def _count(count: Any, pronouns: Pronouns, whose: Target = OPPONENT) -> Count:
    player = ("you" if whose.who == "you" else "opponent") if count.player == "their" else count.player
    return replace(count, card=pronouns.counted(count.card), player=player)  # type: ignore[no-any-return]


def _expanded(branches: Sequence[Branch]) -> Iterator[Branch]:
    """Rewrite "instead" and trailing conditions, so that each condition stands before its Actions."""
    done: list[Branch] = []
    for branch in branches:
        if branch.instead:
            done += instead(done.pop() if done else None, branch)
        elif branch.trailing and branch.actions:
            done += _trailing(branch)
        elif done and done[-1].conditions and done[-1].actions and _goes_on_with_it(branch):
            done += [*chosen_first(done.pop()), branch]
        else:
            done.append(branch)
    for place, branch in enumerate(done):
        before = next((one.actions[-1] for one in reversed(done[:place]) if one.actions), None)
        yield branch._replace(actions=tuple(_as_before(action, before) for action in branch.actions))


def _goes_on_with_it(branch: Branch) -> bool:
    """Tell whether a branch needs the card that the one before chose, even if that one does not happen."""
    return (
        bool(branch.actions and (branch.otherwise or branch.conditions))
        and branch.actions[0].target in PRONOUNS
    )


def _as_before(action: Action, before: Action | None) -> Action:
    if action.target != drafts.AS_BEFORE:
        return action
    if before is None or before.verb != action.verb:
        raise MeaningError(
            'It does not say who takes the damage. Add "to target enemy Soldier" or "to target opponent".'
        )
    return replace(action, target=before.target if before.target.who in PLAYERS else IT)


def _trailing(branch: Branch) -> list[Branch]:
    """In "destroy target Soldier if it is damaged", the condition is about the Target."""
    about_it = [need for need in branch.conditions if isinstance(need, Requirement) and is_about_it(need)]
    on_result = any(isinstance(need, Requirement) and need.what == "result" for need in branch.conditions)
    *before, last = branch.actions
    if before and (on_result or (about_it and last.target.who in PLAYERS)):
        return [Branch(tuple(before), mode=branch.mode), branch._replace(actions=(last,))]
    first = branch.actions[0]
    if not about_it or first.target.who in PLAYERS:
        return [branch]
    if (
        first.target.who == "cards"
        and len(branch.conditions) == 1
        and (kind := narrowed(first.target.kind, about_it[0]))
    ):
        aimed = replace(first, target=replace(first.target, kind=kind))
        return [branch._replace(actions=(aimed, *branch.actions[1:]), conditions=())]
    return list(chosen_first(branch))


def _settled(action: Action, pronouns: Pronouns) -> Iterator[Action]:
    if action.verb == "negate" and action.label:
        _note_negated(pronouns)
        action = replace(action, label="")
    per: Any = action.per
    if per and isinstance(per.card, Target) and per.card.who == "cards" and per.card.count == 1:
        if action.target in PRONOUNS:
            action = replace(action, target=pronouns.card(action.target))
        if action.target == IT:
            raise MeaningError(
                "It chooses two cards, and a number can be read only from the last one chosen."
            )
        yield from _settled(Action("choose", per.card, turns=UNSTATED), pronouns)
        per = replace(per, card=IT)
    if per and per.card == IT and _means_own(action, pronouns):
        per = replace(per, card=drafts.ITS_OWN)
    if per and per.player == "their" and action.target.who == "each player":
        for player in (YOU, OPPONENT):
            yield replace(action, target=player, per=_count(per, pronouns, player))
        return
    chosen = pronouns.chosen
    counted = per and per.player != "their" and _count(per, pronouns)
    target = pronouns.target(action)
    if per and not counted:
        counted = _count(per, pronouns, target if action.target != YOU else OPPONENT)
    if counted and counted.card == "target" and target.who in ("this", "equipped"):
        counted = replace(counted, card=target.who)
    if (
        action.verb == "take control"
        and target.who == "other"
        and pronouns.happening
        and pronouns.happening.moment == "destroys"
    ):
        action = Action("summon", turns=UNSTATED)  # The card is in a graveyard by then.
    if action.verb == "choose" and target == THIS and chosen:
        action = replace(action, label="this")
    yield replace(action, target=target, per=counted or None)


def _note_negated(pronouns: Pronouns) -> None:
    """Warn where "negate it" is not about an Event. Stored decks hold such words, so they are not refused."""
    happening = pronouns.happening
    if happening and happening.moment == "opponent plays" and happening.kind.type != "event":
        pronouns.notes.append(
            "Only an Event can be negated, so it does nothing to a Soldier or an Object. For those, write "
            '"destroy it" or "it is Silenced permanently".'
        )


def _means_own(action: Action, pronouns: Pronouns) -> bool:
    """Tell whether "its OFF" is the OFF of the Action's own Target."""
    if action.target.who in PLAYERS or action.target in PRONOUNS:
        return False
    earlier = pronouns.cards or pronouns.paid or pronouns.taken
    if action.target.who != "cards":
        return not earlier
    if earlier and action.verb == "damage" and pronouns.cards == THIS and not pronouns.paid:
        pronouns.notes.append('"Its" is read as this card\'s. Write "its own" for the Target\'s.')
    return not earlier or (action.verb != "damage" and pronouns.cards == THIS and not pronouns.paid)


def _merged(actions: list[Action]) -> Iterator[Action]:
    """Join a choice to what is done with it, and "is poisoned" to the amount that follows."""
    waiting: Action | None = None
    for place, action in enumerate(actions):
        after = actions[place + 1] if place + 1 < len(actions) else None
        if waiting:
            action, waiting = replace(action, target=waiting.target), None
        follows = after is not None and (after.only_if, after.mode) == (action.only_if, action.mode)
        same_cards = follows and after is not None and after.target in (IT, action.target)
        if action.verb == "choose" and action.label != "search" and action.target.who not in ("cards", "any"):
            fights = after is not None and after.verb == "fight"
            if fights and action.label:
                raise MeaningError(
                    "After another card is chosen, that is the one that fights. Put the fight first."
                )
            if fights and action.target not in (THIS, IT):
                yield action
        elif after and same_cards and _leads_into(action, after):
            waiting = action
        elif action.label == "search":
            yield replace(action, verb="return to hand", label="")
        elif action.per and action.per.what == "that much" and actions[place - 1].verb in ("roll", "flip"):
            yield replace(action, per=replace(action.per, what="result"))
        else:
            yield action


def _leads_into(action: Action, after: Action) -> bool:
    if action.verb == "choose":
        moves = after.verb in ("return to hand", "summon", "to deck", "banish")
        return (
            after.target == IT
            and (moves or action.label != "search")
            and not (after.per and after.per.card == "it")
        )
    return action.verb == after.verb == "poison" and action.amount == UNKNOWN


def _plainest(action: Action) -> Action:
    """Use the verb of its own that taking cards from your deck or graveyard has."""
    target = action.target
    yours = target == Target("cards", target.count, "friendly", target.kind, zone=target.zone)
    if action.verb == "return to hand" and yours and target.count is not None and target.zone in _FROM_PILE:
        return replace(
            action, verb=_FROM_PILE[target.zone], target=YOU, amount=target.count, kind=target.kind
        )
    return action
