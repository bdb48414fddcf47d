"""What a card's stats are worth, and how long they keep it on the field."""

from collections.abc import Mapping

from cardsmith.games.omniwar.pricing.price_list import Figures

Stats = Mapping[str, float]
"""Health, offense, defense and speed. Those that a card lacks are 0."""

STATS = ("health", "offense", "defense", "speed")


def stat_terms(card_type: str, stats: Stats, figures: Figures) -> dict[str, float]:
    """Give the worth of each stat, and under `staying` that of Health and Offense together."""
    if card_type == "event":
        return {}
    f = figures[card_type]
    health, offense, defense, speed = (stats[stat] for stat in STATS)
    terms = {"health": f["health"] * health ** f["health_power"]}
    armoured = terms["health"]
    if card_type == "soldier":
        armoured = f["staying"] * health ** f["staying_health"] * offense ** f["staying_offense"]
        terms["offense"] = f["offense"] * offense ** f["offense_power"]
        terms["staying"] = armoured
        terms["speed"] = f["speed"] * offense ** f["speed_offense"] * speed / (speed + f["half_speed"])
    terms["defense"] = defense * (f["defense"] + f["armour"] * armoured)
    terms["defense"] += f["immunity"] * defense ** f["defense_power"]
    return terms


def stats_worth(card_type: str, stats: Stats, figures: Figures) -> float:
    """Give the worth of all the stats."""
    return sum(stat_terms(card_type, stats, figures).values())


def lifetime(card_type: str, stats: Stats, figures: Figures) -> float:
    """Give how long a card lasts, where a typical Soldier lasts about 1. Repeated effects scale with it."""
    if card_type == "event":
        return 0
    f = figures[f"{card_type} lifetime"]
    toughness = stats["health"] * (1 + f["armour"] * stats["defense"]) + f["defense"] * stats["defense"]
    life: float = f["least"] + f["each"] * (toughness / f["typical"]) ** f["power"]
    return life
