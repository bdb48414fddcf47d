"""Forecast the strikes of a battle from the targets as they stand. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.card_values import energy_worth
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.compile.records import compiled, inlined
from cardsmith.games.omniwar.duel.engine.battle import blows, pace
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.damage import blow, survives
from cardsmith.games.omniwar.duel.engine.enums import Phase
from cardsmith.games.omniwar.duel.engine.mechanics import WARDED, Keyword
from cardsmith.games.omniwar.duel.engine.state import (
    GONE,
    PLAYER,
    SEATS,
    Card,
    Duel,
    attacking_side,
    cards_in,
    has,
)
from cardsmith.games.omniwar.duel.engine.wards import after_wards, stand_in


@compiled
def _special_hit(duel: Duel, striker: Card, struck: Card) -> int:
    if survives(struck, True):
        return 0
    each = after_wards(duel, striker, struck.number, blow(striker, struck), True, False)
    if has(struck, WARDED) and stand_in(duel, striker, struck.number, True) != NOTHING:
        return min(each, max(1, struck.health // 2))
    if each > 0 and struck.is_soldier and has(striker, Keyword.DEATHTOUCH):
        each = max(each, struck.health)
    if has(struck, Keyword.SHIELD | Keyword.LAST_STAND) and blows(striker) < 2:
        return min(each, max(1, struck.health * 2 // 3))
    return each * blows(striker)


@inlined
def hit(duel: Duel, striker: Card, struck: Card) -> int:
    """Forecast what one card's strikes take from another's Health. Using up a Shield counts as some."""
    if striker.keywords | struck.keywords | duel.clock.rule_size:
        return _special_hit(duel, striker, struck)
    return max(0, striker.offense - struck.defense) * striker.is_soldier


@inlined
def _spares_its_strike(striker: Card, struck: Card) -> bool:
    return has(striker, Keyword.DEATHTOUCH) and blow(striker, struck) < struck.health


@inlined
def strikes_first(attacker: Card, defender: Card) -> bool:
    """Tell whether an attacker's damage can stop the defender from striking back."""
    return pace(attacker) >= pace(defender) and not _spares_its_strike(attacker, defender)


@inlined
def is_outrun(attacker: Card, defender: Card) -> bool:
    """Tell whether a defender's damage can stop the attacker from striking."""
    return pace(attacker) < pace(defender) and not _spares_its_strike(defender, attacker)


@inlined
def hit_on_player(duel: Duel, striker: Card) -> int:
    """Forecast what a Soldier's strikes take from the other player's Energy."""
    return blows(striker) * after_wards(
        duel, striker, SEATS - 1 + striker.controller, striker.offense, True, False
    )


@inlined
def spilled(attacker: Card, defender: Card) -> int:
    """Forecast how much of an attack on a card goes on to its player."""
    if not (has(attacker, Keyword.PIERCING) | survives(defender, True)):
        return 0
    return max(0, blow(attacker, defender) - defender.health + survives(defender, True))


@inlined
def harm(me: Mind, card: Card, damage: int) -> float:
    """Judge what damage takes from a card's worth."""
    if damage >= card.health:
        return note(me, card).worth
    return me.weights.chip * note(me, card).worth * damage / (card.health + me.weights.last_health * me.size)


@inlined
def skirmish(duel: Duel, me: Mind, defender: Card) -> float:
    """Forecast, for the attacking side, the fight between a card and all that attack it."""
    early = late = 0
    for attacker in cards_in(duel, attacking_side(duel)):
        if attacker.target == defender.number:
            damage, first = hit(duel, attacker, defender), strikes_first(attacker, defender)
            early, late = early + damage * first, late + damage * (not first)
    outcome = unopposed = harm(me, defender, early + late)
    if defender.is_soldier & (early < defender.health) & (not defender.struck_back):
        for attacker in cards_in(duel, attacking_side(duel)):
            if attacker.target == defender.number:
                back, done = hit(duel, defender, attacker), unopposed
                if back >= attacker.health and is_outrun(attacker, defender):
                    done = harm(me, defender, early + late - hit(duel, attacker, defender))
                outcome = min(outcome, done - me.caution * harm(me, attacker, back))
    return outcome


@compiled
def incoming(duel: Duel) -> int:
    """Forecast the damage of all the attacks on the defending player."""
    damage = 0
    for attacker in cards_in(duel, attacking_side(duel)):
        if attacker.target == PLAYER:
            damage += hit_on_player(duel, attacker)
    return damage


@compiled
def front(duel: Duel, me: Mind, target: int) -> float:
    """Forecast, for the attacking side, all the attacks on one card or on the player."""
    if target in (NOTHING, GONE):
        return 0.0
    if target != PLAYER:
        return skirmish(duel, me, duel.cards[target])
    return -energy_worth(duel, me, duel.players[1 - duel.clock.active], -incoming(duel))


@inlined
def in_battle(duel: Duel) -> bool:
    """Tell whether attacks are declared and no strike is made yet."""
    return Phase.ATTACK < duel.clock.phase < Phase.STRIKES


@compiled
def loss(duel: Duel, me: Mind, card: Card) -> float:
    """Judge what a card's controller loses if it leaves the field now.

    One that is about to fall is no loss.
    """
    worth, damage = note(me, card).worth, card.poison
    if (card.controller != duel.clock.active) & in_battle(duel):
        for attacker in cards_in(duel, attacking_side(duel)):
            damage += hit(duel, attacker, card) * (attacker.target == card.number)
        if damage - card.poison >= card.health:
            return max(0.0, worth - skirmish(duel, me, card))
    return worth * (0.3 if damage >= card.health else 1.0)
