"""Price a card's effects: one use x how often it is used, less each effect's own drawbacks."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardsmith.games.omniwar.language import printer
from cardsmith.games.omniwar.language.parts import Action, Cost, Effect
from cardsmith.games.omniwar.pricing.lines import PriceLine
from cardsmith.games.omniwar.pricing.v2.aims import shared
from cardsmith.games.omniwar.pricing.v2.bearer import Bearer
from cardsmith.games.omniwar.pricing.v2.costs import OF_THIS, refund_for
from cardsmith.games.omniwar.pricing.v2.curve import less
from cardsmith.games.omniwar.pricing.v2.handicaps import is_certain
from cardsmith.games.omniwar.pricing.v2.requirements import chance_if_dodged, kept_after
from cardsmith.games.omniwar.pricing.v2.steps import FREE_CARDS, Step
from cardsmith.games.omniwar.pricing.v2.uses import (
    TURNS_A_ROUND,
    Uses,
    at_will,
    brings_this_back,
    has_left,
    is_unpaid,
    spends_its_card,
    under_siege,
    unhindered,
)

_DRAINS, _LATER_DRAINS = ("damage", "lose energy"), 0.45
"""Later drains count for this much more: a deck full of them wins before its cards can be destroyed."""
_OFF_THE_FIELD = (*_DRAINS, "gain energy", "mill", "reveal")
_SECOND_LIVES = ("shield", "last stand")
_TOUGHNESS = ("health", "defense")
_ONCE_A_ROUND = ("change limit", "change cost")
"""A player spends on one turn of a round, however many these last."""
_ONCE_ONLY = ("change cost", "play reserve")
"""Aimed at this card, these count once however long it lasts."""


class _Total(NamedTuple):
    price: float
    lock: float
    """The part of it that drawbacks hardly lower."""
    saved: float
    """The part that a Soldier with stats enough does not pay."""

    def discounted(self, kept: float, lock_share: float) -> float:
        return float((self.price - self.lock) * kept + self.lock * kept**lock_share)


def effect_lines(bearer: Bearer, index: int) -> Iterator[PriceLine]:
    """Give an effect's line, and one for each kind of drawback that it has. A pure harm has none here."""
    effect, context = bearer.effects[index], bearer.context
    one_use = _total(bearer, index, Uses(1)).price
    if not one_use and unavoidable_harm(bearer, index):
        return
    timed, unpaid = unhindered(effect, bearer.rounds, context), is_unpaid(effect, context)
    freely = timed = bearer.uses(index) if unpaid or spends_its_card(effect) else timed
    if effect.happening and not unpaid:
        most = Uses(1) if timed.presence is None else at_will(bearer.rounds, context)
        freely = max(most, timed, key=lambda uses: uses.times)
    waits = context.is_event or unpaid or all(map(_counts_once, bearer.steps[index]))
    needs = kept_after(effect.requirements, context, waits=waits, on_field=not waits)
    refund = _refund(bearer, index, one_use)
    allowed = _allowed_unpaid(bearer, index, one_use) if unpaid and one_use else 0

    def price(uses: Uses, kept: float = 1, refund: float = 0) -> float:
        # A lock's Activation Trigger is one more discount, where it leaves less than one use.
        waiting = min(1, uses.times) if uses.presence is None else 1
        total = _total(bearer, index, uses._replace(times=uses.times / waiting) if waiting else uses)
        whole = total.discounted(kept * waiting, context.figures["locks"]["discounts"])
        free = max(0, one_use - refund - allowed) if unpaid else 0
        return (one_use and whole * less(one_use, refund) / one_use) + free * context.figures["summoning"][
            "unpaid"
        ]

    stages = [
        (_effect_label(effect, freely, one_use, unpaid), price(freely)),
        (
            effect.happening and f"Activation Trigger: only when {printer.happening_words(effect.happening)}",
            price(timed),
        ),
        (
            _listed("Activation Requirement", map(printer.requirement_words, effect.requirements)),
            price(timed, needs),
        ),
        (_cost_label(bearer, index, refund), price(bearer.uses(index), needs, refund)),
    ]
    before = 0.0
    for stage, (label, after) in enumerate(stages):
        if label and (stage != 1 or after != before):
            yield PriceLine(label, after - before, index)
            before = after


def _allowed_unpaid(bearer: Bearer, index: int, one_use: float) -> float:
    """Give an effect's share of what a card may do without being played: as much as a card's allowance."""
    context = bearer.context
    unpaid = [other for other, effect in bearer.effects.items() if is_unpaid(effect, context)]
    cards = 1 + any(map(brings_this_back, bearer.effects[index].actions))
    share = one_use / sum(_total(bearer, other, Uses(1)).price for other in unpaid)
    return context.figures["curve"]["allowance"] * cards * share


def _counts_once(step: Step) -> bool:
    return step.aim.who == "this" and step.action.verb in _ONCE_ONLY


def _total(bearer: Bearer, index: int, uses: Uses) -> _Total:
    """Add up an effect's Actions over some uses. Under "choose one", the best choice counts in full."""
    f = bearer.context.figures
    plain: dict[int, float] = defaultdict(float)
    shelter: dict[int, float] = defaultdict(float)
    locks: dict[int, float] = defaultdict(float)
    saved: dict[int, float] = defaultdict(float)
    sure: dict[int, float] = defaultdict(float)
    effect = bearer.effects[index]
    besieged, left = under_siege(effect), has_left(effect)
    for step in bearer.steps[index]:
        again = f["duration"]["again"] + (1 - f["duration"]["again"]) * step.lasting
        count = min(1, uses.times) if _counts_once(step) else uses.times
        if step.action.verb in _ONCE_A_ROUND and effect.timing == "continuous":
            count = max(min(1, count), count / TURNS_A_ROUND)
        times, mode = step.chance * min(count, 1 + (count - 1) * again), step.action.mode
        if step.action.verb in _DRAINS and step.aim.who in ("player", "any") and step.aim.side != "friendly":
            times += _LATER_DRAINS * step.chance * max(0, count - 1)
        price = times * max(step.price * uses.timing, min(step.price, step.at_any_time))
        if step.boon.gains:
            price = max(price, step.beside_this * times + _own_gain(bearer, index, step, uses))
        (shelter if step.shelters else plain)[mode] += price
        saved[mode] += price * _saving(step, bearer) / (2 if besieged else 1)
        if left:
            sure[mode] += price * _worth_dying_for(step, bearer)
        locks[mode] = max(locks[mode], step.lock * times)

    def chosen(price_of: Callable[[int], float]) -> float:
        best, *rest = sorted((price_of(mode) for mode in list(locks) if mode), reverse=True) or [0]
        return price_of(0) + best + f["requirements"]["choice"] * sum(rest)

    return _Total(
        chosen(lambda mode: plain[mode] + max(shelter[mode], locks[mode])),
        chosen(lambda mode: locks[mode] + sure[mode]),
        chosen(saved.__getitem__),
    )


def _worth_dying_for(step: Step, bearer: Bearer) -> float:
    """Give how surely a player would throw a card away to get this Action. An Object has only to block."""
    drains = step.action.verb in _DRAINS and step.aim.who in ("player", "any")
    sweeps = step.aim.cards is None and step.aim.side in ("enemy", "both")
    sure = drains or sweeps or bearer.context.design.type == "object"
    return 0 if step.shelters else max(bearer.wholeness(step), sure)


def _saving(step: Step, bearer: Bearer) -> float:
    """Give the share that a Soldier saves: none of a lock, of its own stats or of a new life."""
    f, verb = bearer.context.figures["curve"], step.action.verb
    if step.shelters or step.boon.gains or step.aim.who == "this":
        return 0
    if verb in FREE_CARDS or step.action.keyword in _SECOND_LIVES:
        return 0
    if step.aim.who == "player" and verb in _OFF_THE_FIELD:
        unsaved = bearer.context.trifle * (verb == "gain energy")
        return f["aside"] * max(0, 1 - unsaved / (step.price or 1))
    # A whole card is not lost with this one, and nor is an effect by which its copies keep each other alive.
    shelters_all = step.aim.cards is None and step.aim.side == "friendly" and step.action.stat in _TOUGHNESS
    return f["together"] * (1 - max(bearer.wholeness(step), shelters_all) / 2)


def saved_share(bearer: Bearer, index: int) -> float:
    """Give the share of an effect's price that a Soldier with stats enough does not pay."""
    total = _total(bearer, index, bearer.uses(index))
    return (
        0 if is_unpaid(bearer.effects[index], bearer.context) else total.price and total.saved / total.price
    )


def _own_gain(bearer: Bearer, index: int, step: Step, uses: Uses) -> float:
    price = bearer.gain_price(index, step, uses)
    return price * shared(step.aim, step.action, bearer.context)


def _is_unavoidable(effect: Effect, bearer: Bearer) -> bool:
    return bearer.context.is_event or is_certain(effect)


def _costs(effect: Effect, bearer: Bearer) -> list[Cost]:
    """Leave out what is taken from a card that is not on the field."""
    gone = (bearer.context.is_event or has_left(effect)) and not is_unpaid(effect, bearer.context)
    return [cost for cost in effect.costs if not (gone and cost.what in OF_THIS)]


def _harm(bearer: Bearer, index: int, wanted: Callable[[Step], bool]) -> float:
    return sum(
        step.harm
        for place, step in enumerate(bearer.steps[index])
        if wanted(step) and not step.action.mode and (index, place) not in bearer.handicaps
    )


def _refund(bearer: Bearer, index: int, one_use: float) -> float:
    """Give what one use costs its player. Sentences that start alike share it, or splitting would pay."""
    effect = bearer.effects[index]
    if not one_use:
        return 0
    alike = [
        other
        for other, each in bearer.effects.items()
        if replace(each, actions=()) == replace(effect, actions=())
    ]
    share = one_use / sum(
        _total(bearer, other, Uses(1)).price if other != index else one_use for other in alike
    )
    # A harm that comes with what you chose to use is one more Cost. So is one to the Soldier that you equip.
    harm = _harm(
        bearer, index, lambda step: not _is_unavoidable(effect, bearer) or step.aim.who == "equipped"
    )
    return share * refund_for(_costs(effect, bearer), bearer.context) + harm


def unavoidable_harm(bearer: Bearer, index: int) -> float:
    """Give what an effect takes off the whole card. A card that harms you is not kept alive for long."""
    effect, context = bearer.effects[index], bearer.context
    if not _is_unavoidable(effect, bearer) or is_unpaid(effect, context):
        return 0
    harm = _harm(bearer, index, lambda step: step.aim.who != "equipped")
    if context.is_event:
        plain = replace(effect, actions=())
        return harm if all(replace(each, actions=()) == plain for each in bearer.effects.values()) else 0
    uses = min(unhindered(effect, context.figures["lifetime"]["rounds"], context).times, 1.5)
    sure = effect.happening is None or effect.happening.moment in (
        "played",
        "destroyed",
        "turn starts",
        "turn ends",
    )
    return harm and harm * (uses if sure else 0.5) * chance_if_dodged(effect.requirements, (), context)


@lru_cache(maxsize=4096)
def effect_words(effect: Effect, actions: tuple[Action, ...]) -> str:
    """Give some of an effect's Actions as its card words them."""
    return printer.lead_and_text(replace(effect, actions=actions, costs=(), requirements=()))[1].rstrip(".")


def _listed(part: str, words: Iterator[str]) -> str:
    said = " and ".join(words)
    return said and f"{part}: {said}"


def _effect_label(effect: Effect, uses: Uses, one_use: float, unpaid: bool) -> str:
    if not one_use:
        note = " (free: it is of no use to you)"
    elif unpaid:
        note = ", without playing the card"
    else:
        repeats = uses.times > 1 and effect.timing != "continuous"
        note = (", many times a turn" if effect.often == "each time" else ", turn after turn") * repeats
    return f"Effect: {effect_words(effect, effect.actions)}{note}"


def _cost_label(bearer: Bearer, index: int, refund: float) -> str:
    costs = bearer.effects[index].costs
    return _listed(
        "Activation Cost", map(printer.cost_words, costs)
    ) or "The harm that it does to you" * bool(refund)
