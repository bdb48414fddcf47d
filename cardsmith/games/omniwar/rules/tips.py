"""The rulebook's three Deck Building Tips. Where each begins to apply is our ruling."""

from collections import Counter
from collections.abc import Iterator

from cardsmith.games.omniwar.pricing.formula import price_in
from cardsmith.games.omniwar.settings import OmniwarSettings
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding
from cardsmith.model.words import counted

USUAL_SIZE = 40
SIZE_LEEWAY = 10
FEWEST_TO_JUDGE = 10
COPIES_FOR_EACH_NAME = 5
MOST_OF_ONE_CARD = 1 / 3
CURVE = (0.25, 0.7)
"""The average EC, as a share of the Energy Limit, outside which a curve is lopsided."""


def deck_size(deck: Deck) -> Iterator[Finding]:
    """Advise about 40 cards."""
    gap = deck.total - USUAL_SIZE
    if abs(gap) > SIZE_LEEWAY:
        mend = (
            f"Cut about {gap:,} to draw your best cards"
            if gap > 0
            else f"Add about {-gap} so as not to run out"
        )
        message = f"The deck has {counted(deck.total, 'card')}; the rulebook's tip is {USUAL_SIZE}. {mend}."
        yield deck.finding("advice", "deck-size", message)


def variety(deck: Deck) -> Iterator[Finding]:
    """Advise against too many similar cards."""
    copies: Counter[str] = Counter()
    for card in deck.zone("main"):
        copies[card.key] += card.count
    most = max(copies.values(), default=0)
    few = len(copies) * COPIES_FOR_EACH_NAME < min(deck.total, USUAL_SIZE)
    if deck.total >= FEWEST_TO_JUDGE and (few or most > deck.total * MOST_OF_ONE_CARD):
        message = (
            f"The deck's {deck.total:,} cards have {counted(len(copies), 'name')}, with up to {most:,} "
            "copies of one, so an opponent soon learns it. Swap some copies for different cards."
        )
        yield deck.finding("advice", "little-variety", message)


def average_ec(deck: Deck) -> float:
    """Give the average EC of the main deck's copies."""
    return sum(price_in(card, deck).ec * card.count for card in deck.zone("main")) / max(1, deck.total)


def cost_curve(deck: Deck) -> Iterator[Finding]:
    """Advise against a deck of only cheap or only dear cards."""
    limit, average = deck.settings_as(OmniwarSettings).energy_limit, average_ec(deck)
    if deck.total >= FEWEST_TO_JUDGE and not CURVE[0] * limit <= average <= CURVE[1] * limit:
        cheap = average < CURVE[0] * limit
        harm = (
            "much of the Limit goes unused. Add dearer"
            if cheap
            else "cards pile up in your hand. Add cheaper"
        )
        message = (
            f"The average EC is {average:.1f}. You draw 2 cards a turn and may pay {limit}, so {harm} "
            f"cards, towards an average of {limit / 2:g}."
        )
        yield deck.finding("advice", "lopsided-curve", message)
