"""Excel's XLSX."""

import posixpath
import re
from functools import lru_cache
from zipfile import ZipFile

from cardsmith.model.source import Source
from cardsmith.readers.tables.cells import Allowance, Fault, Sheet
from cardsmith.readers.tables.number_formats import BUILT_IN, shown
from cardsmith.readers.xml_walk import XmlWalk

_ESCAPED = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")
_SPAN = re.compile(r"([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)")
_TRUE = ("1", "true")


def read_xlsx(archive: ZipFile, source: Source) -> list[Sheet]:
    """Give every worksheet, in the order of their tabs."""
    parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
    book = _Book(source)

    def walk(reader: XmlWalk, part: str) -> None:
        with archive.open(parts[posixpath.normpath(posixpath.join("/xl", part)).lower()[1:]]) as stream:
            reader.run(stream)

    walk(book, "workbook.xml")
    walk(book, "_rels/workbook.xml.rels")
    for part in {
        kind: part for kind, part in book.parts.values() if kind in ("styles", "sharedStrings")
    }.values():
        walk(book, part)
    cells = _Cells(book)
    sheets = []
    for link, (name, hidden) in book.tabs.items():
        kind, part = book.parts[link]
        if kind == "worksheet":
            cells.sheet, cells.number, cells.spans = Sheet(name, cells.allowance, hidden), 0, []
            walk(cells, part)
            cells.sheet.fill_merged(cells.spans)
            sheets.append(cells.sheet)
    if book.recalculates and not cells.has_results:
        # Libraries that cannot calculate save 0 for every formula, and ask for a recalculation.
        for row, column, formula in cells.zeros:
            row[column] = formula
    return sheets


class _Strings(XmlWalk):
    """Gathers the runs of a string, without the reading aids of Japanese text."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.text, self.is_phonetic = "", False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "t" and not self.is_phonetic:
            self.collect(self.text)
        elif tag == "rPh":
            self.is_phonetic = True

    def end(self, tag: str) -> None:
        if tag == "t" and not self.is_phonetic:
            self.text = self.collected()
        elif tag == "rPh":
            self.is_phonetic = False

    def take(self) -> str:
        text, self.text = self.text, ""
        if "_x" in text:
            text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
        return text.replace("\r\n", "\n").replace("\r", "\n")


class _Book(_Strings):
    """What the sheets share: their names and parts, the strings and each style's number format."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.tabs: dict[str, tuple[str, bool]] = {}
        self.parts: dict[str, tuple[str, str]] = {}
        self.strings: list[str] = []
        self.codes = dict(BUILT_IN)
        self.styles: list[str] = []
        self.from_1904 = self.recalculates = False
        self.section = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.depth == 2:
            self.section = tag
        if tag == "sheet":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            self.tabs[link] = (attributes["name"], attributes.get("state", "visible") != "visible")
        elif tag == "Relationship":
            self.parts[attributes["Id"]] = (attributes["Type"].rpartition("/")[2], attributes["Target"])
        elif tag == "workbookPr":
            self.from_1904 |= attributes.get("date1904") in _TRUE
        elif tag == "calcPr":
            self.recalculates = attributes.get("fullCalcOnLoad") in _TRUE
        elif tag == "numFmt" and self.section == "numFmts":
            self.codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif tag == "xf" and self.section == "cellXfs":
            code = self.codes.get(int(attributes.get("numFmtId", 0)), "")
            self.styles.append("" if code.lower() == "general" else code)
        else:
            super().start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag == "si":
            self.strings.append(self.take())
        else:
            super().end(tag)


class _Cells(_Strings):
    """The cells of one sheet after another."""

    def __init__(self, book: _Book) -> None:
        super().__init__(book.source)
        self.book, self.allowance = book, Allowance(book.source)
        self.sheet = Sheet("", self.allowance)
        self.number = self.column = 0
        self.row: dict[int, str] = {}
        self.attributes: dict[str, str] = {}
        self.value: str | None = None
        self.formula: str | None = None
        self.spans: list[tuple[int, int, int]] = []
        self.has_results = False
        self.zeros: list[tuple[dict[int, str], int, Fault]] = []
        self.row_zeros: list[tuple[int, Fault]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            place = attributes.get("r")
            self.column = _column(place.rstrip("0123456789")) if place else self.column + 1
            self.attributes, self.value, self.formula, self.text = attributes, None, None, ""
        elif tag in ("v", "f"):
            self.collect()
        elif tag == "row":
            self.number, self.column = int(attributes.get("r") or self.number + 1), -1
            self.row, self.row_zeros = {}, []
        elif tag == "mergeCell" and (span := _SPAN.fullmatch(attributes.get("ref", ""))):
            self.spans.append((int(span[2]), int(span[3]), _column(span[1])))
        else:
            super().start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag == "v":
            self.value = self.collected()
        elif tag == "c":
            if cell := self._cell():
                self.row[self.column] = cell
        elif tag == "f":
            self.formula = self.collected()
        elif tag == "row":
            self.sheet.add(self.number, self.row)
            self.zeros += ((self.sheet.rows[-1].cells, *zero) for zero in self.row_zeros)
        else:
            super().end(tag)

    def _cell(self) -> str:
        kind, value = self.attributes.get("t", "n"), self.value
        if self.formula is not None:
            if (value is None and not self.text) or (not value and kind not in ("str", "inlineStr")):
                return Fault(f"={self.formula}")
            if value == "0" and kind == "n":
                self.row_zeros.append((self.column, Fault(f"={self.formula}")))
            else:
                self.has_results = True
        if not value or kind == "str":
            self.text = value or self.text
            return self.take() if self.text else ""
        if kind == "s":
            return self.book.strings[int(value)]
        if kind == "n":
            style, styles = int(self.attributes.get("s") or 0), self.book.styles
            return shown(float(value), styles[style] if style < len(styles) else "", self.book.from_1904)
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        return Fault(value) if kind == "e" else value.removesuffix("Z").removesuffix("T00:00:00")


@lru_cache(maxsize=2048)
def _column(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(name))) - 1
