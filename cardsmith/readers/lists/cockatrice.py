"""A Cockatrice deck, .cod."""

from collections.abc import Collection
from io import BytesIO
from pathlib import Path

from cardsmith.files.yaml_document import Document
from cardsmith.model.finding import refusal
from cardsmith.model.source import Origin, Source
from cardsmith.readers.card_file import MOST_LINES, CardFile, Entry, Log, too_many_lines
from cardsmith.readers.keys import Keys
from cardsmith.readers.xml_walk import XmlWalk


class CockatriceDeck(CardFile):
    """Zones of counted names."""

    only_names = True

    def __init__(self, path: Path, text: str) -> None:
        super().__init__(path)
        self.walk = _Walk(self.source)
        self.walk.run(BytesIO(text.strip().encode()), "utf-8")
        self.head = Document({"name": self.walk.name}, str(path))

    def entries(self, keys: Keys, known: Collection[str], log: Log) -> list[Entry]:
        """Give each card. Cockatrice has no reserve, so its sideboard also holds Reserve cards."""
        entries = self.walk.entries
        for entry in entries:
            entry.zone_yields = entry.values.get("zone") == "side"
            if entry.zone_yields and "side" not in keys.game.zones and "reserve" in keys.game.zones:
                entry.values["zone"] = "reserve"
        if not entries:
            log.error("no-cards", "There are no cards in this deck. Add some in Cockatrice.", self.source)
        return entries


class _Walk(XmlWalk):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.entries: list[Entry] = []
        self.name = ""
        self.zone: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.depth == 1 and tag != "cockatrice_deck":
            message = (
                f"This is <{tag[:40]}> markup, not a Cockatrice deck. Save it as .cod, text, CSV or XLSX."
            )
            raise refusal("not-a-deck", message, self.source)
        if tag == "deckname":
            self.collect()
        elif tag == "zone":
            self.zone = attributes.get("name", "main")
        elif tag == "card" and self.zone is not None:
            values = {"name": attributes.get("name", ""), "count": attributes.get("number") or "1"}
            zone = {} if self.zone == "main" else {"zone": self.zone}
            self.entries.append(Entry(values | zone, Origin(Source(self.source.file, self.line))))
            if len(self.entries) > MOST_LINES:
                raise too_many_lines(self.source)

    def end(self, tag: str) -> None:
        if tag == "deckname":
            self.name = self.collected().strip()
        elif tag == "zone":
            self.zone = None
