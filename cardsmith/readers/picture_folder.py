"""A folder of finished card pictures, read as a deck."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from cardsmith.files.yaml_document import Document
from cardsmith.model.finding import refusal
from cardsmith.model.source import Origin, Source
from cardsmith.model.words import counted, name_key
from cardsmith.readers.card_file import CardFile, Entry, Log, some
from cardsmith.readers.headers import header_key, is_picture
from cardsmith.readers.keys import Keys
from cardsmith.readers.picture_names import ByName, pictures_in

_COUNTED = re.compile(r"(?:(\d{1,4})x[ _-]+)?(.+?)(?:[ _-]+x(\d{1,4}))?", re.DOTALL)
_SIDE = re.compile(r"(.+?)(?:[_.-]+(back|front)| ?[(\[](back|front)[)\]])", re.IGNORECASE)


class PictureFolder(CardFile):
    """Each picture is one card. `back.png` is the back of all, and `Bear-back.png` that of `Bear.png`."""

    def __init__(self, path: Path, log: Log) -> None:
        super().__init__(path)
        self.pictures = pictures_in(path, nested=False) if path.is_dir() else [path]
        backs = [one for one in self.pictures if header_key(one.stem) in ("back", "cardback")][:1]
        if backs and len(self.pictures) > 1:
            self.pictures.remove(backs[0])
            self.head = Document(
                {"look": {"back": backs[0].name}}, str(backs[0]), (None, {"look": (None, None)})
            )
            log.advise("back-guessed", f"{backs[0].name} is the back of every card.", self.source)
        others = sorted(one.name for one in path.glob("[!.]*") if one.is_dir() or not _is_known(one))
        if not self.pictures:
            hint = f" Name one of {some(others, len(others))}." if others else ""
            raise refusal("no-cards", f"This folder holds no pictures and no deck.yaml.{hint}", self.source)
        if others:
            message = (
                f"Skipped what is no picture: {some(others, len(others))}. --cards names a list of counts."
            )
            log.advise("files-skipped", message, self.source)

    def entries(self, keys: Keys, known: Collection[str], log: Log) -> list[Entry]:
        """Give a card of the type `picture` for each front."""
        if not keys.is_open:
            message = f"Finished pictures are no {keys.game.title} cards. Use --game plain, or --art for art."
            raise refusal("bad-option", message, self.source)
        parts = {picture: _parts(picture.stem) for picture in self.pictures}
        fronts = {name_key(name) for name, _, side in parts.values() if side != "back"}
        backs = {name_key(name): one for one, (name, _, side) in parts.items() if side == "back"}
        entries = []
        for picture, (name, count, side) in parts.items():
            if side == "back" and name_key(name) in fronts:
                continue
            values = {"name": name, "type": "picture", "count": count, "art": picture.name}
            if side != "back" and name_key(name) in backs:
                values["back"] = backs[name_key(name)].name
            entries.append(Entry(values, Origin(Source(str(picture)))))
        if numbered := [one for one, (_, count, _) in parts.items() if count != 1]:
            message = (
                f"Took the count from the name of {counted(len(numbered), 'file')}, "
                f"such as {numbered[0].name}. --cards names a list of counts."
            )
            log.advise("count-guessed", message, self.source)
        return entries


def _is_known(path: Path) -> bool:
    return is_picture(path.name) or path.name.lower() in ("thumbs.db", "desktop.ini")


def _parts(stem: str) -> tuple[str, int, str]:
    """Give the card's name, its count and the side that a file shows."""
    sided = _SIDE.fullmatch(stem)
    side = (sided[2] or sided[3]).lower() if sided else ""
    match = _COUNTED.fullmatch(sided[1] if sided else stem)
    name = " ".join(match[2].replace("_", " ").split()) if match else ""
    return name or stem.strip() or "Card", int(match[1] or match[3] or 1) if match else 1, side


def by_file_name(entries: Sequence[Entry], names: Iterable[str]) -> list[Entry]:
    """Reduce a list's entries to counts, each under the name that its picture has."""
    pictures = ByName({name: name for name in names})
    found = []
    for entry in entries:
        values = {key: value for key, value in entry.values.items() if key in ("name", "count", "zone")}
        if name := pictures.find(str(values.get("name", ""))):
            values["name"] = name
        found.append(Entry(values, entry.origin, entry.broken))
    return found
