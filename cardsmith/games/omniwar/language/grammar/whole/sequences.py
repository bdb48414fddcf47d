"""How Actions are strung together: by "and", under conditions, and as choices."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.grammar.building import (
    Actions,
    acts,
    alone,
    finished,
    joined,
    making,
    sets,
)
from cardsmith.games.omniwar.language.grammar.card_verbs.predicates import about
from cardsmith.games.omniwar.language.grammar.whole.sentences import Clauses
from cardsmith.games.omniwar.language.matching.patterns import Rules, form, means, same, words
from cardsmith.games.omniwar.language.meaning.drafts import IMPLIED, Branch, Clause, Draft, Mark
from cardsmith.games.omniwar.language.meaning.leaning import harms_target
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, Cost, Kind, Requirement, Target

_EVEN_IF_NOT = '"If you do" is read as "and": the rest happens even if the first part did nothing.'
_UPKEEP = "The payment is read as losing Energy, which does not count against the Energy Limit."


def _body(branches: tuple[Branch, ...], **clauses: Clauses) -> Draft:
    return Draft(joined(**clauses), branches)


def _subjects(targets: tuple[Target, ...], predicates: Actions) -> Actions | None:
    """Say the same of each Target. What costs less is read with the players, who pay."""
    if any(one.verb == "change cost" for one in predicates) and targets[0].who == "cards":
        return None
    return sum((about(target, predicates) for target in targets), ())


def _branch(actions: Actions, **values: Any) -> Branch:
    return Branch(actions, **values)


def _modes(first: tuple[Branch, ...], rest: tuple[Branch, ...]) -> tuple[Branch, ...] | None:
    if not all(branch.actions for branch in first + rest):
        return None
    return (
        *(one._replace(mode=1) for one in first),
        *(one._replace(mode=max(one.mode, 1) + 1) for one in rest),
    )


def _either(actions: Actions, second: Actions) -> tuple[Branch, ...] | None:
    return _modes((Branch(actions),), (Branch(second),))


def _up_front(costs: Clauses, branches: tuple[Branch, ...]) -> Draft | None:
    """Make "sacrifice a Soldier, then ..." a Cost, and a payment too. A discard is simply done."""
    paid = all(isinstance(one, Cost) and one.what.startswith(("pay", "sacrifice")) for one in costs)
    return Draft(costs, branches) if paid else None


def _unless_paid(actions: Actions, costs: Clauses) -> Draft | None:
    """Make "unless you pay" a choice between two harms."""
    if len(costs) != 1 or not isinstance(cost := costs[0], Cost) or cost.what != "pay":
        return None
    harms = all(harms_target(action) for action in actions)
    branches = _either(acts("lose energy", amount=cost.amount) or (), actions)
    return Draft((Mark.MUST,), branches) if branches and harms else None


def _prefixed(actions: Actions, **tail: Any) -> Actions | None:
    if tail.get("until") == "next turn" or (tail.get("until") and tail.get("delay")):
        actions = tuple(
            one if VERBS[one.verb].lasts or one.delay else replace(one, delay=2) for one in actions
        )
    return finished(actions, **tail)


def _or_more(branch: Branch, conditions: Clauses, verb: str, n: int, stat: Any = None) -> Any:
    """Make "deal 10 damage to target Soldier, or 20 if it is damaged"."""
    if len(branch.actions) != 1 or branch != Branch(branch.actions):
        return None
    (usual,) = branch.actions
    if (usual.verb, usual.stat) != (verb, stat) or usual.per or usual.amount < 0:
        return None
    more = replace(usual, amount=n, target=usual.target if usual.target.who in PLAYERS else IT)
    return branch, Branch((more,), conditions, instead=True)


def _for_good(order: Actions, **tail: Any) -> Actions | None:
    lasting = any(VERBS[one.verb].lasts for one in order)
    return finished(order, turns=None, **tail) if lasting else None


def _is_death(need: Clause) -> bool:
    return isinstance(need, Requirement) and need.kind.state == "destroyed"


def _of_the_game(requirements: Clauses) -> Clauses | None:
    """Keep a state that follows "when". "When it dies" is a Happening."""
    return None if any(map(_is_death, requirements)) else requirements


def _if_destroyed(branch: Branch, actions: Actions) -> tuple[Branch, ...] | None:
    """Make "destroy target Object. If you do, ..." depend on that."""
    if branch != Branch(branch.actions) or [(one.verb, one.target.count) for one in branch.actions] != [
        ("destroy", 1)
    ]:
        return None
    card: Any = IT
    return branch, Branch(
        actions, (Requirement("fits", "you", "at least", 1, Kind(state="destroyed"), card),)
    )


def _opens(branch: Branch) -> bool:
    """Tell whether a branch starts with its own condition, and so needs no full stop before it."""
    return branch.otherwise or (bool(branch.conditions) and not branch.trailing)


RULES: Rules = {
    "order": [
        same(
            "{changing}",
            "{moving}",
            "{protecting}",
            "{copying}",
            "{by-player}",
            "{idiom}",
            "{borrowed-order}",
            "{timed-order}",
        ),
        same("{jotted}", doubt=2),
    ],
    "action": [
        making(
            lambda order, **tail: finished(order, **tail),
            "{order} {tail}?",
            "{order} {delay}",
            "{order} {tail} {delay}",
        ),
        making(_for_good, "permanently {order} {scale}?"),
        making(_subjects, "{targets} {predicates}"),
        making(
            lambda targets, predicates, **delay: finished(_subjects(targets, predicates), **delay),
            "{targets} {predicates} {delay}",
            doubt=1,
        ),
        form(lambda predicates: about(IMPLIED, predicates), "{predicates}", doubt=3),
        making(
            lambda changes, **tail: finished(about(IMPLIED, changes), **tail), "{changes} {scale}?", doubt=4
        ),
        means((), "nothing happen"),
    ],
    "actions": [
        form(joined, "{action}", "{action} <and> {actions}"),
        making(_prefixed, "{span} ,? {actions}", "{scale} , {actions}", "{delay} , {actions}", doubt=1),
        same("also|immediately|instantly|automatically {actions}"),
        same("{run-on}"),
    ],
    "condition": [
        same(
            "if {requirements}", "(only if | while | for? as long as) {requirements}", "{unless}", "{during}"
        ),
        form(_of_the_game, "when {requirements}", doubt=3),
    ],
    "branch": [
        making(_branch, "{actions}"),
        making(
            _branch,
            "if {requirements:conditions} ,|: then? {actions}",
            "{outcome:conditions} ,|:|-|= {actions}",
            doubt=1,
        ),
        making(_branch, "if {chance:conditions} {actions}", doubt=1),
        making(_branch, "{actions} ,? {condition:conditions}", trailing=True, doubt=1),
        making(_branch, "(otherwise | if not | else) ,|:? {actions}", otherwise=True),
        making(
            _branch,
            "(if {requirements:conditions} | {outcome:conditions}) ,|: "
            "({actions} instead | instead {actions})",
            instead=True,
        ),
        making(
            _branch,
            "{actions} instead if {requirements:conditions}",
            "{actions} if {requirements:conditions} instead",
            instead=True,
        ),
        making(
            lambda conditions, targets, predicates: _branch(
                _subjects(targets, predicates) or (), conditions=conditions, instead=True
            ),
            "if {requirements:conditions} ,|: {targets} instead {predicates}",
        ),
        making(
            lambda requirements, actions: _of_the_game(requirements) and Branch(actions, requirements),
            "(when | once) {requirements} , {actions}",
            doubt=3,
        ),
        making(_branch, "{outcome:conditions} {actions}", doubt=3),
    ],
    "stop-mark": [
        *words(". then? ,?", "; then?", ".|;|, (after that | afterwards) ,?"),
        means(True, "<if-you-do>", note=_EVEN_IF_NOT),
    ],
    "bigger": [
        sets("{n} damage?", verb="damage"),
        sets("{n} card?", verb="draw"),
        sets("{n} energy?", verb="gain energy"),
        sets("+? {n} {stat}", verb="change"),
    ],
    "if-you-do": words(".|;|,? and? if you do ,"),
    "branches": [
        form(alone, "{branch}"),
        form(lambda branch, branches: (branch, *branches), "{branch} <stop-mark> {branches}"),
        making(_or_more, "{branch} ,? or {bigger} instead? if {requirements:conditions}"),
        form(_if_destroyed, "{branch} <if-you-do> {actions}", doubt=-1),
        form(
            lambda branch, branches: (branch, *branches) if _opens(branches[0]) else None,
            "{branch} (<and> | :) {branches}",
            "{branch} , or {branches}",
        ),
        form(lambda branch, modes: (branch, *modes), "{branch} (<stop-mark> | <and>) {choice:modes}"),
        same("{choice}"),
        form(
            lambda branch, branches: (
                (branch, *branches) if branches[0].actions and branches[0].actions[0].target == IT else None
            ),
            "{branch} : {branches}",
            doubt=1,
        ),
        form(
            lambda branch, branches: (branch, *branches) if _opens(branches[0]) else None,
            "{branch} {branches}",
            doubt=3,
        ),
    ],
    "choice": [
        same(
            "choose one : {modes}",
            "choose one|1 [of the following | of these] [effect] ,|-|:|.? ;|-? {modes}",
            "choose : {modes}",
        ),
        form(_either, "(either | choose to)? {actions} ,? or {actions:second}", doubt=1),
    ],
    "modes": [making(_modes, "{mode:first} <or> {mode:rest}", "{mode:first} <or> {modes:rest}")],
    "mode": [
        form(lambda actions: (Branch(actions),), "<bullet>? {actions}"),
        form(
            lambda branch, branches: (branch, *branches) if _opens(branches[0]) else None,
            "{branch} . then? ,? {branches}",
            doubt=2,
        ),
    ],
    "bullet": words("‹? (1 | 2 | 3 | a | b | c) ›"),
    "or": words("; or", ",|.? or", ".? ;|-|/", ". or? ;"),
    "body": [
        making(_body, "{branches}"),
        making(
            _body,
            "{costs} (to | in order to) {branches}",
            "{costs} .|;|,? and? (if | when) <do-so> ,? {branches}",
            doubt=-1,
        ),
        making(_up_front, "{costs} (<and> | . then?) {branches}"),
        making(_body, "{branches} by {costs}"),
        making(_body, "{costs} ; {branches}", doubt=-1),
        making(
            _unless_paid,
            "{actions} unless you {costs}",
            "{costs} ,? or else? {actions}",
            "{costs} . if you <don't> , {actions}",
            note=_UPKEEP,
            doubt=-1,
        ),
        making(_up_front, "{costs} {branches}", doubt=3),
    ],
    "outcomes": [form(lambda branches: branches if _opens(branches[0]) else None, "{branches}")],
}
