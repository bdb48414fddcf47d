"""Bar charts in the terminal."""

import sys
from collections.abc import Sequence

from cardsmith.cli import terminal

_WIDTH = 32
_EIGHTHS = " ▏▎▍▌▋▊▉█"


def bar(share: float) -> str:
    """Draw a share of the full width: in blocks, or in # where the terminal has none."""
    eighths = max(round(share * _WIDTH * 8), share > 0)
    try:
        _EIGHTHS.encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return "#" * -(-eighths // 8)
    return (_EIGHTHS[8] * (eighths // 8) + _EIGHTHS[eighths % 8]).rstrip()


def show_chart(heading: str, rows: Sequence[tuple[str, int]], total: int) -> None:
    """Print counts with their share of a total, and bars scaled to the largest."""
    most = max(count for _, count in rows) or 1
    terminal.show()
    cells = [(label, count, f"{count / total:.0%}", bar(count / most)) for label, count in rows]
    terminal.show_table((heading, "Cards", "Share", ""), cells)


def percent(chance: float) -> str:
    """Give a chance to a tenth of a percent, never rounding a doubt away to 0% or 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"
