"""Rules of thumb for what an Action would do to a player."""

from cardsmith.games.omniwar.duel.bots.body_values import (
    ORDINARY_OFFENSE,
    ORDINARY_WORTH,
    let_through,
    scale,
    share_of,
    usual_blow,
)
from cardsmith.games.omniwar.duel.bots.card_values import (
    cards_worth,
    energy_worth,
    held_worth,
    need_for_cards,
    unseen_worth,
)
from cardsmith.games.omniwar.duel.bots.field_values import body_share, fresh_worth
from cardsmith.games.omniwar.duel.bots.forecast import front, in_battle
from cardsmith.games.omniwar.duel.bots.mind import Mind
from cardsmith.games.omniwar.duel.bots.standing_values import A_STRIKE, A_TURN, attack_worth
from cardsmith.games.omniwar.duel.compile.records import between, compiled
from cardsmith.games.omniwar.duel.engine.card_tables import MOST, NOTHING, ActionRow, Kind
from cardsmith.games.omniwar.duel.engine.counts import amount_of, deck_size, hand_size
from cardsmith.games.omniwar.duel.engine.enums import Fault, Phase, Zone
from cardsmith.games.omniwar.duel.engine.kinds import count_fitting, fits
from cardsmith.games.omniwar.duel.engine.lasting import turns_of
from cardsmith.games.omniwar.duel.engine.mechanics import SOLDIER, STANDING, WARDS, Timing, Verb
from cardsmith.games.omniwar.duel.engine.player_actions import waiting_event
from cardsmith.games.omniwar.duel.engine.standing import apply_to_player
from cardsmith.games.omniwar.duel.engine.state import (
    PLAYER,
    SEATS,
    Card,
    Duel,
    Player,
    cards_in,
    design_of,
    give_up,
)
from cardsmith.games.omniwar.duel.engine.turns import CARDS_A_TURN
from cardsmith.games.omniwar.duel.engine.wards import after_wards
from cardsmith.games.omniwar.duel.engine.zones import room_for_tokens

A_POINT_OF_LIMIT = 0.7
"""What it gains to spend one more Energy in a turn, while there are cards to spend it on."""
_ONE_MORE_BODY = 5.0
"""The most that a token is worth beyond its stats: a strike back hits only one of a crowd."""
A_LIFE = 4
"""The turns that a card usually stays on the field."""


@compiled
def _main_phases(duel: Duel, player: Player, turns: int) -> float:
    """Count the turns in which a player can still play cards, among so many from now. Far ones count less."""
    own, turns = duel.clock.active == player.seat, min(turns, 8)
    this = own & (duel.clock.phase <= Phase.MAIN_2)
    return this + 0.7 * ((turns - own) // 2)


@compiled
def _wanted_energy(duel: Duel, me: Mind, player: Player, source: Card, kind: Kind, most: int) -> float:
    """Guess what a player would pay for cards of a kind, counting no more than `most` for each."""
    if player.seat != me.seat:
        field, graveyard = duel.sides[player.seat], player.piles[Zone.GRAVEYARD]
        fitting = count_fitting(duel, field, kind, NOTHING) + count_fitting(duel, graveyard, kind, NOTHING)
        share = (fitting + 2 * share_of(kind)) / (field.size + graveyard.size + 2)
        return hand_size(player, source) * share * min(most, ORDINARY_WORTH * scale(duel))
    total = 0.0
    for card in cards_in(duel, player.piles[Zone.HAND]):
        if card.number != source.number and fits(duel, card, kind) and held_worth(duel, me, card) > 0:
            total += min(most, design_of(duel, card).ec)
    return total


@compiled
def _is_in_force(duel: Duel, player: Player, step: int) -> bool:
    found = False
    for rule in between(duel.rules, 0, duel.clock.rule_size):
        found |= (rule.subject == SEATS - player.seat) & (rule.action == step)
    return found


@compiled
def _ward_worth(duel: Duel, me: Mind, player: Player, step: int, amount: int, turns: int) -> float:
    rules, attacked = duel.clock.rule_size, in_battle(duel) & (duel.clock.active != player.seat)
    force = usual_blow(duel, player.seat)
    now, later = front(duel, me, PLAYER) if attacked else 0.0, let_through(duel, SEATS - player.seat, force)
    apply_to_player(duel, step, player, amount, NOTHING, NOTHING)
    now -= front(duel, me, PLAYER) if attacked else 0.0
    later -= let_through(duel, SEATS - player.seat, force)
    duel.clock.rule_size = rules
    strikes = _main_phases(duel, duel.players[1 - player.seat], turns) * max(
        1, duel.sides[1 - player.seat].size - duel.sides[player.seat].size
    )
    return now + energy_worth(duel, me, player, int(later * strikes * (turns > 1)))


@compiled
def _extra_damage_worth(
    duel: Duel, me: Mind, source: Card, action: ActionRow, player: Player, amount: int, turns: int
) -> float:
    hits = (
        _wanted_energy(duel, me, player, source, action.against, 1)
        * 0.3
        * (action.against.types != SOLDIER or turns > 1)
    )
    for card in cards_in(duel, duel.sides[player.seat]):
        hits += card.may_attack & action.in_battle and fits(duel, card, action.against)
    ahead = _main_phases(duel, player, turns) - (
        (duel.clock.phase > Phase.STRIKES) & (duel.clock.active == player.seat)
    )
    return 0.6 * A_STRIKE * min(amount, usual_blow(duel, player.seat)) * hits * max(ahead, 0.0)


@compiled
def _standing_worth(
    duel: Duel, me: Mind, source: Card, timing: int, step: int, player: Player, amount: int
) -> float:
    action, limit = duel.actions[step], duel.energy_limit
    turns = A_LIFE if timing == Timing.CONTINUOUS else turns_of(duel, action, me.user)
    if action.verb == Verb.EXTRA_DAMAGE:
        return _extra_damage_worth(duel, me, source, action, player, amount, turns)
    if action.verb in WARDS:
        return _ward_worth(duel, me, player, step, amount, turns)
    if action.verb == Verb.CANNOT_GAIN:
        return action.value * scale(duel) * min(1.0, A_TURN * (turns - 1)) * (not player.now.cannot_gain)
    phases = _main_phases(duel, player, turns)
    wanted = _wanted_energy(duel, me, player, source, action.against, MOST)
    if action.verb == Verb.CANNOT_PLAY:
        return -0.6 * A_POINT_OF_LIMIT * min(wanted, limit) * phases * (not _is_in_force(duel, player, step))
    if action.verb == Verb.CHANGE_LIMIT:
        spare = max(0.0, wanted - player.now.limit_left) if amount > 0 else wanted
        return (
            A_POINT_OF_LIMIT
            * max(min(amount, spare, 2 * limit - player.now.limit), -min(spare, limit / 2))
            * phases
        )
    each = _wanted_energy(duel, me, player, source, action.against, abs(amount))
    saved = min(each, min(abs(amount), limit) * (min(phases, 1.0) if action.next_only else 2 * phases))
    return A_POINT_OF_LIMIT * (saved if amount < 0 else -saved)


@compiled
def _deck_worth(duel: Duel, me: Mind, action: ActionRow, player: Player, amount: int) -> float:
    """A milled card is missed only if the deck would have run out, and may be of use in the graveyard."""
    count = max(0, min(amount, deck_size(duel, player)))
    if action.verb == Verb.DRAW:
        return cards_worth(duel, me, player, count)
    if action.verb == Verb.LOOK:
        return action.value * scale(duel) * min(count, 5) * need_for_cards(player)
    lasts = max(0, player.now.energy) / (1.5 * duel.energy_limit) * CARDS_A_TURN
    missed = min(count, max(0.0, lasts + count - deck_size(duel, player)))
    of_use = player.now.zones | player.now.trigger_zones if player.seat == me.seat else 0
    return 0.2 * scale(duel) * count * (of_use >> Zone.GRAVEYARD & 1) - (
        0.1 * missed + 0.001 * count
    ) * unseen_worth(duel, me, player)


@compiled
def _skip_worth(duel: Duel, me: Mind, verb: int, player: Player) -> float:
    if verb == Verb.SKIP_DRAW:
        return -cards_worth(duel, me, player, min(CARDS_A_TURN, deck_size(duel, player))) * (
            not player.now.skips_draw
        )
    lost = (
        A_STRIKE
        * ORDINARY_OFFENSE
        * scale(duel)
        * min(2, player.piles[Zone.HAND].size + player.now.unseen_hand)
    )
    for card in cards_in(duel, duel.sides[player.seat]):
        lost += attack_worth(duel, me, card)
    return -0.6 * lost * (not player.now.skips_battle)


@compiled
def player_worth(duel: Duel, me: Mind, source: Card, timing: int, step: int, player: Player) -> float:
    """Judge an Action for the player that it is aimed at."""
    action = duel.actions[step]
    verb, amount = action.verb, amount_of(duel, action, source, me.user, me.cause, NOTHING)
    if verb in STANDING:
        return _standing_worth(duel, me, source, timing, step, player, amount)
    if verb == Verb.DAMAGE:
        return energy_worth(
            duel, me, player, -after_wards(duel, source, SEATS - player.seat, amount, False, False)
        )
    if verb in (Verb.LOSE_ENERGY, Verb.PAY):
        return energy_worth(duel, me, player, -amount) - me.weights.thrift * amount * (verb == Verb.PAY)
    if verb == Verb.GAIN_ENERGY:
        return energy_worth(duel, me, player, amount * (not player.now.cannot_gain))
    if verb in (Verb.DRAW, Verb.MILL, Verb.LOOK):
        return _deck_worth(duel, me, action, player, amount)
    if verb == Verb.TOKEN:
        each = fresh_worth(duel, me, player.seat, action.token)
        each += min(me.weights.tokens * each, _ONE_MORE_BODY * scale(duel))
        return (
            each
            * body_share(duel, me, source)
            * max(0, min(amount, room_for_tokens(duel, player.seat)))
            * (not source.is_token)
        )
    if verb == Verb.NEGATE:
        event = waiting_event(duel, action, me.user)
        return 0.0 if event == NOTHING else 1.2 * design_of(duel, duel.cards[event]).promise
    if verb in (Verb.SKIP_DRAW, Verb.SKIP_BATTLE):
        return _skip_worth(duel, me, verb, player)
    if verb == Verb.REVEAL:
        return 0.2 * action.value * scale(duel) * (hand_size(player, source) > 0)
    if verb not in (Verb.FLIP, Verb.ROLL, Verb.ENTER, Verb.MODE, Verb.PUT_BACK):
        give_up(duel, Fault.UNKNOWN_MECHANIC)
    return 0.0
