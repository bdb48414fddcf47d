"""Tokens and copies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    Fields,
    acts,
    does,
    fields,
    making,
    sets,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import SLASHED
from cardsmith.games.omniwar.language.grammar.nouns import terminals
from cardsmith.games.omniwar.language.matching.patterns import Rules, Terminal, form, same, words
from cardsmith.games.omniwar.language.matching.tokens import Token as Word
from cardsmith.games.omniwar.language.parts import THIS, Effect, Target, Token

_FOUR_STATS = "Four numbers with slashes are read as Health, OFF, DEF and SPD, as on a card."
_REPLACED = "It is read as banishing the card, and giving its controller the token."


def _token(name: str = "", health: int = 0, **values: Any) -> Fields | None:
    """Make a token. One with no Health is refused later, with a question."""
    keywords = values.pop("keywords", ())
    granted = tuple(replace(one, target=THIS, turns=1, label="") for one in keywords)
    effects = (*([Effect("continuous", granted)] if granted else []), *values.pop("effects", ()))
    name = re.sub(r"(?i) tokens?$", "", name) or values.get("type", "soldier").title()
    return fields(token=Token(name, health, effects=effects, **values))


def _quoted_effect(tokens: Sequence[Word], at: int) -> terminals.Found:
    from cardsmith.games.omniwar.language.meaning.drafts import Bearer
    from cardsmith.games.omniwar.language.reading import read

    if tokens[at].quotation and isinstance(
        effect := read(tokens[at].quotation, Bearer("soldier")).sentence, Effect
    ):
        yield effect, at + 1


def _replaced(target: Target, **values: Any) -> Actions:
    return (acts("banish", target=target) or ()) + (
        acts("token", target=Target("controller"), **values) or ()
    )


def _copies(target: Target, amount: int = 1) -> Actions | None:
    """Make each copy after the first a copy of that."""
    again = target if target == THIS else Target("it")
    return acts("copy", targets=(target, *[again] * (amount - 1))) if 0 < amount <= 5 else None


RULES: Rules = {
    "quoted-effect": Terminal(_quoted_effect),
    "creating": [
        does(
            "token",
            "create {some} {token}",
            "(<summon> | make | spawn | generate | put) {some} {token} <onto-field>?",
        ),
        does("token", "create {some} {token} <onto-field>", "get {some} {token}"),
        does("token", "(create | <summon>) {some} {token} for <opponent>", target=Target("opponent")),
    ],
    "token": [
        making(
            _token,
            "{token-name} <token-word> {token-facts}?",
            "{token-front} {token-name}? <token-word> {token-facts}?",
        ),
        making(_token, "{token-front} {token-noun} {token-facts}?", doubt=1),
        making(
            lambda keyword, **more: _token(keywords=acts("grant", keyword=keyword), **more),
            "{token-front} {keyword-adjective:keyword} {token-name} <token-word>",
            doubt=-1,
        ),
        making(_token, "{token-noun} {token-figures} {token-facts}?", "<token-word> {token-facts}", doubt=2),
    ],
    "token-word": words("token|tokens", "token soldier|card"),
    "token-name": [
        sets(
            "{source:power_source}? {noun-like:name} {token-type}?",
            "{source:power_source}? {token-type}",
            "{source:power_source}",
        ),
        sets(
            "{quoted:name}",
            "{source:power_source}? {name} {token-type}?",
            "{source:power_source}? {token-word-name:name}",
            doubt=1,
        ),
    ],
    "token-word-name": [form(lambda word: word, "{counter-word:word}")],
    "token-noun": [
        form(
            lambda creature, **source: fields(name=creature[0], **source),
            "{source:power_source}? {creature} soldier?",
        ),
        sets("{token-name}", doubt=4),
    ],
    "token-type": [sets("soldier"), sets("object", type="object")],
    "token-front": [
        same("{slashes}"),
        form(lambda figures: figures if {"health", "offense"} & dict(figures).keys() else None, "{figures}"),
    ],
    "slashes": [
        form(lambda n, health: fields(offense=n, health=health) if n == health else None, "{n} / {n:health}"),
        form(lambda n, health: fields(offense=n, health=health), "{n} / {n:health}", note=SLASHED),
        sets("{n:health} / {n:offense} / {n:defense} / {n:speed}", note=_FOUR_STATS),
    ],
    "token-facts": [
        sets("{token-figures} {token-powers}?", "{token-powers}", "(named | called) {name} {token-facts}?"),
        sets("{token-figures} (named | called) {name}"),
    ],
    "token-figures": [
        sets(
            "‹ {figures} ›",
            "‹ {slashes} ›",
            ",? each? (with | that has | has) {figures} each?",
            ". (it | they | each) has {figures}",
        ),
        form(
            lambda n: fields(health=n, offense=n, defense=n, speed=n), "with {n} in (each | all) stat|stats"
        ),
    ],
    "figures": [sets("{figure}", "{figure} (, and? | and | /)? {figures}")],
    "figure": [
        form(lambda n, stat: fields(**{stat: n}), "{n} {stat}", "{stat} :? {n}"),
        sets("{source:power_source}", "{noun-like:kin}", doubt=2),
    ],
    "token-powers": [
        sets(
            ",? (with | and | that has) {keywords} [and {token-effects:effects}]",
            ",? with|and {token-effects:effects}",
        ),
        sets(",? that {spelt-out:keywords}", ",? that {said:keywords}", doubt=1),
        sets("(and | with) no effect|ability"),
    ],
    "token-effects": [
        form(lambda effect, more=(): (effect, *more), "{quoted-effect:effect} [and {token-effects:more}]"),
    ],
    "copying": [
        making(
            _copies,
            "create a copy of {target}",
            "(create | make | <summon>) (a | {n:amount}) token? exact? copy|clone of {target}",
        ),
        making(
            _copies,
            "copy|clone|duplicate {target}",
            "(create | <summon>) a token that is|'s a copy of {target}",
        ),
        making(_replaced, "(transform | turn | polymorph) {target} into a {token}", note=_REPLACED, doubt=1),
    ],
}
