"""Changes of stats, as in "+2 OFF and -1 DEF"."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    fields,
    finished,
    joined,
    making,
    says,
    sets,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import SLASHED, pair
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same
from cardsmith.games.omniwar.language.meaning.drafts import UNKNOWN, UNSTATED
from cardsmith.games.omniwar.language.parts import IT

_STAT_COUNTERS = "Counters that change stats are read as a permanent change."
_EVERY_STAT = '"All stats" is read as Health, OFF, DEF and SPD.'


def _as_counters(change: Actions, amount: int = 1, **more: Any) -> Actions | None:
    kept = tuple(replace(one, amount=one.amount * amount, turns=None, per=more.get("per")) for one in change)
    return finished(kept, scale=more.get("scale")) if amount != UNKNOWN else None


def _listed(change: Actions, changes: Actions) -> Actions | None:
    """In "+2 OFF and +2 DEF for each ...", leave the count to the sentence, which gives it to both."""
    if not (change and changes):
        return change + changes
    first, last = change[-1], changes[-1]
    shared = last.per and not first.per and first.turns == UNSTATED and abs(first.amount) == abs(last.amount)
    return None if shared else change + changes


def _signed(sign: int, n: int) -> int:
    return sign * n


RULES: Rules = {
    "sign": [means(1, "+"), means(-1, "-")],
    "signed": [form(_signed, "{sign} {n}")],
    "stats": [
        sets("{stat}"),
        form(
            lambda **found: fields(stats=tuple(found.values())),
            "both? {stat} and|/ {stat:second}",
            "{stat} , {stat:second} ,? and {stat:third}",
        ),
        sets(
            "all [of] [its | their] stats", stats=("health", "offense", "defense", "speed"), note=_EVERY_STAT
        ),
    ],
    "change": [
        says(
            "change",
            "{sign} {amount} to? {stats} {tail}?",
            "{stats} {sign} {n:amount}",
            "an additional|extra {sign} {amount} {stats}",
        ),
        says("change", "{amount} {stats} {tail}?"),
        making(
            lambda scale, **stats: (
                acts("change", scale=scale, target=IT, amount=UNKNOWN, **stats) if scale.equal else None
            ),
            "[bonus | extra | additional] {stats} {scale}",
        ),
        making(pair, "{signed:offense} / {signed:health}", note=SLASHED),
    ],
    "changes": [
        same("{change}"),
        form(_listed, "{change} <and> {changes}"),
        form(joined, "{change} / {changes}", "{change} <and> {keywords}"),
        form(joined, "{change} {signed-changes}"),
    ],
    "gains": [same("{changes}", "{keywords}"), form(joined, "{keywords} <and> {changes}")],
    "stat-counters": [making(_as_counters, "{some} {change} counter [on it] {scale}?", note=_STAT_COUNTERS)],
}
