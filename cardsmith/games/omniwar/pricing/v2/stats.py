"""What a card's stats are worth, and how long they keep it on the field."""

from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from cardsmith.games.omniwar.pricing.design import Figures

_MOST = 1e9
"""Doubling upon doubling stops here, so that a price stays a number."""

_ONE_BLOW = 0.75
"""Any attack deals this share of the usual OFF, so a card with less Health falls no sooner."""
_GUARD = 1.05
"""The Health that a point of OFF is as good as, on the fastest card."""
_ATTACKED_ANYWAY = 0.6
"""How much of Taunt's price a Soldier pays, since the enemy would attack it in any case."""
_OUTLASTS = 2.5
"""How much more a Soldier's Health counts towards its life, past the usual."""
_LEFT_ALONE = 1.8
"""An Object's Health lasts this much longer, since an attack on it destroys no Soldier."""


class Body(NamedTuple):
    """A card's stats at the standard table's scale."""

    health: float = 0
    offense: float = 0
    defense: float = 0
    speed: float = 0
    """What the printed SPD counts for, and then whatever effects add."""
    rounds: float = 0
    """Rounds that it lasts whatever its Health."""
    taunt: float = 0
    """1 if it must be attacked, so that all of its Health counts, even an Object's."""
    fast: float = 0
    """The part of `speed` that is printed and past most cards' own, and so helps only with OFF."""


class Gain(NamedTuple):
    """A change to one field of a Body: so many points, and so great a share of what is there."""

    stat: str
    points: float = 0
    share: float = 0


def grown(body: Body, gains: Iterable[Gain]) -> Body:
    """Add all the points and then all the shares, so that their order does not matter."""
    points, factors = body._asdict(), dict.fromkeys(Body._fields, 1.0)
    for gain in gains:
        points[gain.stat] += gain.points
        factors[gain.stat] = min(_MOST, factors[gain.stat] * (1 + gain.share))
    return Body(*(min(_MOST, points[stat] * factors[stat]) for stat in Body._fields))


def outrunning(speed: float, figures: Figures) -> float:
    """Give what printed SPD counts for. A point matters most among the speeds that most cards have."""
    f = figures["stats"]
    return f["fastest"] * speed**2 / (speed**2 + f["fast"] ** 2)


def stat_prices(card_type: str, body: Body, figures: Figures) -> dict[str, float]:
    """Give each stat's price. SPD is worth more with OFF and Health, and DEF with all the rest."""
    if card_type == "event":
        return {}
    f, taunt = figures["stats"], min(1, body.taunt)
    # However frail a Soldier is, it takes an attack to destroy it. With Taunt, any card is sure to get one.
    health = hypot(body.health, f["least_health"] * max(card_type == "soldier", 1.4 * taunt))
    drawn = taunt * figures["keywords"]["taunt"] * (_ATTACKED_ANYWAY if card_type == "soldier" else 1)
    prices = {"health": f["health"] * health * (1 + drawn)}
    if card_type == "soldier":
        prices |= {"offense": f["offense"] * body.offense, "speed": f["speed"] * body.speed * body.offense}
    prices["defense"] = (sum(prices.values()) + f["defense_alone"]) * _armour(body.defense, figures)
    if card_type == "soldier":
        # A card that outruns its attackers is guarded by its OFF, however little Health it has.
        guard = _GUARD * body.offense * min(1, body.fast / (f["fastest"] - f["fast"] or 1))
        guarded = hypot(health, guard) - health
        slow = max(0, body.speed - body.fast)
        prices["speed"] += (f["speed_alone"] + f["speed_health"] * (body.health + guarded)) * slow
        prices["speed"] += f["health"] * guarded
    share = 1 if card_type == "soldier" else _object_share(sum(prices.values()), taunt, figures)
    return {stat: share * price for stat, price in prices.items()}


def _object_share(whole: float, taunt: float, figures: Figures) -> float:
    """An Object pays little for its stats, until they make it a wall that can block turn after turn."""
    f = figures["stats"]
    wall = whole**2 / (whole**2 + f["wall"] ** 2)
    return 1 - (1 - f["object"]) * (1 - wall) * (1 - taunt)


def body_price(card_type: str, body: Body, figures: Figures) -> float:
    """Give the price of all the stats."""
    return sum(stat_prices(card_type, body, figures).values())


def _armour(defense: float, figures: Figures) -> float:
    f = figures["stats"]
    return f["defense"] * defense * (1 + defense / f["defense_steep"])


def lifetime(card_type: str, body: Body, figures: Figures) -> float:
    """Give the rounds that a card lasts."""
    f, armour = figures["lifetime"], _armour(body.defense, figures)
    toughness = body.health * (1 + armour) + figures["stats"]["defense_alone"] * armour
    toughness = max(toughness, _ONE_BLOW * figures["usual"]["offense"])
    # A card that outlasts a whole attack is seldom worth attacking at all.
    toughness += _OUTLASTS * max(0, toughness - figures["usual"]["health"]) * (card_type == "soldier")
    lasts = f["for_health"] * toughness
    if card_type == "object":
        lasts = f["object"] + _LEFT_ALONE * lasts
    return min(f["longest"], f["rounds"] + lasts + body.rounds)
