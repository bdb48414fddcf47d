"""Sample opening hands, and the draws that follow."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from cardsmith.analysis.dealing import Deal
from cardsmith.analysis.shuffling import shuffled
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck

USUAL_TURNS = 3


@dataclass(frozen=True, slots=True)
class Hand:
    """One deal from a shuffled deck."""

    mulliganed: list[list[Card]]
    """The hands that were given up."""
    opening: list[Card]
    put_back: int
    """How many cards of the opening hand the player must choose to put back."""
    turns: list[list[Card]]

    def steps(self) -> list[tuple[str, list[Card]]]:
        """Give the opening hand and each turn that draws, under a label."""
        opening = f"Opening hand, put back {self.put_back}" if self.put_back else "Opening hand"
        turns = [(f"Turn {turn}", drawn) for turn, drawn in enumerate(self.turns, 1) if drawn]
        return [(opening, self.opening), *turns]

    def as_json(self) -> dict[str, object]:
        """Give the cards by name."""
        return {
            "opening": [card.name for card in self.opening],
            "put_back": self.put_back,
            "turns": [[card.name for card in drawn] for drawn in self.turns],
            "mulliganed": [[card.name for card in hand] for hand in self.mulliganed],
        }


def sample_hands(deck: Deck, deal: Deal, seed: int, turns: int | None = None, hands: int = 1) -> list[Hand]:
    """Deal hands after all the deal's mulligans. Without `turns`, draw for three or while the deck lasts.

    A seed gives the same first hands, mulligans and turns however many more are asked for.
    """
    if turns is None:
        turns = max((turn for turn in range(USUAL_TURNS + 1) if deal.taken(turn) <= deck.total), default=0)
    deal.require(deck, turns)
    return [_hand(deck, deal, turns, f"{seed} {number}") for number in range(hands)]


def _hand(deck: Deck, deal: Deal, turns: int, seed: str) -> Hand:
    attempts = []
    for mulligans in range(deal.mulligans + 1):
        if not mulligans or deal.rules.mulligan_shuffles:
            pile = shuffled(deck.zone("main"), Random(f"{seed} {mulligans}"))
        attempts.append(list(islice(pile, deal.seen(mulligans))))
    put_back = deal.seen(deal.mulligans) - deal.kept(deal.mulligans)
    return Hand(attempts[:-1], attempts[-1], put_back, [list(islice(pile, n)) for n in deal.draws(turns)])
