import io

import pytest
import xlsxwriter

from cardsmith.loading import load_deck
from cardsmith.model.finding import InputError


@pytest.fixture
def read(write):
    """Save a file and read it as a deck."""
    return lambda name, content, **flags: load_deck(write(name, content), **flags)


@pytest.fixture
def refused(read):
    """Save a file that cannot be used, and give its errors."""

    def errors(name, content, **flags):
        with pytest.raises(InputError) as caught:
            read(name, content, **flags)
        return [found for found in caught.value.findings if found.severity == "error"]

    return errors


@pytest.fixture
def workbook():
    """Give an XLSX file with one sheet a keyword. A cell may be a value and its number format."""

    def make(finish=None, **sheets):
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for row, cells in enumerate(rows):
                    for column, cell in enumerate(cells):
                        value, code = cell if isinstance(cell, tuple) else (cell, "General")
                        sheet.write(row, column, value, book.add_format({"num_format": code}))
            if finish:
                finish(*book.worksheets())
        return content.getvalue()

    return make
