from cardsmith.files.shipped import DECKS


def test_added_removed_and_changed_cards_with_their_price(cli, street, write):
    text = street.read_text().replace("name: Ada", "name: Cat").replace("2 Coke, 1 any", "2 Coke, 3 any")
    later = write("later.yaml", text.replace("count: 12", "count: 10") + "format: draft\n")
    found = cli("diff", street, later, "--json").json
    assert found["added"] == [{"name": "Cat", "count": 3, "zone": "main", "cost": 1}]
    assert [entry["name"] for entry in found["removed"]] == ["Ada"]
    bea, leaf = found["changed"]
    assert (bea["cost_before"], bea["cost_after"]) == (3, 5)
    assert leaf["changes"] == [{"field": "count", "before": 12, "after": 10}]
    assert found["settings"] == [{"field": "format", "before": "standard", "after": "draft"}]
    assert (found["before"]["cost"], found["after"]["cost"], found["after"]["cards"]) == (80, 86, 58)
    assert "Total Cost: 80 -> 86 (+6)" in cli("diff", street, later).out


def test_order_and_spelling_make_no_difference(cli, street, write):
    lines = street.read_text().replace("Ada", "ADA").splitlines()
    assert cli("diff", street, write("other.yaml", "\n".join(lines[:3] + lines[:2:-1])), "--json").json[
        "same"
    ]


def test_a_move_between_zones_is_a_change(cli, write):
    found = cli(
        "diff", write("a.txt", "2 Owl\n1 Fox"), write("b.txt", "1 Fox\nSideboard\n2 Owl"), "--json"
    ).json
    assert [card["changes"] for card in found["changed"]] == [
        [{"field": "zone", "before": "main", "after": "side"}]
    ]


def test_settings_are_compared_key_by_key(cli, tmp_path):
    for format in ("fortress", "total-war"):
        cli("setup", "vikings", "--format", format, "-o", tmp_path / f"{format}.yaml")
    result = cli("diff", tmp_path / "fortress.yaml", tmp_path / "total-war.yaml")
    assert "setup.odins_path.add.Pigator: nothing -> 2" in result.out


def test_decks_of_two_games_are_refused(cli, street):
    assert cli("diff", street, DECKS / "gwar" / "slag-moon-tour.yaml", "--json").codes == ["different-games"]
