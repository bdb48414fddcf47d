"""Everyday cards, and the EC at which each earns its place in a mixed deck."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import exp, floor
from pathlib import Path
from random import Random

import numpy as np

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.duel.encoding import Army, PricedCard, encode, joined, restated
from cardsmith.games.omniwar.duel.runs.batch import Matchup
from cardsmith.games.omniwar.power.crossing import find_crossing
from cardsmith.games.omniwar.power.yardstick import CARDS
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from tools.omniwar_prices.jobs import Json
from tools.omniwar_prices.random_parts import KIN, SOURCE
from tools.omniwar_prices.table import card_from, gauge_of, play_here

TEMPLATES = Path(__file__).with_name("everyday.txt")
_RANGE = re.compile(r"\{(\d+)-(\d+)\}")
_TRIBE = ("power_sources", "class_", "subclass")
_COSTS = (8, 44)
"""The prices of the cards that are tried. Nearer the Limit, a higher fair price could not be found."""


def everyday_cards(seed: int, count: int, pricer: Pricer) -> Iterator[OmniwarCard]:
    """Go through the templates in turn, drawing each card's numbers and stats afresh."""
    lines = [line for line in TEMPLATES.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]
    Random(seed).shuffle(lines)
    for number, line in enumerate(islice(cycle(lines), count)):
        chance = Random(f"{seed} {number}")
        drawn = (_drawn(line, chance) for _ in range(30))
        if card := next((card for card in drawn if _COSTS[0] <= pricer.ec(card) <= _COSTS[1]), None):
            yield card


def _drawn(line: str, chance: Random) -> OmniwarCard:
    shape, *effects = _RANGE.sub(lambda span: str(chance.randint(int(span[1]), int(span[2]))), line).split(
        " | "
    )
    fields: Json = {"name": "Trial", "power_sources": [SOURCE], "effects": effects, "type": shape}
    if shape in ("soldier", "boss"):
        size, ratio = (
            chance.uniform(*((6, 21) if shape == "soldier" else (17, 32))),
            exp(chance.gauss(0.35, 0.35)),
        )
        stats = {"health": round(size * ratio**0.5), "offense": round(size / ratio**0.5)}
        stats |= {"defense": chance.choice([0, 0, 0, 1, 1, 2, 2, 3, 4, 6]), "speed": chance.randint(0, 8)}
        fields |= stats | {"type": "soldier", "subclass": KIN}
    elif shape != "event":
        stats = {"health": chance.randint(5, 25), "defense": chance.choice([0, 0, 1, 2])}
        fields |= stats | {"type": "object", "equip": shape == "equipment"}
    return card_from(fields)


def fair_ec(asked: Json) -> Json:
    """Find the EC at which a mixed deck, with some of its cards swapped for this one, is as good as it was.

    The deck's other Soldiers share the card's Power Source and Sub-Class, as in a deck that is built for it.
    """
    card, gauge = card_from(asked["card"]), gauge_of(asked)
    tribe = {"subclass": KIN} | {key: value for key, value in vars(card).items() if key in _TRIBE}
    hosts = [
        encode(entry._replace(card=entry.card.model_copy(update=tribe)) for entry in deck)
        for deck in gauge.decks
    ]
    chance = Random(asked["seed"])

    def rates(ecs: Sequence[float], each: int) -> list[float]:
        found = []
        for ec in ecs:
            matches = []
            for host, army in zip(hosts, gauge.armies, strict=True):
                games = 2 * max(1, round(each / len(hosts) / 2))
                changed = _with_card(host, card, ec, asked["copies"], chance)
                matches.append(Matchup(changed, army, games, gauge.seed, gauge.bot, first_game=gauge.played))
                gauge.played += games
            found.append(float(np.mean([results.win_rate for results in play_here(matches)])))
        return found

    fair = find_crossing(rates, 1, STANDARD_LIMIT, asked["games"])
    return [fair.value, fair.low, fair.high]


def _with_card(host: Army, card: OmniwarCard, ec: float, count: int, chance: Random) -> Army:
    """Swap out cards from all along the curve. The copies' ECs are rounded so that their mean is `ec`."""
    start, up = chance.random(), chance.random()
    gone = {floor((start + copy) * CARDS / count) for copy in range(count)}
    higher = floor((ec % 1) * count + up)
    copies = [PricedCard(card, floor(ec), count - higher), PricedCard(card, floor(ec) + 1, higher)]
    kept = restated(host, copies=[place not in gone for place in range(CARDS)])
    return joined(kept, encode(entry for entry in copies if entry.copies))
