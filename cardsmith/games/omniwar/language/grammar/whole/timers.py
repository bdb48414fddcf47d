"""Sentences about time: what repeats, what waits, and what stands in for being destroyed."""

from dataclasses import replace

from cardsmith.games.omniwar.language.grammar.building import Actions, acts, effect_of, making
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import about
from cardsmith.games.omniwar.language.grammar.conditions.happenings import happens
from cardsmith.games.omniwar.language.grammar.conditions.requirements import needs
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, words
from cardsmith.games.omniwar.language.meaning.drafts import Branch, Clause, Draft, Mark
from cardsmith.games.omniwar.language.parts import (
    ALL,
    IT,
    PLAYERS,
    THIS,
    Cost,
    Count,
    Happening,
    Kind,
    Target,
)

_MOST_REPEATS = 5
_EVERY_OTHER_TURN = (
    "It is read as happening at the end of every second turn from now, just before each of yours."
)
_BY_COUNTERS = "It is read as counting your own turns, with counters."
STILL_DESTROYED = (
    "Nothing happens instead of being destroyed: the card is destroyed first, and that sets off effects."
)
_TOLL = "The payment is read as losing Energy, which does not count against the Energy Limit."
_EVERY_TURN = (Happening("turn starts", player="both"),)
_DODGE = acts("negate attack", target=Target("attacker")) or ()
_MOVES = ("return to hand", "banish", "to deck")


def _repeated(actions: Actions, n: int) -> Actions | None:
    """Make an Action for a player happen before each of your next turns."""
    if not 0 < n <= _MOST_REPEATS or any(action.target.who not in PLAYERS for action in actions):
        return None
    return tuple(replace(action, delay=2 * turn) for turn in range(1, n + 1) for action in actions)


def _again(order: Actions, n: int) -> Actions | None:
    """Make "4 times". A Target that is chosen stays the same, and a random one is picked afresh."""
    if not 0 < n <= _MOST_REPEATS or [action.verb for action in order] != ["damage"]:
        return None
    same = (
        order[0].target.who in ("cards", "any") and order[0].target.count and order[0].target.pick == "chosen"
    )
    return order + (replace(order[0], target=IT) if same else order[0],) * (n - 1)


def _every(n: int, actions: Actions) -> Draft:
    spent = acts("remove counters", target=THIS, amount=n) or ()
    due = Branch(spent + actions, needs(Count("counters"), "at least", n) or ())
    return Draft(
        (Happening("turn starts"), Mark.RECURRING), (Branch(acts("add counters", target=THIS) or ()), due)
    )


def _in_its_place(own: Target, actions: Actions, in_battle: bool = False) -> Draft | None:
    moved = actions and actions[0].verb in _MOVES and actions[0].target in (IT, own)
    return (
        effect_of((Happening("destroyed", subject=own, in_battle=in_battle), Mark.PROSE), actions)
        if moved
        else None
    )


def _toll(costs: tuple[Clause, ...]) -> Draft | None:
    if len(costs) != 1 or not isinstance(cost := costs[0], Cost) or cost.what != "pay":
        return None
    choices = (acts("lose energy", amount=cost.amount), acts("negate attack", target=THIS))
    branches = tuple(Branch(actions or (), mode=mode) for mode, actions in enumerate(choices, 1))
    return Draft((Happening("attacks"), Mark.MUST), branches)


def _each_that(moment: str, group: Target, predicates: Actions) -> Draft | None:
    clauses = happens(moment, (Mark.EACH_TIME, Mark.PROSE), subject=replace(group, count=1))
    return (
        effect_of(clauses, about(IT, predicates))
        if group == Target("cards", group.count, group.side, group.kind, group.other)
        else None
    )


def _dodging(n: int) -> Draft | None:
    """Make an even chance a coin."""
    branches = (Branch(acts("flip") or ()), Branch(_DODGE, needs(Count("result"), "at least", 1) or ()))
    return Draft((Happening("attacked"), Mark.EACH_TIME), branches) if n == 50 else None


def _after_attacking(body: Draft, own: Target) -> Draft:
    return Draft((Happening("attacks", subject=own), Mark.PROSE, Mark.AFTER, *body.clauses), body.branches)


RULES: Rules = {
    "timed-order": [
        form(_repeated, "{by-player:actions} <your-turns> for (the next)? {n} turn", note=_EVERY_OTHER_TURN),
        form(
            _repeated,
            "{by-player:actions} (at the start|beginning of)? (each of)? your next {n} turn",
            note=_EVERY_OTHER_TURN,
        ),
        form(_repeated, "for the next {n} turn , {by-player:actions} <your-turns>", note=_EVERY_OTHER_TURN),
        form(_again, "{dealt:order} ,? {n} times"),
        making(_again, "{dealt:order} twice", n=2),
        making(
            lambda n, target, **damage: _again(acts("damage", target=target, **damage) or (), n),
            "deal {damage} (twice | {n} times) to {aim:target}",
            n=2,
        ),
    ],
    "your-turns": words("(each | per) turn", "at the start|beginning of (your | each | each of your) turn"),
    "timer": [
        form(_every, "once? each {n} turn , {actions}", "{actions} once? each {n} turn", note=_BY_COUNTERS),
        making(
            _in_its_place,
            "(if | when | whenever) {own} (would? die | (would be | is) destroyed) {by}? ,? (you may|can)? "
            "{actions} instead "
            "[of [(going | being sent | sending it | putting it) to|in|into] the|your <graveyard>]",
            note=STILL_DESTROYED,
        ),
        form(
            _toll,
            "<this>? <cannot> attack unless you {costs}",
            "to attack with <this> , (you must)? {costs}",
            "(you must)? {costs} (to | in order to) attack with <this>",
            note=_TOLL,
        ),
        making(
            _each_that, "{target:group} that (<enters> | is played|summoned) {predicates}", moment="played"
        ),
        making(
            lambda group, said: _each_that("played", group, said),
            "{costing:group} {said} (on | during)? the turn they (is played|summoned | <enters>)",
        ),
        making(
            _each_that, "{costing:group} {predicates} (when | whenever | each time) they {they-do:moment}"
        ),
        making(_each_that, "{target:group} that attack {predicates}", moment="attacks"),
        making(_each_that, "{target:group} that block {predicates}", moment="blocks"),
        form(
            _after_attacking,
            "(at the end of the (battle phase | damage step | turn) | <at-your-end>) , if {own} attacked "
            "[this turn] ,|: {body}",
        ),
        means(
            effect_of((Happening("turn ends"), Mark.MUST), acts("skip draw")),
            "you? skip your draw phase|step draw?",
        ),
        making(
            lambda **delay: effect_of((Happening("destroyed"),), acts("summon", target=THIS, **delay)),
            "(<this> | it)? (come back | return) (from the <graveyard> | to life) {delay}",
        ),
        means(
            effect_of((Happening("destroyed"), Mark.ONCE_A_DUEL), acts("summon", target=THIS)),
            "(<this> | it)? (come back [to life] | revive) once [per game|duel]",
        ),
        making(
            lambda **values: effect_of(
                _EVERY_TURN, acts("prevent", target=THIS, next_only=True, turns=1, **values)
            ),
            "the first time (each turn <this> would? take {harm} | <this> would? take {harm} each turn) "
            ", <spared>",
            "prevent the first {n:amount} {harm} (<is-dealt>? to <this> | <this> would? take) each turn",
            amount=ALL,
        ),
        form(
            _dodging,
            "<this>? has a {n} % chance (to | of) (dodge | dodging | evade | avoid) (an | any)? attack",
        ),
        means(
            effect_of((Happening("attacked"),), _DODGE),
            "(once per turn ,|:)? (you can|may)? negate an attack "
            "(targeting | on | against | that target) <this>",
        ),
        form(
            lambda n: effect_of(
                (Happening("turn starts"), Mark.RECURRING), acts("draw", amount=n - 2) if n > 2 else None
            ),
            "during your draw phase , you? draw {n} card instead of 2|two",
            "you? draw {n} card (each turn | during your draw phase) instead of 2|two",
        ),
        means(
            effect_of(
                (Happening("opponent plays", Kind("soldier")),), acts("destroy", target=Target("played"))
            ),
            "negate the summon|summoning of (a | 1) enemy? soldier [and destroy it]",
            note="It is read as destroying the Soldier as soon as it is played.",
        ),
    ],
    "they-do": [
        means("attacks", "attack"),
        means("blocks", "block"),
        means("attacked", "is attacked"),
        means("damaged", "take damage"),
        means("played", "is played|summoned", "<enters>"),
        means("destroys", "destroy a card"),
    ],
    "at-your-end": words("at the end of your turn", "during (the | your) end phase"),
}
