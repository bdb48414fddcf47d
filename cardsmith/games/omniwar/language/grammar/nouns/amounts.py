"""Amounts, what they may be counted from, and how long or how soon an Action holds."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import Fields, Scale, fields, making, sets
from cardsmith.games.omniwar.language.matching.patterns import Form, Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import ITS_OWN, THAT_CARD, UNKNOWN
from cardsmith.games.omniwar.language.parts import IT, THIS, Count, Kind, Target

PLAYER_OF = {"friendly": "you", "enemy": "opponent", "either": "both"}
_THAT_MUCH = Count("that much")


def counted(group: Target, what: Any = None, **values: Any) -> Count | None:
    """Make the Count of the cards that fit a description."""
    if group.pick != "chosen" or (what and group.zone != "field"):
        return None
    plain: dict[str, Any] = {"player": PLAYER_OF[group.side], "kind": group.kind, "other": group.other}
    if group.side != "either" and values.get("player", plain["player"]) != plain["player"]:
        return None
    return Count(what or group.zone, **(plain | values))


def _measure(measure: Any, card: Any) -> Count:
    return Count("ec", card=card) if measure == "ec" else Count("stat", card=card, stat=measure)


def _times(quantity: Scale, n: int = 1, divide: int = 1) -> Scale | None:
    per = replace(quantity.per, divide=quantity.per.divide * divide)
    return Scale(per, quantity.times * n) if divide else None


def _each(unit: Count, n: int = 1) -> Scale | None:
    return Scale(replace(unit, divide=n)) if n else None


def _computed(formula: Scale) -> Fields:
    return fields(amount=formula.times, per=formula.per)


def _measured(noun: str, *more: Form) -> list[Form]:
    """Make the rule for so much of something: "5 damage", "damage equal to ...", "that much damage"."""
    return [
        sets(f"{{amount}} {noun}", f"{{amount}} {noun} {{scale}}"),
        sets(f"{noun} {{scale}}?", f"a amount|number of {noun} {{scale}}?", amount=UNKNOWN),
        *more,
    ]


RULES: Rules = {
    "whose": [
        means("you", "your own?"),
        means("opponent", "<opponent's>"),
        means("their", "their own?", "his or her", "that player 's"),
    ],
    "holder": [
        same("{mentioned:card} 's", "{paid:card} 's", "{target:card} 's"),
        means(IT, "its", "their"),
        means(THAT_CARD, "their", doubt=1),
        means(ITS_OWN, "its|their own"),
        means(THIS, "my"),
    ],
    "held": [same("{mentioned}", "{paid}", "{target}")],
    "unit": [
        making(
            counted,
            "{group}",
            "{group} <both-sides>",
            "of {owner-player:player} {group}",
            "{group} {who:player} has [on the field | in play]",
        ),
        making(
            lambda group, zone="field": counted(replace(group, zone=zone), player="their"),
            "{group} <that>? they control",
            "{group} in their {zone}",
            doubt=-1,
        ),
        making(counted, "{group} <that>? [was | has been] destroyed this turn", what="destroyed this turn"),
        making(counted, "{group} that has? died this turn", what="destroyed this turn"),
        making(
            counted,
            "{group} <that>? {who:player} has? played|summoned|cast this turn",
            what="played this turn",
        ),
        making(counted, "{group} played|summoned|cast this turn", what="played this turn"),
        making(Count, "<label>? counter on {held:card}", what="counters"),
        making(Count, "<label>? counter [it has]", what="counters", card=IT, doubt=1),
        making(Count, "[point of] damage (on {held:card} | {held:card} has taken)", what="damage"),
        making(
            Count,
            "[point of] (missing health | health {held:card} (is missing | has lost))",
            what="damage",
            card=IT,
        ),
        making(Count, "[point of] energy {who:player} has", what="energy"),
        making(_measure, "[point of] {measure} {held:card} has|had", "point of {holder:card} {measure}"),
        means(Count("result"), "heads|head [flipped | you get|flip]"),
        means(_THAT_MUCH, "<card> <moved> [this way | by this effect]", "[point of] damage dealt [this way]"),
        means(
            Count("field", kind=Kind("object", state="equipped")),
            "(object | equipment | card) (equipped | attached) to (it | <this>)",
            note="It is read as counting all of your Objects that are equipped.",
        ),
    ],
    "moved": words("destroyed|discarded|sacrificed|banished|returned|milled|drawn|shuffled"),
    "owner-player": [means("you", "your"), means("opponent", "<opponent's>")],
    "who": [means("you", "you"), means("opponent", "<opponent>"), means("their", "they")],
    "count": [
        same("the number of {unit}", "the? total? number|amount of {unit}"),
        making(_measure, "{holder:card} current|remaining|total? {measure}", "the {measure} of {held:card}"),
        making(Count, "{whose:player} current|remaining? energy total?", what="energy"),
        making(Count, "{whose:player} hand size", "the size of {whose:player} hand", what="hand"),
        making(Count, "the damage (on {held:card} | {held:card} has taken)", what="damage"),
        making(Count, "{holder:card} missing health", what="damage"),
        means(
            Count("result"), "the result [of the? roll|die]", "the (roll | number rolled | die roll|result?)"
        ),
        means(Count("result"), "the number you? roll|rolled", "that number", "your roll"),
        means(
            _THAT_MUCH,
            "that amount|much|many|damage",
            "the same amount|number",
            "the [amount of] battle? damage [dealt | done | taken | inflicted | prevented] [this way]",
            "the [amount of] battle? damage (it | <this> | you) deal|dealt|took|take|do|did",
            "the [amount of] energy lost|gained [this way]",
            "the amount healed|dealt|lost|gained",
        ),
    ],
    "quantity": [
        form(lambda count: Scale(count), "{count}"),
        form(lambda count: _times(Scale(count), divide=2), "half of? {count} <rounded>?"),
    ],
    "rounded": words(",? rounded|round|rounding down ›?"),
    "formula": [
        same("{quantity}"),
        making(_times, "{n} times|x {quantity}", "{quantity} (times | x | multiplied by) {n}"),
        making(_times, "twice|double {quantity}", n=2),
        making(_times, "[{n} times] {quantity} divided by {n:divide} <rounded>?"),
    ],
    "scale": [
        making(_each, "for each {unit}", "per {unit}", "(for each | per) {n} {unit}"),
        same("(times | x | multiplied by) {formula}"),
        form(lambda formula: formula._replace(equal=True), "equal to {formula}", ",? where x is|= {formula}"),
    ],
    "amount": [
        sets(
            "{n:amount}",
            "{n:amount} more|extra|additional",
            "an extra|additional {n:amount}",
            "another {n:amount}",
            "‹ {n:amount} ›",
        ),
        sets("x", amount=UNKNOWN),
        form(_computed, "{formula} [as | in | of]"),
    ],
    "some": [same("{amount}"), sets("a [extra | additional]", "another", amount=1)],
    "damage": _measured("[point of] direct? damage"),
    "energy": _measured(
        "Energy point?",
        sets("{n:amount} (point of | of your) energy"),
        form(lambda count: _computed(Scale(replace(count, divide=2))), "half of? {count} <rounded>?"),
    ),
    "cards": _measured("cards|card", sets("{some} new? card {scale}?")),
    "label": [same("{noun-like}", "{source}"), form(lambda word: word, "{counter-word:word}")],
    "counter-word": [
        means(word.title(), word) for word in ("power", "level", "turn", "shield", "charge", "time")
    ],
    "counters": [
        sets("{some} {label}? counters|counter {scale}?"),
        sets("{label}? counters {scale}?", amount=UNKNOWN),
    ],
}
