"""One Action of an effect, priced for one use: on all its Targets, for as long as it lasts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardsmith.games.omniwar.language.parts import Action, Effect, Keyword
from cardsmith.games.omniwar.pricing.v2.aims import REMOVAL, Aim, aims_of, may_be_this, reach, shared
from cardsmith.games.omniwar.pricing.v2.amounts import size
from cardsmith.games.omniwar.pricing.v2.card_actions import Worth, on_card
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.curve import up_to
from cardsmith.games.omniwar.pricing.v2.gains import Boon, boon_of, swapped
from cardsmith.games.omniwar.pricing.v2.kinds import coverage, is_narrowed
from cardsmith.games.omniwar.pricing.v2.player_actions import BY_THE_ROUND, on_player
from cardsmith.games.omniwar.pricing.v2.requirements import (
    chance_if_dodged,
    chance_of,
    exclude_each_other,
    luck,
)
from cardsmith.games.omniwar.pricing.v2.uses import (
    TURNS_A_ROUND,
    brings_this_back,
    has_left,
    is_unfailing,
    repeats,
)

_TURNS_UNTIL = {
    "your next turn": 2,
    "end of their next turn": 2,
    "end of your next turn": 3,
    "this leaves": None,
}
_LEAST_AFTER_DELAY = 0.6
_HEALED_AT_ONCE = 0.4
"""The lasting DEF that a point is as good as, if it is healed as soon as it is dealt."""
FREE_CARDS = ("summon", "copy")
_RENEWED: dict[Keyword, Keyword] = {"stealth": "cannot be attacked", "last stand": "survives battle"}
"""What a keyword that is used up is as good as, if it is given again and again."""
_GIFTS = ("gain energy", "draw", "search", "recover", "look", "play reserve")


class Step(NamedTuple):
    """An Action, and what one use of it is worth."""

    action: Action
    aim: Aim
    size: float
    price: float
    """On all its Targets, taking this card for an ordinary one."""
    at_any_time: float
    """What it keeps however badly it is timed: all but its harm to enemy cards."""
    beside_this: float
    """On all of them but this card."""
    boon: Boon
    """What it gives this card, if it can reach it."""
    whole: float
    """The share of a whole card that it takes or brings."""
    lock: float
    """The least that it costs, for stopping attacks."""
    shelters: bool
    """Whether it does nothing that a lock would not."""
    harm: float
    """What it takes off, for the harm to you."""
    span: float
    """What its duration multiplies it by."""
    lasting: float
    """Its duration's place between this turn, 0, and for good, 1. What is over at once is for good."""
    chance: float
    """The share that is left after its own conditions and its delay."""


def steps_of(effect: Effect, steals: bool, context: Context) -> Iterator[Step]:
    """Price an effect's Actions. Of an "if" and its "otherwise", the lesser gets the chance that is left."""
    steps = list(_each_alone(effect, steals, context))

    def branch(step: Step) -> tuple[float, float, str]:
        same = [other for other in steps if other.action.only_if == step.action.only_if]
        return (
            sum(one.price for one in same),
            sum(abs(one.size) for one in same),
            step.action.only_if[0].bound,
        )

    for step in steps:
        rival = next(
            (one for one in steps if exclude_each_other(step.action.only_if, one.action.only_if)), None
        )
        is_lesser = rival and branch(step) < branch(rival)
        yield step._replace(chance=min(step.chance, 1 - rival.chance)) if rival and is_lesser else step


def _each_alone(effect: Effect, steals: bool, context: Context) -> Iterator[Step]:
    """On a card that `steals`, help for an enemy card may be help for your own."""
    aims = list(aims_of(effect))
    for place, (action, aim) in enumerate(zip(effect.actions, aims, strict=True)):
        earlier, on_a_player = effect.actions[:place], aim.who == "player"
        like, amount = _as_good_as(action, size(effect, place, context), effect, aims[:place], context)
        worth = (
            on_player(like, amount, effect, context) if on_a_player else on_card(like, amount, aim, context)
        )
        span, lasting = _duration(like, _brief(worth, effect, context), context)
        if action.verb == "summon" and aim.who != "this" and has_left(effect) and not action.pays:
            span /= context.figures["summoning"]["free"]  # Or it could bring a copy of itself, without end.
        friendly, enemy = (
            getattr(worth, side) * reach(aim, side, context) * span for side in ("friendly", "enemy")
        )
        if aim.who == "any" and action.verb == "damage":
            enemy = max(enemy, on_player(action, amount, effect, context).enemy)
        stolen = steals and not on_a_player
        good = friendly if aim.side != "enemy" or stolen else 0
        price = max(good, enemy if aim.side != "friendly" else 0) * shared(aim, action, context)
        boon = (
            _own_boon(like, amount, context) if may_be_this(aim, context) and not has_left(effect) else Boon()
        )
        beside = max(0, good - worth.friendly * span) * shared(aim, action, context)
        lock = _lock(action, aim, worth, context)
        harm = (
            0
            if price or lock
            else _harm(action, amount, aim, effect, enemy if aim.side == "friendly" else friendly, context)
        )
        late = max(_LEAST_AFTER_DELAY, 1 - 0.1 * max(0, action.delay - 1))
        # Each later return needs the luck of all those before it.
        again = luck(action.only_if, earlier) if brings_this_back(action) and has_left(effect) else 1
        yield Step(
            action=action,
            aim=aim,
            size=amount,
            price=0 if boon.gains and aim.who == "this" else price,
            at_any_time=price if aim.who != "cards" else good * shared(aim, action, context),
            beside_this=beside,
            boon=boon,
            whole=_share_of_a_card(like, aim, worth, span, context),
            lock=lock,
            shelters=bool(lock) or (worth.brief == "safe_this_turn" and not lasting),
            harm=harm and harm * late * chance_if_dodged(action.only_if, earlier, context),
            span=span,
            lasting=lasting,
            chance=late * again * chance_of(action.only_if, earlier, context),
        )


def _as_good_as(
    action: Action, amount: float, effect: Effect, before: Sequence[Aim], context: Context
) -> tuple[Action, float]:
    """Give another Action and amount for one that is worth more in its setting than alone."""
    blow = context.figures["usual"]["offense"]
    if action.verb == "heal" and effect.happening and effect.happening.moment == "damaged":
        healed = min(amount, max(blow, context.design.health / context.scale))
        return replace(action, verb="change", stat="defense", turns=None), _HEALED_AT_ONCE * healed
    if action.verb == "fight" and (_is_between_enemies(action, before) or context.grants("deathtouch")):
        return replace(action, verb="damage"), 2 * blow
    if action.keyword in _RENEWED and effect.timing != "continuous" and repeats(effect, context):
        return replace(action, keyword=_RENEWED[action.keyword]), amount
    return action, amount


def _share_of_a_card(action: Action, aim: Aim, worth: Worth, span: float, context: Context) -> float:
    if aim.who == "this" or (aim.zone != "field" and action.verb not in FREE_CARDS):
        return 0
    if action.verb in (*REMOVAL, "suspend", "take control", *FREE_CARDS):
        return 1
    on_cards = worth.enemy * span * (aim.who != "player" and aim.side != "friendly")
    price = worth.friendly if action.verb == "token" else on_cards
    return price / (context.figures["removal"]["destroy"] or 1)


def _is_between_enemies(fight: Action, before: Sequence[Aim]) -> bool:
    fighters = [aim for aim in before if aim.who != "player"]
    return fight.target.who != "it" and bool(fighters) and fighters[-1].side != "friendly"


def _own_boon(action: Action, amount: float, context: Context) -> Boon:
    stats = {stat: value / context.scale for stat, value in context.design.stats.items()}
    return swapped(action, stats) if action.verb == "swap" else boon_of(action, amount, stats, context)


def _turns(action: Action) -> int | None:
    return _TURNS_UNTIL[action.until] if action.until else action.turns


def _rounds(action: Action, context: Context) -> float:
    turns, longest = _turns(action), context.figures["lifetime"]["longest"]
    return longest if turns is None else min(longest, (turns + 1) / TURNS_A_ROUND)


def _brief(worth: Worth, effect: Effect, context: Context) -> str:
    """To stop a card for one turn is little, but a card that does so every turn is as good as removal."""
    return "stop_again" if worth.brief == "stop_this_turn" and is_unfailing(effect, context) else worth.brief


def _duration(action: Action, brief: str, context: Context) -> tuple[float, float]:
    if not brief:
        return 1, 1
    f, turns = context.figures["duration"], _turns(action)
    lasting = 1 if turns is None else 1 - f["fade"] ** (turns - 1)
    if brief == BY_THE_ROUND:
        return _rounds(action, context), lasting
    return f[brief] + (1 - f[brief]) * lasting, lasting


def _lock(action: Action, aim: Aim, worth: Worth, context: Context) -> float:
    """Price stopping the enemy's whole attack, so that no deck can do so every turn and win besides."""
    whole = worth.stops * context.figures["locks"]["no_attacks"] * shared(aim, action, context, lock=True)
    if aim.who == "player":
        protected = "enemy" if action.verb == "skip battle" else "friendly"
        return whole * _rounds(action, context) if aim.side in (protected, "both", "either") else 0
    if aim.side == "friendly" or aim.zone != "field" or aim.who in ("this", "equipped"):
        return 0
    several = 1 if aim.cards is None else min(1, (aim.cards - 1) / (2 * context.figures["usual"]["field"]))
    return whole * several * coverage(aim.kind, context)


def _harm(
    action: Action, amount: float, aim: Aim, effect: Effect, against_enemy: float, context: Context
) -> float:
    """Give the refund for an Action that can only hurt you. Where you choose, you may choose none."""
    f = context.figures["costs"]
    if aim.who in ("cards", "any") and aim.cards is not None and aim.pick == "chosen" and not effect.forced:
        return 0
    # A deck can be built to have no card that a harm reaches.
    if is_narrowed(aim.kind) or is_narrowed(action.kind) or action.verb == "cannot gain":
        return 0
    if aim.who == "player" and aim.side == "friendly":
        if action.verb in ("lose energy", "damage"):
            return f["take_damage"] * context.energy_weight * (0 if action.per else amount)
        if action.verb in ("discard", "sacrifice"):
            # Unlike a Cost, it does not stop a player who has nothing to give.
            return f[action.verb] / 2 * min(amount, context.figures["usual"]["few"])
        if action.verb == "skip draw":
            return f["discard"]
    if aim.who == "player" and action.verb in _GIFTS:  # The Limit leaves an opponent little use for them.
        return up_to(f["discard"], f["self_harm"] * against_enemy)
    if aim.who == "this":
        return f["self_harm"] * up_to(context.figures["curve"]["least_soldier"], against_enemy)
    avoidable = f["self_harm"] if aim.who in ("cards", "any") or action.per else 1
    return f["self_harm"] * avoidable * min(against_enemy, context.figures["removal"]["destroy"])
