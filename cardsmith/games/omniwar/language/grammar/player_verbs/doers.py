"""Say which player does a deed, and hold "your" and "their" to that player."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
)
from cardsmith.games.omniwar.language.grammar.nouns.targets import EACH_PLAYER, OPPONENT
from cardsmith.games.omniwar.language.meaning.drafts import ONLY_YOU, SAME_PLAYER, THEY
from cardsmith.games.omniwar.language.parts import ALL, IT, YOU, Kind, Target

_DOER = {"either": YOU, "friendly": ONLY_YOU, "enemy": THEY}
PLAYER_OF = {"you": YOU, "opponent": OPPONENT, "their": THEY}


def done_by(player: Target, deeds: Actions) -> Actions | None:
    """Aim deeds at a player, keeping how their cards are picked. "Your" and "their" must fit that player."""
    done = []
    for deed in deeds:
        said = replace(deed.target, pick="chosen")
        if (
            said in (YOU, IT)
            or (said, player) == (ONLY_YOU, EACH_PLAYER)
            or (said == THEY and player not in (YOU, SAME_PLAYER))
        ):
            deed = replace(deed, target=replace(player, pick=deed.target.pick))
        elif player not in ((SAME_PLAYER,) if said == THEY else (YOU, SAME_PLAYER)):
            return None
        done.append(deed)
    return tuple(done)


def given_up(verb: str, group: Target = YOU, pick: str = "chosen", **values: Any) -> Actions | None:
    """Make a discard or a sacrifice of so many cards of a description."""
    place = "hand" if verb == "discard" else "field"
    if group.by or (group.zone != place and (group.zone, group.side) != ("field", "either")):
        return None
    if verb == "sacrifice" and group.other:
        return None
    how = replace(_DOER[group.side], pick=group.pick if pick == "chosen" else pick)  # type: ignore[arg-type]
    return acts(verb, target=how, kind=group.kind, **values)


def ordered(deeds: Actions) -> Actions | None:
    """Keep an order for yourself. One that reaches into another's hand or deck has patterns of its own."""
    theirs = (one for one in deeds if replace(one.target, pick="chosen") == THEY)
    return None if any(one.verb in ("draw", "discard") and one.amount != ALL for one in theirs) else deeds


def built(suffers: Actions) -> Actions:
    """Read "you skips their next Draw Phase", as the builder's phrases come out with "you" in them."""
    return tuple(replace(one, target=replace(YOU, pick=one.target.pick)) for one in suffers)


def from_their_hand(group: Target, how: str, **values: Any) -> Actions | None:
    if (group.side, group.pick) != ("enemy", how) or (group.zone != "hand" and group.kind != Kind()):
        return None
    return done_by(OPPONENT, given_up("discard", replace(group, zone="hand"), **values) or ()) or None


def for_player(verb: str, player: str, **values: Any) -> Actions | None:
    """Make an Action for the player of a word such as "your"."""
    return acts(verb, target=PLAYER_OF[player], **values)
