"""Draw SVG. Plain shapes, which are nearly all of any drawing, are written here; the rest by WeasyPrint."""

import math
import re
from functools import lru_cache
from typing import Any

from weasyprint.svg import SVG
from weasyprint.svg.utils import alpha_value, color, size, transform

from cardsmith.render.pdf.bundle import figures
from cardsmith.render.pdf.gradients import EVERYWHERE, Stop, gradient_operators
from cardsmith.render.pdf.paths import path_bounds, path_operators
from cardsmith.render.weasy.canvas import FAINT, Outlines

_MOST_ELEMENTS = 50_000
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
_NOT_PLAIN = {"clip-path", "mask", "marker", "marker-start", "marker-mid", "marker-end", "filter", "display"}
_NOT_PLAIN |= {"visibility"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_ENCLOSES = re.compile(rb"c|l\n[^\n]*l")
_LINK = re.compile(r"""url\(\s*["']?#([^"')]+)""")


class Drawing(SVG):  # type: ignore[misc]
    """An SVG document."""

    stream: Any
    _elements = 0

    def draw_node(self, node: Any, font_size: float, fill_stroke: bool = True, context: Any = None) -> None:
        """Draw an element, unless `use` has multiplied them past the limit."""
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise ValueError(f"it is past the limit of {_MOST_ELEMENTS:,} shapes")
        if not fill_stroke:
            self.stream.even_odd_clip |= node.get("clip-rule") == "evenodd"
        elif (opacity := alpha_value(node.get("opacity", 1))) < 1:
            return self._translucent(node, opacity, font_size, context)
        elif not isinstance(self.stream, Outlines) and (lines := self._plain(node, font_size)) is not None:
            self.stream.stream += [b"q", *lines, b"Q"] if lines else []
            return None
        super().draw_node(node, font_size, fill_stroke, context)
        return None

    def set_graphical_state(self, node: Any, font_size: float, context: Any = None) -> Any:
        """Set a line's width whatever its paint. WeasyPrint forgets it for a gradient."""
        fill, stroke = super().set_graphical_state(node, font_size, context=context)
        if stroke:
            self.stream.set_line_width(self.length(node.get("stroke-width", "1"), font_size))
        return fill, stroke

    def _translucent(self, node: Any, opacity: float, font_size: float, context: Any) -> None:
        """Draw an element as a group. WeasyPrint's own box for that cuts off strokes."""
        outer, typed = self.stream, node.attrib.pop("opacity")
        if isinstance(outer, Outlines):
            if opacity > FAINT:
                self.draw_node(node, font_size, True, context)
        else:
            left, top, right, bottom = EVERYWHERE
            self.stream = group = outer.add_group(left, top, right - left, bottom - top)
            group.outer_scale = outer.scale
            self.draw_node(node, font_size, True, context)
            self.stream = outer
            outer.stream += [b"q", self._opacity(opacity, opacity), b"/%s Do" % group.id.encode(), b"Q"]
        node.attrib["opacity"] = typed

    def _plain(self, node: Any, font_size: float) -> list[bytes] | None:
        """Give the operators for a shape with a flat line and a flat or gradient fill, else None."""
        if node.tag not in _SHAPES or not _NOT_PLAIN.isdisjoint(node.attrib):
            return None
        try:
            data = self._path_data(node, font_size)
            matrix = self.get_node_transform_matrix(node, font_size)
            scale = self.stream.scale * (math.sqrt(abs(matrix.determinant)) if matrix else 1)
            path = path_operators(data, min(8, max(1, math.ceil(math.log10(scale * 150)))))
            painted = self._painted(node, data, path, font_size) if path else []
        except ValueError:
            return None
        return [figures(*matrix.values) + b" cm", *painted] if matrix and painted else painted

    def _painted(self, node: Any, data: str, path: bytes, font_size: float) -> list[bytes]:
        star = b"*" if node.get("fill-rule") == "evenodd" else b""
        fill, fill_opacity = node.get("fill", "black").strip(), alpha_value(node.get("fill-opacity", 1))
        lines: list[bytes] = []
        if not _ENCLOSES.search(path):
            fill = "none"  # A PDF shows a filled straight line as a hairline.
        if link := _LINK.match(fill):
            lines = [
                b"q",
                path,
                b"W" + star,
                b"n",
                *self._gradient(link[1], data, fill_opacity, font_size),
                b"Q",
            ]
            fill = "none"
        inside, inside_alpha = _flat(fill)
        edge, edge_alpha = _flat(node.get("stroke", "none").strip())
        width = self.length(node.get("stroke-width", "1"), font_size) if edge else 0
        if not inside and width <= 0:
            return lines
        alphas = (inside_alpha * fill_opacity, edge_alpha * alpha_value(node.get("stroke-opacity", 1)))
        lines += [self._opacity(*alphas)] if alphas != (1, 1) else []
        lines += [inside + b" rg"] if inside else []
        if width <= 0:
            return [*lines, path, b"f" + star]
        lines += [edge + b" RG", self._pen(node, width, font_size), path]
        if inside and alphas != (1, 1):  # Viewers differ on a see-through line over its own fill.
            return [*lines, b"f" + star, path, b"S"]
        return [*lines, b"B" + star if inside else b"S"]

    def _opacity(self, fill: float, stroke: float) -> bytes:
        state = b"<</ca %s/CA %s>>" % (figures(fill), figures(stroke))
        return b"/%s gs" % self.stream.piece.bundle.add("G", state).encode()

    def _pen(self, node: Any, width: float, font_size: float) -> bytes:
        cap, join = _CAPS.get(node.get("stroke-linecap"), 0), _JOINS.get(node.get("stroke-linejoin"), 0)
        limit = max(1, float(node.get("stroke-miterlimit", 4)))
        pen = b"%s w %d J %d j %s M" % (figures(width), cap, join, figures(limit))
        typed = node.get("stroke-dasharray", "none").replace(",", " ").split()
        dashes = [self.length(dash, font_size) for dash in typed if dash != "none"]
        if sum(dashes) > 0 and min(dashes) >= 0:
            offset = self.length(node.get("stroke-dashoffset", "0"), font_size) % (2 * sum(dashes))
            pen += b" [%s] %s d" % (figures(*dashes), figures(offset))
        return pen

    def _gradient(self, name: str, data: str, opacity: float, font_size: float) -> list[bytes]:
        gradient = self.gradients.get(name)
        if (
            not gradient
            or gradient.get("spreadMethod", "pad") != "pad"
            or not (stops := _stops(gradient, opacity))
        ):
            raise ValueError("not a plain gradient")
        lines = []
        across, down, diagonal = self.inner_width, self.inner_height, self.inner_diagonal
        if gradient.get("gradientUnits") != "userSpaceOnUse":
            left, top, width, height = path_bounds(data)
            if not (width and height):
                return []
            lines.append(figures(width, 0, 0, height, left, top) + b" cm")
            across = down = diagonal = 1
        if typed := gradient.get("gradientTransform"):
            lines.append(figures(*transform(typed, "0 0", font_size, diagonal).values) + b" cm")

        def measure(attribute: str, default: str, whole: float) -> float:
            return float(size(gradient.get(attribute, default), font_size, whole))

        if gradient.tag == "linearGradient":
            ends = [("x1", "0", across), ("y1", "0", down), ("x2", "100%", across), ("y2", "0", down)]
        else:
            x, y = gradient.get("cx", "50%"), gradient.get("cy", "50%")
            ends = [("fx", x, across), ("fy", y, down), ("fr", "0", diagonal)]
            ends += [("cx", x, across), ("cy", y, down), ("r", "50%", diagonal)]
        return lines + gradient_operators(self.stream.piece.bundle, [measure(*end) for end in ends], stops)

    def _path_data(self, node: Any, font_size: float) -> str:
        """Give any shape as path data."""
        if node.tag == "path":
            return str(node.get("d", ""))
        if node.tag in ("polygon", "polyline"):
            points = node.get("points", "").strip()
            return f"M{points}{'z' * (node.tag == 'polygon')}" if points else ""

        def pair(first: str, second: str) -> Any:
            return self.point(node.get(first), node.get(second), font_size)

        if node.tag == "line":
            return "M{} {}L{} {}".format(*pair("x1", "y1"), *pair("x2", "y2"))
        rx, ry = pair("rx" if "rx" in node.attrib else "ry", "ry" if "ry" in node.attrib else "rx")
        if node.tag == "rect":
            (x, y), (width, height) = pair("x", "y"), pair("width", "height")
            return _rectangle(x, y, width, height, min(rx, width / 2), min(ry, height / 2))
        if node.tag == "circle":
            rx = ry = self.length(node.get("r"), font_size)
        x, y = pair("cx", "cy")
        half = f"A{rx} {ry} 0 0 1 "
        return f"M{x + rx} {y}{half}{x - rx} {y}{half}{x + rx} {y}z" if min(rx, ry) > 0 else ""


def _rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    turn, across, down = f"a{rx} {ry} 0 0 1 ", width - 2 * rx, height - 2 * ry
    top = f"M{x + rx} {y}h{across}{turn}{rx} {ry}v{down}{turn}{-rx} {ry}"
    return f"{top}h{-across}{turn}{-rx} {-ry}v{-down}{turn}{rx} {-ry}z"


def _stops(gradient: Any, opacity: float) -> list[Stop]:
    stops: list[Stop] = []
    for stop in gradient:
        if stop.tag == "stop":
            offset = min(1, max(stops[-1][0] if stops else 0, size(stop.get("offset"), 16, 1)))
            channels, alpha = _channels(stop.get("stop-color", "black"))
            stops.append((offset, channels, alpha * opacity * alpha_value(stop.get("stop-opacity", 1))))
    return stops


@lru_cache(maxsize=1024)
def _channels(typed: str) -> tuple[tuple[float, ...], float]:
    parsed = color(typed)
    if getattr(parsed, "space", "") not in ("srgb", "hsl", "hwb"):
        raise ValueError("not a plain colour")
    return tuple(channel or 0 for channel in parsed.to("srgb").coordinates), parsed.alpha


def _flat(typed: str) -> tuple[bytes, float]:
    """Give a paint's operands and opacity, or no operands for none."""
    if typed in ("", "none"):
        return (b"", 1)
    if typed.startswith(("url", "context-")):
        raise ValueError("not a flat colour")
    channels, alpha = _channels(typed)
    return (figures(*channels), alpha)
