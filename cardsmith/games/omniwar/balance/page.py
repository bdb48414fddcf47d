"""A balance report as one web page that needs nothing else."""

from collections import Counter
from math import ceil

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardsmith.files.shipped import TEMPLATES
from cardsmith.games.omniwar.balance import words
from cardsmith.games.omniwar.balance.report import BalanceReport
from cardsmith.games.omniwar.balance.worth import tolerance

_CURVE_BARS = 10


def page(report: BalanceReport) -> str:
    """Give the page's HTML."""
    folder = FileSystemLoader(TEMPLATES / "balance")
    jinja = Environment(
        loader=folder, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    highest = max([report.energy_limit, *(card.worth.high for card in report.cards if card.worth)])
    step = 10 * ceil(highest / 80)
    return jinja.get_template("page.html").render(
        report=report,
        words=words,
        tolerance=tolerance,
        ticks=range(0, step * ceil(highest / step) + 1, step),
        bars=_bars(report),
    )


def _bars(report: BalanceReport) -> list[tuple[int, int, int]]:
    """Give the cost curve: each band's lowest and highest EC, and its copies."""
    width = ceil(report.energy_limit / _CURVE_BARS)
    copies: Counter[int] = Counter()
    for card in report.cards:
        copies[(card.ec - 1) // width] += card.count if card.zone == "main" else 0
    return [
        (band * width + 1, (band + 1) * width, copies[band])
        for band in range(ceil(report.energy_limit / width))
    ]
