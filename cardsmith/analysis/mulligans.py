"""The chance of an outcome for a player who takes mulligans until a hand is good enough."""

from collections.abc import Callable, Sequence
from functools import cache

from cardsmith.analysis.dealing import Deal
from cardsmith.analysis.groups import Want
from cardsmith.analysis.hypergeometric import Counts, Kinds, plus, within

Outcome = Callable[[Counts, Counts], float]
"""The chance of success, given the hand that is kept and the cards left to draw."""


def over_opening_hands(kinds: Kinds, deal: Deal, keep: Sequence[Want], outcome: Outcome) -> float:
    """Weigh an outcome over every opening hand. The groups to `keep` are the last of those in `kinds`.

    A hand is kept if it meets them, or if no mulligan is left. The cards put back are those that leave the
    best chance, chosen without knowing the next draws.
    """
    bounds = [(want.at_least, want.at_most) for want in keep]

    @cache
    def worth_keeping(hand: Counts, mulligans: int) -> list[Counts]:
        choices = [kept for kept, _ in kinds.hands(hand, deal.kept(mulligans))]
        if mulligans == deal.mulligans:
            return choices
        return [kept for kept in choices if all(map(within, kinds.tally(kept)[-len(keep) :], bounds))]

    @cache
    def attempt(deck: Counts, mulligans: int) -> float:
        total = 0.0
        for hand, chance in kinds.hands(deck, deal.seen(mulligans)):
            left = plus(deck, hand, -1)
            if choices := worth_keeping(hand, mulligans):
                total += chance * max(outcome(kept, left) for kept in choices)
            else:
                total += chance * attempt(deck if deal.rules.mulligan_shuffles else left, mulligans + 1)
        return total

    return min(attempt(kinds.sizes, 0), 1.0)
