"""Effects as players word them. wordings.tsv is model-written and model-labelled.

A row gives the standard wording, or nothing where the text must be refused, and whether the writer is asked
to confirm an assumption.
"""

import csv
from pathlib import Path

import pytest

from cardsmith.games.omniwar.language.meaning.drafts import Bearer
from cardsmith.games.omniwar.language.parser import EffectError, parse
from cardsmith.games.omniwar.language.printer import wording
from cardsmith.games.omniwar.language.reading import read
from cardsmith.games.omniwar.language.splitting import split_sentences

with Path(__file__).with_name("wordings.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


@pytest.mark.slow
@pytest.mark.parametrize("card_type", ["soldier", "object", "event"])
def test_each_wording_means_what_its_row_says(card_type):
    bearer, found, wanted = Bearer(card_type), {}, {}
    for row in (row for row in ROWS if row["type"] == card_type):
        readings = [read(text, bearer) for text in split_sentences(row["typed"], bearer)]
        found[row["typed"]], wanted[row["typed"]] = ("", False), (row["means"], bool(row["asks"]))
        if all(reading.sentence for reading in readings):
            printed = (wording(one.sentence, on_event=card_type == "event") for one in readings)
            found[row["typed"]] = (" | ".join(printed), any(one.notes for one in readings))
    assert found == wanted


@pytest.mark.slow
def test_a_sentence_that_is_spelt_rightly_is_not_respelt():
    for row in (row for row in ROWS if not row["means"]):
        bearer = Bearer(row["type"])
        for text in (
            text for text in split_sentences(row["typed"], bearer) if not read(text, bearer).sentence
        ):
            with pytest.raises(EffectError) as caught:
                parse(text, bearer)
            assert caught.value.nearest == ""


def test_a_card_may_call_itself_by_name_and_still_search_for_its_name():
    bear = Bearer("soldier", "Glacier Bear")
    text = "When Glacier Bear dies, search your deck for Glacier Bear."
    assert wording(parse(text, bear)) == "When this is destroyed: search your deck for Glacier Bear."


def test_a_name_that_ends_in_s_is_no_sub_class():
    sentence = parse("When Doc Bones is played, draw a card.", Bearer("soldier", "Doc Bones"))
    assert wording(sentence) == "When this is played: draw 1 card."


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Other Selkies you control get +2 OFF.", "Continuous: your other Selkie Soldiers get +2 OFF."),
        ("Cannot be attacked, Lifelink", "Continuous: this cannot be attacked and has Lifelink."),
    ],
)
def test_words_that_look_like_others_are_read_as_meant(text, meaning):
    assert wording(parse(text, Bearer("soldier"))) == meaning


def test_two_meanings_are_a_question():
    with pytest.raises(EffectError, match="could mean") as caught:
        parse("When this attacks, pay 1 Energy, discard 1 card, draw 2 cards.", Bearer("soldier"))
    assert set(caught.value.choices) == {
        "When this attacks, pay 1 Energy: discard 1 card and draw 2 cards.",
        "When this attacks, pay 1 Energy and discard 1 card: draw 2 cards.",
    }


def test_the_standard_wording_needs_no_confirming():
    for text in ("Take control of target Soldier.", "Your Soldiers get +5 DEF next turn."):
        assert read(text).notes
        assert read(wording(parse(text))).notes == ()


@pytest.mark.parametrize("words", ["control one copy of this card", "have one of these on the field"])
def test_one_copy_of_this_card_goes_by_its_name(words):
    bear = Bearer("soldier", "Glacier Bear")
    (need,) = parse(f"You can only {words}.", bear).requirements
    assert (need.what, need.kind.name, need.bound, need.amount) == ("field", "Glacier Bear", "at most", 0)
