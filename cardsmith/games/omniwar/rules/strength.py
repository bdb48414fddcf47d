"""Two things that weaken a deck whatever its cards cost: too few Soldiers, and Energy Limit left unspent."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.language.parts import Effect
from cardsmith.games.omniwar.pricing.formula import price_in
from cardsmith.games.omniwar.rules.tips import SIZE_LEEWAY, USUAL_SIZE, average_ec, cost_curve
from cardsmith.games.omniwar.settings import OmniwarSettings
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding

_LEAST_SOLDIERS, _LEAST_SPENT = 0.55, 0.93
_BRING_SOLDIERS = ("token", "copy", "summon", "play reserve")
_HAND, _DRAWS, _TURNS, _SHUFFLES = 7, 2, 10, 16
_STEPS = 50
"""ECs are counted in so many parts of the Limit."""


def _is_judged(deck: Deck) -> bool:
    """A deck that is unfinished, or far off the curve, has other advice first."""
    return deck.total >= USUAL_SIZE - SIZE_LEEWAY and not any(cost_curve(deck))


def _brings_a_soldier(card: OmniwarCard) -> bool:
    effects = (sentence for sentence in card.sentences if isinstance(sentence, Effect))
    return card.type == "soldier" or any(
        action.verb in _BRING_SOLDIERS for effect in effects for action in effect.actions
    )


def few_soldiers(deck: Deck) -> Iterator[Finding]:
    """Advise a deck that has little to attack with."""
    soldiers = sum(
        card.count for card in deck.cards_of(OmniwarCard) if card.zone == "main" and _brings_a_soldier(card)
    )
    if soldiers < _LEAST_SOLDIERS * deck.total and _is_judged(deck):
        message = (
            f"{soldiers:,} of the {deck.total:,} cards are Soldiers or bring one. Most decks with so few are "
            f"overrun. Aim for about {round(deck.total * 2 / 3):,}: move some effects from Events and "
            "Objects onto Soldiers, where they also cost less."
        )
        yield deck.finding("advice", "few-soldiers", message)


def unspent_limit(deck: Deck) -> Iterator[Finding]:
    """Advise a deck whose costs do not add up to a full turn."""
    if not _is_judged(deck):
        return
    limit = deck.settings_as(OmniwarSettings).energy_limit
    share = _share_spent(tuple((price_in(card, deck).ec, card.count) for card in deck.zone("main")), limit)
    if share < _LEAST_SPENT:
        mend = (
            f"Two cards a turn run out too soon. Grow some, towards an average of {limit / 2:g} EC"
            if average_ec(deck) < 0.4 * limit
            else f"Too few pairs of cards add up to {limit}. Shrink some to {limit // 2} EC or less"
        )
        message = (
            f"Without extra draws or discounts, a turn uses about {share * limit:.0f} of the Limit's {limit}."
        )
        yield deck.finding("advice", "unspent-limit", f"{message} {mend}.")


@lru_cache(maxsize=16)
def _share_spent(costs: tuple[tuple[int, int], ...], limit: int) -> float:
    """Deal some games with copies of these ECs, and give the share of the Limit that a turn can use."""
    chance, spent = Random(0), 0
    steps, copies = [round(ec * _STEPS / limit) for ec, _ in costs], [count for _, count in costs]
    for _ in range(_SHUFFLES):
        drawn = chance.sample(steps, min(sum(copies), _HAND + _DRAWS * _TURNS), counts=copies)
        hand, rest = drawn[:_HAND], drawn[_HAND:]
        for turn in range(_TURNS):
            hand += rest[turn * _DRAWS : (turn + 1) * _DRAWS]
            for ec in _fullest_turn(hand):
                hand.remove(ec)
                spent += ec
    return spent / (_SHUFFLES * _TURNS * _STEPS)


def _fullest_turn(hand: Sequence[int]) -> tuple[int, ...]:
    """Give the cards that come nearest the Limit, the costly ones for choice."""
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for ec in sorted(hand, reverse=True):
        ways = {total + ec: (*cards, ec) for total, cards in ways.items() if total + ec <= _STEPS} | ways
        if _STEPS in ways:
            break
    return ways[max(ways)]
