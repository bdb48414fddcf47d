import json

import pytest

from cardsmith.games.omniwar.game import GAME
from cardsmith.games.omniwar.language.parser import parse
from cardsmith.games.omniwar.language.parts import POWER_SOURCES, Effect, Summon
from cardsmith.loading import load_deck
from cardsmith.model.checking import check

BEAR = {"name": "Bear", "type": "soldier", "health": 15, "offense": 10, "power_sources": ["ice"]}
ZAP = {"name": "Zap", "type": "event", "power_sources": ["air"], "effects": ["Draw 1 card."]}
AXE = {"name": "Axe", "type": "object", "health": 5, "power_sources": ["earth"]}
TITAN = BEAR | {"name": "Titan", "zone": "reserve"}
CALL = ZAP | {"effects": ["Play Titan from your Reserve."]}
PLAYS_ITSELF = "Trigger, discard 2 cards: play this from your Reserve."
DECKS = [*GAME.samples, GAME.starter / "deck.yaml"]


def custom(ec, **fields):
    return ZAP | {"effects": [f"Custom ({ec} EC): sing."]} | fields


def singer(ec, **fields):
    """The least Soldier costs 6."""
    return BEAR | {"health": 1, "offense": 0, "effects": [f"Custom ({ec - 6} EC): sing."]} | fields


@pytest.fixture
def found(write):
    def run(cards, advice=False, **settings):
        keys = {"game": "omniwar", "price_list": "standard-1", "cards": cards, **settings}
        deck = load_deck(write("deck.json", json.dumps(keys)))
        return [f"{f.severity} {f.code}" for f in check(deck) if (f.severity == "advice") == advice]

    return run


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ([BEAR | {"class": "mammal"}, ZAP, AXE], ""),
        ([BEAR | {"class": "Mamal"}], "warning unknown-class"),
        ([BEAR | {"class": "Human"}, BEAR | {"name": "Page", "class": "human"}], "warning unknown-class"),
        ([BEAR | {"power_sources": []}], "error no-power-source"),
        ([custom(50)], ""),
        ([custom(51)], "error over-energy-limit"),
        ([custom(12) | {"ec": 12}], ""),
        ([custom(12) | {"ec": 11}], "error wrong-ec"),
        ([ZAP | {"effects": ["Continuous: your Soldiers get +1 OFF."]}], "error continuous-on-event"),
        ([ZAP | {"effects": ["To summon, discard 1 card."]}], "error summon-on-event"),
        ([ZAP | {"effects": ["Summon only if you control a card."]}], "error summon-on-event"),
        ([ZAP | {"effects": []}], "warning event-without-effect"),
        ([ZAP | {"effects": ["When this attacks: draw 1 card."]}], "warning idle-effect"),
        ([ZAP | {"effects": ["This gets +1 OFF."]}], "warning idle-effect"),
        ([ZAP | {"effects": ["Trigger, pay 50 Energy: draw 1 card."]}], "warning idle-effect"),
        ([AXE | {"effects": ["Trigger, pay 50 Energy: draw 1 card."]}], ""),
        ([AXE | {"effects": ["Continuous: the equipped Soldier gets +1 OFF."]}], "warning idle-effect"),
        ([AXE | {"equip": True}], "warning idle-equipment"),
        ([BEAR, ZAP | {"effects": ["Search your deck for Baer."]}], "warning unknown-card-named"),
        (
            [BEAR | {"subclass": "Bear", "effects": ["Your Baer Soldiers get +1 OFF."]}],
            "warning unknown-subclass",
        ),
        ([TITAN, CALL], ""),
        ([TITAN, ZAP | {"effects": ["Play an Ice Soldier from your Reserve."]}], ""),
        ([TITAN | {"health": 2, "offense": 2, "effects": [PLAYS_ITSELF]}], ""),
        (
            [TITAN, ZAP | {"effects": ["Play a Fire Soldier from your Reserve."]}],
            "warning reserve-never-played",
        ),
        ([TITAN | {"zone": "main", "reserve": "plain"}, CALL], "error reserve-in-main"),
        ([TITAN | {"reserve": "transformation", "forms": ["bear"]}, BEAR, CALL], ""),
        ([TITAN | {"reserve": "transformation"}, CALL], "error wrong-form-count"),
        (
            [TITAN | {"reserve": "transformation", "forms": "Bear; Axe"}, BEAR, AXE, CALL],
            "error wrong-form-count",
        ),
        ([TITAN | {"reserve": "fusion", "forms": "Bear; Axe"}, BEAR, AXE, CALL], ""),
        ([TITAN | {"reserve": "fusion", "forms": "Bear, Axe"}, BEAR, AXE, CALL], ""),
        ([TITAN | {"reserve": "fusion", "forms": ["Bear"]}, BEAR, CALL], "error wrong-form-count"),
        ([TITAN | {"forms": ["Bear"]}, BEAR, CALL], "error wrong-form-count"),
        ([TITAN | {"reserve": "fusion", "forms": ["Bear", "Bear"]}, BEAR, CALL], "warning form-not-in-deck"),
        ([TITAN | {"reserve": "transformation", "forms": ["Cub"]}, CALL], "warning form-not-in-deck"),
    ],
)
def test_each_rule_finds_its_fault_and_no_other(found, cards, expected):
    assert found(cards) == expected.split("\n" if expected else None)


def on(card, *effects, **fields):
    return card | {"effects": list(effects)} | fields


DRAGON = BEAR | {"name": "Drake", "subclass": "Dragon", "count": 2}
FUSED = on(TITAN, "Fusion: any 2 Dragons")
IDLE = "warning idle-effect"
NEVER = "warning never-playable"


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ([on(BEAR, "When this is destroyed: this gets +5 OFF.")], IDLE),
        ([on(BEAR, "When this dies, return it to your hand.", offense=1)], ""),
        ([on(BEAR, "When your turn ends: this gets +1 OFF.")], IDLE),
        ([on(BEAR, "When this is played: target enemy Soldier cannot attack.")], IDLE),
        ([on(BEAR, "When this is played: target enemy Soldier cannot attack until your next turn.")], ""),
        ([on(BEAR, "When this is played: discard 1 card.")], IDLE),
        ([on(BEAR, "When this is played, discard a card.")], ""),
        ([on(BEAR, "When this attacks: negate target Event.")], IDLE),
        ([on(BEAR, "Continuous, if you control no Soldiers: this gets +1 OFF.")], IDLE),
        ([on(BEAR, "Continuous, if you control no other Soldiers: this gets +1 OFF.")], ""),
        ([on(BEAR, "Remove 2 counters from this: draw a card.")], IDLE),
        (
            [
                on(
                    BEAR,
                    "Remove 2 counters from this: draw a card.",
                    "When this attacks: put 1 counter on this.",
                )
            ],
            "",
        ),
        (
            [on(ZAP, "Trigger, if your Energy is 900 or more and your Energy is 100 or less: draw 1 card.")],
            IDLE,
        ),
        ([on(ZAP, "Draw 0 cards.")], IDLE),
        ([on(AXE, "Flying")], IDLE),
        ([on(AXE, "Equip only to a Soldier. It gains 2 OFF.")], ""),
        ([on(ZAP, "This costs 2 less for each card in your graveyard.", "Draw 2 cards.")], ""),
        ([on(BEAR, "Deal 1 damage to target Soldier.")], "warning assumed-meaning"),
        ([on(BEAR, "To summon, pay 45 Energy.", "Custom (10 EC): roar.")], NEVER),
        ([on(BEAR, "To summon, sacrifice 2 Soldiers."), ZAP], NEVER),
        ([on(BEAR, "To summon, sacrifice 2 Soldiers."), DRAGON], ""),
        ([on(BEAR, "To summon, sacrifice 2 Ants."), on(ZAP, "Create two 1/1 Ant tokens.")], ""),
        ([FUSED, DRAGON, CALL], ""),
        ([FUSED, DRAGON | {"count": 1}, CALL], "warning form-not-in-deck"),
        ([FUSED | {"zone": "main"}, DRAGON], "error reserve-in-main"),
        ([TITAN | {"reserve": "fusion", "forms": "any 2 Dragons"}, DRAGON, CALL], ""),
        ([TITAN, on(ZAP, "Play Titan from your Reserve.", "Custom (42 EC): sing.")], NEVER),
        ([TITAN, on(AXE, "Trigger: play Titan from your Reserve.", "Custom (35 EC): sing.", health=1)], ""),
    ],
)
def test_an_effect_that_does_nothing_and_a_card_that_cannot_be_played_are_found(found, cards, expected):
    codes = [code for code in found(cards, price_list="standard-2") if code != "error over-energy-limit"]
    assert codes == ([expected] if expected else [])


def test_the_first_list_is_said_to_give_a_return_away(found):
    assert found([on(BEAR, "When this card dies, return it to your hand.")]) == ["warning free-effect"]


def test_the_effect_offered_for_a_reserve_card_can_be_read(cli, write):
    deck = write("d.json", json.dumps({"game": "omniwar", "cards": [TITAN | {"name": "Boar and Eagle"}]}))
    (message,) = [
        one["message"]
        for one in cli("check", deck, "--json").json["findings"]
        if "No effect" in one["message"]
    ]
    assert parse(message.split("such as: ")[1]).actions[0].kind.name == "Boar and Eagle"


def test_the_table_sets_the_limit(found):
    assert found([custom(60)], energy_limit=60) == []
    assert found([custom(31)], energy_limit=30) == ["error over-energy-limit"]
    assert found([custom(30)], energy=30) == ["warning over-starting-energy"]


@pytest.mark.parametrize(
    ("names", "copies", "ec", "expected"),
    [
        (10, 4, 25, []),
        (10, 3, 25, []),
        (29, 1, 25, ["advice deck-size"]),
        (17, 3, 25, ["advice deck-size"]),
        (4, 10, 25, ["advice little-variety"]),
        (10, 4, 8, ["advice lopsided-curve"]),
        (10, 4, 45, ["advice lopsided-curve"]),
    ],
)
def test_the_rulebooks_tips_are_advice(found, names, copies, ec, expected):
    cards = [singer(ec, name=f"Singer {n}", count=copies) for n in range(names)]
    assert found(cards, advice=True, price_list="standard-2") == expected


@pytest.mark.parametrize(
    ("ecs", "words"),
    [
        ((25,), None),
        ((20, 30), None),
        ((30,), "about 30 of the Limit's 50. Too few pairs"),  # One card a turn.
        ((15,), "about 40 of the Limit's 50. Two cards a turn run out"),  # 27 cards in ten turns.
    ],
)
def test_a_deck_that_cannot_fill_its_turns_is_told_so(cli, write, ecs, words):
    cards = [singer(ecs[n % len(ecs)], name=f"Singer {n}", count=4) for n in range(10)]
    deck = write("deck.json", json.dumps({"game": "omniwar", "price_list": "standard-2", "cards": cards}))
    for command in ("check", "cost"):
        result = cli(command, deck)
        said = " ".join((result.out + result.err).split())
        assert words in said if words else "a turn uses" not in said


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("Deal 14 damage to target enemy Soldier.", True),
        ("Create 1 Ant token (H 16, OFF 14).", False),
    ],
)
def test_a_deck_with_few_soldiers_is_told_so(found, effect, expected):
    cards = [singer(20, name=f"Singer {n}", count=4) for n in range(5)]
    cards += [ZAP | {"name": f"Zap {n}", "effects": [effect], "count": 4} for n in range(5)]
    assert ("advice few-soldiers" in found(cards, advice=True, price_list="standard-2")) == expected


def test_a_bad_effect_is_placed_at_its_line(cli, write):
    lines = [
        "game: omniwar",
        "cards:",
        "- name: Zap",
        "  type: event",
        "  effects:",
        "  - Draw 1 card.",
        "  - Drwa 2 cards.",
    ]
    result = cli("check", write("deck.yaml", "\n".join(lines)), "--json")
    (finding,) = result.json["findings"]
    assert (result.status, finding["code"], finding["line"]) == (2, "bad-effect", 7)
    assert '"Draw 2 cards."' in finding["message"]


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.name)
def test_the_shipped_decks_have_forty_cards_and_no_faults(path):
    deck = load_deck(path)
    assert (deck.game, deck.total) == (GAME, 40)
    assert [
        finding for finding in check(deck) if finding not in deck.notes or finding.severity != "advice"
    ] == []
    assert all(type(card).model_validate(card.as_json()) == card for card in deck.cards)


def test_the_samples_use_every_type_source_reserve_kind_and_part():
    cards = [card for path in GAME.samples for card in load_deck(path).cards]
    effects = [s for card in cards for s in card.sentences if isinstance(s, Effect)]
    summons = [s for card in cards for s in card.sentences if isinstance(s, Summon)]
    assert {card.type for card in cards} == set(GAME.card_types)
    assert {source for card in cards for source in card.power_sources} == set(POWER_SOURCES)
    assert {card.reserve for card in cards} == {None, "plain", "transformation", "fusion"}
    assert {effect.timing for effect in effects} == {"continuous", "trigger", "dependent"}
    for sentences in (effects, summons):
        assert any(s.costs for s in sentences)
        assert any(s.requirements for s in sentences)


def test_a_template_gets_canonical_wording(write):
    cards = [BEAR | {"effects": "when this attacks, draw a card. to summon, pay two energy"}, ZAP]
    deck = load_deck(write("deck.json", json.dumps({"game": "omniwar", "cards": cards})))
    assert [GAME.template_values(card, deck)["effects"] for card in deck.cards] == [
        [
            {"lead": "When this attacks", "text": "draw 1 card.", "kind": "dependent", "reminder": ""},
            {"lead": "", "text": "To summon, pay 2 Energy.", "kind": "summon", "reminder": ""},
        ],
        [{"lead": "", "text": "Draw 1 card.", "kind": "trigger", "reminder": ""}],
    ]


def test_an_event_pays_no_ec_for_an_effect_from_the_graveyard(found):
    again = "If this is in your graveyard, pay 50 Energy and banish this: deal 8 damage to target Soldier."
    card = ZAP | {"effects": ["Draw 1 card.", again]}
    assert found([card], price_list="standard-2") == []


@pytest.mark.parametrize(("typed", "hint"), [("Mamal", True), ("Human", False)])
def test_only_a_class_that_is_near_is_suggested(write, typed, hint):
    keys = {"game": "omniwar", "cards": [BEAR | {"class": typed}]}
    (finding,) = (f for f in check(load_deck(write("d.json", json.dumps(keys)))) if f.code == "unknown-class")
    assert ("Did you mean" in finding.message) == hint
