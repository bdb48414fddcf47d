"""Conditions on a coin or a die."""

from cardsmith.games.omniwar.language.grammar.conditions.requirements import Needs, Range, within
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.parts import Count

_SAME_ODDS = "Even is read as 4 or more and odd as 3 or less, which come as often."


def _result(span: Range) -> Needs | None:
    return within(Count("result"), span=span)


_HEADS, _TAILS = _result((1, None)), _result((0, 0))

RULES: Rules = {
    "chance": [
        means(_HEADS, "<landed>? heads", "you win the flip|toss", "you (call | guess) it? right|correctly"),
        means(
            _TAILS, "<landed>? tails", "you lose the flip|toss", "both|all [of them | coins] is|land tails"
        ),
        means(_result((2, None)), "both [of them | coins] is|land heads"),
        form(
            _result,
            "(you roll|get | it is|'s | it land on) a? {faces:span}",
            "the result|roll is a? {faces:span}",
        ),
        form(_result, "you get|flip {range:span} heads"),
        same("(you roll | it is|'s | the result|roll|number is)? {parity}"),
    ],
    "landed": words("(it | the coin|result|flip) (is | 's | land on? | come up)", "you get|flip"),
    "faces": [
        same("{range}"),
        form(lambda n, high: (n, high) if high == n + 1 else None, "{n} or a? {n:high}"),
    ],
    "parity": [
        means(_result((4, None)), "an? even number?", note=_SAME_ODDS),
        means(_result((0, 3)), "an? odd number?", note=_SAME_ODDS),
    ],
    "outcome": [
        means(_HEADS, "on? a? heads"),
        means(_TAILS, "on? a? tails"),
        form(_result, "on (a | a roll of)? {faces:span}", "{faces:span}"),
        same("on? {parity}"),
        same("{combo}"),
        form(lambda n: within(Count("counters"), span=(n, None)), "at {n} <label>? counter"),
    ],
}
