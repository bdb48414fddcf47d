"""Words about how many, how much and how likely."""

import re
from collections.abc import Iterator

from cardsmith.games.omniwar.language.cautions.typed import Typed
from cardsmith.games.omniwar.language.meaning.alternatives import turns_round
from cardsmith.games.omniwar.language.meaning.drafts import Refusal
from cardsmith.games.omniwar.language.parts import ALL, PLAYERS

IN_FULL = Refusal('A cost is paid in full or not at all, so it cannot be "up to" a number.')
_PAID_WITH = "(?:sacrific|tribut|discard|banish|return|remov|send|destroy|offer)\\w*"
_BARE_NUMBER = r"(?:has|have|holding) (?:[1-9]\d*|one|two|three|four|five) cards?|controls? (?:1|one)(?! or)"
_VERBS_OF = {
    "destroyed": ("destroy",),
    "discarded": ("discard",),
    "sacrificed": ("sacrifice",),
    "banished": ("banish", "suspend"),
    "returned": ("return to hand", "recover", "to deck", "summon"),
    "milled": ("mill",),
    "drawn": ("draw",),
    "shuffled": ("to deck",),
}
_MOVED = re.compile(
    rf"(?:each|per|of) (?P<what>card|soldier|object)s? (?P<how>{'|'.join(_VERBS_OF)})(?! this turn)"
)
_UP_TO = re.compile(r"\bup to (?!1\b|one\b)")


def fewer(typed: Typed) -> Iterator[str]:
    """A Cost is paid in full, and Targets may always be fewer."""
    exact = typed.effect.costs or any(one.target.who in PLAYERS for one in typed.does("sacrifice"))
    said = len(_UP_TO.findall(typed.words))
    kept = len(_UP_TO.findall(typed.standard.lower()))
    if exact and said > kept and typed.says(f"{_PAID_WITH} up to"):
        yield IN_FULL
    if kept > said:
        yield (
            'You may always choose fewer cards: write "up to" to be sure. To make a number of your own cards '
            "a must, write it as a cost."
        )


def amounts(typed: Typed) -> Iterator[str]:
    """Numbers that could be counted another way."""
    if typed.is_standard:
        return
    each_hit = any(0 < one.amount < ALL and not one.next_only for one in typed.does("prevent"))
    if each_hit and typed.effect.timing != "continuous" and typed.says("prevents?|absorbs?"):
        yield 'That much is prevented of each hit. Write "the next" for so much in all.'
    if any(one.per and one.target.pick == "random" for one in typed.does("damage")) and typed.says(
        "for each"
    ):
        yield "It is read as one hit on one random card."
    if typed.counts and typed.says(f"(?:you|opponent|they|is) (?:{_BARE_NUMBER})"):
        yield 'The number is read as that many or more. Add "or more" or "or fewer" to be sure.'
    of_this = any(one.per and one.per.card == "this" and one.target.who == "cards" for one in typed.actions)
    if of_this and typed.says("equal to (?:\\w+ ){0,2}that (?:card|soldier|creature|minion)"):
        yield '"That card" is read as this card. Write "its own" for the Target\'s.'
    least = "(?:minimum|min|min \\.|minimum of|not below) {}"
    if typed.says(least.format(0 if typed.does("change cost") else 1)):
        yield "The minimum is left out: a stat can fall to 0, and a card always costs at least 1."


def that_much(typed: Typed) -> Iterator[str]:
    """The words "that much" stand for what the last part did, whichever part the writer names."""
    place = next(
        (at for at, one in enumerate(typed.actions) if one.per and one.per.what == "that much"), None
    )
    if place is None or typed.is_standard:
        return
    earlier = [
        one
        for one in typed.actions[:place]
        if one.verb != "choose" and not (one.per and one.per.what == "that much")
    ]
    if not earlier:
        return
    last = earlier[-1]
    if named := _MOVED.search(typed.words):
        moved = last.kind if last.target.who in PLAYERS else typed.aims[typed.actions.index(last)][1].kind
        if last.verb not in _VERBS_OF[named["how"]]:
            yield Refusal(
                f"Only what the last part did can be counted, and that is not what was {named['how']}."
            )
        elif named["what"] not in ("card", moved.type):
            yield Refusal("Every card that the last part moved is counted, and not only those of one type.")
    elif typed.says("equal to the (?:\\w+ ){0,3}damage|damage dealt") and last.verb not in (
        "damage",
        "fight",
    ):
        yield Refusal("Only what the last part did can be counted, and that deals no damage. Put it last.")
    elif len(earlier) > 1 or "damage" in typed.moment or typed.moment in ("healed", "gains energy"):
        yield "The amount is read as what the part just before it dealt, gained or moved."


def chance(typed: Typed) -> Iterator[str]:
    """Results that the coin or the die does not have."""
    rolls, flips = typed.does("roll"), typed.does("flip")
    if rolls and not flips and typed.says("heads|tails"):
        yield Refusal("A die has no heads or tails. Give its numbers, or flip a coin.")
    if (flips or any(roll.amount != 6 for roll in rolls)) and typed.says("even|odd"):
        yield Refusal('"Even" and "odd" need a die with 6 sides. Give a range, as in "on 11 to 20".')
    if any(flip.amount > 1 for flip in flips) and typed.says("(?:if|on) (?:heads|tails)"):
        yield 'With several coins, "heads" is read as at least one, and "tails" as no heads at all.'


def rechecked(typed: Typed) -> Iterator[str]:
    """A condition is looked at again for each Action, so an earlier one can change what follows."""
    for place, action in enumerate(typed.actions):
        later = {need.count for one in typed.actions[place + 1 :] for need in one.only_if}
        changes = any(need.count in later and turns_round(action, need) for need in action.only_if)
        if changes and not typed.is_standard:
            yield "The condition is looked at again before each part, and an earlier part can change it."
