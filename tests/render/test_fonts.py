import io
import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from cardsmith.model.finding import InputError
from cardsmith.render.weasy.importing import pango_advice

BLACK, PAPER = (0, 0, 0), (255, 238, 204)
PRIVATE = "\U0010ff01"


def block_font(letters, kind="ttf", family="Block"):
    """Make a font whose every letter is a solid square. The variable one is a third as wide unless bold."""
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap({ord(letter): "block" for letter in letters})
    pens = {
        name: T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        for name in (".notdef", "block")
    }
    right = 300 if kind == "variable" else 1000
    pens["block"].moveTo((0, -200))
    for point in [(0, 800), (right, 800), (right, -200)]:
        pens["block"].lineTo(point)
    pens["block"].closePath()
    if kind == "otf":
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(usWeightClass=400)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = [(0, 0), (0, 0), (700, 0), (700, 0), *[(0, 0)] * 4]
        builder.setupGvar({"block": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    builder.font.flavor = "woff" if kind == "woff" else None
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


def test_accents_greek_cyrillic_and_emoji_come_from_shipped_fonts(bench):
    made = bench.render({"name": "Ægir Ωμέγα Жук 🔥", "flavor": "Crème brûlée ❤️ ⚔ ñ"})
    assert made.findings == ()
    assert bench.text(made.fronts[0]).startswith("Ægir Ωμέγα Жук 🔥 Crème brûlée ❤")
    assert {"Cinzel-Bold", "NotoSans-Bold", "NotoEmoji-Regular"} <= set(bench.fonts(made.fronts))


def test_a_letter_that_no_font_has_is_named(bench):
    made = bench.render({"name": "Bear", "flavor": f"a {PRIVATE} b"})
    (finding,) = made.findings
    assert (finding.code, finding.card) == ("missing-glyph", "Bear")
    assert "U+10FF01" in finding.message


def test_a_system_font_is_used_and_said_once_it_is_installed(bench, write, monkeypatch):
    folder = write("system/fonts/readme", "").parent
    config = f"<fontconfig><dir>{folder.as_posix()}</dir></fontconfig>"
    monkeypatch.setenv("FONTCONFIG_FILE", str(write("system/fonts.conf", config)))
    card = {"name": "Bear", "flavor": "熊熊"}
    assert bench.codes(bench.render(card)) == ["missing-glyph"]
    write("system/fonts/block.ttf", block_font("熊"))
    made = bench.render(card)
    assert bench.codes(made) == ["system-font"]
    assert "Block" in made.findings[0].message
    assert bench.at(made.fronts[0], 7, 52) == BLACK


def test_a_font_is_found_inside_a_collection(bench, write):
    collection, data = TTCollection(), io.BytesIO()
    fonts = [block_font("x", "otf", "First"), block_font("熊", "otf", "Second")]
    collection.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    collection.save(data)
    write("deck/both.ttc", data.getvalue())
    made = bench.render({"name": "Bear", "flavor": "熊"}, fonts={"text": "both.ttc"})
    assert bench.at(made.fronts[0], 7, 52) == BLACK
    assert bench.fonts(made.fronts) == ["Cinzel-Bold", "Second"]


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff"])
def test_a_deck_brings_its_own_font(bench, write, kind):
    write(f"deck/fonts/Block.{kind}", block_font("熊", kind))
    made = bench.render({"name": "Bear", "flavor": "熊熊"}, fonts={"text": f"fonts\\block.{kind}"})
    assert made.findings == ()
    assert bench.at(made.fronts[0], 7, 52) == BLACK
    assert bench.text(made.fronts[0]) == "Bear 熊熊"
    assert "Block" in bench.fonts(made.fronts)


def test_a_variable_font_takes_the_weight_of_its_text(bench, write):
    write("deck/block.ttf", block_font("x", "variable"))
    cards = [{"name": "A", "flavor": "x"}, {"name": "B", "flavor": "**x**"}]
    regular, bold = bench.render(*cards, fonts={"text": "block.ttf"}).fronts
    assert (bench.at(regular, 5.5, 52), bench.at(regular, 8, 52), bench.at(bold, 8, 52)) == (
        BLACK,
        PAPER,
        BLACK,
    )


def test_a_font_role_takes_a_shipped_family(bench):
    made = bench.render({"name": "Bear", "flavor": "Growl"}, fonts={"Text": "oxanium"})
    assert made.findings == ()
    assert any(name.startswith("Oxanium") for name in bench.fonts(made.fronts))


def test_an_unknown_family_is_a_warning(bench):
    made = bench.render({"name": "Bear", "flavor": "Growl"}, fonts={"text": "No Such Face"})
    assert "font-missing" in bench.codes(made)
    assert bench.text(made.fronts[0]) == "Bear Growl"


def test_a_file_that_is_no_font_is_refused(bench, write):
    write("deck/broken.ttf", "not a font")
    with pytest.raises(InputError, match=r"broken\.ttf is no font"):
        bench.render(fonts={"text": "broken.ttf"})


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        (["linuxmint", "ubuntu", "debian"], "apt install libpango-1.0-0 libpangoft2-1.0-0"),
        (["fedora"], "dnf install pango"),
        (["darwin"], "brew install weasyprint"),
        (["win32"], "WEASYPRINT_DLL_DIRECTORIES"),
        (["haiku"], "your package manager"),
    ],
)
def test_each_system_is_told_how_to_get_pango(systems, words):
    assert words in pango_advice(systems)


def test_without_pango_there_is_advice_and_no_banner(bench, tmp_path):
    bench.deck({"name": "Never drawn before"})
    script = """
import sys, cffi
def dlopen(self, name, flags=0): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = dlopen
from cardsmith.cli.main import main
main(sys.argv[1:])
"""
    command = [sys.executable, "-c", script, "images", str(bench.path), "-o", str(tmp_path / "out")]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("[pango-missing]") == 1
    assert "Traceback" not in result.stderr
