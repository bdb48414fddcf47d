"""Price a card's effects: worth of a use x Targets x duration x uses, less each effect's own drawbacks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from cardsmith.games.omniwar.effects import printer
from cardsmith.games.omniwar.effects.parts import THIS, Action, Cost, Effect
from cardsmith.games.omniwar.pricing import actions
from cardsmith.games.omniwar.pricing.drawbacks import kept_after_costs, kept_after_requirements
from cardsmith.games.omniwar.pricing.lines import Line
from cardsmith.games.omniwar.pricing.price_list import Figures
from cardsmith.games.omniwar.pricing.stats import Stats, lifetime, stats_worth


@dataclass(frozen=True)
class EffectPricer:
    """The effects of one card, by their place among its sentences."""

    card_type: str
    stats: Stats
    effects: Mapping[int, Effect]
    start_energy: int
    figures: Figures

    def lines(self) -> Iterator[Line]:
        """Give each effect's lines: its Actions and Targets, its uses, then its drawbacks."""
        growth = self._growth_worth()
        for index, effect in self.effects.items():
            lines = list(self._gross_lines(effect))
            if index in growth:
                own = [replace(action, target=THIS) for action in self._aimed(effect) if self._grows(action)]
                lines.insert(0, Line(f"Effect: {_words(tuple(own))}, priced as stats", growth[index]))
            gross = sum(line.amount for line in lines)
            after_needs, after_costs = self._kept[index]
            if effect.requirements:
                needs = " and ".join(map(printer.requirement_words, effect.requirements))
                lines.append(Line(f"Activation Requirement: {needs}", gross * (after_needs - 1)))
            if effect.costs:
                costs = " and ".join(map(printer.cost_words, effect.costs))
                spared = sum(self._spared_by_sacrifice(effect))
                amount = (gross - spared) * after_costs - gross * after_needs
                lines.append(Line(f"Activation Cost: {costs}", amount))
            yield from (line._replace(effect=index) for line in lines)

    def _gross_lines(self, effect: Effect) -> Iterator[Line]:
        worth = as_trigger = as_written = 0.0
        for action in self._plain_actions(effect):
            single = self._single(action, effect)
            whole = single * actions.reach(action, self.figures)
            note = "" if actions.serves_you(action) else " (no gain to you, and no refund)"
            yield Line(f"Effect: {_words((action,))}{note}", single)
            if whole != single:
                yield Line(f"Target: {printer.target_words(action.target)}", whole - single)
            worth += whole
            as_trigger += whole * self._uses(action, effect, "")
            as_written += whole * self._uses(action, effect, _moment(effect))
        if as_trigger != worth:
            label = "Continuous while it lasts" if effect.timing == "continuous" else "Used again each turn"
            yield Line(label, as_trigger - worth)
        if effect.happening and worth:
            yield Line(
                f"Activation Trigger: {printer.happening_words(effect.happening)}", as_written - as_trigger
            )

    def _aimed(self, effect: Effect) -> tuple[Action, ...]:
        return _aimed(effect, self._steals)

    @cached_property
    def _steals(self) -> bool:
        return any(a.verb == "take control" for effect in self.effects.values() for a in effect.actions)

    def _plain_actions(self, effect: Effect) -> Iterator[Action]:
        return (
            action for action in self._aimed(effect) if not (action.target == THIS and self._grows(action))
        )

    def _single(self, action: Action, effect: Effect) -> float:
        worth = actions.one_use(action, self._defense_given, self.figures)
        if effect.timing == "continuous":
            return worth * self.figures[actions.section_of(action)]["continuous"]
        return worth * actions.duration(action, self.figures)

    def _uses(self, action: Action, effect: Effect, moment: str) -> float:
        """Count the uses to expect: the first, and more the longer the card lasts."""
        first, later = self._chances(moment)
        if effect.timing == "continuous":
            return 1 + self.figures["uses"]["continuous"] * self._lifetime
        f = self.figures[actions.section_of(action)]
        again = f["again"] + (
            f["piles_up"] * actions.lasting_share(action, self.figures) if "piles_up" in f else 0
        )
        return first + later * again * self._lifetime

    def _chances(self, moment: str) -> tuple[float, float]:
        """Give the first use and the later ones after a Happening, as shares of a Trigger's."""
        if not moment:
            return 1, 1
        f = self.figures[f"when {moment}"]
        return (
            (f.get("as_event", f["first"]), 0)
            if self.card_type == "event"
            else (f["first"], f.get("later", 0))
        )

    def _spared_by_sacrifice(self, effect: Effect) -> Iterator[float]:
        """Give the worth of the later uses that an effect which sacrifices its card never has."""
        if Cost("sacrifice this") in effect.costs:
            first = self._chances(_moment(effect))[0]
            for action in self._plain_actions(effect):
                whole = self._single(action, effect) * actions.reach(action, self.figures)
                yield whole * (self._uses(action, effect, _moment(effect)) - first)

    @cached_property
    def _kept(self) -> dict[int, tuple[float, float]]:
        """The share of each effect that is left after its Requirements, and after its Costs too.

        A Cost is weighed against one use of all the card's Triggers, so splitting one gains nothing.
        """
        worth = sum(
            self._single(action, effect) * actions.reach(action, self.figures)
            for effect in self.effects.values()
            if effect.timing != "continuous"
            for action in self._aimed(effect)
        )
        fielded = "" if self.card_type == "event" else self.card_type
        floor = 1 - self.figures["discounts"]["most_off"]
        kept = {}
        for index, effect in self.effects.items():
            needs = kept_after_requirements(effect.requirements, fielded, self.start_energy, self.figures)
            gone = not fielded or _moment(effect) == "destroyed"
            costs = [cost for cost in effect.costs if not (gone and "this" in cost.what)]
            paid = kept_after_costs(costs, "repeated" if fielded else "once", worth, self.figures)
            kept[index] = (max(floor, needs), max(floor, needs * paid))
        return kept

    @cached_property
    def _defense_given(self) -> int:
        given = (action for effect in self.effects.values() for action in self._aimed(effect))
        return sum(a.amount for a in given if a.stat == "defense" and a.amount > 0 and actions.serves_you(a))

    def _grows(self, action: Action) -> bool:
        """Tell whether an Action raises a stat of this card itself."""
        target = action.target
        among = target.who == "cards" and target.count is None and not target.other and target.side != "enemy"
        covered = target == THIS or (among and target.kind.type in ("card", self.card_type))
        return covered and bool(action.stat) and action.amount > 0 and self.card_type != "event"

    @cached_property
    def _growth(self) -> dict[int, list[tuple[str, float]]]:
        """The stats that each effect gives this card, on average over its life."""
        life = lifetime(self.card_type, self.stats, self.figures)
        growth: dict[int, list[tuple[str, float]]] = {}
        for index, effect in self.effects.items():
            moment = _moment(effect)
            for action in filter(self._grows, self._aimed(effect)):
                times = self.figures[f"when {moment}"]["presence"] if moment else 1
                if action.turns != 1 and moment != "destroyed":
                    later = self._chances(moment)[1]
                    piled = 1 + later * self.figures[actions.section_of(action)]["grows"] * life
                    times += (piled - times) * actions.lasting_share(action, self.figures)
                growth.setdefault(index, []).append((str(action.stat), action.amount * times))
        return growth

    def _grown(self, indexes: Sequence[int]) -> Stats:
        stats = dict(self.stats)
        for stat, amount in (gain for index in indexes for gain in self._growth[index]):
            stats[stat] += amount
        return stats

    def _growth_worth(self) -> dict[int, float]:
        """Price those stats by the stats' own formula, the least discounted effect first."""
        order = sorted(self._growth, key=lambda index: -self._kept[index][1])
        steps = range(len(order) + 1) if order else ()
        totals = [stats_worth(self.card_type, self._grown(order[:step]), self.figures) for step in steps]
        return {index: totals[step + 1] - totals[step] for step, index in enumerate(order)}

    @cached_property
    def _lifetime(self) -> float:
        return lifetime(self.card_type, self._grown(list(self._growth)), self.figures)


def _moment(effect: Effect) -> str:
    """Name a Happening as the price list does. Events are played less often than other cards."""
    happening = effect.happening
    if happening and happening.moment == "opponent plays" and happening.kind.type in ("event", "object"):
        return "opponent plays other"
    return happening.moment if happening else ""


@lru_cache(maxsize=4096)
def _aimed(effect: Effect, steals: bool) -> tuple[Action, ...]:
    return tuple(actions.aimed_actions(effect, steals))


_words = lru_cache(maxsize=4096)(printer.actions_words)
