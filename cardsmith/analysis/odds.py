"""The chance of drawing cards of one or more groups."""

from collections.abc import Sequence
from functools import cache

from cardsmith.analysis.dealing import Deal
from cardsmith.analysis.groups import Want
from cardsmith.analysis.hypergeometric import MOST_DRAWS, Bounds, Counts, Kinds
from cardsmith.analysis.mulligans import over_opening_hands
from cardsmith.model.deck import Deck
from cardsmith.model.finding import refusal
from cardsmith.model.words import counted


def in_draws(deck: Deck, wants: Sequence[Want], draws: int) -> float:
    """Give the chance that the top cards of the shuffled deck meet every want. A card counts for each."""
    if not 0 <= draws <= deck.total:
        message = (
            f"{draws:,} cards cannot be drawn from {deck.name}, which has {deck.total:,}. Ask about fewer."
        )
        raise refusal("too-many-draws", message)
    if draws > MOST_DRAWS:
        raise refusal(
            "question-too-large", f"Odds are counted for up to {MOST_DRAWS:,} draws. Ask about fewer."
        )
    if not deck.total:
        raise refusal("empty-deck", f"{deck.name} has no cards in its main zone. Add some.")
    kinds = Kinds(deck.zone("main"), wants)
    return kinds.chance(kinds.sizes, draws, tuple((want.at_least, want.at_most) for want in wants))


def by_turn(deck: Deck, wants: Sequence[Want], deal: Deal, turn: int, keep: Sequence[Want] = ()) -> float:
    """Give the chance of having drawn what is wanted by a turn's draws. Turn 0 is the opening hand.

    Mulligans are taken while the hand does not meet `keep`, which is the wants themselves unless given.
    """
    deal.require(deck, turn)
    draws = sum(deal.draws(turn))
    if not deal.mulligans:
        return in_draws(deck, wants, deal.seen(0) + draws)
    kinds = Kinds(deck.zone("main"), [*wants, *keep])
    free: Bounds = ((0, None),) * len(keep)

    @cache
    def still_wanted(kept: Counts) -> Bounds:
        held = zip(wants, kinds.tally(kept), strict=False)
        return tuple(
            (max(want.at_least - n, 0), None if want.at_most is None else want.at_most - n)
            for want, n in held
        )

    @cache
    def chance(bounds: Bounds, left: Counts) -> float:
        return 1.0 if set(bounds) == {(0, None)} else kinds.chance(left, draws, bounds + free)

    return over_opening_hands(kinds, deal, keep or wants, lambda kept, left: chance(still_wanted(kept), left))


def require_possible(deck: Deck, wants: Sequence[Want], draws: int) -> None:
    """Refuse a want that no shuffle could meet."""
    for want in wants:
        copies = want.copies(deck)
        if want.at_least > copies:
            message = f"{deck.name} has {copies} of {want.label}, so {want.at_least} can never be drawn."
            raise refusal("impossible-question", f"{message} Ask for fewer, or add copies.")
        if want.at_least > draws:
            message = f"{want.at_least} of {want.label} cannot be among {counted(draws, 'card')}."
            raise refusal("impossible-question", f"{message} Ask for fewer, or draw more.")
