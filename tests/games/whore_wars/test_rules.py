import json

import pytest

from cardsmith.games.whore_wars.game import GAME
from cardsmith.loading import load_deck
from cardsmith.model.checking import check


def action(name, count=1, cost=0, **more):
    return {"name": name, "type": "action", "count": count, "cost": cost, **more}


def drug(name, count, drug_type="Coke"):
    return {"name": name, "type": "drug", "count": count, "drug_type": drug_type}


@pytest.fixture
def deck_file(write):
    """Write a deck of these cards, filled up to `size` with single free Actions."""

    def save(*cards, size=60, **keys):
        held = sum(card.get("count", 1) for card in cards if card["type"] != "token")
        filler = [action(f"Filler {n}") for n in range(size - held)]
        return write("deck.json", json.dumps({"game": "whore-wars", **keys, "cards": [*cards, *filler]}))

    return save


@pytest.fixture
def checked(cli, deck_file):
    return lambda *cards, **keys: cli("check", deck_file(*cards, **keys), "--json")


@pytest.mark.parametrize(
    ("format", "size", "codes"),
    [
        ("standard", 59, ["too-few-cards"]),
        ("standard", 60, []),
        ("standard", 61, ["too-many-cards"]),
        ("draft", 39, ["too-few-cards"]),
        ("draft", 40, []),
        ("draft", 60, []),
        ("draft", 61, ["too-many-cards"]),
    ],
)
def test_deck_size(checked, format, size, codes):
    result = checked(drug("Snow", 3), size=size, format=format)
    assert (result.codes, result.status) == (codes, 1 if codes else 0)


@pytest.mark.parametrize(
    ("cards", "codes"),
    [
        ([action("Lou's Raid", 3)], []),
        ([action("Lou's Raid", 4)], ["too-many-copies"]),
        ([action("Lou's Raid", 2), action("Lou's Raid", 1)], []),
        ([action("Lou's Raid", 2), action("Lou's Raid", 2)], ["too-many-copies"]),
        ([action("Lou's Raid", 2), action("LOU’S  raid", 2)], ["too-many-copies"]),
        ([drug("Snow", 4)], ["too-many-copies"]),
    ],
)
def test_copies(checked, cards, codes):
    assert checked(*cards).codes == codes


def test_two_different_cards_of_one_name_share_the_limit(checked):
    assert "too-many-copies" in checked(action("Raid", 2, text="A"), action("Raid", 2, text="B")).codes


def test_the_message_gives_the_card_the_limit_and_the_number(checked):
    message = checked(action("Raid", 5)).json["findings"][0]["message"]
    assert message == "Raid has 5 copies; standard allows 3. Remove 2, or use --format draft."


def test_draft_allows_any_copies(checked):
    assert checked(action("Raid", 40), size=40, format="draft").codes == []


def test_the_house_rule_frees_only_drugs(checked):
    result = checked(drug("Snow", 20), action("Raid", 4), unlimited_drugs=True)
    assert [found["card"] for found in result.json["findings"]] == ["Raid"]


@pytest.mark.parametrize("zone", [{}, {"zone": "main"}])
def test_tokens_do_not_count(cli, deck_file, zone):
    path = deck_file({"name": "John", "type": "token", "count": 10, **zone})
    assert cli("check", path, "--json").codes == []
    assert load_deck(path).total == 60


@pytest.mark.parametrize(("count", "codes"), [(4, ["few-johns"]), (5, [])])
def test_five_johns(checked, count, codes):
    assert checked({"name": "John", "type": "token", "count": count}).codes == codes


def test_the_limits_of_the_board_do_not_bind_the_deck(checked):
    hos = [action(f"Ho {n}", 3, type="ho", attack=1, defense=1, sex_power=1) for n in range(6)]
    assert checked(*hos, action("Harry", 3, type="pimp", defense=3)).codes == []


@pytest.mark.parametrize(
    ("cost", "payable"),
    [
        ("2 coke", True),
        ("3 Coke", False),
        ("1 Booze", False),
        ("2 Coke, 3 any", True),
        ("2 Coke, 4 any", False),
    ],
)
def test_a_cost_that_the_deck_cannot_pay_is_a_warning(checked, cost, payable):
    result = checked(drug("Snow", 2), drug("Hemp", 3, "Weed"), action("Raid", cost=cost))
    assert (result.codes, result.status) == ([] if payable else ["unpayable-cost"], 0)


@pytest.mark.parametrize(("arm_cost", "codes"), [(2, []), (3, ["unpayable-cost"])])
def test_an_arm_cost_takes_any_drugs(checked, arm_cost, codes):
    assert checked(drug("Snow", 2), action("Bag", type="tool", arm_cost=arm_cost)).codes == codes


def test_a_misspelt_drug_type_gets_the_nearest(checked):
    assert "Did you mean Coke?" in checked(drug("Snow", 2), action("Raid", cost="1 Cokee")).out


def test_a_missing_cost_is_a_warning(checked):
    assert checked({"name": "Raid", "type": "action"}).codes == ["no-cost"]


@pytest.mark.parametrize(
    "card", [drug("Snow", 1) | {"cost": 2}, drug("Snow", 1, "any"), action("Raid", cost="lots")]
)
def test_a_card_that_cannot_be_read_is_refused(checked, card):
    assert checked(card).status == 2


def test_a_cost_is_on_time_when_its_drugs_are_down(deck_file):
    deck = load_deck(
        deck_file(action("Raid", cost="2 coke, 1 any"), drug("Snow", 3), drug("Hemp", 2, "Weed"))
    )
    payment = GAME.payment(deck.cards[0], deck)
    held = [
        (need.at_least, sum(card.count for card in deck.cards if need.matches(card)))
        for need in payment.needs
    ]
    assert (payment.turn, held) == (3, [(2, 3), (3, 5)])
    assert GAME.payment(deck.cards[1], deck) is None


@pytest.mark.parametrize(("path", "total"), [(GAME.samples[0], 60), (GAME.starter / "deck.yaml", 40)])
def test_shipped_decks_are_clean_and_show_every_type(path, total):
    deck = load_deck(path)
    assert (check(deck), deck.total) == ([], total)
    assert {card.type for card in deck.cards} == set(GAME.card_types)
    assert all(type(card).model_validate(card.as_json()) == card for card in deck.cards)


@pytest.mark.parametrize("zone", ["side", "reserve"])
def test_cards_set_aside_do_not_count_and_are_named(checked, zone):
    result = checked(action("Run", 4, zone=zone), size=64)
    assert (result.status, result.codes) == (0, ["no-sideboard"])
