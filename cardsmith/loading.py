"""Join the readers to the games, which know nothing of each other."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from cardsmith.model.deck import Deck
from cardsmith.model.game import Game


def load_deck(
    path: str | Path,
    *,
    game: str | Game | None = None,
    format: str | None = None,
    cards: Iterable[str | Path] = (),
    art: str | Path | None = None,
    sheets: Iterable[str] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    allow: Iterable[str | Path] = (),
) -> Deck:
    """Read a deck file, a spreadsheet, a decklist or a folder of pictures. Raise InputError if unusable."""
    raise NotImplementedError
