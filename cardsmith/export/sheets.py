"""Place drawn cards on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsmith.export.grid import Grid
from cardsmith.export.marks import draw_marks
from cardsmith.export.options import Sheets
from cardsmith.export.paper import paper_name
from cardsmith.export.pen import Pen, Printout
from cardsmith.export.record import Printed, still_to_print, write_record
from cardsmith.export.selection import Drawn, Job
from cardsmith.model.progress import Progress
from cardsmith.model.words import counted
from cardsmith.render.forms import place


@dataclass(frozen=True, slots=True)
class Imposed:
    """A finished PDF."""

    pdf: bytes
    cards: int
    pages: int
    description: str
    """Such as `40 cards on 5 A4 sheets`."""


def impose(
    title: str, job: Job, grid: Grid, sheets: Sheets, earlier: Sequence[Printed], progress: Progress
) -> Imposed | None:
    """Lay out every copy that is not among the `earlier` cards. Give None if that leaves none."""
    wanted = still_to_print(job.cards, earlier)
    if not wanted:
        return None
    queue: list[Drawn | None] = [None] * sheets.skip
    queue += [drawn for drawn in wanted for _ in range(drawn.copies)]
    printout = Printout(title, sheets.flip if sheets.backs == "duplex" else None)
    forms = place(printout.pdf, [page for drawn in wanted for page in (drawn.front, drawn.back) if page])
    slots = grid.slots
    total = -(-len(queue) // len(slots))
    for number in range(total):
        progress("Laying out sheets", number, total)
        front = Pen(grid.paper)
        back = Pen(grid.paper) if sheets.backs == "duplex" else front
        for slot, drawn in zip(slots, queue[number * len(slots) : (number + 1) * len(slots)], strict=False):
            if drawn:
                front.card(forms[drawn.front.key], slot, job.size, sheets.bleed)
            if drawn and drawn.back:
                behind = (
                    slot.behind(grid.paper)
                    if back is front
                    else slot.behind(grid.paper, sheets.flip, sheets.offset)
                )
                back.card(forms[drawn.back.key], behind, job.size, sheets.bleed)
        if sheets.marks:
            draw_marks(front, grid, sheets, f"Sheet {number + 1} of {total}.")
        printout.add(front)
        if back is not front:
            printout.add(back)
    write_record(printout.pdf, job.cards, earlier)
    cards = len(queue) - sheets.skip
    sides = "two-sided " if sheets.backs == "duplex" else ""
    description = f"{counted(cards, 'card')} on {counted(total, f'{sides}{paper_name(grid.paper)} sheet')}"
    return Imposed(printout.as_bytes(), cards, len(printout.pdf.pages), description)


def how_to_print(sheets: Sheets) -> str:
    """Give the printer's settings in a line."""
    return {
        "none": "Print at 100% (Actual size).",
        "duplex": f"Print at 100% (Actual size), on both sides, flipped on the {sheets.flip} edge.",
        "fold": "Print at 100% (Actual size), fold on the dashed line, glue, then cut.",
    }[sheets.backs]
