"""The reasons why a well-formed sentence cannot be played."""

from collections.abc import Iterator

from cardsmith.games.omniwar.language.meaning.drafts import UNKNOWN
from cardsmith.games.omniwar.language.meaning.pronouns import WITH_OTHER
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS, VERBS
from cardsmith.games.omniwar.language.parts import (
    ALL,
    IT,
    PLAYERS,
    Action,
    Count,
    Effect,
    EquipOnly,
    Forms,
    Kind,
    Requirement,
    Sentence,
    Summon,
    Target,
)
from cardsmith.model import limits

_BEYOND_THE_FIELD = ("banish", "to deck", "summon", "return to hand")
_ONLY_YOU = ("search", "recover", "look", "negate", "play reserve", "flip", "roll")
_NEVER_THIS = ("sacrifice this", "this takes damage", "discard this", "banish this", "remove counters")
_NOTHING_LEFT = (
    "It would change nothing: Soldiers can already attack on the turn that they are played, never tap, and "
    "a deck is shuffled after every search."
)


def objections(sentence: Sentence) -> Iterator[str]:
    """Give the reasons, the most telling first."""
    if isinstance(sentence, Summon) and any(cost.what in _NEVER_THIS for cost in sentence.costs):
        yield 'A Summon Cost is paid before the card is on the field, so it cannot name "this".'
    if isinstance(sentence, Effect):
        yield from _effect(sentence)
    for need in requirements_in(sentence):
        if need.amount < 0 and not need.than:
            yield "No count is below 0."
        if need.what == "field" and need.kind.type == "event":
            yield "An Event is never on the field."
    if isinstance(sentence, Effect | Summon):
        if any(cost.what in ("sacrifice", "return") and cost.kind.type == "event" for cost in sentence.costs):
            yield "An Event is never on the field."
        if any(
            need.what in ("result", "that much") or need.card in ("it", "target")
            for need in sentence.requirements
        ):
            yield "Its condition is about something that the effect has not done yet."
    for kind in kinds_in(sentence):
        yield from _kind(kind)


def suits_an_event(sentence: Sentence) -> bool:
    """Tell whether an Event may have a sentence. Its own cost is the one thing that it holds in place."""
    if isinstance(sentence, Effect) and sentence.timing == "continuous":
        return all(
            action.verb == "change cost" and action.target.who == "this" for action in sentence.actions
        )
    return not isinstance(sentence, Summon | EquipOnly)


def requirements_in(sentence: Sentence) -> Iterator[Requirement]:
    """Yield a sentence's Requirements, and those of its Actions."""
    if isinstance(sentence, Effect | Summon):
        yield from sentence.requirements
    for action in sentence.actions if isinstance(sentence, Effect) else ():
        yield from action.only_if


def counts_in(action: Action) -> Iterator[Count]:
    """Yield every Count that an Action reads."""
    yield from filter(
        None, [action.per, *(count for need in action.only_if for count in (need.count, need.than))]
    )


def kinds_in(sentence: Sentence) -> Iterator[Kind]:
    """Yield every description of cards in a sentence."""
    yield from (need.kind for need in requirements_in(sentence))
    if isinstance(sentence, EquipOnly | Forms):
        yield from sentence.kinds if isinstance(sentence, Forms) else [sentence.kind]
    if isinstance(sentence, Effect | Summon):
        yield from (cost.kind for cost in sentence.costs)
    if isinstance(sentence, Effect):
        if sentence.happening:
            yield from (sentence.happening.kind, sentence.happening.subject.kind)
        for action in sentence.actions:
            yield from (action.kind, action.target.kind, *(count.kind for count in counts_in(action)))


def _effect(effect: Effect) -> Iterator[str]:
    if not effect.actions:
        yield _NOTHING_LEFT
    elif effect.actions[-1].verb == "choose":
        yield "It names a card, but does not say what happens to it."
    if not effect.happening and any(need.kind.state == "destroyed" for need in effect.requirements):
        yield 'A card that has been destroyed is gone. Start with "When this is destroyed".'
    if effect.timing == "continuous":
        yield from _continuous(effect)
    for place, action in enumerate(effect.actions):
        yield from _amount(action)
        yield from _target(action, effect)
        yield from _sources(action, effect, effect.actions[:place])
        if (
            place
            and action.target == IT
            and effect.actions[place - 1].verb == "banish"
            and (
                action.verb in _BEYOND_THE_FIELD
                and action.only_if == effect.actions[place - 1].only_if
                and action.mode == effect.actions[place - 1].mode
            )
        ):
            yield 'A banished card is gone. For one that comes back, write "banish it for 2 turns".'


def _continuous(effect: Effect) -> Iterator[str]:
    if effect.costs:
        yield "A Continuous effect is never activated, so it has no Activation Cost."
    for action in effect.actions:
        if not VERBS[action.verb].standing or action.delay or action.mode or action.next_only:
            yield (
                'A Continuous effect only holds something in place. Start this with "When your turn '
                'starts:" or "Trigger:".'
            )
        if action.target.who == "attacker":
            yield 'A Continuous effect cannot aim at "the attacker".'
        own = action.target.who == "this" or (action.target.who == "cards" and not action.target.other)
        for count in (*counts_in(action), *(need.count for need in effect.requirements)):
            same_card = count.card in ("target", action.target.who) or (count.card == "this" and own)
            if action.verb == "change" and count.what == "stat" and count.stat == action.stat and same_card:
                yield "A Continuous effect cannot depend on the very stat that it changes."


def _amount(action: Action) -> Iterator[str]:
    if abs(action.amount) == UNKNOWN:
        example = ', as in "it takes 5 damage each turn"' if action.verb == "poison" else ""
        yield f"It does not say how much. Give a number{example}."
    elif abs(action.amount) != ALL and abs(action.amount) > limits.WHOLE_NUMBER:
        yield "Its number is too large."
    if action.target.count == 0 or action.turns == 0:
        yield "A number of Targets or of turns is 1 or more."
    if action.verb == "roll" and action.amount < 2:
        yield "A die has 2 sides or more."
    if action.verb == "swap" and action.stat == action.other_stat:
        yield "A stat is swapped with another."
    if action.token and not action.token.health:
        yield (
            f'It does not say how strong the token is. Add its stats, as in "{action.token.name} token '
            '(H 5, OFF 5)".'
        )
    if action.token and any(one.token for effect in action.token.effects for one in effect.actions):
        yield "A token cannot make tokens."


def _target(action: Action, effect: Effect) -> Iterator[str]:
    target, aims = action.target, VERBS[action.verb].aims
    moment = effect.happening.moment if effect.happening else ""
    if action.verb == "negate" and action.kind.type != "event":
        yield (
            'Only an Event can be negated. For a card on the field, write "negate the effects of target '
            'Soldier".'
        )
    if action.verb in _ONLY_YOU and target.who not in ("you", "this"):
        yield "Only you can do that."
    if aims == "cards" and target.who in (*PLAYERS, "any"):
        yield "That can be done to a card, but not to a player."
    if action.verb == "change cost" and target.who not in (*PLAYERS, "this"):
        yield "Only this card's own cost can change, or that of all the cards of a kind that a player plays."
    if action.verb == "change cost" and target.who == "this" and effect.timing != "continuous":
        yield "A card's own cost is changed by a Continuous effect, since the card is not in play yet."
    if target.who == "played" and moment != "opponent plays":
        yield '"The played card" needs "When an opponent plays ...".'
    if target.who == "other" and moment not in WITH_OTHER:
        yield 'It names a second card, but no battle. Start with a happening such as "When this is blocked".'
    if target.who == "that" and (not moment or MOMENTS[moment].aims == "player"):
        yield "No happening says which card is meant."
    if target.who in ("cards", "any"):
        yield from _cards(action, target)


def _cards(action: Action, target: Target) -> Iterator[str]:
    if target.kind.state == "destroyed":
        yield 'A card that was destroyed is in a graveyard. Write "a Soldier from your graveyard".'
    if target.zone == "field":
        if target.kind.type == "event":
            yield "An Event is never on the field."
        if action.verb == "summon":
            yield (
                'It does not say where the card comes from. Add "from your graveyard", "from your hand" '
                'or "from your deck".'
            )
    elif action.verb not in _BEYOND_THE_FIELD:
        yield (
            "A card that is not on the field can only be moved: to a hand, a deck or the field, or banished."
        )
    elif target.zone != "graveyard" and target.side != "friendly":
        yield "An effect reaches only your own hand and deck. An opponent can be made to discard or mill."
    elif target.zone == "graveyard" and target.side == "enemy" and action.verb == "return to hand":
        yield "A card can go only to its owner's hand."
    elif action.verb == "summon" and target.kind.type == "event":
        yield "An Event is never on the field. Return it to your hand instead."


def _sources(action: Action, effect: Effect, before: tuple[Action, ...]) -> Iterator[str]:
    moment = effect.happening.moment if effect.happening else ""
    for count in counts_in(action):
        if count.what == "result" and not any(one.verb in ("flip", "roll") for one in before):
            yield 'It needs a coin or a die first. Start with "flip a coin" or "roll a die".'
        if count.what == "that much" and not (
            before or effect.costs or "damage" in moment or moment in ("healed", "gains energy")
        ):
            yield 'Nothing before it says how much "that much" is.'
        if (count.card == "other" and moment not in WITH_OTHER) or (count.card == "that" and not moment):
            yield "No happening says which card is meant."
        if count.what == "field" and count.kind.type == "event":
            yield "An Event is never on the field."


def _kind(kind: Kind) -> Iterator[str]:
    if kind.kin and kind.type in ("object", "event"):
        yield f'"{kind.kin}" is no Power Source, and only Soldiers have a Class or Sub-Class.'
    if kind.ec_at_most is not None and kind.ec_at_most < kind.ec_at_least:
        yield "No card has an EC in that range."
    if kind.stat_at_most is not None and kind.stat_at_most < kind.stat_at_least:
        yield "No card has a stat in that range."
