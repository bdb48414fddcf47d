"""Wait for a deck's files to change.

It polls. Unlike the system's notices, that works on network drives and shared folders, follows editors that
save by renaming, and sees a save that was made while a build ran.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardsmith.export.options import Selection
from cardsmith.export.selection import choose
from cardsmith.model.deck import Deck
from cardsmith.model.finding import InputError
from cardsmith.render.page import Raster
from cardsmith.render.preview import preview

_POLL_SECONDS = 0.02
_SETTLE_SECONDS = 0.01
_SLEEP_PER_WORK = 20  # With very many files, looking takes no more than a twentieth of a core.
_PASSING_ENDINGS = ("~", ".tmp", ".swp", ".part", ".crdownload")


class Watch:
    """The files that shaped the last build, and the folders in which a missing one may turn up."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._seen = {path.absolute(): _state(path) for path in paths}
        self._started = time.time_ns()

    def follow(self, paths: Iterable[Path], written: Iterable[Path] = ()) -> None:
        """Add the files that a build read, and their folders. What it has `written` is no change."""
        files = {path.absolute() for path in paths}
        for path in (files | {path.parent for path in files}) - self._seen.keys():
            state = _state(path)
            saved_meanwhile = isinstance(state, tuple) and self._started < state[0] <= time.time_ns()
            self._seen[path] = "stale" if saved_meanwhile else state
        outputs = {path.absolute() for path in written}
        for folder in {parent for path in outputs for parent in path.parents} & self._seen.keys():
            self._seen[folder] = _state(folder)

    def wait(self) -> None:
        """Return once something has changed and has stopped changing."""
        while True:
            start = time.monotonic()
            now = self._look()
            if now != self._seen:
                break
            time.sleep(max(_POLL_SECONDS, (time.monotonic() - start) * _SLEEP_PER_WORK))
        while now != self._seen:
            self._seen = now
            time.sleep(_SETTLE_SECONDS)
            now = self._look()
        self._started = time.time_ns()

    def _look(self) -> dict[Path, object]:
        return {path: _state(path) for path in self._seen}


def warm_up(deck: Deck, selection: Selection, dpi: int) -> None:
    """Draw a card that no cache holds, so that the first save does not wait for libraries and fonts."""
    card = choose(deck, selection)[0][0].model_copy(update={"flavor": str(time.time_ns())})
    with suppress(InputError):
        preview(deck, card, size=selection.card_size, low_ink=selection.low_ink, raster=Raster(dpi=dpi))


def _state(path: Path) -> object:
    try:
        if path.is_dir():
            with os.scandir(path) as entries:
                names = (entry.name for entry in entries)
                return {
                    name for name in names if name[0] not in ".~#" and not name.endswith(_PASSING_ENDINGS)
                }
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino)
