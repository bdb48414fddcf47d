"""Open, watch and save a deck's file."""

from pydantic import BaseModel

from cardsmith.studio import saving
from cardsmith.studio.drafts import Edited
from cardsmith.studio.forms import form_of
from cardsmith.studio.opening import open_file
from cardsmith.studio.panels.by_game import panels_of
from cardsmith.studio.workshop import Answer, Workshop


class OfFile(BaseModel):
    """A file in the project."""

    path: str = ""


class Saving(Edited):
    """Contents, with the revision that they were made from, or a name for a copy."""

    revision: str = ""
    copy_as: str | None = None


def open_deck(workshop: Workshop, asked: OfFile) -> Answer:
    """Give a file's contents, and the forms of its game."""
    path = workshop.project.deck(asked.path)
    opened = open_file(workshop.project, path)
    return {
        "path": workshop.project.name_of(path),
        "revision": opened.revision,
        "read_only": opened.read_only,
        "notes": workshop.shown(opened.notes),
        "game": form_of(opened.deck) | {"name": opened.game, "panels": panels_of(opened.deck.game)},
        "head": opened.contents.head,
        "cards": opened.contents.cards,
    }


def pulse(workshop: Workshop, asked: OfFile) -> Answer:
    """Show that the server runs, and how a deck's files stand."""
    if not asked.path:
        return {}
    path = workshop.project.deck(asked.path)
    return {"revision": workshop.watch.revision(path), "stamp": workshop.watch.changes(path)}


def save(workshop: Workshop, asked: Saving) -> Answer:
    """Write the contents to their file, or to a new one."""
    if asked.copy_as is None:
        return {"path": asked.path, "revision": saving.save(workshop.project, asked, asked.revision)}
    path, revision = saving.save_copy(workshop.project, asked, asked.copy_as)
    return {"path": workshop.project.name_of(path), "revision": revision}
