"""A card's Energy Cost: its stats and effects, less its drawbacks, on the cost curve."""

from collections.abc import Iterator

from cardsmith.games.omniwar.language import printer
from cardsmith.games.omniwar.language.parts import Count, Custom, Effect, Requirement, Summon
from cardsmith.games.omniwar.pricing.design import STATS_OF, Design, Figures
from cardsmith.games.omniwar.pricing.lines import Price, PriceLine, totalled
from cardsmith.games.omniwar.pricing.v2.bearer import Bearer
from cardsmith.games.omniwar.pricing.v2.context import Context
from cardsmith.games.omniwar.pricing.v2.costs import refund_for
from cardsmith.games.omniwar.pricing.v2.curve import ec_for, for_size, less, up_to, worth_for
from cardsmith.games.omniwar.pricing.v2.effects import (
    effect_lines,
    effect_words,
    saved_share,
    unavoidable_harm,
)
from cardsmith.games.omniwar.pricing.v2.handicaps import weakened
from cardsmith.games.omniwar.pricing.v2.requirements import kept_after
from cardsmith.games.omniwar.pricing.v2.stats import Body, body_price, outrunning, stat_prices
from cardsmith.games.omniwar.settings import STANDARD_RULES, EnergyRules
from cardsmith.model.words import counted

CURVE = "Cost curve and rounding"
_SAVING = "Saving on a Soldier's effects, cost curve and rounding"
_YOUR_TURN = Count("turn")
"""Nothing is summoned at any other time, so it is no drawback."""
_MOST_FOR_HARM = 14
"""What all of a card's harms to its player take off at most, since a deck can be built to bear them."""


def price(design: Design, figures: Figures, rules: EnergyRules) -> Price:
    """Price a design."""
    return totalled(exact_lines(design, figures, rules), into_last=True)


def exact_lines(design: Design, figures: Figures, rules: EnergyRules = STANDARD_RULES) -> list[PriceLine]:
    """Give the lines of a price before any rounding. The cost curve's is the last."""

    def worth_of(token: Design) -> float:
        return _sum(_card_lines(context._replace(design=token))[0])

    context = Context(design, figures, rules, worth_of)
    lines, bend, body = _card_lines(context)
    curve = ec_for(max(0, _sum(lines) + bend), body, figures) - _sum(lines)
    scaled = [line._replace(amount=line.amount * rules.scale) for line in lines]
    for index, custom in enumerate(design.sentences):
        if isinstance(custom, Custom):
            scaled.append(PriceLine("Custom effect, as the table agreed", custom.ec, index))
    return [*scaled, PriceLine(_SAVING if bend <= -1 else CURVE, curve * rules.scale)]


def _sum(lines: list[PriceLine]) -> float:
    return sum(line.amount for line in lines)


def _card_lines(context: Context) -> tuple[list[PriceLine], float, float]:
    """Give the lines for stats, effects and drawbacks, what the curve adds, and a Soldier's stats' worth."""
    design, figures = context.design, context.figures
    health, offense, defense, speed = (value / context.scale for value in design.stats.values())
    counted_speed = outrunning(speed, figures)
    printed = Body(
        health, offense, defense, counted_speed, fast=max(0, counted_speed - figures["stats"]["fast"])
    )
    prices = stat_prices(design.type, printed, figures)
    if design.type == "soldier":
        prices["speed"] += figures["stats"]["speed_alone"] * max(0, speed - figures["stats"]["fast"]) / 2
    stats = [
        PriceLine(f"{stat.title()} {design.stats[stat]}", prices[stat]) for stat in STATS_OF[design.type]
    ]
    effects = {index: effect for index, effect in enumerate(design.sentences) if isinstance(effect, Effect)}
    bearer = Bearer(printed, effects, context)
    lines = stats + _effect_lines(bearer)
    if any(
        step.aim.who == "this" and step.action.verb in ("summon", "copy")
        for steps in bearer.steps.values()
        for step in steps
    ):
        bearer = Bearer(printed, effects, context._replace(own_worth=_sum(lines)))
        lines = stats + _effect_lines(bearer)
    worth, body = _sum(lines), _sum(stats) if design.type == "soldier" else 0
    shares = {index: saved_share(bearer, index) for index in effects}
    spare = sum(
        line.amount * shares[line.effect]
        for line in lines
        if line.effect is not None and not line.label.startswith("Drawback")
    )
    # Even the least Soldier blocks, can be sacrificed, and carries what other cards give it.
    least = figures["curve"]["least_soldier"] * (design.type == "soldier")
    # A Soldier's effects are lost with it, and its stats are seldom at their best when its effects are.
    whole_body = bearer.standing_price() if least and spare else 0
    bend = max(0, least - body) - min(figures["curve"]["most_saved"] * max(0, whole_body - least), spare)
    bend += for_size(worth + bend, figures)
    return lines + list(_drawback_lines(bearer, worth + bend)), bend, max(body, least)


def _effect_lines(bearer: Bearer) -> list[PriceLine]:
    """Give each effect's lines. A handicap's is what it takes off the stats, beyond those before it."""
    lines: list[PriceLine] = []
    card_type, figures = bearer.context.design.type, bearer.context.figures
    before = body_price(card_type, bearer.printed, figures)
    for index, effect in bearer.effects.items():
        own = [place for sentence, place in bearer.handicaps if sentence == index]
        if len(own) < len(effect.actions):
            lines += effect_lines(bearer, index)
        if own:
            so_far = (handicap for (sentence, _), handicap in bearer.handicaps.items() if sentence <= index)
            after = body_price(card_type, weakened(bearer.printed, so_far), figures)
            words = effect_words(effect, tuple(effect.actions[place] for place in own))
            lines.append(PriceLine(f"Drawback: {words}", after - before, index))
            before = after
    return lines


def _drawback_lines(bearer: Bearer, worth: float) -> Iterator[PriceLine]:
    """Discount the whole card. Each line is what its sentence takes off beyond those before it."""
    context, before = bearer.context, worth
    needs: list[Requirement] = []
    refund = harm = 0.0
    for label, summon, more, index in _drawbacks(bearer):
        needs += (need for need in summon.requirements if need.count != _YOUR_TURN)
        if index is None:  # Its forms, which are no sentence.
            refund += more
        else:
            harm, refund = harm + more, refund + refund_for(summon.costs, context)
        after = less(worth * kept_after(needs, context, waits=True), refund + up_to(_MOST_FOR_HARM, harm))
        yield PriceLine(label, after - before, index)
        before = after


def _drawbacks(bearer: Bearer) -> Iterator[tuple[str, Summon, float, int | None]]:
    design, f = bearer.context.design, bearer.context.figures["costs"]
    for index, sentence in enumerate(design.sentences):
        if isinstance(sentence, Summon) and design.type != "event":
            yield _summon_label(sentence), sentence, 0, index
        elif isinstance(sentence, Effect) and (harm := unavoidable_harm(bearer, index)):
            harms = [step.action for step in bearer.steps[index] if step.harm]
            yield f"Drawback: {effect_words(sentence, tuple(harms))}", Summon(), harm, index
    if design.forms:
        # Forms that are not named may be the cheapest cards of the deck.
        each = design.forms_ec / design.forms / bearer.context.scale
        refund = design.forms * max(f["sacrifice"], worth_for(each, bearer.context.figures))
        yield f"Made from {counted(design.forms, 'form')}", Summon(), refund, None


def _summon_label(summon: Summon) -> str:
    if summon.costs:
        return f"Summon Cost: {' and '.join(map(printer.cost_words, summon.costs))}"
    return f"Summon Requirement: {' and '.join(map(printer.requirement_words, summon.requirements))}"
