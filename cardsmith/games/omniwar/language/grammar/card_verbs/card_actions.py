"""Orders that change a card where it stands: its stats, damage, counters and attack."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    does,
    finished,
    joined,
    making,
    sets,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.keywords import NO_WAITING
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import AS_OFFENSE, about, frozen
from cardsmith.games.omniwar.language.grammar.nouns.targets import ATTACKER, EQUIPPED
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import AS_BEFORE, IMPLIED, UNKNOWN
from cardsmith.games.omniwar.language.parts import ALL, IT, PLAYERS, THIS, Count, Kind, Target

_FROZEN = "It is read as being unable to attack or block."
_FROM_FIELD = "It is read as taking a card on the field, for good."
_ATTACKERS = Target("cards", None, kind=Kind("soldier", state="attacking"))


def _healed(targets: tuple[Target, ...], **values: Any) -> Actions | None:
    """Heal cards. A player gains Energy instead."""
    if values.get("amount") == ALL and any(target.who in PLAYERS for target in targets):
        return None
    made = [acts("gain energy" if one.who in PLAYERS else "heal", target=one, **values) for one in targets]
    return sum(filter(None, made), ()) if all(made) else None


def _given(target: Target, gains: Actions) -> Actions:
    """The label tells settling that what is given is kept, unless the sentence says for how long."""
    return about(
        target,
        tuple(replace(one, label="given") if one.verb in ("change", "grant") else one for one in gains),
    )


def _stolen(target: Target, **values: Any) -> Actions:
    return (acts("change", -1, target=target, **values) or ()) + (acts("change", target=THIS, **values) or ())


def _swapped(stats: tuple[str, ...] = (), **values: Any) -> Actions | None:
    values.pop("stat", None)
    return acts("swap", stat=stats[0], other_stat=stats[1], **values) if len(stats) == 2 else None


RULES: Rules = {
    "owned": [
        sets("{target} 's current|base? {stats}", "the? current|base? {stats} of {target}"),
        sets("its|their {stats}", target=IT),
        sets("{stats}", target=IMPLIED, doubt=2),
    ],
    "dealt": [same("deal {dealing}", "inflict|do {dealing}")],
    "dealing": [
        does("damage", "{damage} to {aims:targets}", "{damage} (directly to | each to | on) {aims:targets}"),
        does("damage", "{aims:targets} {damage}", "{n:amount} to {aims:targets}", doubt=1),
        form(joined, "{one-blow} ,? and? {dealing}"),
        does("damage", "{damage}", "{n:amount}", target=AS_BEFORE, doubt=2),
        making(
            lambda formula, targets: acts("damage", targets=targets, amount=formula.times, per=formula.per),
            "{formula} to {aims:targets}",
            doubt=1,
        ),
    ],
    "one-blow": [does("damage", "{damage} to {aim:target}")],
    "changing": [
        same("{dealt}"),
        does("damage", "burn|hit|damage {aims:targets} for {n:amount} damage?"),
        making(
            _healed,
            "heal|restore|recover {healing} from|on|to {aims:targets}",
            "remove {healing} from {aims:targets}",
        ),
        making(_healed, "heal|repair {aims:targets} by|for {healing}", "heal {aims:targets} {healing}"),
        making(_healed, "restore|heal {healing} of {aims:targets} 's health"),
        making(
            _healed,
            "fully|completely heal|restore|repair {aims:targets} ['s health]",
            "heal|restore|return {aims:targets} ['s health] "
            "(back? to (full | max | maximum) health? | fully | completely)",
            amount=ALL,
        ),
        making(_given, "give|grant {target} {gains}", "give|grant {gains} to {target}"),
        making(lambda gains: about(EQUIPPED, gains), "<inflected> give|grant|add|provide {gains}", doubt=1),
        making(_given, "boost|buff {target} by|with? {changes:gains}"),
        making(lambda target, said: about(target, said), "make {target} {said}"),
        making(lambda target, keywords: about(target, keywords), "make {target} {keywords}"),
        does(
            "change",
            "increase|raise|boost {owned} by {amount}",
            "{owned} (is increased|raised|boosted | increase | goes up) by {amount}",
        ),
        does("change", "add {amount} to {owned}"),
        does("change", "reduce|lower|decrease {owned} by {amount}", sign=-1),
        does(
            "change",
            "{owned} (is reduced|lowered|decreased | decrease | drop | goes down) by {amount}",
            sign=-1,
        ),
        making(_stolen, "steal|drain {n:amount} {stat} from {target}"),
        does(
            "set",
            "{owned} becomes|become {amount}",
            "(set | change | reduce | lower | drop) {owned} to {amount}",
        ),
        does("set", "{owned} (is | is set|reduced|changed to | drop to) {amount}", "make {owned} {n:amount}"),
        does("set", "{owned} (is always|each? | become) {scale}", "set|make {owned} {scale}", amount=UNKNOWN),
        does("set", "{owned} equal {amount}"),
        does("multiply", "double {owned}", "{owned} (is doubled | double)", amount=2),
        does("multiply", "triple {owned}", "{owned} is tripled", amount=3),
        does("multiply", "multiply {owned} by {n:amount}"),
        does(
            "halve",
            "halve|half {owned} <rounded>?",
            "{owned} is (halved | cut in half)",
            "cut|reduce {owned} in|by half",
        ),
        making(_swapped, "swap|switch|exchange {owned}", "{owned} is swapped|switched"),
        does("swap", "swap|switch {target} 's {stat} with its {stat:other_stat}"),
        does("poison", "poison|burn {target}", amount=UNKNOWN),
        does(
            "poison",
            "poison|burn {target} for {n:amount} [damage] <every-turn>",
            "poison {target} for {n:amount} damage?",
        ),
        does("add counters", "put|place|add {counters} on|onto|to {target}"),
        does("add counters", "add {counters}", target=IMPLIED),
        does("add counters", "put|place|add {counters} here", target=THIS),
        does("remove counters", "remove {counters} from {target}"),
        does("remove counters", "remove all {label}? counter from {target}", amount=ALL),
        making(frozen, "freeze {target}"),
        making(frozen, "stun|paralyze|paralyse|tap|petrify {target}", "put {target} to sleep", note=_FROZEN),
        does("cannot attack", "stop|prevent {target} from attacking"),
        does("cannot block", "stop|prevent {target} from blocking"),
        does("grant", "silence {target}", keyword="silenced", label="for good"),
        does(
            "grant",
            "(negate | disable | remove) {abilities}",
            "{abilities} is negated|disabled",
            keyword="silenced",
        ),
        does("take control", "take|gain control of {target}"),
        does("take control", "steal {target}", label="for good"),
        does(
            "take control",
            "steal (a | 1) card",
            target=Target("cards"),
            label="for good",
            doubt=-1,
            note=_FROM_FIELD,
        ),
        does("negate attack", "negate the attack of {target}", "<stop> {target} 's attack"),
        does(
            "negate attack",
            "<stop> (the | that | a | one | its | target) attack",
            "<stop> (a enemy | <opponent's>) attack",
            target=ATTACKER,
        ),
        does("negate attack", "end the battle phase?", "<stop> all attack", target=_ATTACKERS),
        does("choose", "choose {target}", "target {counted-target:target}"),
        making(
            lambda target, second: (
                (acts("choose", target=target) or ()) + (acts("fight", target=second) or ())
            ),
            "(has | make) {target} fight {target:second}",
        ),
        does("fight", "fight {target}", doubt=1),
        means((), "untap|ready {pronoun}", note=NO_WAITING),
        does(
            "change",
            "(this | the | its) attack (do | deal) {n:amount} more|extra|additional damage",
            target=THIS,
            stat="offense",
            note=AS_OFFENSE,
        ),
        does(
            "negate attack",
            "(this | its) attack (do nothing | fail | misses | is negated|cancelled|canceled)",
            "<this> misses",
            target=THIS,
        ),
        does(
            "negate attack",
            "(the | that) attack (do nothing | fail | misses | is negated|cancelled|canceled|stopped)",
            target=ATTACKER,
        ),
        making(
            lambda target, second, **amount: (
                (acts("heal", target=target, **amount) or ())
                + (acts("damage", target=second, per=Count("that much")) or ())
            ),
            "move {healing} from {target} to {target:second}",
        ),
        making(
            lambda target, counters, **tail: finished(about(target, counters), **tail),
            "put|place|add {stat-counters:counters} on|to {target}",
        ),
        does("remove counters", "remove {n:amount}", "remove {counters}", target=THIS, doubt=1),
        does(
            "change",
            "{own:target} 's attack (deal | do) {n:amount} more|extra|additional damage",
            stat="offense",
            note=AS_OFFENSE,
        ),
        same("{dealt} ,? ignoring def", "{dealt} ‹ (ignoring | ignore | this ignore) def ›"),
        making(
            lambda target, predicates: about(target, predicates), "choose {target} it {predicates}", doubt=2
        ),
        does("grant", "force {target} to attack [if <able>]", keyword="must attack"),
        making(
            lambda target: (
                (acts("choose", target=replace(target, count=1)) or ())
                + (acts("fight", target=replace(target, count=1)) or ())
                if target.count == 2
                else None
            ),
            "{target} fight|battle each other",
            "choose {target} (. | , | and) they fight|battle each other",
        ),
    ],
    "counted-target": [form(lambda target: target if target.who == "cards" else None, "{target}")],
    "stop": words("negate|stop|cancel|block|prevent|counter"),
    "abilities": [
        sets(
            "(all | the | all the)? effect|ability of|on|from {target}",
            "[all of?] {target} 's effect|ability",
        ),
        sets("[all of?] its|their effect|ability", target=IT),
    ],
}
