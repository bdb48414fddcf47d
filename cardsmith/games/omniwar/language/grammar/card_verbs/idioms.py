"""Keywords and locks that are said from the side of the opponent, the attack or the damage."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    does,
    making,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.keywords import OWN_EFFECTS
from cardsmith.games.omniwar.language.matching.patterns import Rules, words
from cardsmith.games.omniwar.language.parts import (
    ALL,
    THIS,
    Kind,
    Target,
)

ENEMY_SOLDIERS = Target("cards", None, "enemy", Kind("soldier"))


def _only_blockers(foes: Kind, own: Target) -> Actions | None:
    return acts("grant", target=own, keyword="blocked only by", kind=foes)


def _own_soldiers(verb: str, player: Target) -> Actions | None:
    side: Any = {
        "you": "friendly",
        "opponent": "enemy",
        "each opponent": "enemy",
        "each player": "either",
    }.get(player.who)
    return side and acts(verb, target=replace(ENEMY_SOLDIERS, side=side))


RULES: Rules = {
    "idiom": [
        does(
            "grant",
            "(<attackers> must | <opponent> can only | <attackers> can only | <opponent> must) <aim-at> "
            "{own:target} <first>?",
            keyword="taunt",
        ),
        does(
            "grant", "all? enemy? attack must (target | be aimed at) {own:target} <first>?", keyword="taunt"
        ),
        does(
            "grant",
            "(<opponent> | <attackers>) <cannot> (attack | target for attack) "
            "(any? other soldier|card [you control] | anything (else | but "
            "<this>))",
            keyword="taunt",
            target=THIS,
        ),
        does("grant", "(<opponent> | <attackers>) <cannot> attack {target}", keyword="cannot be attacked"),
        does("grant", "<opponent> <cannot> target {target} [with <effect>]", keyword="hexproof"),
        does(
            "grant",
            "(neither player | no player|one | nobody) can target {target} [with <effect>]",
            keyword="hexproof",
            note=OWN_EFFECTS,
        ),
        does(
            "grant",
            "<opponent> <cannot> block {own:target} ['s attack]",
            "{own:target} 's attack <cannot> be blocked",
            keyword="unblockable",
        ),
        does("grant", "{foes:kind} <cannot> block {own:target}", keyword="unblockable"),
        making(_only_blockers, "only {foes} can block {own}"),
        does(
            "grant",
            "({own:target} 's | its) attack|damage|strike ignore <their-defense>",
            "damage (dealt by | from) {own:target} ignore <their-defense>",
            keyword="ignores defense",
            target=THIS,
        ),
        does(
            "grant",
            "[any | all] excess|extra|leftover|overflow battle? damage "
            "[(from | dealt by) {own:target} | {own:target} deal] <spills>",
            keyword="piercing",
            target=THIS,
        ),
        does("grant", "{own:target} deal any? excess battle? damage to <a-player>", keyword="piercing"),
        does(
            "grant",
            "damage (dealt by | from) {own:target} also? "
            "(heal you | restore your energy | give you that much energy)",
            keyword="lifelink",
        ),
        does(
            "grant",
            "you? gain energy equal to the battle? damage ({own:target} deal | dealt by {own:target})",
            keyword="lifelink",
            doubt=-2,
        ),
        making(
            lambda player: _own_soldiers("cannot attack", player),
            "{player} <cannot> (attack | declare an? attack)",
        ),
        making(lambda player: _own_soldiers("cannot block", player), "{player} <cannot> block"),
        does("cannot attack", "no soldier can attack", target=replace(ENEMY_SOLDIERS, side="either")),
        does(
            "grant",
            "(<opponent> | <attackers>) <cannot> target any? other soldier|card [you control] for attack",
            keyword="taunt",
            target=THIS,
        ),
        does("change cost", "<play-this> ,? <free>", target=THIS, amount=-ALL, doubt=-1),
        does(
            "grant",
            "(<opponent> | <attackers> | soldier) <cannot> attack you directly?",
            "you <cannot> be attacked directly?",
            keyword="cannot attack players",
            target=ENEMY_SOLDIERS,
        ),
        does(
            "cannot attack",
            "(neither player | no player|one | nobody) can attack",
            target=replace(ENEMY_SOLDIERS, side="either"),
        ),
        does("grant", "damage {own:target} deal also? (heal you | restore your energy)", keyword="lifelink"),
    ],
    "attackers": words(
        "all? (enemy | opposing | <opponent's>) soldier", "enemies", "soldier <opponent> control"
    ),
    "aim-at": words("attack", "target"),
    "first": words(
        "first [if <able>]",
        "if <able>",
        "before (attacking)? (any? other soldier|card | anything else | you)",
        "with (its | their) attack",
    ),
    "spills": words(
        "(is dealt | goes | carry over | is inflicted) to "
        "(<a-player> | its controller | the defending player)",
        "hit <a-player>",
    ),
}
