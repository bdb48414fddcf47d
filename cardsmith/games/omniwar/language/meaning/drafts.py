"""A sentence as it was typed. Its parts still hold pronouns, and gaps where something was left unsaid."""

from enum import Enum, auto
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import (
    ALL,
    Action,
    Cost,
    Happening,
    Kind,
    Requirement,
    Target,
)

UNSTATED = -1
"""The `turns` of an Action whose duration was left out."""
UNKNOWN = ALL + 2
"""An amount that was left out, or written as X."""

THAT_CARD = Target("it", other=True)
"""A card that was mentioned, and is not this one: "that Soldier"."""
THE_BLOCKER = Target("it", kind=Kind(state="blocking"))
IMPLIED = Target("this", other=True)
"""The subject of "Cannot be blocked"."""
ITSELF = Target("this", count=None)
AS_BEFORE = Target("it", count=0)
"""The Target of "deal 20 damage instead"."""
PAID = Target("that", zone="graveyard")
"""In a count: "the sacrificed card"."""
ITS_OWN = Target("that", other=True)
"""In a count: each card that the Action reaches."""
SAME_PLAYER = Target("that player", count=None)
"""The subject of "loses" in "target opponent discards 1 card and loses 5 Energy"."""
THEY = Target("that player", other=True)
TARGET_PLAYER = Target("opponent", other=True)
"""Whichever player you would choose."""
ATTACKING_PLAYER, DEFENDING_PLAYER = Target("opponent", side="enemy"), Target("opponent", side="friendly")
ONLY_YOU = Target("you", other=True)
"""The doer of a deed with "your" in it, who can be nobody else."""


class Mark(Enum):
    """What a sentence's words say of it as a whole."""

    CONTINUOUS = auto()
    TRIGGER = auto()
    WHILE = auto()
    AS_SOON_AS = auto()
    """Its "when" is followed by a state, and not by a Happening."""
    AFTER = auto()
    TRAILING = auto()
    """Its Happening stood after its Actions."""
    MAY = auto()
    MUST = auto()
    PROSE = auto()
    """Its Happening is not in the standard wording, which is always optional."""
    WHENEVER = auto()
    RECURRING = auto()
    """Its Happening says "each", which no Event can mean."""
    IN_THEIR_TURN = auto()
    """Its Happening is in the turn of whichever player it acts on."""
    KEEPS = auto()
    """Its Happening is worded as in games where a change with no duration is kept."""
    NAMES_OTHER = auto()
    """Its Happening mentions a second card."""
    ONE_BATTLE = auto()
    """Its words limit a change to the battle that set it off."""
    EACH_TIME = auto()
    ONCE_A_TURN = auto()
    ONCE_A_DUEL = auto()
    IN_HAND = auto()
    IN_GRAVEYARD = auto()


Clause = Happening | Requirement | Cost | Mark


class Branch(NamedTuple):
    """Actions under one condition. In a Requirement or a Count of a draft, `card` is a Target."""

    actions: tuple[Action, ...]
    conditions: tuple[Clause, ...] = ()
    trailing: bool = False
    """The condition stood after the Actions, so its "it" is their Target."""
    otherwise: bool = False
    instead: bool = False
    mode: int = 0


class Draft(NamedTuple):
    """An effect: all that stands round its Actions, and those."""

    clauses: tuple[Clause, ...]
    branches: tuple[Branch, ...]

    @property
    def marks(self) -> set[Mark]:
        """The Marks among its clauses."""
        return {one for one in self.clauses if isinstance(one, Mark)}

    @property
    def actions(self) -> list[Action]:
        """The Actions of all its branches."""
        return [action for branch in self.branches for action in branch.actions]


class Bearer(NamedTuple):
    """What a sentence's meaning needs to know of its card."""

    type: str = "event"
    name: str = ""
    """By which the sentence may call the card, in place of "this"."""


EVENT = Bearer()


class Refusal(str):
    """A note that rules its reading out, and says why."""

    __slots__ = ()


class MeaningError(Exception):
    """Why a well-formed sentence cannot be played."""
