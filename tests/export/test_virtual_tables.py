import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image

from cardsmith.files.shipped import DECKS
from cardsmith.loading import load_deck
from tests.export.paper import colour


def shown(folder, card, side):
    """Cut a card from its sheet as Tabletop Simulator does, and give its colour."""
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    with Image.open(
        folder / sheet["FaceURL" if side == "front" else "BackURL"].rpartition("/")[2]
    ) as picture:
        assert max(picture.size) <= 4096
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows and sheet["BackIsHidden"]
        if side == "back" and not sheet["UniqueBack"]:
            columns, rows, slot = 1, 1, 0
        width, height = picture.width / columns, picture.height / rows
        assert width / height == pytest.approx(63.5 / 88.9, abs=0.002)
        spot = ((slot % columns + 0.9) * width, (slot // columns + 0.9) * height)
        return pytest.approx(picture.getpixel(spot), abs=2)


def test_each_card_id_points_at_its_own_face_and_back(cli, deck, tmp_path):
    path = deck([{"count": 3}, *[{}] * 41, {"zone": "tokens"}])
    result = cli(
        "export", "tts", path, "-o", out := tmp_path / "out", "--base-url", "https://example.org/my/"
    )
    assert "Saved Objects" in result.out
    pile, token = json.loads((out / "deck.json").read_text())["ObjectStates"]
    cards = pile["ContainedObjects"]
    assert (pile["Name"], token["Name"], len(cards)) == ("DeckCustom", "CardCustom", 44)
    assert pile["DeckIDs"] == [card["CardID"] for card in cards]
    assert list(pile["CustomDeck"]) == ["1", "2"]
    assert pile["CustomDeck"]["1"]["FaceURL"].startswith("https://example.org/my/deck-")
    for card in (cards[2], cards[11], cards[41], cards[42], token):
        number = int(card["Nickname"].split()[1])
        assert (shown(out, card, "front"), shown(out, card, "back")) == (
            colour(number),
            colour(number, "back"),
        )


def test_a_changed_sheet_gets_a_new_address_and_names_stay_text(cli, deck, tmp_path):
    def export(flavor):
        cli(
            "export", "tts", deck([{"name": "[b]Elk [2]", "flavor": flavor}]), "-o", tmp_path / "out/elk.json"
        )
        return json.loads((tmp_path / "out/elk.json").read_text())["ObjectStates"][0]

    first, second = export("old"), export("new")
    assert first["CustomDeck"]["1"]["FaceURL"] != second["CustomDeck"]["1"]["FaceURL"]
    assert {path.as_uri() for path in (tmp_path / "out").glob("*.jpg")} == {
        second["CustomDeck"]["1"][key] for key in ("FaceURL", "BackURL")
    }
    assert shown(tmp_path / "out", second, "back") == colour(1, "back")
    assert second["Nickname"] == "[\u200bb]Elk [2]"


def test_cockatrice_gets_a_set_pictures_and_a_deck(cli, deck, tmp_path):
    cards = [
        {"name": "Dusk // Dawn", "count": 4, "text": "**Draw** <2> & go\nAgain"},
        {"name": 'Who/What: "Me?"', "zone": "side"},
        {"name": "Elk", "zone": "tokens"},
        {"name": "Elk", "flavor": "Another"},
        {"name": "../NUL"},
    ]
    result = cli("export", "cockatrice", deck(cards), "-o", out := tmp_path / "out", "--json")
    assert result.codes == ["card-renamed"] * 2
    database = ElementTree.parse(out / "customsets/deck.xml").getroot()
    assert (database.tag, database.attrib) == ("cockatrice_carddatabase", {"version": "4"})
    assert [child.tag for child in database] == ["info", "sets", "cards"]
    first, _, token, *_ = database.find("cards")
    assert [child.tag for child in token] == ["name", "text", "prop", "set", "token", "tablerow"]
    assert (token.findtext("token"), first.findtext("token")) == ("1", None)
    assert first.findtext("text").endswith("Draw <2> & go\nAgain")
    assert first.findtext("set") == database.findtext("sets/set/name")
    for number, name in enumerate(["DuskDawn", "Who What Me", "Elk", "Elk (2)", "Card .. NUL"], 1):
        assert Image.open(out / f"pics/CUSTOM/{name}.png").getpixel((700, 1000)) == colour(number)
    zones = ElementTree.parse(out / "decks/deck.cod").findall("zone")
    assert {
        zone.get("name"): [(card.get("number"), card.get("name")) for card in zone] for zone in zones
    } == {
        "main": [("4", "Dusk // Dawn"), ("1", "Elk (2)"), ("1", "Card ../NUL")],
        "side": [("1", 'Who/What: "Me?"')],
        "tokens": [("1", "Elk")],
    }


def test_the_cockatrice_deck_reads_back_with_the_same_counts(cli, tmp_path):
    path = DECKS / "omniwar/frost-legion.yaml"
    cli("export", "cockatrice", path, "-o", tmp_path)
    ours, theirs = (load_deck(file).zone("main") for file in (path, tmp_path / "decks/frost-legion.cod"))
    assert Counter({card.name: card.count for card in theirs}) == {card.name: card.count for card in ours}
    costs = ElementTree.parse(tmp_path / "customsets/frost-legion.xml").findall("cards/card/prop/cmc")
    assert [int(cost.text) for cost in costs] == [
        card["ec"] for card in cli("cost", path, "--json").json["cards"]
    ]


def test_a_local_address_is_written_as_the_game_writes_it(cli, deck, tmp_path):
    cli("export", "tts", deck(2), "-o", tmp_path / "My Gämes #2")
    (pile,) = json.loads((tmp_path / "My Gämes #2/deck.json").read_text())["ObjectStates"]
    assert "/My Gämes %232/deck-faces-1-" in pile["CustomDeck"]["1"]["FaceURL"]


def test_a_cod_may_be_named(cli, deck, tmp_path):
    assert cli("export", "cockatrice", deck(1), "-o", tmp_path / "out/mine.cod").status == 0
    assert b"<cockatrice_deck" in (tmp_path / "out/mine.cod").read_bytes()
    assert (tmp_path / "out/customsets/mine.xml").is_file()
