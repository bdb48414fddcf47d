"""Give a draft its one meaning, and say what had to be assumed."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.nouns.word_lists import DESCRIBING, OTHER_ELEMENTS
from cardsmith.games.omniwar.language.meaning import durations, timing
from cardsmith.games.omniwar.language.meaning.actions import (
    PRONOUNS,
    is_about_it,
    settled_actions,
    settled_requirement,
)
from cardsmith.games.omniwar.language.meaning.drafts import (
    Bearer,
    Branch,
    Draft,
    Mark,
    MeaningError,
)
from cardsmith.games.omniwar.language.meaning.leaning import harms_target, would_be_dodged
from cardsmith.games.omniwar.language.meaning.objections import kinds_in, objections
from cardsmith.games.omniwar.language.meaning.pronouns import EQUIPPED, Pronouns
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import (
    THIS,
    Cost,
    Effect,
    Happening,
    Requirement,
    Sentence,
    Summon,
    Target,
)

_AT_YOUR_END = (
    'It is read as the end of each of your turns. Start with "When this is played:" if it happens once.'
)
_CHECKED_AT_END = "Its condition is looked at when each turn ends, and not the moment that it comes true."
_CHECKED_AT_YOUR_END = (
    'Its condition is looked at when your turn ends. Start with "When any turn ends," to look more often.'
)
_IN_STANDARD_1 = ("field", "energy", "hand", "graveyard")
"""That list cannot price "any turn", so these are looked at in your own, and a deck keeps its list."""
_COVERS_ALL = (
    "The condition is read as covering the whole effect. Give the last part a sentence of its own if not."
)
_AS_TRIGGER = (
    "It does not say when it happens, so it is read as a Trigger that you may use each turn. Start it with "
    '"Trigger:", "Continuous:" or "When this is played:" to be sure.'
)
_GIVEN_UP = ("sacrifice", "discard", "banish", "return", "mill")


def settled(draft: Draft | Sentence, bearer: Bearer) -> tuple[Sentence, tuple[str, ...]]:
    """Give the parts in their one form, and what was assumed. Raise MeaningError if they cannot be played."""
    notes: list[str] = []
    if isinstance(draft, Summon):
        pronouns = Pronouns(bearer, None, False, notes)
        draft = replace(
            draft, requirements=tuple(settled_requirement(need, pronouns) for need in draft.requirements)
        )
    sentence = _effect(_hoisted(draft, notes), bearer, notes) if isinstance(draft, Draft) else draft
    if objection := next(objections(sentence), ""):
        raise MeaningError(objection)
    if isinstance(sentence, Effect) and any(action.label == "Poison" for action in sentence.actions):
        notes.append('Counters do nothing by themselves. For damage each turn, write "gets Poison 3".')
    for kind in kinds_in(sentence):
        if set(kind.kin.lower().split()) & (OTHER_ELEMENTS | DESCRIBING):
            notes.append(
                f'"{kind.kin}" is read as a Sub-Class, since it is no Power Source or word of the rules.'
            )
    return sentence, tuple(dict.fromkeys(notes))


def _effect(draft: Draft, bearer: Bearer, notes: list[str]) -> Effect:
    marks, costs = draft.marks, tuple(one for one in draft.clauses if isinstance(one, Cost))
    happening = timing.happening_of(draft, bearer, notes)
    stands = not happening and (Mark.CONTINUOUS in marks or (not costs and timing.stands(draft, bearer)))
    pronouns = Pronouns(bearer, happening, Mark.NAMES_OTHER in marks, notes)
    pronouns.paid = any(cost.what in _GIVEN_UP for cost in costs)
    names_this = any("this" in cost.what or cost.what == "remove counters" for cost in costs)
    if names_this or marks & {Mark.IN_HAND, Mark.IN_GRAVEYARD}:
        pronouns.cards = pronouns.cards or THIS
    pronouns.fallback = (
        THIS if bearer.type == "soldier" else EQUIPPED if bearer.type == "object" and stands else None
    )
    needs = tuple(settled_requirement(one, pronouns) for one in draft.clauses if isinstance(one, Requirement))
    actions = durations.without_glosses(settled_actions(draft.branches, pronouns), notes)
    zone = timing.zone_of(actions, marks, costs, happening)
    plainer = {"this": THIS} | ({"each player": Target("that player")} if Mark.IN_THEIR_TURN in marks else {})
    actions = tuple(replace(one, target=plainer.get(one.target.who, one.target)) for one in actions)
    if stands:
        return Effect("continuous", tuple(map(durations.standing, actions)), None, needs, costs, zone=zone)
    effect = Effect("trigger", actions, happening, needs, costs, zone=zone)
    if (
        not (happening or costs or marks - {Mark.WHILE, Mark.AS_SOON_AS})
        and bearer.type != "event"
        and zone == "field"
    ):
        delayed = all(action.delay for action in actions)
        effect = _untimed(effect, marks, notes)
        marks |= {Mark.PROSE, Mark.KEEPS} if delayed else {Mark.PROSE}
    return _timed(effect, marks, bearer, notes)


def _untimed(effect: Effect, marks: set[Mark], notes: list[str]) -> Effect:
    """Give a time to a Soldier's or an Object's effect that names none, and cannot be Continuous."""
    delays = {action.delay for action in effect.actions}
    if any(
        need.what == "fits" and need.kind.state in ("damaged", "destroyed") for need in effect.requirements
    ):
        raise MeaningError(
            'It does not say when it happens. Start it with "When this takes damage" or "Trigger, if".'
        )
    each_end = Happening("turn ends", player="both")
    if Mark.AS_SOON_AS in marks or (
        effect.requirements and would_be_dodged(effect.actions, each_end, gifts=False)
    ):
        if Mark.AS_SOON_AS not in marks and all(need.what in _IN_STANDARD_1 for need in effect.requirements):
            notes.append(_CHECKED_AT_YOUR_END)
            return replace(effect, happening=Happening("turn ends"))
        notes.append(_CHECKED_AT_END)
        return replace(effect, happening=each_end)
    if delays == {1}:
        notes.append(_AT_YOUR_END)
        at_once = tuple(replace(action, delay=0) for action in effect.actions)
        return replace(effect, actions=at_once, happening=Happening("turn ends"))
    if delays and all(delays) and not effect.requirements:
        return replace(effect, happening=Happening("played"))
    if any(action.verb != "play reserve" for action in effect.actions):
        notes.append(_AS_TRIGGER)
    return effect


def _timed(effect: Effect, marks: set[Mark], bearer: Bearer, notes: list[str]) -> Effect:
    happening = effect.happening
    setting = timing.setting_of(happening, marks)
    actions = tuple(
        durations.timed(action, setting, notes) for action in durations.in_order(effect.actions, notes)
    )
    if Mark.AFTER in marks and setting == "battle":
        actions = tuple(durations.after_battle(action, notes) for action in actions)
    if Mark.ONE_BATTLE in marks and any(VERBS[one.verb].lasts and one.turns for one in actions):
        notes.append(durations.WHOLE_TURN)
        marks = marks - {Mark.WHENEVER}  # It would add up with each battle.
    spent = any(cost.what in ("sacrifice this", "banish this") for cost in effect.costs)
    stays = bearer.type != "event" and effect.zone == "field" and not spent
    effect = replace(effect, actions=actions, often=timing.often_of(happening, marks, stays, notes))
    if happening is None:
        return effect
    unasked = Mark.PROSE in marks and Mark.MAY not in marks and not effect.costs and bearer.type != "event"
    forced = Mark.MUST in marks or (
        unasked and effect.zone == "field" and would_be_dodged(actions, happening)
    )
    return replace(effect, timing="dependent", forced=forced)


def _hoisted(draft: Draft, notes: list[str]) -> Draft:
    """Make a condition on all of an effect its Requirement, unless it is about the effect's own Target."""
    if len(draft.branches) > 1 or not (branch := draft.branches[0]).actions or branch.instead:
        return draft
    needs = [one for one in branch.conditions if isinstance(one, Requirement)]
    first: Any = branch.actions[0].target
    if any(need.what in ("result", "that much") for need in needs):
        return draft
    conditions = branch.conditions
    if branch.trailing and any(map(is_about_it, needs)) and first not in PRONOUNS:
        if first.who not in ("this", "equipped"):
            return draft
        conditions = tuple(
            replace(one, card=first) if isinstance(one, Requirement) and is_about_it(one) else one
            for one in conditions
        )
    deeds = [action for action in branch.actions if action.verb != "choose"]
    alike = all(VERBS[one.verb].standing for one in deeds) and len(set(map(harms_target, deeds))) == 1
    if branch.trailing and needs and len(deeds) > 1 and not alike:
        notes.append(_COVERS_ALL)
    return Draft(draft.clauses + conditions, (Branch(branch.actions, otherwise=branch.otherwise),))
