"""What Energy, and cards in hand, are worth to a player."""

from math import sqrt

from cardsmith.games.omniwar.duel.bots.body_values import (
    ORDINARY_WORTH,
    scale,
)
from cardsmith.games.omniwar.duel.bots.field_values import (
    afterlife,
    fresh_worth,
)
from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.compile.records import compiled, inlined
from cardsmith.games.omniwar.duel.engine.enums import Zone
from cardsmith.games.omniwar.duel.engine.mechanics import (
    EVENT,
    Moment,
)
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, Player, design_of

FULL_HAND = 6.0
"""The size of hand in which each card keeps half its worth, since the Energy Limit lets few be played."""
VICTORY = 1e12


@compiled
def energy_worth(duel: Duel, me: Mind, player: Player, amount: int) -> float:
    """Judge what it means to a player to gain or lose Energy, of which the last points matter most."""
    before, after, limit, weights = (
        max(player.now.energy, 1),
        player.now.energy + amount,
        duel.energy_limit,
        me.weights,
    )
    if after <= 0:
        return -VICTORY
    steep = 2 * weights.urgency * sqrt(limit) * (sqrt(after) - sqrt(before))
    steep += weights.panic * 4 * limit * (limit / (before + limit) - limit / (after + limit))
    return (weights.energy * amount + steep) * (1.0 if player.seat == me.seat else weights.face)


@inlined
def usual_loss(duel: Duel, me: Mind, player: Player, amount: int) -> float:
    """Give `energy_worth` for a loss, but sooner: while plenty is left, every point counts alike."""
    if player.now.energy < 4 * max(amount, duel.energy_limit):
        return energy_worth(duel, me, player, -amount)
    noted = me.players[player.seat]
    if noted.judged != duel.epoch:
        noted.judged, noted.a_point = (
            duel.epoch,
            energy_worth(duel, me, player, -duel.energy_limit) / duel.energy_limit,
        )
    return noted.a_point * amount


@inlined
def crowding(player: Player) -> float:
    """Give the share of its worth that a card keeps in a hand of this size."""
    return FULL_HAND / (FULL_HAND + player.piles[Zone.HAND].size + player.now.unseen_hand)


@inlined
def need_for_cards(player: Player) -> float:
    """Give the share of its worth that one card more, or one fewer, makes to a hand of this size."""
    return crowding(player) * crowding(player)


@compiled
def unseen_worth(duel: Duel, me: Mind, player: Player) -> float:
    """Judge a card in a player's hand without seeing it."""
    ordinary = ORDINARY_WORTH * scale(duel)
    gain = ordinary + max(-ordinary, energy_worth(duel, me, player, -int(ordinary)))
    return me.weights.held * max(gain, 0.1 * ordinary)


@compiled
def cards_worth(duel: Duel, me: Mind, player: Player, count: int) -> float:
    """Judge a player's getting, or losing, so many unseen cards."""
    held = player.piles[Zone.HAND].size + player.now.unseen_hand
    after = max(0, held + count)
    return (
        unseen_worth(duel, me, player) * FULL_HAND * (after / (FULL_HAND + after) - held / (FULL_HAND + held))
    )


@compiled
def _held_worth(duel: Duel, me: Mind, card: Card) -> float:
    design, owner = design_of(duel, card), duel.players[card.owner]
    if design.ec > owner.now.limit and not design.has_discount:
        return 0.0
    worth = fresh_worth(duel, me, card.owner, card.design)
    if design.moments & (Moment.PLAYED | Moment.DESTROYED):
        worth += afterlife(duel, me, card, Moment.PLAYED | Moment.DESTROYED) * (design.type != EVENT)
    gain = worth + usual_loss(duel, me, owner, design.ec) + me.weights.bargain * (worth - 0.9 * design.ec)
    gain = max(gain, 0.1 * worth)
    return max(0.0, gain) * (me.weights.patience if design.type == EVENT else me.weights.held)


@inlined
def held_worth(duel: Duel, me: Mind, card: Card) -> float:
    """Judge a known card as one in its owner's hand, once in an epoch."""
    noted = me.designs[card.design]
    if noted.judged != duel.epoch:
        noted.judged, noted.held = duel.epoch, _held_worth(duel, me, card)
    return noted.held * (not card.is_token)
