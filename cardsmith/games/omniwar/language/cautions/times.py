"""Words about when an effect happens, how long it lasts, and whether it must."""

from collections.abc import Iterator

from cardsmith.games.omniwar.language.cautions.typed import Typed
from cardsmith.games.omniwar.language.meaning.drafts import Refusal
from cardsmith.games.omniwar.language.meaning.leaning import harms_target, is_yours
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import THIS

_ANY_WAY = (
    "(?<!or )(?:normal|special) summon(?:s|ed)?|(?:played|(?:play|cast|summon) this(?: \\w+)?) from your hand"
)


def arrivals(typed: Typed) -> Iterator[str]:
    """Every way onto the field counts as being played."""
    happening = typed.words.partition(" : ")[0].partition(" , ")[0]
    if typed.moment in ("played", "opponent plays") and typed.says(_ANY_WAY, happening):
        yield "It is read as coming onto the field in any way."
    played = typed.effect.happening
    if (
        played
        and typed.moment in ("played", "opponent plays")
        and typed.says("(?:activate|use)[sd]?", happening)
    ):
        kind = played.kind if typed.moment == "opponent plays" else played.subject.kind
        if kind.type != "event" and typed.card_type != "event" and not typed.says("once|only", happening):
            yield "It is read as the card being played, and not as its effect being used."
    free = (
        any(one.target == THIS and not one.pays for one in typed.does("summon"))
        and typed.effect.zone == "hand"
    )
    if free and typed.says("summon(?:ed)?") and not typed.says("special|free|without|instead|rather"):
        yield 'It is read as playing the card for free. For a rule, write "Summon only if" or "To summon,".'
    from_hand = typed.effect.zone == "hand" and not typed.says("hand|discard")
    if from_hand and typed.says("back|returns?|returned|revived?|resurrect(?:ed)?"):
        yield Refusal('It does not say when the card comes back. Start with "When this is destroyed".')


def next_turns(typed: Typed) -> Iterator[str]:
    """What is meant for a later turn starts before it. That is all one to a card that cannot attack."""
    if not typed.says("next turn") or typed.says("until") or typed.is_standard:
        return
    for action in typed.actions:
        if action.verb in ("cannot attack", "negate attack") or typed.says("freeze|frozen"):
            continue
        if action.until == "end of their next turn":
            yield "It is read as starting now, and lasting until the end of the opponent's next turn."
        elif action.until == "end of your next turn":
            yield "It is read as lasting from the end of this turn to the end of your next one."


def durations(typed: Typed) -> Iterator[str]:
    """A duration at the end covers only the last card that was named."""
    lasting = [action for action in typed.actions if VERBS[action.verb].lasts and not action.mode]
    brief = [action.turns == 1 and not action.until for action in lasting]
    ends_with_it = typed.says("(?:turns?|permanently|field)$") and not typed.says(
        "this turn|end of (?:the )?turn"
    )
    if brief[:1] == [True] and not brief[-1] and ends_with_it and not typed.is_standard:
        yield "The duration is read as covering only the last part. The first lasts for this turn."


def optional(typed: Typed) -> Iterator[str]:
    """A Dependent Trigger may be left unused, which matters where it also harms you."""
    effect = typed.effect
    if not effect.happening or effect.forced or effect.costs or typed.card_type == "event":
        return
    if typed.moment == "played" and effect.happening.subject == THIS:
        return  # Playing the card was the choice.
    harms = any(
        harms_target(action)
        and action.verb in ("damage", "destroy", "lose energy", "sacrifice", "banish", "change")
        and (is_yours(aim) or (aim.who, aim.count, aim.side) == ("cards", None, "either"))
        for action, aim in typed.aims
    )
    if harms and not typed.says("may|can|optional") and not typed.is_standard:
        yield 'You may choose not to use it, though it harms you too. Write "(mandatory)" if you must.'
