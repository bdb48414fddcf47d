"""The record that each PDF carries of the cards printed so far, so that a later print can leave them out."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import pikepdf

from cardsmith.export.selection import Drawn
from cardsmith.model.finding import refusal
from cardsmith.model.source import Source

_KEY = "/CardsmithPrint"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class Printed:
    """Copies of one card, with the keys of its pages. `back` is empty if no back was printed."""

    name: str
    front: str
    back: str
    copies: int


def write_record(pdf: pikepdf.Pdf, cards: Sequence[Drawn], earlier: Sequence[Printed]) -> None:
    """Record a job's cards, and the earlier cards that it does not replace."""
    names = {drawn.card.name for drawn in cards}
    printed = [entry for entry in earlier if entry.name not in names]
    printed += [Printed(d.card.name, d.front.key, d.back.key if d.back else "", d.copies) for d in cards]
    record = {"version": _VERSION, "cards": [asdict(entry) for entry in printed]}
    pdf.Root[_KEY] = pdf.make_stream(json.dumps(record).encode())


def read_record(path: Path) -> list[Printed]:
    """Give the cards that an earlier PDF stands for."""
    source = Source(str(path))
    try:
        with pikepdf.open(path) as pdf:
            record = json.loads(pdf.Root[_KEY].read_bytes())
        if record["version"] > _VERSION:
            raise refusal("newer-version", "A newer cardsmith made this PDF. Upgrade to read it.", source)
        return [
            Printed(str(c["name"]), str(c["front"]), str(c["back"]), int(c["copies"]))
            for c in record["cards"]
        ]
    except OSError as error:
        message = f"It cannot be read ({error.strerror}). Give --changed-since the PDF that you last printed."
        raise refusal("file-missing", message, source) from None
    except (pikepdf.PdfError, pikepdf.PasswordError, ValueError, LookupError, TypeError, OverflowError):
        message = "This holds no record of a print. Give --changed-since a PDF as build or print wrote it."
        raise refusal("no-print-record", message, source) from None


def still_to_print(cards: Sequence[Drawn], earlier: Sequence[Printed]) -> list[Drawn]:
    """Give the cards that look different or are new, and the copies that were added."""
    stock: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for entry in earlier:
        stock[entry.front][entry.back] += max(0, entry.copies)
    wanted = []
    for drawn in cards:
        missing, by_back = drawn.copies, stock[drawn.front.key]
        for back, copies in by_back.items():
            if drawn.back is None or back in ("", drawn.back.key):
                used = min(missing, copies)
                by_back[back] -= used
                missing -= used
        if missing:
            wanted.append(replace(drawn, copies=missing))
    return wanted
