"""Whom an Action helps. It decides what "it" and "target player" mean, and which effects are drawbacks."""

from cardsmith.games.omniwar.language.mechanics.table import KEYWORDS, VERBS
from cardsmith.games.omniwar.language.parts import Action, Happening, Target

GONE = ("destroyed", "leaves", "sacrificed", "discarded")
"""The moments after which a card is no longer where it was."""
_GIFTS = ("draw", "gain energy", "token")
_NEITHER = ("choose", "flip", "roll", "take control")


def harms_target(action: Action) -> bool:
    """Tell whether an Action is bad for the card or player that it is aimed at."""
    if action.verb == "set":
        return action.amount <= 1 and not action.per
    value = KEYWORDS[action.keyword].value if action.keyword else VERBS[action.verb].value
    return value * (-1 if action.amount < 0 else 1) < 0


def is_yours(target: Target, happening: Happening | None = None) -> bool:
    """Tell whether a Target is surely you or your own."""
    if target.who == "that" and happening:
        return is_yours(happening.subject)
    return target.who in ("this", "equipped", "you") or (target.who == "cards" and target.side == "friendly")


def would_be_dodged(actions: tuple[Action, ...], happening: Happening, gifts: bool = True) -> bool:
    """Tell whether an effect that was optional would lose its point: a drawback, a gamble, or one for all.

    `gifts` says that helping the opponent counts as a drawback.
    """
    harms = []
    yours = False
    for action in actions:
        either_side = action.target.who == "that" and happening.subject.side == "either"
        either_side |= (
            action.target.who == "controller"
            and happening.subject.who == "cards"
            and (happening.subject.side == "either")
        )
        if action.target.who in ("that player", "each player") or (either_side and harms_target(action)):
            return True
        yours = yours if action.target.who == "it" else is_yours(action.target, happening)
        rescue = action.verb in ("return to hand", "to deck") and (
            happening.moment in GONE or action.target.zone != "field"
        )
        if action.verb not in _NEITHER:
            gift = action.target.who in ("opponent", "each opponent") and action.verb in _GIFTS
            harms.append((gifts and gift) or (yours and harms_target(action) and not rescue))
    gambles = any(action.verb in ("flip", "roll") for action in actions)
    return any(harms) and (gambles or all(harms))
