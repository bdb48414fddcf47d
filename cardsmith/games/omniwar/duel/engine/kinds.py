"""Tell whether a card answers to a description."""

from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import NOTHING, Design, Kind
from cardsmith.games.omniwar.duel.engine.enums import Fault, Phase, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import Stat, State
from cardsmith.games.omniwar.duel.engine.state import Card, Duel, Pile, cards_in, design_of, give_up, has


@compiled
def stat_of(duel: Duel, card: Card, stat: int) -> int:
    """Give a stat as it stands, or last stood on the field."""
    if stat == Stat.HEALTH:
        return max(card.health, 0)
    if stat == Stat.OFFENSE:
        return card.offense
    if stat == Stat.DEFENSE:
        return card.defense
    return card.speed if stat == Stat.SPEED else design_of(duel, card).ec


@compiled
def printed_stat(design: Design, stat: int) -> int:
    """Give one of the four stats as it is printed."""
    if stat == Stat.HEALTH:
        return design.health
    return (
        design.offense if stat == Stat.OFFENSE else design.defense if stat == Stat.DEFENSE else design.speed
    )


@compiled
def _is_equipped(duel: Duel, card: Card) -> bool:
    found = card.host != NOTHING
    for other in cards_in(duel, duel.sides[card.controller]):
        found |= other.host == card.number
    return found


@compiled
def _is_in_state(duel: Duel, card: Card, state: int) -> bool:
    if state == State.ATTACKING:
        return card.target != NOTHING and duel.clock.phase != Phase.ATTACK
    if state == State.BLOCKING:
        return card.blocking
    if state in (State.DAMAGED, State.UNDAMAGED):
        return (card.damage > 0) == (state == State.DAMAGED)
    if state == State.EQUIPPED:
        return _is_equipped(duel, card)
    if state == State.WITH_COUNTERS:
        return card.counters > 0
    if state == State.DESTROYED:
        return (card.zone != Zone.FIELD) & (card.destroyed_on == duel.clock.turn)
    give_up(duel, Fault.UNKNOWN_MECHANIC)
    return False


@compiled
def _fits_rarer_words(duel: Duel, card: Card, kind: Kind) -> bool:
    design = design_of(duel, card)
    found = (
        ((kind.not_kin == 0) | (kind.not_kin not in (design.class_, design.subclass)))
        & (kind.reserve in (0, design.reserve))
        & (kind.token in (NOTHING, card.is_token))
        & (card.keywords & (kind.keywords | kind.without_keywords) == kind.keywords)
    )
    if found and kind.stat:
        stat = stat_of(duel, card, kind.stat) if card.zone == Zone.FIELD else printed_stat(design, kind.stat)
        found = kind.stat_at_least <= stat <= kind.stat_at_most
    return found and (kind.state == State.NONE or _is_in_state(duel, card, kind.state))


@inlined
def _fits_narrowly(duel: Duel, card: Card, kind: Kind) -> bool:
    design = design_of(duel, card)
    printed = (
        (design.power_sources & (kind.power_source | kind.not_power_source) == kind.power_source)
        & (kind.kin in (0, design.class_, design.subclass))
        & (kind.name in (0, design.name))
        & (kind.ec_at_least <= design.ec <= kind.ec_at_most)
    )
    return _fits_rarer_words(duel, card, kind) if printed & kind.has_rarer_words else printed


@inlined
def fits(duel: Duel, card: Card, kind: Kind) -> bool:
    """Tell whether a card answers to a description."""
    return design_of(duel, card).type & kind.types != 0 and (
        not kind.narrowed or _fits_narrowly(duel, card, kind)
    )


@compiled
def count_fitting(duel: Duel, pile: Pile, kind: Kind, left_out: int) -> int:
    """Count a pile's cards of a kind, but for one."""
    count = 0
    for card in cards_in(duel, pile):
        count += fits(duel, card, kind) & (card.number != left_out)
    return count


@compiled
def has_against(duel: Duel, card: Card, keyword: int, other: Card) -> bool:
    """Tell whether a card has a keyword, such as Protection, that applies to another card."""
    if has(card, keyword):
        for rule in between(duel.rules, 0, duel.clock.rule_size):
            action = duel.actions[rule.action]
            if (rule.subject == card.number) & (action.keyword == keyword) and fits(
                duel, other, action.against
            ):
                return True
    return False
