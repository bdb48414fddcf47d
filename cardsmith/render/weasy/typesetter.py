"""Lay a card out piece by piece.

A box with a place of its own is drawn the same whatever its siblings hold. So each such box is a piece, and
one that an earlier card had, such as a frame or the figure 12 in a stat's place, is not laid out again.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.anchors import gather_anchors
from weasyprint.css.targets import TargetCollector
from weasyprint.draw import draw_stacking_context
from weasyprint.formatting_structure import boxes, build
from weasyprint.layout import LayoutContext
from weasyprint.layout.absolute import absolute_box_layout, absolute_layout
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.stacking import StackingContext

from cardsmith.model.finding import Finding, InputError, refusal
from cardsmith.model.size import BLEED_MM
from cardsmith.model.source import Source
from cardsmith.render.design import Design
from cardsmith.render.order import card_note
from cardsmith.render.page import SMALLEST_POINTS
from cardsmith.render.pictures import Pictures
from cardsmith.render.piece import Piece
from cardsmith.render.store import Store
from cardsmith.render.weasy.canvas import Canvas
from cardsmith.render.weasy.document import parse
from cardsmith.render.weasy.fitting import POINTS_PER_PIXEL, Fit, align, cut_short, first_fit
from cardsmith.render.weasy.fonts import Fonts
from cardsmith.render.weasy.images import MM_PER_PIXEL, Images
from cardsmith.render.weasy.styles import Node, Styled, Styles, complaints
from cardsmith.render.weasy.survey import Survey

Area = tuple[float, float, float, float]
"""The left, top, width and height of a containing block, in CSS pixels."""
Stack = list[tuple[int, list[Piece]]]
"""Pieces in the order of the document, each run with its z-index."""

_UNSHARED = {"table", "inline-table", "grid", "flex", "list-item"}
_MOST_LAYOUTS = 40
_HIDDEN = {"display": ("none",)}


@dataclass(frozen=True, slots=True)
class _Block:
    """Stands in for the box that a piece is placed in."""

    area: Area

    def __getattr__(self, name: str) -> Any:
        index = ("x", "y", "width", "height").index(name.rpartition("_")[2])
        return lambda: self.area[index]


class Typesetter:
    """Lays out the cards of one design, with the shipped fonts alone or with the system's too."""

    def __init__(self, design: Design, pictures: Pictures, store: Store, system_fonts: bool) -> None:
        self._design, self._pictures = design, pictures
        layout = design.scaling.layout
        width, height = ((side + 2 * BLEED_MM) / MM_PER_PIXEL for side in (layout.width, layout.height))
        self._page: Area = (0, 0, width, height)
        self._fonts = Fonts(design, store, system_fonts)
        self._styles = Styles(design.sheets, self._fonts, (width, height))
        self._images = Images(design, pictures, self._fonts, store)
        self._images.context = lambda: self._context({})
        self._pieces: dict[Any, tuple[Piece, Area]] = {}
        self.notes: list[Finding] = []

    def pieces(self, html: str) -> list[Piece]:
        """Give the pieces of a card, from the back to the front."""
        self.notes = [*self._styles.notes]
        try:
            with complaints(self.notes, ""):
                root = parse(html, self._styles, self._pictures, self.notes)
                return _stacked(self._stack(root, self._styles.root, self._page, decorative=False))
        except InputError as error:
            place = Source(str(self._design.folders[0]))
            raise InputError(
                Finding(f.severity, f.code, f.message, f.source or place) for f in error.findings
            ) from None
        except Exception as error:  # WeasyPrint meets what it cannot lay out with any kind of exception.
            message = (
                f"A card cannot be laid out ({error!r:.200}). Simplify the HTML or CSS that was last changed."
            )
            raise refusal("template-error", message, Source(str(self._design.folders[0]))) from error

    def alone(self, url: str, width: float, height: float) -> Piece:
        """Give a picture stretched over a page of so many points."""
        piece = Piece()
        canvas = Canvas(piece, self._fonts, (0, 0, width, height))
        if image := self._images.get(url):
            canvas.transform(d=-1, f=height)
            image.draw(canvas, width, height, {"display": ("block",)})
        piece.content = canvas.finished()
        return piece

    def _stack(self, node: Node, parent: Styled, block: Area, decorative: bool) -> Stack:
        styled = self._styles.of(node, parent)
        if styled.own["display"] == ("none",):
            return []
        apart = self._apart(node, styled)
        signature = node.signature
        if apart:
            inside = tuple([None if child in apart else child.signature for child in node.children])
            signature = (*signature[:-1], inside)
        key = (parent, block, decorative, signature)
        if key not in self._pieces:
            self._pieces[key] = self._piece(node, parent, block, apart, decorative)
        piece, inner = self._pieces[key]
        stack: Stack = [(0, [piece])]
        decorative = decorative or node.element.get("aria-hidden") == "true"
        children = [run for child in apart for run in self._stack(child, styled, inner, decorative)]
        level = styled.own["z_index"]
        return stack + children if level == "auto" else [(level, [piece, *_stacked(children)])]

    def _apart(self, node: Node, styled: Styled) -> list[Node]:
        """Give the children that can be pieces of their own, with nothing drawn in another order for it."""
        style = styled.own
        if not node.children or styled.pseudo or "data-fit" in node.element.attrib:
            return []
        if style["display"] != ("block", "flow") or _groups(style) or style["outline_style"] != "none":
            return []
        apart = [child for child in node.children if _placed(self._styles.of(child, styled).own)]
        rest = (child for child in node.children if child not in apart)
        if any(_stacks(inner) for child in rest for _, inner in self._styled(child, styled, {})):
            return []
        return apart

    def _styled(
        self, node: Node, parent: Styled, fits: dict[Element, Fit]
    ) -> Iterator[tuple[Element, Styled]]:
        fit = fits.get(node.element)
        styled = self._styles.of(node, parent, fit.forced if fit else "")
        yield node.element, styled
        for child in node.children:
            yield from self._styled(child, styled, fits)

    def _piece(
        self, node: Node, parent: Styled, block: Area, apart: list[Node], decorative: bool
    ) -> tuple[Piece, Area]:
        piece = Piece()
        rest = Node(
            node.element, node.rules, [child for child in node.children if child not in apart], node.key
        )
        with complaints(piece.notes, ""):
            box = self._fitted(rest, parent, block, piece)
            if box is None:
                return piece, block
            page = _page_box(self._page, box.style)
            layout_box_backgrounds(page, box, self._images.get)
            gather_anchors(box, {}, [], [], defaultdict(list))
            Survey(piece, self._design.scaling, self._fonts).take(box, decorative)
            canvas = self._canvas(piece)
            draw_stacking_context(canvas, StackingContext.from_box(box, page))
        if len(canvas.stream) > 2:
            canvas.pop_state()
            piece.content = canvas.finished()
        return piece, (box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height())

    def _fitted(self, node: Node, parent: Styled, block: Area, piece: Piece) -> Any:
        """Lay a piece out again and again, until the text of each box with `data-fit` has its size."""
        fits: dict[Element, Fit] = {}
        for _ in range(_MOST_LAYOUTS):
            styles = dict(self._styled(node, parent, fits))
            box = self._laid_out(node.element, styles, block)
            blocks = list(_blocks(box))
            fitted = {
                b.element: b
                for b in reversed(blocks)
                if "data-fit" in b.element.attrib and "::" not in b.element_tag
            }
            for element, inner in fitted.items():
                fits[element] = fits.get(element) or first_fit(inner)
            if all([fits[element].settled(inner) for element, inner in fitted.items()]):  # noqa: C419
                break
        for element, inner in fitted.items():
            if fits[element].cut:
                cut_short(inner)
                piece.notes.append(_overflow(element))
        for inner in blocks:
            if isinstance(inner, boxes.BlockContainerBox):
                align(inner)
        piece.notes += [note for styled in styles.values() for note in styled.notes]
        return box

    def _laid_out(self, element: Element, styles: dict[Element, Styled], block: Area) -> Any:
        context = self._context(styles)
        made = build.element_to_box(
            element, context.style_for, context.get_image_from_uri, None, context.target_collector,
            context.counter_style, context.footnotes,
        )  # fmt: skip
        if not made:
            return None
        box = made[0]
        box.process_whitespace()
        box.process_text_transform()
        box = build.create_anonymous_boxes(box)
        box.position_x, box.position_y = block[:2]
        fixed: list[Any] = []
        box, _ = absolute_box_layout(context, box, _Block(block), fixed, -inf, None)
        for placeholder in fixed:
            if not placeholder._layout_done:
                absolute_layout(context, placeholder, _Block(self._page), fixed, -inf, None)
        return box

    def _context(self, styles: dict[Element, Styled]) -> Any:
        # WeasyPrint writes into the styles of these kinds of box, and of their children.
        shared = not any(_UNSHARED.intersection(one.own["display"]) or one.pseudo for one in styles.values())

        def style_for(element: Element, pseudo: str | None = None) -> Any:
            if element not in styles:
                return _HIDDEN
            style = styles[element].pseudo.get(pseudo) if pseudo else styles[element].own
            return style if shared or style is None else style.copy()

        context = LayoutContext(
            style_for, self._images.get, self._fonts, self._styles.counter_style, TargetCollector()
        )
        context.page_bottom, context.current_page, context.page_maker = 1e9, 1, []
        context.create_block_formatting_context()
        return context

    def _canvas(self, piece: Piece) -> Canvas:
        scaling = self._design.scaling
        left, bottom, _, height = scaling.area
        canvas = Canvas(piece, self._fonts, self._page)
        canvas.on_page = True
        canvas.push_state()
        canvas.transform(
            scaling.across * POINTS_PER_PIXEL, 0, 0, -scaling.down * POINTS_PER_PIXEL, left, bottom + height
        )
        return canvas


def _stacked(stack: Stack) -> list[Piece]:
    return [piece for _, run in sorted(stack, key=lambda run: run[0]) for piece in run]


def _placed(style: Any) -> bool:
    """Tell whether a box's place owes nothing to its siblings."""
    across, down = (style["left"], style["right"]), (style["top"], style["bottom"])
    return bool(style["position"] == "absolute" and ("auto", "auto") not in (across, down))


def _groups(style: Any) -> bool:
    """Tell whether a box changes how its children are drawn."""
    return bool(style["opacity"] < 1 or style["transform"] or style["overflow"] != "visible" or style["clip"])


def _stacks(styled: Styled) -> bool:
    """Tell whether a box is drawn in the same pass as those that are positioned."""
    styles = (styled.own, *styled.pseudo.values())
    return any(style["position"] != "static" or _groups(style) for style in styles)


def _blocks(box: Any) -> Iterator[Any]:
    box = getattr(box, "_box", box)
    if isinstance(box, boxes.BlockContainerBox | boxes.FlexContainerBox | boxes.GridContainerBox):
        yield box
    for child in getattr(box, "children", ()):
        yield from _blocks(child)


def _page_box(area: Area, style: Any) -> Any:
    """Give the box that a fixed background is placed in."""
    page = boxes.PageBox(None, style)
    page.position_x, page.position_y, page.width, page.height = area
    for side in ("top", "right", "bottom", "left"):
        for name in (f"margin_{side}", f"padding_{side}", f"border_{side}_width"):
            setattr(page, name, 0)
    return page


def _overflow(element: Element) -> Finding:
    words = " ".join("".join(element.itertext()).split())
    message = (
        f'has more text than fits its box at {SMALLEST_POINTS:g} pt, so "{words[:30].rstrip()}…" is cut short. '
        "Shorten it, or use a larger card."
    )
    return card_note("text-overflow", message, element.get("data-fit") or None)
