"""Draw the manual's labelled pictures of a card.

Usage: python scripts/anatomy.py [NAME...]    (names in docs/images/anatomy/, without .yaml; default all)

Each file there gives a `deck`, a `card` in it and `labels`. A label is a text with the point that it names,
in millimetres from the card's top left corner. It stands on the side nearer to that point.
"""

import sys
from pathlib import Path

import yaml
from pictures import IMAGES, ROOT, card_picture
from PIL import Image, ImageDraw, ImageFont

from cardsmith.files.shipped import FONTS

PER_MM = 600 / 25.4
MARGIN, SIDE, ROW = 50, 900, 120
INK, LINE = "#1c1e26", "#e0457b"


def spread(wanted: list[float], bottom: float) -> list[float]:
    """Move rows apart until none overlap, keeping them near where they were wanted."""
    rows: list[float] = []
    for y in wanted:
        rows.append(max(y, rows[-1] + ROW) if rows else y)
    for index in reversed(range(len(rows))):
        rows[index] = min(rows[index], bottom - ROW * (len(rows) - 1 - index))
    return rows


def draw(spec_file: Path) -> Path:
    """Draw one picture at three times its size, and save it scaled down."""
    spec = yaml.safe_load(spec_file.read_text(encoding="utf-8"))
    card = card_picture(ROOT / spec["deck"], spec["card"], dpi=600)
    page = Image.new("RGB", (card.width + 2 * SIDE, card.height + 2 * MARGIN), "white")
    page.paste(card, (SIDE, MARGIN), card)
    pen = ImageDraw.Draw(page)
    font = ImageFont.truetype(FONTS / "alegreya-sans" / "AlegreyaSans_700Bold.ttf", 76)
    points = [(MARGIN + y * PER_MM, SIDE + x * PER_MM, text) for text, (x, y) in spec["labels"].items()]
    for left in (True, False):
        side = sorted(point for point in points if (point[1] < page.width / 2) == left)
        edge, out = (SIDE, -1) if left else (SIDE + card.width, 1)
        for (y, x, text), row in zip(side, spread([y for y, _, _ in side], card.height), strict=True):
            pen.line([(x, y), (edge + out * 20, y), (edge + out * 90, row)], LINE, 7, "curve")
            pen.circle((x, y), 17, LINE, "white", 6)
            pen.text((edge + out * 110, row), text, INK, font, "rm" if left else "lm")
    target = IMAGES / f"{spec_file.stem}-anatomy.jpg"
    page.reduce(3).save(target, quality=88, subsampling=0)
    return target


if __name__ == "__main__":
    for path in sorted((IMAGES / "anatomy").glob("*.yaml")):
        if path.stem in (sys.argv[1:] or [path.stem]):
            print(draw(path))
