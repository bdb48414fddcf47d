"""What a player is allowed to do: prices, costs and uses."""

from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import MOST, ActionRow, Effect
from cardsmith.games.omniwar.duel.engine.counts import all_met, amount_of, deck_size
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.kinds import count_fitting, fits
from cardsmith.games.omniwar.duel.engine.mechanics import EVENT, Often, Timing, Verb, Who
from cardsmith.games.omniwar.duel.engine.piles import holds
from cardsmith.games.omniwar.duel.engine.stack import is_answer
from cardsmith.games.omniwar.duel.engine.state import (
    PLAYS_A_TURN,
    SEATS,
    USES_A_TURN,
    Card,
    Cause,
    Duel,
    Player,
    cards_in,
    design_of,
)
from cardsmith.games.omniwar.duel.engine.wards import use_up


@inlined
def can_spend(player: Player, energy: int) -> bool:
    """Tell whether a payment stays within the Energy Limit and leaves at least 1 Energy."""
    return (energy <= max(player.now.limit_left, 0)) & (energy < player.now.energy)


@compiled
def _changed_price(duel: Duel, player: Player, card: Card, for_real: bool) -> int:
    """Our ruling: cuts to all of a player's cards take off half at most, or a few would make a deck free."""
    design, cause = design_of(duel, card), duel.no_cause
    price, for_all = design.ec, 0
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        if effect.timing == Timing.DISCOUNT and all_met(duel, effect.requirements, card, player.seat, cause):
            for action in between(duel.actions, effect.actions.start, effect.actions.stop):
                if all_met(duel, action.only_if, card, player.seat, cause):
                    price += amount_of(duel, action, card, player.seat, cause, card.number)
    for rule in between(duel.rules, 0, duel.clock.rule_size):
        action = duel.actions[rule.action]
        changes = (action.verb == Verb.CHANGE_COST) & (rule.subject == SEATS - player.seat)
        if changes and fits(duel, card, action.against):
            price += rule.amount * action.next_only
            for_all += rule.amount * (not action.next_only)
            if action.next_only & for_real:
                use_up(duel, rule, rule.amount)
    return max(price + max(for_all, -(design.ec // 2)), min(design.ec, 1))


@inlined
def price_of(duel: Duel, player: Player, card: Card, for_real: bool = False) -> int:
    """Give what a card costs to play now.

    Only `for_real` does that use up a change to the next card's cost.
    """
    design = design_of(duel, card)
    return (
        _changed_price(duel, player, card, for_real)
        if design.has_discount | (duel.clock.rule_size > 0)
        else design.ec
    )


@inlined
def is_barred(duel: Duel, player: Player, card: Card) -> bool:
    """Tell whether an effect forbids a player to play a card."""
    barred = False
    for rule in between(duel.rules, 0, duel.clock.rule_size):
        action = duel.actions[rule.action]
        bars = (action.verb == Verb.CANNOT_PLAY) & (rule.subject == SEATS - player.seat)
        barred |= bars and fits(duel, card, action.against)
    return barred


@compiled
def _can_give_up(duel: Duel, player: Player, source: Card, first: int, last: int) -> bool:
    """Tell whether there are cards enough on the field for the cost at `last`, beside those before it."""
    needed = alone = together = 0
    for cost in between(duel.actions, first, last + 1):
        needed += cost.amount * ((cost.who == Who.CARDS) & (cost.zone == Zone.FIELD))
    for card in cards_in(duel, duel.sides[player.seat]):
        if card.number == source.number or (source.zone == Zone.RESERVE and holds(duel.gathered, card)):
            continue
        fitting = last_fitting = False
        for cost in between(duel.actions, first, last + 1):
            last_fitting = cost.who == Who.CARDS and cost.zone == Zone.FIELD and fits(duel, card, cost.kind)
            fitting |= last_fitting
        alone += last_fitting
        together += fitting
    return (alone >= duel.actions[last].amount) & (together >= needed)


@compiled
def _can_pay_with_this(player: Player, source: Card, cost: ActionRow) -> bool:
    if cost.verb == Verb.DISCARD:
        return source.zone == Zone.HAND
    if cost.verb == Verb.BANISH and source.zone in (Zone.HAND, Zone.GRAVEYARD):
        return True
    if (source.zone != Zone.FIELD) | (source.controller != player.seat):
        return False
    if cost.verb == Verb.WOUND:
        return source.health >= cost.amount
    return cost.verb != Verb.REMOVE_COUNTERS or source.counters >= cost.amount


@compiled
def _can_pay_cost(duel: Duel, player: Player, source: Card, effect: Effect, step: int, energy: int) -> bool:
    cost = duel.actions[step]
    if cost.who == Who.THIS:
        return _can_pay_with_this(player, source, cost)
    if cost.who == Who.PLAYER:
        if cost.verb == Verb.MILL:
            return deck_size(duel, player) >= cost.amount
        return cost.verb == Verb.PAY or energy + cost.amount < player.now.energy
    if cost.zone == Zone.FIELD:
        return _can_give_up(duel, player, source, effect.costs.start, step)
    unseen = player.now.unseen_hand * (cost.zone == Zone.HAND)
    return cost.amount == MOST or cost.amount <= unseen + count_fitting(
        duel, player.piles[cost.zone], cost.kind, source.number
    )


@inlined
def can_pay(duel: Duel, player: Player, source: Card, effect: Effect, price: int) -> bool:
    """Tell whether an effect's costs can be paid in full, on top of the price of the card itself."""
    payable = can_spend(player, price + effect.energy)
    for step in range(effect.costs.start, effect.costs.stop):
        payable = payable and _can_pay_cost(duel, player, source, effect, step, price + effect.energy)
    return payable


@inlined
def can_use(duel: Duel, player: Player, source: Card, effect: Effect, price: int, cause: Cause) -> bool:
    """Tell whether an effect's requirements hold and its costs can be paid."""
    return can_pay(duel, player, source, effect, price) and all_met(
        duel, effect.requirements, source, player.seat, cause
    )


@inlined
def is_used_up(duel: Duel, card: Card, effect: Effect) -> bool:
    """Tell whether a card has used an effect as often as it may."""
    if effect.often == Often.ONCE_A_DUEL:
        return card.used_ever & effect.bit != 0
    if card.used_on != duel.clock.turn:
        return False
    return card.uses >= USES_A_TURN if effect.often == Often.EACH_TIME else card.used & effect.bit != 0


@compiled
def mark_used(duel: Duel, card: Card, effect: Effect) -> None:
    """Count a use of an effect."""
    if card.used_on != duel.clock.turn:
        card.used_on, card.used, card.uses = duel.clock.turn, 0, 0
    card.used, card.used_ever = card.used | effect.bit, card.used_ever | effect.bit
    card.uses += effect.often == Often.EACH_TIME


@inlined
def event_uses(duel: Duel, player: Player, event: Card, effect: Effect, price: int, cause: Cause) -> bool:
    """Tell whether an Event that is played now uses one of its effects."""
    if not effect.of_event or ((effect.often == Often.ONCE_A_DUEL) and is_used_up(duel, event, effect)):
        return False
    if effect.timing == Timing.DEPENDENT and not is_answer(duel, effect.waiting, event, player.seat, cause):
        return False
    return can_use(duel, player, event, effect, price, cause)


@compiled
def can_play(duel: Duel, player: Player, card: Card, cause: Cause, pays: bool = True) -> bool:
    """Tell whether a card can be played, wherever it comes from."""
    design, price = design_of(duel, card), price_of(duel, player, card) if pays else 0
    if (
        not can_spend(player, price)
        or player.now.plays >= PLAYS_A_TURN
        or (pays and is_barred(duel, player, card))
    ):
        return False
    if design.type != EVENT:
        return not design.has_summon or can_use(
            duel, player, card, duel.effects[design.effects.start], price, cause
        )
    usable = False
    for effect in between(duel.effects, design.effects.start, design.effects.stop):
        usable = usable or event_uses(duel, player, card, effect, price, cause)
    return usable
