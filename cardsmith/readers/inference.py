"""Tell the game from a file's columns, where nothing names it."""

from collections.abc import Callable, Iterable, Sequence

from cardsmith.model.game import Game
from cardsmith.model.words import nearest
from cardsmith.readers.card_file import CardFile, Outline
from cardsmith.readers.headers import BOOKKEEPING, header_key
from cardsmith.readers.keys import COMMON, Keys, keys_for

_TELLING = 6
"""So many of one game's own fields settle it, and spare loading the other games."""


def fitting_games(files: Sequence[CardFile], plain: Game, games: Callable[[], Iterable[Game]]) -> list[Game]:
    """Give the games whose fields and types the files use."""
    general = keys_for(plain)
    outlines = [outline for file in files for outline in file.outlines(general)]
    if all(sum(not general.field(header) for header in outline.headers) < 2 for outline in outlines):
        return []
    found = []
    for game in games():
        keys = keys_for(game)
        fits = [] if keys.is_open else [fit(one, keys) for file in files for one in file.outlines(keys)]
        if max(fits, default=0) >= _TELLING:
            return [game]
        if any(fits):
            found.append(game)
    return found


def fit(outline: Outline, keys: Keys) -> int:
    """Count the game's own fields among the headers, or give 0 where the cards are of another game."""
    fields = {keys.field(header) for header in outline.headers}
    own = len(fields - {None, *COMMON})
    if own < 2 or "name" not in fields:
        return 0
    strange = [
        header
        for header in outline.headers
        if not keys.field(header) and header_key(header) not in BOOKKEEPING
        if not nearest(header, keys.fields, cutoff=0.75)
    ]
    kinds = [kind for kind in map(keys.kind, outline.types) if kind]
    if len(strange) * 3 >= own or len(kinds) * 3 < len(outline.types) * 2:
        return 0
    needs = {
        kind: {key for key, field in given.items() if field.is_required()} - {"type"}
        for kind, given in keys.by_type.items()
    }
    if kinds:
        return own if own >= _TELLING or all(needs[kind] <= fields for kind in set(kinds)) else 0
    whole = [kind for kind in needs if needs[kind] <= fields and fields - {None} <= keys.by_type[kind].keys()]
    return own if own >= 3 and len(whole) == 1 and not strange else 0
