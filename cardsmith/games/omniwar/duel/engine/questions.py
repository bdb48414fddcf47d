"""Put a question to a player, with the options that the rules allow."""

from cardsmith.games.omniwar.duel.compile.records import compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, ActionRow
from cardsmith.games.omniwar.duel.engine.conditions import can_play, can_spend, price_of
from cardsmith.games.omniwar.duel.engine.enums import Fault, Move, Question, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import EVENT, Keyword, Picker, Timing, Verb, Who
from cardsmith.games.omniwar.duel.engine.piles import holds
from cardsmith.games.omniwar.duel.engine.playing import can_activate, can_play_reserve, can_summon
from cardsmith.games.omniwar.duel.engine.state import (
    PLAYS_A_TURN,
    ROWS,
    Card,
    Duel,
    Player,
    cards_in,
    design_of,
    give_up,
    has,
)
from cardsmith.games.omniwar.duel.engine.targets import keep_extremes, reach


@compiled
def offer(duel: Duel, move: int, card: Card, effect: int = NOTHING) -> None:
    """Add an option to the next question."""
    if duel.clock.option_size == ROWS:
        give_up(duel, Fault.TOO_BIG)
        return
    option = duel.options[duel.clock.option_size]
    duel.clock.option_size += 1
    option.move, option.card, option.effect = move, card.number, effect


@compiled
def ask(duel: Duel, question: int, seat: int, may_pass: bool) -> bool:
    """Ask a question if any option was offered, and tell whether one was."""
    clock = duel.clock
    if clock.option_size:
        clock.question, clock.asked, clock.may_pass = question, seat, may_pass
    return clock.option_size > 0


@compiled
def _offer_triggers(duel: Duel, player: Player, card: Card) -> None:
    design = design_of(duel, card)
    if has(card, Keyword.SILENCED) & (card.zone == Zone.FIELD):
        return
    for number in range(design.effects.start, design.effects.stop):
        effect = duel.effects[number]
        ready = (effect.timing == Timing.TRIGGER) & (effect.zone == card.zone) & (not effect.of_event)
        if ready and can_activate(duel, player, card, effect, duel.no_cause):
            offer(duel, Move.TRIGGER, card, number)
    duel.clock.work += design.effects.stop - design.effects.start


@inlined
def _offer_hand(duel: Duel, player: Player, in_main_phase: bool) -> None:
    unhindered = (duel.clock.rule_size == 0) & (player.now.plays < PLAYS_A_TURN)
    for card in cards_in(duel, player.piles[Zone.HAND]):
        design = design_of(duel, card)
        timely = design.is_instant | ((design.type != EVENT) & in_main_phase)
        if not (timely and can_spend(player, price_of(duel, player, card))):
            continue
        is_plain = unhindered & (design.type != EVENT) & (not design.has_summon)
        if is_plain or can_play(duel, player, card, duel.no_cause):
            offer(duel, Move.PLAY, card)


@compiled
def ask_to_act(duel: Duel, player: Player, in_main_phase: bool) -> bool:
    """Offer Events and Triggers and, in a player's own Main Phase, Soldiers, Objects and equipping."""
    if can_spend(player, player.now.cheapest_card if in_main_phase else player.now.cheapest_event):
        _offer_hand(duel, player, in_main_phase)
    for card in cards_in(duel, duel.sides[player.seat]):
        design = design_of(duel, card)
        if design.trigger_zones:
            _offer_triggers(duel, player, card)
        if in_main_phase & design.equip & (not card.moved):
            offer(duel, Move.EQUIP, card)
    for zone in range(Zone.HAND, Zone.FIELD):
        if player.now.trigger_zones >> zone & 1:
            for card in cards_in(duel, player.piles[zone]):
                if design_of(duel, card).trigger_zones >> zone & 1:
                    _offer_triggers(duel, player, card)
    return ask(duel, Question.ACT, player.seat, True)


@compiled
def can_pick(duel: Duel, player: Player, action: ActionRow, card: Card) -> bool:
    """Tell whether a card in an Action's reach can be picked for it.

    One that is to be played must be playable.
    """
    if action.verb == Verb.PLAY_RESERVE:
        return can_play_reserve(duel, player, card)
    return action.verb != Verb.SUMMON or can_summon(duel, player, action, card)


@compiled
def offer_picks(duel: Duel, action: ActionRow) -> None:
    """Offer what the running Action may be aimed at. Our ruling: Targets are chosen as it resolves."""
    task, kept = duel.task, 0
    source = duel.cards[task.card]
    pile = reach(duel, action, source, task.seat, task.cause)
    for card in cards_in(duel, pile):
        pile.numbers[kept] = card.number
        kept += not holds(duel.chosen, card) and can_pick(duel, duel.players[task.seat], action, card)
    pile.size = kept
    duel.clock.work += kept
    if action.picker >= Picker.HIGHEST:
        keep_extremes(duel, action, pile)
    for card in cards_in(duel, pile):
        offer(duel, Move.CHOOSE, card)
    if (action.who == Who.ANY) & (not task.at_player):
        offer(duel, Move.AIM_AT_PLAYER, source)
