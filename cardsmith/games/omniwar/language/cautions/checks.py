"""Every caution."""

from collections.abc import Sequence

from cardsmith.games.omniwar.language.cautions import amounts, names, targets, times
from cardsmith.games.omniwar.language.cautions.typed import Typed
from cardsmith.games.omniwar.language.matching.tokens import Token
from cardsmith.games.omniwar.language.parts import Effect, Sentence, Summon

_CHECKS = (
    *(targets.others, targets.homes, targets.piles, targets.several, targets.players),
    *(amounts.fewer, amounts.amounts, amounts.that_much, amounts.chance, amounts.rechecked),
    *(times.arrivals, times.next_turns, times.durations, times.optional),
    names.names,
)


def cautions(sentence: Sentence, tokens: Sequence[Token], card_type: str) -> tuple[str, ...]:
    """Give a note for each word that the parts do not keep, or a Refusal where they say another thing."""
    if isinstance(sentence, Summon) and sentence.costs and any(token.key == "up" for token in tokens):
        return (amounts.IN_FULL,)
    if not isinstance(sentence, Effect):
        return ()
    typed = Typed(sentence, tokens, card_type)
    return tuple(note for check in _CHECKS for note in check(typed))
