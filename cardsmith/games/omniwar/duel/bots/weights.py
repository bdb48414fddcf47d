"""The bots by name, and the weights behind their judgement, which were tuned by self-play."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, get_args

from cardsmith.games.omniwar.duel.compile.records import Record

BotName = Literal["quick", "planner", "random"]
BOT_NAMES: tuple[BotName, ...] = get_args(BotName)


class Bot(IntEnum):
    QUICK = 0
    PLANNER = 1
    RANDOM = 2


@dataclass
class Weights(Record):
    """Worth is in points; an ordinary Soldier has about 22."""

    toughness: float = 0.075
    """For each point of damage that a card can take."""
    offense: float = 0.08
    power: float = 0.9
    """For the geometric mean of toughness and OFF."""
    speed: float = 1.7
    grit: float = 0.08
    """The share of a strike that is wasted on destroying a card, however little Health it has."""
    armor: float = 2.0
    """The OFF that counts for nothing, since DEF takes it."""
    bulk: float = 0.2
    """How much more than its share a great Soldier is worth, and less a small one."""
    keywords: float = 0.7
    """For the keywords that multiply no stat."""
    tokens: float = 1.2
    """More for a small token, as a share of its worth."""
    forms: float = 0.75
    """For the cards that go beneath a Transformation or a Fusion."""
    promise: float = 0.9
    """For the effects that a card has yet to use."""
    reach: float = 0.45
    """How far the promise of a Continuous effect follows the number of cards on its side."""
    dread: float = 1.0
    """For what a card does when it is destroyed, as a reason to leave it be."""
    effects: float = 0.8
    """For what an Event would do now, against a card that stays."""
    triggers: float = 1.5
    """Likewise for a Trigger that is aimed at cards. It takes no card, and its turn will not come again."""
    brief: float = 0.78
    """For a change that ends with the turn, made ahead of the battle."""
    support: float = 0.2
    """For the promise of a card that strengthens others, while a Soldier can still be played with it."""
    chip: float = 0.7
    """For damage that does not destroy, against its share of the card's Health and `last_health`."""
    last_health: float = 7.0
    glut: float = 1.5
    """The OFF for each point of the enemy's Health at which more damage would be of no use."""
    energy: float = 0.03
    """For a point of Energy, to which `urgency` adds as Energy runs low, and `panic` at the very end."""
    urgency: float = 0.065
    panic: float = 0.28
    thrift: float = 0.045
    """More for a point that is paid for an Event or an effect."""
    plenty: float = 300.0
    """The lead on the field at which one more card there is worth half as much."""
    race: float = 0.26
    """For damage to the opponent when a few more turns of it would win, against one's own army."""
    face: float = 1.35
    """For the opponent's Energy, against one's own."""
    unblocked: float = 0.6
    """The chance that an attack on the player gets through."""
    held: float = 0.65
    """For a card in hand, against the gain from playing it."""
    bargain: float = 0.45
    """More for its worth beyond what its share of the Energy Limit usually buys."""
    patience: float = 0.5
    """For an Event in hand, against its promise."""
    waiting: float = 1.45
    """For that worth, as a reason to save the Event for a better moment."""
    hunger: float = 2.5
    """For effects that bring cards, against the hand's need of them."""
    readiness: float = 1.0
    """For keeping back some of the Energy Limit, against the promise of what it would pay for."""
    tempo: float = 1.55
    """For what a move adds to the forecast of this turn's attack, beyond what it usually does."""
    swing: float = 0.85
    """What a Soldier's point of OFF usually adds, as `buff` is for a point that lasts a turn."""
    buff: float = 0.55
    spare: float = 0.07
    """For a point of OFF that the forecast leaves for the player."""
    caution: float = 0.9
    """For the harm of a strike back, against the harm done."""
    riposte: float = 0.85
    """The same when it is one's own blocker that strikes back."""


WEIGHTS: dict[BotName, Weights] = {name: Weights() for name in BOT_NAMES}
