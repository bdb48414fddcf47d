"""`cardsmith new`."""

from pathlib import Path
from typing import Annotated

import typer

from cardsmith.cli import terminal
from cardsmith.files.starter import copy_starter
from cardsmith.games.registry import find_game


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Such as omniwar.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
) -> None:
    """Start a deck from a game's starter."""
    deck = copy_starter(find_game(game), folder)
    terminal.show(f'Wrote {deck}. Edit it, then run: cardsmith build "{deck}" -o "{folder / "out"}"')
