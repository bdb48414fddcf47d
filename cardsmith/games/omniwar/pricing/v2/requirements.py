"""The share of a price that is left after Requirements."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import prod

from cardsmith.games.omniwar.language.parts import Action, Requirement
from cardsmith.games.omniwar.pricing.v2.amounts import counts_soldiers, outcomes, usual_count
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.curve import up_to
from cardsmith.games.omniwar.pricing.v2.kinds import coverage, is_narrowed

_WITH_TOKENS = 0.65
"""How much of the difficulty of keeping Soldiers is left to a deck that makes tokens."""


def kept_after(
    needs: Iterable[Requirement], context: Context, *, waits: bool, on_field: bool = False
) -> float:
    """Discount by the hardest Requirement alone, and by less for a card that `waits` in the hand."""
    f = context.figures["requirements"]
    hardest = max((_hardness(need, context, on_field) for need in needs), default=0)
    return 1 - f["most"] * (f["in_hand"] if waits else 1) * hardest / (1 + hardest)


def chance_of(needs: Sequence[Requirement], earlier: Sequence[Action], context: Context) -> float:
    """Give the share of an Action that is left after its own conditions. Coins and dice have exact odds."""
    others = [need for need in needs if not _is_luck(need)]
    kept = kept_after(others, context, waits=context.is_event, on_field=not context.is_event)
    return luck(needs, earlier) * kept


def chance_if_dodged(needs: Sequence[Requirement], earlier: Sequence[Action], context: Context) -> float:
    """Give how often a harm's conditions hold for a player who would rather that they did not."""
    opposites = (_opposite(need) for need in needs if not _is_luck(need))
    return luck(needs, earlier) * prod(
        1 - kept_after([need], context, waits=context.is_event, on_field=True) for need in opposites
    )


def _opposite(need: Requirement) -> Requirement:
    if need.bound == "at least":
        return replace(need, bound="at most", amount=need.amount - 1)
    return replace(need, bound="at least", amount=need.amount + 1)


def exclude_each_other(some: Sequence[Requirement], others: Sequence[Requirement]) -> bool:
    """Tell whether two Actions' conditions are an "if" and its "otherwise". Coins have their own odds."""
    return len(some) == len(others) == 1 and not _is_luck(some[0]) and _opposite(some[0]) == others[0]


def _is_luck(need: Requirement) -> bool:
    return need.what == "result" and need.than is None


def luck(needs: Sequence[Requirement], earlier: Sequence[Action]) -> float:
    """Give the odds that the coins or die fall as they must."""

    def holds(need: Requirement, result: float) -> bool:
        return result >= need.amount if need.bound == "at least" else result <= need.amount

    lucky = list(filter(_is_luck, needs))
    if not lucky:
        return 1
    return sum(chance for result, chance in outcomes(earlier) if all(holds(need, result) for need in lucky))


def _hardness(need: Requirement, context: Context, on_field: bool) -> float:
    """Give 0 for what always holds or can be built to, and 1 for what earns half of the greatest discount."""
    easy, least = context.figures["requirements"]["easy"], need.bound == "at least"
    if need.than is not None:
        against_enemy = {need.player, need.than.player} == {"you", "opponent"} and need.what == need.than.what
        can_fail = need.amount >= 0 if least else need.amount <= 0
        return (
            easy if against_enemy and can_fail and need.kind == need.than.kind and need.what != "deck" else 0
        )
    if least and need.amount <= 0:
        return 0
    if need.what == "energy":
        share = need.amount / context.rules.energy / (2 if need.player == "both" else 1)
        return (max(0, share - 0.2) if least else 2 * max(0, 1 - share)) ** 2
    if need.what in ("turn", "fits"):
        return _yes_or_no(need, context) if least or need.amount < 1 else 0
    if need.what in ("stat", "ec", "damage") and need.card in ("this", "equipped", "paid"):
        return easy if need.what == "damage" and least else 0
    return _count_hardness(need, context, on_field)


def _yes_or_no(need: Requirement, context: Context) -> float:
    easy = context.figures["requirements"]["easy"]
    if need.what == "turn":
        return easy if need.player != "both" else 0
    if need.card in ("this", "equipped", "paid"):
        return easy if need.kind.state else 0
    return 1 / coverage(need.kind, context, chosen=True) - 1 if need.bound == "at least" else 0


def _count_hardness(need: Requirement, context: Context, on_field: bool) -> float:
    easy, own = context.figures["requirements"]["easy"], need.player == "you"
    usual = max(1e-9, usual_count(need.count, context._replace(counters=0)))
    if need.what == "deck":
        # A deck may be of any size, so only a nearly empty one is hard to have.
        return 0 if need.bound == "at least" else easy * max(0, 1 - 15 * need.amount / usual)
    if need.bound == "at most":
        # It is usual to lack a narrow kind of card, and your own piles are yours to keep small.
        arranged = easy**2 if is_narrowed(need.kind) else 2 * easy if own else 1
        return arranged * max(0, 1 - need.amount / (1.5 * usual)) ** 2
    counts_itself = on_field and need.player != "opponent" and need.kind.type in ("card", context.design.type)
    given = {"field": counts_itself and not need.other, "hand": usual / 2, "counters": context.counters / 2}
    given["played this turn"] = usual / 4
    hardness = (max(0, need.amount - given.get(need.what, 0)) / usual) ** 2
    if own and counts_soldiers(need.count):
        return _WITH_TOKENS * hardness
    # Any pile of your own is soon filled, and an opponent fills theirs of their own accord.
    return up_to(2 * easy, hardness if own else hardness / 4)
