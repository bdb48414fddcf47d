"""Find the best way to share a few attackers out among the enemy's cards. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.forecast import (
    harm,
    hit,
    hit_on_player,
    is_outrun,
    spilled,
    strikes_first,
)
from cardsmith.games.omniwar.duel.bots.mind import FEW_ATTACKERS, FEW_ENEMIES, GROUPS, Fighter, Mind, note
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.enums import Phase
from cardsmith.games.omniwar.duel.engine.mechanics import Counted, Keyword, Moment, Stat, Verb, Who
from cardsmith.games.omniwar.duel.engine.piles import add
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, cards_in, design_of, has

_WHEN_ATTACKED = Moment.ATTACKED | Moment.BATTLES
_SPLITS = tuple(
    whole << 8 | part for whole in range(GROUPS) for part in range(whole + 1) if part & whole == part
)
"""Each group of attackers, which has a bit for each, with each part of it. Of n attackers, the first 3**n."""
_SPLIT_COUNTS = tuple(3**count for count in range(FEW_ATTACKERS + 1))
_ONE_FEWER = tuple(split for split in _SPLITS if (split >> 8 ^ split & 255).bit_count() == 1)
_ONE_FEWER_COUNTS = tuple(count << count >> 1 for count in range(FEW_ATTACKERS + 1))


@compiled
def find_targets(duel: Duel, me: Mind) -> None:
    """Put the enemy cards that may be attacked into `foes`. Of too many, those worth least are left out."""
    enemies, taunted, foes = duel.sides[1 - me.seat], False, me.foes
    for enemy in cards_in(duel, enemies):
        taunted |= has(enemy, Keyword.TAUNT)
    taunted, foes.size = duel.clock.taunted if duel.clock.phase == Phase.ATTACK else taunted, 0
    for enemy in cards_in(duel, enemies):
        hidden = has(enemy, Keyword.STEALTH | Keyword.CANNOT_BE_ATTACKED) | note(me, enemy).besieged & (
            duel.clock.phase == Phase.ATTACK
        )
        if (not hidden) & (has(enemy, Keyword.TAUNT) | (not taunted)) & (enemy.health > 0):
            add(foes, enemy)
        if foes.size > FEW_ENEMIES:
            least = 0
            for place in range(foes.size):
                if me.cards[foes.numbers[place]].worth < me.cards[foes.numbers[least]].worth:
                    least = place
            foes.numbers[least], foes.size = enemy.number, FEW_ENEMIES
    me.a_point *= not taunted


@compiled
def _reflex(duel: Duel, card: Card, moments: int, verb: int, stat: int) -> int:
    """Add up what a card's free effects at these moments change on itself, or deal to its adversary."""
    design, total = design_of(duel, card), 0
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        ready = (
            (effect.waiting.moment & moments != 0)
            & (effect.waiting.who == Who.THIS)
            & (effect.costs.start == effect.costs.stop)
        )
        for action in between(duel.actions, effect.actions.start, effect.actions.stop * ready):
            aimed = action.who in (Who.OTHER, Who.ATTACKER) if verb == Verb.DAMAGE else action.who == Who.THIS
            total += action.amount * (
                aimed & (action.verb == verb) & (action.stat == stat) & (action.per.what == Counted.NONE)
            )
    return total * (not has(card, Keyword.SILENCED))


@compiled
def size_up(duel: Duel, me: Mind, card: Card, fighter: Fighter) -> None:
    """Forecast a Soldier's attack on each of `foes`."""
    offense = card.offense
    if design_of(duel, card).moments & (Moment.ATTACKS | Moment.BATTLES):
        card.offense += _reflex(duel, card, Moment.ATTACKS | Moment.BATTLES, Verb.CHANGE, Stat.OFFENSE)
    at_player = me.a_point * hit_on_player(duel, card)
    fighter.idle, fighter.soldiers = at_player, FEW_ATTACKERS
    for place in range(me.foes.size):
        enemy, bout = duel.cards[me.foes.numbers[place]], fighter.bouts[place]
        damage, back = hit(duel, card, enemy), hit(duel, enemy, card) * (not enemy.struck_back)
        first = strikes_first(card, enemy)
        if design_of(duel, enemy).moments & _WHEN_ATTACKED:
            damage = max(0, damage - _reflex(duel, enemy, _WHEN_ATTACKED, Verb.CHANGE, Stat.DEFENSE))
            thorns = _reflex(duel, enemy, _WHEN_ATTACKED, Verb.DAMAGE, Stat.NONE)
            damage, back = damage * (thorns < card.health), back + thorns
            at_once = harm(me, card, thorns)
        else:
            at_once = 0.0
        bout.damage, bout.early = damage, damage * first
        bout.lost = damage * (is_outrun(card, enemy) & (back >= card.health))
        bout.risk = me.caution * harm(me, card, back)
        bout.price = at_player - me.a_point * spilled(card, enemy) + me.caution * at_once
    card.offense = offense


@inlined
def _judge_groups(duel: Duel, me: Mind, count: int, place: int) -> None:
    """Forecast the attack of each group on one card. It strikes back where that hurts most."""
    enemy, front, nobody = duel.cards[me.foes.numbers[place]], me.fronts[place], me.groups[0]
    health, worth = enemy.health, note(me, enemy).worth
    chip = me.weights.chip * worth / (health + me.weights.last_health * me.size)
    nobody.damage = nobody.early = me.sweep * enemy.is_soldier
    nobody.price = worth if nobody.damage >= health else chip * nobody.damage
    for member in range(count):
        fighter = me.fighters[me.line[member]]
        bout, soldiers = fighter.bouts[place], fighter.soldiers
        boost = me.boost * (soldiers > 0)
        damage, early = bout.damage + boost, bout.early + boost * (bout.early > 0)
        lost, risk, price = bout.lost, bout.risk, bout.price
        for others in range(1 << member):
            group, rest = me.groups[others + (1 << member)], me.groups[others]
            group.damage, group.early, group.soldiers = (
                rest.damage + damage,
                rest.early + early,
                rest.soldiers + soldiers,
            )
            group.lost, group.risk, group.price = (
                max(rest.lost, lost),
                max(rest.risk, risk),
                rest.price + price,
            )
            strikes_back = group.early < health
            done = (group.damage - group.lost * strikes_back) * (group.soldiers >= 0)
            gain = chip * min(done, health) + (worth - chip * health) * (done >= health)
            front.groups[others + (1 << member)].gain = gain - group.risk * strikes_back - group.price


@compiled
def best_assignment(duel: Duel, me: Mind, count: int) -> float:
    """Give what the first `count` fighters of `line` gain at best."""
    everyone, total, last = (1 << count) - 1, 0.0, me.foes.size - 1
    for place in range(count):
        total += me.fighters[me.line[place]].idle
    for place in range(me.foes.size):
        _judge_groups(duel, me, count, place)
        front, before = me.fronts[place], me.fronts[max(0, place - 1)]
        if place == last:
            best = 0.0
            for part in range(everyone + 1):
                best = max(best, front.groups[part].gain + before.groups[everyone ^ part].best * (place > 0))
            return total + best
        for whole in range(everyone + 1):
            front.groups[whole].best = front.groups[whole].gain
        for index in range(_ONE_FEWER_COUNTS[count] * (place == 0)):
            whole, part = _ONE_FEWER[index] >> 8, _ONE_FEWER[index] & 255
            front.groups[whole].best = max(front.groups[whole].best, front.groups[part].best)
        for index in range(_SPLIT_COUNTS[count] * (place > 0)):
            whole, part = _SPLITS[index] >> 8, _SPLITS[index] & 255
            front.groups[whole].best = max(
                front.groups[whole].best, front.groups[part].gain + before.groups[whole ^ part].best
            )
    return total


@compiled
def order_best(duel: Duel, me: Mind, count: int) -> None:
    """Give the Soldiers that are the first `count` fighters their best targets."""
    best_assignment(duel, me, count)
    left = (1 << count) - 1
    for place in range(me.foes.size - 1, -1, -1):
        front, before, sent, best = me.fronts[place], me.fronts[max(0, place - 1)], 0, -1e18
        for part in range(left + 1):
            gain = front.groups[part].gain + before.groups[left & ~part].best * (place > 0)
            if (part & left == part) & (gain > best):
                sent, best = part, gain
        left, me.cards[me.foes.numbers[place]].besieged = left ^ sent, sent > 0
        for member in range(count):
            card = duel.cards[me.fighters[member].card]
            card.target = me.foes.numbers[place] if sent >> member & 1 else card.target
