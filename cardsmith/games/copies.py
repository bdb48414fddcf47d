"""Count the copies of each card, however its lines are split or spelt."""

from collections.abc import Iterable, Iterator

from cardsmith.model.card import Card


def past_limit(cards: Iterable[Card], limit: int) -> Iterator[tuple[Card, int]]:
    """Yield each name with more than `limit` copies: the line that passes the limit, and the total."""
    totals: dict[str, int] = {}
    passing: dict[str, Card] = {}
    for card in cards:
        totals[card.key] = totals.get(card.key, 0) + card.count
        if totals[card.key] > limit:
            passing.setdefault(card.key, card)
    for key, card in passing.items():
        yield card, totals[key]
