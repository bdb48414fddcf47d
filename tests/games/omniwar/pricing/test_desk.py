"""Help at the desk: `cost --fit`, advice over the Limit, which list a deck gets, `reprice` and the guide."""

import json

import pypdfium2
import pytest

from cardsmith import check, load_deck, price

GIANT = ("--health", 100, "--offense", 50, "--defense", 20, "--speed", 10)
BEAR = (
    "{name: Bear, type: soldier, count: 3, health: 15, offense: 10, defense: 1, speed: 3, power_sources: ice}"
)
STUDY = "{name: Study, type: event, power_sources: air, effects: [Draw 2 cards.]}"
NEW = "{name: Exile, type: event, power_sources: air, effects: [Banish target enemy Soldier.]}"


def deck_text(*cards, keys=""):
    return f"# Mine\ngame: omniwar\n{keys}cards:\n" + "".join(f"  - {card}  # a note\n" for card in cards)


def first(result):
    return result.json["cards"][0]


@pytest.mark.parametrize("ec", [8, 25, 50])
def test_fit_keeps_the_proportions_and_reaches_the_cost(cli, ec):
    card = first(cli("cost", *GIANT, "--fit", ec, "--json"))
    assert ec - 1 <= card["ec"] <= ec
    assert card["health"] / card["offense"] == pytest.approx(2, rel=0.25)
    assert card["defense"] == pytest.approx(card["offense"] * 0.4, abs=1.3)
    flags = [word for stat in ("health", "offense", "defense", "speed") for word in (f"--{stat}", card[stat])]
    assert first(cli("cost", *flags, "--json"))["ec"] == card["ec"]


def test_fit_grows_a_card_and_leaves_its_effects(cli):
    effect = "When this is played: draw 1 card."
    card = first(cli("cost", "--health", 3, "--offense", 2, "--effect", effect, "--fit", 30, "--json"))
    assert (card["ec"], card["effects"], card["was"]["health"]) == (30, [effect], 3)
    assert card["health"] > 12


def test_fit_changes_an_events_numbers(cli):
    card = first(cli("cost", "--effect", "Deal 500 damage to target opponent.", "--fit", 20, "--json"))
    assert card["ec"] == first(cli("cost", "--effect", card["effects"][0], "--json"))["ec"] == 20
    assert (
        card["effects"][0] in cli("cost", "--effect", "Deal 500 damage to target opponent.", "--fit", 20).out
    )


@pytest.mark.parametrize(
    ("flags", "code"),
    [(("--effect", "Destroy all enemy Soldiers."), "over-budget"), (("--budget", 9), "bad-option")],
)
def test_what_cannot_be_fitted_is_explained(cli, flags, code):
    assert cli("cost", *flags, "--fit", 5, "--json").codes == [code]


def test_each_remedy_for_a_card_far_over_the_limit_works(write):
    giant = {
        "name": "Giant",
        "type": "soldier",
        "health": 150,
        "offense": 100,
        "defense": 10,
        "speed": 30,
        "power_sources": "ice",
    }

    def over(card=(), keys=()):
        data = {"game": "omniwar", "price_list": "standard-2", "cards": [giant | dict(card)], **dict(keys)}
        return [
            found
            for found in check(load_deck(write("deck.json", json.dumps(data))))
            if found.severity == "error"
        ]

    (found,) = over()
    assert "An ordinary Soldier has Health" in found.message
    shrink, table = found.remedy.fixes
    assert f"it would fit with Health {shrink.card['health']}" in found.message
    assert table.deck == {"energy_limit": 500, "energy": 10_000}
    assert over(shrink.card) == over(keys=table.deck) == []


@pytest.mark.parametrize(
    ("cards", "keys", "name", "advice"),
    [
        ((BEAR, STUDY), "", "standard-1", ["old-price-list"]),
        ((BEAR, STUDY), "price_list: standard-1\n", "standard-1", []),
        ((BEAR, NEW), "", "standard-2", ["newer-price-list"]),
        ((BEAR,), "price_list: house.yaml\n", "ours", ["old-price-list"]),
    ],
)
def test_which_list_a_deck_gets(cli, write, cards, keys, name, advice):
    write("house.yaml", "name: ours\nfigures: {soldier: {health: 0.3}}")
    path = write("deck.yaml", deck_text(*cards, keys=keys))
    result = cli("cost", path, "--json")
    assert result.json["price_list"] == name
    assert [code for code in ("old-price-list", "newer-price-list") if code in result.err] == advice
    assert [code for code in cli("check", path, "--json").codes if "price-list" in code] == advice


def test_a_named_list_is_never_left_unasked(cli, write):
    path = write("deck.yaml", deck_text(BEAR, NEW, keys="price_list: standard-1\n"))
    result = cli("check", path, "--json")
    assert (result.status, result.codes, result.json["findings"][0]["card"]) == (
        2,
        ["not-in-price-list"],
        "Exile",
    )
    assert [card["before"] for card in cli("reprice", path, "--json").json["cards"]] == [22, None]
    assert cli("check", path).status == 0


def test_a_fusion_is_cheaper_for_costlier_forms(write):
    def fusion_ec(health):
        form = f"{{name: Wyrm, type: soldier, count: 4, health: {health}, offense: 10}}"
        twin = "{name: Twin, type: soldier, reserve: fusion, forms: [Wyrm, Wyrm], health: 40, offense: 30}"
        deck = load_deck(write("deck.yaml", deck_text(form, twin, keys="price_list: standard-2\n")))
        return price(deck.cards[1], deck).ec

    assert fusion_ec(50) < fusion_ec(30) < fusion_ec(1)


def test_forms_that_lead_back_to_themselves_have_a_price(cli, write):
    ring = [
        f"{{name: {a}, type: soldier, zone: reserve, reserve: transformation, forms: [{b}], health: 9}}"
        for a, b in ("AB", "BA")
    ]
    assert cli("cost", write("deck.yaml", deck_text(*ring, keys="price_list: standard-2\n"))).status == 0


def test_reprice_takes_a_stated_cost_for_what_was_printed(cli, write):
    path = write("deck.yaml", deck_text(BEAR.replace("{", "{ec: 20, "), NEW))
    bear, exile = cli("reprice", path, "--json").json["cards"]
    assert (bear["before"], bear["after"], bear["reprint"], exile["reprint"]) == (20, 22, True, False)


def test_reprice_says_that_a_house_lists_cap_is_left_behind(cli, write):
    write("ours.yaml", "version: 1\nname: ours\nbased_on: standard-2\nmax_power: 1.1\n")
    result = cli("reprice", write("deck.yaml", deck_text(BEAR, keys="price_list: ours.yaml\n")))
    assert "limit on power, 1.1, stays behind with ours" in " ".join(result.out.split())


def test_fit_grows_an_objects_effect_with_its_health(cli):
    sword = ("--type", "object", "--health", 10, "--effect", "The equipped Soldier gets +3 OFF.")
    card = first(cli("cost", *sword, "--fit", 25, "--json"))
    bonus = int(card["effects"][0].partition("+")[2].split()[0])
    assert card["ec"] == 25
    assert bonus >= 6
    assert card["health"] / 10 == pytest.approx(bonus / 3, rel=0.4)


def test_reprice_changes_one_line_and_the_stated_costs(cli, write):
    old = cli("cost", write("deck.yaml", deck_text(BEAR, STUDY)), "--json").json["cards"][1]["ec"]
    text = deck_text(BEAR, STUDY.replace("{", f"{{ec: {old}, ")).replace("\n", "\r\n")
    path = write("deck.yaml", text)
    assert "Nothing was written" in cli("reprice", path, "--dry-run").out
    assert path.read_bytes() == text.encode()
    bear, study = cli("reprice", path, "--json").json["cards"]
    assert (bear["reprint"], study["reprint"], study["before"]) == (False, True, old)
    moved = text.replace("cards:", "price_list: standard-2\r\ncards:").replace(
        f"ec: {old}", f"ec: {study['after']}"
    )
    assert path.read_bytes() == moved.encode()
    assert "already" in cli("reprice", path).out
    assert [file.name for file in path.parent.iterdir()] == ["deck.yaml"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "deck.json",
            json.dumps(
                {
                    "game": "omniwar",
                    "cards": [{"name": "Éowyn", "type": "event", "effects": ["Draw 2 cards."]}],
                }
            ),
        ),
        ("deck.csv", "Name;Type;Effects;Power Source\r\nÉowyn;event;Draw 2 cards.;air\r\n".encode("cp1252")),
        (
            "deck.csv",
            'name,type,effects,deck settings\nÉowyn,event,Draw 2 cards.,"{""energy"": 500}"\n'.encode(
                "utf-8-sig"
            ),
        ),
    ],
    ids=["json", "excel", "settings"],
)
def test_reprice_moves_other_files_in_place(cli, write, name, content):
    path = write(name, content)
    before = load_deck(path, game="omniwar")
    assert cli("reprice", path, "--game", "omniwar", "--json").json["file"] == str(path)
    after = load_deck(path, game="omniwar")
    assert (after.settings.price_list, after.settings.energy) == ("standard-2", before.settings.energy)
    assert [card.as_json() for card in after.cards] == [card.as_json() for card in before.cards]


def test_reprice_leaves_a_workbook_alone(cli, write, tmp_path):
    book = tmp_path / "book.xlsx"
    cli("export", "table", write("deck.yaml", deck_text(BEAR, STUDY)), "-o", book)
    before = book.read_bytes()
    moved = cli("reprice", book, "--json").json
    assert book.read_bytes() == before
    now = cli("cost", moved["file"], "--json").json
    assert (now["price_list"], [card["ec"] for card in now["cards"]]) == (
        "standard-2",
        [card["after"] for card in moved["cards"]],
    )


@pytest.mark.slow
def test_the_guide_is_one_page_of_real_prices(cli, tmp_path):
    path = tmp_path / "guide.pdf"
    assert cli("effects", "-o", path).status == 0
    (page,) = pypdfium2.PdfDocument(path)
    text, ec = page.get_textpage(), first(cli("cost", "--effect", "Draw 3 cards.", "--json"))["ec"]
    assert "standard-2" in text.get_text_range()
    left, bottom, _, top = text.get_charbox(text.search("Draw 3 cards.").get_next()[0])
    row = text.get_text_bounded(left, bottom, page.get_width(), top)
    assert row.replace("Draw 3 cards.", "").strip() == str(ec)
    assert cli("effects", "-o", tmp_path / "guide.docx").status == 2
