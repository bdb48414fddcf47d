"""What is offered for a refused sentence keeps its other words, and says what was changed."""

import pytest

from cardsmith.games.omniwar.language.meaning.drafts import Bearer
from cardsmith.games.omniwar.language.parser import EffectError, parse


def refusal(text, card_type="event"):
    with pytest.raises(EffectError) as caught:
        parse(text, Bearer(card_type))
    return caught.value


@pytest.mark.parametrize(
    ("typed", "offers", "said"),
    [
        ("Vanquish target enemy fighter.", ["Destroy target enemy Soldier."], '"fighter" is no word'),
        ("Your rival loses 20 Energy.", ["Target opponent loses 20 Energy."], '"rival" is no word'),
        ("Target Soldier gets +5 armor this round.", ["Target Soldier gets +5 DEF."], '"armor" is no word'),
        ("Heal all your Soldiers.", ["Heal all damage from your Soldiers."], "how much is healed"),
        ("Cause 9 damage to target player.", ["Deal 9 damage to target opponent."], "read as the opponent"),
        (
            "Heal 20.",
            ["Heal 20 damage from target friendly Soldier.", "Gain 20 Energy."],
            "a card or a player",
        ),
        (
            "Remove target Bird from the field.",
            [
                "Destroy target Bird Soldier.",
                "Banish target Bird Soldier.",
                "Return target Bird Soldier to its owner's hand.",
            ],
            "where the card goes",
        ),
        (
            "Add 1 Soldier to your hand.",
            ["Search your deck for a Soldier.", "Return a Soldier from your graveyard to your hand."],
            "where the card comes from",
        ),
        (
            "Destroy target Fire or Ice Soldier.",
            ["Choose one: destroy target Fire Soldier; or destroy target Ice Soldier."],
            '"choose one"',
        ),
    ],
)
def test_other_words_are_offered_with_the_change_named(typed, offers, said):
    error = refusal(typed)
    assert list(error.choices) == offers
    assert said in str(error)
    assert error.may_be_custom
    assert not error.nearest  # That is put in without asking.


@pytest.mark.parametrize(
    "typed",
    [
        "Vanquish target tapped Soldier.",
        "Vanquish target Soldier quietly.",
        "Destroy all Fire or Ice Soldiers.",
        "Destroy a random Fire or Ice Soldier.",
        "Destroy target Fire or Ice Soldier and draw a card.",
        "Your rival takes an extra turn.",
        "Draw up to 3 cards.",
        "Search your deck for an Equipment.",
    ],
)
def test_nothing_is_offered_that_would_lose_or_change_a_part(typed):
    error = refusal(typed)
    assert (error.choices, error.nearest) == ((), "")


def test_a_respelt_sentence_owns_up_to_what_it_assumes():
    error = refusal("Taget player draws 2 cards.")
    assert error.nearest == "Draw 2 cards."
    assert "so it is read as you" in str(error)


def test_words_that_ran_together_are_parted():
    assert refusal("Destroy target enemysoldier.").nearest == "Destroy target enemy Soldier."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Whenever you win a coin flip, gain 10 Energy.", "another card's coin or die"),
        ("Roll two dice and deal that much damage to target opponent.", "add up dice"),
        ("Whenever you play a Soldier from your Reserve, draw 2 cards.", "where a played card came from"),
        ("Search your deck for a Dinosaur and send it to the graveyard.", "from a deck to a graveyard"),
        ("Each player may draw a card.", "choices for an opponent"),
        ("Draw a card, then you may discard a card.", "one part of an effect optional"),
        ("Sacrifice up to 2 Soldiers: gain 20 Energy.", "paid in full"),
        ("Roll a d20. If it is even, draw a card.", "6 sides"),
        ("Exile target Soldier you control, then return it to the field.", "A banished card is gone"),
        ("Deal 9 damage to all Soldiers. Draw a card for each Soldier destroyed.", "what the last part did"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert cause in str(refusal(typed, "soldier"))
