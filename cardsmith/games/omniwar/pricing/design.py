"""What a price formula is given, and what it must offer."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.language.parts import Sentence
from cardsmith.games.omniwar.pricing.lines import Price
from cardsmith.games.omniwar.settings import EnergyRules
from cardsmith.model.card import Card

STATS = ("health", "offense", "defense", "speed")
STATS_OF = {"soldier": STATS, "object": ("health", "defense"), "event": ()}

STATS_SHARE = 0.7
"""How much of a card's EC is taken to be for its stats, where only the EC is known."""

Stats = Mapping[str, float]
"""Health, offense, defense and speed. Those that a card lacks are 0."""

Figures = Mapping[str, Mapping[str, float]]
"""A price list's numbers by section, then by name."""


class Design(NamedTuple):
    """All of a card that its price depends on."""

    type: str
    health: float = 0
    offense: float = 0
    defense: float = 0
    speed: float = 0
    sentences: tuple[Sentence, ...] = ()
    forms: int = 0
    """How many cards a Transformation or a Fusion is made from."""
    forms_ec: float = 0
    """What was paid for those cards' stats. Their effects may be used up first, and so do not count."""

    @property
    def stats(self) -> Stats:
        """The four stats by name."""
        return dict(zip(STATS, self[1:5], strict=True))

    def with_stats(self, stats: Stats) -> "Design":
        """Give the design with some of its stats changed."""
        return self._replace(**stats)  # type: ignore[arg-type]


def design_of(card: OmniwarCard) -> Design:
    """Strip a card of what makes no difference to its price."""
    forms = len(card.form_kinds) if card.reserve_kind in ("transformation", "fusion") else 0
    return Design(card.type, sentences=card.sentences, forms=forms).with_stats(stats_of(card))


def stats_of(card: Card) -> dict[str, int]:
    """Give the stats that a card's type has."""
    return {stat: getattr(card, stat) for stat in STATS_OF[card.type]}


class Formula(NamedTuple):
    """One version of the way from a list's figures to a price."""

    price: Callable[[Design, Figures, EnergyRules], Price]
    can_price: Callable[[Sentence], bool]
    figure_range: Callable[[str, str], tuple[float, float]]
    """Give the bounds within which a section's figure keeps the laws of the price."""


def sets_only(part: Any, known: str) -> bool:
    """Tell whether every field of a part but the `known` ones, such as one added later, is at its default."""
    return all(
        field.name in known.split() or getattr(part, field.name) == field.default for field in fields(part)
    )
