"""Change a deck at random, within the Limit, as a player who is trying things would."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import exp
from random import Random

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.pricing.design import stats_of
from cardsmith.games.omniwar.pricing.fitting import fitted, with_effects_scaled
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from cardsmith.model.finding import InputError
from tools.omniwar_prices.random_cards import random_card, random_sentence
from tools.omniwar_prices.table import priced

Cards = list[OmniwarCard]
_GOOD_COSTS = (5, 10, 12, 16, 17, 20, 25, 25, 25, 30, 33, 50)
"""Costs that add up to the Limit in pairs and threes."""
DECK_SIZE = 100
"""A deck may be of any size, and a large one does not run out however much it draws."""
_MOST_DESIGNS = 8
_BORROWED = 0.6
"""How often a new card or effect is taken from the pool. The rest are invented, and mostly idle."""


def enlarged(deck: Cards) -> Cards:
    """Give a deck with each card's copies raised in proportion, to DECK_SIZE."""
    factor = max(1, DECK_SIZE / sum(card.count for card in deck if card.zone == "main"))
    return [card.model_copy(update={"count": round(card.count * factor)}) for card in deck]


@dataclass(frozen=True)
class Mutator:
    """Makes decks under one list, from random cards and from a `pool` of cards that players wrote."""

    chance: Random
    pricer: Pricer
    pool: Sequence[OmniwarCard]

    def first_deck(self) -> Cards:
        """Give a deck of five cards, in equal numbers."""
        deck: Cards = []
        while len(deck) < 5:
            if card := self._new_card():
                deck.append(card.model_copy(update={"count": DECK_SIZE // 5}))
        return deck

    def child(self, parent: Cards) -> Cards | None:
        """Change one or two things. Give None if that breaks the Limit."""
        deck, chance, prices = list(parent), self.chance, self.pricer.prices
        with suppress(InputError):
            for _ in range(chance.choice([1, 1, 2])):
                place = chance.randrange(len(deck))
                if chance.random() < 0.4 and deck[place].zone == "main":
                    deck = self._with_copies_moved(deck, place)
                else:
                    deck[place] = self._changed(deck[place], Pricer(prices, cards=tuple(deck)))
            if deck != parent and all(entry.ec <= STANDARD_LIMIT for entry in priced(deck, prices)):
                return deck
        return None

    def _new_card(self) -> OmniwarCard | None:
        chance = self.chance
        card = chance.choice(self.pool) if chance.random() < _BORROWED else random_card(chance)
        card = card.model_copy(update={"name": f"Card {chance.randrange(10**6)}"})
        return fitted(card, chance.choice(_GOOD_COSTS), self.pricer)

    def _new_effect(self, card_type: str) -> str:
        written = [text for card in self.pool if card.type == card_type for text in card.effects]
        borrows = written and self.chance.random() < _BORROWED
        return self.chance.choice(written) if borrows else random_sentence(self.chance, card_type)

    def _with_copies_moved(self, deck: Cards, place: int) -> Cards:
        """Give some of one card's copies to another, or to a new card."""
        chance = self.chance
        moved = min(deck[place].count, chance.choice([5, 10, 20]))
        counts = [card.count - moved * (other == place) for other, card in enumerate(deck)]
        if new := len(deck) < _MOST_DESIGNS and chance.random() < 0.65 and self._new_card():
            deck, counts = [*deck, new], [*counts, moved]
        else:
            counts[chance.choice([other for other, card in enumerate(deck) if card.zone == "main"])] += moved
        return [
            card.model_copy(update={"count": count})
            for card, count in zip(deck, counts, strict=True)
            if count
        ]

    def _changed(self, card: OmniwarCard, pricer: Pricer) -> OmniwarCard:
        """Change a stat or an effect, and then often resize the card to its old cost or to a handy one."""
        chance = self.chance
        stats, effects = stats_of(card), list(card.effects)
        ways: list[Callable[[], OmniwarCard]] = [
            lambda: card,
            lambda: card.model_copy(update={"effects": (*effects[-2:], self._new_effect(card.type))}),
        ]
        if stats:
            stat = chance.choice(list(stats))
            value = max(
                stat == "health", round(stats[stat] * exp(chance.gauss(0, 0.6))) + chance.choice([-1, 0, 1])
            )
            ways += [lambda: card.model_copy(update={stat: int(value)})] * 3
        if effects:
            ways.append(lambda: with_effects_scaled(card, exp(chance.gauss(0, 0.6))))
            ways.append(
                lambda: card.model_copy(update={"effects": tuple(chance.sample(effects, len(effects) - 1))})
            )
        changed = chance.choice(ways)()
        ec = chance.choice([pricer.ec(card), pricer.ec(card), pricer.ec(changed), chance.choice(_GOOD_COSTS)])
        return fitted(changed, min(ec, STANDARD_LIMIT), pricer) or changed
