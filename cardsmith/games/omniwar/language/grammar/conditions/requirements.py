"""Requirements: what may follow "if", "while" and "unless"."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import joined, making
from cardsmith.games.omniwar.language.grammar.nouns.amounts import counted
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.conditions import negated
from cardsmith.games.omniwar.language.meaning.drafts import Clause
from cardsmith.games.omniwar.language.parts import Count, Kind, Requirement, Target

Needs = tuple[Clause, ...]
Range = tuple[int, int | None]


def needs(count: Count | None, bound: Any, amount: int, than: Count | None = None) -> Needs | None:
    """Make one Requirement of a Count."""
    if count is None:
        return None
    of = (count.kind, count.card, count.stat, count.other)
    return (Requirement(count.what, count.player, bound, amount, *of, than),)


def within(
    count: Count | None, level: tuple[str, int] | None = None, span: Range = (0, None)
) -> Needs | None:
    """Make the Requirements that keep a Count within a range."""
    if level or count is None:
        return level and needs(count, *level)
    low = needs(count, "at least", span[0]) if span[0] or span[1] is None else ()
    return (*(low or ()), *(() if span[1] is None else needs(count, "at most", span[1]) or ()))


def _cards(group: Target, level: Any = None, span: Range = (0, None), **values: Any) -> Needs | None:
    if zone := values.pop("zone", None):
        group = replace(group, zone=zone)
    if values.get("player") and group.zone != "field":
        group = replace(group, side="either")
    return within(counted(group, **values), level, span)


def controlled(group: Target, level: Any) -> Needs | None:
    """Make the Requirement that you have so many cards."""
    return _cards(group, level, player="you")


def measured(level: Any = None, span: Range = (0, None), measure: Any = None, **count: Any) -> Needs | None:
    """Make the Requirements on a Count, or on a card's stat or EC."""
    if measure:
        count |= {"what": "ec"} if measure == "ec" else {"what": "stat", "stat": measure}
    return within(Count(**count), level, span)


def compared(
    count: Count | None, compare: tuple[str, int], than: Count | None = None, n: int = 0
) -> Needs | None:
    """With no second Count, the same one is meant for the other player."""
    if count and not than:
        than = replace(count, player="opponent" if count.player == "you" else "you")
    return needs(count, compare[0], compare[1] + n, than)


def _more_cards(group: Target, player: str, compare: Any, rival: str, zone: Any = None) -> Needs | None:
    group = replace(group, side="either", zone=zone or group.zone)
    return compared(counted(group, player=player), compare) if rival != player else None


def _none_but(player: Any, kinds: Kind) -> Needs | None:
    """Make "only Dragons" a Requirement that there is no other Soldier."""
    plain = kinds == Kind("soldier", kinds.power_source, kinds.kin)
    if not plain or bool(kinds.kin) == bool(kinds.power_source):
        return None
    others = Kind("soldier", not_power_source=kinds.power_source, not_kin=kinds.kin)
    return needs(Count("field", player, others), "at most", 0)


RULES: Rules = {
    "requirements": [form(joined, "{requirement}", "{requirement} and if? {requirements}")],
    "unless": [form(lambda requirements: requirements and negated(requirements), "unless {requirements}")],
    "not-if": [form(lambda requirements: negated(requirements), "if|while {requirements}")],
    "must-have": [form(lambda some: controlled(*some), "you must control|has {how-many:some}")],
    "bound": [
        same("{level}"),
        means(("at most", 0), "no"),
        means(("at least", 1), "a", "any"),
        form(lambda n: ("at least", n) if n else ("at most", 0), "{n}"),
    ],
    "how-many": [
        form(lambda group, level: (group, level), "{bound:level} {group}"),
        form(lambda group: (replace(group, other=True), ("at least", 1)), "another {group}"),
        form(lambda name: (Target("cards", kind=Kind(name=name)), ("at least", 1)), "{name}"),
    ],
    "requirement": [
        making(
            lambda some, **more: _cards(*some, **more),
            "{who:player} control|has {how-many:some}",
            "{who:player} has {how-many:some} left? in {zone}",
            "there is {how-many:some}",
            "{how-many:some} is (on the field | in play)",
            "{whose:player} {zone} has|holds|contains {how-many:some}",
        ),
        making(
            lambda some, zone, side="either": _cards(replace(some[0], side=side, zone=zone), some[1]),
            "{how-many:some} is in {pile}",
        ),
        making(
            lambda some, **more: _cards(*some, **more), "{who:player} is holding {how-many:some}", zone="hand"
        ),
        making(_cards, "{who:player} <don't> control|has a|any {group}", level=("at most", 0)),
        making(lambda n, **more: _cards(span=(n, n), **more), "{who:player} control|has exactly {n} {group}"),
        making(
            lambda some, **more: _cards(*some, **more),
            "{how-many:some} (was | has been) destroyed this turn",
            "{how-many:some} has? died this turn",
            what="destroyed this turn",
        ),
        making(
            lambda some, **more: _cards(replace(some[0], other=False), some[1], **more),
            "{who:player} has? already? played|summoned|cast {how-many:some} this turn",
            what="played this turn",
        ),
        making(
            lambda player, zone: measured(span=(0, 0), what=zone, player=player),
            "{whose:player} {zone} is empty",
        ),
        making(measured, "{who:player} has {level} energy point? left|remaining?", what="energy"),
        making(measured, "{who:player} is [at] {level} energy", what="energy"),
        making(
            lambda n, player: measured(span=(0, n), what="energy", player=player),
            "{who:player} (has | is at) {n} energy or <less>",
        ),
        making(
            lambda n, player: measured(span=(n, None), what="energy", player=player),
            "{who:player} has {n} energy or <more>",
        ),
        making(
            within, "{count} is {level}", "{count} is {range:span}", "{count} is|drops|falls at|to? {level}"
        ),
        making(compared, "{count} is {compare} {count:than} [plus {n}]"),
        making(lambda n, **more: compared(n=-n, **more), "{count} is {compare} {count:than} minus {n}"),
        making(
            lambda count, compare: compared(count, compare) if count.what in ("energy", "hand") else None,
            "{count} is {compare} (<opponent's> | theirs | yours)",
        ),
        making(
            lambda player, compare, rival: (
                compared(Count("energy", player), compare) if player != rival else None
            ),
            "{who:player} has {more-or-less:compare} energy than|then {who:rival} do|has?",
        ),
        making(
            _more_cards,
            "{who:player} control|has {more-or-less:compare} {group} [in {zone}] than {who:rival} "
            "do|has|control?",
        ),
        making(measured, "it is|'s {whose:player} turn", what="turn", level=("at least", 1)),
        making(
            measured,
            "it (is not | isn't | 's not) your turn",
            what="turn",
            player="opponent",
            level=("at least", 1),
        ),
        same("{card-requirement}", "{chance}"),
        making(
            lambda kinds: (
                *(measured(("at least", 1), what="field", player="opponent", kind=kinds) or ()),
                *(measured(("at most", 0), what="field", kind=kinds) or ()),
            ),
            "only <opponent> control a? {kinds}",
            "<opponent> control|has a {kinds} ,? and|but you (<don't> | control|has none)",
        ),
        making(
            lambda player, some, more: (
                (_cards(*some, player=player) or ()) + (_cards(*more, player=player) or ()) or None
            ),
            "{who:player} control both? {how-many:some} and {how-many:more}",
        ),
        making(measured, "your at? {level} energy", what="energy"),
        making(_none_but, "{who:player} (control only | only control) {kinds}", doubt=1),
        making(_cards, "{who:player} control|has {others:group}", level=("at least", 1)),
    ],
    "compare": [
        same("{more-or-less} than"),
        means(("at least", 0), "at least"),
        means(("at most", 0), "at most"),
    ],
    "more-or-less": [means(("at least", 1), "<more>"), means(("at most", -1), "<less>")],
    "do-so": words("you do [so]"),
    "others": [form(lambda group: group if group.count is None else None, "{group}")],
}
