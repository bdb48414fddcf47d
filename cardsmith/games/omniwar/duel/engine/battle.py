"""The Battle Phase: attacks, blocks and strikes."""

from cardsmith.games.omniwar.duel.compile.records import between, compiled, inlined
from cardsmith.games.omniwar.duel.engine.card_tables import MOST, NOTHING
from cardsmith.games.omniwar.duel.engine.damage import blow, damage_player, strike_card, survives
from cardsmith.games.omniwar.duel.engine.enums import LogEvent, Move, Phase, Question
from cardsmith.games.omniwar.duel.engine.kinds import has_against
from cardsmith.games.omniwar.duel.engine.mechanics import Keyword, Moment
from cardsmith.games.omniwar.duel.engine.questions import ask, offer
from cardsmith.games.omniwar.duel.engine.stack import happen, happen_to_player
from cardsmith.games.omniwar.duel.engine.state import (
    GONE,
    PLAYER,
    SEATS,
    Card,
    Duel,
    attacking_side,
    cards_in,
    design_of,
    has,
    tell,
    touch,
)
from cardsmith.games.omniwar.duel.engine.wards import after_wards

AIR = 1 << 4
"""Among a design's Power Sources."""
_EVASION = Keyword.FLYING | Keyword.UNBLOCKABLE | Keyword.BLOCKED_ONLY_BY | Keyword.PROTECTION
_HIDDEN = Keyword.STEALTH | Keyword.CANNOT_BE_ATTACKED


@inlined
def pace(card: Card) -> int:
    """Give what decides who strikes first."""
    return card.speed + 2 * MOST * has(card, Keyword.FIRST_STRIKE)


@inlined
def blows(card: Card) -> int:
    """Give how often a card strikes in one battle."""
    return card.is_soldier << has(card, Keyword.DOUBLE_STRIKE)


@inlined
def can_be_attacked(duel: Duel, card: Card) -> bool:
    """Tell whether attacks may be aimed at a card of the defending player's."""
    return (not has(card, _HIDDEN)) & (has(card, Keyword.TAUNT) | (not duel.clock.taunted))


@inlined
def can_attack_player(duel: Duel, attacker: Card) -> bool:
    """Tell whether a Soldier's attack may be aimed at the defending player."""
    return not (duel.clock.taunted | has(attacker, Keyword.CANNOT_ATTACK_PLAYERS))


@compiled
def any_target(duel: Duel, attacker: Card) -> int:
    """Give something that a Soldier may attack, the player if it can be, or NOTHING."""
    if can_attack_player(duel, attacker):
        return PLAYER
    for card in cards_in(duel, duel.sides[1 - duel.clock.active]):
        if can_be_attacked(duel, card):
            return card.number
    return NOTHING


@compiled
def _gets_past(duel: Duel, attacker: Card, blocker: Card) -> bool:
    aloft = has(blocker, Keyword.FLYING | Keyword.REACH) or design_of(duel, blocker).power_sources & AIR != 0
    return (
        (has(attacker, Keyword.FLYING) and not aloft)
        or has_against(duel, attacker, Keyword.UNBLOCKABLE, blocker)
        or has_against(duel, attacker, Keyword.PROTECTION, blocker)
        or (
            has(attacker, Keyword.BLOCKED_ONLY_BY)
            and not has_against(duel, attacker, Keyword.BLOCKED_ONLY_BY, blocker)
        )
    )


@inlined
def can_block(duel: Duel, attacker: Card, blocker: Card) -> bool:
    """Tell whether a card that is no attack's target could block this attacker."""
    able = blocker.may_block & (not blocker.blocked)
    return able and not (has(attacker, _EVASION) and _gets_past(duel, attacker, blocker))


@compiled
def _taunts(duel: Duel, card: Card) -> bool:
    """Our ruling: Taunt does nothing on a card that no attack could wear down."""
    exposed = False
    for attacker in cards_in(duel, attacking_side(duel)):
        exposed |= (
            attacker.may_attack
            and after_wards(duel, attacker, card.number, blow(attacker, card), True, False) > 0
        )
    return exposed and not has(card, _HIDDEN) and not survives(card, True)


@compiled
def ask_for_attacks(duel: Duel) -> bool:
    """Offer the Soldiers that may attack. Our ruling: one may attack on the turn that it is played."""
    clock, now = duel.clock, duel.players[duel.clock.active].now
    if now.skips_battle and not clock.second_round:
        now.skips_battle, clock.last_change = False, clock.turn
        tell(duel, LogEvent.SKIPPED, clock.active, Phase.ATTACK)
        return False
    clock.taunted = False
    for card in cards_in(duel, duel.sides[1 - clock.active]):
        clock.taunted |= has(card, Keyword.TAUNT) and _taunts(duel, card)
    for card in cards_in(duel, attacking_side(duel)):
        ready = card.may_attack & (
            (not clock.second_round) | (card.attacked & has(card, Keyword.SECOND_ATTACK))
        )
        if ready and any_target(duel, card) != NOTHING:
            offer(duel, Move.CHOOSE, card)
    return ask(duel, Question.ATTACK, clock.active, True)


@compiled
def _engage(duel: Duel, attacker: Card, defender: Card) -> None:
    """Our ruling: a Soldier that is attacked or blocks strikes back once a turn."""
    defender.strikes = blows(defender) * (not defender.struck_back)
    happen(duel, Moment.BATTLES, defender, attacker.number, 0, True)
    happen(duel, Moment.BATTLES, attacker, defender.number, 0, True)


@compiled
def declare_attacks(duel: Duel) -> bool:
    """Take the targets that the turn player has set, and tell whether there are any."""
    clock, any_attack = duel.clock, False
    clock.phase = Phase.BLOCK
    for attacker in cards_in(duel, attacking_side(duel)):
        if attacker.target == NOTHING:
            continue
        attacker.strikes, attacker.attacked, any_attack = blows(attacker), True, True
        clock.last_change = clock.turn
        touch(duel)
        clock.stale |= has(attacker, Keyword.STEALTH)
        attacker.spent |= attacker.keywords & Keyword.STEALTH
        tell(duel, LogEvent.ATTACK, attacker.number, attacker.target)
        if attacker.target == PLAYER:
            happen_to_player(duel, Moment.YOU_ATTACKED, 1 - clock.active, attacker.number, 0, True)
        else:
            _engage(duel, attacker, duel.cards[attacker.target])
            happen(duel, Moment.ATTACKED, duel.cards[attacker.target], attacker.number, 0, True)
    for attacker in cards_in(duel, attacking_side(duel)):
        if attacker.target != NOTHING:
            aim = SEATS - 1 + clock.active if attacker.target == PLAYER else attacker.target
            happen(duel, Moment.ATTACKS, attacker, aim, 0, True)
    return any_attack


@compiled
def attacker_of(duel: Duel, target: int) -> int:
    """Give a Soldier that attacks this target, or NOTHING."""
    for card in cards_in(duel, attacking_side(duel)):
        if card.target == target:
            return card.number
    return NOTHING


@compiled
def ask_for_blocks(duel: Duel) -> bool:
    """Rulebook: a card that is no attack's target may block an attack on its player. Ours: one each."""
    if attacker_of(duel, PLAYER) == NOTHING:
        return False
    for card in cards_in(duel, duel.sides[1 - duel.clock.active]):
        able = False
        for attacker in cards_in(duel, attacking_side(duel)):
            able = able or (attacker.target == PLAYER and can_block(duel, attacker, card))
        if able and attacker_of(duel, card.number) == NOTHING:
            offer(duel, Move.CHOOSE, card)
    return ask(duel, Question.BLOCK, 1 - duel.clock.active, True)


@compiled
def declare_blocks(duel: Duel) -> None:
    """Take the blocks that the defending player has set."""
    for option in between(duel.options, 0, duel.clock.option_size):
        blocker, attacker = duel.cards[option.card], attacker_of(duel, option.card)
        if attacker != NOTHING:
            blocker.blocking = blocker.blocked = True
            touch(duel)
            tell(duel, LogEvent.BLOCK, blocker.number, attacker)
            _engage(duel, duel.cards[attacker], blocker)
            happen(duel, Moment.BLOCKS, blocker, attacker, 0, True)
            happen(duel, Moment.BLOCKED, duel.cards[attacker], blocker.number, 0, True)


@compiled
def strike(duel: Duel, striker: Card, target: int) -> None:
    """Strike a card or the player. Rulebook: a player loses OFF.

    Our ruling: a Soldier that only Deathtouch destroys strikes first, or a fast killer would never fall.
    """
    striker.struck_back |= striker.target == NOTHING
    if target == PLAYER:
        damage_player(duel, striker, 1 - striker.controller, striker.offense, True)
    elif target == GONE:
        striker.strikes = 0
        tell(duel, LogEvent.STRIKE, striker.number, GONE)
    else:
        struck = duel.cards[target]
        strike_card(duel, striker, struck)
        if struck.slain & (struck.health > 0) & (struck.strikes > 0):
            struck.strikes, struck.struck_back = 0, struck.struck_back | (struck.target == NOTHING)
            strike_card(duel, struck, striker)


@inlined
def next_strike(duel: Duel) -> bool:
    """Let the fastest card strike, the turn player's on a tie, and tell whether any was left.

    Our ruling: a Soldier strikes back at an attacker of its controller's choice.
    """
    fastest, best = NOTHING, -1
    for card in cards_in(duel, duel.field):
        rank = 2 * pace(card) + (card.controller == duel.clock.active)
        if (card.strikes > 0) & (rank > best):
            fastest, best = card.number, rank
    if fastest == NOTHING:
        return False
    striker = duel.cards[fastest]
    striker.strikes -= 1
    if striker.target != NOTHING:
        strike(duel, striker, striker.target)
        return True
    for card in cards_in(duel, attacking_side(duel)):
        if card.target == fastest:
            offer(duel, Move.CHOOSE, card)
    if duel.clock.option_size == 1:
        duel.clock.option_size = 0
        strike(duel, striker, duel.options[0].card)
    duel.clock.subject = fastest
    ask(duel, Question.STRIKE_BACK, striker.controller, False)
    return True


@compiled
def count_blows(duel: Duel) -> None:
    """Settle how often each card in the battle strikes, once no effect can come before the strikes."""
    for card in cards_in(duel, duel.field):
        card.strikes = blows(card) * (card.strikes > 0)


@compiled
def end_battle(duel: Duel) -> bool:
    """Bring every card home, and tell whether those with Second Attack go out again."""
    clock, again = duel.clock, False
    duel.epoch += 1
    touch(duel)
    for card in cards_in(duel, attacking_side(duel)):
        again |= card.attacked & has(card, Keyword.SECOND_ATTACK) & (not clock.second_round)
    for card in cards_in(duel, duel.field):
        card.target, card.strikes = NOTHING, 0
        card.blocking = card.moved = False
        card.attacked, card.blocked, card.struck_back = (
            card.attacked & again,
            card.blocked & again,
            card.struck_back & again,
        )
    clock.second_round = again
    return again
