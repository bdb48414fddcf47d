"""Orders that move a card: off the field, onto it, or between the piles."""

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
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import ITSELF, THAT_CARD
from cardsmith.games.omniwar.language.parts import IT, THIS, YOU, Kind, Target

_NOT_FUSED = "Its forms must be on your field, and you pay its EC."
_DIGS = "It is read as taking such a card from your deck at random. The others stay in the deck."
_AT_RANDOM = 'It is read as a random one from your deck. Write "search your deck for" to choose it.'
_AS_DESTROY = "Sending a card from the field to the graveyard is read as destroying it."


def _chosen(pick: Target, zone: Any, side: Any = "friendly") -> Target | None:
    fits = pick.who == "cards" and pick.zone in ("field", zone) and pick.side in ("either", side)
    return replace(pick, zone=zone, side=side) if fits else None


def _search(pick: Target, zone: str = "deck") -> Actions | None:
    """Choose from a pile. The label tells settling to take it to the hand, unless more is said."""
    target = _chosen(pick, zone)
    return acts("choose", target=target, label="search") if target else None


def _from_reserve(pick: Target) -> Actions | None:
    if pick in (THIS, IT, ITSELF):
        return acts("play reserve", target=THIS)
    plain = pick.count and pick == Target("cards", pick.count, kind=pick.kind)
    return acts("play reserve", amount=pick.count, kind=pick.kind) if plain else None


def _fused(pick: Target) -> Actions | None:
    return _from_reserve(pick if pick.kind.name else replace(pick, kind=replace(pick.kind, reserve="fusion")))


def _whole(zone: Any, side: Any = "either") -> Fields:
    return fields(target=Target("cards", None, side, zone=zone))


def _taken(pick: Target, zone: str, side: str = "either") -> Actions | None:
    target = _chosen(pick, zone, side)
    return acts("return to hand", target=target) if target else None


def _revived(pick: Target) -> Actions | None:
    plain = pick.who == "cards" and pick.zone == "field"
    target = _chosen(pick, "graveyard", "enemy" if pick.side == "enemy" else "friendly") if plain else pick
    return acts("summon", target=target)


def _weakened(summoned: Actions, **health: Any) -> Actions:
    return summoned + (
        acts("set" if health else "halve", target=IT, stat="health", turns=None, **health) or ()
    )


def _suspended(**values: Any) -> Actions | None:
    return acts("suspend", **values) if values["turns"] is not None else None


def _sacrificed(target: Target) -> Actions | None:
    if target.who != "cards" or target.count is None:
        return acts("sacrifice", target=replace(target, side="friendly") if target.who == "cards" else target)
    if target.side == "enemy" or target.zone != "field":
        return None
    if target.other or target.by:
        return acts("sacrifice", target=replace(target, side="friendly"))
    return acts("sacrifice", target=replace(YOU, pick=target.pick), amount=target.count, kind=target.kind)


def _any_sacrificed(group: Target, **values: Any) -> Actions | None:
    own = group.side != "enemy" and group.zone == "field"
    return acts("sacrifice", target=replace(group, side="friendly", **values)) if own else None


def _scrapped(target: Target) -> Actions | None:
    """Read "discard" as Pokémon does, of a card that is said to be on one side of the field."""
    on_field = target.who == "cards" and target.zone == "field" and target.side != "either"
    return acts("destroy", target=target) if on_field and target.kind.type != "card" else None


def _drawn(kinds: Kind, count: int = 1) -> Actions | None:
    target = Target("cards", count, "friendly", kinds, zone="deck", pick="random")
    return acts("return to hand", target=target) if kinds != Kind() else None


RULES: Rules = {
    "pick": [
        same("{target}"),
        form(lambda name: Target("cards", kind=Kind(name=name)), "{name}", "(a | 1) {name}"),
        form(lambda n, name: Target("cards", n, kind=Kind(name=name)), "[up to] {n} {quoted:name}"),
        form(lambda group: group, "{group}", doubt=6),
    ],
    "moved-cards": [sets("{targets}"), making(_whole, "[all of] {pile}")],
    "moving": [
        does("destroy", "destroy {targets}"),
        does(
            "destroy",
            "send|put {on-field:target} [from the field] to|into <home> <graveyard>",
            note=_AS_DESTROY,
        ),
        does(
            "banish",
            "banish {moved-cards} [permanently | from the game]",
            "permanently? remove {moved-cards} from (play | the game) permanently?",
        ),
        does("banish", "permanently banish {moved-cards}"),
        making(_sacrificed, "sacrifice {target}", doubt=1),
        making(_any_sacrificed, "you? sacrifice up to {n:count} {group}"),
        making(_any_sacrificed, "you sacrifice another {group}", count=1, other=True, doubt=-1),
        making(_scrapped, "discard {target}", note=_AS_DESTROY, doubt=1),
        making(_drawn, "draw (a | {n:count}) {kinds} [from your deck]", note=_AT_RANDOM, doubt=-1),
        does(
            "return to hand",
            "return {targets} back? to <home>? hand",
            "bounce {targets} [back? to <home> hand]",
        ),
        does(
            "return to hand",
            "(add | put | send | move | take | bring) {targets} back? to|into|in <home> hand",
            "(put | take | bring | get) back {targets} to|into|in <home> hand",
        ),
        does(
            "return to hand",
            "return|recover|retrieve|take|get {piled:target} back?",
            doubt=1,
        ),
        making(
            lambda target: acts("return to hand", target=target) if target.zone == "graveyard" else None,
            "draw {target}",
            doubt=1,
        ),
        making(
            _taken,
            "return|add {pick} to your hand from {pile}",
        ),
        making(
            _search,
            "search your deck for {pick}",
            "(search | look through) the|your deck for {pick}",
            "(search | tutor) for? {pick}",
        ),
        making(_search, "search your <graveyard> for {pick}", zone="graveyard"),
        making(
            lambda kinds, second: (acts("search", kind=kinds) or ()) + (acts("search", kind=second) or ()),
            "search your deck for (a | 1) {kinds} and (a | 1) {kinds:second}",
        ),
        does(
            "to deck",
            "shuffle {moved-cards} back? into|in <home> deck",
            "return|put|send {targets} back? to|into <home> deck",
            place="shuffle",
        ),
        does("to deck", "put|place|return|send {targets} back? {deck-end:place} of <home> deck"),
        does(
            "summon", "put {targets} onto the field <gratis>?", "<summon> {targets} [<onto-field>] <gratis>?"
        ),
        does("summon", "<summon> <this> ‹ from your hand ›", target=replace(THIS, zone="hand")),
        does(
            "summon",
            "(put | return | bring | place) {targets} back? <onto-field> <gratis>?",
            "(put | bring | get) back {targets} <onto-field> <gratis>?",
            "play|cast {targets} ,? <free>",
        ),
        does("summon", "bring (back {targets} | {targets} back)"),
        does(
            "summon",
            "play|cast {targets}",
            "(put {targets} onto the field | <summon> {targets}) ,? (by? paying | and pay) its|their <ec>",
            pays=True,
        ),
        making(_revived, "revive|resurrect|reanimate {pick} <gratis>?"),
        does(
            "summon",
            "(revive | resurrect | reanimate | <summon>) {piled:target} <to-your-side>",
            doubt=-1,
        ),
        making(
            _from_reserve,
            "play {pick} from your Reserve deck?",
            "(play | <summon>) {pick} from (your | the) <reserve>",
        ),
        making(
            _from_reserve,
            "(transform | evolve | turn) (<this> | it)? into {pick} [from (your | the) <reserve>]",
        ),
        making(
            _from_reserve,
            "(<this> | it) (transform | evolve | turn) into {pick} [from (your | the) <reserve>]",
        ),
        making(
            _fused,
            "fusion summon {pick} [from (your | the) <reserve>] "
            "[,? using soldier (you control | on your field | from your (field | hand or field | hand or "
            "your side of the field)) as its? fusion? material]",
            note=_NOT_FUSED,
        ),
        means(
            (),
            "shuffle [your deck] afterwards?",
            "reveal (it | them) [to <opponent>]",
            "show it to <opponent>",
        ),
        making(_weakened, "{summoned} with (only? {n:amount} health | half of? its? health)"),
        means(
            _fused(Target("cards")),
            "(fuse | combine) (2 | two) [or more] soldier [you control] (to <summon> | into) (a | 1) "
            "fusion [card | soldier] [from your <reserve>]",
            note=_NOT_FUSED,
        ),
        making(
            lambda kinds, verb: acts(
                verb, target=Target("cards", 1, "friendly", kinds, zone="deck", pick="random")
            ),
            "reveal card from the top of your deck until you (reveal | find | hit) a {kinds} "
            "(. | , | ,? and) then? {found-goes:verb} "
            "[(. | , | ,? and) then? (put | shuffle)? the rest back? (into | on the bottom of) your (deck | "
            "<graveyard>)]",
            note=_DIGS,
        ),
        making(
            lambda pick, **_: _from_reserve(pick),
            "(transform | evolve) {target} into {pick} from (your | the) <reserve>",
            note=_NOT_FUSED,
            doubt=1,
        ),
        making(
            _suspended, "banish {target} {span}", "remove {target} from (play | the game | the field) {span}"
        ),
        does(
            "suspend",
            "banish {target} (. | , | and) then? (return it [<onto-field>] | it return [<onto-field>]) "
            "at the? end of the? turn",
            turns=1,
            doubt=-1,
        ),
        does(
            "suspend",
            "banish {target} . when <this> leave the field , return "
            "(it | that card | the banished card|soldier) [<onto-field>]",
            turns=1,
            until="this leaves",
        ),
        making(
            lambda summoned, **counters: summoned + (acts("add counters", target=IT, **counters) or ()),
            "{summoned} with {counters} [on it]",
        ),
        making(
            lambda self, **pile: acts("summon", target=replace(THIS, zone=pile["zone"])),
            "{self} can be special? summoned from {pile} <gratis>?",
        ),
        making(
            _from_reserve,
            "(play | <summon>) {pick} from (your | the) <reserve> (by sacrificing | using) its "
            "(material | form)",
        ),
    ],
    "on-field": [
        form(
            lambda target: target if target.zone == "field" and target not in (IT, THAT_CARD) else None,
            "{target}",
        )
    ],
    "piled": [form(lambda target: target if target.zone in ("graveyard", "deck") else None, "{target}")],
    "deck-end": [
        means("top", "on top", "on|to the top"),
        means("bottom", "on the bottom", "to|at the bottom"),
    ],
    "summon": words("special? summon", "re-summon|resummon"),
    "onto-field": words(
        "(onto | on | to) (the | your) (field | side [of the field])", "into|to play", "to life"
    ),
    "gratis": words(",? <free>", "under your control", "with|at full health", "again", "back"),
    "to-your-side": words("under your control", "on your (field | side [of the field])"),
    "reserve": words("reserve deck?", "extra deck"),
    "summoned": [
        does(
            "summon",
            "<summon> {target}",
            "(put | return | bring) {target} back? <onto-field>",
            "bring {target} back",
            "{target} (return | come back) [<onto-field>]",
        ),
        making(_revived, "revive|resurrect {pick}"),
    ],
    "found-goes": [
        means("summon", "(put (it | that card) <onto-field> | <summon> it)"),
        means("return to hand", "(put | add) (it | that card) into|in|to your hand"),
    ],
}
