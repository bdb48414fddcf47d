"""The card that bears some effects: how long it lasts, and what they add to its own stats."""

from collections.abc import Iterator, Mapping

from cardsmith.games.omniwar.language.parts import Effect
from cardsmith.games.omniwar.pricing.v2.aims import is_theft
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.handicaps import Handicap, handicap_of, weakened
from cardsmith.games.omniwar.pricing.v2.stats import Body, Gain, body_price, grown, lifetime
from cardsmith.games.omniwar.pricing.v2.steps import Step, steps_of
from cardsmith.games.omniwar.pricing.v2.uses import TURNS_A_ROUND, Uses, affordable, unhindered

Place = tuple[int, int]
"""A sentence's place on its card, and an Action's in the sentence."""
_MOST_DOUBLINGS = 5
_SLIGHT, _NEARLY_WHOLE = 0.35, 0.85
_AS_HEALTH = {"health": 1, "defense": 3}
_OUTGROWS = 5
"""A card that gains this much Health each round lasts twice as long."""


def _a_round(effect: Effect, context: Context) -> float:
    """Give the uses that one more round of life adds."""
    longer, shorter = (affordable(effect, unhindered(effect, rounds, context), context) for rounds in (4, 3))
    return longer.times - shorter.times


class Bearer:
    """One card, with its effects by their place among its sentences."""

    def __init__(self, printed: Body, effects: Mapping[int, Effect], context: Context) -> None:
        self.printed, self.effects, self.context = printed, effects, context
        self._read()
        # Its gains lengthen its life, in which they pile up further and it gathers more counters.
        self.rounds = self._lifetime(self.body)
        self.rounds = self._lifetime(grown(self.body, self._gains()))
        if counters := sum(self._counters()):
            self.context = context._replace(counters=counters)
            self._read()

    def _read(self) -> None:
        steals = any(is_theft(action) for effect in self.effects.values() for action in effect.actions)
        self.steps = {
            index: list(steps_of(effect, steals, self.context)) for index, effect in self.effects.items()
        }
        self.handicaps: dict[Place, Handicap] = {
            (index, place): found
            for index, steps in self.steps.items()
            for place, step in enumerate(steps)
            if (found := handicap_of(self.effects[index], step, self.context))
        }
        self.body = weakened(self.printed, self.handicaps.values())

    def _lifetime(self, body: Body) -> float:
        timers = (max(1, handicap.turns) / TURNS_A_ROUND for handicap in self.handicaps.values())
        figures = self.context.figures
        rounds = lifetime(self.context.design.type, body, figures) * (1 + self._regrowth() / _OUTGROWS)
        return min([rounds, figures["lifetime"]["longest"], *timers])

    def _regrowth(self) -> float:
        """Give the Health, or as much in DEF, that the card gains for good in each round."""
        return sum(
            _AS_HEALTH[stat]
            * (points + share * getattr(self.printed, stat))
            * step.chance
            * step.lasting
            * _a_round(effect, self.context)
            for index, effect in self.effects.items()
            for step in self.steps[index]
            for stat, points, share in step.boon.gains
            if stat in _AS_HEALTH and step.boon.piles_up and effect.timing != "continuous"
        )

    def uses(self, index: int) -> Uses:
        """Give how often an effect is used."""
        effect = self.effects[index]
        return affordable(effect, unhindered(effect, self.rounds, self.context), self.context)

    def _counters(self) -> Iterator[float]:
        for index, steps in self.steps.items():
            for step in steps:
                if step.action.verb == "add counters" and step.aim.side != "enemy":
                    yield step.size * step.chance * self.uses(index).times

    def _gains(self, but: Step | None = None) -> Iterator[Gain]:
        for index, steps in self.steps.items():
            for step in steps:
                if step.boon.gains and step is not but:
                    yield from self._held(index, step, self.uses(index))

    def _held(self, index: int, step: Step, uses: Uses) -> Iterator[Gain]:
        """Give a Step's gains as the card has them on average through its life."""
        if self.effects[index].timing == "continuous":
            times = 1.0
        elif uses.presence is None:
            times = step.span * min(1, uses.times)
        else:
            turns = self.rounds * (1 if self.effects[index].often == "each time" else TURNS_A_ROUND)
            a_turn = uses.presence * max(1, uses.times / turns * step.boon.piles_up)
            piled = max(a_turn, (1 + uses.times) / 2) if step.boon.piles_up else 1
            times = a_turn + (piled - a_turn) * step.lasting
        for stat, points, share in step.boon.gains:
            # Doublings are worth most at the end of the card's life, and not on average.
            doublings = min(2 * times - 1, _MOST_DOUBLINGS)
            whole = share * times if times <= 1 else (1 + min(share, 1e9)) ** doublings - 1
            yield Gain(stat, points * times * step.chance, whole * step.chance)

    def wholeness(self, step: Step) -> float:
        """Give how near a Step comes, with the card's others, to taking or bringing a whole card: 0 to 1."""
        together = sum(one.whole for steps in self.steps.values() for one in steps) if step.whole else 0
        return min(1, max(0, (together - _SLIGHT) / (_NEARLY_WHOLE - _SLIGHT)))

    def standing_price(self) -> float:
        """Price the stats that the card always has, with its handicaps and what it gives itself."""
        always = (
            gain
            for index, steps in self.steps.items()
            if self.effects[index].timing == "continuous" and not self.effects[index].requirements
            for step in steps
            if step.aim.who == "this" and not step.action.only_if
            for gain in step.boon.gains
        )
        return body_price(self.context.design.type, grown(self.body, always), self.context.figures)

    def gain_price(self, index: int, step: Step, uses: Uses) -> float:
        """Price what a Step gives this card as if it were printed, on top of all its other gains."""
        own, others = list(self._held(index, step, uses)), list(self._gains(but=step))

        def price(gains: list[Gain]) -> float:
            return body_price(self.context.design.type, grown(self.body, gains), self.context.figures)

        return max(price(own + others) - price(others), price(own) - price([]))
