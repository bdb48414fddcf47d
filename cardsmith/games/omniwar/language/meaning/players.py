"""Settle which player "target player" and "the attacking player" are."""

from cardsmith.games.omniwar.language.meaning.drafts import ATTACKING_PLAYER, MeaningError
from cardsmith.games.omniwar.language.meaning.leaning import harms_target, is_yours
from cardsmith.games.omniwar.language.parts import YOU, Action, Happening, Target

OPPONENT = Target("opponent")
_SAY_WHO = 'Write "you" or "target opponent".'


def any_player(action: Action, notes: list[str]) -> Target:
    """Give the player whom you would most likely choose. An effect cannot leave that open."""
    player, words = (OPPONENT, "the opponent") if harms_target(action) else (YOU, "you")
    notes.append(f"An effect cannot leave the choice of a player open, so it is read as {words}. {_SAY_WHO}")
    return player


def in_battle(said: Target, happening: Happening | None, notes: list[str]) -> Target:
    """Give the attacking or the defending player."""
    moment = happening.moment if happening else ""
    if not happening or moment not in ("attacks", "blocked", "attacked", "blocks", "you attacked"):
        notes.append(f"The attacking or defending player is read as the opponent. {_SAY_WHO}")
        return OPPONENT
    subject = happening.subject
    controls_it = (said == ATTACKING_PLAYER) == (moment in ("attacks", "blocked"))
    if is_yours(subject) or subject.side == "enemy":
        return YOU if controls_it == is_yours(subject) else OPPONENT
    if not controls_it:
        raise MeaningError("That player could be either one. Write it once for each side's Soldiers.")
    return Target("controller")
