"""Activation Triggers: the patterns of each moment in the table of mechanics."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import making, sets
from cardsmith.games.omniwar.language.matching.patterns import Form, Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import Clause, Mark
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS
from cardsmith.games.omniwar.language.parts import IT, THIS, Happening, Kind, Requirement, Target

_ANY_WAY = "It is read as being destroyed, which a sacrifice or a discard is not."
_ALL_DAMAGE = "It is read as taking damage, which losing or paying Energy is not."
_GOT_THROUGH = "It is read as the attack getting through to the player."
_ANY_ONE = "It is read as any one such card."
_ALONE = Requirement("field", "you", "at most", 1, Kind("soldier", state="attacking"))
_IT: Any = IT  # A draft's Requirement holds a Target in place of its card.
_SURVIVES = Requirement("fits", "you", "at most", 0, Kind(state="destroyed"), _IT)


def happens(moment: Any, marks: tuple[Clause, ...] = (), **values: Any) -> tuple[Clause, ...] | None:
    """Make a Happening, with the Marks that its words give."""
    side = values.pop("side", None)
    if isinstance(other := values.pop("other", None), Target):
        values["kind"] = other.kind
        side = side or ("friendly" if other.side == "enemy" and "subject" in values else None)
    if side:
        subject = values["subject"]
        if (subject.side if subject.who == "cards" else "friendly") not in ("either", side):
            return None
        values["subject"] = replace(subject, side=side) if subject.who == "cards" else subject
    named = (Mark.NAMES_OTHER,) if "kind" in values else ()
    return (Happening(moment, **values), *marks, *named)


def when(moment: str, *patterns: str, **fixed: Any) -> Form:
    """Make the patterns of a moment in the table of mechanics."""
    return making(happens, *patterns, moment=MOMENTS[moment].name, **fixed)


def _one(target: Target) -> Target | None:
    plain = target.who == "cards" and target.zone == "field" and target.pick == "chosen"
    return replace(target, count=1) if plain and target.count in (1, None) else None


def _second(target: Target) -> Target | None:
    """The other card of a battle is always an enemy, so only its Kind is kept."""
    return one if (one := _one(target)) and target.side != "friendly" else None


_OF_CARDS = [
    when(
        "played",
        "{subject} is played",
        "{subject} (is|'s normal|special|fusion? summoned | is cast|activated | is normal or special "
        "summoned)",
        "{subject} is put (into play | onto the field)",
        "{subject} is played from your hand",
    ),
    when(
        "played",
        "you play {subject}",
        "i play|summon {subject}",
        "you (normal|special? summon | cast | activate | use) {subject}",
        side="friendly",
    ),
    when(
        "played",
        "{subject} <enters> under your control",
        "{subject} enter your (field | side [of the field])",
        side="friendly",
    ),
    when(
        "played", "<opponent> plays {subject}", "<opponent> summon|cast|activate|use {subject}", side="enemy"
    ),
    when("played", "(a | any | either) player play|summon|cast {subject}"),
    when("attacks", "{subject} attacks|attack {other}?", "{subject} declare an attack"),
    when("attacks", "you attack with {subject}", side="friendly"),
    when("attacks", "<opponent> attack with {subject}", side="enemy"),
    when("attacks", "<opponent> (attack | declare an attack)", subject=Target("cards", side="enemy")),
    when("attacks", "you declare an attack", subject=Target("cards", side="friendly")),
    when("attacks", "you attack", subject=Target("cards", side="friendly"), marks=(Mark.ONCE_A_TURN,)),
    when("blocks", "{subject} blocks|block {other}?", "{subject} block an attack"),
    when("attacked", "{subject} is attacked [by {other}]", "{subject} is targeted for|by an attack"),
    when("attacked", "{other} attack {own:subject}", "{subject} (gets | 's) attacked"),
    when("blocked", "{subject} is|becomes blocked [by {other}]", "{other} block {own:subject}"),
    when("battles", "{subject} battles [with? {other}]", "{subject} fight {other}?"),
    when("damages", "{subject} deals {how}? damage", "{subject} inflict|do {how}? damage"),
    when("damages card", "{subject} <deals> {how}? damage to {other}", "{subject} damage {other} {by}?"),
    when("damages card", "{subject} hit|strike {other}", in_battle=True),
    when(
        "damages player",
        "{subject} <deals> {how}? damage to {hit-player} directly?",
        "{subject} damage {hit-player}",
    ),
    when(
        "damages player",
        "{subject} hit|strike {hit-player} directly?",
        "{subject} deal direct damage",
        in_battle=True,
    ),
    when(
        "damaged",
        "{subject} takes {how}? damage [from {other}]",
        "{subject} is (dealt {how}? damage | damaged) [by {other}] {by}?",
    ),
    when("healed", "{subject} is healed", "{subject} heal"),
    when("healed", "you heal {subject}", note="It is read as the card being healed, by either player."),
    when(
        "destroys",
        "{subject} destroys {other} <in-battle>?",
        "{subject} (get a kill | win a battle | knock out {other})",
    ),
    when(
        "destroyed",
        "{subject} is destroyed [by {other}] {by}?",
        "{subject} (die | faint | is knocked out | get|'s destroyed) {by}?",
    ),
    when("destroyed", "{subject} is destroyed {by}? and sent to the|your <graveyard>"),
    when(
        "destroyed",
        "{subject} (is sent|put | goes) [from the field] to|into the|your|a <graveyard> [from the field]",
        note=_ANY_WAY,
    ),
    when(
        "leaves", "{subject} leaves the field", "{subject} leave play", "{subject} is removed from the field"
    ),
    when("sacrificed", "{subject} is sacrificed"),
    when("sacrificed", "you sacrifice {subject}", side="friendly"),
    when("discarded", "{subject} is discarded [from your hand]"),
    when("discarded", "you discard {subject}", side="friendly"),
    when("discarded", "<opponent> discard {subject}", side="enemy"),
    when(
        "equipped",
        "{subject} is|becomes equipped [to a soldier | with an object]",
        "you equip {own:subject} [to a soldier]",
    ),
    when("equipped", "an object is equipped to {subject}"),
    when("equipped", "you equip an object to {subject}", side="friendly"),
]
_OF_PLAYERS = [
    when(
        "you attacked",
        "you are attacked directly?",
        "<opponent> (attack you directly? | declare a direct attack)",
        "an attack is declared on|against you",
    ),
    when(
        "you attacked", "{other} attack (you directly? | directly)", "you are attacked directly? by {other}"
    ),
    when("turn starts", "{turn} starts|begins"),
    when("turn ends", "{turn} ends"),
    when("draws", "{doer:player} draw a card", "{doer:player} draw"),
    when("gains energy", "{doer:player} gain Energy"),
    when(
        "player damaged",
        "{doer:player} take {how}? damage",
        "{doer:player} is (dealt {how}? damage | damaged)",
    ),
    when("player damaged", "{doer:player} lose energy", note=_ALL_DAMAGE),
]

RULES: Rules = {
    "happening": [
        *_OF_CARDS,
        *_OF_PLAYERS,
        making(
            happens,
            "{subject} attack and (isn't | is not) blocked",
            moment="damages player",
            in_battle=True,
            note=_GOT_THROUGH,
        ),
        making(
            lambda subject: (*(happens("attacks", subject=subject) or ()), _ALONE), "{subject} attack alone"
        ),
        when("played", "you play|cast|summon {own:subject} from your hand", doubt=-3),
        when("played", "{subject} <enters>", marks=(Mark.KEEPS,)),
        when("played", "they play|summon|cast|activate {subject}", side="enemy"),
        when("destroyed", "{subject} is destroyed (by | in) battle or by? a? <effect>"),
        when("destroys", "{subject} attack and destroy {other}", "{other} is destroyed by {own:subject}"),
        when(
            "damaged",
            "{subject} (survive damage | take damage and survive | is damaged and survive)",
            marks=(_SURVIVES,),
        ),
        when("played", "{subject} get played|summoned"),
        when("damaged", "{subject} get|is hurt|hit", "{subject} get damaged"),
        when("destroyed", "{subject} break"),
        when("discarded", "{subject} get discarded"),
        when("attacks", "they attack", subject=Target("cards", side="enemy"), doubt=1),
        when("draws", "they draw [a card]", player="opponent"),
        when("attacked", "its attacked", subject=IT),
        when("played", "its played|summoned", subject=IT),
        when(
            "damages player",
            "{own:subject} attack (directly | <a-player> directly?)",
            in_battle=True,
            note=_GOT_THROUGH,
        ),
    ],
    "own": [form(lambda self: THIS, "{self}"), same("{equipped}"), means(IT, "it")],
    "subject": [
        same("{own}"),
        form(lambda group: _one(group), "a {group}"),
        form(lambda group: _one(replace(group, other=True)), "another {group}"),
        form(_one, "{target}", note=_ANY_ONE),
        form(
            lambda group, side="either": (
                _one(replace(group, side=side)) if group.side in ("either", side) else None
            ),
            "(one | 1 | any | any one) of {owner:side} {group}",
            "(a | one | 1) {owner:side} {group}",
        ),
        form(lambda group: _one(group), "(any | one | 1) {group}"),
        form(lambda name: Target("cards", kind=Kind(name=name)), "{quoted:name}"),
        form(lambda group: _one(group), "<this> or another {group}"),
        means(Target("cards"), "anything"),
    ],
    "other": [
        form(lambda group: _second(group), "a {group}"),
        form(_second, "{target}"),
        means(Target("cards"), "anything"),
    ],
    "enters": words(
        "enter [the field | play]", "come (into play | onto the field)", "arrive", "come out", "come in"
    ),
    "deals": words("deals|inflict|do"),
    "a-player": words("a player", "<opponent> ['s energy]"),
    "hit-player": [
        sets("a player"),
        sets("<opponent> ['s energy]", side="friendly"),
        sets("you", side="enemy"),
    ],
    "in-battle": words("in|by|during battle", "by|with an attack"),
    "how": [sets("battle", in_battle=True)],
    "by": [sets("<in-battle>", in_battle=True)],
    "doer": [
        means("you", "you"),
        means("opponent", "<opponent>"),
        means("both", "a player", "any|either player"),
    ],
    "plural-happening": [
        making(
            lambda group, moment: happens(moment, subject=_one(group)) if _one(group) else None,
            "{group} {plural-moment:moment}",
        )
    ],
    "plural-moment": [
        means("attacks", "attack"),
        means("destroyed", "die", "is destroyed"),
        means("played", "<enters>"),
        means("damages player", "<deals> damage to <a-player>"),
    ],
}
