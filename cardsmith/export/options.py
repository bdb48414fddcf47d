"""What a print can be asked for. Lengths are in millimetres."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from cardsmith.model.card import ZONES
from cardsmith.model.finding import Finding, InputError
from cardsmith.model.size import BLEED_MM, Size
from cardsmith.model.words import series

Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
DPI_RANGE = (30, 1200)
_GREATEST_OFFSET = 20


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which cards to draw, and how. Left as it is, it takes every copy of every card."""

    only: tuple[str, ...] = ()
    """Card names, in which `*` stands for any letters. `2 Name` also sets the copies."""
    zones: tuple[str, ...] = ()
    once: bool = False
    """One copy of each card."""
    low_ink: bool = False
    card_size: Size | None = None

    def __post_init__(self) -> None:
        _refuse(*(_unless_one_of("--zone", zone, ZONES) for zone in self.zones))

    @property
    def whole(self) -> bool:
        """Whether every card is taken."""
        return not (self.only or self.zones)


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """How cards lie on paper."""

    paper: Size | None = None
    """None follows the locale."""
    backs: Backs = "none"
    flip: Flip = "long"
    gap: float = 0
    bleed: float = 0
    margin: float = 5
    """The least distance from a card to the paper's edge."""
    marks: bool = True
    """Cut marks and the ruler."""
    skip: int = 0
    """Slots to leave empty on the first sheet."""
    offset: tuple[float, float] = (0, 0)
    """How far duplex backs move, to the right and down."""
    changed_since: Path | None = None
    """An earlier PDF, whose cards are left out."""
    dpi: int = 300
    """Of PNG output."""

    def __post_init__(self) -> None:
        _refuse(
            _unless_one_of("--backs", self.backs, get_args(Backs)),
            _unless_one_of("--flip", self.flip, get_args(Flip)),
            _unless_within("--gap", self.gap, 0, 100),
            _unless_within("--bleed", self.bleed, 0, BLEED_MM),
            _unless_within("--margin", self.margin, 0, 100),
            _unless_within("--skip", self.skip, 0, 10_000),
            _unless_within("--offset-x", self.offset[0], -_GREATEST_OFFSET, _GREATEST_OFFSET),
            _unless_within("--offset-y", self.offset[1], -_GREATEST_OFFSET, _GREATEST_OFFSET),
            _unless_within("--dpi", self.dpi, *DPI_RANGE),
        )


@dataclass(frozen=True, kw_only=True)
class Images:
    """How card PNGs are made."""

    dpi: int = 300
    bleed: bool = False
    backs: bool = False

    def __post_init__(self) -> None:
        _refuse(_unless_within("--dpi", self.dpi, *DPI_RANGE))


def _unless_within(flag: str, value: float, least: float, most: float) -> str:
    return "" if least <= value <= most else f"{flag} is {value}. Give {least:g} to {most:g}."


def _unless_one_of(flag: str, value: str, choices: tuple[str, ...]) -> str:
    return "" if value in choices else f'{flag} is "{value}". Give {series(choices, "or")}.'


def _refuse(*messages: str) -> None:
    if any(messages):
        raise InputError(Finding("error", "bad-option", message) for message in messages if message)


EVERY_CARD = Selection()
PLAIN_SHEETS = Sheets()
PLAIN_IMAGES = Images()
