"""Gradients as PDF shadings."""

from collections.abc import Sequence
from itertools import pairwise

from cardsmith.render.pdf.bundle import Bundle, figures

Stop = tuple[float, tuple[float, ...], float]
"""An offset, a colour as red, green and blue, and an opacity."""

EVERYWHERE = (-30000, -30000, 30000, 30000)
"""A box for a form that is not to clip anything."""


def gradient_operators(bundle: Bundle, coordinates: Sequence[float], stops: Sequence[Stop]) -> list[bytes]:
    """Give the operators that flood the clip with a gradient: linear by 4 coordinates, or radial by 6."""
    stops = [(0, *stops[0][1:]), *stops, (1, *stops[-1][1:])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    bounds = [end[0] for _, end in spans[:-1]]
    # A clear stop takes its neighbour's colour, so that a fade to "transparent" does not pass through grey.
    colors = [(start[1] if start[2] else end[1], end[1] if end[2] else start[1]) for start, end in spans]
    flood = b"/%s sh" % _shading(bundle, coordinates, bounds, colors)
    opacities = {stop[2] for stop in stops}
    if opacities == {1}:
        return [flood]
    if len(opacities) == 1:
        state = b"<</ca %s>>" % figures(*opacities)
    else:
        greys = [((start[2],), (end[2],)) for start, end in spans]
        content = b"/%s sh" % _shading(bundle, coordinates, bounds, greys)
        mask = bundle.add_form(content, EVERYWHERE, b"/Group<</S/Transparency/CS/DeviceGray>>")
        state = b"<</SMask<</S/Luminosity/G {%s}>>>>" % mask.encode()
    return [b"/%s gs" % bundle.add("G", state).encode(), flood]


def _shading(
    bundle: Bundle,
    coordinates: Sequence[float],
    bounds: Sequence[float],
    spans: Sequence[tuple[Sequence[float], Sequence[float]]],
) -> bytes:
    ramps = [
        b"<</FunctionType 2/Domain[0 1]/N 1/C0[%s]/C1[%s]>>" % (figures(*a), figures(*b)) for a, b in spans
    ]
    stitched = b"<</FunctionType 3/Domain[0 1]/Bounds[%s]/Encode[%s]/Functions[%s]>>"
    function = (
        ramps[0] if len(ramps) == 1 else stitched % (figures(*bounds), b"0 1 " * len(ramps), b"".join(ramps))
    )
    kind, space = 2 if len(coordinates) == 4 else 3, b"RGB" if len(spans[0][0]) == 3 else b"Gray"
    head = b"<</ShadingType %d/ColorSpace/Device%s/Coords[%s]/Extend[true true]/Function {%s}>>"
    return bundle.add(
        "S", head % (kind, space, figures(*coordinates), bundle.add("O", function).encode())
    ).encode()
