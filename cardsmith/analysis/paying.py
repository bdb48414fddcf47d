"""The chance of being able to pay for each card on time, in a game whose resources are cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

from cardsmith.analysis.dealing import MOST_TURNS, Deal
from cardsmith.analysis.groups import Want
from cardsmith.analysis.hypergeometric import Counts, Kinds, plus
from cardsmith.analysis.mulligans import over_opening_hands
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.draws import Payment
from cardsmith.model.finding import refusal


@dataclass(frozen=True, slots=True)
class Paying:
    """One card's chance of being paid for by a turn, and by the next."""

    name: str
    turn: int
    needs: str
    probability: float
    turn_later: float


def paying_odds(deck: Deck, deal: Deal, turn: int | None = None, keep: Sequence[Want] = ()) -> list[Paying]:
    """Give each card's chance, on its own first possible turn unless one is given for all."""
    payments = [(card, deck.game.payment(card, deck)) for card in deck.zone("main")]
    asked = [(card, payment) for card, payment in payments if payment and payment.needs]
    if not asked:
        message = f"No card in this {deck.game.title} deck is paid for with other cards. Ask with --card or --group."
        raise refusal("no-payments", message)
    if deal.mulligans and not keep:
        message = 'One hand serves every card, so say which hands you keep, such as --keep "2-5 type=drug".'
        raise refusal("no-keep-rule", message)
    deal.require(deck, turn or 0)
    known: dict[object, float] = {}

    def chance(payment: Payment, by: int) -> float:
        groups = tuple((need.at_least, *map(need.matches, deck.zone("main"))) for need in payment.needs)
        key = (by, payment.per_turn, groups)
        if key not in known:
            known[key] = chance_to_pay(deck.zone("main"), payment, deal, by, keep)
        return known[key]

    rows = []
    for card, payment in asked:
        due = payment.turn if turn is None else turn
        needs = ", ".join(f"{need.at_least} {need.label}" for need in payment.needs)
        rows.append(Paying(card.name, due, needs, chance(payment, due), chance(payment, due + 1)))
    return sorted(rows, key=lambda row: (row.turn, -row.probability))


def chance_to_pay(
    cards: Sequence[Card], payment: Payment, deal: Deal, turn: int, keep: Sequence[Want] = ()
) -> float:
    """Give the chance that a payment's needs are in play by a turn.

    Where only so many can be played a turn, drawing them by then is not enough: after each turn's draws,
    no more may be missing than can still be played. A player draws nothing from an empty deck.
    """
    needs = [Want(need.label, need.matches, need.at_least) for need in payment.needs]
    kinds = Kinds(cards, [*needs, *keep])
    wanted = tuple(need.at_least for need in needs)

    def less(short: Counts, found: Sequence[int]) -> Counts:
        return tuple(max(need - count, 0) for need, count in zip(short, found, strict=False))

    @cache
    def missing(short: Counts) -> float:
        """Count the fewest cards that would make up what is short."""
        first = next((group for group, count in enumerate(short) if count), None)
        if first is None:
            return 0
        return 1 + min((missing(less(short, kind)) for kind in kinds.members if kind[first]), default=inf)

    beyond_deck = any(
        need.at_least > sum(card.count for card in cards if need.matches(card)) for need in needs
    )
    if turn < payment.turn or beyond_deck or (payment.per_turn and missing(wanted) > payment.per_turn * turn):
        return 0.0
    if turn > MOST_TURNS or sum(wanted) > MOST_TURNS:
        raise refusal(
            "question-too-large", f"Costs and turns are counted up to {MOST_TURNS}. Lower the dearest cost."
        )
    draws = deal.draws(turn)

    @cache
    def from_turn(done: int, short: Counts, left: Counts) -> float:
        if done and payment.per_turn and missing(short) > payment.per_turn * (turn - done):
            return 0.0
        if not any(short) or done == turn:
            return float(not any(short))
        return sum(
            chance * from_turn(done + 1, less(short, kinds.tally(drawn)), plus(left, drawn, -1))
            for drawn, chance in kinds.hands(left, min(draws[done], sum(left)))
        )

    return over_opening_hands(
        kinds, deal, keep, lambda kept, left: from_turn(0, less(wanted, kinds.tally(kept)), left)
    )
