"""How far a table may move each figure."""

_SHARES = {
    "stats": "object",
    "curve": "together aside most_saved",
    "duration": "this_turn stop_this_turn stop_again safe_this_turn fade again presence",
    "targets": "both_sides unchosen narrow objects state",
    "summoning": "free",
    "locks": "discounts",
    "happenings": "played destroyed event",
    "requirements": "most in_hand easy choice",
    "costs": "pay self_harm",
}
_AT_LEAST_ONE = {
    "stats": "fast fastest defense_steep wall",
    "lifetime": "longest",
    "targets": "all_friendly all_enemy",
    "summoning": "returns",
    "happenings": "each_time",
}


def figure_range(section: str, name: str) -> tuple[float, float]:
    """Give the bounds within which a figure keeps the laws of the price."""
    if name in _SHARES.get(section, "").split():
        return 0.01, 1
    if (section, name) == ("lifetime", "rounds"):
        return 0.6, 10
    if section == "curve" and name in ("past_half", "near_limit"):
        return 0.4, 2.5
    if section == "usual" or name in _AT_LEAST_ONE.get(section, "").split():
        return 1, 1000
    return (0.01, 2) if section == "happenings" else (0, 1000)
