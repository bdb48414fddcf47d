"""`cardsmith schema`."""

from typing import Annotated

import typer

from cardsmith.cli import terminal
from cardsmith.loading import resolve_game
from cardsmith.model.schema import deck_schema


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's name, or a game file.")],
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema of a game's deck file, for completion in an editor."""
    terminal.show_json(deck_schema(resolve_game(game)))
