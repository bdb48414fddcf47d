"""Rules of thumb for what an Action would do to one card. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.body_values import scale
from cardsmith.games.omniwar.duel.bots.card_values import (
    VICTORY,
    energy_worth,
    held_worth,
    need_for_cards,
    unseen_worth,
)
from cardsmith.games.omniwar.duel.bots.field_values import (
    A_COUNTER,
    afterlife,
    body_share,
    field_worth,
    fresh_worth,
    plain_worth,
)
from cardsmith.games.omniwar.duel.bots.forecast import front, harm, hit, in_battle, loss
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.standing_values import A_TURN, attack_worth, standing_worth, withdrawal
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_actions import fighter_of
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, ActionRow, Effect
from cardsmith.games.omniwar.duel.engine.conditions import can_spend, price_of
from cardsmith.games.omniwar.duel.engine.counts import amount_of, deck_size, is_met
from cardsmith.games.omniwar.duel.engine.damage import survives
from cardsmith.games.omniwar.duel.engine.enums import Fault, Phase, Question, Zone
from cardsmith.games.omniwar.duel.engine.lasting import turns_of
from cardsmith.games.omniwar.duel.engine.mechanics import (
    STANDING,
    Counted,
    Keyword,
    Moment,
    Place,
    Until,
    Verb,
    Who,
)
from cardsmith.games.omniwar.duel.engine.playing import can_play_reserve, can_summon
from cardsmith.games.omniwar.duel.engine.setup import OPENING_HAND
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, cards_in, design_of, give_up, has
from cardsmith.games.omniwar.duel.engine.wards import after_wards
from cardsmith.games.omniwar.duel.engine.zones import room_for_tokens

TRIFLE = 0.01
LEAVING = (Verb.DESTROY, Verb.SACRIFICE, Verb.BANISH, Verb.TO_DECK, Verb.RETURN_TO_HAND)


@compiled
def _leaving_worth(duel: Duel, me: Mind, verb: int, card: Card) -> float:
    if verb == Verb.DESTROY and survives(card, False):
        return 0.0
    if verb == Verb.DESTROY and has(card, Keyword.LAST_STAND):
        return -harm(me, card, card.health - 1)
    worth = -loss(duel, me, card)
    if verb == Verb.RETURN_TO_HAND:
        kept = held_worth(duel, me, card) * need_for_cards(duel.players[card.owner])
        worth += kept if card.owner == card.controller else -kept
    elif verb in (Verb.DESTROY, Verb.SACRIFICE):
        worth += afterlife(
            duel, me, card, Moment.LEAVES | (Moment.DESTROYED if verb == Verb.DESTROY else Moment.SACRIFICED)
        )
    if card.target != NOTHING:
        worth += 0.5 * min(0.0, withdrawal(duel, me, card))
    return worth


@compiled
def _damage_worth(duel: Duel, me: Mind, source: Card, card: Card, amount: int) -> float:
    amount = after_wards(duel, source, card.number, amount, False, False)
    if has(card, Keyword.SHIELD):
        amount = min(amount, card.health // 2)
    if amount >= card.health and not survives(card, False):
        return _leaving_worth(duel, me, Verb.DESTROY, card)
    return -harm(me, card, max(0, min(amount, card.health - 1))) * (not survives(card, True))


@compiled
def _healing_worth(duel: Duel, me: Mind, card: Card, amount: int) -> float:
    before = front(duel, me, card.number) if in_battle(duel) else 0.0
    worth = -plain_worth(duel, me, card)
    card.health += amount
    worth += field_worth(duel, me, card)
    saved = before - front(duel, me, card.number) if in_battle(duel) else 0.0
    card.health -= amount
    return worth + max(saved, 0.0)


@compiled
def _fight_worth(duel: Duel, me: Mind, source: Card, card: Card) -> float:
    number = fighter_of(duel, source, me.cause)
    if number == NOTHING and source.is_soldier and source.zone == Zone.HAND:
        number, note(me, source).worth = source.number, fresh_worth(duel, me, me.user, source.design)
    if number in (NOTHING, card.number):
        return 0.0
    fighter = duel.cards[number]
    back = harm(me, fighter, hit(duel, card, fighter))
    return -harm(me, card, hit(duel, fighter, card)) + (
        back if fighter.controller != card.controller else -back
    )


@compiled
def _suspension_worth(duel: Duel, me: Mind, action: ActionRow, card: Card) -> float:
    """A card that comes back soon misses its battles, but is fresh again."""
    if card.is_token or action.until == Until.THIS_LEAVES:
        return _leaving_worth(duel, me, Verb.BANISH, card) * (1.0 if card.is_token else 0.6)
    renewed = fresh_worth(duel, me, card.owner, card.design) + entrance(duel, me, card) - loss(duel, me, card)
    away = min(0.8, A_TURN * (turns_of(duel, action, me.user) - 1)) * note(me, card).worth
    if card.controller == duel.clock.active:
        away += (
            attack_worth(duel, me, card) if duel.clock.phase <= Phase.MAIN else -withdrawal(duel, me, card)
        )
    return renewed - away


@compiled
def _field_worth(duel: Duel, me: Mind, source: Card, timing: int, step: int, card: Card) -> float:
    """Judge an Action for the controller of the card that it reaches."""
    action = duel.actions[step]
    verb, amount = action.verb, amount_of(duel, action, source, me.user, me.cause, card.number)
    if verb in STANDING:
        return standing_worth(duel, me, source, timing, step, card, amount)
    if verb in (Verb.DAMAGE, Verb.WOUND):
        return _damage_worth(duel, me, source, card, amount)
    if verb == Verb.HEAL:
        return _healing_worth(duel, me, card, max(0, min(amount, card.damage)))
    if verb in LEAVING:
        return _leaving_worth(duel, me, verb, card)
    if verb == Verb.SUSPEND:
        return _suspension_worth(duel, me, action, card)
    if verb == Verb.FIGHT:
        return _fight_worth(duel, me, source, card)
    if verb == Verb.NEGATE_ATTACK:
        return withdrawal(duel, me, card) * (card.target != NOTHING)
    if verb in (Verb.ADD_COUNTERS, Verb.REMOVE_COUNTERS):
        change = min(amount, 10) if verb == Verb.ADD_COUNTERS else -min(amount, card.counters)
        has_use = (
            (design_of(duel, card).promise > 0)
            | (card.number == source.number)
            | (design_of(duel, card).layers != 0)
        )
        spent = (change < 0) & (card.number == source.number) & (design_of(duel, card).layers == 0)
        return change * A_COUNTER * scale(duel) * has_use * (0.2 if spent else 1.0)
    if verb not in (Verb.DISCARD, Verb.SUMMON):
        give_up(duel, Fault.UNKNOWN_MECHANIC)
    return 0.0


@compiled
def reserve_gain(duel: Duel, me: Mind, effect: Effect, source: Card, card: Card) -> float:
    """Judge playing a Reserve card, less its Energy and forms.

    A form that the costs take is not lost twice.
    """
    player, running = duel.players[me.seat], duel.clock.question == Question.PICK
    before = (effect.energy + price_of(duel, player, source) * (source.zone == Zone.HAND)) * (not running)
    if not can_spend(player, before + price_of(duel, player, card)) or not can_play_reserve(
        duel, player, card
    ):
        return -VICTORY
    gain = fresh_worth(duel, me, me.seat, card.design) + energy_worth(
        duel, me, player, -price_of(duel, player, card)
    )
    for form in cards_in(duel, duel.gathered):
        paid = False
        for cost in between(duel.actions, effect.costs.start, effect.costs.stop):
            paid |= (cost.verb == Verb.SACRIFICE) & ((cost.who == Who.CARDS) | (form.design == source.design))
        if form.zone == Zone.FIELD and (running or not paid):
            gain -= me.weights.forms * loss(duel, me, form)
    return body_share(duel, me, source) * gain + max(0.0, entrance(duel, me, card))


@compiled
def entrance(duel: Duel, me: Mind, card: Card) -> float:
    """Judge, from their words, a card's effects as it is played and as it goes."""
    design, worth = design_of(duel, card), 0.0
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        if (effect.waiting.who == Who.THIS) & (effect.waiting.moment in (Moment.PLAYED, Moment.DESTROYED)):
            worth += effect.promise
    return 0.7 * me.weights.promise * worth


@compiled
def _pile_worth(duel: Duel, me: Mind, action: ActionRow, card: Card) -> float:
    """Judge an Action for the owner of a card that is not on the field."""
    verb, owner = action.verb, duel.players[card.owner]
    held = held_worth(duel, me, card) * need_for_cards(owner) + TRIFLE
    if verb in (Verb.SEARCH, Verb.RECOVER, Verb.TAKE, Verb.RETURN_TO_HAND):
        return held * (card.zone != Zone.HAND)
    if action.zone == Zone.LOOKED:
        better = held - unseen_worth(duel, me, owner) * need_for_cards(owner)
        return better * (duel.task.picked == 0) if action.place == Place.TOP else -better
    if card.zone == Zone.HAND:
        return -held + (afterlife(duel, me, card, Moment.DISCARDED) if verb == Verb.DISCARD else 0.0)
    if verb == Verb.TO_DECK:
        scarce = deck_size(duel, owner) < OPENING_HAND
        return held * (0.7 if scarce else 0.2 if action.place == Place.TOP else 0.02)
    return -0.05 * held - afterlife(duel, me, card, 0) if verb == Verb.BANISH else 0.0


@compiled
def _worth_to_me(duel: Duel, me: Mind, source: Card, effect: Effect, step: int, card: Card) -> float:
    action, user = duel.actions[step], duel.players[me.user]
    if action.verb == Verb.PLAY_RESERVE:
        return reserve_gain(duel, me, effect, source, card)
    if action.verb in (Verb.SUMMON, Verb.COPY):
        if action.verb == Verb.SUMMON and not can_summon(duel, user, action, card):
            return 0.0
        worth = body_share(duel, me, source) * fresh_worth(duel, me, me.user, card.design) + entrance(
            duel, me, card
        )
        worth -= held_worth(duel, me, card) * need_for_cards(user) * (card.zone == Zone.HAND)
        worth += energy_worth(duel, me, user, -price_of(duel, user, card)) if action.pays else 0.0
        return worth * (action.verb == Verb.SUMMON or room_for_tokens(duel, me.user) > 0)
    if (
        action.verb == Verb.CHOOSE
        and step + 1 < effect.actions.stop
        and duel.actions[step + 1].verb == Verb.FIGHT
    ):
        best = 0.0
        for enemy in cards_in(duel, duel.sides[1 - card.controller]):
            best = max(best, harm(me, enemy, hit(duel, card, enemy)) - harm(me, card, hit(duel, enemy, card)))
        return TRIFLE * (2 + best)
    if action.verb == Verb.CHOOSE:
        return TRIFLE * (2 + card.offense + card.health / 2) * (1.0 if card.controller == me.seat else 0.5)
    if card.zone == Zone.FIELD:
        worth = _field_worth(duel, me, source, effect.timing, step, card)
        spared = (
            (duel.clock.phase <= Phase.MAIN)
            & (duel.clock.active == me.seat)
            & (action.verb in (Verb.DAMAGE, Verb.DESTROY))
        )
        return worth if card.controller == me.seat else -worth * (0.3 + 0.7 * me.shortfall if spared else 1.0)
    return _pile_worth(duel, me, action, card) * (1 if card.owner == me.seat else -1)


@compiled
def is_likely(duel: Duel, me: Mind, source: Card, action: ActionRow, mode: int) -> bool:
    """Tell whether an Action belongs to a mode and its conditions hold, coins and dice aside."""
    likely = action.mode in (0, mode)
    for need in between(
        duel.requirements, action.only_if.start, action.only_if.stop * (not action.tests_each)
    ):
        likely &= need.count.what == Counted.RESULT or is_met(duel, need, source, me.user, me.cause, NOTHING)
    return likely


@inlined
def weight_of(action: ActionRow) -> float:
    """Give the share of its worth that an Action has, for its luck and its delay."""
    return action.odds / (1 + 0.15 * action.delay)


@compiled
def aim_worth(duel: Duel, me: Mind, source: Card, effect: Effect, step: int, card: Card) -> float:
    """Judge, for `me`, aiming an effect's Action at a card, with the Actions that follow it at "it"."""
    first, it = duel.actions[step], me.cause.it
    worth = _worth_to_me(duel, me, source, effect, step, card) * weight_of(first)
    me.cause.it = card.number
    for later in range(step + 1, effect.actions.stop * first.names_it):
        action = duel.actions[later]
        if action.names_it:
            break
        if action.who != Who.IT or not is_likely(duel, me, source, action, first.mode or action.mode):
            continue
        if first.verb in (Verb.SUMMON, Verb.COPY):
            worth *= 0.35 if action.verb in LEAVING else 1.0
        elif action.verb == Verb.SUMMON:
            worth += fresh_worth(duel, me, me.user, card.design) + entrance(duel, me, card)
        else:
            worth += _worth_to_me(duel, me, source, effect, later, card) * weight_of(action)
    me.cause.it = it
    return worth
