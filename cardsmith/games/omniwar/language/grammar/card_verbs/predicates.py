"""What is said of a card after it is named: "gets +2 OFF", "cannot block", "is destroyed"."""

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
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, same, words
from cardsmith.games.omniwar.language.meaning.drafts import UNKNOWN, UNSTATED
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import ALL, IT, Action, Target

SLASHED = "Two numbers with a slash are read as OFF and Health. Name the stats if you mean others."
_FROZEN = "It is read as being unable to attack or block."
_POISON_TIME = (
    "It is read as Poison, which does its damage at the end of every turn, yours and the opponent's."
)
_IN_ALL = 'The number is read as the whole stat. Write "gets +5 OFF" to add to it.'
AS_OFFENSE = "More damage is read as more OFF."
_CHOOSE_IT = Action("choose", IT, turns=UNSTATED)


def about(subject: Target, predicates: Actions) -> Actions:
    """Aim a row of predicates at their subject. A duration also covers those before it that have none."""
    actions: list[Action] = []
    span: dict[str, Any] = {}
    for action in reversed(predicates):
        if action.turns != UNSTATED:
            span = {"turns": action.turns, "until": action.until} | (
                {"delay": 1} if action.until and action.delay else {}
            )
        actions.insert(0, replace(action, **span) if VERBS[action.verb].lasts else action)
    named = len(actions) if subject.who in ("this", "equipped") else 1
    return tuple(
        replace(action, target=subject)
        if action.target == IT and place < named and not _acts_on(actions[:place])
        else action
        for place, action in enumerate(actions)
    )


def _acts_on(before: list[Action]) -> bool:
    """Tell whether the subject has become a doer, so that the next "it" is what it deals damage to."""
    return any(action.verb == "choose" for action in before)


def frozen(target: Target = IT, **values: Any) -> Actions | None:
    """Stop attacks and blocks. With no duration given, settling makes it last through the next turn."""
    attack, block = (
        acts(verb, target=who, label="frozen")
        for verb, who in (("cannot attack", target), ("cannot block", IT))
    )
    return finished((attack or ()) + (block or ()), **values)


def pair(offense: int, health: int, verb: str = "change") -> Actions:
    """Make "+2/+3", or "becomes a 2/3"."""
    given = {"offense": offense, "health": health}
    made = (
        acts(verb, target=IT, stat=stat, amount=n) or () for stat, n in given.items() if n or verb == "set"
    )
    return sum(made, ())


def _got(gains: Actions) -> Actions:
    """The label tells settling that these are the standard words, which need no duration."""
    return tuple(replace(one, label="gets") if one.verb == "change" else one for one in gains)


def _lost(changes: Actions) -> Actions:
    """Turn gains into losses. The label tells settling that Health lost for no set time may be damage."""
    return tuple(
        replace(one, amount=-abs(one.amount), label="lost" * (one.stat == "health")) for one in changes
    )


RULES: Rules = {
    "and": words("and", "and then|also", ", and? then?", ",? but"),
    "predicates": [form(joined, "{predicate}", "{predicate} <and> {predicates}")],
    "predicate": [
        making(lambda said, **tail: finished(said, **tail), "{said} {tail}?", "{said} {delay}"),
        making(lambda said, **tail: finished(said, turns=None, **tail), "permanently {said} {scale}?"),
        making(lambda said, **tail: finished(said, **tail), "each|also|all|both|now {said} {tail}?", doubt=1),
    ],
    "said": [
        form(_got, "gets|get {gains}"),
        same("gain|has|receive {gains}", "{spelt-out}", "{sheltered}"),
        says("set", "has {n:amount} {stats}", doubt=-1, note=_IN_ALL),
        making(acts, "is|become {keyword-name:keyword}", verb="grant", target=IT),
        form(lambda changes: _lost(changes), "lose {changes}"),
        says(
            "change",
            "(deal | do) {n:amount} more|extra|additional damage",
            "deal|do (an extra|additional | +) {n:amount} damage",
            stat="offense",
            note=AS_OFFENSE,
        ),
        says("change", "(deal | do) {n:amount} less damage", stat="offense", sign=-1, note=AS_OFFENSE),
        says("multiply", "(deal | do) double damage", stat="offense", amount=2, note=AS_OFFENSE),
        says(
            "multiply",
            "has|get double {stats}",
            "has|get its|their {stats} doubled",
            "double its|their {stats}",
            amount=2,
        ),
        says("halve", "has its|their {stats} halved", "lose half of? its|their {stats}", "has half {stats}"),
        says("set", "has its|their {stats} (set | reduced) to {n:amount}"),
        says("set", "lose all of? (its | their)? {stats}", amount=0),
        says("set", "has {stats} {scale}", amount=UNKNOWN, doubt=-1),
        making(pair, "become a? {n:offense} / {n:health}", verb="set", note=SLASHED),
        says("cannot attack", "<cannot> attack", "<cannot> declare an? attack", "<don't> attack"),
        says("cannot block", "<cannot> block", "<cannot> be used to block"),
        form(
            lambda: tuple(replace(one, label="") for one in frozen() or ()),
            "<cannot> (attack or|nor|and block | block or attack)",
        ),
        form(frozen, "is|become now? frozen"),
        form(frozen, "is|become|fall now? stunned|paralyzed|paralysed|asleep|tapped|petrified", note=_FROZEN),
        says("damage", "take|suffer|receive {damage}", "is dealt {damage}"),
        says(
            "heal",
            "heal|regain|recover|regenerate|restore {healing}",
            "(heal itself? | is healed) for|by {healing}",
        ),
        says(
            "heal",
            "is fully healed",
            "fully heal",
            "(heal | is healed) (fully | completely | to full health?)",
            amount=ALL,
        ),
        says("poison", "(lose {n:amount} health | take {n:amount} poison? damage) <every-turn>", doubt=-1),
        says(
            "poison",
            "(lose {n:amount} health | take {n:amount} poison? damage) <some-turns>",
            note=_POISON_TIME,
            doubt=2,
        ),
        says("poison", "is|become now? poisoned|burned|burning", amount=UNKNOWN),
        says("poison", "is|become poisoned|burned for {n:amount} [damage [<every-turn>]]"),
        says("add counters", "get|gain|receive {counters}"),
        says("remove counters", "lose {counters}"),
        says("destroy", "is [instantly | immediately | also] destroyed", "die"),
        says("banish", "is banished", "is removed from (play | the game)"),
        says("sacrifice", "is sacrificed"),
        says("return to hand", "(return | is returned | go back) to <home> hand"),
        says(
            "summon",
            "(return | come back | is returned) to (the field | play | life)",
            "(return | come back) (on | to) your (field | side [of the field])",
            "is revived|resurrected",
            "come back",
        ),
        says("to deck", "is shuffled back? into <home> deck", place="shuffle"),
        same("cost {cost-change}"),
        says(
            "change cost",
            "(is free | cost (nothing | 0 [energy | <ec>] | no energy)) [to play|summon]",
            "can be played|summoned <free>",
            amount=-ALL,
        ),
        form(lambda target: (_CHOOSE_IT, Action("fight", target, turns=UNSTATED)), "fights|fight {target}"),
        form(
            lambda dealt: (_CHOOSE_IT, *dealt),
            "<inflected> {dealt}",
            "(also deal | also? does) {dealing:dealt}",
        ),
        form(
            lambda count: acts("change", target=IT, stat=count.stat, per=count) if count.stat else None,
            "gain {count}",
        ),
        says(
            "change",
            "(deal | do) {n:amount} more|extra|additional damage with its attack",
            stat="offense",
            note=AS_OFFENSE,
        ),
        same("get|gain|receive {stat-counters}"),
        same("{jotted-said}"),
        says("summon", "is summoned|revived <onto-field> [under your control]"),
    ],
    "cost-change": [
        says("change cost", "{amount} [energy | <ec>] less [energy | <ec>] [to play|summon|cast]", sign=-1),
        says("change cost", "{amount} [energy | <ec>] more [energy | <ec>] [to play|summon|cast]"),
    ],
    "every-turn": words(
        "(each | per | a) turn", "in? each end phase", "at the end of each turn", "between turn"
    ),
    "some-turns": words(
        "at the start|beginning of each turn",
        "at the start|beginning|end of (each of)? (their | its (controller | owner) 's) turn",
        "during each end|standby phase",
    ),
    "healing": [
        sets(
            "{amount} damage|health {scale}?",
            "{amount} hit point",
            "{n:amount}",
            "up to {n:amount} damage|health",
        ),
        sets("damage|health {scale}", amount=UNKNOWN),
        sets("all damage", "all of? (its | their)? lost? health", amount=ALL),
        form(lambda formula: fields(amount=formula.times, per=formula.per), "{formula}"),
    ],
    "home": words(
        "its owner 's",
        "their|the|its owner 's? 's?",
        "its controller 's",
        "your|its|their|the",
        "<opponent's>",
    ),
    "free": words(
        "for free",
        "at no cost",
        "without paying [(its | their | the) (<ec> | energy)]",
        "for (0 | no) (energy | <ec>)",
    ),
}
