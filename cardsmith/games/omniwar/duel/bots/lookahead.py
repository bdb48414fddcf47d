"""Try a move in imagination, play on by rules of thumb, and judge where that leads."""

from math import sqrt
from typing import Annotated

from cardsmith.games.omniwar.duel.bots.body_values import ORDINARY_WORTH, scale
from cardsmith.games.omniwar.duel.bots.card_values import (
    FULL_HAND,
    VICTORY,
    energy_worth,
    held_worth,
    unseen_worth,
)
from cardsmith.games.omniwar.duel.bots.field_values import afterlife, appraise
from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.bots.quick import quick_choice
from cardsmith.games.omniwar.duel.bots.visible_state import imagine
from cardsmith.games.omniwar.duel.compile.records import Record, Rows, between, compiled, overwrite
from cardsmith.games.omniwar.duel.engine.enums import Question, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import Moment
from cardsmith.games.omniwar.duel.engine.state import DRAW, Duel, cards_in
from cardsmith.games.omniwar.duel.engine.turns import answer


class Lookahead(Record):
    """A second game, and a mind for each of its seats."""

    duel: Duel
    minds: Annotated[Rows[Mind], 2]


@compiled
def _standing(lookahead: Duel, duel: Duel, me: Mind) -> float:
    """Judge an imagined position: both fields, both hands, and the Energy that each side has lost.

    Far ahead on the field, more there adds little, and Energy is kept.
    """
    if lookahead.clock.winner != DRAW:
        return (VICTORY - lookahead.clock.turn) * (1 if lookahead.clock.winner == me.seat else -1)
    appraise(lookahead, me)
    plenty = me.weights.plenty * scale(duel)
    total = me.lead * plenty / sqrt(plenty * plenty + max(me.lead, 0.0) * me.lead)
    for card in cards_in(lookahead, lookahead.field):
        total += afterlife(lookahead, me, card, Moment.DESTROYED) * (1 if card.controller == me.seat else -1)
    for player in between(lookahead.players, 0, 2):
        was = duel.players[player.seat]
        hand = player.now.unseen_hand * unseen_worth(lookahead, me, player)
        for card in cards_in(lookahead, player.piles[Zone.HAND]):
            hand += held_worth(lookahead, me, card)
        full = FULL_HAND * me.weights.held * ORDINARY_WORTH * scale(duel)
        worth = hand * full / (full + hand) + energy_worth(duel, me, was, player.now.energy - was.now.energy)
        total += worth if player.seat == me.seat else -worth
    return total


@compiled
def try_choice(lookahead: Lookahead, duel: Duel, me: Mind, choice: int) -> float:
    """Imagine a choice, play on to the end of the opponent's turn, and judge."""
    imagined = lookahead.duel
    imagine(imagined, duel, me.seat)
    for seat in range(2):
        lookahead.minds[seat].seat, lookahead.minds[seat].lead = seat, 0.0
        overwrite(lookahead.minds[seat].weights, me.weights)
    clock = imagined.clock
    clock.last_turn = min(clock.last_turn, clock.turn + (clock.active == me.seat))
    answer(imagined, choice)
    while clock.question != Question.GAME_OVER:
        answer(imagined, quick_choice(imagined, lookahead.minds[clock.asked]))
    me.effort += clock.work - duel.clock.work
    return _standing(imagined, duel, lookahead.minds[me.seat])
