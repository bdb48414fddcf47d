"""The Actions that are as good as stats: changes, keywords, healing and protection."""

from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Action
from cardsmith.games.omniwar.pricing.design import Stats
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.kinds import coverage
from cardsmith.games.omniwar.pricing.v2.stats import Gain

_PLAIN_KEYWORDS = {
    "piercing": ("offense", "share", "piercing", 1),
    "lifelink": ("offense", "share", "piercing", 1),
    "double strike": ("offense", "share", "double_strike", 1),
    "second attack": ("offense", "share", "second_attack", 1),
    "flying": ("offense", "share", "piercing", 0.7),
    "blocked only by": ("offense", "share", "piercing", 0.8),
    "unblockable": ("offense", "share", "piercing", 1),
    "ignores defense": ("offense", "points", "ignores_defense", 1),
    "shield": ("health", "points", "shield", 1),
    "last stand": ("health", "points", "shield", 1),
    "reach": ("health", "share", "hexproof", 0.3),
    "hexproof": ("health", "share", "hexproof", 1),
    "immune": ("health", "share", "hexproof", 1.2),
    "survives effects": ("health", "share", "hexproof", 1),
}
"""The stat that each is as good as, whether in points or as a share, its figure, and how much of that."""
_SAFE = {"indestructible": 1.0, "protection": 1.0, "survives battle": 0.9, "cannot be attacked": 0.6}
"""How near each comes to never being destroyed."""
_OUTRUNS = 2
"""The points of First Strike that are priced as a slow card's SPD is, with Health too."""
_OFFENSE_IDLED, _SECOND_LIFE = 0.7, 0.2
HANDICAPS = ("cannot attack players", "must attack", "silenced")
KEYWORDS = (*_PLAIN_KEYWORDS, *_SAFE, "deathtouch", "first strike", "stealth", "taunt", *HANDICAPS)


class Boon(NamedTuple):
    """What one use gives a card for good."""

    gains: tuple[Gain, ...] = ()
    piles_up: bool = True
    """Whether a second use adds to the first."""
    used_up: bool = False
    """Whether one hit takes it, so that its duration hardly matters."""
    safe: bool = False
    """Whether it keeps the card from harm, for which one turn is little."""


def boon_of(action: Action, size: float, stats: Stats, context: Context) -> Boon:
    """Give the good that an Action does to a card with these stats. One that does none has no gains."""
    stat, f = str(action.stat), context.figures
    if action.verb in ("change", "set") and size > 0:
        points = min(size, f["stats"]["fastest"]) if stat == "speed" else size
        return Boon((Gain(stat, points),), piles_up=action.verb == "change")
    if action.verb == "multiply" and size > 1:
        return Boon((Gain(stat, share=size - 1),))
    if action.verb == "heal" and size > 0:
        return Boon((Gain("health", f["removal"]["heal"] * min(size, stats["health"])),), used_up=True)
    if action.verb == "guard":
        return Boon((Gain("health", f["keywords"]["shield"]),), piles_up=False)
    if action.verb in ("prevent", "halve damage") and size > 0:
        return _protection(action, size, context)
    return (
        _keyword(action, stats, context)
        if action.verb == "grant" and action.keyword not in HANDICAPS
        else Boon()
    )


def swapped(action: Action, stats: Stats) -> Boon:
    """Give the most that a swap could do: each stat gains the other's points."""
    one, other = str(action.stat), str(action.other_stat)
    return Boon((Gain(one, stats[other]), Gain(other, stats[one])), piles_up=False)


def _keyword(action: Action, stats: Stats, context: Context) -> Boon:
    keyword, speed = str(action.keyword), stats["speed"]
    if keyword == "deathtouch":  # It leaves OFF little to do, on a card that lives to strike.
        points = context.figures["keywords"][keyword]
        more = max(points / 4, points - _OFFENSE_IDLED * stats["offense"])
        lives = (Gain("speed", share=0.5), Gain("health", share=0.25))
        return Boon((Gain("offense", more), *lives), piles_up=False)
    if keyword == "first strike":
        faster = max(
            _OUTRUNS,
            context.figures["keywords"]["first_strike"] - min(speed, context.figures["stats"]["fastest"]) / 2,
        )
        return Boon((Gain("speed", faster), Gain("fast", faster - _OUTRUNS)), piles_up=False)
    if keyword == "stealth":  # It lasts for good on a card that stays at home.
        f = context.figures["keywords"]
        return Boon((Gain("health", f["shield"] / 3), Gain("rounds", f["safe_rounds"])), piles_up=False)
    if keyword == "taunt":
        return Boon((Gain("taunt", 1),), piles_up=False)
    if keyword in _SAFE:
        return _safety(_SAFE[keyword], coverage(action.kind, context), context)
    stat, form, figure, share = _PLAIN_KEYWORDS[keyword]
    amount = share * context.figures["keywords"][figure]
    gain = Gain(stat, amount) if form == "points" else Gain(stat, share=amount)
    if figure == "shield":  # It stops a blow of any size, and so lets the card strike once more.
        return Boon(
            (gain, Gain("offense", _SECOND_LIFE * stats["offense"])), keyword == "shield", used_up=True
        )
    return Boon((gain,), piles_up=False)


def _safety(near: float, covered: float, context: Context) -> Boon:
    """Safety from some cards is worth little until it is from nearly all, since the rest can attack.

    A card that is safe keeps all the OFF that other cards give it, so it pays for more than it has.
    """
    f, share = context.figures["keywords"], near * covered**2.5
    gains = (
        Gain("health", share * f["safe_health"]),
        Gain("offense", share * covered * context.figures["usual"]["offense"]),
        Gain("offense", share=share * covered * f["safe_offense"]),
        Gain("rounds", covered**2.5 * f["safe_rounds"]),
    )
    return Boon(gains, piles_up=False, safe=True)


def _protection(action: Action, size: float, context: Context) -> Boon:
    f = context.figures
    covered = coverage(action.kind, context) * (f["targets"]["narrow"] if action.source == "effects" else 1)
    if action.verb == "halve damage":
        return Boon((Gain("health", share=covered),))
    if action.next_only:
        return Boon(
            (Gain("health", covered * (f["keywords"]["shield"] if is_all(size) else size)),), used_up=True
        )
    return _safety(1, covered, context) if is_all(size) else Boon((Gain("defense", covered * size),))


def is_all(size: float) -> bool:
    """Tell whether an amount is more than any game could reach."""
    return abs(size) >= 1e5


def boon_price(boon: Boon, context: Context) -> float:
    """Price a Boon on a card that is not known: one that suits it."""
    f, usual = context.figures, context.figures["usual"]
    # The card that suits Taunt best is an Object with much Health, which is cheap without it.
    taunt = (1 + f["keywords"]["taunt"]) * f["stats"]["health"] * usual["health"]
    return sum(
        taunt if stat == "taunt" else f["raise"][stat] * (points + (share and share * usual[stat]))
        for stat, points, share in boon.gains
        if stat != "fast"
    )
