"""The chance of drawing cards of one or more groups."""

from collections.abc import Iterator, Sequence
from functools import cache

from cardsmith.analysis.dealing import Deal
from cardsmith.analysis.groups import Want
from cardsmith.analysis.hypergeometric import MOST_DRAWS, Bounds, Counts, Kinds
from cardsmith.analysis.mulligans import Mulligans
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding, refusal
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
    return by_turns(deck, wants, deal, [turn], keep)[0]


def by_turns(
    deck: Deck, wants: Sequence[Want], deal: Deal, turns: Sequence[int], keep: Sequence[Want] = ()
) -> list[float]:
    """Give `by_turn` for several turns, working the mulligans out once."""
    deal.require(deck, max(turns))
    draws = [sum(deal.draws(turn)) for turn in turns]
    if not deal.mulligans:
        return [in_draws(deck, wants, deal.seen(0) + number) for number in draws]
    player = Mulligans(deck.zone("main"), deal, wants, keep or wants)
    kinds, stages = player.kinds, player.decks()
    free: Bounds = ((0, None),) * len(keep or wants)
    # With room for all that is wanted, and no most, the cards put back make no difference.
    roomy = all(w.at_most is None for w in wants) and sum(w.at_least for w in wants) <= deal.kept(
        deal.mulligans
    )

    @cache
    def still_wanted(kept: Counts) -> Bounds:
        held = zip(wants, kinds.tally(kept), strict=False)
        return tuple((max(w.at_least - n, 0), None if w.at_most is None else w.at_most - n) for w, n in held)

    @cache
    def chance(bounds: Bounds, left: Counts, number: int) -> float:
        return 1.0 if set(bounds) == {(0, None)} else kinds.chance(left, number, bounds + free)

    @cache
    def from_deck(rest: Counts, mulligans: int, number: int) -> float:
        if roomy and mulligans == deal.mulligans:
            return chance(still_wanted((0,) * len(rest)), rest, deal.seen(mulligans) + number)
        if roomy and not keep and number:
            return from_deck(rest, mulligans, 0)
        return player.keeping(rest, mulligans, lambda kept, left: chance(still_wanted(kept), left, number))

    starts = [(rest, taken, reached) for taken, stage in enumerate(stages) for rest, reached in stage.items()]
    totals = (sum(reached * from_deck(rest, taken, n) for rest, taken, reached in starts) for n in draws)
    return [min(total, 1.0) for total in totals]


def never_met(deck: Deck, wants: Sequence[Want], draws: int) -> Iterator[Finding]:
    """Explain each want that no shuffle could meet."""
    for want in wants:
        copies = want.copies(deck)
        if want.at_least > copies:
            message = f"{deck.name} has {copies} of {want.label}, so {want.at_least} can never be drawn."
            yield Finding("warning", "never-drawn", f"{message} Ask for fewer, or add copies.")
        elif want.at_least > draws:
            message = f"{want.at_least} of {want.label} cannot be among {counted(draws, 'card')}."
            yield Finding("warning", "never-drawn", f"{message} Ask for fewer, or draw more.")
