"""Sort a decklist's lines into cards, headings and comments."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Literal

from cardsmith.model.words import nearest
from cardsmith.readers.headers import header_key
from cardsmith.readers.keys import Keys
from cardsmith.readers.lists.headings import LEFT_OUT, bare_heading, is_group, label, zone_named
from cardsmith.readers.lists.lines import Line, read_line

_ZONE_PREFIX = re.compile(r"(SB|MB|Side|Sideboard|Reserve|Tokens?)\s*:\s*(?=.*[^\d\s()])", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*•·]|\d{1,4}[.)])\s+(?=.*\w)")
_BRACKETED_COUNT = re.compile(r"(.*\S)\s*(?:\((\d{1,4})\)|\[(\d{1,4})\]|: (\d{1,4}))")
_MOST_SPELLING_CHECKS = 20


@dataclass(slots=True)
class Item:
    """A line that is not blank. `bare` is a name with no count, until its neighbours settle what it is."""

    number: int
    text: str
    block: int
    line: Line
    role: Literal["card", "heading", "comment", "bare"] = "card"
    zone: str | None = None
    is_doubtful: bool = False
    is_under_heading: bool = False

    @property
    def copies(self) -> int:
        """The number of cards that the line would give."""
        return 1 if self.line.count is None else self.line.count


def sort_lines(lines: Sequence[str], keys: Keys, known: Collection[str]) -> list[Item]:
    """Give each line that is not blank as a card, a heading or a comment."""
    items = []
    block = 0
    for number, text in enumerate(lines, 1):
        block += not text
        if text:
            items.append(_sorted(Item(number, text, block, read_line(text, known)), keys, known))
    spoken = [item for item in items if item.role != "comment"]
    _find_totals(spoken, keys)
    _settle_bare(spoken, keys, known)
    for before, item in pairwise(spoken):
        item.is_under_heading = before.role == "heading"
    return items


def _sorted(item: Item, keys: Keys, known: Collection[str]) -> Item:
    text = item.text
    if item.line.is_known:
        return item
    if text.startswith(("//", "#")) or text.lower() == "!side":
        words = bare_heading(text)[0]
        zone = zone_named(words)
        item.role = "comment"
        item.zone = zone if zone in ("side", LEFT_OUT) or header_key(words).startswith("main") else None
        return item
    if prefix := _ZONE_PREFIX.match(text):
        item.zone, item.line = zone_named(prefix[1]) or "main", read_line(text[prefix.end() :], known)
        return item
    if (bullet := _BULLET.match(text)) and text[-1] not in "-*":
        text = text[bullet.end() :]
        item.line = read_line(text, known)
    if item.line.count is not None or item.line.is_known:
        return item
    words, marked = bare_heading(text)
    item.zone = zone_named(words)
    no_name = not words or label(text) or "://" in text
    item.role = "heading" if item.zone or no_name or is_group(words, keys, singular=marked) else "bare"
    return item


def _find_totals(items: Sequence[Item], keys: Keys) -> None:
    """Tell `60 cards`, and `12 Creatures` above twelve creatures, from cards."""

    def is_total(item: Item) -> bool:
        name = item.line.name
        counted = item.role == "card" and item.line.count is not None and not item.line.is_known
        return counted and bool(zone_named(name) or is_group(name, keys, singular=False))

    for at, item in enumerate(items):
        if is_total(item) or (item.role == "card" and header_key(item.line.name) == "cardstotal"):
            rest = (items[later] for later in range(at + 1, len(items)))
            under = sum(
                one.copies for one in takewhile(lambda one: one.role == "card" and not is_total(one), rest)
            )
            if under == item.copies or header_key(item.line.name) in ("cards", "total", "cardstotal"):
                item.role, item.zone = "heading", zone_named(item.line.name)


def _settle_bare(items: Sequence[Item], keys: Keys, known: Collection[str]) -> None:
    """A name with no count is a card, unless it stands where a title or a heading would."""
    bare = [at for at, item in enumerate(items) if item.role == "bare"]
    cards = sum(item.role == "card" for item in items)
    counts_are_usual = cards > 0 and cards >= len(bare)
    capitals_stand_out = any(not item.line.name.isupper() for item in items if item.role != "heading")
    leading = {at for at in bare if _leads(items, at)}
    all_lead = counts_are_usual and len(leading) == len(bare)
    checks = 0
    for at in bare:
        item = items[at]
        words, marked = bare_heading(item.text)
        total = _BRACKETED_COUNT.fullmatch(item.text)
        followed = at + 1 < len(items)
        set_apart = at == 0 and followed and (items[1].block != item.block or items[1].role == "heading")
        is_heading = (
            (marked and (counts_are_usual or not total))
            or (
                followed
                and capitals_stand_out
                and words.isupper()
                and len(words) > 3
                and " " not in words[15:]
            )
            or (counts_are_usual and is_group(words, keys, singular=True))
            or (set_apart and (counts_are_usual or bool(known) or items[1].role == "heading"))
            or (all_lead and at in leading)
            or (at == 1 and items[0].text == "About")
        )
        if is_heading and known and not marked and checks < _MOST_SPELLING_CHECKS:
            checks += 1
            is_heading = not nearest(item.line.name, known, cutoff=0.85)
        item.role, item.is_doubtful = "heading" if is_heading else "card", counts_are_usual or bool(total)
        if total and not is_heading:
            item.line = Line(total[1], int(total[total.lastindex or 2]), False)


def _leads(items: Sequence[Item], at: int) -> bool:
    """Tell whether a line opens the list, or a block of counted cards."""
    if at + 1 == len(items):
        return False
    opens = at == 0 or items[at - 1].block != items[at].block
    return opens and (at == 0 or (items[at + 1].block == items[at].block and items[at + 1].role == "card"))
