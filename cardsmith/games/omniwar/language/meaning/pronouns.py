"""Settle what "it", "they" and "that Soldier" stand for, as a sentence goes on."""

from dataclasses import replace
from typing import Any

from cardsmith.games.omniwar.language.meaning import drafts, players
from cardsmith.games.omniwar.language.meaning.drafts import Bearer, MeaningError
from cardsmith.games.omniwar.language.meaning.leaning import GONE, harms_target
from cardsmith.games.omniwar.language.mechanics.table import MOMENTS, VERBS
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, THIS, YOU, Action, Happening, Target

WITH_OTHER = frozenset(
    [
        "attacks",
        "blocks",
        "attacked",
        "blocked",
        "battles",
        "damages",
        "damages card",
        "damaged",
        "destroys",
        "destroyed",
    ]
)
"""The moments that have a second card."""
OPPONENT, EQUIPPED, OTHER, THAT = Target("opponent"), Target("equipped"), Target("other"), Target("that")
_UNCLEAR = (
    'Nothing before "it" says which card is meant. Name the card, as in "target enemy Soldier" or "this".'
)
_WHICH_PLAYER = 'Nothing before it says which player is meant. Write "you" or "target opponent".'
_BY_ANOTHER = ("attacked", "blocks", "blocked", "battles", "damaged", "destroyed")
_TAKES_CARDS = ("draw", "discard", "mill", "search", "recover", "look", "sacrifice")
_REMOVALS = ("damage", "destroy", "banish")
_FOR_A_WEARER = ("grant", "prevent", "halve damage", "double damage", "heal", "cannot block")
_MAKES_CARDS = ("token", "copy", "summon", "take control", "play reserve")


class Pronouns:
    """The cards and the player that were last mentioned."""

    def __init__(
        self, bearer: Bearer, happening: Happening | None, names_other: bool, notes: list[str]
    ) -> None:
        self.bearer, self.happening, self.notes = bearer, happening, notes
        self.cards: Target | None = _subject_of(happening)
        self.first = self.cards
        self.doer: Target | None = None
        """This, in "this deals damage equal to its OFF to it": the card of "its", but not of "it"."""
        self.player: Target | None = _player_of(happening)
        self.last_player = YOU
        self.rival = names_other and happening is not None and happening.moment in WITH_OTHER
        """Whether "it" could still be the Happening's other card."""
        self.chosen = self.just_chose = self.named_this = False
        self.taken = False
        """Whether the last Action drew or discarded cards, which a count may be about."""
        self.paid = False
        self.fallback: Target | None = None

    def target(self, action: Action) -> Target:
        """Give an Action's Target with its pronoun settled, and take note of it."""
        said = replace(action.target, pick="chosen") if action.target.who in PLAYERS else action.target
        if said.who in PLAYERS:
            self.last_player = self._player(said, action)
            self.player = self.player if self.last_player == YOU else self.last_player
            self.taken = action.verb in _TAKES_CARDS
            self.fallback = None if self.taken else self.fallback
            if action.verb in _MAKES_CARDS:
                self.cards, self.chosen, self.rival = IT, True, False
            return replace(self.last_player, pick=action.target.pick)
        if (
            self.taken
            and said in (IT, drafts.THAT_CARD)
            and (said != IT or action.verb in ("summon", "change cost"))
        ):
            raise MeaningError("An effect cannot go on to use a card that it drew, discarded or took.")
        target = self.card(said, harms_target(action) or action.verb in _MAKES_CARDS, action)
        hit_player = self.happening and self.happening.moment == "damages player"
        if hit_player and (said, target, action.verb) == (drafts.THAT_CARD, THIS, "add counters"):
            raise MeaningError("Only a card can have counters, not a player.")
        if (
            action.verb == "choose"
            and target in (THIS, EQUIPPED)
            and (self.rival or self.cards not in (None, target))
        ):
            self.doer = target
            return target
        if said == IT and target == THIS != self.first and self.first and action.verb in _REMOVALS:
            self.notes.append(
                '"It" is read as the card that set this off. Write "this" if you mean this one.'
            )
            target = self.first
        by_another = self.happening and self.happening.moment in _BY_ANOTHER and not self.named_this
        hit = action.verb in ("damage", "destroy", "poison") or action.label == "frozen"
        if by_another and hit and (said, target) == (IT, THIS):
            self.notes.append('"It" is read as this card. Write "the other card" for the one that it met.')
        self.named_this = self.named_this or (target == THIS and action.verb != "choose")
        gone = self.happening and self.happening.moment in GONE and self.bearer.type == "soldier"
        if gone and (said, target) == (IT, THAT) and (VERBS[action.verb].lasts or action.verb == "heal"):
            self.notes.append('"It" is read as this card, since the other one is gone.')
            target = THIS
        picked = target.who in ("cards", "any") and (target.count is not None or target.zone != "field")
        if picked or action.verb in _MAKES_CARDS:
            self.cards, self.chosen = IT, True
        else:
            self.cards = target
        self.rival = self.taken = False
        self.just_chose = action.verb == "choose" and self.cards == IT
        return target

    def card(self, said: Target, harmed: bool = False, action: Action | None = None) -> Target:
        """Give the card that a Target's words stand for."""
        moment = self.happening.moment if self.happening else ""
        if said == drafts.IMPLIED:
            return self._implied(action)
        if said == drafts.ITSELF:
            return IT if self.just_chose else THIS
        if said == drafts.THE_BLOCKER:
            return self._subject() if moment == "blocks" else OTHER
        if said == drafts.THAT_CARD:
            return self._that_card(moment)
        if said == THAT and self.happening:
            return self._subject()
        if said != IT:
            return said
        if self.rival and (harmed or (moment == "destroys" and not action)):
            if moment != "destroys":
                self.notes.append('"It" is read as the other card. Write "this" if you mean this one.')
            return OTHER
        if found := self.cards or self.fallback:
            return found
        raise MeaningError(_UNCLEAR)

    def counted(self, said: Any) -> Any:
        """Give the `card` of a Count or a Requirement."""
        if isinstance(said, str):
            return said
        if said == drafts.ITS_OWN:
            return "target"
        if said == drafts.PAID and not (self.paid or self.taken or self.chosen):
            raise MeaningError("No card was sacrificed or discarded for this effect.")
        if said == IT and self.doer:
            return self.doer.who
        if said == drafts.PAID and self.paid:
            return "paid"
        if said in (IT, drafts.THAT_CARD, drafts.PAID) and (self.taken or self.paid) and not self.chosen:
            return "it" if self.taken else "paid"
        target = IT if said == drafts.PAID else self.card(said)
        if target.who == "attacker" and self.happening:
            own = self.happening.moment in ("attacks", "blocked", "you attacked")
            target = self._subject() if own else OTHER
        if target.who not in ("this", "equipped", "that", "played", "other", "it", "attacker"):
            raise MeaningError('A number can be read from one card only. Write "its own" for each Target\'s.')
        return {"played": "that", "attacker": "that"}.get(target.who, target.who)

    def _subject(self) -> Target:
        return _subject_of(self.happening) or THAT

    def _that_card(self, moment: str) -> Target:
        if self.chosen:
            return IT
        subject = _subject_of(self.happening)
        if self.cards not in (subject, THIS, None):
            return self.cards or IT
        if subject in (THIS, EQUIPPED) and moment in WITH_OTHER and (self.rival or moment != "destroyed"):
            return OTHER
        if (subject, moment, self.bearer.type) == (THIS, "equipped", "object"):
            return EQUIPPED
        if self.rival:
            self.notes.append(
                '"That card" is read as the first one named. Write "the other card" for the second.'
            )
        if not (subject or self.cards or self.fallback == EQUIPPED):
            raise MeaningError(_UNCLEAR)
        return subject or self.card(IT)

    def _implied(self, action: Action | None) -> Target:
        """A sentence with no subject is about its own card, or the Soldier that an Object strengthens."""
        if action and action.label == "that hit":
            if not self.happening or self.happening.moment not in (
                "attacked",
                "battles",
                "blocks",
                "you attacked",
            ):
                raise MeaningError(
                    "Damage can be prevented only before it is dealt, as when a card is attacked."
                )
            return YOU if self.happening.moment == "you attacked" else self._subject()
        if self.bearer.type == "event" and action and action.verb != "change cost":
            raise MeaningError(
                'It does not say which card is meant. Name one, as in "target friendly Soldier".'
            )
        if self.bearer.type == "object" and action and action.verb == "change":
            if action.stat in ("defense", "health"):
                self.notes.append(
                    "It is read as the equipped Soldier's. Start with \"this\" for the Object's own."
                )
            return EQUIPPED
        if action and self.bearer.type == "object" and action.verb in _FOR_A_WEARER:
            self.notes.append('It is read as the Object\'s own. Start with "the equipped Soldier" if not.')
        if (
            action
            and action.verb == "heal"
            and self.happening in (Happening("played"), Happening("destroyed"))
        ):
            raise MeaningError("It does not say what is healed.")
        return THIS

    def _player(self, said: Target, action: Action) -> Target:
        if said == drafts.SAME_PLAYER:
            if not self.player and action.verb in ("damage", "prevent", "halve damage", "double damage"):
                raise MeaningError('It does not say who takes the damage. Start with "you" or "this".')
            return self.last_player
        if said == drafts.TARGET_PLAYER:
            return players.any_player(action, self.notes)
        if said == drafts.ONLY_YOU:
            return YOU
        if said in (drafts.ATTACKING_PLAYER, drafts.DEFENDING_PLAYER):
            return players.in_battle(said, self.happening, self.notes)
        if said.who == "that player":
            if self.player:
                return self.player
            said = self._unnamed_player(said)
        if said.who == "controller" and not self.chosen:
            if self.cards in (THIS, EQUIPPED):
                return OPPONENT if self.rival else YOU
            if self.cards is None or self.cards.who == "cards":
                if self.cards and self.cards.side != "either":
                    return YOU if self.cards.side == "friendly" else OPPONENT
                raise MeaningError('Nothing before "its controller" says which one card is meant.')
            if self.cards == OTHER:
                return OPPONENT
        return said

    def _unnamed_player(self, said: Target) -> Target:
        """Give "that player" where only cards have been mentioned."""
        own = self.cards in (THIS, EQUIPPED) and not self.chosen
        in_battle = self.happening is not None and self.happening.moment in WITH_OTHER
        if said == drafts.THEY or not self.cards or (own and not in_battle):
            raise MeaningError(_WHICH_PLAYER)
        return OPPONENT if own else Target("controller")


def _subject_of(happening: Happening | None) -> Target | None:
    if happening is None:
        return None
    if happening.moment in ("you attacked", "opponent plays"):
        return Target("attacker" if happening.moment == "you attacked" else "played")
    if MOMENTS[happening.moment].aims == "player":
        return None
    return THAT if happening.subject.who == "cards" else happening.subject


def _player_of(happening: Happening | None) -> Target | None:
    """Give whom "that player" stands for at first."""
    if happening is None:
        return None
    if happening.moment in ("you attacked", "opponent plays"):
        return OPPONENT
    if MOMENTS[happening.moment].aims == "player":
        return {"you": None, "opponent": OPPONENT, "both": Target("that player")}[happening.player]
    side = happening.subject.side if happening.subject.who == "cards" else "friendly"
    if happening.moment == "damages player":
        return OPPONENT if side == "friendly" else Target("that player")
    if happening.moment in ("played", "discarded") and side == "either":
        return Target("that player")
    return OPPONENT if side == "enemy" and happening.moment in ("attacks", "discarded") else None
