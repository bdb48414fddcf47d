"""The laws of standard-2, over random sentences from the whole table of mechanics."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from cardsmith.games.omniwar.language.mechanics.table import COSTS, COUNTS, MECHANICS, VERBS
from cardsmith.games.omniwar.language.parser import parse
from cardsmith.games.omniwar.language.parts import ALL, Action, Cost, Effect, Kind, Requirement, Summon, Token
from cardsmith.games.omniwar.pricing.design import STATS, STATS_OF, Design, design_of
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import shipped_list
from cardsmith.games.omniwar.pricing.v2.formula import exact_lines
from cardsmith.games.omniwar.pricing.v2.scope import can_price
from cardsmith.games.omniwar.settings import STANDARD_RULES, EnergyRules
from tools.omniwar_prices.random_cards import random_card, random_sentence

LIST = shipped_list("standard-2")
SOLDIER, OBJECT, EVENT = Design("soldier", 20, 12, 2, 3), Design("object", 10), Design("event")
HIT = "deal 8 damage to target enemy Soldier"


@cache
def designs():
    chance = Random(1)
    return [design_of(random_card(chance)) for _ in range(250)]


def having(design, *sentences):
    return design._replace(sentences=tuple(parse(one) if isinstance(one, str) else one for one in sentences))


def worth(design, *sentences, rules=STANDARD_RULES):
    design = having(design, *sentences) if sentences else design
    return sum(line.amount for line in exact_lines(design, LIST.figures, rules))


def ec(design, *sentences):
    return Pricer(LIST).price_design(having(design, *sentences) if sentences else design).ec


def rising(prices):
    return all(low <= high + 1e-7 * max(1, high) for low, high in pairwise(prices))


def test_the_list_is_short_and_says_what_each_figure_means(cli):
    figures = [line for line in cli("cost", "--show-list").out.splitlines() if line.startswith("    ")]
    assert len(figures) == sum(map(len, LIST.figures.values())) <= 120
    assert all(len(line.partition("# ")[2]) > 5 for line in figures)


@pytest.mark.parametrize("part", MECHANICS)
def test_every_mechanic_has_a_price(part):
    assert [row.name for row in MECHANICS[part].values() if not can_price(parse(row.example))] == []


def test_a_mechanic_that_it_does_not_know_has_none():
    assert not can_price(Effect("trigger", (Action("sing"),)))
    assert not can_price(Summon(costs=(Cost("sing"),)))


def test_ec_is_whole_at_least_one_and_the_sum_of_a_few_lines():
    for design in designs():
        price = Pricer(LIST).price_design(design)
        assert price.ec == 1 or worth(design) - 1e-6 <= price.ec < worth(design) + 1
        assert sum(line.amount for line in price.lines) == pytest.approx(price.ec, abs=1e-6, rel=1e-12)
        assert sum(line.effect is None for line in price.lines) <= len(STATS_OF[design.type]) + 1
        assert not any("margin" in line.label for line in price.lines)


def test_order_does_not_matter():
    for design in designs():
        assert worth(design._replace(sentences=design.sentences[::-1])) == pytest.approx(worth(design)), (
            design
        )


def test_a_higher_stat_never_lowers_it():
    for design in designs():
        for stat in STATS_OF[design.type]:
            higher = [worth(design.with_stats({stat: design.stats[stat] + rise})) for rise in (0, 1, 9)]
            assert rising(higher), (stat, design)


def test_within_the_limit_a_point_adds_at_most_a_third_or_three():
    plain = [
        Design("soldier", *stats)
        for stats in product((1, 6, 20, 60), (0, 1, 8, 30), range(0, 16, 3), (0, 4, 9, 30))
    ]
    for design in (*plain, *designs()):
        for stat in STATS_OF[design.type] if worth(design) <= 50 else ():
            step = worth(design.with_stats({stat: design.stats[stat] + 1})) - worth(design)
            assert step <= max(3, worth(design) / 3), (stat, design)


def test_a_further_optional_effect_never_lowers_it():
    chance = Random(2)
    for design in designs():
        further = parse(random_sentence(chance, design.type))
        if (
            isinstance(further, Effect)
            and further.timing != "continuous"
            and not further.forced
            and design.type != "event"
        ):
            assert rising([worth(design), worth(design, *design.sentences, further)]), (design, further)


AMOUNTS = [
    *("this gets +{} " + stat for stat in ("Health", "OFF", "DEF", "SPD")),
    "your Soldiers get +{} OFF permanently",
    "target friendly Soldier gets +{} DEF",
    "all enemy Soldiers get -{} OFF",
    "deal {} damage to target enemy Soldier",
    "deal {} damage to target opponent",
    "heal {} damage from this",
    "prevent {} damage to you",
    "draw {} cards",
    "gain {} Energy",
    "target opponent discards {} cards",
    "target opponent mills {} cards",
    "create {} Ant tokens (H 2, OFF 2)",
]
LEADS = [
    "Trigger",
    "When this is played",
    "When this attacks, pay 5 Energy",
    "Trigger, if you control 3 or more Soldiers",
]


@pytest.mark.parametrize("action", AMOUNTS)
def test_a_larger_amount_never_lowers_it_and_splitting_one_is_never_cheaper(action):
    for lead in LEADS:
        sentence = f"{lead}: {action}".format
        assert rising([worth(SOLDIER, sentence(amount)) for amount in (2, 3, 5, 12, 40, 500)])
        for first, second in ((2, 2), (3, 9), (20, 30)):
            assert rising(
                [worth(SOLDIER, sentence(first + second)), worth(SOLDIER, sentence(first), sentence(second))]
            )


@pytest.mark.parametrize(
    "action", ["Draw {} cards", "Your Soldiers get +{} OFF", "Target opponent loses {} Energy"]
)
def test_amounts_do_not_level_off(action):
    assert worth(EVENT, action.format(60)) > 2.8 * worth(EVENT, action.format(20))


def test_splitting_an_effect_is_never_cheaper():
    chance = Random(3)
    for design in designs()[:100]:
        first, second = (parse(random_sentence(chance, design.type)) for _ in range(2))
        if isinstance(first, Effect) and isinstance(second, Effect) and first.timing == second.timing:
            other = replace(first, actions=second.actions)
            joined = replace(first, actions=first.actions + second.actions)
            if can_price(other) and not any(action.mode or action.per for action in joined.actions):
                assert rising([worth(design, joined), worth(design, first, other)]), (design, joined)


WIDENINGS = [
    [
        "target enemy Ice Soldier with EC 9 or less",
        "target enemy Ice Soldier",
        "target enemy Soldier",
        "target card",
    ],
    ["target enemy Soldier", "up to 2 enemy Soldiers", "up to 9 enemy Soldiers", "all enemy Soldiers"],
    ["target friendly Bird", "target friendly Soldier", "up to 2 friendly Soldiers", "your Soldiers"],
    ["another target friendly Soldier", "your other Soldiers", "your Soldiers"],
    ["this", "target friendly Soldier", "target Soldier"],
]
AIMED = [
    "{} gets +4 OFF",
    "{} gets +5 DEF permanently",
    "{} gets -6 OFF",
    "deal 7 damage to {}",
    "destroy {}",
    "{} cannot attack",
]


@pytest.mark.parametrize("action", AIMED)
def test_a_wider_target_never_lowers_it(action):
    for lead, row, design in product(LEADS, WIDENINGS, (SOLDIER, Design("soldier", 3, 40, 5, 9))):
        prices = [worth(design, f"{lead}: {action.format(target)}") for target in row]
        assert rising(prices), (lead, row)


@pytest.mark.parametrize("action", ["destroy {}", "deal 9 damage to {}", "{} get -9 OFF", "{} cannot attack"])
def test_hitting_both_sides_costs_less_than_hitting_the_enemy(action):
    assert ec(EVENT, action.format("all Soldiers")) < ec(EVENT, action.format("all enemy Soldiers"))


@pytest.mark.parametrize(
    "action", ["this gets +4 OFF", "target enemy Soldier cannot attack", "your Energy Limit is 5 higher"]
)
def test_a_longer_duration_never_lowers_it(action):
    for lead in LEADS:
        assert rising(
            [
                worth(SOLDIER, f"{lead}: {action} {span}")
                for span in ("", "for 2 turns", "for 9 turns", "permanently")
            ]
        )


@pytest.mark.parametrize(
    ("sentence", "sizes"),
    [
        (f"Trigger, pay {{}} Energy: {HIT}", (1, 5, 40)),
        (f"Trigger, discard {{}} cards: {HIT}", (1, 2, 4)),
        (f"Trigger, if you control {{}} or more Soldiers: {HIT}", (3, 5, 9)),
        (f"Trigger, if your Energy is {{}} or less: {HIT}", (700, 400, 100)),
        ("To summon, sacrifice {} other Soldiers", (1, 2, 3)),
        ("To summon, take {} damage", (20, 60, 200)),
        ("Summon only if you have {} or more cards in your graveyard", (5, 10, 20)),
        ("When this is played (mandatory): lose {} Energy", (20, 60, 200)),
    ],
)
def test_a_drawback_lowers_it_and_a_heavier_one_more(sentence, sizes):
    kept = [] if sentence.startswith("Trigger") else [f"Trigger: {HIT}"]
    cards = [[f"Trigger: {HIT}"], *([*kept, sentence.format(size)] for size in sizes)]
    exact, whole = ([price(SOLDIER, *card) for card in cards] for price in (worth, ec))
    assert all(more < less for less, more in pairwise(exact)), exact
    assert whole[0] > whole[2] > whole[3], whole  # The lightest may be lost in rounding.


def test_a_handicap_lowers_it_even_where_effects_make_most_of_the_price():
    handicaps = [f"Continuous: this gets -{size} OFF" for size in (2, 6, 12)]
    alone = [ec(SOLDIER), *(ec(SOLDIER, one) for one in handicaps)]
    beside = [worth(SOLDIER, f"Trigger: {HIT}", *more) for more in ([], *([one] for one in handicaps))]
    assert all(more < less for prices in (alone, beside) for less, more in pairwise(prices)), (alone, beside)


@pytest.mark.parametrize(
    "moment", ["is played", "attacks", "blocks", "is attacked", "is destroyed", "destroys a card"]
)
def test_an_activation_trigger_lowers_it(moment):
    assert ec(SOLDIER) < ec(SOLDIER, f"When this {moment}: {HIT}") < ec(SOLDIER, f"Trigger: {HIT}")


def test_no_drawback_ever_raises_it():
    need, cost = Requirement("field", "opponent", "at least", 3, Kind("soldier")), Cost("pay", 6)
    for design in designs():
        effect = next(
            (one for one in design.sentences if isinstance(one, Effect) and one.often != "each time"), None
        )
        if effect and len(design.sentences) == 1 and not effect.forced and effect.timing != "continuous":
            for harder in (
                replace(effect, requirements=(*effect.requirements, need)),
                replace(effect, costs=(*effect.costs, cost)),
            ):
                assert rising([worth(design, harder), worth(design)]), design
        for summon in (Summon(costs=(cost,)), Summon(requirements=(need,))):
            assert rising([worth(design, *design.sentences, summon), worth(design)])


def test_a_harm_that_cannot_be_avoided_lowers_it():
    assert ec(SOLDIER, "Continuous: this cannot attack") < ec(SOLDIER) - 2
    assert ec(EVENT, "Draw 3 cards and lose 50 Energy") < ec(EVENT, "Draw 3 cards")
    assert (
        ec(EVENT, "Draw 3 cards", "Discard 1 card")
        == ec(EVENT, "Draw 3 cards and discard 1 card")
        < ec(EVENT, "Draw 3 cards")
    )


@pytest.mark.parametrize(
    "harm", ["this gets -9 OFF", "lose 90 Energy", "destroy your Soldiers", "target opponent draws 2 cards"]
)
def test_a_harm_that_is_optional_earns_nothing(harm):
    assert worth(SOLDIER, f"Trigger: {harm}") == pytest.approx(worth(SOLDIER))


@pytest.mark.parametrize(
    "lead",
    [
        "When your turn ends",
        "Trigger, if you control 0 or more Objects",
        "Trigger, if you control 1 or more Soldiers",
        "Trigger, if an opponent controls 99 or fewer Soldiers",
        "Trigger, if your Energy is 1 or more",
        "Trigger, if an opponent's Energy is 5000 or less",
        "Trigger, if you have 40 or fewer cards in your hand",
        "Trigger, pay 0 Energy",
    ],
)
def test_what_is_certain_earns_nothing(lead):
    assert worth(SOLDIER, f"{lead}: {HIT}") == pytest.approx(worth(SOLDIER, f"Trigger: {HIT}"))


@pytest.mark.parametrize(
    "action", [HIT, "target opponent loses 25 Energy", "draw 2 cards", "all enemy Soldiers cannot attack"]
)
def test_an_effect_that_repeats_costs_no_less_than_it_does_once(action):
    frail = Design("object", 1)
    for lead in (
        "Trigger",
        "When your turn ends",
        "When your turn starts",
        "When this blocks",
        "When you are attacked",
    ):
        for once in (worth(EVENT, action), worth(frail, f"When this is played: {action}")):
            assert rising([once, worth(frail, f"{lead}: {action}")])


@pytest.mark.parametrize("stat", STATS)
def test_a_stat_costs_about_the_same_when_an_effect_gives_it(stat):
    printed = worth(SOLDIER.with_stats({stat: SOLDIER.stats[stat] + 3}))
    assert worth(SOLDIER, f"Continuous: this gets +3 {stat}") == pytest.approx(printed, rel=0.1)


def test_stopping_every_attack_takes_most_of_a_turns_energy():
    for lock in (
        "All enemy Soldiers cannot attack for 2 turns",
        "When you are attacked: all Soldiers cannot attack",
    ):
        assert ec(EVENT, lock) > 33


def test_a_card_that_cannot_be_reached_pays_for_a_long_life():
    frail, drain = Design("object", 1), "Trigger: each opponent loses 15 Energy"
    assert ec(frail, drain) > ec(EVENT, "Each opponent loses 30 Energy")
    for safety in ("Stealth", "Continuous: this cannot be attacked"):
        assert ec(frail, safety, drain) > 4 * ec(frail, drain)


@pytest.mark.parametrize("points", [3, 7, 20])
def test_a_higher_limit_costs_what_it_gives(points):
    assert ec(EVENT, f"Your Energy Limit is {points} higher this turn") >= points


def test_drawbacks_that_a_deck_need_never_feel_earn_nothing():
    for harm in ("you cannot play Events", "you cannot gain Energy", "your Bird Soldiers get -30 OFF"):
        assert worth(SOLDIER, f"Continuous: {harm}") == pytest.approx(worth(SOLDIER))
    assert worth(SOLDIER, "To summon, mill 30 cards") > worth(SOLDIER)


def test_a_custom_effect_adds_exactly_its_price():
    assert worth(SOLDIER, "Custom (12 EC): sing.") == pytest.approx(worth(SOLDIER) + 12)


def tenfold(part):
    """Multiply every stat and every amount of damage or Energy."""
    if isinstance(part, tuple):
        return tuple(map(tenfold, part))
    if not is_dataclass(part):
        return part
    changed = {field.name: tenfold(getattr(part, field.name)) for field in fields(part)}
    grows = {
        Token: STATS,
        Kind: ("ec_at_least", "ec_at_most", "stat_at_least", "stat_at_most"),
        Action: ("amount",)
        if isinstance(part, Action)
        and VERBS[part.verb].points
        and not (part.per and COUNTS[part.per.what].points)
        else (),
        Cost: ("amount",) if isinstance(part, Cost) and COSTS[part.what].points else (),
        Requirement: ("amount",) if isinstance(part, Requirement) and COUNTS[part.what].points else (),
    }.get(type(part), ())
    return replace(
        part, **changed | {name: 10 * changed[name] for name in grows if changed[name] not in (None, ALL)}
    )


def test_prices_follow_the_table():
    for design in designs():
        large = design.with_stats({stat: 10 * value for stat, value in design.stats.items()})._replace(
            sentences=tenfold(design.sentences)
        )
        assert worth(large, rules=EnergyRules(10_000, 500)) == pytest.approx(10 * worth(design)), design


def test_absurd_numbers_still_have_a_price():
    doublings = ["Trigger: triple this card's DEF permanently"] * 30
    assert ec(Design("soldier", 10**6, 10**6, 10**6, 10**6), *doublings) > 10**9
