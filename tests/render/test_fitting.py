import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

WORDS = "The quick brown fox jumps over a lazy dog. "
BOX = '<div class="card"><div style="position: absolute; left: 5mm; top: 5mm; {}" {}>{}</div></div>'


def rules(page):
    return [box for box in page.text_boxes if box.top > 45]


def test_text_that_fits_keeps_its_size(bench):
    made = bench.render({"name": "Bear", "flavor": WORDS})
    assert {box.points for box in made.fronts[0].text_boxes} == {12, 10}
    assert made.findings == ()


def test_long_text_shrinks_no_more_than_it_must(bench):
    card = {"name": "Bear", "flavor": WORDS * 5}
    made = bench.render(card)
    (points,) = {box.points for box in rules(made.fronts[0])}
    assert 6 < points < 10
    assert made.findings == ()
    assert bench.text(made.fronts[0]) == f"Bear {WORDS * 5}".strip()
    fixed = f"width: 50mm; font: 500 {points + 0.25}pt/1.2 'Alegreya Sans'"
    larger = bench.render(card, html=BOX.format(fixed, "", "{{ card.flavor }}")).fronts[0]
    assert len(larger.text_boxes) * (points + 0.25) * 1.2 / 72 * 25.4 > 20


def test_a_long_name_stays_on_one_line_until_the_floor_and_then_wraps(bench):
    made = bench.render({"name": "The Warden of the Northern Waste"}, {"name": "Warden of the Wastes " * 4})
    (line,), lines = (page.text_boxes for page in made.fronts)
    assert 6 < line.points < 12
    assert 52 < line.right <= 55.1
    assert len(lines) > 1
    assert {box.points for box in lines} == {6}
    assert made.findings == ()


def test_text_past_the_floor_is_cut_with_a_warning_at_its_field(bench):
    made = bench.render({"name": "Bear", "flavor": WORDS * 40})
    (finding,) = made.findings
    assert (finding.code, finding.card, finding.field) == ("text-overflow", "Bear", "flavor")
    assert "flavor" in bench.path.read_text().splitlines()[finding.source.line - 1]
    assert {box.points for box in rules(made.fronts[0])} == {6}
    assert max(box.bottom for box in rules(made.fronts[0])) <= 70.1
    assert bench.text(made.fronts[0]).endswith("…")


def test_a_word_wider_than_its_box_is_broken_and_not_lost(bench):
    made = bench.render({"name": "Bear", "flavor": "x" * 200})
    assert "".join(box.text for box in rules(made.fronts[0])) == "x" * 200
    assert made.findings == ()


def test_the_smallest_text_in_a_box_sets_the_floor(bench):
    inside = 'big <span style="font-size: 0.8em">{{ card.flavor }}</span>'
    html = BOX.format("width: 50mm; height: 10mm; font-size: 10pt", "data-fit", inside)
    made = bench.render({"name": "Bear", "flavor": WORDS * 30}, html=html)
    assert {box.points for box in made.fronts[0].text_boxes} == {7.5, 6}


@pytest.mark.parametrize(
    "style",
    [
        "width: 30mm; height: 8mm; overflow: hidden",
        "width: 30mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
        "width: 30mm; line-clamp: 2",
        "white-space: nowrap",
        "width: 12mm",
    ],
)
def test_no_box_cuts_text_off_in_silence(bench, style):
    card = {"name": "Bear", "flavor": WORDS * 6}
    assert bench.codes(bench.render(card, html=BOX.format(style, "", "{{ card.flavor }}"))) == [
        "text-overflow"
    ]
    assert (
        bench.render(card, html=BOX.format(style, 'aria-hidden="true"', "{{ card.flavor }}")).findings == ()
    )


@pytest.mark.parametrize("display", ["flex", "grid", "table"])
def test_boxes_inside_other_layouts_fit_too(bench, display):
    inside = '<div data-fit style="width: 40mm; height: 15mm; font-size: 12pt">{{ card.flavor }}</div>'
    html = BOX.format(f"display: {display}", "", inside)
    made = bench.render({"name": "A", "flavor": WORDS * 3}, {"name": "B", "flavor": WORDS * 2}, html=html)
    assert made.findings == ()
    assert all(15 < page.text_boxes[-1].bottom <= 20 for page in made.fronts)


@pytest.mark.parametrize(("place", "middle"), [("start", 7.5), ("center", 25), ("end", 42.5)])
def test_align_content_places_text_in_its_box(bench, place, middle):
    html = BOX.format(
        f"width: 50mm; height: 40mm; line-height: 5mm; align-content: {place}", "data-fit", "Hi"
    )
    (box,) = bench.render(html=html).fronts[0].text_boxes
    assert (box.top + box.bottom) / 2 == pytest.approx(middle, abs=0.5)


def test_a_box_as_wide_as_its_text_keeps_it_on_one_line(bench):
    (box,) = bench.render(html=BOX.format("", "", "\n  The quick brown fox\n")).fronts[0].text_boxes
    assert box.text == "The quick brown fox"


def test_text_boxes_follow_a_transform(bench):
    style = "transform-origin: 0 0; transform: translate(10mm, 0) rotate(90deg)"
    (box,) = bench.render(html=BOX.format(style, "", WORDS[:20])).fronts[0].text_boxes
    assert box.top == pytest.approx(5, abs=0.05)
    assert 11 < box.left < box.right <= 15 < 25 < box.bottom


@settings(max_examples=25)
@given(st.lists(st.text("abmW.", min_size=1, max_size=30), min_size=1, max_size=60))
def test_any_text_is_whole_and_inside_its_box_or_there_is_a_warning(bench, words):
    made = bench.render({"name": "Bear", "flavor": " ".join(words)})
    boxes = rules(made.fronts[0])
    whole = "".join(box.text for box in boxes).replace(" ", "") == "".join(words)
    assert bench.codes(made) == ([] if whole else ["text-overflow"])
    assert all(box.points >= 6 and box.right <= 55.1 and box.bottom <= 70.1 for box in boxes)
