"""What one use of an Action is worth, on a player."""

from collections.abc import Callable
from dataclasses import replace

from cardsmith.games.omniwar.language.parts import Action, Effect
from cardsmith.games.omniwar.pricing.design import Design
from cardsmith.games.omniwar.pricing.v2.card_actions import Worth
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.gains import is_all
from cardsmith.games.omniwar.pricing.v2.kinds import coverage
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

BY_THE_ROUND = "round"
"""In place of a `brief` share: the price is for one round, and each further round costs as much."""
_TAX = 1.5
"""Taking from an opponent's Limit costs this much more than adding to yours: a few such cards are a lock."""


def on_player(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    """Price an Action that is aimed at a player."""
    return _VERBS[action.verb](action, size, effect, context)


def _energy(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f, points = context.figures["energy"], max(0, size) * context.energy_weight
    if action.verb == "gain energy":  # However small, it sets off whatever waits for a gain.
        return Worth(max(context.trifle, f["gain"] * points))
    return Worth(0, f["drain"] * points)


def _cards(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f, count = context.figures["cards"], max(0, size)
    # A card that is named can be called no oftener than it has copies, and a Fusion needs its forms too.
    named = 0.5 if action.kind.name else 1
    return {
        "draw": Worth(f["draw"] * count),
        "search": Worth(f["fetch"] * count),
        "recover": Worth(f["fetch"] * count),
        "play reserve": Worth(f["fetch"] * count * named),
        "look": Worth(
            f["draw"] * min(action.keep, count)
            + context.trifle * count * (1 if action.place == "graveyard" else 0.4)
        ),
        "mill": Worth(context.trifle * count, f["mill"] * count),
        "reveal": Worth(0, context.trifle),
        "skip draw": Worth(0, f["skip_draw"]),
    }[action.verb]


def _discard(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    """Cards that are taken as they are drawn are as good as a skipped Draw Phase."""
    f, happening = context.figures, effect.happening
    count = min(max(0, size), 2 * f["usual"]["hand"])
    picked = (
        1
        if action.target.pick == "chosen"
        else 1 / f["targets"]["unchosen"] ** (1 + (action.target.pick == "by you"))
    )
    as_drawn = happening and happening.moment in ("turn starts", "draws") and happening.player != "you"
    denied = f["cards"]["skip_draw"] * min(count, 2) / 2 if as_drawn else 0
    return Worth(0, f["cards"]["discard"] * count * picked + denied)


def _sacrifice(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f = context.figures
    everything = f["targets"]["all_enemy"] * (f["removal"]["destroy"] + context.trifle)
    return Worth(
        0, min(everything, f["removal"]["sacrifice"] * size) * coverage(action.kind, context, chosen=True)
    )


def _ward(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f, hit = context.figures, context.figures["usual"]["offense"]
    covered = coverage(action.kind, context) * (f["targets"]["objects"] if action.source == "effects" else 1)
    if size < 0:
        return Worth(
            0,
            -size * covered * f["energy"]["drain"] * f["usual"]["field"] * context.energy_weight,
            BY_THE_ROUND,
        )
    if action.next_only:
        return Worth(
            covered * f["energy"]["gain"] * context.energy_weight * (2 * hit if is_all(size) else size)
        )
    share = 0.4 if action.verb in ("halve damage", "redirect") else min(1, size / (2 * hit))
    return Worth(0, 0, BY_THE_ROUND, covered * share)


def _more_damage(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f = context.figures
    if action.verb == "double damage":
        return _ward(action, -f["usual"]["offense"] / 2, effect, context)
    for_good = max(0, size) * f["raise"]["offense"] * f["targets"]["all_friendly"]
    # An Event hits once. Any other effect can hit every enemy, on every turn.
    for_good *= 0.5 if action.kind.type == "event" else 1.25
    return Worth(for_good * (1 + f["duration"]["this_turn"]) / 2, 0, BY_THE_ROUND)


def _prices(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    f, points = context.figures["energy"], min(abs(size), STANDARD_LIMIT)
    if action.verb == "change limit":
        price = f["limit"] * points
        return Worth(price, 0, BY_THE_ROUND) if size > 0 else Worth(0, _TAX * price, BY_THE_ROUND)
    price, brief = (points, "") if action.next_only else (f["cheaper"] * points, BY_THE_ROUND)
    taxed = price * coverage(action.kind, context) * (1 if action.next_only else _TAX)
    return Worth(price, 0, brief) if size < 0 else Worth(0, taxed, brief)


def _lock(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    return {
        "cannot play": Worth(
            0, context.figures["locks"]["no_plays"] * coverage(action.kind, context), BY_THE_ROUND
        ),
        "cannot gain": Worth(0, context.trifle, BY_THE_ROUND),
        "skip battle": Worth(0, context.figures["removal"]["cannot_attack"], stops=1),
    }[action.verb]


def _token(action: Action, size: float, effect: Effect, context: Context) -> Worth:
    token = action.token
    assert token
    design = Design(token.type, token.health, token.offense, token.defense, token.speed, token.effects)
    f = context.figures
    # Even the least token can be sacrificed, and earns its refund.
    each = max(context.worth_of(design) + f["summoning"]["token"], 0.7 * f["costs"]["sacrifice"])
    return Worth(max(0, size) * each)


_VERBS: dict[str, Callable[[Action, float, Effect, Context], Worth]] = {
    **dict.fromkeys(("gain energy", "lose energy", "damage"), _energy),
    **dict.fromkeys(
        ("draw", "search", "recover", "play reserve", "look", "mill", "reveal", "skip draw"), _cards
    ),
    **dict.fromkeys(("prevent", "halve damage", "redirect"), _ward),
    **dict.fromkeys(("double damage", "extra damage"), _more_damage),
    **dict.fromkeys(("change limit", "change cost"), _prices),
    **dict.fromkeys(("cannot play", "cannot gain", "skip battle"), _lock),
    **dict.fromkeys(("flip", "roll"), lambda action, size, effect, context: Worth()),
    "negate": lambda action, size, effect, context: Worth(
        context.figures["removal"]["negate"]
        * coverage(replace(action.kind, type="card"), context, chosen=True)
    ),
    "discard": _discard,
    "sacrifice": _sacrifice,
    "token": _token,
}
PLAYER_VERBS = tuple(_VERBS)
