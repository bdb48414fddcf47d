"""Sentences that say a Dependent Trigger from another angle, such as "Soldiers that block this ..."."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    effect_of,
    finished,
    making,
    says,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.idioms import ENEMY_SOLDIERS
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import about, frozen
from cardsmith.games.omniwar.language.grammar.conditions.happenings import happens
from cardsmith.games.omniwar.language.grammar.nouns.targets import OPPONENT, OTHER
from cardsmith.games.omniwar.language.grammar.player_verbs.doers import done_by
from cardsmith.games.omniwar.language.grammar.player_verbs.energy import cheaper
from cardsmith.games.omniwar.language.grammar.whole.timers import STILL_DESTROYED
from cardsmith.games.omniwar.language.matching.patterns import Form, Rules, form, means, words
from cardsmith.games.omniwar.language.meaning.drafts import Draft, Mark
from cardsmith.games.omniwar.language.meaning.objections import counts_in
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS
from cardsmith.games.omniwar.language.parts import (
    THIS,
    Effect,
    Happening,
    Kind,
    Target,
)

_PLAYED = (Happening("played"), Mark.PROSE)
_STANDS = "It is read as Last Stand in every turn, so it is left with 1 Health."
_COPY = "It is read as making a token copy, which takes this card's place."
_CONTROLS = "Only your own Soldiers carry Objects, so it is read as taking an enemy Soldier while this stays."
_MET = {
    "damages card": "(damaged by {own} | <that>? {own} damage)",
    "attacked": "that attack {own}",
    "blocked": "that block {own}",
    "battles": "(that battle {own} | <that>? {own} battle)",
    "destroys": "(destroyed by {own} | <that>? {own} destroy)",
}


def _meeting(moment: str, *patterns: str, instead: bool = False) -> Form:
    """Make "Soldiers damaged by this ..." a Dependent Trigger about the other card."""

    def build(own: Target, foes: Kind, predicates: Actions) -> Draft | None:
        if (
            moment == "damages card"
            and [(one.verb, one.delay) for one in predicates] == [("destroy", 0)]
            and foes == Kind("soldier")
        ):
            return effect_of((), acts("grant", target=own, keyword="deathtouch"))
        marks = (Mark.EACH_TIME, Mark.MUST) if instead else (Mark.WHENEVER,)
        return effect_of(
            happens(moment, (*marks, Mark.PROSE), subject=own, kind=foes), about(OTHER, predicates)
        )

    return form(build, *patterns, note=STILL_DESTROYED * instead)


def _stronger_against(said: Actions, foes: Kind, own: Target = THIS) -> Draft | None:
    if not said or any(one.verb not in ("change", "multiply") for one in said):
        return None
    return effect_of(happens("battles", (Mark.ONE_BATTLE,), subject=own, kind=foes), about(own, said))


def _first_each_turn(group: Target, player: str, said: Actions) -> Draft | None:
    whose: Any = "you" if player == "you" else "opponent"
    clauses = (Happening("turn starts", player=whose), Mark.RECURRING)
    return effect_of(clauses, cheaper(group, said, whose, next_only=True))


def _arriving(group: Target, gains: Actions) -> Draft | None:
    clauses = happens("played", (Mark.WHENEVER,), subject=replace(group, count=1, zone="field"))
    return effect_of(clauses, finished(about(Target("that"), gains), turns=None))


def _on_an_enemy(target: Target, predicates: Actions, **_: Target) -> Draft | None:
    """Only your own Soldiers carry Objects, but a Continuous effect can choose an enemy."""
    return effect_of((Mark.CONTINUOUS,), about(target, predicates)) if target.side == "enemy" else None


def _one_a_turn(player: str, kinds: Kind) -> Draft | None:
    """Bar a kind of card for the rest of the turn, as soon as one is played."""
    side: Any = {"you": "friendly", "opponent": "enemy", "both": "either"}.get(player)
    if side is None:
        return None
    played = Happening("played", subject=Target("cards", side=side, kind=kinds))
    who = Target("you" if player == "you" else "that player")
    barred = acts("cannot play", target=who, kind=kinds, turns=1)
    return effect_of((played, Mark.MUST, Mark.EACH_TIME), barred)


def _worn(own: Target, effect: Effect) -> Effect | None:
    """Make an effect that an Object gives its Soldier the Object's own."""
    counts = [count for action in effect.actions for count in counts_in(action)] + [
        need.count for need in effect.requirements
    ]
    if any("this" in cost.what for cost in effect.costs) or any(
        one.what in ("stat", "counters", "damage", "fits") for one in counts
    ):
        return None
    happening = effect.happening
    if happening and happening.subject == THIS and MOMENTS[happening.moment].aims == "cards":
        happening = replace(happening, subject=own)
    elif not any(action.target == THIS for action in effect.actions):
        return None
    actions = tuple(replace(one, target=own) if one.target == THIS else one for one in effect.actions)
    return replace(effect, happening=happening, actions=actions)


RULES: Rules = {
    "reaction": [
        _meeting(
            "damages card",
            "{foes} [that is] (damaged | dealt damage | hit) by {own} {predicates}",
            "{foes} <that>? {own} (damage | hit | deal damage to) {predicates}",
        ),
        _meeting(
            "attacks", "{foes} attacked by {own} {predicates}", "{foes} <that>? {own} attack {predicates}"
        ),
        _meeting("attacked", "{foes} (that attack | attacking) {own} {predicates}"),
        _meeting("blocked", "{foes} (that block | blocking) {own} {predicates}"),
        _meeting("blocks", "{foes} blocked by {own} {predicates}"),
        _meeting("battles", "{foes} (that battle|fight | battling) with? {own} {predicates}"),
        _meeting("destroys", "{foes} (destroyed by {own} | <that>? {own} destroy) {predicates}"),
        _meeting(
            "destroys",
            "{foes} ([that is] destroyed by {own} | <that>? {own} destroy) {predicates} instead "
            "[of (going | being sent) to the <graveyard>]",
            instead=True,
        ),
        _meeting("damaged", "{foes} that (damage | deal damage to) {own} {predicates}"),
        _meeting("destroyed", "({foes} | the {foes}) that destroy|destroyed {own} {predicates} too?"),
        form(
            lambda said: effect_of(_PLAYED, about(THIS, said)),
            "(<this> | it)? {said} (on | during)? the turn <that>? it (is|'s|was played|summoned | <enters>)",
        ),
        making(
            lambda **counters: effect_of(_PLAYED, acts("add counters", target=THIS, **counters)),
            "(<this> | it)? (<enters> | start | is played|summoned) with {counters} [on it]",
        ),
        form(
            lambda n: effect_of((*_PLAYED, Mark.MUST), acts("destroy", target=THIS, delay=n)),
            "(<this> | it)? only? last (for | only)? {n} turn",
        ),
        form(_stronger_against, "{own}? {said} (to | against) {foes}", doubt=1),
        making(_first_each_turn, "the first {group} {who:player} play|summon|cast (each | per) turn {said}"),
        making(_arriving, "{costing:group} <enters> with {gains}"),
        making(_on_an_enemy, "(equip | attach) <this>? only? to {target} . (it | {equipped}) {predicates}"),
        means(
            effect_of(
                (Happening("attacks"), Mark.MUST),
                acts("cannot attack", target=THIS, turns=1, until="end of your next turn", delay=1),
            ),
            "<this>? (can only attack | can attack only) (each other turn | once each 2|two turn)",
            "<this>? <cannot> attack 2|two turn in a row",
        ),
        means(
            effect_of((Happening("turn starts", player="both"),), acts("reveal", target=Target("opponent"))),
            "<opponent> must? play with their hand revealed|face-up",
            "<opponent's> hand is always? revealed",
            note="The hand is shown as each turn starts.",
        ),
        *(_meeting(moment, f"{{done-to:predicates}} {{foes}} {words}") for moment, words in _MET.items()),
        making(
            lambda body: Draft((Happening("battles"), Mark.WHENEVER, *body.clauses), body.branches),
            "(if | when | whenever) (any? damage (is | would be) done|dealt to <this> by an? attack | "
            "<this> would (take | be dealt) (battle damage | damage (from | by) an? attack)) , {body}",
        ),
        means(
            effect_of(
                (Happening("turn starts", player="both"),),
                acts("grant", target=THIS, keyword="last stand", turns=1),
            ),
            "(the first time each turn | once per turn ,? if) <this> would (be destroyed | die) "
            "<in-battle>? , <lives-on>",
            "the first time <this> would (be destroyed | die) (each | in a) turn , <lives-on>",
            note=_STANDS,
        ),
        making(
            lambda target: effect_of(
                _PLAYED, (acts("copy", target=target) or ()) + (acts("banish", target=THIS) or ())
            ),
            "((you may has)? <this>)? <enters> as a copy of {target}",
            "when <this> (is played|summoned | <enters>) , (it | <this>) become a copy of {target}",
            note=_COPY,
        ),
        means(
            effect_of(
                _PLAYED,
                acts("take control", target=replace(ENEMY_SOLDIERS, count=1), turns=1, until="this leaves"),
            ),
            "[equip to an enemy soldier .] (you control | take|gain control of) {equipped}",
            note=_CONTROLS,
        ),
        means(
            effect_of(
                (Happening("destroyed", subject=Target("cards")), Mark.MUST, Mark.EACH_TIME),
                acts("banish", target=Target("that")),
            ),
            "(any | all)? card [that (is | would be)] (sent to the <graveyard> | destroyed) "
            "<banished-instead>",
            "(any | all)? card that would? (go | goes | be put) to|into the|a <graveyard> <banished-instead>",
            note=f"It is read as banishing the cards that are destroyed. {STILL_DESTROYED}",
        ),
        making(
            lambda gains: effect_of(_PLAYED, finished(about(THIS, gains), turns=None)),
            "(<this> | it)? <enters> with {gains}",
        ),
        making(
            lambda counters: effect_of(_PLAYED, about(THIS, counters)),
            "(<this> | it)? <enters> with {stat-counters:counters}",
        ),
        making(
            lambda costs: effect_of((Mark.MAY, Mark.IN_HAND, *costs), acts("summon", target=THIS)),
            "you may|can <play-this> [from your hand] by {costs} "
            "(instead of paying | rather than pay|paying) its <ec>",
            "you may|can special summon <this> [‹? from your hand ›?] by {costs}",
            doubt=-1,
        ),
        making(
            _one_a_turn,
            "{who:player} <only-one> {kinds} (per | each | a) turn",
            "(each player | players) <only-one> {kinds} (per | each | a) turn",
            player="both",
        ),
        form(_worn, "{equipped:own} (gain | has | get) :? {quoted-effect:effect}"),
        _meeting("destroyed", "{foes} destroy|destroyed {own} {predicates}"),
        making(
            lambda group: (
                effect_of(
                    (Happening("destroyed", subject=replace(group, count=1)), Mark.MUST, Mark.EACH_TIME),
                    acts("banish", target=Target("that")),
                )
                if group.zone == "field" and group.pick == "chosen"
                else None
            ),
            "{group} that (is | would be) destroyed <banished-instead>",
            note=STILL_DESTROYED,
            doubt=1,
        ),
        making(
            lambda suffers: effect_of((Happening("destroyed"), Mark.PROSE), done_by(OPPONENT, suffers)),
            "whoever destroy <this> {suffers}",
            note="It is read as the opponent, however this card is destroyed.",
        ),
    ],
    "only-one": words(
        "can|may (only play|cast|summon|activate | play|cast|summon|activate only) 1|one",
        "<cannot> play|cast|summon|activate more than 1|one",
    ),
    "lives-on": words("it (is not | isn't) destroyed?", "it <don't> die?", "it survive", "<survives>"),
    "banished-instead": words(
        "is (banished | removed from (play | the game)) instead [of (going | being sent) to the <graveyard>]"
    ),
    "done-to": [
        form(frozen, "freeze|stun"),
        says("destroy", "destroy"),
        says("banish", "banish"),
        says("grant", "silence", keyword="silenced", label="for good"),
    ],
}
