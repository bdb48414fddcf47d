"""The words for a row of Actions: who shares a subject, and where the conditions and choices go."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from cardsmith.games.omniwar.language.meaning.durations import lasts_by_default
from cardsmith.games.omniwar.language.mechanics.table import VERBS
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, YOU, Action, Effect, Kind, Target
from cardsmith.games.omniwar.language.wording.clauses import Said
from cardsmith.games.omniwar.language.wording.counts import CARDS, requirements_words
from cardsmith.games.omniwar.language.wording.kinds import target_words

_UNTIL = {
    "your next turn": " until your next turn",
    "end of your next turn": " until the end of your next turn",
    "end of their next turn": " until the end of their next turn",
    "this leaves": " until this leaves the field",
}
_PLAIN_THIS_TURN = ("change", "cannot attack", "cannot block")
"""The verbs whose cards leave "this turn" unsaid."""
_MAKES_CARDS = ("token", "copy", "summon", "take control", "play reserve")
_OWN_SUBJECT = ("fight", "choose", "change limit", "change cost")
"""The verbs whose words give you no order, so that a deed after them needs its "you"."""
_THAT_CARD = {"you attacked": "the attacker", "attacks": "the attacker", "opponent plays": "the played card"}
_PAID = {"sacrifice": "the sacrificed card", "discard": "the discarded card"}


class Teller:
    """Words for one effect's Actions, in order. It keeps track of what a pronoun would stand for."""

    def __init__(self, effect: Effect, effect_words: Callable[[Effect], str]) -> None:
        self.effect, self.effect_words = effect, effect_words
        paid = next((_PAID[cost.what] for cost in effect.costs if cost.what in _PAID), CARDS["paid"])
        self.cards = {**CARDS, "paid": paid}
        simple = not effect.costs and all(
            one.target.who in ("that", "this", *PLAYERS) for one in effect.actions
        )
        if simple and not any(
            one.verb in (*_MAKES_CARDS, "draw", "discard", "mill") for one in effect.actions[:-1]
        ):
            self.cards["that"] = (
                "that card" if effect.happening and effect.happening.kind == Kind() else CARDS["that"]
            )
        self.that_card = self.cards["that"]
        if effect.happening and effect.happening.moment in _THAT_CARD:
            self.cards["that"] = _THAT_CARD[effect.happening.moment]
        self.many = False
        self.latest: Target | None = None
        """The last Target among cards, or IT after some were chosen or made."""
        self.player: Target | None = YOU
        self.coin = False

    def words(self) -> str:
        """Give all of the Actions."""
        plain = [action for action in self.effect.actions if not action.mode]
        parts = [self._branches(plain)] if plain else []
        modes = groupby(
            (action for action in self.effect.actions if action.mode), key=lambda action: action.mode
        )
        if choices := [self._branches(list(actions)) for _, actions in modes]:
            parts.append(f"choose one: {'; or '.join(choices)}")
        return ". Then ".join(parts)

    def _branches(self, actions: Sequence[Action]) -> str:
        text = ""
        for needs, group in groupby(actions, key=lambda action: action.only_if):
            self.player = YOU if self.player == YOU else None
            condition = f"if {requirements_words(needs, self.cards, self.coin)}, " if needs else ""
            on_chance = bool(needs) and needs[0].what == "result"
            joint = "" if not text else ". " if on_chance else ". Then, " if needs else ". Then "
            words = condition + " and ".join(self._clauses(list(group)))
            text += joint + (words[0].upper() + words[1:] if joint == ". " else words)
        return text

    def _said(self, action: Action) -> Said:
        target = action.target
        if target.who in PLAYERS:
            words, many = target_words(target), target.who == "you"
        else:
            self.many = self.many if target == IT else target.count != 1
            words, many = target_words(target, self.many), self.many
            if target == IT and self.latest not in (IT, None):
                words = "those cards" if many else "that card"
            words = self.that_card if target.who == "that" else words
            picked = target.who in ("cards", "any") and (target.count is not None or target.zone != "field")
            self.latest = IT if picked else target
        if action.verb in _MAKES_CARDS:
            self.latest, self.many = IT, self.many if target.who not in PLAYERS else action.amount != 1
        self.coin = action.amount == 1 if action.verb == "flip" else self.coin and action.verb != "roll"
        return Said(action, words, many, self.cards, self.effect_words)

    def _clauses(self, actions: list[Action]) -> Iterator[str]:
        while actions:
            latest = self.latest
            said = self._said(action := actions.pop(0))
            if action.verb == "choose" and actions and actions[0].verb == "fight":
                yield f"{said.target} fights {self._said(actions[0]).target}{_delay(actions.pop(0))}"
            elif action.verb == "fight":
                yield f"{'it' if latest == IT else 'this'} fights {said.target}{_delay(action)}"
            elif said.predicate() is not None:
                run = [said]
                while actions and _shares_subject(run[0], actions[0]):
                    run.append(self._said(actions.pop(0)))
                yield self._predicates(run)
            elif deed := said.deed():
                subject = Target(action.target.who)
                named = subject != self.player or action.verb == "sacrifice" or deed.startswith("cannot")
                yield f"{said.target} " * named + deed + self._tail(said)
                self.player = subject
                continue
            else:
                yield said.order() + self._tail(said)
            ordered = said.predicate() is None and action.verb not in _OWN_SUBJECT
            self.player = YOU if ordered else None

    def _predicates(self, run: Sequence[Said]) -> str:
        spans = [self._span(said.action) for said in run]
        alike = len({(said.action.turns, said.action.until) for said in run}) == 1 and not any(
            said.action.per for said in run[:-1]
        )
        words, before = [], None
        for said in run:
            action, text = said.action, said.predicate() or ""
            listed = (
                before is not None
                and before.verb == action.verb == "change"
                and not (before.per or action.per)
            )
            if action.verb == "change" and not listed:
                text = f"{'get' if said.many else 'gets'} {text}"
            span = (
                (max(spans, key=len) * (said is run[-1]))
                if alike
                else self._span(action) or " this turn" * (self.effect.timing != "continuous")
            )
            words.append(text + span + said.scale())
            before = action
        subject = {"them": "they"}.get(run[0].target, run[0].target)
        return f"{subject} {' and '.join(words)}{_delay(run[0].action)}"

    def _tail(self, said: Said) -> str:
        return self._span(said.action) + said.scale() + _delay(said.action)

    def _span(self, action: Action) -> str:
        if self.effect.timing == "continuous" or not VERBS[action.verb].lasts:
            return ""
        if action.until:
            return " during your next turn" if _only_next_turn(action) else _UNTIL[action.until]
        if action.turns == 1:
            return "" if action.verb in _PLAIN_THIS_TURN and not lasts_by_default(action) else " this turn"
        return " permanently" if action.turns is None else f" for {action.turns} turns"


def _shares_subject(first: Said, action: Action) -> bool:
    """Tell whether an Action can follow on: "this gets +2 OFF and cannot block"."""
    target = first.action.target
    chosen = target.who in ("cards", "any") and target.count is not None
    same = action.target == IT if chosen else action.target == target
    if (
        not same
        or target.who in PLAYERS
        or action.delay != first.action.delay
        or _only_next_turn(action) != _only_next_turn(first.action)
    ):
        return False
    return Said(action, "", False, first.cards, first.effect_words).predicate() is not None


def _only_next_turn(action: Action) -> bool:
    return action.until == "end of your next turn" and action.delay == 1


def _delay(action: Action) -> str:
    if not action.delay or _only_next_turn(action):
        return ""
    return " at the end of this turn" if action.delay == 1 else f" after {action.delay} turns"
