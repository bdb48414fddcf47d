from typing import Annotated

import pytest
from pydantic import TypeAdapter, ValidationError

from cardsmith.model.card import Card
from cardsmith.model.fields import one_of
from cardsmith.model.finding import InputError
from cardsmith.model.focus import parse_focus
from cardsmith.model.sandbox import Sandbox
from cardsmith.model.size import Size, parse_size


@pytest.mark.parametrize(
    ("typed", "count"), [("3", 3), ("3.0", 3), (" 3,0 ", 3), (3.0, 3), ("0", 0), ("10000", 10000)]
)
def test_whole_numbers_as_spreadsheets_save_them(typed, count):
    assert Card(name="A", type="x", count=typed).count == count


@pytest.mark.parametrize("typed", ["1.000", "1,000", "2.5", "two", True, "-1", "10001"])
def test_doubtful_numbers_are_refused(typed):
    with pytest.raises(ValidationError):
        Card(name="A", type="x", count=typed)


@pytest.mark.parametrize(
    ("typed", "point"),
    [
        ("", (0.5, 0.5)),
        ("Top-Left", (0, 0)),
        ("bottom", (0.5, 1)),
        ("30% 20%", (0.3, 0.2)),
        ("0,3; 0,2", (0.3, 0.2)),
    ],
)
def test_art_focus(typed, point):
    assert parse_focus(typed) == point


@pytest.mark.parametrize("typed", ["left right", "30%", "120% 0%", "-5 5", "face"])
def test_no_art_focus(typed):
    with pytest.raises(ValueError, match="no point in a picture"):
        parse_focus(typed)


def test_sizes():
    assert parse_size("2.5x3.5in") == parse_size("Poker") == Size(63.5, 88.9)
    assert parse_size("63 x 88 mm") == parse_size("6,3x8,8cm") == Size(63, 88)
    with pytest.raises(ValueError, match="out of range"):
        parse_size("2.5x3.5")


def test_a_windows_path_finds_its_file(write, tmp_path):
    bear = write("art/bear.jpg", b"")
    assert Sandbox().allowing(tmp_path).find("Art\\Bear.JPG", tmp_path).samefile(bear)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("../secret.png", "outside-folder"),
        ("link.png", "outside-folder"),
        ("https://example.invalid/a.png", "url-not-fetched"),
        ("absent.png", "file-missing"),
        ("a\0b", "file-missing"),
        ("x" * 5000, "file-missing"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_a_deck_may_not_read(write, tmp_path, typed, code):
    folder = write("deck/deck.yaml", "").parent
    (folder / "link.png").symlink_to(write("secret.png", b""))
    with pytest.raises(InputError) as refused:
        Sandbox().allowing(folder).find(typed, folder)
    assert [finding.code for finding in refused.value.findings] == [code]


def test_choices_that_differ_only_in_a_sign_are_told_apart():
    grade = TypeAdapter(Annotated[str, one_of(["A+", "A-", "♠", "♥", "odins-path"])])
    assert [grade.validate_python(typed) for typed in ["a-", "A +", "♥", "Odin's Path"]] == [
        "A-",
        "A+",
        "♥",
        "odins-path",
    ]
    for typed in ["A", "♦", ""]:
        with pytest.raises(ValidationError):
            grade.validate_python(typed)
