"""Words that were taken for a name or a Sub-Class."""

from collections.abc import Iterator

from cardsmith.games.omniwar.language.cautions.typed import Typed
from cardsmith.games.omniwar.language.grammar.nouns.word_lists import CREATURES
from cardsmith.games.omniwar.language.meaning.objections import kinds_in
from cardsmith.games.omniwar.language.parts import CLASSES


def names(typed: Typed) -> Iterator[str]:
    """A capital letter marks a name, but not at the start of a sentence."""
    quoted = {token.quotation for token in typed.tokens}
    first = typed.tokens[0].key
    for kind in kinds_in(typed.effect):
        word = kind.kin.lower().partition(" ")[0]
        if word and word not in CREATURES and kind.kin not in CLASSES and first.startswith(word[:-1] or word):
            yield f'"{kind.kin}" is read as a Sub-Class.'
        if kind.name.islower() and kind.name not in quoted:
            yield f'"{kind.name}" is read as the name of a card. Give a name capital letters.'
    for name in (action.token.name for action in typed.actions if action.token):
        if name[0].islower() and " " in name and name not in quoted:
            yield f'"{name}" is read as only the token\'s name.'
