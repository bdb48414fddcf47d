"""What a card's stats and keywords are worth, against the Soldiers that its enemy has played so far."""

from math import sqrt

from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import Kind
from cardsmith.games.omniwar.duel.engine.damage import survives
from cardsmith.games.omniwar.duel.engine.mechanics import (
    AGAINST_A_KIND,
    SOLDIER,
    WARDED,
    WARDS,
    Keyword,
    Verb,
)
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, has
from cardsmith.games.omniwar.language.mechanics.table import KEYWORDS
from cardsmith.games.omniwar.settings import STANDARD_LIMIT

ORDINARY_WORTH, ORDINARY_OFFENSE, ORDINARY_SPEED, ORDINARY_TOUGHNESS = 22.0, 10.0, 3.0, 16.0
FIRST_IMPRESSIONS = 2
"""How many ordinary Soldiers an opponent is assumed to have played before the first real one."""
TOUGHEST_WALL = 30.0
"""Toughness beyond this counts only through a card's OFF, since attacks may pass a card by."""
MOST_BLOWS = 7.0
"""How many more blows a card is thought to last if strikes cannot destroy it."""

_RECKONED = (
    Keyword.DEATHTOUCH
    | Keyword.FIRST_STRIKE
    | Keyword.DOUBLE_STRIKE
    | Keyword.SECOND_ATTACK
    | Keyword.CANNOT_BE_ATTACKED
    | Keyword.INDESTRUCTIBLE
    | Keyword.SURVIVES_BATTLE
    | Keyword.LAST_STAND
    | Keyword.SHIELD
    | Keyword.SILENCED
)
"""The keywords that are judged through the stats that they multiply. The others add their row's value."""
_VALUES = tuple(
    KEYWORDS[each.name.lower().replace("_", " ")].value
    * (not each & _RECKONED)
    * (0.3 if each & AGAINST_A_KIND else 1.0)
    for each in Keyword
)
_SUMS = tuple(
    sum(_VALUES[first + bit] * (bits >> bit & 1) for bit in range(5))
    for first in range(0, len(_VALUES), 5)
    for bits in range(32)
)
"""For each five keywords in turn, the value of each set of them."""


@inlined
def scale(duel: Duel) -> float:
    """Give the size of this table's cards against those of a standard game."""
    return duel.energy_limit * (1 / STANDARD_LIMIT)


@inlined
def usual_blow(duel: Duel, seat: int) -> float:
    """Give the OFF that a card of `seat`'s may expect to meet."""
    enemy = duel.players[1 - seat].now
    total = enemy.offense_played + FIRST_IMPRESSIONS * ORDINARY_OFFENSE * scale(duel)
    return total / (enemy.soldiers_played + FIRST_IMPRESSIONS)


@compiled
def share_of(kind: Kind) -> float:
    """Guess how many of an opponent's cards answer to a description."""
    return (1.0 if kind.types & SOLDIER else 0.2) * (0.3 if kind.narrowed else 1.0)


@compiled
def let_through(duel: Duel, subject: int, force: float) -> float:
    """Guess how much of a strike gets past the Rules that protect a card or a player."""
    for rule in between(duel.rules, 0, duel.clock.rule_size):
        action = duel.actions[rule.action]
        if (rule.subject == subject) & action.in_battle & (action.verb in WARDS):
            prevented = min(force, rule.amount) if action.verb == Verb.PREVENT else force / 2
            prevented = -force if action.verb == Verb.DOUBLE_DAMAGE else prevented
            force -= prevented * share_of(action.against) * (0.4 if action.next_only else 1.0)
    return force


@compiled
def _more_toughness(card: Card, toughness: float, force: float) -> float:
    toughness += force * (has(card, Keyword.SHIELD) + 0.7 * has(card, Keyword.LAST_STAND))
    if survives(card, True):
        return toughness + MOST_BLOWS * force
    return toughness * (2.5 if has(card, Keyword.CANNOT_BE_ATTACKED) else 1.0)


@compiled
def punch(duel: Duel, card: Card) -> float:
    """Give the OFF that a plain Soldier would need to do as much in a turn."""
    offense = 1.0 * card.offense * card.is_soldier
    if (offense > 0) & has(card, Keyword.DEATHTOUCH):
        offense = max(
            offense + 0.1, 1.2 * ORDINARY_TOUGHNESS * scale(duel) * min(1.0, offense / (3 * scale(duel)))
        )
    return (
        offense * (1 + 0.8 * has(card, Keyword.DOUBLE_STRIKE)) * (1 + 0.7 * has(card, Keyword.SECOND_ATTACK))
    )


@compiled
def _small_keywords(duel: Duel, card: Card) -> float:
    worth = 0.0
    for five in range(len(_VALUES) // 5):
        worth += _SUMS[32 * five + (card.keywords >> 5 * five & 31)]
    return worth * scale(duel)


@inlined
def body_worth(duel: Duel, me: Mind, card: Card, seat: int) -> float:
    """Judge a card as it stands, on the side of `seat`, leaving its effects aside. It must have Health.

    This is the bots' busiest function, so no division waits for another.
    """
    enemy, weights, size = duel.players[1 - seat].now, me.weights, scale(duel)
    seen = enemy.soldiers_played + FIRST_IMPRESSIONS
    blows = enemy.offense_played + FIRST_IMPRESSIONS * ORDINARY_OFFENSE * size
    force, felt, per_point = blows / seen, blows - card.defense * seen, 1 / (ORDINARY_WORTH * size)
    offense, extra = 1.0 * card.offense * card.is_soldier, 0.0
    if has(card, WARDED):
        felt = let_through(duel, card.number, force - card.defense) * seen
    toughness = card.health * blows / max(felt, 0.2 * blows) + weights.grit * force
    quickness = (card.speed + 0.5 * size) * seen
    usual = enemy.speed_played + (FIRST_IMPRESSIONS * ORDINARY_SPEED + 0.5 * seen) * size
    first_strike = max(0.8 * has(card, Keyword.FIRST_STRIKE), quickness / (quickness + usual))
    if card.keywords:
        toughness, offense = _more_toughness(card, toughness, force), punch(duel, card)
        extra = weights.keywords * _small_keywords(duel, card)
    offense = max(offense - weights.armor * size, 0.3 * offense) * (0.33 + 0.67 * card.may_attack)
    power = sqrt(max(toughness, 0.0) * offense) * (1 + weights.speed * first_strike)
    power *= 1 - weights.bulk + weights.bulk * min(power * per_point, 2.0)
    wall = min(toughness, TOUGHEST_WALL * size * (1 + 2 * has(card, Keyword.TAUNT)))
    worth = weights.toughness * wall + weights.offense * offense + weights.power * power
    worth = max(0.5 * worth, worth + extra) * (0.95 + 0.05 * card.may_block)
    return worth * card.health / (card.health + 2.5 * card.poison) if card.poison > 0 else worth
