"""Aim an effect so that it works together with the attack that follows. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.deployment import UNFORESEEN, attack_outlook
from cardsmith.games.omniwar.duel.bots.forecast import harm
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.target_values import LEAVING
from cardsmith.games.omniwar.duel.compile.records import compiled, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.counts import amount_of
from cardsmith.games.omniwar.duel.engine.enums import Phase, Zone
from cardsmith.games.omniwar.duel.engine.lasting import change_by
from cardsmith.games.omniwar.duel.engine.mechanics import STANDING, Verb
from cardsmith.games.omniwar.duel.engine.standing import apply_to_card, settle_stats
from cardsmith.games.omniwar.duel.engine.state import Card, Duel

_REMOVALS = (*LEAVING, Verb.SUSPEND, Verb.TAKE_CONTROL)


@compiled
def battle_edge(duel: Duel, me: Mind, source: Card, step: int, card: Card) -> float:
    """Give what an Action on a card adds to the gain of this turn's attack, if that is yet to come."""
    clock, action, noted = duel.clock, duel.actions[step], note(me, card)
    early = (clock.phase <= Phase.MAIN) & (clock.active == me.seat) & (card.zone == Zone.FIELD)
    if not early:
        return 0.0
    if me.foreseen != duel.changes + duel.epoch:
        me.foreseen, me.outlook = duel.changes + duel.epoch, attack_outlook(duel, me)
    if me.outlook == UNFORESEEN:
        return 0.0
    amount, rules, worth = (
        amount_of(duel, action, source, me.user, me.cause, card.number),
        clock.rule_size,
        noted.worth,
    )
    overwrite(me.spare, card)
    if action.verb in _REMOVALS:
        card.health, card.may_attack = 0, False
    elif action.verb == Verb.DAMAGE:
        noted.worth -= harm(me, card, amount)
        card.health -= amount
    elif action.verb == Verb.HEAL:
        card.health += min(amount, card.damage)
    elif action.verb in STANDING:
        apply_to_card(duel, step, card, change_by(duel, action, card, amount), source.number, NOTHING)
        settle_stats(card)
    outlook = attack_outlook(duel, me)
    overwrite(card, me.spare)
    clock.rule_size, noted.worth = rules, worth
    return (outlook - me.outlook) * (outlook != UNFORESEEN)
