"""Excel's old XLS, through xlrd."""

from io import StringIO
from typing import Any

import xlrd

from cardsmith.model.finding import InputError
from cardsmith.model.source import Source
from cardsmith.readers.tables.cells import Allowance, Fault, Sheet
from cardsmith.readers.tables.number_formats import BUILT_IN, shown
from cardsmith.readers.tables.workbook import damaged


def read_xls(content: bytes, source: Source) -> list[Sheet]:
    """Give every worksheet."""
    allowance = Allowance(source)
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        )
        return [_sheet(book, at, allowance) for at in range(book.nsheets)]
    except InputError:
        raise
    except Exception as error:  # xlrd meets damage with whatever error comes first.
        raise damaged(source) from error


def _sheet(book: Any, at: int, allowance: Allowance) -> Sheet:
    given = book.sheet_by_index(at)
    sheet = Sheet(given.name, allowance, bool(given.visibility))
    for row in range(given.nrows):
        filled = (column for column, kind in enumerate(given.row_types(row)) if 0 < kind < xlrd.XL_CELL_BLANK)
        sheet.add(row + 1, {column: _cell(book, given.cell(row, column)) for column in filled})
    sheet.fill_merged([(top + 1, bottom, left) for top, bottom, left, _ in given.merged_cells])
    book.unload_sheet(at)
    return sheet


def _cell(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return str(cell.value).replace("\r\n", "\n")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Fault(xlrd.error_text_from_code.get(cell.value, "#ERROR!"))
    number = book.xf_list[cell.xf_index].format_key
    own = book.format_map.get(number)
    code = BUILT_IN.get(number) or (own and own.format_str) or ""
    return shown(float(cell.value), code, bool(book.datemode))
