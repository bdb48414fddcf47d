"""Energy, the Energy Limit, and what cards cost."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    does,
    finished,
    making,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import about
from cardsmith.games.omniwar.language.grammar.nouns.targets import EACH_PLAYER, OPPONENT
from cardsmith.games.omniwar.language.grammar.player_verbs.doers import PLAYER_OF, for_player
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.parts import IT, THIS, YOU, Count, Target

_OWNERS = {"friendly": YOU, "enemy": OPPONENT, "either": EACH_PLAYER}


def _drained(target: Target = OPPONENT, **values: Any) -> Actions:
    return (acts("lose energy", target=target, **values) or ()) + (acts("gain energy", **values) or ())


def cheaper(group: Target, by: Actions, player: str = "", next_only: bool = False) -> Actions | None:
    """Turn "cost 5 less", said of some cards, into a change for the player who plays them."""
    owner = _OWNERS[group.side]
    if [one.verb for one in by] != ["change cost"] or group.zone not in ("field", "hand"):
        return None
    return (replace(by[0], target=PLAYER_OF.get(player, owner), kind=group.kind, next_only=next_only),)


def _harder(group: Target, **values: Any) -> Actions | None:
    plain = group.zone == "field" and not group.other and "kind" not in values
    return acts("extra damage", target=_OWNERS[group.side], kind=group.kind, **values) if plain else None


def _recosted(target: Target, **values: Any) -> Actions | None:
    change = acts("change cost", target=target, **values)
    return cheaper(target, change or ()) if target.who == "cards" and target.count is None else change


RULES: Rules = {
    "about-energy": [
        does("gain energy", "give {player:target} {energy}"),
        making(
            _drained,
            "drain|steal|siphon|absorb {energy} [from {player:target}]",
            "drain {player:target} for|of {n:amount} energy?",
        ),
        making(
            for_player,
            "{whose:player} <limit> is {amount} higher",
            "increase|raise {whose:player} <limit> by {amount}",
            "add {amount} energy? to {whose:player} <limit>",
            verb="change limit",
        ),
        making(
            for_player,
            "{whose:player} <limit> (is increased|raised | increase | goes up) by {amount}",
            verb="change limit",
        ),
        making(
            for_player,
            "{whose:player} <limit> is {amount} lower",
            "reduce|lower|decrease {whose:player} <limit> by {amount}",
            "subtract {amount} energy? from {whose:player} <limit>",
            verb="change limit",
            sign=-1,
        ),
        making(
            for_player,
            "{whose:player} <limit> (is reduced|lowered|decreased | decrease | drop) by {amount}",
            verb="change limit",
            sign=-1,
        ),
        does(
            "change limit",
            "{player:target} 's <limit> is {amount} higher",
            "(increase | raise) {player:target} 's <limit> by {amount}",
        ),
        does("change limit", "{player:target} 's <limit> is {amount} lower", sign=-1),
        making(for_player, "increase {whose:player} energy by {amount}", verb="gain energy"),
        making(for_player, "reduce|lower {whose:player} energy by {amount}", verb="lose energy"),
        making(cheaper, "{costing:group} {said:by}", "{group} {who:player} play|summon|cast {said:by}"),
        making(cheaper, "{costing:group} cost {who:player} {cost-change:by}"),
        making(lambda by: about(THIS, by), "<this> cost you {cost-change:by}"),
        making(cheaper, "the next {group} {who:player} play|summon|cast {said:by}", next_only=True),
        making(cheaper, "your next {group} {said:by}", next_only=True, player="you"),
        making(
            lambda by, span, **values: finished(cheaper(by=by, next_only=True, **values), **dict(span)),
            "the next {group} {who:player} play|summon|cast {whole-span:span} {said:by}",
        ),
        making(
            _recosted,
            "(reduce | lower) {cost-of:target} by {amount}",
            "{cost-of:target} is reduced by {amount}",
            sign=-1,
        ),
        making(
            _recosted,
            "(increase | raise) {cost-of:target} by {amount}",
            "{cost-of:target} is increased by {amount}",
        ),
        making(
            lambda by, span, group: finished(cheaper(group, by, "you", next_only=True), **dict(span)),
            "your next {group} {whole-span:span} {said:by}",
        ),
        making(
            lambda player, kinds, amount: acts(
                "change cost", target=PLAYER_OF[player], kind=kinds, amount=amount
            ),
            "{who:player} must? pay {n:amount} (more|extra|additional energy? | energy more) "
            "(for | to play) {kinds}",
        ),
        does("gain energy", "double your energy", per=Count("energy")),
        making(
            lambda player: acts(
                "lose energy", target=PLAYER_OF[player], per=Count("energy", player, divide=2)
            ),
            "halve {whose:player} energy",
        ),
        making(
            _harder,
            "{costing:group} (deal | do) ({n:amount} more|extra|additional | an extra|additional "
            "{n:amount} | + {n:amount}) {harm-kind}? damage",
            doubt=-1,
        ),
        does("change limit", "{player:target} 's <limit> is increased|raised by {amount}"),
        does("change limit", "{player:target} 's <limit> is reduced|lowered by {amount}", sign=-1),
        making(
            lambda by, span, **values: finished(cheaper(by=by, **values), **dict(span)),
            "all? {group} {who:player} play|summon|cast {whole-span:span} {said:by}",
        ),
    ],
    "limit": words("Energy Limit", "limit"),
    "whole-span": [form(lambda span: tuple(span), "{span}")],
    "costing": [
        form(lambda target: target if target.who == "cards" and target.count is None else None, "{target}")
    ],
    "cost-of": [same("the <ec> of {target}", "{target} 's <ec>"), means(IT, "its <ec>")],
}
