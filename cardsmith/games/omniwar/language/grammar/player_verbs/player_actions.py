"""What players do and suffer: cards, Energy, the deck's top, locks and chance."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    does,
    finished,
    joined,
    making,
)
from cardsmith.games.omniwar.language.grammar.nouns.targets import EACH_PLAYER, OPPONENT
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import ONLY_YOU, SAME_PLAYER, THEY
from cardsmith.games.omniwar.language.parts import ALL, IT, YOU, Kind, Target

_PLAYER_HEALTH = "A player's Health is read as Energy."
_THEY_CHOOSE = 'Whoever sacrifices chooses the card. To choose it yourself, write "destroy target Soldier".'
_THEY_DISCARD = 'The opponent chooses the card. Add "at random" or "that you choose" if not.'
_BARRED = {"either": EACH_PLAYER, "friendly": YOU, "enemy": OPPONENT}
_DOER = {"either": YOU, "friendly": ONLY_YOU, "enemy": THEY}
PLAYER_OF = {"you": YOU, "opponent": OPPONENT, "their": THEY}


def done_by(player: Target, deeds: Actions) -> Actions | None:
    """Aim deeds at a player, keeping how their cards are picked. "Your" and "their" must fit that player."""
    done = []
    for deed in deeds:
        said = replace(deed.target, pick="chosen")
        if (
            said in (YOU, IT)
            or (said, player) == (ONLY_YOU, EACH_PLAYER)
            or (said == THEY and player not in (YOU, SAME_PLAYER))
        ):
            deed = replace(deed, target=replace(player, pick=deed.target.pick))
        elif player not in ((SAME_PLAYER,) if said == THEY else (YOU, SAME_PLAYER)):
            return None
        done.append(deed)
    return tuple(done)


def _given_up(verb: str, group: Target = YOU, pick: str = "chosen", **values: Any) -> Actions | None:
    """Make a discard or a sacrifice of so many cards of a description."""
    place = "hand" if verb == "discard" else "field"
    if group.by or (group.zone != place and (group.zone, group.side) != ("field", "either")):
        return None
    if verb == "sacrifice" and group.other:
        return None
    how = replace(_DOER[group.side], pick=group.pick if pick == "chosen" else pick)  # type: ignore[arg-type]
    return acts(verb, target=how, kind=group.kind, **values)


def _ordered(deeds: Actions) -> Actions | None:
    """Keep an order for yourself. One that reaches into another's hand or deck has patterns of its own."""
    theirs = (one for one in deeds if replace(one.target, pick="chosen") == THEY)
    return None if any(one.verb in ("draw", "discard") and one.amount != ALL for one in theirs) else deeds


def _built(suffers: Actions) -> Actions:
    """Read "you skips their next Draw Phase", as the builder's phrases come out with "you" in them."""
    return tuple(replace(one, target=replace(YOU, pick=one.target.pick)) for one in suffers)


def _from_their_hand(group: Target, how: str, **values: Any) -> Actions | None:
    if (group.side, group.pick) != ("enemy", how) or (group.zone != "hand" and group.kind != Kind()):
        return None
    return done_by(OPPONENT, _given_up("discard", replace(group, zone="hand"), **values) or ()) or None


def for_player(verb: str, player: str, **values: Any) -> Actions | None:
    """Make an Action for the player of a word such as "your"."""
    return acts(verb, target=PLAYER_OF[player], **values)


def _barred(foes: Kind, second: Kind | None = None) -> Actions:
    return sum((acts("cannot play", kind=kind) or () for kind in (foes, second) if kind), ())


RULES: Rules = {
    "deeds": [making(lambda deed, **tail: finished(deed, **tail), "{deed} {tail}?", "{deed} {delay}")],
    "deed-row": [form(joined, "{deeds} <and> {deeds:second}", "{deeds} <and> {deed-row}")],
    "deed": [
        does(
            "draw",
            "draw {cards} [from (the | {own-pile:target}) deck]",
            "draw {amount}",
            "draw another [one]",
        ),
        does("draw", "draw the top card of your deck"),
        making(
            _given_up,
            "discard {some} {group} {scale}? [of their choice]",
            "discard {n:amount}",
            verb="discard",
        ),
        does("discard", "discard {cards}", doubt=1),
        making(_given_up, "randomly discard {some} {group}", verb="discard", pick="random"),
        does("discard", "discard {own-pile:target} entire|whole? hand", amount=ALL),
        making(_given_up, "discard all {group}", verb="discard", amount=ALL),
        does("gain energy", "gain {energy}", "recover|regain|restore|get|receive|heal {energy}"),
        does("lose energy", "lose {energy}"),
        does(
            "mill",
            "mill {cards} [from {own-pile:target} deck]",
            "mill {amount}",
            "<buries> the top {cards}? card? of {own-pile:target} deck [to|into <home> <graveyard>]",
        ),
        does("mill", "mill the top {cards} of {own-pile:target} deck"),
        does("cannot gain", "<cannot> gain Energy", "<cannot> (recover | regain | restore) energy"),
        making(
            _barred,
            "<cannot> play {foes}",
            "<cannot> (play | summon | activate | cast | use) {foes} [or {foes:second}]",
        ),
        making(_barred, "<cannot> play {card-kind:foes} or {card-kind:second}", doubt=-2),
        making(_barred, "<cannot> summon", foes=Kind("soldier")),
        does(
            "skip draw",
            "skip {own-pile:target} next? Draw Phase|step",
            "<don't> draw (during | in) {own-pile:target} next draw phase",
        ),
        does(
            "skip battle",
            "skip {own-pile:target} next? Battle Phase|step",
            "skip {own-pile:target} next attack phase?",
        ),
        does("reveal", "reveal|show {own-pile:target} hand"),
        same("{creating}"),
        making(_given_up, "(throw away | toss | dump) {some} {group}", verb="discard"),
        does("draw", "draw {n:amount} {scale}"),
    ],
    "own-pile": [means(THEY, "their"), means(ONLY_YOU, "your")],
    "buries": words("send|put|discard"),
    "suffers": [
        same("{deeds}"),
        making(
            lambda suffered, **tail: finished(suffered, **tail),
            "{suffering:suffered} {tail}?",
            "{suffering:suffered} {delay}",
        ),
    ],
    "suffering": [
        does("damage", "take|suffer {damage}", "is dealt {damage}"),
        making(
            _given_up,
            "sacrifice {some} {group} [of their choice]",
            "choose and sacrifice|destroy {some} {group}",
            verb="sacrifice",
        ),
        making(
            _given_up,
            "sacrifice {n:amount} of their|your {group}",
            "choose {some} {group} and sacrifice it|them",
            verb="sacrifice",
        ),
        making(_given_up, "choose and discard {some} {group}", verb="discard"),
        form(lambda sheltered: done_by(YOU, sheltered), "{sheltered}"),
        does("gain energy", "gain|heal|recover|regain {amount} health", note=_PLAYER_HEALTH, doubt=3),
        does("lose energy", "lose {amount} health", note=_PLAYER_HEALTH, doubt=3),
        does(
            "change limit",
            "can|may spend {n:amount} (more | extra | additional) energy [than your|their <limit>]",
            "can|may (spend | go) {n:amount} energy? (over | above | past) your|their <limit>",
            "can|may (exceed | go over) your|their <limit> by {n:amount} energy?",
            "gain|get +? {n:amount} <limit>",
        ),
        does("change limit", "get - {n:amount} <limit>", "lose {n:amount} <limit>", sign=-1),
        does("damage", "take {n:amount}", doubt=1),
        does("gain energy", "gain {n:amount}", doubt=4),
        does("skip draw", "<cannot> draw [card | any card] (during | on)? (their | the)? next turn|phase"),
        making(
            _given_up,
            "choose {n:amount} of their {group} and (destroy | sacrifice) it|them",
            verb="sacrifice",
        ),
    ],
    "by-player": [
        form(_ordered, "<uninflected> {deeds}"),
        form(lambda deeds: done_by(YOU, deeds), "(let | allow) you to? {deeds}"),
        does("draw", "draw you {cards}"),
        form(lambda suffers: done_by(SAME_PLAYER, suffers), "<inflected> {suffers}", doubt=1),
        making(
            lambda player, suffers: done_by(player, suffers),
            "{player} (must | has to | also | then | each | immediately)? {suffers}",
        ),
        making(
            lambda player, suffers: done_by(player, suffers), "(make | force | has) {player} to? {suffers}"
        ),
        form(_built, "you <inflected> {suffers}", doubt=1),
        form(lambda deeds: done_by(EACH_PLAYER, deeds), "<players> each? {deed-row:deeds}", doubt=-1),
        form(lambda deeds: done_by(THEY, deeds), "they {deed-row:deeds}", doubt=-1),
        making(
            lambda deed: done_by(EACH_PLAYER, deed),
            "neither player can {barring:deed}",
            "(no player|one | nobody) can {barring:deed}",
        ),
        making(
            lambda group: (
                done_by(_BARRED[group.side], _barred(group.kind)) if group.zone == "field" else None
            ),
            "(all | any)? {group} <cannot> be played|activated|summoned",
        ),
        does("damage", "<uninflected> take {damage}", doubt=1),
        making(
            for_player,
            "<buries> the top ({cards} | card) (of | from) {whose:player} deck to|into <home> <graveyard>",
            verb="mill",
        ),
        making(
            for_player,
            "(mill | discard) the top ({cards} | card) of {whose:player} deck",
            "mill {cards} from {whose:player} deck",
            verb="mill",
        ),
        making(
            for_player,
            "<buries> {cards} from the top of {whose:player} deck [to|into <home> <graveyard>]",
            verb="mill",
        ),
        does(
            "mill",
            "(<buries> | mill) the top ({cards} | card) of (each player 's | both players 's?) deck "
            "[to|into <home> <graveyard>]",
            target=Target("each player"),
        ),
        does("mill", "mill {player:target} for? {n:amount} card?"),
        making(for_player, "look at {whose:player} hand", "see|reveal {whose:player} hand", verb="reveal"),
        does("reveal", "look at {player:target} 's hand"),
        making(for_player, "skip {whose:player} next draw phase", verb="skip draw"),
        making(for_player, "skip {whose:player} next battle phase", verb="skip battle"),
        making(
            lambda **values: done_by(OPPONENT, _given_up("discard", pick="by you", **values) or ()) or None,
            *(
                "<see-hand> <then> you? choose {some} {group}? [from it | of them] <they-discard>",
                "<see-hand> <then> discard {some} {group}? [from it | of them] [of your choice]",
                "choose {some} {group} (from | in) <opponent's> hand <they-discard>",
            ),
        ),
        making(
            lambda player, **values: (
                done_by(player, _given_up("discard", pick="by you", **values) or ()) or None
            ),
            "{player} discard {some} {group} (that? you choose | of your choice|choosing)",
            doubt=-1,
        ),
        making(_from_their_hand, "discard {some} {group}", how="random", doubt=-1),
        making(_from_their_hand, "discard {some} {group}", how="chosen", note=_THEY_DISCARD),
        making(
            lambda player, **values: (
                done_by(player, _given_up("sacrifice", **values) or ()) or None if player != YOU else None
            ),
            "{player} sacrifice {some} {group} of your choice",
            doubt=-1,
            note=_THEY_CHOOSE,
        ),
        does("flip", "flip|toss a coin", "flip|toss {n:amount} coin", "flip|toss a coin {n:amount} times"),
        does("flip", "flip|toss a coin twice", amount=2),
        does("roll", "roll a die|dice", "roll 1|one die|dice", amount=6),
        does("roll", "roll (a | 1)? {sides:amount} [die | dice]", "roll a {n:amount} -? sided die|dice"),
        same("{looking}"),
        same("{about-energy}"),
        same("{negating}"),
    ],
    "card-kind": [form(lambda word: Kind(word), "{card-type:word}")],
    "barring": [making(_barred, "(play | activate | summon) {foes}"), does("cannot gain", "gain energy")],
    "see-hand": words("look at <opponent's> hand", "<opponent> reveal their hand"),
    "they-discard": words(
        "(for them | and (make | force) them) to? discard it?",
        "to discard",
        "<then> (they | that player | <opponent>)? discard (it | them | that card)",
    ),
}
