from collections import Counter

import pytest

WHOLE = {"Ada": 3, "Bea": 3, "2 Fast": 34, "Snow": 8, "Leaf": 12}


def copies(*packs):
    return sum(
        (Counter({card["name"]: card["count"] for card in pack["cards"]}) for pack in packs), Counter()
    )


def test_packs_use_up_the_pool_and_repeat_with_a_seed(cli, street):
    dealt = cli("draft", street, "--seed", 1, "--json").json
    assert [copies(pack).total() for pack in dealt["packs"]] == [10] * 6
    assert copies(*dealt["packs"]) == WHOLE
    assert (
        cli("draft", street, "--seed", 1, "--json").json
        == dealt
        != cli("draft", street, "--seed", 2, "--json").json
    )


def test_a_sealed_pool_is_a_players_packs_together(cli, street):
    packs = cli("draft", street, "--seed", 1, "--json").json["packs"]
    pools = cli("draft", street, "--seed", 1, "--sealed", "--json").json["packs"]
    assert [copies(pool) for pool in pools] == [copies(*packs[:3]), copies(*packs[3:])]


def test_a_pool_one_card_short_is_explained_unless_packs_repeat(cli, street):
    flags = ("draft", street, "--players", 1, "--json")
    assert cli(*flags, "--packs", 60, "--size", 1).status == 0
    assert cli(*flags, "--packs", 61, "--size", 1).codes == ["pool-too-small"]
    assert [copies(pack) for pack in cli(*flags, "--size", 60, "--repeat").json["packs"]] == [WHOLE] * 3
    assert cli(*flags, "--size", 61, "--repeat").codes == ["pool-too-small"]


def test_written_lists_read_back_and_hold_a_deck_to_them(cli, street, tmp_path):
    dealt = cli("draft", street, "--seed", 3, "--sealed", "-o", tmp_path / "draft", "--json").json
    for pack, file in zip(dealt["packs"], dealt["files"], strict=True):
        assert copies(cli("list", file, "--cards", street, "--json").json) == copies(pack)
        codes = cli("check", file, "--cards", street, "--pool", file, "--json").codes
        assert not [code for code in codes if "pool" in code]


@pytest.mark.parametrize("name", ["owned.txt", "owned.csv"])
@pytest.mark.parametrize(
    ("owned", "codes"), [(0, ["not-in-pool"]), (2, ["more-than-pool"]), (3, []), (4, [])]
)
def test_a_deck_is_held_to_the_copies_owned(cli, street, write, name, owned, codes):
    pool = WHOLE | {"Ada": owned, "Unrelated": 1}
    line = "{1} {0}" if name.endswith("txt") else "{0},{1}"
    lines = ["name,count"] * name.endswith("csv") + [
        line.format(card.upper(), n) for card, n in pool.items() if n
    ]
    result = cli("check", street, "--format", "draft", "--pool", write(name, "\n".join(lines)), "--json")
    assert (result.status, result.codes) == (len(codes), codes)
