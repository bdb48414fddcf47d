"""Costs: the patterns of each one in the table of mechanics."""

from typing import Any

from cardsmith.games.omniwar.language.grammar.building import joined, making
from cardsmith.games.omniwar.language.matching.patterns import Form, Rules, form, means, words
from cardsmith.games.omniwar.language.meaning.drafts import Clause, Mark
from cardsmith.games.omniwar.language.mechanics.table import COSTS
from cardsmith.games.omniwar.language.parts import ALL, Cost, Kind, Target

_NO_TAPPING = "Omniwar has no tapping, so this is read as once a turn, and the card may still attack."


def _paid(
    what: Any, marks: tuple[Mark, ...] = (), zones: Any = (), **values: Any
) -> tuple[Clause, ...] | None:
    if target := values.pop("target", None):
        own = target.who == "cards" and target.side != "enemy" and target.pick == "chosen"
        in_play = what == "discard" and target.zone == "field" and target.side == "friendly"
        if not own or target.count is None or target.zone not in zones or (in_play and target.kind != Kind()):
            return None
        values |= {"amount": target.count, "kind": target.kind}
    return (Cost(what, **values), *marks)


def _cost(name: str, *patterns: str, **fixed: Any) -> Form:
    return making(_paid, *patterns, what=COSTS[name].name, **fixed)


RULES: Rules = {
    "costs": [form(joined, "{cost}", "{cost} and {costs}", "{cost} , and? {costs}")],
    "cost": [
        _cost(
            "pay",
            "pay {n:amount} Energy point?",
            "pay|paying|spend|spending a? [extra | additional] {n:amount} [extra | more | additional] "
            "[energy | <ec>]",
        ),
        _cost(
            "take damage", "take {n:amount} damage", "you take {n:amount} damage", "taking {n:amount} damage"
        ),
        _cost("take damage", "you? lose|sacrifice {n:amount} energy"),
        _cost("this takes damage", "<self> takes {n:amount} damage", "deal {n:amount} damage to <self>"),
        _cost(
            "this takes damage", "<this> lose {n:amount} health", "pay {n:amount} of (its | <this> 's) health"
        ),
        _cost(
            "discard",
            "discard {some-cards:target}",
            "discarding {some-cards:target}",
            zones=("field", "hand"),
        ),
        _cost("discard", "send {some-cards:target} to the|your <graveyard>", zones=("hand",)),
        _cost("discard", "discard|discarding your entire|whole? hand", amount=ALL),
        _cost("discard this", "discard <this> [from your hand]", "discarding <this>"),
        _cost("sacrifice this", "sacrifice <self>", "sacrificing|tributing <this>", "sacrifice it"),
        _cost(
            "sacrifice this",
            "destroy <this>",
            "send <this> [from the field] to the|your <graveyard>",
            doubt=1,
        ),
        _cost(
            "sacrifice",
            "sacrifice {some-cards:target}",
            "sacrificing|tributing|offer {some-cards:target}",
            zones=("field",),
        ),
        _cost("banish this", "banish <this>", "banishing <this>"),
        _cost("banish this", "banish|banishing <this> from your|the <graveyard>", marks=(Mark.IN_GRAVEYARD,)),
        _cost("banish this", "banish <this> from your hand", marks=(Mark.IN_HAND,)),
        _cost(
            "banish",
            "banish|banishing {some-cards:target}",
            "remove {some-cards:target} [from play | from the game]",
            zones=("graveyard",),
        ),
        _cost(
            "remove counters",
            "remove|removing|spend {one-or-more:amount} {label}? counters|counter [from (<this> | it)]",
        ),
        _cost("mill", "mill {one-or-more:amount} cards|card", "mill {n:amount}"),
        _cost(
            "mill",
            "(send | put | discard) the top {n:amount}? card of your deck [to|into the|your <graveyard>]",
        ),
        _cost(
            "return",
            "return|returning {some-cards:target} to (your | its owner 's | the) hand",
            zones=("field",),
        ),
        means((Mark.ONCE_A_TURN,), "tap|exhaust <this>?", "t", note=_NO_TAPPING),
        _cost("sacrifice", "destroy {own-cards:target}", zones=("field",), doubt=2),
        form(
            lambda name, second: (
                Cost("sacrifice", kind=Kind(name=name)),
                Cost("sacrifice", kind=Kind(name=second)),
            ),
            "sacrifice {quoted:name} and {quoted:second}",
        ),
        _cost("sacrifice this", "trash|break <this>"),
        _cost("discard", "discard {n:amount}"),
    ],
    "one-or-more": [form(lambda n: n, "{n}"), means(1, "a")],
    "some-cards": [
        form(
            lambda n, group: Target("cards", n, group.side, group.kind, zone=group.zone, pick=group.pick),
            "{n} {group}",
        ),
        form(lambda target: target if target.who == "cards" else None, "{target}"),
        form(lambda name: Target("cards", kind=Kind(name=name)), "{name}"),
    ],
    "play-this": words("play|summon|cast (<this> | it)", "normal|special|tribute summon (<this> | it)"),
    "be-played": words("be [normal | special] played|summoned|cast"),
    "own-cards": [form(lambda target: target if target.side == "friendly" else None, "{target}")],
}
