"""What the commands and the card show of an effect, and the cards that tokens get."""

import json

import pytest

from cardsmith.games.omniwar.cards import Soldier
from cardsmith.games.omniwar.face import printed_effects
from cardsmith.games.omniwar.language.lacking import LACKS
from cardsmith.games.omniwar.language.parser import EffectError, parse
from cardsmith.games.omniwar.token_cards import token_cards
from cardsmith.games.omniwar.understanding import DEEDS, guides
from cardsmith.loading import load_deck

QUEEN = {"name": "Ant Queen", "type": "soldier", "count": 3, "health": 9, "power_sources": ["earth"]}
MAKES_ANTS = "When Ant Queen enters the field, create two 4/4 Ant tokens with Taunt."


def deck_of(write, *cards):
    return write("deck.json", json.dumps({"game": "omniwar", "price_list": "standard-2", "cards": cards}))


def test_list_and_cost_show_the_standard_wording(cli, write):
    deck = deck_of(write, QUEEN | {"effects": "Can't attack. When this dies, draw a card."})
    understood = ["Continuous: this cannot attack.", "When this is destroyed: draw 1 card."]
    for command in ("list", "cost"):
        assert cli(command, deck, "--json").json["cards"][0]["understood"] == understood
        assert all(sentence in cli(command, deck).out for sentence in understood)


def test_an_assumption_is_said_by_every_command_that_reads_the_card(cli, write):
    effect = "Battlecry: gain +2/+3."
    deck = deck_of(write, QUEEN | {"effects": [effect]})
    for words in (("list", deck), ("cost", deck), ("cost", "--health", 5, "--effect", effect)):
        assert "[assumed-meaning]" in cli(*words).err
    assert len(cli("cost", deck, "--json").json["cards"][0]["assumed"]) == 2


def test_a_mechanic_that_is_lacking_is_named_and_custom_is_offered_with_a_guide(cli):
    result = cli("cost", "--effect", "Counter target Event unless its controller pays 20 Energy.")
    negation = cli("cost", "--effect", "Negate target Event.", "--json").json["cards"][0]["ec"]
    assert result.status == 2
    assert "Omniwar has no effects that an opponent can pay to avoid" in result.err
    assert '"Custom (N EC):"' in result.err
    assert f'{negation} EC for "Negate target Event."' in result.err
    assert "Did you mean" not in result.err


def test_every_guide_can_be_read():
    assert all(parse(example) for lack in LACKS for example in lack.like)
    assert all(parse(example) for example in DEEDS.values())


@pytest.mark.parametrize(
    ("effect", "guide"),
    [
        ("When this dies, split it into 2 tokens.", "Create 2 Ant tokens (H 5, OFF 5)."),
        ("The richest player takes control of this.", "Take control of target enemy Soldier this turn."),
        ("Borrow 50 from your next limit.", "Your Energy Limit is 10 higher this turn."),
    ],
)
def test_the_first_guide_does_what_the_sentence_does(effect, guide):
    assert guides(effect)[0].example == guide


@pytest.mark.parametrize(
    ("effect", "lack"),
    [
        ("Your teammate draws 2 cards.", "teammates"),
        ("Your opponent chooses: lose 30 Energy or discard 2.", "choices for an opponent"),
        ("Shuffle this into your opponent's deck face up.", "give a card to an opponent"),
        ("Cast an Event from your graveyard again.", "play an Event from a graveyard"),
        ("Put target Soldier under this card.", "cards under other cards"),
        ("If you attacked last turn, draw a card.", "earlier turn"),
        ("Slower Soldiers strike first.", "how battles work"),
        ("Your Energy becomes 500.", "set a player's Energy"),
        ("Destroy all Soldiers of the same Class.", "compared with another card"),
        ("This can't be countered.", "from being negated"),
    ],
)
def test_a_refusal_names_what_is_lacking(effect, lack):
    with pytest.raises(EffectError, match=f"Omniwar has no .*{lack}"):
        parse(effect)


def test_keywords_have_reminders_only_where_there_is_room():
    roomy = Soldier(name="Hawk", health=5, effects=["Flying, lifelink"])
    assert [(one["text"], bool(one["reminder"])) for one in printed_effects(roomy)] == [
        ("Flying.", True),
        ("Lifelink.", True),
    ]
    crowded = Soldier(name="Hawk", health=5, effects=["Flying", "Lifelink"], flavor="It sees you. " * 15)
    assert [(one["text"], one["reminder"]) for one in printed_effects(crowded)] == [("Flying, Lifelink.", "")]


def test_a_token_gets_enough_cards_of_its_own(write):
    deck = load_deck(deck_of(write, QUEEN | {"effects": [MAKES_ANTS]}))
    (ant,) = token_cards(deck)
    assert (ant.name, ant.count, ant.zone, ant.health, ant.offense, ant.effects) == (
        "Ant",
        6,
        "tokens",
        4,
        4,
        ("Taunt.",),
    )
    assert deck.game.cost(ant, deck) == 0
    assert deck.total == 3


def test_tokens_print_unless_the_deck_has_its_own_card_for_them(cli, write, tmp_path):
    queen = QUEEN | {"effects": [MAKES_ANTS]}
    cli("images", deck_of(write, queen), "-o", tmp_path / "out", "--dpi", 72)
    assert {path.stem for path in (tmp_path / "out").rglob("*.png")} >= {"ant", "ant-queen"}
    own = QUEEN | {"name": "Ant", "zone": "tokens", "count": 1}
    assert token_cards(load_deck(deck_of(write, queen, own))) == []
