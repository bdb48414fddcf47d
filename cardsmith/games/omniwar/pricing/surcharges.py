"""What a card's Effects add together, beyond the sum of each. No drawback discounts these."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from cardsmith.games.omniwar.pricing.bearer import Bearer
from cardsmith.games.omniwar.pricing.lines import Line

_CONTROL = (
    "damage",
    "destroy",
    "return to hand",
    "take control",
    "cannot attack",
    "lower health",
    "lower offense",
    "discard",
)
_FAMILIES = dict.fromkeys(_CONTROL, "control") | dict.fromkeys(("gain energy", "lose energy"), "energy")
"""By section. Control stalls a duel, which Energy then decides. All other Effects are support."""


def surcharges(bearer: Bearer, whole: Mapping[str, float], later: Mapping[str, float]) -> Iterator[Line]:
    """Give the lines, from the worth of each kind of Effect: of all its uses, and of those after the first."""
    figures, f = bearer.figures, bearer.figures["together"]
    snowball = sum(figures[section]["snowball"] * worth**2 for section, worth in later.items())
    if snowball := snowball + bearer.runaway():
        yield Line("Snowball: repeated Effects feed on themselves", snowball)
    roots = sorted(
        (_FAMILIES.get(section, "support"), worth**0.5) for section, worth in whole.items() if worth
    )
    if mixed := sum(f[f"{one}_{other}"] * a * b for (one, a), (other, b) in combinations(roots, 2)):
        yield Line("Different Effects on one card", mixed)
    if sheltered := bearer.toughness * sum(f[f"tough_{family}"] * root for family, root in roots):
        yield Line("Effects on a card that is hard to remove", sheltered)
    if strong := sum(figures[section]["decisive"] * worth**2 for section, worth in whole.items()):
        yield Line("Strong Effects decide duels", strong)


def safety_margin(bearer: Bearer, plain: float, wide: float, growth: float) -> Iterator[Line]:
    """Charge for what the formula may have missed, since designers seek out its misses.

    It misses least on the `plain` part of the Effects, which is one use on one Target, and more on the `wide`
    rest and on the `growth` of the card's own stats. A Happening is taken to come at least once.
    """
    f = bearer.figures["margin"]
    doubt = f["plain"] * plain + wide + f["growth"] * growth
    body = f["tough"] * bearer.toughness + f["offense"] * bearer.offense
    if doubt > 0 and (margin := f["each"] * doubt + f["square"] * doubt**2 + body * doubt**0.5):
        yield Line("Safety margin against bargains", margin)
