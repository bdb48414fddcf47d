"""Fill in how long each Action lasts, where the sentence did not say."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from cardsmith.games.omniwar.language.meaning.drafts import UNSTATED, MeaningError
from cardsmith.games.omniwar.language.meaning.leaning import harms_target, is_yours
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, Action

_HINTS = ("frozen", "for good", "lost", "that hit", "given", "gets")
"""Labels by which the grammar asks for another default."""
_ONLY_THIS_TURN = (
    'It lasts until the end of the turn, as the rulebook says. Add "this turn" or "permanently" to be sure.'
)
_AS_DAMAGE = (
    'Losing Health is read as taking damage. Write "gets -5 Health" for a loss that ends with the turn.'
)
_AS_LOWER_HEALTH = (
    'The lost Health comes back at the end of the turn. Write "takes 5 damage" for a loss that stays.'
)
_ENDS_AT_ONCE = 'The change ends with the turn, so it is over at once. Add "permanently" to keep it.'
_FOR_GOOD = 'The change is read as permanent. Add "permanently" or "this turn" to be sure.'
_FROZEN = ("cannot attack", "cannot block")
_GLOSSED = "The words that follow are read as all that freezing or stunning does."
WHOLE_TURN = "Nothing lasts for just one battle, so it is read as lasting for the rest of that turn."
Setting = Literal["standard", "battle", "prose", "turn end", "growth"]
"""What an effect's Happening suggests of a change with no duration. The rulebook's default is this turn."""


def lasts_by_default(action: Action) -> bool:
    """Tell whether an Action is for good, unless its sentence gives a duration."""
    return action.verb == "poison" or action.keyword in ("shield", "last stand")


def standing(action: Action) -> Action:
    """Give an Action as a Continuous effect has it."""
    if action.turns != UNSTATED and action.until != "this leaves" and (action.turns != 1 or action.until):
        raise MeaningError("A Continuous effect lasts while its card is on the field, so it has no duration.")
    return replace(action, turns=1, until=None, label="")


def timed(action: Action, setting: Setting, notes: list[str]) -> Action:
    """Give an Action with its duration."""
    hint, action = action.label, replace(action, label="" if action.label in _HINTS else action.label)
    if action.until == "next turn":  # type: ignore[comparison-overlap]
        if is_yours(action.target) and action.verb not in ("prevent", "halve damage", "cannot block"):
            return replace(action, until="end of your next turn", delay=1)
        return replace(action, until="end of their next turn")
    if action.turns != UNSTATED:
        return action
    if not VERBS[action.verb].lasts:
        return replace(action, turns=1)
    if hint == "frozen":
        mine = is_yours(action.target)
        return replace(action, turns=1, until="end of your next turn" if mine else "end of their next turn")
    if hint == "lost" and setting != "growth":
        notes.append(_AS_LOWER_HEALTH)
        return replace(action, turns=1)
    if hint == "lost":
        notes.append(_AS_DAMAGE)
        return replace(action, verb="damage", amount=-action.amount, stat=None, turns=1)
    if hint == "for good" or lasts_by_default(action):
        return replace(action, turns=None)
    kept = action.verb == "change" or (action.verb == "grant" and action.keyword != "second attack")
    if kept and setting != "battle":
        if setting == "growth" or hint == "given" or (setting == "turn end" and action.verb == "grant"):
            notes.append(_FOR_GOOD)
            return replace(action, turns=None)
        if setting == "turn end":
            notes.append(_ENDS_AT_ONCE)
            return replace(action, turns=1)
    if _could_be_for_good(action, setting, hint):
        notes.append(_ONLY_THIS_TURN)
    return replace(action, turns=1)


def _could_be_for_good(action: Action, setting: Setting, hint: str) -> bool:
    """Tell whether other games keep what these words do. "Gets +2 OFF" is the standard wording."""
    if action.verb == "take control" or hint == "given" or (action.verb == "set" and action.stat == "health"):
        return True
    if setting == "battle" or action.next_only or action.keyword == "second attack":
        return False
    if action.verb == "change" and hint == "gets":
        return setting == "prose" and not harms_target(action)
    return action.verb not in (*_FROZEN, "prevent")


def without_glosses(actions: tuple[Action, ...], notes: list[str]) -> tuple[Action, ...]:
    """In "freeze it: it cannot attack for 2 turns", let the last words say what freezing is."""
    for at, (first, gloss) in enumerate(zip(actions, actions[2:], strict=False)):
        alike = gloss.target in (IT, first.target) and (gloss.only_if, gloss.mode) == (
            first.only_if,
            first.mode,
        )
        if alike and (first.verb, first.label) == ("cannot attack", "frozen") and gloss.verb in _FROZEN:
            notes.append(_GLOSSED)
            rest = [
                replace(one, turns=first.turns, until=first.until, label="frozen")
                if one.verb in _FROZEN and one.turns == UNSTATED
                else one
                for one in actions[at + 2 : at + 4]
            ]
            return (*actions[:at], replace(rest[0], target=first.target), *rest[1:], *actions[at + 4 :])
    return actions


def after_battle(action: Action, notes: list[str]) -> Action:
    """Put off an Action that would otherwise come before the strikes, and change them."""
    for_now = VERBS[action.verb].lasts and action.turns == 1 and not action.until
    if action.delay or for_now or action.target.who in PLAYERS or action.verb == "choose":
        return action
    notes.append('"After" is read as at the end of that turn.')
    return replace(action, delay=1)


def in_order(actions: tuple[Action, ...], notes: list[str]) -> Iterator[Action]:
    """Put off "then destroy it", after a gain that lasts until the end of the turn."""
    for before, action in zip((None, *actions), actions, strict=False):
        gained = before and before.verb == "multiply" and before.turns == 1 and not before.until
        same = before and action.target in (IT, before.target) and action.only_if == before.only_if
        if gained and same and action.verb in ("destroy", "sacrifice") and not action.delay:
            notes.append(
                "It is read as being destroyed or sacrificed at the end of the turn, when its gain ends."
            )
            action = replace(action, delay=1)
        yield action
