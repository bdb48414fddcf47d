"""SVG path data as PDF operators."""

from functools import lru_cache

from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]


@lru_cache(maxsize=512)
def path_operators(data: str, decimals: int, zoom: int = 1) -> bytes:
    """Give the operators that trace a path. Raise ValueError where its data is broken."""
    pen = _Pen(decimals)
    _trace(data, pen if zoom == 1 else TransformPen(pen, (zoom, 0, 0, zoom, 0, 0)))
    return "\n".join(pen.lines).encode()


@lru_cache(maxsize=512)
def path_bounds(data: str) -> tuple[float, float, float, float]:
    """Give a path's left, top, width and height."""
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(None)
    _trace(data, pen)
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return (left, top, right - left, bottom - top)


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    """Give the path data for an ellipse about a point."""
    half = f"A{rx} {ry} 0 0 1 "
    return f"M{x + rx} {y}{half}{x - rx} {y}{half}{x + rx} {y}z" if min(rx, ry) > 0 else ""


def rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    """Give the path data for a rectangle, whose corners may be round."""
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    turn, across, down = f"a{rx} {ry} 0 0 1 ", width - 2 * rx, height - 2 * ry
    top = f"M{x + rx} {y}h{across}{turn}{rx} {ry}v{down}{turn}{-rx} {ry}"
    return f"{top}h{-across}{turn}{-rx} {-ry}v{-down}{turn}{rx} {-ry}z"


def _trace(data: str, pen: object) -> None:
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError(error) from error


class _Pen:
    """A fontTools pen that writes each number with no more digits than can be seen."""

    def __init__(self, decimals: int) -> None:
        self.lines: list[str] = []
        self._at: Point = (0, 0)
        self._point = f"%.{decimals}f %.{decimals}f "
        self._curve = self._point * 3 + "c"

    def moveTo(self, point: Point) -> None:
        self.lines.append(self._point % point + "m")
        self._at = point

    def lineTo(self, point: Point) -> None:
        self.lines.append(self._point % point + "l")
        self._at = point

    def curveTo(self, first: Point, second: Point, point: Point) -> None:
        self.lines.append(self._curve % (*first, *second, *point))
        self._at = point

    def qCurveTo(self, control: Point, point: Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, point))
        self.curveTo(first, second, point)

    def closePath(self) -> None:
        self.lines.append("h")

    def endPath(self) -> None:
        pass
