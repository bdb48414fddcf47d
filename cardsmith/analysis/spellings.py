"""When two names are one card."""

from collections.abc import Callable

from cardsmith.model.game import Game
from cardsmith.model.words import name_key


def key_in(game: Game) -> Callable[[str], str]:
    """Give the function that reduces a name to its key, under any of the game's spellings."""
    usual = {name_key(other): name_key(name) for other, name in game.spellings.items()}
    return lambda name: usual.get(key := name_key(name), key)
