"""Exact chances of a draw without replacement, for groups that may overlap."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb

from cardsmith.analysis.groups import Want
from cardsmith.model.card import Card
from cardsmith.model.finding import refusal

MOST_STEPS = 2_000_000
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
        self._hands: dict[tuple[Counts, int], list[tuple[Counts, Counts, float]]] = {}
        self.tally = cache(self._tally)
        self._moves = cache(self._move)

    def _tally(self, held: Counts) -> Counts:
        """Count the held cards of each group."""
        return tuple(sum(held[kind] for kind in kinds) for kinds in self._groups)

    def chance(self, left: Counts, draws: int, bounds: Bounds) -> float:
        """Give the chance that so many cards drawn from those left put every group within its bounds."""
        # For each count of the groups so far, the ways to reach it with 0, 1, 2 ... cards.
        ways = {(0,) * len(bounds): [1] + [0] * draws}
        for kind, size in enumerate(left):
            last = kind == len(left) - 1
            self.spend(len(ways) * (min(size, draws) + 1) * (1 if last else 1 + draws // 8))
            after: dict[Counts, list[int]] = {}
            for counts, numbers in ways.items():
                for take, now in self._moves(bounds, kind, counts, min(size, draws)):
                    row, choose = after.setdefault(now, [0] * (draws + 1)), comb(size, take)
                    for drawn in range(draws - take if last else 0, draws - take + 1):
                        row[drawn + take] += numbers[drawn] * choose
            ways = after
        return sum(row[draws] for row in ways.values()) / comb(sum(left), draws)

    def _move(self, bounds: Bounds, kind: int, counts: Counts, most: int) -> list[tuple[int, Counts]]:
        """Give the groups' counts after each number of one kind. A group is judged at its last kind."""
        caps = [low if high is None else high + 1 for low, high in bounds]
        due = [group for group, kinds in enumerate(self._groups) if kind == max(kinds, default=0)]
        moves = []
        for take in range(most + 1):
            now = [
                min(cap, n + take * has) for n, cap, has in zip(counts, caps, self.members[kind], strict=True)
            ]
            if all(within(now[group], bounds[group]) for group in due):
                moves.append((take, tuple(0 if group in due else n for group, n in enumerate(now))))
        return moves

    def hands(self, left: Counts, size: int) -> list[tuple[Counts, Counts, float]]:
        """Give every hand of that size from the cards left, with the cards left after it and its chance."""
        if (left, size) not in self._hands:
            partial: list[tuple[Counts, Counts, int, int]] = [((), (), size, 1)]
            for kind, copies in enumerate(left):
                later = sum(left[kind + 1 :])
                partial = [
                    ((*hand, take), (*rest, copies - take), room - take, ways * comb(copies, take))
                    for hand, rest, room, ways in partial
                    for take in range(max(0, room - later), min(copies, room) + 1)
                ]
                self.spend(len(partial))
            total = comb(sum(left), size)
            self._hands[left, size] = [(hand, rest, ways / total) for hand, rest, _, ways in partial]
        self.spend(len(self._hands[left, size]))
        return self._hands[left, size]

    def spend(self, steps: int) -> None:
        """Count work, and refuse a question that would take too long to answer exactly."""
        self._steps += steps
        if self._steps > MOST_STEPS:
            message = "There are too many cases to count exactly. Ask with fewer groups, draws or mulligans."
            raise refusal("question-too-large", message)


def within(count: int, bound: tuple[int, int | None]) -> bool:
    """Tell whether a count lies between a least and a most."""
    return bound[0] <= count and (bound[1] is None or count <= bound[1])
