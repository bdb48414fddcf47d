"""Sentences that are no effect: Summon Costs and Requirements, who may carry an Object, and forms."""

from dataclasses import replace

from cardsmith.games.omniwar.language.grammar.building import (
    joined,
    making,
)
from cardsmith.games.omniwar.language.grammar.conditions.requirements import controlled, needs
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same
from cardsmith.games.omniwar.language.meaning.drafts import Clause
from cardsmith.games.omniwar.language.parts import (
    CLASSES,
    Cost,
    Count,
    EquipOnly,
    Forms,
    Kind,
    Requirement,
    Summon,
)

_MOST_FORMS = 10


def _summon(**found: tuple[Clause, ...]) -> Summon | None:
    clauses = joined(**found)
    costs = tuple(one for one in clauses if isinstance(one, Cost))
    required = tuple(one for one in clauses if isinstance(one, Requirement))
    return Summon(costs, required) if clauses and len(clauses) in (len(costs), len(required)) else None


def _tributes(n: int = 1) -> Summon:
    return Summon((Cost("sacrifice", n, Kind("soldier")),))


def _forms(n: int, kinds: Kind) -> tuple[Kind, ...] | None:
    return (kinds,) * n if 0 < n <= _MOST_FORMS else None


def _named_form(name: str, n: int = 1) -> tuple[Kind, ...] | None:
    return _forms(n, Kind("soldier", kin=name.title()) if name.title() in CLASSES else Kind(name=name))


RULES: Rules = {
    "summoning": [
        making(
            _summon,
            "To summon , {costs}",
            "to (summon | <play-this>) ,|:? (you must)? {costs}",
            "(you must | you has to | you need to)? {costs} (to | in order to) <play-this>",
        ),
        making(
            _summon,
            "summon|summoning cost :|- {costs}",
            "as an additional cost to <play-this> , {costs}",
            "additional cost : {costs}",
            doubt=-2,
        ),
        making(
            _summon,
            "(<this> | it)? (can only | must) <be-played> by {costs}",
            "you can only <play-this> by {costs}",
        ),
        making(_summon, "(<this> | it)? <cannot> <be-played> (except by | unless you) {costs}"),
        making(_summon, "(<this> | it)? require {costs} [to (summon | play | <be-played>)]"),
        form(
            _tributes,
            "(<this> | it)? require|need (a | {n}) sacrifice [to (summon | play | <be-played>)]",
            "sacrifice {n}",
        ),
        making(
            _summon,
            "Summon only if {requirements}",
            "(summon | play | <play-this>) only {needed}",
            "only (summon | <play-this>) {needed}",
        ),
        making(
            _summon,
            "you can|may only <play-this> {needed}",
            "you can|may <play-this> only {needed}",
            "summon|summoning requirement :|- if? {requirements}",
        ),
        making(_summon, "(<this> | it)? can|may (only <be-played> | <be-played> only) {needed}"),
        making(
            _summon,
            "(<this> | it)? <cannot> <be-played> unless {requirements}",
            "you? <cannot> <play-this> unless {requirements}",
        ),
        making(_summon, "(<this> | it)? <cannot> <be-played> {not-if}", "you <cannot> <play-this> {not-if}"),
        making(_summon, "{must-have} to <play-this>", "to <play-this> , {must-have}"),
        making(_summon, "summon|summoning requirement :|- {must-have}"),
        same("<this>? <cannot> be normal summoned [(or | /) set] . {summoning}"),
        making(
            lambda name: _summon(only=needs(Count("field", kind=Kind(name=name)), "at most", 0) or ()),
            "you can|may (only control|has | control|has only) 1|one (copy of)? {name} [on the field] "
            "[at a time]",
        ),
        making(_summon, "only playable {needed}"),
        making(
            lambda some: _summon(only=controlled(*some) or ()),
            "(you | <this> | it)? need|require {how-many:some} to (<play-this> | <be-played>)",
            note='It is read as cards that you must control. Write "sacrifice" if they are used up.',
            doubt=1,
        ),
    ],
    "needed": [same("(if | when | while) {requirements}")],
    "equipping": [
        form(
            lambda kinds: (
                EquipOnly(replace(kinds, type="soldier")) if kinds.type in ("soldier", "card") else None
            ),
            "Equip only to {wearer:kinds}",
            "(equip | attach) <this>? only? to|: {wearer:kinds} only?",
            "<this>? (can only | may only | must) be equipped|attached to|by {wearer:kinds}",
            "<this>? can be equipped only? to {wearer:kinds}",
            "only {wearer:kinds} can (equip | use | wield | be equipped with) <this>",
        ),
        means(EquipOnly(Kind("soldier")), "equip|equipment"),
        form(
            lambda kinds: (
                EquipOnly(replace(kinds, type="soldier")) if kinds.kin or kinds.power_source else None
            ),
            "for? {wearer:kinds} only",
        ),
    ],
    "wearer": [
        form(
            lambda group: group.kind if group.side != "enemy" else None,
            "a {group}",
            "(target | one of your | your | 1)? {group}",
        )
    ],
    "made-from": [
        form(
            lambda forms: Forms(forms),
            "Fusion : {forms}",
            "Transformation : {forms}",
            "(fusion | transformation)? material|form :|- {forms}",
        ),
        form(
            lambda forms: Forms(forms),
            "(fusion | transformation) (- | of | from | ,) {forms} ›?",
            "<this>? is? (made | formed | fused) from {forms}",
        ),
        form(
            lambda forms: Forms(forms),
            "<this>? (evolve | transform) from {forms}",
            "(fuse | combine) {forms} [to (<play-this> | form <this>)]",
        ),
        form(
            lambda forms: Forms(forms),
            "<this>? (must | can only) be fusion summoned (with | using | from) {forms}",
        ),
        form(lambda form, forms: Forms(form + forms), "{form} + {forms}", doubt=2),
        form(
            lambda n, kinds: (
                Forms((kinds,) * n) if 1 < n <= _MOST_FORMS and kinds.type == "soldier" else None
            ),
            "{n} {kinds}",
            doubt=4,
            note="It is read as the forms of a Fusion.",
        ),
        form(
            lambda forms: Forms(forms),
            "<this>? (must | can only) be summoned|played by "
            "(transforming | fusing | combining | evolving) {forms}",
        ),
    ],
    "forms": [form(joined, "{form}", "{form} (+ | and | ,) {forms}")],
    "form": [
        making(_forms, "any? {n} x? {kinds}", "(a | any) {kinds}", n=1),
        making(_named_form, "{name}", "{n} x? {name}"),
    ],
}
