"""Send the Soldiers of `squad` at the enemy's cards. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.assignment import (
    find_targets,
    order_best,
    size_up,
)
from cardsmith.games.omniwar.duel.bots.forecast import harm, hit, is_outrun, skirmish, strikes_first
from cardsmith.games.omniwar.duel.bots.mind import FEW_ATTACKERS, Mind, note
from cardsmith.games.omniwar.duel.compile.records import compiled, inlined
from cardsmith.games.omniwar.duel.engine.battle import can_be_attacked
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, cards_in

NO_MERIT = -1e18


@compiled
def _recall(duel: Duel, me: Mind, target: int) -> None:
    for card in cards_in(duel, me.squad):
        if card.target == target:
            card.target = NOTHING


@inlined
def _gang_up(duel: Duel, me: Mind, enemy: Card) -> int:
    """Send idle Soldiers at a card until it should fall, sparing what is not needed. Give the OFF sent."""
    left, sent, all_early, lost = enemy.health, 0, True, 0
    while left > 0:
        best, best_merit, best_damage = NOTHING, NO_MERIT, 0
        for card in cards_in(duel, me.squad):
            damage = hit(duel, card, enemy) if card.target == NOTHING else 0
            if damage <= 0:
                continue
            merit = 1e12 - 0.5 * card.offense if damage >= left else 1.0 * damage
            if not (all_early and strikes_first(card, enemy)):
                merit -= harm(me, card, hit(duel, enemy, card))
            if merit > best_merit:
                best, best_merit, best_damage = card.number, merit, damage
        if best == NOTHING:
            break
        card = duel.cards[best]
        card.target = enemy.number
        left, sent = left - best_damage, sent + max(card.offense, 1)
        all_early &= strikes_first(card, enemy)
        if is_outrun(card, enemy) and hit(duel, enemy, card) >= card.health:
            left, lost = left + max(0, best_damage - lost), max(lost, best_damage)
    return sent


@compiled
def _rate(duel: Duel, me: Mind, enemy: Card) -> float:
    """Gang up on a card, and give what that gains for each point of OFF."""
    sent = _gang_up(duel, me, enemy) if can_be_attacked(duel, enemy) else 0
    return skirmish(duel, me, enemy) / sent if sent else NO_MERIT


@compiled
def _idle(duel: Duel, me: Mind) -> int:
    count = 0
    for card in cards_in(duel, me.squad):
        count += card.target == NOTHING
    return count


@compiled
def assign_the_rest(duel: Duel, me: Mind, a_point: float) -> None:
    """Give the best targets to the strongest few of the Soldiers that have none."""
    me.a_point, me.boost, me.sweep, count = a_point * me.weights.unblocked, 0, 0, 0
    find_targets(duel, me)
    for place in range((me.squad.size - 1) if me.foes.size else -1, -1, -1):
        card = duel.cards[me.squad.numbers[place]]
        if (card.target == NOTHING) & (count < FEW_ATTACKERS):
            me.line[count], me.fighters[count].card = count, card.number
            size_up(duel, me, card, me.fighters[count])
            count += 1
    order_best(duel, me, count)


@compiled
def take_kills(duel: Duel, me: Mind, a_point: float, first: int) -> None:
    """Take the kills that gain most for their OFF, until few enough Soldiers are left to try every way."""
    enemies = duel.sides[1 - me.seat]
    for enemy in cards_in(duel, enemies):
        noted = note(me, enemy)
        noted.besieged, noted.score = False, -NO_MERIT if enemy.number == first else NO_MERIT
        if (enemy.number != first) & (me.squad.size > FEW_ATTACKERS):
            noted.score = _rate(duel, me, enemy)
            _recall(duel, me, enemy.number)
    for _ in range(enemies.size):
        best = duel.cards[enemies.numbers[0]]
        for enemy in cards_in(duel, enemies):
            if note(me, enemy).score > note(me, best).score:
                best = enemy
        noted = note(me, best)
        if noted.score <= a_point or (_idle(duel, me) <= FEW_ATTACKERS and best.number != first):
            break
        noted.score = NO_MERIT
        noted.besieged = _rate(duel, me, best) > (NO_MERIT if best.number == first else a_point)
        if not noted.besieged:
            _recall(duel, me, best.number)
