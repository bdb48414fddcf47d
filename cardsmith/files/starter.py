"""Start a project from a game's starter deck."""

import json
from pathlib import Path

from cardsmith.files.output import write_new_files
from cardsmith.model.finding import refusal
from cardsmith.model.game import Game
from cardsmith.model.schema import deck_schema

DECK_FILE = "deck.yaml"
_SCHEMA_FILE = "deck.schema.json"


def copy_starter(game: Game, folder: Path) -> Path:
    """Write the starter and its JSON Schema into a folder, and give the deck's path."""
    if game.starter is None:
        message = f"{game.title} has no starter deck. Write a {DECK_FILE} that names the game and its cards."
        raise refusal("no-starter", message)
    paths = (path for path in sorted(game.starter.rglob("*")) if path.is_file())
    files = {path.relative_to(game.starter).as_posix(): path.read_bytes() for path in paths}
    files[DECK_FILE] = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n".encode() + files[DECK_FILE]
    files[_SCHEMA_FILE] = json.dumps(deck_schema(game), indent=2).encode() + b"\n"
    write_new_files(folder, files)
    return folder / DECK_FILE
