"""Judge playing a Soldier only to give it up at once: for a tribute, a Transformation or a Fusion."""

from cardsmith.games.omniwar.duel.bots.card_values import energy_worth
from cardsmith.games.omniwar.duel.bots.field_values import afterlife, appraise, fresh_worth
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.bots.target_values import entrance
from cardsmith.games.omniwar.duel.compile.records import between, compiled, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, Kind
from cardsmith.games.omniwar.duel.engine.conditions import price_of
from cardsmith.games.omniwar.duel.engine.enums import Move, Zone
from cardsmith.games.omniwar.duel.engine.kinds import fits
from cardsmith.games.omniwar.duel.engine.mechanics import Moment, Verb, Who
from cardsmith.games.omniwar.duel.engine.piles import add, holds
from cardsmith.games.omniwar.duel.engine.state import PASS, Card, Duel, Pile, cards_in, design_of

_OUT_OF_REACH = 1 << 40


@compiled
def _cheapest(duel: Duel, me: Mind, kind: Kind) -> float:
    """Add to `squad` the card of a kind that its side would miss least, and give its worth."""
    found, least = NOTHING, 1.0 * _OUT_OF_REACH
    for card in cards_in(duel, duel.sides[me.seat]):
        if note(me, card).worth < least and fits(duel, card, kind) and not holds(me.squad, card):
            found, least = card.number, note(me, card).worth
    if found != NOTHING:
        add(me.squad, duel.cards[found])
    return least


@compiled
def _way_in(duel: Duel, me: Mind, pile: Pile, great: Card) -> int:
    """Give the least Energy for which a card of a pile would play one from the Reserve."""
    least = _OUT_OF_REACH
    for card in cards_in(duel, pile):
        design = design_of(duel, card)
        for effect in between(duel.effects, design.effects.start, design.effects.stop):
            for action in between(
                duel.actions, effect.actions.start, effect.actions.stop * (effect.zone == card.zone)
            ):
                if action.verb == Verb.PLAY_RESERVE and fits(duel, great, action.kind):
                    least = min(least, effect.energy + design.ec * effect.of_event)
    return least


@compiled
def _gather(duel: Duel, me: Mind, great: Card) -> float:
    """Judge what must go from the field for a card, but for one that is left to the hand, the `lacking` kind.

    That is the form that is missing, or the last and dearest sacrifice.
    """
    design, lost, missing, last = design_of(duel, great), 0.0, 0, 0.0
    me.squad.size = 0
    for kind in between(duel.forms, design.forms.start, design.forms.stop):
        worth = _cheapest(duel, me, kind)
        if worth == _OUT_OF_REACH:
            overwrite(me.lacking, kind)
        lost, missing = lost + worth * (worth < _OUT_OF_REACH), missing + (worth == _OUT_OF_REACH)
    costs = duel.effects[design.effects.start].costs
    for cost in between(duel.actions, costs.start, costs.stop * (design.has_summon & (missing == 0))):
        for _ in range(min(cost.amount, 4) * ((cost.verb == Verb.SACRIFICE) & (cost.who == Who.CARDS))):
            overwrite(me.lacking, cost.kind)
            lost, last, missing = lost + last, _cheapest(duel, me, cost.kind), 1
    return lost if missing == 1 else _OUT_OF_REACH


@compiled
def _energy_for(duel: Duel, me: Mind, great: Card) -> int:
    player = duel.players[me.seat]
    if great.zone == Zone.HAND:
        return price_of(duel, player, great)
    way_in = min(
        _way_in(duel, me, player.piles[Zone.HAND], great), _way_in(duel, me, duel.sides[me.seat], great)
    )
    return price_of(duel, player, great) + min(way_in, _way_in(duel, me, player.piles[Zone.RESERVE], great))


@compiled
def best_follow_up(duel: Duel, me: Mind, limit: int) -> tuple[int, float, int]:
    """Give the option of the Soldier that best paves the way for a greater one, and their gain and Energy."""
    player, best, best_gain, best_energy, seen = duel.players[me.seat], PASS, 0.0, 1, NOTHING
    for zone in range(Zone.HAND, Zone.FIELD, 2):
        for great in cards_in(duel, player.piles[zone]):
            design, is_new, seen = design_of(duel, great), great.design != seen, great.design
            room = limit - design.ec - player.now.cheapest_card
            if not (((zone == Zone.RESERVE) | design.has_summon) & is_new & (room >= 0)):
                continue
            appraise(duel, me)
            lost, energy = _gather(duel, me, great), NOTHING
            for index in range(duel.clock.option_size * (lost < _OUT_OF_REACH)):
                small = duel.cards[duel.options[index].card]
                price, is_played = design_of(duel, small).ec, duel.options[index].move == Move.PLAY
                plain = is_played & small.is_soldier & (not design_of(duel, small).has_summon)
                if plain & (price + design.ec <= limit) and fits(duel, small, me.lacking):
                    energy = _energy_for(duel, me, great) if energy == NOTHING else energy
                    if price + energy > limit:
                        continue
                    gain = fresh_worth(duel, me, me.seat, great.design) + entrance(duel, me, great) - lost
                    gain += afterlife(duel, me, small, Moment.PLAYED | Moment.SACRIFICED | Moment.LEAVES)
                    gain += energy_worth(duel, me, player, -price - energy)
                    if gain * best_energy > best_gain * (price + energy):
                        best, best_gain, best_energy = index, gain, price + energy
    return best, best_gain, best_energy
