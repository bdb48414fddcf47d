"""WeasyPrint's SVG drawing, with a bound on its work."""

from typing import Any

from weasyprint.svg import SVG

_MOST_ELEMENTS = 50_000


class Drawing(SVG):  # type: ignore[misc]
    """An SVG document."""

    _elements = 0

    def draw_node(self, node: Any, font_size: float, fill_stroke: bool = True, context: Any = None) -> None:
        """Draw an element, unless `use` has multiplied them past the limit."""
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise ValueError(f"it is past the limit of {_MOST_ELEMENTS:,} shapes")
        if not fill_stroke and node.get("clip-rule") == "evenodd":
            self.stream.even_odd_clip = True
        super().draw_node(node, font_size, fill_stroke, context)
