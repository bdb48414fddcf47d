"""When an effect is used: after which Happening, how often, and from where."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.meaning.drafts import UNSTATED, Bearer, Draft, Mark, MeaningError
from cardsmith.games.omniwar.language.meaning.durations import Setting
from cardsmith.games.omniwar.language.meaning.leaning import GONE
from cardsmith.games.omniwar.language.meaning.pronouns import EQUIPPED
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS, VERBS
from cardsmith.games.omniwar.language.parts import IT, THIS, Action, Cost, Happening, Kind

IN_BATTLE = ("attacks", "blocks", "attacked", "blocked", "battles", "you attacked")
_ONCE_ANYWAY = (*GONE, "played", "attacks", "blocks", "blocked", "destroys", "turn starts", "turn ends")
_OF_PLAYERS = ("draws", "gains energy", "player damaged")
_ONCE_IN_STANDARD_1 = ("attacked", "you attacked", "opponent plays")
"""With these, "whenever" is once a turn, as the decks priced by that list have it."""
_THIS_TURN_IN_STANDARD_1 = ("played", "destroyed", "opponent plays", "turn starts", "destroys")
_ONCE_A_TURN = (
    '"Whenever" is read as once a turn here. Start with "Each time" for more, or "When" to be sure.'
)
_WITHOUT_TIMING = {Mark.WHILE, Mark.AS_SOON_AS, Mark.IN_HAND, Mark.IN_GRAVEYARD}


def happening_of(draft: Draft, bearer: Bearer, notes: list[str]) -> Happening | None:
    """Give a draft's one Happening, with its subject and its player settled."""
    found = [one for one in draft.clauses if isinstance(one, Happening)]
    if not found:
        return None
    happening, marks, actions = found[0], draft.marks, draft.actions
    if len(found) > 1 or {Mark.CONTINUOUS, Mark.TRIGGER} & set(
        draft.clauses[draft.clauses.index(happening) :]
    ):
        raise MeaningError(
            'Only a Dependent Trigger has an Activation Trigger. It has one, and starts with "When".'
        )
    if Mark.RECURRING in marks and bearer.type == "event":
        raise MeaningError(
            "An Event happens once and goes to the graveyard. Make the card an Object to repeat it."
        )
    if Mark.TRAILING in marks and actions and _holds(actions[0]) and not _holds(actions[-1]):
        raise MeaningError(
            "It is not clear whether all of it waits for that, or only the last part. Write two sentences."
        )
    if happening.subject == IT:
        happening = replace(happening, subject=_own_subject(happening, draft, bearer, notes))
    if Mark.IN_THEIR_TURN in marks:
        whose = {action.target.who for action in actions}
        if not whose <= {"each player", "opponent", "each opponent"}:
            raise MeaningError(
                'It does not say whose turn "their" is. Write "your turn" or "an opponent\'s turn".'
            )
        happening = replace(happening, player="both" if "each player" in whose else "opponent")
    if happening.moment == "played" and happening.subject.side == "enemy":
        return Happening("opponent plays", happening.subject.kind)
    return happening


def _own_subject(happening: Happening, draft: Draft, bearer: Bearer, notes: list[str]) -> Any:
    """Give the card of "when it attacks"."""
    first = next((action.target for action in draft.actions), THIS)
    about_others = (
        Mark.TRAILING in draft.marks and first.who == "cards" and VERBS[draft.actions[0].verb].standing
    )
    if bearer.type == "event" or about_others:
        raise MeaningError(
            'Nothing before "it" says which card is meant. Write "when this ..." or "when a ...".'
        )
    if first == EQUIPPED or bearer.type != "object":
        return EQUIPPED if first == EQUIPPED else THIS
    worn = happening.in_battle or happening.moment in (*IN_BATTLE, "destroys")
    if happening.moment not in ("attacks", "destroys", "played"):
        notes.append(f'"It" is read as {"the equipped Soldier" if worn else "this Object"}.')
    return EQUIPPED if worn else THIS


def _holds(action: Action) -> bool:
    """Tell whether an Action's words could be those of a Continuous effect."""
    open_ended = action.turns == UNSTATED or action.until == "this leaves"
    return VERBS[action.verb].standing and open_ended and not (action.delay or action.next_only)


def stands(draft: Draft, bearer: Bearer) -> bool:
    """Tell whether a sentence with no Happening and no Cost is Continuous."""
    actions, marks = draft.actions, draft.marks
    own_cost = all(one.verb == "change cost" and one.target.who == "this" and _holds(one) for one in actions)
    if Mark.CONTINUOUS in marks or (actions and own_cost):
        return True
    if bearer.type == "event" or marks - _WITHOUT_TIMING or any(branch.mode for branch in draft.branches):
        return False
    if any(one.target.who == "attacker" for one in actions):
        return False
    chooses = any(one.target.who in ("cards", "any") and one.target.count is not None for one in actions)
    return bool(actions) and all(map(_holds, actions)) and (Mark.WHILE in marks or not chooses)


def setting_of(happening: Happening | None, marks: set[Mark]) -> Setting:
    """Say what a Happening's words suggest of a change with no duration."""
    if happening and happening.moment in IN_BATTLE:
        return "battle"
    if happening is None or Mark.PROSE not in marks:
        return "standard"
    plain = happening.subject == THIS and (happening.moment != "destroys" or happening.kind == Kind())
    loose = marks & {Mark.RECURRING, Mark.KEEPS, Mark.EACH_TIME, Mark.TRAILING}
    if happening == Happening("turn ends") and not loose:
        return "turn end"
    return "prose" if plain and happening.moment in _THIS_TURN_IN_STANDARD_1 and not loose else "growth"


def zone_of(
    actions: tuple[Action, ...], marks: set[Mark], costs: tuple[Cost, ...], happening: Happening | None
) -> Any:
    """Give where the card must be. One that has just left the field is found wherever it went."""
    named = {str(action.target.zone) for action in actions if action.target.who == "this"} - {"field"}
    named |= {
        zone for zone, mark in (("hand", Mark.IN_HAND), ("graveyard", Mark.IN_GRAVEYARD)) if mark in marks
    }
    if happening and happening.subject == THIS and MOMENTS[happening.moment].aims == "cards":
        if named and happening.moment not in GONE:
            raise MeaningError("That happens to a card on the field, so the card cannot be anywhere else.")
        return "field"
    if "deck" in named or len(named) > 1:
        raise MeaningError("An effect is used from one place: the field, your hand or your graveyard.")
    summons_itself = any(action.verb == "summon" and action.target == THIS for action in actions[:1])
    from_hand = Cost("discard this") in costs or (summons_itself and Cost("sacrifice this") not in costs)
    return next(iter(named), "hand" if from_hand else "field")


def often_of(happening: Happening | None, marks: set[Mark], stays: bool, notes: list[str]) -> Any:
    """Give how often an effect may be used. `stays` says that its card is still there to use it again."""
    said = {Mark.ONCE_A_DUEL: "once a duel", Mark.ONCE_A_TURN: "once a turn", Mark.EACH_TIME: "each time"}
    if often := next((often for mark, often in said.items() if mark in marks), None):
        return often
    if happening and Mark.WHENEVER not in marks and Mark.PROSE in marks and stays:
        if happening.moment == "opponent plays":
            notes.append('It is read as once a turn. Start with "Each time" for more.')
        elif happening.subject.who == "cards" or happening.moment in _OF_PLAYERS:
            notes.append('It is read as each time, which costs more than "once per turn".')
            return "each time"
    if Mark.WHENEVER not in marks or happening is None:
        return "once a turn"
    if happening.subject.who != "cards" and happening.moment in _ONCE_ANYWAY:
        return "once a turn"
    plain = happening.moment == "opponent plays" or Mark.NAMES_OTHER not in marks
    if plain and happening.subject == THIS and happening.moment in _ONCE_IN_STANDARD_1:
        notes.append(_ONCE_A_TURN)
        return "once a turn"
    return "each time"
