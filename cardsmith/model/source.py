"""Where something was written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Source:
    """A file, with a line or a spreadsheet cell where one is known."""

    file: str
    line: int | None = None
    cell: str | None = None
    """As a spreadsheet names it: `C7`, or `Soldiers!C7` in a workbook. `line` is then its row."""

    def __str__(self) -> str:
        place = self.cell or self.line
        return f"{self.file}:{place}" if place else self.file


@dataclass(frozen=True, slots=True)
class Origin:
    """The place of a card or a deck, and of each of its fields. It plays no part in equality."""

    source: Source | None = field(default=None, compare=False)
    fields: Mapping[str, Source] = field(default_factory=dict, compare=False)
    """By the key as users write it. Nested keys are dotted: `effects.1`, `setup.units.0`."""

    def of(self, key: str | None) -> Source | None:
        """Give the place of a key, or of the nearest thing around it."""
        while key:
            if key in self.fields:
                return self.fields[key]
            key = key.rpartition(".")[0]
        return self.source

    def folder(self, key: str | None = None) -> Path:
        """Give the folder that a path under this key is relative to: that of the file that names it."""
        source = self.of(key)
        return Path(source.file).parent if source else Path()
