"""Each shipped look, against reference pictures. With REDRAW=1 the references are drawn anew."""

import os
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

import cardsmith

HERE = Path(__file__).parent
GAMES = ["omniwar", "whore-wars", "vikings", "gwar", "fantasy-wars", "plain"]
TOLERATED_SHARE = 0.0005


def drawn(game, folder, change=lambda deck: deck):
    """Give a deck's first three cards and a back, side by side."""
    deck = change(cardsmith.load_deck(HERE / "v1" / f"{game}.yaml"))
    first = cardsmith.Selection(only=tuple(card.name for card in deck.cards[:3]))
    images = cardsmith.Images(dpi=100, backs=True)
    files = sorted(cardsmith.write_images(deck, folder, images=images, selection=first).files)
    cards = [Image.open(path) for path in files if path.parent == folder]
    strip = Image.new("RGB", (250 * len(cards), 350))
    for place, card in enumerate(cards):
        strip.paste(card, (250 * place, 0))
    return strip


def differing_share(picture, game):
    """Give the share of pixels that clearly differ, once the edges of letters are softened."""
    reference = Image.open(HERE / "looks" / f"{game}.webp").convert("RGB")
    assert picture.size == reference.size
    soft = [image.filter(ImageFilter.GaussianBlur(1)) for image in (picture, reference)]
    return sum(ImageChops.difference(*soft).convert("L").histogram()[32:]) / (picture.width * picture.height)


@pytest.mark.parametrize("game", GAMES)
def test_a_look_is_as_it_was(tmp_path, game):
    picture = drawn(game, tmp_path)
    if os.environ.get("REDRAW"):
        picture.save(HERE / "looks" / f"{game}.webp", quality=92)
    assert differing_share(picture, game) < TOLERATED_SHARE


def test_the_tolerance_notices_one_changed_line(tmp_path):
    def other_flavor(deck):
        return replace(
            deck, cards=(deck.cards[0].model_copy(update={"flavor": "Gone fishing."}), *deck.cards[1:])
        )

    assert differing_share(drawn("omniwar", tmp_path, other_flavor), "omniwar") > TOLERATED_SHARE
