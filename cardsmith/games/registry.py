"""Find games by name. A game's package is imported only when it is asked for."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from cardsmith.model.finding import InputError, refusal
from cardsmith.model.game import Game
from cardsmith.model.source import Source
from cardsmith.model.words import did_you_mean, series, word_key

ENTRY_POINTS = "cardsmith.games"
_SHIPPED = {
    "omniwar": "cardsmith.games.omniwar.game:GAME",
    "whore-wars": "cardsmith.games.whore_wars.game:GAME",
    "vikings": "cardsmith.games.vikings.game:GAME",
    "gwar": "cardsmith.games.gwar.game:GAME",
    "fantasy-wars": "cardsmith.games.fantasy_wars.game:GAME",
    "plain": "cardsmith.games.custom.plain:GAME",
}


def game_names() -> list[str]:
    """Give the names of the shipped games, then of those that other packages register."""
    return list(_SHIPPED | _registered())


def all_games() -> Iterator[Game]:
    """Give every game that loads. A broken one is reported only to whoever asks for it by name."""
    yield from map(find_game, _SHIPPED)
    for name in game_names()[len(_SHIPPED) :]:
        try:
            yield find_game(name)
        except InputError:
            continue


def find_game(name: str, source: Source | None = None) -> Game:
    """Give the game of that name, in any case or spacing."""
    target = _target(name, _SHIPPED) or _target(name, _registered())
    if target is None:
        names = game_names()
        message = f'There is no game "{name}". Use {series(names, "or")}, or the path of a game file.'
        raise refusal("unknown-game", message + did_you_mean(name, names), source)
    module, _, attribute = target.partition(":")
    try:
        found = getattr(import_module(module), attribute)
        game = found() if isinstance(found, type) else found
        if not isinstance(game, Game):
            raise TypeError("it is not a cardsmith.Game")
    except Exception as error:
        message = f"The game {name} ({target}) does not load: {error}. Reinstall or update its package."
        raise refusal("broken-game", message, source) from error
    return game


def _target(name: str, targets: dict[str, str]) -> str | None:
    return next((target for known, target in targets.items() if word_key(known) == word_key(name)), None)


@cache
def _registered() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}
