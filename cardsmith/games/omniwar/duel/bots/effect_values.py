"""A player's first impression of an effect, from its words alone. No price enters into it."""

from collections import defaultdict
from math import comb, sqrt

from cardsmith.games.omniwar.language import parts
from cardsmith.games.omniwar.language.mechanics.table import COSTS, COUNTS, KEYWORDS, MOMENTS, VERBS

_USUAL = {"health": 16.0, "offense": 10.0, "defense": 1.5, "speed": 3.0}
_A_POINT = {"health": 0.6, "offense": 1.1, "defense": 1.8, "speed": 0.5}
_ENOUGH = {"health": 25, "offense": 18, "defense": 10, "speed": 8}
"""Points of a stat beyond which more do a third as much."""
_LEAST = {"health": 36, "offense": 12, "defense": 2, "speed": 6}
"""The most that can be taken away."""
_FROM_A_PILE = ("draw", "search", "recover", "look", "play reserve", "negate")
_MOST_CARDS = 9.0
"""The most that extra cards are worth, since the Energy Limit lets few be played."""
_TRIGGER_USES = 3.5
_CARDS_A_SIDE = 2.5
_SHIELD = 1.6
_DOOMED = 0.2
_GIVING_UP = ("sacrifice this", "banish this", "discard this")


def promise(effect: parts.Effect, once: bool, size: float) -> float:
    """Judge an effect over the life of its card, or for a single use, at a table of this size."""
    worths: dict[int, float] = defaultdict(float)
    target = None
    for action, odds in zip(effect.actions, odds_of(effect), strict=True):
        target = target if target and action.target.who == "it" else action.target
        worths[action.mode] += odds * _action(action, target, effect, size)
    worth = (worths.pop(0, 0.0) + max(worths.values(), default=0.0)) * 0.6 ** len(effect.requirements)
    if effect.timing != "continuous":
        net = worth - sum(_cost(cost, size, effect.timing == "trigger") for cost in effect.costs)
        total = (1.0 if once else _uses(effect)) * (net if effect.forced else max(0.0, net))
        only_cards = all(action.verb in _FROM_A_PILE for action in effect.actions)
        worth = min(total, max(worth, _MOST_CARDS)) if only_cards else total
    return worth * size


def later_promise(effect: parts.Effect, size: float) -> float:
    """Judge one use of an effect that is best used in a battle or on the opponent's turn. Others have 0."""
    if effect.happening and effect.happening.moment in ("played", "turn starts"):
        return 0.0
    if not effect.happening and not (effect.timing == "trigger" and all(map(_is_reaction, effect.actions))):
        return 0.0
    return promise(effect, True, size) * (_SHIELD if any(map(_shields, effect.actions)) else 1)


def odds_of(effect: parts.Effect) -> list[float]:
    """Give each Action's chance under coins and dice, times the mean result if it counts that."""
    results, odds = {0: 1.0}, []
    for action in effect.actions:
        needs = [need for need in action.only_if if need.what == "result"]
        counted = action.per is not None and action.per.what == "result"
        odds.append(
            sum(
                chance * (result if counted else 1)
                for result, chance in results.items()
                if all(
                    result >= need.amount if need.bound == "at least" else result <= need.amount
                    for need in needs
                )
            )
        )
        most = max(1, min(action.amount, 100))
        if action.verb == "flip":
            results = {heads: comb(most, heads) / 2**most for heads in range(most + 1)}
        elif action.verb == "roll":
            results = dict.fromkeys(range(1, most + 1), 1 / most)
    return odds


def _uses(effect: parts.Effect) -> float:
    if effect.often == "once a duel" or any(cost.what in _GIVING_UP for cost in effect.costs):
        return 1.0
    if (happening := effect.happening) is None:
        return (
            1.0
            if any(cost.what == "remove counters" for cost in effect.costs)
            else _TRIGGER_USES * _supply(effect)
        )
    subject = happening.subject
    others = 1.5 * _share(subject.kind, subject.side == "friendly") if subject.who == "cards" else 1.0
    both = 1.5 if happening.player == "both" or (subject.who, subject.side) == ("cards", "either") else 1.0
    return MOMENTS[happening.moment].value * others * both


def _supply(effect: parts.Effect) -> float:
    """Guess how often there is a card at hand that a Trigger's sacrifice can spare."""
    return min(
        (0.7 * _share(cost.kind, False) for cost in effect.costs if cost.what == "sacrifice"), default=1.0
    )


def _is_reaction(action: parts.Action) -> bool:
    brief = VERBS[action.verb].standing and action.turns == 1 and not action.until
    brief = brief and (action.target.who not in parts.PLAYERS or action.verb == "prevent")
    attacking = action.target.who == "attacker" or action.target.kind.state == "attacking"
    return brief or attacking or action.verb in ("negate", "negate attack")


def _shields(action: parts.Action) -> bool:
    """Tell whether an Action can save a Soldier in a battle, which counts for more than its one turn."""
    if action.verb == "change" and action.stat != "speed":
        return (action.amount < 0) == (action.stat == "offense")
    return action.verb in ("cannot attack", "prevent", "halve damage")


def _cost(cost: parts.Cost, size: float, at_will: bool) -> float:
    """A Trigger can wait to sacrifice a card until that is about to fall anyway."""
    row, share = COSTS[cost.what], _DOOMED if at_will and cost.what.startswith("sacrifice") else 1.0
    return share * row.value * (3 if cost.amount == parts.ALL else cost.amount / (size if row.points else 1))


def _amount(action: parts.Action, size: float) -> float:
    """Give the amount that an Action usually has, as it would be in a standard game."""
    row, per = VERBS[action.verb], action.per
    if abs(action.amount) == parts.ALL:
        return 2.0 * (row.amounts or (1, 1))[1] * (1 if action.amount > 0 else -1)
    amount = action.amount / (size if row.points else 1)
    if per is None or per.what == "result":
        return amount
    usual = _USUAL[per.stat] if per.stat else COUNTS[per.what].value * _share(per.kind, per.player == "you")
    return amount * usual * (size if COUNTS[per.what].points else 1) / max(per.divide, 1)


def _change(stat: str, points: float) -> float:
    points = max(points, -_LEAST[stat])
    return _A_POINT[stat] * (min(points, _ENOUGH[stat]) + max(0.0, points - _ENOUGH[stat]) / 3)


def _good(action: parts.Action, size: float) -> float:
    """Judge what an Action does for the card or player that it is aimed at, if it lasted."""
    verb, row, amount, stat = action.verb, VERBS[action.verb], _amount(action, size), action.stat or "health"
    changes = {
        "change": amount,
        "set": amount - _USUAL[stat],
        "multiply": (amount - 1) * _USUAL[stat],
        "halve": -_USUAL[stat] / 2,
    }
    if verb in changes:
        return _change(stat, changes[verb])
    if token := action.token:
        body = (0.13 * token.health + 0.33 * token.offense + 1.4 * sqrt(token.health * token.offense)) / size
        return row.value * body * min(amount, 10)
    if action.keyword:
        return KEYWORDS[action.keyword].value * _share(action.kind, False)
    if verb in ("prevent", "halve damage", "double damage", "redirect"):
        good = row.value * (min(amount, 14) / (3 if action.next_only else 1) if verb == "prevent" else 1)
        return good * _share(action.kind, False) * (0.15 if action.source == "effects" else 1)
    if verb == "look":
        return row.value * min(amount, 7) + action.keep * VERBS["draw"].value
    good = row.value * (amount if row.amounts else 1)
    if verb in ("cannot play", "change cost", "extra damage"):
        return good * _share(action.kind, action.target.who == "you")
    return min(good, 6.0) if verb == "heal" else good


def _action(action: parts.Action, target: parts.Target, effect: parts.Effect, size: float) -> float:
    good = _good(action, size) * 0.6 ** sum(need.what != "result" for need in action.only_if)
    if action.verb == "damage":
        good = (
            VERBS["lose energy"].value * _amount(action, size)
            if target.who in parts.PLAYERS
            else max(good, -24.0)
        )
    if (
        effect.timing != "continuous"
        and VERBS[action.verb].lasts
        and action.turns
        and action.until != "this leaves"
    ):
        good *= min(1.0, (0.5 if _shields(action) else 0.25) + 0.15 * (2 if action.until else action.turns))
    good *= 0.85 ** min(action.delay, 10)
    if target.who in parts.PLAYERS:
        return good * {"you": 1, "each player": 0}.get(target.who, -1)
    return _aimed(good, action, target, effect)


def _aimed(good: float, action: parts.Action, target: parts.Target, effect: parts.Effect) -> float:
    """Turn what an Action does for one card into what it does for its user."""
    happening = effect.happening
    gone = (
        happening
        and happening.moment in ("destroyed", "discarded", "sacrificed")
        and target.who in ("this", "that")
    )
    if action.verb in ("summon", "copy"):
        return good * min(target.count or 3, 3) * (0.3 if action.pays else 0.8)
    if gone or "field" not in (target.zone, effect.zone) or target.zone != "field":
        return 0.4 * VERBS["recover"].value if action.verb == "return to hand" else 0.5
    if target.who not in ("cards", "any"):
        own_side = happening is not None and happening.subject.side == "friendly"
        return good if target.who in ("this", "equipped") or (target.who == "that" and own_side) else -good
    cards = _CARDS_A_SIDE if target.count is None else min(_CARDS_A_SIDE, 0.4 + 0.6 * target.count)
    good *= cards * _share(target.kind, target.side == "friendly")
    if target.side == "either":
        return abs(good) * (0.3 if target.count is None else 1)
    good = good if target.side == "friendly" else -good
    return good if target.count is None or effect.forced else max(0.0, good)


def _share(kind: parts.Kind, own: bool) -> float:
    """Guess how many cards answer to a description. One's own deck is built for it; the opponent's is not."""
    share = 0.3 if kind.type in ("object", "event") else 1.0
    return share if kind == parts.Kind(kind.type) else share * (0.7 if own else 0.35)
