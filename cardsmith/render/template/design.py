"""All that the cards of a deck share: the game's template with the deck's changes, as plain values."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.model.finding import InputError, refusal
from cardsmith.model.sandbox import Sandbox
from cardsmith.model.size import Size
from cardsmith.render.template.scaling import Scaling
from cardsmith.render.template.stylesheets import Sheet

TEMPLATE_FILE = re.compile(r"(?:[^/\\.:][^/\\:]*/)?[^/\\.:][^/\\:]*\.(?:html|svg)")
"""What a template may include. Every such file in its folders is part of the design's key."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    """It holds no game and no deck, so that a worker process needs neither."""

    key: str
    folders: tuple[Path, ...]
    """Where template files are looked for, in order."""
    deck_folder: Path
    sandbox: Sandbox
    sheets: tuple[Sheet, ...]
    files: tuple[Path, ...]
    """The style sheets, and the pictures, fonts and icons that they or the deck's look name."""
    variables: dict[str, str]
    icons: Mapping[str, Path]
    deck: Mapping[str, Any]
    scaling: Scaling
    drawn_for: Size
    low_ink: bool
    """The template's own low-ink style is on."""
    outlines: bool
    """The template has no low-ink style, and is drawn in outline instead."""
    art_dpi: int

    def named(self, prefix: str) -> dict[str, str]:
        """Give the variables of one kind, `color` or `font`, by their own names."""
        return of_kind(self.variables, prefix)

    def find(self, typed: str) -> Path:
        """Find a file that a template names: in its folders, then beside the deck."""
        for folder in self.folders:
            with suppress(InputError):
                return self.sandbox.find(typed, folder)
        return self.sandbox.find(typed, self.deck_folder)

    def template_file(self, name: str) -> Path | None:
        """Find a template, drawing or icon. Raise InputError where the name or a link leads elsewhere."""
        if not TEMPLATE_FILE.fullmatch(name):
            message = (
                f"{name[:80]} is not an .html or .svg file in the template's folder, or one folder down."
            )
            raise refusal("template-error", message)
        folder = next((folder for folder in self.folders if os.path.isfile(folder / name)), None)  # noqa: PTH113
        return self.sandbox.find(name, folder) if folder else None


def of_kind(variables: Mapping[str, str], prefix: str) -> dict[str, str]:
    """Give the variables whose names start with a prefix and a dash, without those."""
    return {
        name[len(prefix) + 1 :]: value for name, value in variables.items() if name.startswith(prefix + "-")
    }
