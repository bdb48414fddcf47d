import pytest

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DEFS = """<linearGradient id="split" gradientUnits="userSpaceOnUse" x2="60">
  <stop offset=".5" stop-color="red"/>
  <stop offset=".5" stop-color="blue"/></linearGradient>
<linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="transparent"/></linearGradient>
<clipPath id="ring"><path clip-rule="evenodd" d="M0 0h30v30H0z M10 10h10v10H10z"/></clipPath>"""
LINE = 'stroke="url(#split)" stroke-width="4"'


@pytest.mark.parametrize(
    ("shapes", "colors"),
    [
        (f'<path d="M0 10h60" {LINE}/>', {(5, 11.7): RED, (55, 8.3): BLUE, (5, 12.3): WHITE}),
        (f'<path d="M0 10h60v20" fill="none" {LINE} display="block"/>', {(5, 12.3): WHITE, (5, 11.7): RED}),
        (f'<rect x="5" y="5" width="20" height="20" fill="blue" {LINE}/>', {(6, 15): RED, (15, 15): BLUE}),
        (f'<circle cx="15" cy="15" r="3" fill="none" {LINE}/>', {(18.3, 18.3): RED, (19.4, 16.8): RED}),
        (
            '<path d="M0 5h60" stroke="red" stroke-dasharray="10"/>',
            {(5, 5): RED, (15, 5): WHITE, (15, 4.9): WHITE},
        ),
        ('<rect width="30" height="30" fill="red" clip-path="url(#ring)"/>', {(5, 5): RED, (15, 15): WHITE}),
        ('<rect width="60" height="30" fill="url(#fade)"/>', {(30, 5): (255, 128, 128)}),
        ('<g opacity=".5"><path d="M0 9h9" stroke="red" stroke-width="8"/></g>', {(5, 12): (255, 128, 128)}),
        ('<rect width="20" height="20" rx="8" fill="red"/>', {(1, 1): WHITE, (10, 1): RED, (19, 19): WHITE}),
        ('<g fill="blue" transform="scale(2)"><path d="M0 0h9v9z"/></g>', {(17, 5): BLUE, (5, 17): WHITE}),
    ],
)
def test_a_drawing_comes_out_as_svg_says(bench, shapes, colors):
    drawing = f'<svg viewBox="{{{{ size.view_box }}}}"><defs>{DEFS}</defs>{shapes}</svg>'
    html = """<img class="bleed" src="{{ svg('a.svg') }}">"""
    (page,) = bench.render(html=html, css="", files={"a.svg": drawing}).fronts
    for point, color in colors.items():
        assert bench.at(page, *point) == pytest.approx(color, abs=3), point
