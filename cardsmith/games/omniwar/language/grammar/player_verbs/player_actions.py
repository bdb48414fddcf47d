"""What players do and suffer: cards, Energy, the deck's top, locks and chance."""

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    does,
    finished,
    joined,
    making,
)
from cardsmith.games.omniwar.language.grammar.nouns.targets import EACH_PLAYER, OPPONENT
from cardsmith.games.omniwar.language.grammar.player_verbs.doers import (
    built,
    done_by,
    for_player,
    from_their_hand,
    given_up,
    ordered,
)
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import ONLY_YOU, SAME_PLAYER, THEY
from cardsmith.games.omniwar.language.parts import ALL, YOU, Kind, Target

_PLAYER_HEALTH = "A player's Health is read as Energy."
_THEY_CHOOSE = 'Whoever sacrifices chooses the card. To choose it yourself, write "destroy target Soldier".'
_THEY_DISCARD = 'The opponent chooses the card. Add "at random" or "that you choose" if not.'
_AS_SACRIFICE = "It is read as a sacrifice, which that player chooses."
_BARRED = {"either": EACH_PLAYER, "friendly": YOU, "enemy": OPPONENT}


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
            given_up,
            "discard {some} {group} {scale}? [of their choice]",
            "discard {n:amount}",
            verb="discard",
        ),
        does("discard", "discard {cards}", doubt=1),
        making(given_up, "randomly discard {some} {group}", verb="discard", pick="random"),
        does("discard", "discard {own-pile:target} entire|whole? hand", amount=ALL),
        making(given_up, "discard all {group}", verb="discard", amount=ALL),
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
        making(given_up, "(throw away | toss | dump) {some} {group}", verb="discard"),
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
            given_up,
            "sacrifice {some} {group} [of their choice]",
            "choose and sacrifice|destroy {some} {group}",
            verb="sacrifice",
        ),
        making(
            given_up,
            "sacrifice {n:amount} of their|your {group}",
            "choose {some} {group} and sacrifice it|them",
            verb="sacrifice",
        ),
        making(
            given_up, "<inflected> destroy {n:amount} of their {group}", verb="sacrifice", note=_AS_SACRIFICE
        ),
        making(given_up, "choose and discard {some} {group}", verb="discard"),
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
            given_up,
            "choose {n:amount} of their {group} and (destroy | sacrifice) it|them",
            verb="sacrifice",
        ),
    ],
    "by-player": [
        form(ordered, "<uninflected> {deeds}"),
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
        form(built, "you <inflected> {suffers}", doubt=1),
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
            lambda **values: done_by(OPPONENT, given_up("discard", pick="by you", **values) or ()) or None,
            *(
                "<see-hand> <then> you? choose {some} {group}? [from it | of them] <they-discard>",
                "<see-hand> <then> discard {some} {group}? [from it | of them] [of your choice]",
                "choose {some} {group} (from | in) <opponent's> hand <they-discard>",
            ),
        ),
        making(
            lambda player, **values: (
                done_by(player, given_up("discard", pick="by you", **values) or ()) or None
            ),
            "{player} discard {some} {group} (that? you choose | of your choice|choosing)",
            doubt=-1,
        ),
        making(from_their_hand, "discard {some} {group}", how="random", doubt=-1),
        making(from_their_hand, "discard {some} {group}", how="chosen", note=_THEY_DISCARD),
        making(
            lambda player, **values: (
                done_by(player, given_up("sacrifice", **values) or ()) or None if player != YOU else None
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
