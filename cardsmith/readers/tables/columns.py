"""Give each column of a sheet its field: by `--column`, by its header, or by what it holds."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from cardsmith.model.finding import Finding
from cardsmith.model.words import nearest
from cardsmith.readers.card_file import Log
from cardsmith.readers.headers import BOOKKEEPING, VOCABULARY, copies, header_key, is_picture, suits
from cardsmith.readers.keys import Keys
from cardsmith.readers.tables.header_row import is_number
from cardsmith.readers.tables.layout import Layout

NO_COLUMN = "none"
_USUAL_COPIES = 60
_LONGEST_NAME = 60
_NOT_ART = ("back", "frame", "border", "template", "layout", "icon", "symbol", "logo")


class Columns:
    """Fills in `layout.fields`, and logs each guess with the flag that overrides it."""

    def __init__(self, layout: Layout, keys: Keys, log: Log) -> None:
        self.layout, self.keys, self.log = layout, keys, log
        self.settled: set[str] = set()

    def assign(self, asked: Mapping[str, str], computed: Collection[str] | None) -> None:
        """Assign every column. `computed` is given by an exported table, whose headers need no guessing."""
        layout, keys = self.layout, self.keys
        for typed, header in asked.items():
            key, column = keys.field(typed) or typed, layout.named(header)
            if column is not None:
                layout.fields[column] = key
            if column is not None or header.casefold() == NO_COLUMN:
                self.settled.add(key)
        free = [
            c
            for c, header in layout.headers.items()
            if c not in layout.fields and header not in (computed or ())
        ]
        exact = keys.is_open and computed is not None
        for column in sorted(free, key=lambda column: keys.rank(layout.headers[column])):
            header = layout.headers[column]
            field = (header if header in keys.fields else None) if exact else keys.field(header)
            if field and field not in self.settled and (exact or self._suits(column, field)):
                self._claim(column, field)
        if keys.is_open and not exact:
            self._guess_by_content()
        for column in free:
            if column not in layout.fields:
                self._keep(column) if keys.is_open else self._skip(column)
        layout.fields = dict(sorted(layout.fields.items()))

    def _claim(self, column: int, field: str) -> None:
        layout, keys = self.layout, self.keys
        header, rival = layout.headers[column], layout.column_of(field)
        if rival is None or field in keys.lists:
            layout.fields[column] = field
            if keys.is_guess(header):
                self._guessed(column, field)
        elif keys.rank(header) < 2 and (field == "count" or not keys.is_open) and layout.values[column]:
            message = f'"{header}" and "{layout.headers[rival]}" are both {field}. Remove or rename one.'
            self.log.error("duplicate-column", message, layout.place(column))

    def _suits(self, column: int, field: str) -> bool:
        header, values = self.layout.headers[column], self.layout.values[column]
        is_guess = self.keys.is_guess(header)
        if field == "count" and is_guess:
            counts = [count for count in map(copies, values) if count is not None]
            if header == "#" and _are_ids(counts, values):
                if self.layout.column_of("count") is None:
                    flag = self.layout.flag("count", column)
                    message = f'Read "#" as card numbers. If it holds copies, use {flag}.'
                    self.log.advise("column-guessed", message, self.layout.place(column))
                return False
            is_money = header_key(header) == "amount" and max(counts, default=0) > _USUAL_COPIES
            return len(counts) * 2 >= len(values) and not is_money
        if field == "name" and is_guess:
            return sum(map(is_number, values)) * 2 <= len(values)
        if field == "count" or not (self.keys.is_open or is_guess):
            return True
        return sum(suits(field, value) for value in values) * 3 >= len(values) * 2

    def _guessed(self, column: int, field: str) -> None:
        layout = self.layout
        message = (
            f'Read "{layout.headers[column]}" as each card\'s {field}. '
            f"Choose another column with {layout.flag(field)}, or none with --column {field}={NO_COLUMN}."
        )
        self.log.advise("column-guessed", message, layout.place(column))

    def _guess_by_content(self) -> None:
        layout = self.layout
        for field, fits in (
            ("art", self._holds_art),
            ("count", self._holds_counts),
            ("name", self._holds_names),
        ):
            if field not in self.settled and layout.column_of(field) is None:
                free = (c for c in layout.headers if c not in layout.fields and layout.values[c])
                if (column := next(filter(fits, free), None)) is not None:
                    layout.fields[column] = field
                    self._guessed(column, field)

    def _holds_art(self, column: int) -> bool:
        values, key = self.layout.values[column], header_key(self.layout.headers[column])
        return sum(map(is_picture, values)) * 5 >= len(values) * 4 and not any(
            word in key for word in _NOT_ART
        )

    def _holds_counts(self, column: int) -> bool:
        """Take `4,Bear` for a decklist, where a number repeats or falls as card numbers never do."""
        layout = self.layout
        if layout.header or list(layout.headers) != [column, column + 1]:
            return False
        counts = [
            int(value) if value.isdecimal() and len(value) < 3 else 0 for value in layout.values[column]
        ]
        return 0 < min(counts) <= max(counts) <= _USUAL_COPIES and len(set(counts)) < len(counts)

    def _holds_names(self, column: int) -> bool:
        values, key = self.layout.values[column], header_key(self.layout.headers[column])
        if key in BOOKKEEPING or key in VOCABULARY - {"question", "front", "frage", "pregunta"}:
            return False
        short = sum(len(value) <= _LONGEST_NAME and not is_number(value) for value in values)
        varied = len(set(values)) * 2 >= len(values) or column == min(self.layout.headers)
        return short * 4 >= len(self.layout.rows) * 3 and varied

    def _keep(self, column: int) -> None:
        """Keep a plain card's own column under its header, made distinct from the fields and the others."""
        layout = self.layout
        header = key = layout.headers[column]
        if header in self.keys.fields:
            header = key = header.capitalize()
        taken, number = set(layout.fields.values()), 1
        while key in taken:
            number += 1
            key = f"{header} {number}"
        layout.fields[column] = key

    def _skip(self, column: int) -> None:
        layout, game = self.layout, self.keys.game
        header = layout.headers[column]
        if header == "#" or (not layout.values[column] and not nearest(header, self.keys.fields, cutoff=0.8)):
            return
        if not layout.is_headed(column):
            message = f"{header} has no header, so it is skipped. Give it one."
        elif field := self.keys.field(header):
            message = f'"{header}" is skipped. To read it as {field}, use {layout.flag(field, column)}.'
        elif near := nearest(header, self.keys.fields):
            message = (
                f'{game.title} has no field "{header}", so the column is skipped. Did you mean {near[0]}? '
                f"Rename it, or use {layout.flag(near[0], column)}."
            )
        else:
            message = (
                f'{game.title} has no field "{header}", so the column is skipped. '
                f"To read it as a field, use {layout.flag('FIELD', column)}."
            )
        self.log.unknown_columns.append(
            (header, Finding("warning", "unknown-column", message, layout.place(column)))
        )


def _are_ids(numbers: Sequence[int], values: Sequence[str]) -> bool:
    """Tell card numbers from copies: they do not repeat, and they climb, or are many, large or padded."""
    if any(len(value) > 1 and value[0] == "0" and value.isdigit() for value in values):
        return True
    rising = sum(later > earlier for earlier, later in pairwise(numbers))
    if len(numbers) >= 8 and max(rising, len(set(numbers))) * 10 >= len(numbers) * 8:
        return True
    if len(set(numbers)) < len(numbers) or not numbers:
        return False
    in_a_run = len(numbers) > 1 and list(numbers) == list(range(numbers[0], numbers[0] + len(numbers)))
    climbs = len(numbers) >= 4 and rising == len(numbers) - 1
    return (
        (in_a_run and (numbers[0] <= 1 or numbers[-1] > 4))
        or climbs
        or len(numbers) >= 6
        or min(numbers) > _USUAL_COPIES
    )
