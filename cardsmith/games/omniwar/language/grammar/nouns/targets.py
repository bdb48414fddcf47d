"""Targets: cards, players and the pronouns for them."""

from dataclasses import fields, replace
from functools import partial
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import Fields, alone, making
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import (
    ATTACKING_PLAYER,
    DEFENDING_PLAYER,
    ITSELF,
    PAID,
    TARGET_PLAYER,
    THAT_CARD,
    THE_BLOCKER,
    THEY,
)
from cardsmith.games.omniwar.language.parts import IT, THIS, YOU, Kind, Target

_KIND_FIELDS = {field.name for field in fields(Kind)}
OPPONENT = Target("opponent")
EACH_PLAYER = Target("each player")
EQUIPPED = Target("equipped")
ATTACKER = Target("attacker")
OTHER = Target("other")
EVERY_CARD = Target("cards", None)
_ENCHANTED = "It is read as the equipped Soldier, which is always one of your own."
_ONE_OF_THEM = '"Any" is read as one card of your choice. Write "all" for every one.'
_BOTH_THERE = "The last words are read as covering both. Say where each is to be sure."
_BOTH_KINDS = "Only their side is read as covering both kinds of card. Describe each in full to be sure."
_ALL_YOURS = '"Your Soldier" is read as all of them. Write "target friendly Soldier" for one.'


def _some(group: Target, **values: Any) -> Target | None:
    """Give a description its determiner. A side that contradicts its own gives None."""
    if group.side not in ("either", values.get("side", group.side)):
        return None
    if values.get("count", 1) is None and group.pick != "chosen":
        return None
    return replace(group, **values)


def _plural(group: Target, **values: Any) -> Target | None:
    return _some(group, count=None, **values) if group.count is None else None


def _singular(group: Target, **values: Any) -> Target | None:
    return _some(group, **values) if group.count else None


def _ranked(group: Target, count: int = 1, **values: Any) -> Target | None:
    return _some(group, count=count, **values) if group.by else None


def _any(group: Target) -> Target | None:
    return replace(group, who="any", count=1) if group.zone == "field" else None


def _on_each_side(target: Target) -> tuple[Target, ...] | None:
    """Make "a Soldier on each side" two Targets. "All Soldiers" stays one."""
    if target.who != "cards" or target.side != "either":
        return None
    return (replace(target, side="friendly"), replace(target, side="enemy")) if target.count else (target,)


def _two_kinds(target: Target, second: Target, after: Fields | None = None, plain: bool = True) -> Any:
    """Make "your Dragons and Birds" or "Dragons and Birds you control", whose side is that of both.

    It is `plain` where no other words could cover both.
    """
    said = dict(after or ())
    where = {name: said.pop(name, getattr(target, name)) for name in ("side", "zone")}
    own = second.side != "either" or second.other or target.side not in ("either", where["side"])
    if target.who != "cards" or target.count or second.count or own or said.keys() - _KIND_FIELDS:
        return None
    bare = target.kind == Kind(target.kind.type, kin=target.kind.kin) or second.kind.power_source
    second = replace(second, other=target.other, kind=replace(second.kind, **said), **where)
    return (replace(target, **where), second) if plain == bool(bare and not said) else None


def _both_there(target: Target, second: Target, after: Fields) -> tuple[Target, Target] | None:
    """Make "a Soldier and an Object from your graveyard"."""
    where = dict(after)
    open_ended = all(one == Target("cards", one.count, kind=one.kind) for one in (target, second))
    alike = target.count == second.count and target.kind != second.kind
    if not (open_ended and alike and "side" in where and where.keys() <= {"side", "zone"}):
        return None
    return replace(target, **where), replace(second, **where)


def _named(name: str, **values: Any) -> Target:
    return Target("cards", kind=Kind(name=name), **values)


RULES: Rules = {
    "this": [
        *words("this [card | soldier | object | event | equipment | weapon]", "~", "cardname"),
        means(True, "me|i", note='"I" and "me" are read as this card. Write "you" for the player.'),
    ],
    "self": [means(THIS, "<this>"), means(THIS, "this <creature>", doubt=1), means(ITSELF, "itself")],
    "card": words("card|soldier|object|target|enemy|one"),
    "equipped": [
        means(
            EQUIPPED,
            "the equipped Soldier",
            "the? equipped|attached <uninflected> soldier|card",
            "the|its? wearer|wielder|bearer|holder",
            "the|a? soldier (equipped with | holding | wearing | wielding | carrying) <this>",
            "the soldier <that>? (<this> | it) is equipped|attached to",
            doubt=-1,
        ),
        means(EQUIPPED, "the? enchanted <uninflected> soldier|card", doubt=-1, note=_ENCHANTED),
        means(EQUIPPED, "anything (wear | hold | wield | carry | has) <this>", doubt=-1),
    ],
    "mentioned": [
        same("{self}", "{equipped}"),
        means(IT, "it"),
        means(THAT_CARD, "them|they", doubt=1),
        means(
            THAT_CARD,
            "that <card>",
            "those <card>",
            "the [chosen | targeted] target",
            "the <uninflected> soldier",
        ),
        means(THAT_CARD, "the chosen|targeted|destroyed|summoned|returned|revived|banished|stolen <card>"),
        means(THAT_CARD, "the|that|those token|copy", "the damaged <card>", "each|both|all of them"),
        means(ATTACKER, "the attacker", "that attacker", "the|that attacking enemy? <uninflected> <card>"),
        means(THE_BLOCKER, "the|that|its blocker", "the|that blocking <card>", "the <card> blocking it"),
        means(Target("played"), "the played card|soldier|object"),
        means(Target("that"), "the triggering card"),
        means(
            OTHER,
            "the other card|soldier",
            "the attacked|defending|blocked|opposing|enemy <uninflected> soldier|card",
            "the defender",
            "its target|killer|attacker",
            "the <card> <that>? (it | <this>) (attack | attacked | battle | battled | block | blocked | "
            "damaged)",
            "the <card> <that>? (it | <this>) is|'s attacking|battling|blocking|fighting",
            "(the <card> that | whatever) destroyed|attacked|blocked|damaged (it | <this>)",
        ),
    ],
    "target": [
        same("{mentioned}"),
        making(_some, "target {group}", "(a | one) [single | target] {group}", count=1),
        making(_some, "another target? {group}", count=1, other=True),
        making(_some, "up to {n:count} target? {group}", "any? {n:count} [target | different] {group}"),
        making(_some, "[up to] {n:count} other target {group}", other=True),
        making(_some, "[up to] {n:count} of {owner:side} {group}", "[up to] {n:count} {owner:side} {group}"),
        making(_some, "any one? of {owner:side} {group}", "target {owner:side} {group}", count=1),
        making(_some, "another [one] of {owner:side} {group}", count=1, other=True),
        making(_some, "a random one of {owner:side} {group}", count=1, pick="random"),
        making(_some, "all|each {group}", "all|each of? (the | {owner:side}) {group}", count=None),
        making(_plural, "your {group}", side="friendly"),
        making(_plural, "any|the? {group}", "{owner:side} {group}"),
        making(_ranked, "the {n:count}? {group}", "{owner:side} {n:count}? {group}"),
        making(_singular, "<opponent's> {group}", side="enemy", doubt=1),
        making(_singular, "any {group}", doubt=2, note=_ONE_OF_THEM),
        making(_singular, "any {bare-group:group}", doubt=1),
        making(_some, "each of up to {n:count} target? {group}"),
        making(_some, "your {group}", side="friendly", count=None, doubt=2, note=_ALL_YOURS),
        form(lambda group: group if group.count and group.side != "either" else None, "{group}", doubt=4),
        making(_named, "{name} from|in {pile}", "{quoted:name}"),
        making(lambda pile_of, **pile: replace(pile_of, zone=pile["zone"]), "{self:pile_of} from|in {pile}"),
        making(lambda pile_of, **_: pile_of, "{pronoun:pile_of} from {pile}"),
        means(EVERY_CARD, "everything [on the field]"),
        making(lambda count: Target("cards", count, "friendly", Kind("soldier")), "{n:count} of yours"),
        making(
            lambda count: Target("cards", count, "enemy", Kind("soldier")),
            "{n:count} of (theirs | your opponent 's)",
        ),
    ],
    "pronoun": [means(IT, "it|them"), means(THAT_CARD, "that <card>")],
    "owner": [means("friendly", "your"), means("enemy", "<their>")],
    "paid": [means(PAID, "the sacrificed|discarded|paid <card>", "the <card> you? sacrificed|discarded")],
    "opponent": [
        *words("an opponent", "your|the|target|one? opponent", "the|your enemy player|hero", "your enemy"),
        means(True, "the enemy", note='"The enemy" is read as the opponent, and not as a card.'),
    ],
    "opponent's": [
        *words("an opponent 's", "<opponent> 's", "your|the|an? opponents", "the enemy 's"),
        means(True, "each opponent 's", doubt=1),
    ],
    "their": words("<opponent's>", "their", "his or her"),
    "player": [
        means(YOU, "you|yourself", "your hero", "<this> 's controller|owner"),
        means(OPPONENT, "target opponent", "<opponent>", "the other|opposing player"),
        means(OPPONENT, "target|an? enemy player|hero"),
        means(ATTACKING_PLAYER, "the? attacking player"),
        means(DEFENDING_PLAYER, "the? defending|attacked player"),
        means(YOU, "i", doubt=1),
        means(
            Target("each opponent"),
            "each opponent",
            "all your? opponent",
            "each of your opponent",
            "each other player",
        ),
        means(EACH_PLAYER, "each player", "each|both hero", "<players>"),
        means(TARGET_PLAYER, "target|a|any|one player [of your choice]"),
        means(Target("that player"), "that player"),
        means(OPPONENT, "that opponent"),
        means(THEY, "they|them", "he or she", "the turn|active player"),
        means(Target("controller"), "its controller", "(their | its | {pronoun} 's | the) controller|owner"),
        means(OPPONENT, "face", "opponent", doubt=1),
    ],
    "players": words("both|all? players", "you and <opponent> each|both?", "everyone"),
    "aim": [
        same("{target}", "{player}", "{player} 's? energy", "{player} directly"),
        means(YOU, "your energy"),
        means(Target("any"), "any target", "anything", "a|one target [of your choice]"),
        making(
            _any,
            "(target | a | any | one) {group} or (target | a | any)? player",
            "target|a {group} or <opponent>",
        ),
        making(_any, "(target | a | any) player|opponent or (target | a)? {group}"),
        means(Target("any"), "(a | target | any) character"),
    ],
    "aims": [
        form(alone, "{aim}"),
        form(_on_each_side, "{target} <both-sides>"),
        form(alone, "both? {aim} and to? {aim:second}", doubt=1),
        same("{two-kinds}"),
        means((EVERY_CARD, EACH_PLAYER), "all|each character"),
        means((replace(EVERY_CARD, other=True), EACH_PLAYER), "all|each other character"),
        means((replace(EVERY_CARD, side="enemy"), OPPONENT), "all|each enemy character"),
    ],
    "both-sides": words("on each|both side [of the field]"),
    "targets": [
        form(alone, "{target}"),
        form(_on_each_side, "{target} <both-sides>"),
        form(alone, "both? {target} and {target:second}", doubt=1),
        same("{two-kinds}"),
    ],
    "two-kinds": [
        form(
            _both_there,
            "{target} and (a | 1 | one | target | all) {bare-group:second} {after}",
            note=_BOTH_THERE,
        ),
        form(_two_kinds, "{target} and {bare-group:second} {after}?"),
        form(partial(_two_kinds, plain=False), "{target} and {bare-group:second} {after}?", note=_BOTH_KINDS),
    ],
}
