"""Move cards from zone to zone."""

from cardsmith.games.omniwar.duel.compile.records import between, compiled, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING
from cardsmith.games.omniwar.duel.engine.counts import deck_size
from cardsmith.games.omniwar.duel.engine.enums import Change, LogEvent, Stage, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import SOLDIER, Keyword, Moment, Place, Timing, Verb
from cardsmith.games.omniwar.duel.engine.piles import add, sink, take
from cardsmith.games.omniwar.duel.engine.rng import shuffle
from cardsmith.games.omniwar.duel.engine.stack import happen, happen_to_player, push
from cardsmith.games.omniwar.duel.engine.state import (
    CARDS,
    GONE,
    MOST_TOKENS,
    PLAYER,
    Card,
    Duel,
    Lasting,
    Player,
    attacking_side,
    cards_in,
    design_of,
    has,
    tell,
    touch,
)


@compiled
def make_fresh(duel: Duel, card: Card, seat: int) -> None:
    """Make a card as it is printed."""
    design = design_of(duel, card)
    card.home = card.controller = seat
    card.host = card.target = card.hit_by = NOTHING
    card.damage = card.counters = card.spent = card.poison = card.strikes = 0
    card.extra_health = card.extra_offense = card.extra_defense = card.extra_speed = 0
    card.health, card.offense, card.defense, card.speed = (
        design.health,
        design.offense,
        design.defense,
        design.speed,
    )
    card.keywords, card.may_block = design.keywords, True
    card.is_soldier = card.may_attack = design.type == SOLDIER
    card.hit_in_battle = card.slain = card.beyond_saving = card.moved = False
    card.blocking = card.attacked = card.blocked = card.struck_back = False


@compiled
def make_card(duel: Duel, number: int, design: int, owner: int, zone: int) -> Card:
    """Fill a place in the table of cards."""
    card = duel.cards[number]
    card.number, card.design, card.owner, card.zone = number, design, owner, zone
    card.used_on = card.played_on = card.destroyed_on = NOTHING
    card.used_ever, card.stacked, card.marked, card.is_token = 0, False, False, False
    card.returning = False
    make_fresh(duel, card, owner)
    return card


@compiled
def _leave_side(duel: Duel, card: Card) -> None:
    """Take a card out of the battle, where attacks on it then do nothing, and away from its equipment.

    Our ruling: those that its Taunt drew go on to its player, or the least card would stop a whole attack.
    """
    take(duel.sides[card.controller], card)
    for other in cards_in(duel, duel.sides[card.controller]):
        if other.host == card.number:
            other.host, duel.clock.stale = NOTHING, True
    card.target, card.blocking, card.strikes = NOTHING, False, 0
    for other in cards_in(duel, attacking_side(duel)):
        if other.target == card.number:
            drawn = has(card, Keyword.TAUNT) & (not has(other, Keyword.CANNOT_ATTACK_PLAYERS))
            other.target = PLAYER if drawn else GONE


@compiled
def _join_side(duel: Duel, card: Card) -> None:
    add(duel.sides[card.controller], card)
    duel.players[card.controller].now.watched |= design_of(duel, card).watched
    duel.clock.stale = True


@compiled
def change_sides(duel: Duel, card: Card) -> None:
    """Give a card on the field to the other player."""
    _leave_side(duel, card)
    card.controller, card.host = 1 - card.controller, NOTHING
    _join_side(duel, card)
    tell(duel, LogEvent.CONTROL, card.number, card.controller)


@compiled
def end_lasting(duel: Duel, lasting: Lasting) -> None:
    """Note what must be worked out again now that something has stopped lasting."""
    verb = duel.actions[lasting.action].verb
    duel.clock.stale = True
    duel.clock.unsettled |= verb in (Verb.TAKE_CONTROL, Verb.SUSPEND)
    if (verb == Verb.SUSPEND) & (not lasting.postponed):
        duel.cards[lasting.subject].returning = True


@compiled
def _unmark(duel: Duel, card: Card) -> None:
    """End what lasts on a card, and what lasts only while it stays."""
    clock, kept = duel.clock, 0
    for lasting in between(duel.lastings, 0, clock.lasting_size):
        ends = lasting.tied & (lasting.source == card.number)
        if ends:
            end_lasting(duel, lasting)
        if not ends and lasting.subject != card.number:
            overwrite(duel.lastings[kept], lasting)
            kept += 1
    clock.work += clock.lasting_size
    clock.lasting_size, card.marked = kept, False
    clock.stale |= clock.rule_size > 0


@compiled
def move(duel: Duel, card: Card, zone: int) -> None:
    """Move a card to one of its owner's piles, or to a zone that has none. A token vanishes."""
    piles, clock = duel.players[card.owner].piles, duel.clock
    if card.zone == Zone.FIELD:
        happen(duel, Moment.LEAVES, card)
        take(duel.field, card)
        _leave_side(duel, card)
        clock.stale |= clock.counting | (design_of(duel, card).layers != 0) | (clock.rule_size > 0)
        duel.changes += 1
        if card.is_token and zone != Zone.BENEATH:
            zone = Zone.REMOVED
    elif card.zone < Zone.FIELD:
        take(piles[card.zone], card)
    elif card.is_token and zone < Zone.FIELD:
        zone = Zone.REMOVED
    if card.marked:
        _unmark(duel, card)
    touch(duel, Change.PILES)
    clock.stale |= (zone == Zone.GRAVEYARD) & (design_of(duel, card).zones >> zone & 1 != 0)
    if (card.zone >= Zone.GRAVEYARD) & (zone < Zone.GRAVEYARD):
        make_fresh(duel, card, card.owner)
    card.zone = zone
    if zone < Zone.FIELD:
        add(piles[zone], card)
    if card.stacked and zone not in (Zone.FIELD, Zone.STACK, Zone.BENEATH):
        card.stacked = False
        push(duel, Stage.UNSTACK, card.owner, card, NOTHING, duel.no_cause)


@compiled
def enter(duel: Duel, card: Card, seat: int) -> None:
    """Put a Soldier or an Object onto a player's field."""
    design, now = design_of(duel, card), duel.players[seat].now
    move(duel, card, Zone.FIELD)
    make_fresh(duel, card, seat)
    add(duel.field, card)
    _join_side(duel, card)
    card.played_on = duel.clock.turn
    if card.is_soldier and not card.is_token:
        now.soldiers_played += 1
        now.offense_played += design.offense
        now.speed_played += design.speed
    happen(duel, Moment.PLAYED, card)
    for number in range(design.effects.start, design.effects.stop):
        if duel.effects[number].timing == Timing.BINDING:
            push(duel, Stage.UNPAID, seat, card, number, duel.no_cause)


@compiled
def room_for_tokens(duel: Duel, seat: int) -> int:
    """Give how many more tokens a player may have."""
    room = MOST_TOKENS
    for card in cards_in(duel, duel.sides[seat]):
        room -= card.is_token
    return max(room, 0)


@compiled
def make_token(duel: Duel, design: int, seat: int) -> int:
    """Give a new token, not yet on the field, or NOTHING if there is no room.

    A place is free again next turn.
    """
    number = duel.first_token
    while number < duel.card_count and duel.cards[number].zone != Zone.UNMADE:
        number += 1
    if number == CARDS - 1 or not room_for_tokens(duel, seat):
        return NOTHING
    duel.card_count = max(duel.card_count, number + 1)
    make_card(duel, number, design, seat, Zone.STACK).is_token = True
    return number


@compiled
def put_in_deck(duel: Duel, card: Card, place: int) -> None:
    """Put a card on top of its owner's deck, at its bottom, or anywhere in it."""
    owner = duel.players[card.owner]
    owner.now.unseen_deck += duel.clock.imagined & (card.zone != Zone.DECK)
    move(duel, card, Zone.DECK)
    if card.zone == Zone.DECK and place == Place.BOTTOM:
        sink(owner.piles[Zone.DECK])
    elif place == Place.SHUFFLE:
        shuffle(owner)


@compiled
def top_card(duel: Duel, player: Player) -> Card:
    """Give the top card of a deck that has one."""
    deck = player.piles[Zone.DECK]
    return duel.cards[deck.numbers[deck.size - 1]]


@compiled
def draw(duel: Duel, player: Player, count: int) -> int:
    """Draw cards, and give how many.

    Our ruling: an empty deck is no loss. Imagined, only their number is known.
    """
    count = max(0, min(count, deck_size(duel, player)))
    for _ in range(count):
        if duel.clock.imagined:
            player.now.unseen_deck -= 1
            player.now.unseen_hand += 1
            touch(duel, Change.PILES)
        else:
            card = top_card(duel, player)
            move(duel, card, Zone.HAND)
            tell(duel, LogEvent.DRAW, card.number)
        if duel.clock.turn:
            happen_to_player(duel, Moment.DRAWS, player.seat, NOTHING, 1)
    return count
