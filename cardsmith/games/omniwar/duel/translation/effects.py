"""Translate a card's sentences into the effects that the engine plays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardsmith.games.omniwar.duel.bots.effect_values import later_promise, odds_of, promise
from cardsmith.games.omniwar.duel.bots.play_order import effect_order
from cardsmith.games.omniwar.duel.engine.card_tables import ActionRow, Effect, Requirement, Waiting
from cardsmith.games.omniwar.duel.engine.enums import Change, Zone
from cardsmith.games.omniwar.duel.engine.mechanics import (
    AGAINST_A_KIND,
    Counted,
    Keyword,
    Moment,
    Often,
    Picker,
    Side,
    Timing,
    Verb,
    Who,
)
from cardsmith.games.omniwar.duel.translation.actions import Step, action_steps, cost_steps
from cardsmith.games.omniwar.duel.translation.terms import (
    SIDES,
    constant,
    keyword_bit,
    kind_row,
    name_hash,
    reads_state,
    requirement_row,
)
from cardsmith.games.omniwar.language import parts
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS

_WITH_AN_AMOUNT = (
    "damages",
    "damages card",
    "damages player",
    "damaged",
    "healed",
    "gains energy",
    "player damaged",
)
_LINGERING = ("destroyed", "leaves", "sacrificed", "discarded", "destroys", *_WITH_AN_AMOUNT)
_UNFORESEEN = (
    Verb.FLIP,
    Verb.ROLL,
    Verb.MILL,
    Verb.LOOK,
    Verb.REVEAL,
    Verb.CANNOT_PLAY,
    Verb.CANNOT_GAIN,
    Verb.CHANGE_COST,
    Verb.CHANGE_LIMIT,
    Verb.SKIP_DRAW,
    Verb.DRAW,
)

_OF_THIS_TURN = (Counted.DESTROYED_THIS_TURN, Counted.PLAYED_THIS_TURN)
_HANGS_ON: dict[int, int] = {
    Counted.NONE: 0,
    Counted.FIELD: 0,
    Counted.ENERGY: Change.ENERGY,
} | dict.fromkeys((Counted.HAND, Counted.GRAVEYARD, Counted.DECK), Change.PILES)


class Script(NamedTuple):
    """An effect before it has a place in a deck's tables."""

    row: Effect
    requirements: tuple[Requirement, ...]
    costs: Sequence[Step]
    steps: Sequence[Step]
    later: float = 0.0
    """The promise of one use, if that is best made after the Main Phase."""
    stays: bool = False
    """Whether its promise is lost with its card, and is not in that card's own stats."""
    sentence: parts.Effect | None = None


class Text(NamedTuple):
    """All that a card's sentences say."""

    scripts: tuple[Script, ...]
    keywords: int


@lru_cache(maxsize=4096)
def translate(sentences: tuple[parts.Sentence, ...], name: str, is_event: bool, size: float) -> Text:
    """Translate a card for a table of this `size`.

    Its Summon sentences become one effect, which comes first.
    """
    summons = [sentence for sentence in sentences if isinstance(sentence, parts.Summon)]
    found, keywords = [], 0
    if summons and not is_event:
        needs = tuple(requirement_row(need) for summon in summons for need in summon.requirements)
        costs = cost_steps(cost for summon in summons for cost in summon.costs)
        enter = Step(ActionRow(Verb.ENTER, Who.PLAYER))
        row = Effect(Timing.SUMMON, energy=_energy(costs))
        row.order = effect_order(row, needs, [step.row for step in costs])
        found.append(Script(row, needs, costs, [enter]))
    for sentence in sentences:
        if isinstance(sentence, parts.Effect):
            printed = [action for action in sentence.actions if _is_printed_keyword(sentence, action)]
            keywords |= sum({keyword_bit(action.keyword) for action in printed})
            rest = replace(sentence, actions=tuple(each for each in sentence.actions if each not in printed))
            found += [
                _script(share, timing, name, is_event, size) for share, timing in _shares(rest, is_event)
            ]
    return Text(tuple(found), keywords)


def _is_printed_keyword(effect: parts.Effect, action: parts.Action) -> bool:
    always = effect.timing == "continuous" and not effect.requirements and not action.only_if
    simple = keyword_bit(action.keyword) & ~(AGAINST_A_KIND | Keyword.SILENCED)
    return always and action.target == parts.THIS and bool(simple)


def _shares(effect: parts.Effect, is_event: bool) -> Iterator[tuple[parts.Effect, Timing]]:
    """Split a Continuous effect by when its Actions apply."""
    happening = effect.happening
    if is_event and happening and (happening.moment, happening.subject) == ("played", parts.THIS):
        yield replace(effect, timing="trigger", happening=None), Timing.TRIGGER
    elif effect.timing != "continuous":
        yield effect, Timing[effect.timing.upper()]
    else:
        for timing in (Timing.CONTINUOUS, Timing.BINDING, Timing.DISCOUNT):
            if actions := tuple(each for each in effect.actions if _standing_timing(each) == timing):
                yield replace(effect, actions=actions), timing


def _standing_timing(action: parts.Action) -> Timing:
    target = action.target
    if action.verb == "change cost" and target == parts.THIS:
        return Timing.DISCOUNT
    chosen = target.who in ("it", "any") or (target.who == "cards" and target.count is not None)
    return Timing.BINDING if chosen else Timing.CONTINUOUS


def _is_brief(action: parts.Action) -> bool:
    harmless = action.stat != "health" and action.verb in ("change", "grant", "cannot attack", "cannot block")
    return harmless and action.turns == 1 and not action.until and not action.delay


def _energy(costs: Sequence[Step]) -> int:
    return sum(step.row.amount for step in costs if step.row.verb == Verb.PAY)


def _waiting(happening: parts.Happening | None) -> Waiting:
    if happening is None:
        return Waiting()
    if happening.moment == "opponent plays":
        return Waiting(Moment.PLAYED, Who.CARDS, Side.ENEMY, kind=kind_row(happening.kind))
    subject = happening.subject
    waiting = Waiting(
        Moment[constant(happening.moment)], in_battle=happening.in_battle, other_kind=kind_row(happening.kind)
    )
    if MOMENTS[happening.moment].aims == "player":
        return replace(waiting, who=Who.PLAYER, side=SIDES[happening.player])
    who, side = Who[constant(subject.who)], Side[constant(subject.side)]
    return replace(waiting, who=who, side=side, others_only=subject.other, kind=kind_row(subject.kind))


def _steps(effect: parts.Effect, name: str) -> list[Step]:
    keeps_amount = effect.happening is not None and effect.happening.moment in _WITH_AN_AMOUNT
    modes = max(action.mode for action in effect.actions)
    steps = [Step(ActionRow(Verb.MODE, Who.PLAYER, amount=modes))] if modes else []
    for action, odds in zip(effect.actions, odds_of(effect), strict=True):
        for step in action_steps(action, effect, name):
            steps.append(
                step._replace(row=replace(step.row, odds=odds, tallies=step.row.tallies and not keeps_amount))
            )
    return steps


def _zone(effect: parts.Effect, steps: Sequence[Step], name: str) -> Zone:
    if any(step.row.verb == Verb.PLAY_RESERVE and step.row.kind.name == name_hash(name) for step in steps):
        return Zone.RESERVE
    from_hand = any(cost.what == "discard this" for cost in effect.costs)
    return Zone.HAND if from_hand else Zone[constant(effect.zone)]


def _script(effect: parts.Effect, timing: Timing, name: str, is_event: bool, size: float) -> Script:
    steps, costs = _steps(effect, name), cost_steps(effect.costs)
    needs = tuple(map(requirement_row, effect.requirements))
    waiting, zone = _waiting(effect.happening), _zone(effect, steps, name)
    moment = effect.happening.moment if effect.happening else ""
    lingers, own = moment in _LINGERING, waiting.who == Who.THIS
    of_event = is_event and zone == Zone.FIELD and timing != Timing.DISCOUNT and not (lingers and own)
    conditions = [*needs, *(need for step in steps for need in step.only_if)]
    counts = [
        *(count for need in conditions for count in (need.count, need.than)),
        *(step.row.per for step in steps),
    ]
    kinds = [*(count.kind for count in counts), *(step.row.kind for step in steps)]
    late = any(map(reads_state, kinds)) or any(count.what == Counted.STAT for count in counts)
    late = late or any(step.row.verb == Verb.SWAP or step.row.by for step in steps)
    moves = late or zone != Zone.FIELD or any(count.what in _OF_THIS_TURN for count in counts)
    row = Effect(
        timing,
        waiting,
        Zone.HAND if of_event else zone,
        of_event,
        lingers,
        forced=effect.forced and not of_event,
        often=Often[constant(effect.often)],
        layer=0 if any(step.row.keyword == Keyword.SILENCED for step in steps) else 2 if late else 1,
        watchful=sum(
            {
                *(_HANGS_ON.get(count.what, Change.CARDS) for count in counts),
                Change.CARDS * late,
                Change.PILES * moves,
            }
        ),
        is_brief=all(map(_is_brief, effect.actions)),
        needs_paid=any(count.who == Who.PAID or count.what == Counted.THAT_MUCH for count in counts),
        counting=any(count.what for count in counts),
        energy=_energy(costs),
        promise=0.0 if zone == Zone.RESERVE or timing == Timing.DISCOUNT else promise(effect, is_event, size),
        unforeseen=any(
            step.row.verb in _UNFORESEEN or step.row.delay > 1 or step.row.picker == Picker.RANDOM
            for step in steps
        ),
    )
    row.order = effect_order(row, conditions, [step.row for step in (*costs, *steps)])
    in_own_stats = effect.timing == "continuous" and steps[0].row.who == Who.THIS
    once = own and moment in ("played", "destroyed", "leaves", "discarded", "sacrificed")
    stays = of_event or (zone == Zone.FIELD and not in_own_stats and not once)
    later = later_promise(effect, size) if of_event or (zone == Zone.FIELD and row.energy) else 0.0
    return Script(row, needs, costs, steps, later, stays, effect)
