"""What is printed on the cards, as numbers. Nothing here changes during a game."""

from dataclasses import dataclass, field

from cardsmith.games.omniwar.duel.compile.records import Record, Span
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.mechanics import (
    ANY_TYPE,
    Counted,
    Moment,
    Often,
    Picker,
    Place,
    Side,
    Stat,
    State,
    Until,
    Who,
)

NOTHING = -1
"""In place of a card's or an effect's number."""
EVERY, BY_AMOUNT = -1, -2
"""In place of a number of picks: all that fit, or as many as the Action's amount."""
FOR_GOOD = 1 << 40
"""A number of turns that no game reaches."""
MOST = 10**9 + 7
"""No amount or stat passes this, so that a product of two fits in 64 bits. It also stands for "all"."""
LAYERS = 3
"""Continuous effects that silence apply first, and those that read the cards' present state last."""


@dataclass
class Kind(Record):
    """A description of cards. Names are hashes, and 0 is any."""

    types: int = ANY_TYPE
    narrowed: bool = False
    """Whether any later field is set."""
    power_source: int = 0
    not_power_source: int = 0
    kin: int = 0
    name: int = 0
    ec_at_least: int = 0
    ec_at_most: int = FOR_GOOD
    has_rarer_words: bool = False
    """Likewise for those after this."""
    not_kin: int = 0
    reserve: int = 0
    token: int = NOTHING
    stat: int = Stat.NONE
    stat_at_least: int = 0
    stat_at_most: int = FOR_GOOD
    state: int = State.NONE
    keywords: int = 0
    without_keywords: int = 0


@dataclass
class Count(Record):
    what: int = Counted.NONE
    side: int = Side.FRIENDLY
    who: int = Who.THIS
    stat: int = Stat.NONE
    others_only: bool = False
    divide: int = 1
    kind: Kind = field(default_factory=Kind)


@dataclass
class Requirement(Record):
    count: Count
    at_least: bool
    amount: int
    than: Count


@dataclass
class ActionRow(Record):
    verb: int
    who: int
    side: int = Side.FRIENDLY
    amount: int = 1
    per: Count = field(default_factory=Count)
    picks: int = EVERY
    picker: int = Picker.USER
    by: int = Stat.NONE
    must_pick: bool = False
    zone: int = Zone.FIELD
    kind: Kind = field(default_factory=Kind)
    """Which cards it reaches."""
    others_only: bool = False
    only_if: Span = field(default_factory=Span)
    tests_each: bool = False
    """Whether `only_if` is asked of each card in reach."""
    mode: int = 0
    delay: int = 0
    turns: int = 1
    until: int = Until.NONE
    stat: int = Stat.NONE
    other_stat: int = Stat.NONE
    keyword: int = 0
    against: Kind = field(default_factory=Kind)
    """The cards that a Rule applies to."""
    in_battle: bool = True
    by_effects: bool = True
    next_only: bool = False
    pays: bool = False
    place: int = Place.TOP
    token: int = 0
    """The design that it makes."""
    names_it: bool = False
    """Whether its cards are what "it" means from then on, even if there are none."""
    tallies: bool = False
    """Whether what it does is "that much" from then on."""
    odds: float = 1.0
    """For the bots: the chance that coins and dice let it happen."""
    value: float = 0.0
    """For the bots: its mechanic's value."""


@dataclass
class Waiting(Record):
    """The happening that a Dependent Trigger waits for."""

    moment: int = Moment.NONE
    who: int = Who.THIS
    side: int = Side.EITHER
    others_only: bool = False
    in_battle: bool = False
    kind: Kind = field(default_factory=Kind)
    other_kind: Kind = field(default_factory=Kind)


@dataclass
class Effect(Record):
    timing: int
    waiting: Waiting = field(default_factory=Waiting)
    zone: int = Zone.FIELD
    """Where its card must be."""
    of_event: bool = False
    """Whether it is used by playing its card, an Event."""
    lingers: bool = False
    """Whether it answers a happening to its own card even after that has moved."""
    forced: bool = False
    often: int = Often.ONCE_A_TURN
    layer: int = 1
    watchful: int = 0
    """The Changes that it hangs on, as a Continuous effect."""
    counting: bool = False
    """Whether it hangs on any count."""
    energy: int = 0
    """What its costs take of the Energy Limit."""
    promise: float = 0.0
    """For the bots: what it is worth over an ordinary card's life, judged from its words alone."""
    is_brief: bool = False
    """For the bots: whether all that it does is to change cards harmlessly until this turn ends."""
    needs_paid: bool = False
    """For the bots: whether what it does hangs on what was given up for it."""
    unforeseen: bool = False
    """For the bots: whether a look one turn ahead, with hidden cards and fixed dice, would misjudge it."""
    order: int = 0
    """For the bots: how late in a Main Phase it is best used, or its card played."""
    requirements: Span = field(default_factory=Span)
    costs: Span = field(default_factory=Span)
    actions: Span = field(default_factory=Span)
    """They follow the costs in the same table."""
    bit: int = 0
    """Its place among its card's effects, for marking it as used."""


@dataclass(kw_only=True)
class Design(Record):
    """One distinct card, or token."""

    type: int
    copies: int = 0
    in_reserve: bool = False
    reserve: int = 0
    ec: int
    health: int
    offense: int
    defense: int
    speed: int
    keywords: int
    """Those that it always has, and that need no Rule."""
    equip: bool = False
    carriers: Kind = field(default_factory=Kind)
    name: int
    power_sources: int = 0
    class_: int = 0
    subclass: int = 0
    forms: Span = field(default_factory=Span)
    effects: Span
    """If `has_summon`, the first holds the Summon Costs and Requirements."""
    has_summon: bool
    has_discount: bool
    changes_costs: bool
    layers: int
    """As bits, those of its Continuous effects."""
    trigger_zones: int
    """As bits, the zones in which it has a Trigger, an Event's own aside."""
    zones: int
    """Likewise for Continuous effects, and Dependent Triggers that watch other cards or players."""
    is_instant: bool
    """Whether it is an Event that waits for no happening."""
    moments: int
    """The happenings to itself that it waits for."""
    watched: int
    """The others."""
    promise: float
    """For the bots: the promise of the effects that end when it leaves the field, or of an Event's."""
    later: float
    """For the bots: the promise of the effects that need Energy in a battle or on the opponent's turn."""
    later_energy: int
    supports: bool
    """For the bots: whether it strengthens other cards, and so would those that are played with it."""
    order: int
    """For the bots: how late in a Main Phase it is best played."""
