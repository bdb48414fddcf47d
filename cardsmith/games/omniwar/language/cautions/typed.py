"""An effect beside the words that it was read from."""

import re
from collections.abc import Sequence
from functools import cached_property

from cardsmith.games.omniwar.language.matching.tokens import Token, plain_word
from cardsmith.games.omniwar.language.meaning.objections import counts_in
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, Action, Count, Effect, Target
from cardsmith.games.omniwar.language.printer import wording


class Typed:
    """What each caution looks at."""

    def __init__(self, effect: Effect, tokens: Sequence[Token], card_type: str) -> None:
        self.effect, self.tokens, self.card_type = effect, tokens, card_type
        self.actions = effect.actions
        self.moment = effect.happening.moment if effect.happening else ""
        self.words = " ".join(map(plain_word, tokens))
        """In small letters, with a space round each mark, and the rules' word for each synonym."""

    def says(self, pattern: str, part: str = "") -> bool:
        """Tell whether some whole words, of the sentence or of a part, match a regular expression."""
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", part or self.words) is not None

    def does(self, *verbs: str) -> list[Action]:
        """Give the Actions that have one of some verbs."""
        return [action for action in self.actions if action.verb in verbs]

    @cached_property
    def standard(self) -> str:
        """The standard wording."""
        return wording(self.effect, on_event=self.card_type == "event")

    @cached_property
    def is_standard(self) -> bool:
        """Whether the words are the standard wording, which means just what the manual says."""
        typed = re.sub(r"\W", "", "".join(token.text for token in self.tokens)).casefold()
        return typed in (re.sub(r"\W", "", one).casefold() for one in (self.standard, wording(self.effect)))

    @cached_property
    def aims(self) -> list[tuple[Action, Target]]:
        """Each Action with its Target, where "it" is the last cards that were named."""
        found, last = [], IT
        for action in self.actions:
            last = last if action.target == IT or action.target.who in PLAYERS else action.target
            found.append((action, last if action.target == IT else action.target))
        return found

    @cached_property
    def counts(self) -> list[Count]:
        """Every Count that the effect reads."""
        needed = [need.count for need in self.effect.requirements]
        return [*needed, *(count for action in self.actions for count in counts_in(action))]
