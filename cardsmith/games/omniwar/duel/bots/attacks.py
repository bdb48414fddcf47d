"""Rules of thumb for attacks. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.card_values import energy_worth
from cardsmith.games.omniwar.duel.bots.forecast import hit, hit_on_player, skirmish, spilled
from cardsmith.games.omniwar.duel.bots.kills import NO_MERIT, assign_the_rest, take_kills
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.compile.records import between, compiled
from cardsmith.games.omniwar.duel.engine.battle import (
    any_target,
    attacker_of,
    can_attack_player,
    can_be_attacked,
    can_block,
)
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.damage import survives
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.mechanics import Keyword, Moment
from cardsmith.games.omniwar.duel.engine.piles import add
from cardsmith.games.omniwar.duel.engine.state import PLAYER, Card, Duel, cards_in, design_of, has

_A_RACE = 8
"""The turns within which attacks on the player must end a game for that to be a race."""


@compiled
def muster(duel: Duel, me: Mind) -> None:
    """Put the Soldiers that may attack into `squad`, the lowest OFF first, all without a target."""
    squad = me.squad
    squad.size = 0
    for option in between(duel.options, 0, duel.clock.option_size):
        card = duel.cards[option.card]
        card.target = NOTHING
        place = squad.size
        add(squad, card)
        while place and duel.cards[squad.numbers[place - 1]].offense > card.offense:
            squad.numbers[place], squad.numbers[place - 1] = squad.numbers[place - 1], squad.numbers[place]
            place -= 1


@compiled
def _gets_through(duel: Duel, me: Mind) -> int:
    """Give the damage that attacks on the player are sure to do, if the strongest that can be are blocked."""
    blockers = damage = 0
    for enemy in cards_in(duel, duel.sides[1 - me.seat]):
        blockers += enemy.may_block and attacker_of(duel, enemy.number) == NOTHING
    for place in range(me.squad.size - 1, -1, -1):
        card, blockable = duel.cards[me.squad.numbers[place]], False
        if card.target == PLAYER:
            for enemy in cards_in(duel, duel.sides[1 - me.seat]):
                blockable |= can_block(duel, card, enemy)
            damage += hit_on_player(duel, card) * (not (blockable & (blockers > 0)))
            blockers -= blockable
    return damage


@compiled
def attack_to_win(duel: Duel, me: Mind) -> bool:
    """Tie up blockers with the weakest Soldiers, if the rest can then end the game."""
    energy, most = duel.players[1 - me.seat].now.energy, 0
    for card in cards_in(duel, me.squad):
        most += hit_on_player(duel, card) * can_attack_player(duel, card)
    if most < energy:
        return False
    for card in cards_in(duel, me.squad):
        card.target = any_target(duel, card)
    tied = 0
    for enemy in cards_in(duel, duel.sides[1 - me.seat]):
        if _gets_through(duel, me) >= energy:
            return True
        if enemy.may_block & can_be_attacked(duel, enemy) & (tied < me.squad.size):
            duel.cards[me.squad.numbers[tied]].target, tied = enemy.number, tied + 1
    wins = _gets_through(duel, me) >= energy
    if not wins:
        muster(duel, me)
    return wins


@compiled
def _rewards(duel: Duel, me: Mind, card: Card, moments: int) -> float:
    """Judge one use of a card's effects that wait for these moments."""
    design, worth = design_of(duel, card), 0.0
    for effect in between(
        duel.effects, design.effects.start, design.effects.stop * (design.moments & moments != 0)
    ):
        worth += effect.promise * (effect.waiting.moment & moments != 0)
    return 0.6 * me.weights.promise * worth


@compiled
def _past_taunt(duel: Duel, me: Mind, card: Card, enemy: Card) -> int:
    """Forecast what reaches the player if a Soldier joins others in attacking a card with Taunt."""
    left = enemy.health
    for other in cards_in(duel, me.squad):
        left -= hit(duel, other, enemy) * ((other.target == enemy.number) & (other.number != card.number))
    return hit_on_player(duel, card) * (left <= 0)


@compiled
def _send(duel: Duel, me: Mind, card: Card, a_point: float, spare: int, restless: bool) -> None:
    """Send a Soldier at the player unless a block would punish it, or where it adds the most.

    A crowd goes all the same if the `spare` ones, which cannot be blocked, make up for it.
    `foes` holds the enemy cards that are not sure to fall for nothing, each with its forecast as its score.
    """
    unblocked = a_point * hit_on_player(duel, card) + _rewards(duel, me, card, Moment.DAMAGES_PLAYER)
    at_player, blockers, keen = unblocked, 0, _rewards(duel, me, card, Moment.ATTACKS | Moment.DAMAGES)
    must = has(card, Keyword.MUST_ATTACK)
    best, best_gain = NOTHING, NO_MERIT if must else min(-keen, 0.0)
    for enemy in cards_in(duel, me.foes):
        card.target = enemy.number
        gain = skirmish(duel, me, enemy) - note(me, enemy).score + a_point * spilled(card, enemy)
        if has(enemy, Keyword.TAUNT):
            gain += a_point * _past_taunt(duel, me, card, enemy)
        if not note(me, enemy).besieged and can_block(duel, card, enemy):
            at_player, blockers = min(at_player, gain), blockers + 1
        if gain > best_gain and can_be_attacked(duel, enemy):
            best, best_gain = enemy.number, gain
    in_a_crowd = (spare > 0) & (spare * unblocked + blockers * at_player > 0)
    dares = (at_player > best_gain) | ((best == NOTHING) & (in_a_crowd | restless) & (unblocked > 0))
    card.target = PLAYER if dares and can_attack_player(duel, card) else best
    if must & (card.target == NOTHING):
        card.target = any_target(duel, card)
    elif card.target >= 0:
        me.cards[best].score = skirmish(duel, me, duel.cards[best])
        me.cards[best].besieged = True


@compiled
def is_restless(duel: Duel, me: Mind) -> bool:
    """Tell whether a game has stalled, with no cards to come, and `me` has the better of it."""
    player, enemy = duel.players[me.seat], duel.players[1 - me.seat]
    if (
        duel.clock.imagined
        or player.piles[Zone.DECK].size
        or duel.clock.turn - me.last_attack < 2 + 2 * (duel.clock.last_change >= duel.clock.turn - 1)
    ):
        return False
    return me.lead + energy_worth(duel, me, enemy, player.now.energy - enemy.now.energy) > 0


@compiled
def _worth_of_a_point(duel: Duel, me: Mind) -> float:
    """Judge a point of damage to the other player.

    The sooner a race would end, the less the field matters.
    """
    enemy, swing, army, blockers = duel.players[1 - me.seat], 0, 0.0, 0
    for card in cards_in(duel, me.squad):
        swing, army = swing + card.offense, army + note(me, card).worth
    for card in cards_in(duel, duel.sides[enemy.seat]):
        blockers += card.may_block & (not survives(card, True))
    through = swing * max(0, me.squad.size - blockers) / max(me.squad.size, 1)
    haste = max(0.0, 1 - enemy.now.energy / (_A_RACE * through + 1))
    swing = max(1, min(enemy.now.energy - 1, swing))
    usual = -energy_worth(duel, me, enemy, -swing) / swing
    return min(usual + me.weights.race * haste * army / enemy.now.energy, 100.0)


@compiled
def order_attacks(duel: Duel, me: Mind, greed: float, first: int) -> None:
    """Attack the cards for which that beats `greed` times hitting the player.

    The card `first`, unless it is NOTHING, is attacked whatever that gains.
    """
    restless, a_point = is_restless(duel, me), greed * _worth_of_a_point(duel, me)
    me.caution = me.weights.caution * (0.2 if restless else 1.0)
    take_kills(duel, me, a_point * (not duel.clock.taunted), first)
    assign_the_rest(duel, me, a_point)
    me.foes.size = spare = 0
    for enemy in cards_in(duel, duel.sides[1 - me.seat]):
        noted = note(me, enemy)
        noted.score = skirmish(duel, me, enemy) if noted.besieged else 0.0
        spare -= enemy.may_block & (not noted.besieged)
        if not noted.besieged or noted.score < noted.worth or has(enemy, Keyword.TAUNT):
            add(me.foes, enemy)
    for card in cards_in(duel, me.squad):
        spare += card.target == NOTHING
    for card in cards_in(duel, me.squad):
        if card.target == NOTHING:
            _send(duel, me, card, a_point, spare, restless)
    me.caution = me.weights.caution
