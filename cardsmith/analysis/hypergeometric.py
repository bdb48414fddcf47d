"""Exact chances of a draw without replacement, for groups that may overlap."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import comb

from cardsmith.analysis.groups import Want
from cardsmith.model.card import Card
from cardsmith.model.finding import refusal

MOST_STEPS = 3_000_000
MOST_DRAWS = 1_000

Counts = tuple[int, ...]
"""A number of cards for each kind."""
Bounds = tuple[tuple[int, int | None], ...]
"""The least and the most cards for each group."""


class Kinds:
    """A deck sorted into kinds: cards that are in just the same groups, and so interchangeable."""

    def __init__(self, cards: Iterable[Card], wants: Sequence[Want]) -> None:
        sizes: Counter[tuple[bool, ...]] = Counter()
        for card in cards:
            sizes[tuple(want.matches(card) for want in wants)] += card.count
        # Largest last, since the last kind only makes up the number.
        self.members = sorted(sizes, key=sizes.__getitem__)
        self.sizes: Counts = tuple(sizes[kind] for kind in self.members)
        self._groups = [
            [n for n, kind in enumerate(self.members) if kind[group]] for group in range(len(wants))
        ]
        self._steps = 0

    def tally(self, held: Counts) -> Counts:
        """Count the held cards of each group."""
        return tuple(sum(held[kind] for kind in kinds) for kinds in self._groups)

    def chance(self, left: Counts, draws: int, bounds: Bounds) -> float:
        """Give the chance that so many cards drawn from those left put every group within its bounds."""
        caps = [max(low, 0) if high is None else high + 1 for low, high in bounds]
        ways = {(0, (0,) * len(bounds)): 1}
        for kind, (size, member) in enumerate(zip(left, self.members, strict=True)):
            last = kind == len(left) - 1
            # A group is judged as soon as its last kind is drawn, which keeps the states few.
            due = [n for n, kinds in enumerate(self._groups) if kind == max(kinds, default=0)]
            choose = [comb(size, take) for take in range(min(size, draws) + 1)]
            self.spend(len(ways) * (1 if last else len(choose)))
            after: Counter[tuple[int, Counts]] = Counter()
            for (drawn, counts), number in ways.items():
                for take in range(draws - drawn if last else 0, min(size, draws - drawn) + 1):
                    now = [
                        min(cap, n + take * inside)
                        for n, cap, inside in zip(counts, caps, member, strict=True)
                    ]
                    if all(within(now[group], bounds[group]) for group in due):
                        for group in due:
                            now[group] = 0
                        after[drawn + take, tuple(now)] += number * choose[take]
            ways = after
        return sum(ways.values()) / comb(sum(left), draws)

    def hands(self, left: Counts, size: int) -> Iterator[tuple[Counts, float]]:
        """Give every hand of that size from the cards left, with its chance."""
        total = comb(sum(left), size)
        for hand, ways in _hands(left, size):
            self.spend(len(left))
            yield hand, ways / total

    def spend(self, steps: int) -> None:
        """Count work, and refuse a question that would take too long to answer exactly."""
        self._steps += steps
        if self._steps > MOST_STEPS:
            message = "This question has too many cases to count exactly. Ask with fewer groups, draws or mulligans."
            raise refusal("question-too-large", message)


def within(count: int, bound: tuple[int, int | None]) -> bool:
    """Tell whether a count lies between a least and a most."""
    return bound[0] <= count and (bound[1] is None or count <= bound[1])


def plus(counts: Counts, others: Counts, times: int = 1) -> Counts:
    """Add two counts kind by kind, or take one from the other with `times=-1`."""
    return tuple(a + times * b for a, b in zip(counts, others, strict=True))


def _hands(left: Counts, size: int) -> Iterator[tuple[Counts, int]]:
    if not left:
        yield (), 1
        return
    for take in range(max(0, size - sum(left[1:])), min(left[0], size) + 1):
        for rest, ways in _hands(left[1:], size - take):
            yield (take, *rest), ways * comb(left[0], take)
