"""Descriptions of cards: a noun, and all that may stand before and after it."""

from dataclasses import fields as fields_of
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import Fields, fields, making, sets
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.parts import Kind, Target

_KIND_FIELDS = frozenset(field.name for field in fields_of(Kind))
_STATES = {
    "attacking": "attacking",
    "blocking": "blocking",
    "damaged": "damaged|injured|wounded|hurt",
    "undamaged": "undamaged|uninjured|unhurt",
    "equipped": "equipped",
    "destroyed": "destroyed",
}
_RANKS = {
    "weakest": ("lowest", "offense"),
    "strongest": ("highest", "offense"),
    "slowest": ("lowest", "speed"),
    "fastest": ("highest", "speed"),
    "cheapest": ("lowest", "ec"),
    "most expensive": ("highest", "ec"),
}
_BY_OFFENSE = '"Weakest" and "strongest" go by OFF. Write "with the lowest Health" for another stat.'
_ENEMIES = '"Enemy" is read as an enemy Soldier, not as the player or an Object.'


def _group(many: bool = False, **values: Any) -> Target:
    """Make the Target of a description, with a count of None where its noun was a plural."""
    kind = Kind(**{key: values.pop(key) for key in _KIND_FIELDS & values.keys()})
    return Target("cards", None if many else 1, kind=kind, **values)


def _kind(group: Target, sides: tuple[str, ...] = ("either",)) -> Kind | None:
    plain = group.side in sides and group == Target("cards", group.count, group.side, group.kind)
    return group.kind if plain else None


def _bounded(measure: str, span: tuple[int, int | None]) -> Fields:
    if measure == "ec":
        return fields(ec_at_least=span[0], ec_at_most=span[1])
    return fields(stat=measure, stat_at_least=span[0], stat_at_most=span[1])


def _creature(creature: tuple[str, bool], **more: Any) -> Fields:
    return fields(type="soldier", kin=creature[0], many=creature[1], **more)


def _nouns(plural: str, singular: str, **values: Any) -> list[Any]:
    """Make a noun in both numbers. Its plural matches the singular's pattern too, so that is ruled out."""
    return [sets(plural, many=True, **values), sets(singular, **values)]


RULES: Rules = {
    "group": [making(_group, "{before}? {head} {after}?")],
    "bare-group": [making(_group, "{before}? {head}")],
    "kinds": [form(_kind, "{group}")],
    "foes": [
        form(lambda group: _kind(group, ("either", "enemy")), "a|all|any? {group}", "<opponent's> {group}"),
        form(lambda source: Kind(power_source=source), "{source} [<element>]"),
        means(Kind(), "anything|everything"),
    ],
    "before": [sets("{adjective} {before}?", "{adjective} , {before}")],
    "adjective": [
        sets("other", other=True),
        sets("enemy|opposing|hostile", "opponent", side="enemy"),
        sets("friendly|allied|ally|own", side="friendly"),
        sets("{source:power_source} <element>?"),
        sets("{state}", "{keyword-adjective:keyword}", doubt=1),
        sets("random", "randomly chosen", pick="random"),
        sets("token", token=True),
        sets("non -? token", token=False),
        sets("non -? {source:not_power_source}", "non -? {kin:not_kin}"),
        sets("non -? {keyword-name:without_keyword}"),
        sets("fusion", reserve="fusion"),
        sets("transformation", reserve="transformation"),
        sets("face-up"),
        sets("lowest|least -? {measure:by}", pick="lowest"),
        sets("highest -? {measure:by}", pick="highest"),
        *(
            sets(word, pick=pick, by=by, note=_BY_OFFENSE * (by == "offense"))
            for word, (pick, by) in _RANKS.items()
        ),
    ],
    "keyword-adjective": [
        means(name, name)
        for name in ("flying", "taunt", "stealth", "unblockable", "indestructible", "silenced")
    ],
    "element": words("-? type|element|attribute|class", "power source"),
    "state": [means(state, pattern) for state, pattern in _STATES.items()],
    "head": [
        sets("{noun}", "{kin} <element>? {noun}"),
        form(_creature, "{creature} [-? type]"),
        sets("{kin} <inflected> token", type="soldier", token=True, many=True, doubt=-1),
        sets("{kin} <uninflected> token", type="soldier", token=True, doubt=-1),
        sets("{quoted:name}", doubt=1),
    ],
    "noun": [
        *_nouns("Soldiers", "<uninflected> Soldier", type="soldier"),
        *_nouns("Objects", "<uninflected> Object", type="object"),
        *_nouns("Events", "<uninflected> Event", type="event"),
        *_nouns("cards|permanents", "<uninflected> card|permanent"),
        *_nouns("tokens", "<uninflected> token", token=True),
        *_nouns("{card-type:type} cards", "{card-type:type} <uninflected> card"),
        *_nouns("{card-type:type} spells", "{card-type:type} <uninflected> spell"),
        *_nouns("{card-type:type} tokens", "{card-type:type} <uninflected> token", token=True),
        *_nouns(
            "<either-type> <inflected> soldier|object|card",
            "<either-type> <uninflected> soldier|object|card",
            doubt=-1,
        ),
        *_nouns("event or|/ events", "event or|/ <uninflected> event card?", type="event"),
        *_nouns("allies", "ally", type="soldier", side="friendly"),
        *_nouns("enemies|foes", "<uninflected> enemy", type="soldier", side="enemy", note=_ENEMIES, doubt=2),
        *_nouns("attackers", "<uninflected> attacker", type="soldier", state="attacking", doubt=1),
        *_nouns("blockers", "<uninflected> blocker", state="blocking", doubt=1),
        *_nouns("fusions", "<uninflected> fusion", reserve="fusion"),
        *_nouns("copies of {name}", "copy of {name}"),
        sets(
            "equipment card?",
            type="object",
            state="equipped",
            note='"Equipment" is read as an Object that is equipped.',
        ),
        sets("team|army", type="soldier", many=True),
        sets("whole|entire team|army", type="soldier", many=True),
    ],
    "either-type": words("soldier (or | and | / | and / or) object?", "object or|and soldier?"),
    "card-type": [means(name, name) for name in ("soldier", "object", "event")],
    "after": [sets("{detail} {after}?")],
    "detail": [
        sets("<that>? you control|own", "<on> your side [of the field]", "on your field", side="friendly"),
        sets("under your control", "of yours", side="friendly"),
        sets("<that>? (<opponent> | they) control", "<that>? you <don't> control", side="enemy"),
        sets("<on> <their> (field | side [of the field])", "controlled by <opponent>", side="enemy"),
        sets("<on> the field", "in play", "<on> either side [of the field]", "of your choice"),
        sets("(from | in) {pile}", "that is in {pile}"),
        sets("and? with {trait}", "that|which has {trait}", "of {bounds}", "whose {bounds}"),
        sets(
            "and? without {keyword-name:without_keyword}", "that <don't> has {keyword-name:without_keyword}"
        ),
        making(_bounded, "(costing | that|which cost) {range:span} [<ec> | energy]", measure="ec"),
        making(_bounded, "(costing | that|which cost) {split-range}"),
        sets("that is {state}", "that is a? {source:power_source}"),
        sets(
            "that (is not | isn't) a? {source:not_power_source}",
            "except {source:not_power_source} soldier|one?",
            "except for? ones|those with the? {source:not_power_source} power source",
        ),
        form(
            lambda creature: fields(not_kin=creature[0]),
            "(that (is not | isn't) a? | ,? except for?) {creature}",
        ),
        sets("that has (taken | been dealt) damage", state="damaged"),
        sets("(at | with) full health", state="undamaged"),
        sets("(named | called) {name}"),
        sets(",? (except for? | other than | besides | but) (<this> | this one) ›?", other=True),
        sets(",? (except for? | other than | but) (yours | your own)", side="enemy"),
        sets("[chosen] at random", pick="random"),
        sets("that (died | was destroyed) (this game|duel | earlier)", zone="graveyard"),
        sets("out", "(thats | that 's) out"),
        sets("(thats | that is|'s) already? {state}"),
        sets("you has", side="friendly", doubt=1),
    ],
    "trait": [
        same("{bounds}"),
        sets("{keyword-name:keyword}"),
        sets("a? <label>? counters [on it|them]", "a <label>? counter [on it|them]", state="with counters"),
        sets("the lowest {measure:by}", "the? least {measure:by}", "lowest {measure:by}", pick="lowest"),
        sets(
            "the highest {measure:by}",
            "the? most|greatest {measure:by}",
            "highest {measure:by}",
            pick="highest",
        ),
        sets("the? {source:power_source} power source", "the? power source {source:power_source}"),
        sets("an object equipped", "an equipped object", "equipment", state="equipped"),
    ],
    "bounds": [
        making(_bounded, "a? {measure} [of | is] {range:span}", "{range:span} {measure} left|remaining?"),
        making(_bounded, "{split-range}"),
    ],
    "split-range": [
        form(lambda n, measure: fields(measure=measure, span=(0, n)), "{n} {measure} or <less>"),
        form(lambda n, measure: fields(measure=measure, span=(n, None)), "{n} {measure} or <more>"),
    ],
    "measure": [means("ec", "<ec>", "energy"), same("{stat}")],
    "ec": words("EC", "energy? cost"),
    "stat": [
        means("offense", "OFF point?", "attack|power|strength point?", "attack power"),
        means("defense", "DEF point?"),
        means("speed", "SPD point?"),
        means("health", "Health point?", "hit point", "max|maximum health"),
        means("health", "toughness", note="Toughness is read as Health. Write DEF if you mean that."),
    ],
    "range": [
        form(lambda level: (level[1], None) if level[0] == "at least" else (0, level[1]), "{level}"),
        form(lambda n, high: (n, high), "{n} to|- {n:high}", "between {n} and {n:high}"),
        form(lambda n: (n, n), "exactly? {n}"),
        means((0, 0), "no"),
    ],
    "level": [
        form(lambda n: ("at least", n), "{n} or <more>", "at least {n}", "{n} +"),
        form(lambda n: ("at most", n), "{n} or <less>", "at most {n}", "no more than {n}", "at or below {n}"),
        form(lambda n: ("at least", n + 1), "(above | over | <more> than) {n}"),
        form(lambda n: ("at most", n - 1), "(below | under | <less> than) {n}"),
    ],
    "more": words("more|higher|greater|above|over"),
    "less": words("less|fewer|lower|below|under"),
    "pile": [
        sets("your own? {zone}", "{zone}", side="friendly"),
        sets("<opponent's> {zone}", "their {zone}", side="enemy"),
        sets("(a | any | either | all | both | each) [player 's?] <graveyard>", zone="graveyard"),
        sets("the {zone}", side="friendly"),
    ],
    "zone": [means("graveyard", "<graveyard>"), means("hand", "hand"), means("deck", "deck")],
    "graveyard": words("graveyard", "discard pile?"),
    "that": words("that|which"),
    "on": words("on"),
    "don't": words("doesn't", "do not"),
}
