import pytest
from PIL import ImageStat

from cardsmith.model.finding import InputError
from cardsmith.model.size import BLEED_MM, CARD_SIZES, Size
from cardsmith.render.page import Raster

RED, GREEN, BLUE, WHITE, PAPER = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (255, 238, 204)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10"{}/></svg>'
FRAMED = {
    "html": """<img class="bleed" src="{{ svg('frame.svg') }}"><p>{{ card.name }}</p>""",
    "files": {
        "frame.svg": """<svg viewBox="{{ size.view_box }}">
            <rect x="-9" y="-9" width="999" height="999" fill="var(--color-edge)"/>
            <rect x="5" y="5" width="{{ size.width - 10 }}" height="{{ size.height - 10 }}"
                fill="{{ colors.face }}"/>
            <circle cx="{{ size.width / 2 }}" cy="{{ size.height / 2 }}" r="10" fill="#0f0"/></svg>"""
    },
}
FRAMED_CSS = ":root {{ --color-edge: blue; --color-face: #f00; --adapts: {} }}"
FRAMED_CSS += "p {{ position: absolute; left: 8mm; top: 8mm; color: white; font-size: 8pt }}"


def problems(bench, *cards, **changes):
    with pytest.raises(InputError) as caught:
        bench.render(*cards, **changes)
    return caught.value.findings


def test_colours_reach_css_and_drawings(bench):
    assert bench.at(bench.render(colors={"Paper": "rgb(0, 255, 0)"}).fronts[0], 1, 1) == GREEN
    page = bench.render(
        **FRAMED, css=FRAMED_CSS.format("none"), colors={"edge": "ffffff", "face": "blue"}
    ).fronts[0]
    assert (bench.at(page, 1, 1), bench.at(page, 7, 70)) == (WHITE, BLUE)


def test_every_problem_in_a_look_comes_at_once_with_its_line(bench, write):
    write("secret.css", "")
    found = problems(
        bench,
        colors={"papr": "red"},
        fonts={"title": "Cinzel"},
        icons={"gem": "gem.png"},
        css=".name {\n background: url(https://pictures.invalid/a.png) }\n@import '../../secret.css';",
    )
    lines = bench.path.read_text().splitlines()
    assert sorted(finding.code for finding in found) == sorted(
        ["url-not-fetched", "outside-folder", "unknown-color", "unknown-font", "file-missing"]
    )
    assert {(f.code, f.source.line) for f in found if f.source.file.endswith("style.css")} == {
        ("url-not-fetched", 2),
        ("outside-folder", 3),
    }
    assert "papr" in lines[next(f for f in found if '"papr"' in f.message).source.line - 1]


def test_a_wrong_colour_or_font_is_explained(bench):
    found = problems(
        bench, colors={"papr": "red", "paper": "red; } a {"}, fonts={"text": "https://x.invalid/a.ttf"}
    )
    assert [finding.code for finding in found] == ["unknown-color", "bad-color", "url-not-fetched"]
    assert "Did you mean paper?" in found[0].message


def test_a_decks_css_comes_last_and_may_import_and_name_pictures(bench, write):
    bench.photo("styles/my paper.png", "blue")
    write("deck/styles/more.css", ".bleed { background: url('my paper.png') 0 0 / cover no-repeat }")
    write(
        "deck/mine.css",
        '@import "styles/more.css";\n/* url(gone.png) */\n.name { colr: red; background: lime }',
    )
    deck = bench.deck()
    bench.path.write_text(bench.path.read_text().replace('"template"', '"css": "mine.css", "template"'))
    made = bench.again()
    assert (bench.at(made.fronts[0], 1, 1), bench.at(made.fronts[0], 54, 6)) == (BLUE, GREEN)
    (finding,) = made.findings
    assert (finding.code, finding.source.file, finding.source.line) == (
        "css-ignored",
        str(deck.inputs[0].with_name("mine.css")),
        3,
    )


def test_inline_icons_come_from_the_deck_then_the_template_then_the_glyphs(bench, write):
    bench.photo("gem.png", "red", (64, 64))
    files = {"icons/gem.svg": SQUARE.format(""), "icons/leaf.svg": SQUARE.format(' fill="#0f0"')}
    cards = [{"name": name, "flavor": f"{{{name}}}"} for name in ("gem", "Leaf", "wolf-head", "nothing")]
    gem, leaf, wolf, nothing = bench.render(*cards, files=files, icons={"gem": "gem.png"}).fronts
    assert (bench.at(gem, 6.7, 52), bench.at(leaf, 6.7, 52)) == (RED, GREEN)
    assert (bench.text(wolf), bench.text(nothing)) == ("wolf-head", "nothing {nothing}")
    assert bench.image(wolf).crop((50, 500, 90, 545)).convert("L").getextrema()[0] == 0


def test_an_icon_takes_a_fill_where_it_has_none(bench):
    html = """<img style="width: 10mm" src="{{ icon('a', fill='blue') }}"><img style="width: 10mm"
        src="{{ icon('b', fill='blue') }}"><img style="width: 10mm" src="{{ icon('c', fill='blue') }}">"""
    fills = {"a": "", "b": ' fill="currentColor"', "c": ' fill="red"'}
    files = {f"icons/{name}.svg": SQUARE.format(fill) for name, fill in fills.items()}
    page = bench.render(html=html, files=files).fronts[0]
    assert [bench.at(page, x, 5) for x in (5, 15, 25)] == [BLUE, BLUE, RED]


def test_a_back_is_the_cards_own_then_the_decks_then_the_templates(bench):
    bench.photo("own.png", "red", (750, 1050))
    bench.photo("all.png", "blue", (750, 1050))
    cards = [{"name": "A", "back": "own.png"}, {"name": "B"}, {"name": "C"}]
    both = {"options": {"backs": True}, "files": {"back.html": '<div class="bleed"></div>'}}
    colors = [bench.at(page, 30, 40) for page in bench.render(*cards, **both, back="all.png").backs]
    assert colors == [pytest.approx(color, abs=2) for color in (RED, BLUE, BLUE)]
    own, second, third = bench.render(*cards, **both).backs
    assert bench.at(second, 30, 40) == PAPER
    assert own.key != second.key == third.key


def test_missing_or_broken_art_prints_the_placeholder_with_one_warning(bench, write):
    write("deck/broken.jpg", "not a picture")
    deck = bench.deck({"name": "Gone", "art": "gone.jpg"}, {"name": "Broken", "art": "broken.jpg"})
    made = bench.again()
    said = [
        (finding.card, finding.code) for finding in (*deck.notes, *made.findings) if finding.field == "art"
    ]
    assert said == [("Gone", "file-missing"), ("Broken", "picture-unreadable")]
    assert all(bench.at(page, 10, 20) != PAPER and page.art_dpi is None for page in made.fronts)


def test_coarse_art_is_a_warning_that_gives_its_resolution(bench):
    bench.photo("small.png", "red", (200, 120))
    bench.photo("large.png", "red", (300, 180))
    made = bench.render({"name": "Small", "art": "small.png"}, {"name": "Large", "art": "large.png"})
    assert [page.art_dpi for page in made.fronts] == pytest.approx([101.6, 152.4])
    assert [(finding.card, finding.code) for finding in made.findings] == [("Small", "low-resolution-art")]
    assert made.fronts[0].art_window == Size(50, 30)


def test_a_drawing_serves_as_art_but_reads_nothing_outside(bench, write, tmp_path):
    secret = bench.photo("../secret.png", "red")
    bench.photo("art/inner.png", "lime")
    images = (
        '<image href="inner.png" width="25" height="30"/><image x="25" width="25" height="30" href="{}"/>'
    )
    write("deck/art/a.svg", f'<svg viewBox="0 0 50 30">{images.format(secret.as_posix())}</svg>')
    made = bench.render({"name": "Bear", "art": "art/a.svg"})
    assert (bench.at(made.fronts[0], 17, 29), bench.at(made.fronts[0], 42, 29)) == (GREEN, PAPER)
    assert bench.codes(made) == ["outside-folder"]


@pytest.mark.parametrize("adapts", ["none", "height", "both"])
@pytest.mark.parametrize("size", [*CARD_SIZES.values(), Size(63, 88), Size(70, 70)], ids=str)
def test_any_size_is_filled_to_the_edge_of_its_bleed_without_distortion(bench, adapts, size):
    page = bench.render(**FRAMED, css=FRAMED_CSS.format(adapts), options={"size": size}).fronts[0]
    image = bench.image(page, Raster(127, BLEED_MM))
    width, height = image.size
    assert (width, height) == (round((size.width + 6.35) * 5), round((size.height + 6.35) * 5))
    edges = [
        (0, 0, width, 15),
        (0, height - 15, width, height),
        (0, 0, 15, height),
        (width - 15, 0, width, height),
    ]
    assert all(
        image.crop(edge).getcolors() == [(image.crop(edge).width * image.crop(edge).height, BLUE)]
        for edge in edges
    )
    left, top, right, bottom = image.getchannel("G").crop((0, height // 4, width, height)).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(1, abs=0.05)
    assert (left + right) / 2 == pytest.approx(width / 2, abs=1)
    assert bench.text(page) == "Bear"


def test_a_template_that_adapts_uses_the_whole_of_a_taller_card(bench):
    options = {"size": CARD_SIZES["tarot"]}
    fixed, adapted = (
        bench.render(**FRAMED, css=FRAMED_CSS.format(adapts), options=options).fronts[0]
        for adapts in ("none", "height")
    )
    assert (bench.at(fixed, 35, 114), bench.at(adapted, 35, 114)) == (BLUE, RED)


def test_text_that_a_small_card_takes_under_the_floor_is_said_once(bench):
    cards = [{"name": "A"}, {"name": "B"}]
    made = bench.render(
        *cards, **FRAMED, css=FRAMED_CSS.format("height"), options={"size": CARD_SIZES["mini"]}
    )
    (finding,) = made.findings
    assert finding.code == "small-text"
    assert "A and B is as small as 5.6 pt" in finding.message


def test_low_ink_uses_the_templates_own_style(bench):
    files = {**FRAMED["files"], "low-ink.css": ":root { --color-edge: white }"}
    html = FRAMED["html"] + "{% if low_ink %}saving{% endif %}"
    page = bench.render(
        html=html, files=files, css=FRAMED_CSS.format("none"), options={"low_ink": True}
    ).fronts[0]
    assert (bench.at(page, 30, 87), bench.at(page, 7, 70)) == (WHITE, RED)
    assert "saving" in bench.text(page)


def test_low_ink_outlines_a_template_that_has_no_such_style(bench):
    page = bench.render(**FRAMED, css=FRAMED_CSS.format("none"), options={"low_ink": True}).fronts[0]
    grey = bench.image(page).convert("L")
    assert ImageStat.Stat(grey).mean[0] > 250
    assert grey.crop((45, 400, 55, 410)).getextrema()[0] < 200  # The frame's line.
    assert grey.crop((80, 80, 150, 120)).getextrema()[0] < 30  # The name, which was white.
