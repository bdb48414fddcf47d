"""Choose the bundle of wishes that makes the best use of the Energy Limit, and put its moves in order."""

from cardsmith.games.omniwar.duel.bots.deployment import line_up, surprise
from cardsmith.games.omniwar.duel.bots.field_values import appraise
from cardsmith.games.omniwar.duel.bots.mind import MOST_WISHES, Mind
from cardsmith.games.omniwar.duel.bots.target_values import TRIFLE
from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.enums import Move
from cardsmith.games.omniwar.duel.engine.state import PASS, Duel, design_of

MOST_BUNDLES = 3
"""How many are tried against the enemy's field."""
_A_FILLER = 0.5
"""No bundle starts from a wish that gains less than this, against the greatest."""
_WORTH_A_TRY = 0.82
"""The least that a bundle must gain for that, against the richest."""


@compiled
def add_wish(me: Mind, count: int, option: int, gain: float, energy: int) -> int:
    """Add a gain to the first `count` wishes, which stand in order of gain for Energy. Give their number."""
    if gain <= TRIFLE:
        return count
    place = count
    while place and me.wishes[place - 1].gain * energy < gain * me.wishes[place - 1].energy:
        overwrite(me.wishes[place], me.wishes[place - 1])
        place -= 1
    wish = me.wishes[place]
    wish.option, wish.gain, wish.energy = option, gain, energy
    return min(count + 1, MOST_WISHES)


@inlined
def _fill_up(me: Mind, count: int, members: int, left: int) -> tuple[int, float]:
    """Add each other wish that still fits, and give their gain too. The loop has no branch to guess."""
    total = 0.0
    for place in range(count):
        other = me.wishes[place]
        taken = (other.energy <= left) & (members >> place & 1 == 0)
        left, total = left - other.energy * taken, total + other.gain * taken
        members |= taken << place
    return members, total


@inlined
def _fill(me: Mind, count: int, first: int, limit: int) -> None:
    """Take one wish, and fill the Limit with the thriftiest others, or with the greatest and then those."""
    wish, bundle, greatest, most = me.wishes[first], me.bundles[first], first, 0.0
    left, bundle.members, bundle.total, bundle.recruits.start = limit - wish.energy, 0, 0.0, NOTHING
    if left < 0:
        return
    bundle.members, total = _fill_up(me, count, 1 << first, left)
    for place in range(count):
        gain = me.wishes[place].gain * ((me.wishes[place].energy <= left) & (place != first))
        greatest, most = greatest + (place - greatest) * (gain > most), max(most, gain)
    if bundle.members >> greatest & 1 == 0:
        members, rest = _fill_up(me, count, 1 << first | 1 << greatest, left - me.wishes[greatest].energy)
        bundle.members, total = members if most + rest > total else bundle.members, max(total, most + rest)
    bundle.total = wish.gain + total


@inlined
def _richest(me: Mind, count: int) -> int:
    best = 0
    for first in range(1, count):
        best += (first - best) * (me.bundles[first].total > me.bundles[best].total)
    return best


@inlined
def _set_aside(me: Mind, count: int, total: float) -> None:
    """Mark every bundle with this total as tried: it is the same one, or has copies of the same cards."""
    for bundle in between(me.bundles, 0, count):
        bundle.total *= abs(bundle.total - total) > 1e-9


@compiled
def _best_for_battle(duel: Duel, me: Mind, count: int, first: int) -> int:
    """Try the richest few bundles against the enemy's field, and give the best one's number."""
    best, total, best_total = first, me.bundles[first].total, -1e18
    least, on_field = _WORTH_A_TRY * total, 0
    for tried in range(MOST_BUNDLES):
        _set_aside(me, count, total)
        following = _richest(me, count)
        is_last = me.bundles[following].total < least
        if tried == 0:
            if is_last:
                break
            appraise(duel, me)
            if not line_up(duel, me):
                break
            on_field = me.fighter_count
        total += surprise(duel, me, me.bundles[first].members, on_field)
        if total > best_total:
            best, best_total = first, total
        if is_last:
            break
        first, total = following, me.bundles[following].total
    return best


@compiled
def best_bundle(duel: Duel, me: Mind, count: int, limit: int, before_battle: bool) -> int:
    """Fill the Limit from each wish in turn, and give the best fill, with a bit for each of its wishes."""
    least = 0.0
    for wish in between(me.wishes, 0, count):
        least = max(least, _A_FILLER * wish.gain)
    for first in range(count):
        wish, before = me.wishes[first], me.wishes[max(0, first - 1)]
        is_copy = (wish.gain == before.gain) & (wish.energy == before.energy)
        if (first == 0) | (not is_copy) & (wish.gain > least) & (me.bundles[0].members != (1 << count) - 1):
            _fill(me, count, first, limit)
        else:  # Copies fill alike, as all do if all fit.
            overwrite(me.bundles[first], me.bundles[first - 1])
        if wish.option != PASS:
            me.options[wish.option].outlook = me.bundles[first].total * (wish.gain > least)
    best = _richest(me, count)
    if before_battle & (duel.sides[1 - me.seat].size > 0) & (me.bundles[best].total > 0):
        best = _best_for_battle(duel, me, count, best)
    return me.bundles[best].members


@compiled
def set_agenda(duel: Duel, me: Mind, members: int) -> None:
    """List a bundle's moves by their `Order`, and then by their gain."""
    me.agenda_size = place = 0
    while members >> place:
        wish = me.wishes[place]
        if (members >> place & 1) and wish.option != PASS:
            option, at = duel.options[wish.option], me.agenda_size
            order = design_of(duel, duel.cards[option.card]).order
            order = duel.effects[option.effect].order if option.move == Move.TRIGGER else order
            rank = order + 1 / (1 + wish.gain)
            while at and me.agenda[at - 1].rank > rank:
                overwrite(me.agenda[at], me.agenda[at - 1])
                at -= 1
            item, me.agenda_size = me.agenda[at], me.agenda_size + 1
            item.rank, item.index, item.energy = rank, wish.option, wish.energy
            overwrite(item.option, option)
        place += 1
