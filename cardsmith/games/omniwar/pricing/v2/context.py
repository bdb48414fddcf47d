"""What every part of a price is reckoned against."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Action, Effect
from cardsmith.games.omniwar.pricing.design import Design, Figures
from cardsmith.games.omniwar.settings import STANDARD_ENERGY, EnergyRules


class Context(NamedTuple):
    """A card, the list and the table. Prices are reckoned at the standard Limit, and scaled at the end."""

    design: Design
    figures: Figures
    rules: EnergyRules
    worth_of: Callable[[Design], float]
    """Prices a token."""
    own_worth: float = 0
    """What the card is worth apart from bringing back or copying itself."""
    counters: float = 0
    """How many counters it puts on itself in its life."""

    @property
    def scale(self) -> float:
        """How many of the table's points make one of the standard table's."""
        return self.rules.scale

    @property
    def energy_weight(self) -> float:
        """How much more a point of Energy matters here: it does where players start with few turns' worth."""
        return STANDARD_ENERGY * self.scale / self.rules.energy

    @property
    def is_event(self) -> bool:
        return self.design.type == "event"

    @property
    def effects(self) -> Iterator[Effect]:
        """The card's sentences that are effects."""
        return (sentence for sentence in self.design.sentences if isinstance(sentence, Effect))

    @property
    def actions(self) -> Iterator[Action]:
        """The Actions of all its effects."""
        return (action for effect in self.effects for action in effect.actions)

    def grants(self, keyword: str) -> bool:
        """Tell whether the card has a keyword, or gives it to any other."""
        return any(action.keyword == keyword for action in self.actions)

    @property
    def trifle(self) -> float:
        """The price of the least of things."""
        return self.figures["cards"]["trifle"]
