"""Preventing damage, to a card or to a player."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import Actions, acts, does, making, says, sets
from cardsmith.games.omniwar.language.grammar.nouns.targets import EACH_PLAYER, EVERY_CARD
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, words
from cardsmith.games.omniwar.language.meaning.drafts import IMPLIED
from cardsmith.games.omniwar.language.parts import ALL

_EVERYONE = (EVERY_CARD, EACH_PLAYER)


def _shield(aims: Any, **values: Any) -> Actions | None:
    """Make "the first time": the keyword where that says it all, and else one hit prevented for good."""
    if values or aims[0].who not in ("this", "equipped"):
        return acts("prevent", targets=aims, amount=ALL, next_only=True, **values)
    return acts("grant", targets=aims, keyword="shield")


RULES: Rules = {
    "harm": [
        sets("{harm-kind}? damage"),
        sets("damage {harm-from}"),
    ],
    "harm-kind": [
        sets("battle", "attack", source="battle"),
        sets("effect", "non -? battle", source="effects"),
        sets("{source-only:kind}"),
    ],
    "harm-from": [
        sets("in|from|during battle", "from|by an? direct? attack", "when attacked", source="battle"),
        sets("from|by <effect>", source="effects"),
        sets("from|by {foes:kind}", doubt=1),
        sets("from|by (attack by|from {foes:kind} | {foes:kind} 's? attack)", source="battle"),
        sets("from (all | any | each) source"),
    ],
    "so-much": [
        sets("{amount} of? {harm}", "up to {n:amount} {harm}"),
        sets("all {harm}", "any|the? {harm}", amount=ALL),
        sets("the next {amount} {harm}", next_only=True),
        sets("the next {harm}", amount=ALL, next_only=True),
    ],
    "suffered": [
        sets("to {aims:targets} {harm-from}?", "<is-dealt> [this turn] to {aims:targets} {harm-from}?"),
        sets("<that>? {aims:targets} would? take|receive {harm-from}?", "taken|received by {aims:targets}"),
    ],
    "is-dealt": words("[that (would be | is)] dealt|done|inflicted"),
    "sheltered": [
        says(
            "prevent",
            "take|receive {amount} less {harm}",
            "take {amount} less {harm-kind} damage {harm-from}",
        ),
        says(
            "prevent",
            "take {amount} more|extra|additional {harm}",
            "take an extra|additional {amount} damage {harm-from}",
            sign=-1,
            doubt=-1,
        ),
        says(
            "prevent",
            "take no {harm}",
            "(<cannot> | <don't>) (take | be dealt | receive) any? {harm}",
            amount=ALL,
        ),
        says(
            "prevent",
            "(is | become)? immune to all? {harm}",
            "<cannot> be damaged|hurt {harm-from}?",
            "(is | become | gain)? invulnerable|immune",
            amount=ALL,
        ),
        says(
            "halve damage",
            "takes|take only? half the? {harm}",
            "take half {harm-kind} damage {harm-from}",
            "only take half {harm}",
        ),
        says(
            "double damage",
            "take (double | twice the | twice as much | 2 x) {harm}",
            "take double {harm-kind} damage {harm-from}",
        ),
        says(
            "double damage",
            "is weak to|against {foes:kind}",
            note="A weakness is read as taking double damage.",
        ),
    ],
    "protecting": [
        does("prevent", "prevent {so-much} {suffered}", "negate|ignore|block|absorb {so-much} {suffered}"),
        does("prevent", "attack against|on {aims:targets} (deal | do) {amount} less damage", source="battle"),
        does("prevent", "protect|shield {aims:targets} from {so-much}"),
        does(
            "prevent",
            "{so-much} {suffered} is prevented|negated|ignored",
            "{so-much} {suffered} (is reduced to | become) 0",
        ),
        does(
            "prevent",
            "prevent|negate all {harm} <is-dealt>?",
            "no {harm} is dealt",
            amount=ALL,
            targets=_EVERYONE,
        ),
        does("prevent", "reduce (all | any | the)? incoming? {harm} {suffered} by {amount}"),
        does("prevent", "(all | any)? {harm} {suffered} is reduced by {amount}"),
        does("prevent", "reduce (all | any)? (incoming {harm} | {harm} taken) by {amount}", target=IMPLIED),
        does(
            "prevent",
            "the next time {aims:targets} would? (take | be dealt) {harm} {span}? , <spared>",
            amount=ALL,
            next_only=True,
        ),
        does(
            "prevent",
            "(if | when | whenever) {aims:targets} would (take | be dealt) {harm} , {lessened}",
        ),
        does(
            "prevent",
            "(if | when | whenever) {whichever:target} would (take | be dealt) {harm} , {lessened}",
            doubt=-2,
        ),
        making(_shield, "the first time {aims} would? (take | be dealt) {harm} , <spared>"),
        making(
            _shield,
            "(prevent | ignore | negate) the first (instance of)? {harm} "
            "(<is-dealt>? to {aims} | {aims} would? take)",
        ),
        does(
            "halve damage",
            "halve (all | any | the)? {harm} {suffered}",
            "(all | any)? {harm} {suffered} is halved",
        ),
        does(
            "guard",
            "(if | when | whenever) {target} would (be destroyed | die) , <die-instead>",
        ),
        does(
            "grant",
            "(the first time | once per duel|game ,? if|when) {own:target} would (be destroyed | die) , "
            "<survives>",
            "(if | when) {own:target} would (be destroyed | die) for the first time , <survives>",
            keyword="last stand",
        ),
        does(
            "prevent",
            "(prevent | ignore | negate) (that | the) damage",
            "(it | <this>) take no damage from (that | the) attack",
            target=IMPLIED,
            amount=ALL,
            source="battle",
            next_only=True,
            label="that hit",
        ),
        does(
            "double damage",
            "double (all | any | the)? {harm} {suffered}",
            "(all | any)? {harm} {suffered} is doubled",
        ),
        does(
            "redirect",
            "(all | any)? {harm} {suffered} is (dealt | done | redirected | given) to "
            "(<this> | this one) instead?",
            "redirect (all | any)? {harm} {suffered} to <this> instead?",
            "<this> take (all | any | the)? {harm} {suffered} instead?",
            "(if | when | whenever) {aims:targets} would (take | be dealt) {harm} , <takes-it>",
        ),
        does(
            "redirect",
            "(if | when | whenever) {whichever:target} would (take | be dealt) {harm} , <takes-it>",
            doubt=-2,
        ),
        does(
            "guard",
            "(if | when | whenever) {whichever:target} would (be destroyed | die) , <die-instead>",
            doubt=-2,
        ),
    ],
    "whichever": [
        form(lambda group: replace(group, count=None), "a|any {group}"),
        form(lambda group: replace(group, count=None, other=True), "another {group}"),
        form(lambda group: replace(group, count=None, side="friendly"), "one|any of your {group}"),
    ],
    "lessened": [sets("prevent {amount} of <that-damage>", "reduce <that-damage> by {amount}")],
    "that-damage": words("it", "that|the damage"),
    "spared": words(
        "(prevent | ignore | negate) (it | that damage | the damage) instead?",
        "(it | you) take (none | no damage) instead?",
    ),
    "die-instead": [
        *words(
            "destroy this instead",
            "destroy <this> instead",
            "<this> is destroyed instead",
            "instead destroy <this>",
        ),
        means(
            True,
            "you may|can destroy|sacrifice <this> instead",
            "sacrifice <this> instead",
            note="It always happens, and this card counts as destroyed.",
        ),
    ],
    "survives": words(
        "instead? it (survive | stay | remain | is left) [on the field] with|at 1|one health left? instead?",
        "instead? set its health to 1 instead?",
        "its health (become | is set to) 1 instead?",
    ),
    "takes-it": words(
        "<this> take (it | that damage | the damage) instead",
        "(deal | redirect) (it | that damage | the damage) to <this> instead?",
        "(it | that damage) is dealt to <this> instead",
    ),
}
