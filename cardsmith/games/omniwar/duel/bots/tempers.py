"""The bots by name, and the weights behind their judgement, which were tuned by self-play."""

from enum import IntEnum
from typing import Literal, NamedTuple, get_args

BotName = Literal["quick", "planner", "random"]
BOT_NAMES: tuple[BotName, ...] = get_args(BotName)


class Bot(IntEnum):
    QUICK = 0
    PLANNER = 1
    RANDOM = 2


class Weights(NamedTuple):
    """Worth is in points; an ordinary Soldier has about 22. The fields are those of `Temper`, in order."""

    toughness: float = 0.15
    """For each point of damage that a card can take."""
    offense: float = 0.5
    power: float = 0.9
    """For the geometric mean of toughness and OFF."""
    speed: float = 0.6
    promise: float = 1.0
    """For the effects that a card has yet to use."""
    chip: float = 0.7
    """For damage that does not destroy, against its share of the card's worth."""
    energy: float = 0.1
    """For a point of Energy, to which `urgency` adds as Energy runs low."""
    urgency: float = 0.7
    face: float = 1.0
    """For the opponent's Energy, against one's own."""
    held: float = 0.5
    """For a card in hand, against the gain from playing it."""
    patience: float = 0.3
    """For an Event in hand, against its promise."""
    readiness: float = 0.5
    """For keeping back some of the Energy Limit, against the promise of what it would pay for."""
    caution: float = 1.0
    """For the harm of a strike back, against the harm done."""
    foresight: float = 1.0


WEIGHTS: dict[BotName, Weights] = {"quick": Weights(), "planner": Weights(), "random": Weights()}
