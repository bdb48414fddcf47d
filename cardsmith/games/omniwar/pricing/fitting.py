"""Shrink or grow a card in proportion, until it costs what is wanted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil, exp
from typing import TypeVar

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import ALL, Action, Effect
from cardsmith.games.omniwar.language.printer import STAT_NAMES, wording
from cardsmith.games.omniwar.pricing.budget import last_true
from cardsmith.games.omniwar.pricing.design import STATS, Design, design_of, stats_of
from cardsmith.games.omniwar.pricing.formula import Pricer

CardT = TypeVar("CardT", bound=OmniwarCard)

_STEP = 0.004
"""Factors are tried as whole powers of e to this."""
_SMALLEST, _LARGEST = -4000, 2000
_UNSIZED = ("set", "multiply", "flip", "roll", "look")
"""Verbs with a number that is not simply more or less of the effect."""


def fitted(card: CardT, ec: int, pricer: Pricer) -> CardT | None:
    """Give the largest card of the same proportions within `ec`, or None if even the least costs more.

    A Soldier's effects keep their numbers, unless they alone cost too much. Any other card is its effects.
    """
    design = pricer.design(card)

    def cost(changed: Design) -> int:
        return pricer.price_design(changed).ec

    if cost(design) == ec:
        return card
    by_stats = card.type == "soldier" or _effects_scaled(design, 2) == design
    if stats_of(card) and by_stats and cost(_stats_scaled(design, 0)) <= ec:
        return _as_card(card, _stats_fitted(design, lambda changed: cost(changed) <= ec))

    def whole(step: int) -> Design:
        return _effects_scaled(_stats_scaled(design, _factor(step)), _factor(step))

    step = last_true(lambda step: cost(whole(step)) <= ec, _SMALLEST, _LARGEST)
    if (reached := cost(whole(step))) > ec:
        return None
    if step == _LARGEST:  # Stop growing where the price does: damage past any card's Health costs no more.
        step = last_true(lambda step: cost(whole(step)) < reached, -1, _LARGEST) + 1
    found = whole(step)  # An effect's number is a large step, so the stats take up what is left.
    return _as_card(card, _stats_fitted(found, lambda one: cost(one) <= ec) if found.health else found)


def _stats_fitted(design: Design, fits: Callable[[Design], bool]) -> Design:
    """Scale all the stats. A point of DEF or SPD is a large step, so the finer ones take up what is left."""

    def largest(start: Design, which: Sequence[str]) -> Design:
        step = last_true(lambda step: fits(_stats_scaled(start, _factor(step), which)), _SMALLEST, _LARGEST)
        return _stats_scaled(start, _factor(step), which)

    best = largest(largest(design, STATS), ("health", "offense"))
    health = round(best.health)
    return best._replace(
        health=last_true(lambda more: fits(best._replace(health=more)), health, ceil(1.2 * health))
    )


def least_cost(card: OmniwarCard, pricer: Pricer) -> int:
    """Give what a card costs with its stats and its Effects' amounts at their least."""
    return pricer.price_design(_effects_scaled(_stats_scaled(pricer.design(card), 0), 0)).ec


def with_effects_scaled(card: CardT, factor: float) -> CardT:
    """Scale the amounts of a card's Effects."""
    return _as_card(card, _effects_scaled(design_of(card), factor))


def changes(card: OmniwarCard, changed: OmniwarCard) -> dict[str, object]:
    """Give the fields in which a changed card differs, with their new values."""
    fields: dict[str, object] = {
        stat: value for stat, value in stats_of(changed).items() if value != getattr(card, stat)
    }
    return fields | ({"effects": list(changed.effects)} if changed.effects != card.effects else {})


def stat_words(card: OmniwarCard) -> str:
    """Give `Health 15, OFF 10, DEF 1, SPD 3`."""
    return ", ".join(f"{STAT_NAMES[stat]} {value:,}" for stat, value in stats_of(card).items())


def _as_card(card: CardT, design: Design) -> CardT:
    """Give a card a design's numbers. A sentence whose amounts stay keeps its own words."""
    effects = tuple(
        text if new == old else wording(new, on_event=card.type == "event")
        for text, old, new in zip(card.effects, card.sentences, design.sentences, strict=True)
    )
    return card.model_copy(
        update={stat: design.stats[stat] for stat in stats_of(card)} | {"effects": effects}
    )


def _factor(step: int) -> float:
    return exp(_STEP * step)


def _stats_scaled(design: Design, factor: float, which: Sequence[str] = STATS) -> Design:
    """Health stays at least 1, and so does OFF on a card that had any."""
    least = {"health": int(design.health > 0), "offense": int(design.offense > 0)}
    return design.with_stats(
        {stat: max(round(design.stats[stat] * factor), least.get(stat, 0)) for stat in which}
    )


def _effects_scaled(design: Design, factor: float) -> Design:
    sentences = tuple(
        replace(one, actions=tuple(_scaled_action(action, factor) for action in one.actions))
        if isinstance(one, Effect)
        else one
        for one in design.sentences
    )
    return design._replace(sentences=sentences)


def _scaled_action(action: Action, factor: float) -> Action:
    if (
        not VERBS[action.verb].amounts
        or action.verb in _UNSIZED
        or abs(action.amount) in (0, ALL)
        or action.kind.name
    ):
        return action
    size = min(99_999, max(1, round(abs(action.amount) * factor)))
    return replace(action, amount=size if action.amount > 0 else -size)
