"""The hand that a player ends up with, who takes mulligans until one is good enough.

A hand is kept if it meets the groups to keep, or if no mulligan is left. The cards put back are those that
leave the best chance, chosen without knowing the next draws.
"""

from collections.abc import Callable, Sequence
from functools import cache

from cardsmith.analysis.dealing import Deal
from cardsmith.analysis.groups import Want
from cardsmith.analysis.hypergeometric import Counts, Kinds, within
from cardsmith.model.card import Card


class Mulligans:
    """A deck's kinds by the groups asked about and then the groups to keep, under a deal."""

    def __init__(
        self, cards: Sequence[Card], deal: Deal, asked: Sequence[Want], keep: Sequence[Want]
    ) -> None:
        self.kinds = Kinds(cards, [*asked, *keep])
        self.deal = deal
        self._asked = len(asked)
        self._bounds = [(want.at_least, want.at_most) for want in keep]
        self._by_keep = Mulligans(cards, deal, (), keep) if asked else self
        self.choices = cache(self._choices)
        self.reaching = cache(self._reaching)

    def _choices(self, hand: Counts, mulligans: int) -> list[Counts]:
        """Give what the player may keep of a hand: nothing, where a mulligan is taken."""
        size = self.deal.kept(mulligans)
        choices = [kept for kept, _, _ in self.kinds.hands(hand, size)] if size < sum(hand) else [hand]
        if mulligans == self.deal.mulligans:
            return choices
        return [
            kept for kept in choices if all(map(within, self.kinds.tally(kept)[self._asked :], self._bounds))
        ]

    def _reaching(self, deck: Counts, mulligans: int) -> float:
        """Give the chance that the first so many hands, dealt from these cards, are all given up."""
        if not mulligans:
            return 1.0
        if self._by_keep is not self:
            sizes = dict.fromkeys(self._by_keep.kinds.members, 0)
            for kind, copies in zip(self.kinds.members, deck, strict=True):
                sizes[kind[self._asked :]] += copies
            return self._by_keep.reaching(tuple(sizes.values()), mulligans)
        deck = self.kinds.sizes if self.deal.rules.mulligan_shuffles else deck
        hands = self.kinds.hands(deck, self.deal.seen(mulligans - 1))
        return sum(
            chance * self.reaching(left, mulligans - 1)
            for hand, left, chance in hands
            if not self.choices(hand, mulligans - 1)
        )

    def decks(self) -> list[dict[Counts, float]]:
        """Give, for 0, 1, 2 ... mulligans, the chance of each deck that the next hand is dealt from."""
        stages = [{self.kinds.sizes: 1.0}]
        for mulligans in range(self.deal.mulligans):
            after: dict[Counts, float] = {}
            for deck, reached in stages[-1].items():
                for hand, left, chance in self.kinds.hands(deck, self.deal.seen(mulligans)):
                    if not self.choices(hand, mulligans):
                        rest = deck if self.deal.rules.mulligan_shuffles else left
                        after[rest] = after.get(rest, 0) + reached * chance
            stages.append(after)
        return stages

    def keeping(self, deck: Counts, mulligans: int, outcome: Callable[[Counts, Counts], float]) -> float:
        """Weigh an outcome, given the cards kept and those left, over the hands from a deck that are kept."""
        return sum(
            chance * max([outcome(kept, left) for kept in choices])
            for hand, left, chance in self.kinds.hands(deck, self.deal.seen(mulligans))
            if (choices := self.choices(hand, mulligans))
        )
