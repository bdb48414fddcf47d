"""Rules of thumb for what using an effect or playing a card would gain now."""

from cardsmith.games.omniwar.duel.bots.body_values import scale
from cardsmith.games.omniwar.duel.bots.card_values import (
    VICTORY,
    cards_worth,
    crowding,
    held_worth,
    need_for_cards,
)
from cardsmith.games.omniwar.duel.bots.field_values import appraise, fresh_worth, lifespan, on_arrival
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.player_values import player_worth
from cardsmith.games.omniwar.duel.bots.standing_values import is_lethal
from cardsmith.games.omniwar.duel.bots.target_values import aim_worth, is_likely, weight_of
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import BY_AMOUNT, EVERY, MOST, NOTHING, ActionRow, Effect
from cardsmith.games.omniwar.duel.engine.conditions import event_uses, price_of
from cardsmith.games.omniwar.duel.engine.counts import all_met, amount_of, deck_size, hand_size, seat_of
from cardsmith.games.omniwar.duel.engine.enums import Phase, Zone
from cardsmith.games.omniwar.duel.engine.kinds import fits
from cardsmith.games.omniwar.duel.engine.mechanics import EVENT, Counted, Moment, Picker, Timing, Verb, Who
from cardsmith.games.omniwar.duel.engine.piles import add
from cardsmith.games.omniwar.duel.engine.state import Card, Cause, Duel, cards_in, design_of
from cardsmith.games.omniwar.duel.engine.targets import keep_extremes, reach

_FOR_CARDS = (Verb.DRAW, Verb.SEARCH, Verb.RECOVER, Verb.LOOK, Verb.PLAY_RESERVE)
"""An effect that starts with one of these is worth little to a full hand."""
_GOING = (Moment.DESTROYED, Moment.LEAVES)
_A_WIN = 500.0
"""For a boost that should let this turn's attack end the game."""


@compiled
def consider(duel: Duel, me: Mind, user: int, cause: Cause) -> None:
    """Get ready to judge an effect that `user` uses, for this cause."""
    overwrite(me.cause, cause)
    me.user = user


@compiled
def _best_picks(duel: Duel, me: Mind, action: ActionRow, picks: int, least: float) -> float:
    """Add up the scores in `squad` that would be picked, and take the first of them for "it" or "paid"."""
    theirs = (action.picker == Picker.OWNER) & (seat_of(duel, action.side, me.user, me.cause) != me.seat)
    total, sign = 0.0, -1 if theirs else 1
    me.best = NOTHING
    for _ in range(min(picks, me.squad.size)):
        best = duel.cards[me.squad.numbers[0]]
        for card in cards_in(duel, me.squad):
            if sign * note(me, card).score > sign * note(me, best).score:
                best = card
        if note(me, best).score <= least:
            break
        me.surge += note(me, best).surge
        me.best = best.number if me.best == NOTHING else me.best
        total, note(me, best).score = total + note(me, best).score, -sign * VICTORY
    return total


@compiled
def _hidden_cards(duel: Duel, me: Mind, source: Card, action: ActionRow, picks: int) -> float:
    """Judge picking from the opponent's hand, or from the top of one's deck, without a look at either."""
    if action.zone == Zone.LOOKED:
        player = duel.players[me.seat]
        count = min(picks, deck_size(duel, player)) * (action.verb == Verb.TAKE)
        return 1.2 * cards_worth(duel, me, player, count)
    enemy = duel.players[1 - me.seat]
    choice = 0.7 if action.picker == Picker.OWNER else 1.0 if action.picker == Picker.RANDOM else 1.5
    return -choice * cards_worth(duel, me, enemy, -min(picks, hand_size(enemy, source)))


@compiled
def _on_cards(duel: Duel, me: Mind, source: Card, effect: Effect, step: int) -> float:
    action, total = duel.actions[step], 0.0
    picks = (
        amount_of(duel, action, source, me.user, me.cause, NOTHING)
        if action.picks == BY_AMOUNT
        else action.picks
    )
    me.best, me.squad.size = NOTHING, 0
    if action.zone == Zone.LOOKED or (
        action.zone == Zone.HAND and seat_of(duel, action.side, me.user, me.cause) != me.seat
    ):
        return _hidden_cards(duel, me, source, action, picks) * weight_of(action)
    appraise(duel, me)
    seeks_host = (action.who == Who.EQUIPPED) & (effect.timing == Timing.CONTINUOUS)
    pile = duel.sides[me.seat] if seeks_host else reach(duel, action, source, me.user, me.cause)
    if action.picker >= Picker.HIGHEST:
        keep_extremes(duel, action, pile)
    design, score = NOTHING, 0.0
    for card in cards_in(duel, pile):
        is_host = card.is_soldier and fits(duel, card, design_of(duel, source).carriers)
        is_played = (card.number == source.number) & (action.zone == Zone.HAND)
        if (is_host or not seeks_host) and not is_played:
            note(me, card).surge = 0.0
            if (card.design != design) | (action.zone != Zone.DECK):  # Copies lie together, and are alike.
                design, score = card.design, aim_worth(duel, me, source, effect, step, card)
            note(me, card).score = score
            total += note(me, card).score
            me.surge += note(me, card).surge * (action.picks == EVERY)
            add(me.squad, card)
    if action.picks == EVERY and not seeks_host:
        return total
    if action.picker == Picker.RANDOM:
        return total * min(picks, me.squad.size) / max(me.squad.size, 1)
    total = _best_picks(
        duel, me, action, 1 if seeks_host else picks, -2 * VICTORY if action.must_pick else 0.0
    )
    if action.who == Who.ANY:
        return max(
            total,
            -player_worth(duel, me, source, effect.timing, step, duel.players[1 - me.seat])
            * weight_of(action),
        )
    return total


@compiled
def steps_gain(duel: Duel, me: Mind, source: Card, effect: Effect, start: int, stop: int, mode: int) -> float:
    """Judge a run of an effect's Actions. Call `consider` first."""
    gain, cause, me.surge = 0.0, me.cause, 0.0
    for step in range(start, stop):
        action = duel.actions[step]
        if action.who == Who.IT or not is_likely(duel, me, source, action, mode):
            continue
        if action.who == Who.PLAYER:
            seat = seat_of(duel, action.side, me.user, cause)
            if seat != NOTHING:
                worth = player_worth(duel, me, source, effect.timing, step, duel.players[seat])
                gain += weight_of(action) * (worth if seat == me.seat else -worth)
            cause.result = 1 if action.verb in (Verb.FLIP, Verb.ROLL) else cause.result
        else:
            gain += _on_cards(duel, me, source, effect, step)
            if step < effect.costs.stop and (action.who == Who.THIS or me.best != NOTHING):
                cause.paid = source.number if action.who == Who.THIS else me.best
            elif action.names_it | (cause.it == NOTHING):
                cause.it = me.best
        if action.tallies:
            did = min(
                amount_of(duel, action, source, me.user, cause, NOTHING),
                hand_size(duel.players[me.seat], source) if action.zone == Zone.HAND else MOST,
            )
            cause.amount = did * (me.squad.size if (action.who == Who.CARDS) & (action.picks == EVERY) else 1)
    return gain + _A_WIN * scale(duel) * (me.surge > 0 and is_lethal(duel, me, me.surge))


@compiled
def effect_benefit(duel: Duel, me: Mind, source: Card, effect: Effect) -> float:
    """Judge what an effect would do now, in its best mode. Call `consider` first."""
    first, best = duel.actions[effect.actions.start], -4 * VICTORY
    for mode in range(first.amount if first.verb == Verb.MODE else 1):
        best = max(
            best, steps_gain(duel, me, source, effect, effect.actions.start, effect.actions.stop, mode + 1)
        )
    return best


@compiled
def effect_gain(duel: Duel, me: Mind, source: Card, effect: Effect, cause: Cause) -> float:
    """Judge using an effect now, less its costs."""
    if effect.is_brief & (duel.clock.phase > Phase.STRIKES) & (effect.timing == Timing.TRIGGER):
        return 0.0
    consider(duel, me, me.seat, cause)
    benefit = 0.0 if effect.needs_paid else effect_benefit(duel, me, source, effect)
    must_pay = effect.needs_paid | effect.forced | effect.of_event | (effect.timing == Timing.SUMMON)
    if (effect.costs.start < effect.costs.stop) & ((benefit > 0) | must_pay):
        benefit += steps_gain(duel, me, source, effect, effect.costs.start, effect.costs.stop, 0)
    return benefit + effect_benefit(duel, me, source, effect) if effect.needs_paid else benefit


@compiled
def _event_gain(duel: Duel, me: Mind, card: Card, cause: Cause) -> float:
    design, player, gain = design_of(duel, card), duel.players[me.seat], 0.0
    price = price_of(duel, player, card)
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        if event_uses(duel, player, card, effect, price, cause):
            gain += effect_gain(duel, me, card, effect, cause)
    waiting = (
        held_worth(duel, me, card) * crowding(player) * min(1.0, player.now.energy / (4 * duel.energy_limit))
    )
    return me.weights.effects * gain - me.weights.waiting * waiting - me.weights.thrift * price


@compiled
def _arrival_gain(duel: Duel, me: Mind, card: Card, effect: Effect) -> float:
    """Judge what one of a card's effects adds to `fresh_worth`, with the game as it stands."""
    first, own, weight = (
        duel.actions[effect.actions.start],
        effect.waiting.who == Who.THIS,
        me.weights.promise,
    )
    standing = effect.timing in (Timing.CONTINUOUS, Timing.BINDING)
    arrives = on_arrival(effect)
    if effect.timing == Timing.SUMMON:
        return effect_gain(duel, me, card, effect, duel.no_cause)
    if first.who == Who.THIS and standing:
        counted = effect.requirements.start == effect.requirements.stop and first.per.what < Counted.COUNTERS
        return weight * effect.promise * (not counted)
    if first.verb in _FOR_CARDS and not (arrives | standing) and effect.zone == Zone.FIELD:
        share = min(1.3, me.weights.hunger * need_for_cards(duel.players[me.seat]))
        return weight * effect.promise * (share - (not (own & (effect.waiting.moment in _GOING))))
    if (own & (effect.waiting.moment in _GOING)) | (arrives & (first.who == Who.THIS)):
        return weight * effect.promise
    if not (standing | arrives) or effect.zone != Zone.FIELD:
        return 0.0
    now = 0.0
    if all_met(duel, effect.requirements, card, me.seat, duel.no_cause):
        now = effect_gain(duel, me, card, effect, duel.no_cause)
    if standing:
        return 0.5 * (now - weight * effect.promise * lifespan(duel, design_of(duel, card).health))
    return now if effect.forced else max(now, 0.0)


@inlined
def play_gain(duel: Duel, me: Mind, card: Card, cause: Cause) -> float:
    """Judge playing a card from the hand now, leaving its price aside."""
    design = design_of(duel, card)
    if design.type == EVENT:
        return _event_gain(duel, me, card, cause)
    gain = fresh_worth(duel, me, me.seat, card.design)
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        gain += _arrival_gain(duel, me, card, effect)
    surplus = max(me.lead, 0.0) / (me.weights.plenty * scale(duel))
    return gain / (1 + surplus * surplus * surplus)
