"""Judge an Action that stays on a card, by trying it on the card. Call `appraise` first."""

from cardsmith.games.omniwar.duel.bots.body_values import ORDINARY_WORTH, punch, scale, usual_blow
from cardsmith.games.omniwar.duel.bots.card_values import usual_loss
from cardsmith.games.omniwar.duel.bots.field_values import field_worth, plain_worth
from cardsmith.games.omniwar.duel.bots.forecast import front, harm, hit, in_battle
from cardsmith.games.omniwar.duel.bots.mind import Mind, note
from cardsmith.games.omniwar.duel.compile.records import compiled, overwrite
from cardsmith.games.omniwar.duel.engine.card_tables import FOR_GOOD, NOTHING
from cardsmith.games.omniwar.duel.engine.enums import Phase
from cardsmith.games.omniwar.duel.engine.lasting import change_by, turns_of
from cardsmith.games.omniwar.duel.engine.mechanics import Keyword, Timing, Verb
from cardsmith.games.omniwar.duel.engine.standing import apply_to_card, settle_stats
from cardsmith.games.omniwar.duel.engine.state import (
    PLAYER,
    Card,
    Duel,
    attacking_side,
    cards_in,
    design_of,
    has,
)

A_TURN = 0.25
"""The share of a lasting change's worth that each further turn of it has."""
A_STRIKE = 0.8
"""The worth of a point of OFF for one battle, up to what destroys an ordinary card."""
_OFFENSE_FOR_ENERGY = 0.3
"""What the rest of the Energy Limit may yet add to an attack."""
_GETS_THROUGH = (
    Keyword.UNBLOCKABLE | Keyword.FLYING | Keyword.PIERCING | Keyword.LIFELINK | Keyword.IGNORES_DEFENSE
)


@compiled
def _fight_of(duel: Duel, me: Mind, card: Card, aim: int) -> float:
    """Forecast, for a card's controller, the fight that it was in."""
    if card.controller == duel.clock.active:
        return front(duel, me, aim)
    if not card.blocking:
        return -front(duel, me, card.number)
    if card.may_block:
        return -front(duel, me, card.number) - front(duel, me, PLAYER)
    total = front(duel, me, PLAYER)
    for attacker in cards_in(duel, attacking_side(duel)):
        if attacker.target == card.number:
            attacker.target = PLAYER
            total = front(duel, me, PLAYER)
            attacker.target = card.number
    return -total


@compiled
def withdrawal(duel: Duel, me: Mind, card: Card) -> float:
    """Judge, for its controller, taking a card out of the battle."""
    if not in_battle(duel):
        return 0.0
    if card.controller != duel.clock.active:
        return front(duel, me, card.number)
    aim = card.target
    before, card.target = front(duel, me, aim), NOTHING
    after, card.target = front(duel, me, aim), aim
    return after - before


@compiled
def attack_worth(duel: Duel, me: Mind, card: Card) -> float:
    """Judge one attack by a card. OFF beyond what its enemies can take goes to the player."""
    enemy, useful, force = duel.players[1 - card.controller], 0.0, punch(duel, card) * card.may_attack
    for other in cards_in(duel, duel.sides[enemy.seat]):
        useful = max(useful, other.health + other.defense)
    share = me.shortfall if card.controller == me.seat else 1.0
    at_player = -usual_loss(duel, me, enemy, int(force))
    small = 0.1 * force * has(card, _GETS_THROUGH | Keyword.FIRST_STRIKE)
    return (
        max(A_STRIKE * share * min(force, useful), min(at_player, 5 * ORDINARY_WORTH * scale(duel))) + small
    )


@compiled
def _opening_worth(duel: Duel, me: Mind, card: Card, whole: float, attack: float, can_wait: bool) -> float:
    """Judge a brief change ahead of the battle. Only what shapes one's own attack is worth using so early."""
    my_turn, attacks = duel.clock.active == me.seat, card.controller == duel.clock.active
    if attacks & (attack != 0):
        return attack
    if can_wait and (attacks or not my_turn or card.offense != me.spare.offense):
        return 0.0
    attackers = False
    for other in cards_in(duel, attacking_side(duel)):
        attackers |= other.may_attack
    return 1.5 * A_TURN * whole * attackers


@compiled
def _surge(duel: Duel, me: Mind, card: Card) -> float:
    """Give how much more could reach the other player this turn, with a card changed from `spare`."""
    if duel.clock.active != me.seat:
        return 0.0
    if card.controller == me.seat:
        return (punch(duel, card) - punch(duel, me.spare)) * card.may_attack
    return usual_blow(duel, card.controller) * (me.spare.may_block & (not card.may_block))


@compiled
def is_lethal(duel: Duel, me: Mind, surge: float) -> bool:
    """Tell whether so much more OFF would turn this turn's attack into one that wins."""
    through, enemy = 0.0, duel.players[1 - me.seat]
    for card in cards_in(duel, duel.sides[me.seat]):
        through += punch(duel, card) * card.may_attack
    for card in cards_in(duel, duel.sides[enemy.seat]):
        through -= usual_blow(duel, enemy.seat) * card.may_block
    return through < enemy.now.energy <= through + surge


@compiled
def _turncoat_harm(duel: Duel, me: Mind, card: Card) -> float:
    """A borrowed Soldier harms its side by its strike and by the strike back, but is itself no target."""
    idle, best = int(_OFFENSE_FOR_ENERGY * duel.players[me.user].now.limit_left), 0.0
    for other in cards_in(duel, duel.sides[me.user]):
        idle += other.offense * other.may_attack
    for other in cards_in(duel, duel.sides[card.controller]):
        idle -= other.health * (other.number != card.number)
    for other in cards_in(duel, duel.sides[card.controller]):
        if card.may_attack & (other.number != card.number):
            best = max(
                best,
                harm(me, other, hit(duel, card, other)) * (idle < 0) + harm(me, card, hit(duel, other, card)),
            )
    return best + 0.1 * attack_worth(duel, me, card) - harm(me, card, max(idle, 0))


@compiled
def _theft_worth(duel: Duel, me: Mind, card: Card, turns: int) -> float:
    if card.controller == me.user:
        return 0.0
    if turns == FOR_GOOD:
        return -2 * note(me, card).worth
    early = (duel.clock.active == me.user) & (duel.clock.phase <= Phase.MAIN)
    now = -_turncoat_harm(duel, me, card) if early else withdrawal(duel, me, card)
    return now - 2 * note(me, card).worth * min(0.8, A_TURN * (turns - 1))


@compiled
def standing_worth(
    duel: Duel, me: Mind, source: Card, timing: int, step: int, card: Card, amount: int
) -> float:
    """Judge a change, a keyword, a ward, a ban or a theft, for the card's controller."""
    action, clock, noted = duel.actions[step], duel.clock, note(me, card)
    turns = FOR_GOOD if timing in (Timing.CONTINUOUS, Timing.BINDING) else turns_of(duel, action, me.user)
    if action.verb == Verb.TAKE_CONTROL:
        return _theft_worth(duel, me, card, turns)
    aim, rules, fights, early = card.target, clock.rule_size, in_battle(duel), clock.phase <= Phase.MAIN
    before = _fight_of(duel, me, card, aim) if fights else 0.0
    overwrite(me.spare, card)
    card.spent &= ~action.keyword
    apply_to_card(duel, step, card, change_by(duel, action, card, amount), source.number, NOTHING)
    settle_stats(card)
    if action.keyword == Keyword.SILENCED:
        card.keywords &= ~design_of(duel, card).keywords
    card.target = aim if card.may_attack else NOTHING
    usual = plain_worth(duel, me, me.spare)
    whole, now = field_worth(duel, me, card) - usual, 0.0
    if action.verb == Verb.GUARD:
        whole = max(0.0, noted.worth - field_worth(duel, me, source)) * 0.5
    if card.health <= card.poison * (action.verb == Verb.POISON):
        whole, turns = -noted.worth, FOR_GOOD
    elif action.verb == Verb.POISON:
        now = -harm(me, card, max(amount, 0))
    elif fights:
        now = _fight_of(duel, me, card, aim) - before
    elif early:
        attack, was = 0.0, me.spare
        if (
            (card.offense != was.offense)
            | (card.keywords != was.keywords)
            | (card.may_attack != was.may_attack)
        ):
            attack = attack_worth(duel, me, card) - attack_worth(duel, me, was)
        noted.surge += _surge(duel, me, card)
        now = me.weights.brief * _opening_worth(duel, me, card, whole, attack, timing == Timing.TRIGGER)
    overwrite(card, me.spare)
    clock.rule_size = rules
    if (turns == FOR_GOOD) | (action.keyword in (Keyword.SHIELD, Keyword.LAST_STAND)) & (turns > 2):
        return whole + 0.3 * now
    return now + whole * min(0.8, A_TURN * (turns - 1))
