"""A shuffled pile."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from cardsmith.model.card import Card


def shuffled(cards: Sequence[Card], chance: Random) -> Iterator[Card]:
    """Give every copy in random order: a Fisher-Yates shuffle that goes only as far as it is drawn."""
    ends = list(accumulate(card.count for card in cards))
    swapped: dict[int, int] = {}
    for last in reversed(range(ends[-1] if ends else 0)):
        place = chance.randrange(last + 1)
        yield cards[bisect_right(ends, swapped.get(place, place))]
        swapped[place] = swapped.get(last, last)
