"""Whose cards each Action reaches, and how many single Targets that is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Action, Effect, Happening, Kind, Target
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.kinds import coverage, is_narrowed

_FURTHER = 0.9
"""What each Target after the first is worth, since there may not be so many."""
_ITSELF = 0.7
"""What a Soldier counts for among all your Soldiers."""
_PAID_FOR = 0.3
"""How many of your further cards are tokens, or equipped, or from the Reserve."""
_OPPOSITE = {"friendly": "enemy", "enemy": "friendly"}
_PLAYERS = {
    "you": "friendly",
    "opponent": "enemy",
    "each opponent": "enemy",
    "each player": "both",
    "both": "both",
}
REMOVAL = ("destroy", "sacrifice", "banish", "to deck", "return to hand")
_MAKES_YOURS = ("take control", "summon", "copy", "token")


class Aim(NamedTuple):
    """A Target, with "it" and the like replaced by what they stand for."""

    side: str
    """`friendly`, `enemy`, `either` as you choose, or `both` at once."""
    who: str = "cards"
    """`this`, `equipped`, `cards`, `player`, or `any` for a card or a player."""
    cards: int | None = 1
    """How many. None is all of them."""
    kind: Kind = Kind()
    zone: str = "field"
    other: bool = False
    pick: str = "chosen"
    """One of a Target's, or `given` where the game names the card."""


def aims_of(effect: Effect) -> Iterator[Aim]:
    """Give the Aim of each of an effect's Actions."""
    happening = effect.happening
    it = _named("that", happening) if happening else Aim("either")
    for action in effect.actions:
        aim = _aim(action.target, it, happening)
        yield aim
        if action.verb in _MAKES_YOURS:
            side = "either" if is_theft(action) else "friendly"  # To harm it is to harm its owner.
            it = Aim(side, cards=action.amount if action.verb == "token" else aim.cards, other=True)
        elif aim.who != "player":
            it = aim


def _aim(target: Target, it: Aim, happening: Happening | None) -> Aim:
    who = target.who
    if who in _PLAYERS:
        return Aim(_PLAYERS[who], "player", pick=target.pick)
    if who == "it":
        return it
    if who == "controller":
        return Aim(it.side, "player")
    if who in ("cards", "any"):
        side = "both" if target.side == "either" and target.count is None else target.side
        return Aim(side, who, target.count, target.kind, target.zone, target.other, target.pick)
    return _named(who, happening)


def _named(who: str, happening: Happening | None) -> Aim:
    """Give the card or player that a word names. Where that could be either side's, it is the better one."""
    if who in ("this", "equipped"):
        return Aim("friendly", who)
    if happening is None:
        return (
            Aim("enemy", pick="given")
            if who == "attacker"
            else Aim("either", "player" if who == "that player" else "cards")
        )
    if who == "that player":
        return Aim("enemy" if happening.moment == "opponent plays" else "either", "player")
    if happening.moment in ("opponent plays", "you attacked"):
        return Aim("enemy", pick="given")
    subject = happening.subject
    that = Aim(subject.side, pick="given") if subject.who == "cards" else _named(subject.who, None)
    if who in ("that", "played") or (who == "attacker" and happening.moment in ("attacks", "blocked")):
        return that
    in_battle = happening.moment in ("attacks", "attacked", "blocks", "blocked") or happening.in_battle
    return Aim(_OPPOSITE.get(that.side, "either") if in_battle else "either", pick="given")


def may_be_this(aim: Aim, context: Context) -> bool:
    """Tell whether an Action can reach the card that bears it."""
    among = aim.who in ("cards", "any") and aim.side != "enemy" and aim.zone == "field" and not aim.other
    among = among and not aim.kind.token and not (aim.kind.reserve and not context.design.forms)
    return not context.is_event and (
        aim.who == "this" or (among and aim.kind.type in ("card", context.design.type))
    )


def reach(aim: Aim, side: str, context: Context) -> float:
    """Give how many single Targets an Aim is worth among one side's cards."""
    f = context.figures["targets"]
    if aim.who in ("this", "equipped", "player"):
        return f["equipped"] if aim.who == "equipped" else 1
    most = (
        f["all_enemy"]
        if side == "enemy"
        else max(1, f["all_friendly"] - _ITSELF * (aim.other and context.design.type == "soldier"))
    )
    many = most if aim.cards is None else min(most, 1 + _FURTHER * (aim.cards - 1))
    if aim.cards is not None and aim.pick in ("random", "highest", "lowest"):
        many *= f["unchosen"]
    if side == "enemy":
        return many * coverage(aim.kind, context, chosen=aim.cards == 1)
    return min(many, 1 + (most - 1) * _PAID_FOR) if _takes_another_card(aim.kind) else many


def _takes_another_card(kind: Kind) -> bool:
    """Tell whether your cards fit only once another has made or equipped them, however you build the deck."""
    return bool(kind.token or kind.reserve or kind.state == "equipped")


def shared(aim: Aim, action: Action, context: Context, *, lock: bool = False) -> float:
    """Give the share paid for hitting both sides. A deck can be built to bear anything but removal."""
    if aim.side != "both":
        return 1
    share, slight = context.figures["targets"]["both_sides"], context.figures["locks"]["discounts"]
    plain = float(share ** (slight if lock else 1 if action.verb in REMOVAL else 0.4))
    if aim.kind.not_kin or aim.kind.not_power_source or aim.kind.without_keyword:
        return float(share**slight)
    # A narrow kind may miss your own cards, but never costs more than all of them.
    return min(float(share**slight), plain / coverage(aim.kind, context)) if is_narrowed(aim.kind) else plain


def is_theft(action: Action) -> bool:
    """Tell whether an Action brings an enemy card to your side, so that help for one may be help for you."""
    return action.verb == "take control"
