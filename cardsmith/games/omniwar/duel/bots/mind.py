"""A bot's own notes, which the rules never read."""

from typing import Annotated

from cardsmith.games.omniwar.duel.bots.weights import Weights
from cardsmith.games.omniwar.duel.compile.records import Record, Rows, Span, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import Kind
from cardsmith.games.omniwar.duel.engine.state import CARDS, ROWS, Card, Cause, Option, Pile

FEW_ATTACKERS, FEW_ENEMIES = 5, 8
"""The most of each among which every assignment is tried."""
GROUPS = 1 << FEW_ATTACKERS
MOST_FIGHTERS = 32
MOST_WISHES = 60


class CardNote(Record):
    worth: float
    score: float
    surge: float
    """The OFF that the Action being judged would add to this turn's attack, or free from its block."""
    besieged: bool
    target: int


class DesignNote(Record):
    judged: int
    """The epoch in which `held` was worked out."""
    held: float
    weighed: int
    """Likewise, or below 0 the decision, for `gain` and the Energy `spent` beside the price."""
    gain: float
    spent: int
    pictured: int
    """The state of the game in which `body`, the card as it would be on the field, had this `worth`."""
    worth: float
    body: Card


class PlayerNote(Record):
    judged: int
    """The epoch in which the loss of `a_point` of Energy was judged."""
    a_point: float


class OptionNote(Record):
    outlook: float
    """The gain from the best use of the Energy Limit that takes this option in."""


class Wish(Record):
    """Something that a bot would like to spend its Energy Limit on."""

    option: int
    gain: float
    energy: int


class Bundle(Record):
    """The best use of the Energy Limit that starts with one wish, and what that wish adds to the attack."""

    members: int
    """A bit for each wish."""
    total: float
    recruits: Span
    """Its fighters. They start at NOTHING until this and the rest are worked out."""
    boost: int
    sweep: int
    usual: float
    """What its gain already counts for that boost, for each Soldier on the field."""


class Intention(Record):
    """A move that a bot means to make in this Main Phase."""

    option: Option
    index: int
    energy: int
    rank: float


class Bout(Record):
    """The forecast of an attack on one card."""

    damage: int
    early: int
    """The share of that which comes before the strike back."""
    lost: int
    """The share that never comes if the strike back hits this attacker."""
    risk: float
    price: float
    """What the attacker would have gained elsewhere."""


class Fighter(Record):
    card: int
    idle: float
    """What it gains if it attacks no card."""
    usual: float
    """What its move's gain already counts for the attack."""
    soldiers: int
    """Above 0 for a Soldier, 0 for an effect's damage, and -1 for OFF that a Soldier must carry."""
    bouts: Annotated[Rows[Bout], FEW_ENEMIES]


class Group(Record):
    """Some attackers: their Bouts with one card added up."""

    damage: int
    early: int
    lost: int
    risk: float
    price: float
    soldiers: int


class Prospect(Record):
    """What a group gains against one card, and at best among that card and those before it."""

    gain: float
    best: float


class Front(Record):
    groups: Annotated[Rows[Prospect], GROUPS]


class Mind(Record):
    seat: int
    bot: int
    weights: Weights
    dice: int
    """The random bot's."""
    appraised: int
    """The duel's `changes` when the cards' `worth` was noted."""
    lead: float
    """By how much its own cards on the field were then worth more than the others."""
    shortfall: float
    """From 1 down, as its Soldiers' OFF comes to be more than the enemy's cards could take."""
    settled: int
    """The epoch in which the planner made up its mind about the rest of a Main Phase."""
    effort: int
    """The work that the planner has put into this game."""
    decisions: int
    last_attack: int
    caution: float
    """For the harm of a strike back, as things stand."""
    user: int
    """The seat that uses the effect that is being judged, whose words refer to `cause`."""
    cause: Cause
    surge: float
    best: int
    """The card that the last Action judged would pick first."""
    spare: Card
    """A card as it was before something was tried on it."""
    host: Card
    """Likewise for a Soldier whose equipment may move."""
    later: Card
    """A card as it will be next turn."""
    lacking: Kind
    squad: Pile
    foes: Pile
    a_point: float
    """The worth of a point of OFF that is left for the other player."""
    size: float
    """The `scale` of this table."""
    boost: int
    """The OFF that all its Soldiers would gain, as `sweep` is the damage that all the enemy's would take."""
    sweep: int
    fighter_count: int
    foreseen: int
    """The duel's `changes` when the gain of its attack was forecast as `outlook`."""
    outlook: float
    line: Annotated[list[int], FEW_ATTACKERS]
    """The numbers of the fighters that are being assigned."""
    fighters: Annotated[Rows[Fighter], MOST_FIGHTERS]
    groups: Annotated[Rows[Group], GROUPS]
    fronts: Annotated[Rows[Front], FEW_ENEMIES]
    players: Annotated[Rows[PlayerNote], 2]
    cards: Annotated[Rows[CardNote], CARDS]
    designs: Annotated[Rows[DesignNote], ROWS]
    options: Annotated[Rows[OptionNote], ROWS]
    wishes: Annotated[Rows[Wish], MOST_WISHES + 1]
    bundles: Annotated[Rows[Bundle], MOST_WISHES]
    resolved: int
    """The epoch in which it may follow the `agenda` without weighing everything again."""
    agenda_size: int
    agenda: Annotated[Rows[Intention], MOST_WISHES]


@inlined
def note(me: Mind, card: Card) -> CardNote:
    """Give what a bot has noted on a card."""
    return me.cards[card.number]
