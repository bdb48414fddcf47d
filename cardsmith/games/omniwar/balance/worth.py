"""Measure what each card is worth, by letting plain Soldiers of different strength stand in for it."""

from collections.abc import Sequence

from cardsmith.games.omniwar.balance.fair_price import Line, fit
from cardsmith.games.omniwar.balance.report import CardReport, Verdict
from cardsmith.games.omniwar.balance.trials import Bench, Reading, Trial
from cardsmith.games.omniwar.balance.yardstick import Yardstick
from cardsmith.games.omniwar.duel.encoding import Entry
from cardsmith.games.omniwar.duel.rates import Z_95, Estimate
from cardsmith.games.omniwar.effects.parts import Custom

TOLERANCE = 0.15
"""A price is fair within this share of itself, or within LEAST_TOLERANCE."""
LEAST_TOLERANCE = 2
FEWEST_GAMES = 10
_ROUND_SHARES = (0.3, 0.25, 0.45)


def tolerance(ec: int) -> float:
    """Give how far a card's worth may be from its EC."""
    return max(LEAST_TOLERANCE, TOLERANCE * ec)


def as_edge(lift: Reading) -> Estimate:
    """Give a reading with its interval."""
    return Estimate(lift.lift, lift.lift - Z_95 * lift.error, lift.lift + Z_95 * lift.error)


def shares(entries: Sequence[Entry], places: Sequence[int], games: float) -> dict[int, float]:
    """Share games out. A card with few copies moves the win rate less, and so needs more."""
    weights = {place: 1 / min(entries[place].copies, 4) for place in places}
    return {place: games * weight / sum(weights.values()) for place, weight in weights.items()}


def measure(bench: Bench, yardstick: Yardstick, games: float) -> dict[int, tuple[CardReport, Line | None]]:
    """Try stand-ins at a card's EC, then well beyond it, then where the two point. Keys are places."""
    entries = bench.entries
    places = [place for place, entry in enumerate(entries) if not _has_custom(entry)]
    allowed = shares(entries, places, games * len(places) / (len(places) + 1.5))
    points: dict[int, list[tuple[float, Reading]]] = {place: [] for place in places}
    for share in _ROUND_SHARES:
        ecs = {place: _next_ec(entries[place].ec, points[place], bench.energy_limit) for place in places}
        trials = [
            Trial(
                place,
                yardstick.stand_in(entries[place].card, ec),
                entries[place].ec,
                max(FEWEST_GAMES, round(share * allowed[place])),
            )
            for place, ec in ecs.items()
        ]
        for place, reading in zip(places, bench.read(trials), strict=True):
            points[place].append((ecs[place], reading))
    return {
        place: _report(entry, points.get(place), bench.energy_limit) for place, entry in enumerate(entries)
    }


def _has_custom(entry: Entry) -> bool:
    return any(isinstance(sentence, Custom) for sentence in entry.card.sentences)


def most_worth(ec: int, limit: int) -> int:
    """Give the EC past which stand-ins are not tried."""
    return 2 * ec + limit


def _next_ec(ec: int, points: Sequence[tuple[float, Reading]], limit: int) -> int:
    if not points:
        return ec
    if len(points) == 1:
        step = max(limit // 4, 3 * ec // 4, 1)
        too_weak = points[0][1].lift > points[0][1].error and ec > step
        return ec - step if too_weak else ec + step
    line = fit(points)
    return max(1, round(line.crossing(most_worth(ec, limit)))) if line.rises else ec + limit


def _report(
    entry: Entry, points: Sequence[tuple[float, Reading]] | None, limit: int
) -> tuple[CardReport, Line | None]:
    card, ec = entry.card, entry.ec
    facts = (card.name, card.type, card.zone, entry.copies, ec)
    if points is None:
        return CardReport(*facts, "not-simulated"), None
    line, most = fit(points), most_worth(ec, limit)
    lifts = [reading for tried, reading in points if tried == ec]
    weights = sum(reading.error**-2 for reading in lifts)
    edge = as_edge(Reading(-sum(each.lift * each.error**-2 for each in lifts) / weights, weights**-0.5))
    if not line.rises:
        return CardReport(
            *facts, "rarely-played" if edge.high - edge.low < 0.03 else "unsure", None, edge
        ), None
    worth = Estimate(line.crossing(most), *line.bounds(most))
    return CardReport(*facts, _verdict(ec, worth, edge), worth, edge), line


def _verdict(ec: int, worth: Estimate, edge: Estimate) -> Verdict:
    """Flag a card only when both its worth and its edge say so."""
    room = tolerance(ec)
    if worth.low > ec + room and edge.low > 0:
        return "bargain"
    if worth.high < ec - room and edge.high < 0:
        return "overpriced"
    near = abs(worth.value - ec) <= room or worth.high - worth.low <= 2 * room
    return "fair" if near and worth.high - worth.low <= 4 * room else "unsure"
