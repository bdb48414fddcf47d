"""`cardsmith cost`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardsmith.cli import terminal
from cardsmith.cli.commands.omniwar.options import show_paragraph
from cardsmith.cli.options.deck import AsJson, Reading, reads_decks
from cardsmith.model.finding import refusal
from cardsmith.model.words import counted

if TYPE_CHECKING:
    from cardsmith.games.omniwar.cards import OmniwarCard
    from cardsmith.games.omniwar.pricing.formula import Pricer
    from cardsmith.model.deck import Deck


def _card_option(flag: str, metavar: str, text: str, **bounds: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel="One card, with no deck", **bounds)


@reads_decks
def command(
    reading: Reading,
    path: Annotated[Path | None, typer.Argument(metavar="[DECK]", help="An Omniwar deck.")] = None,
    card_type: Annotated[str | None, _card_option("--type", "TYPE", "soldier, object or event.")] = None,
    health: Annotated[int | None, _card_option("--health", "N", "Health (H).")] = None,
    offense: Annotated[int | None, _card_option("--offense", "N", "Offense (OFF).")] = None,
    defense: Annotated[int | None, _card_option("--defense", "N", "Defense (DEF).")] = None,
    speed: Annotated[int | None, _card_option("--speed", "N", "Speed (SPD).")] = None,
    effect: Annotated[list[str] | None, _card_option("--effect", "SENTENCE", "May be repeated.")] = None,
    budget: Annotated[
        int | None, _card_option("--budget", "EC", "Show how high the stats left out can go.", min=1)
    ] = None,
    fit: Annotated[
        int | None,
        typer.Option(metavar="EC", min=1, help="Shrink or grow each card, in proportion, to this cost."),
    ] = None,
    only: Annotated[list[str] | None, typer.Option("--card", metavar="NAME", help="Only this card.")] = None,
    price_list: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A shipped price list, or your table's own.")
    ] = None,
    show_list: Annotated[bool, typer.Option("--show-list", help="Print the price list's file.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show an Omniwar card's Energy Cost line by line, for a deck or for one card given by flags."""
    from cardsmith.games.omniwar.pricing import calculator
    from cardsmith.games.omniwar.pricing.formula import Pricer
    from cardsmith.games.omniwar.pricing.price_list import find_list, list_text, shipped_list
    from cardsmith.games.omniwar.rules.costs import price_list_named
    from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST
    from cardsmith.games.omniwar.understanding import assumptions

    given = {"health": health, "offense": offense, "defense": defense, "speed": speed}
    stats = {stat: value for stat, value in given.items() if value is not None}
    prices = find_list(price_list, Path(), None) if price_list else None
    from_flags = bool(stats or effect or card_type or budget)
    if path and from_flags:
        raise refusal(
            "bad-option", "Give a deck, or one card's flags such as --health and --budget, not both."
        )
    if not (path or from_flags or show_list) or (only and not path):
        raise refusal("bad-option", "Give a deck, or one card: cardsmith cost --health 20 --offense 12.")
    if fit and budget:
        raise refusal(
            "bad-option", "Give --fit to resize a whole card, or --budget to find its stats, not both."
        )
    cards: Sequence[OmniwarCard] = ()
    pricer = Pricer(prices or shipped_list(NEWEST_PRICE_LIST))
    if path:
        deck = reading.load(path)
        cards, pricer = calculator.chosen_cards(deck, only or ()), Pricer.of(deck, prices)
        terminal.report(() if prices else price_list_named(deck))
    prices = pricer.prices
    if show_list:
        return terminal.show_json(prices.figures) if as_json else terminal.show(list_text(prices).rstrip())
    if budget:
        plan = calculator.within_budget(budget, card_type, stats, effect or (), pricer)
        return terminal.show_json(plan) if as_json else _show_budget(plan)
    if from_flags:
        cards = [calculator.card_from(card_type, stats, effect or ())]
        terminal.report(assumptions(cards[0]))
    _show_prices(cards, pricer, fit, as_json)
    return _sum_up(deck) if path and not (price_list or only or fit or as_json) else None


def _sum_up(deck: "Deck") -> None:
    from cardsmith.games.omniwar.rules.strength import few_soldiers, unspent_limit
    from cardsmith.games.omniwar.rules.tips import average_ec, cost_curve

    terminal.show(f"{counted(deck.total, 'card')}, at an average of {average_ec(deck):,.1f} EC.", "dim")
    terminal.report([*cost_curve(deck), *few_soldiers(deck), *unspent_limit(deck)])


def _show_prices(cards: Sequence["OmniwarCard"], pricer: "Pricer", fit: int | None, as_json: bool) -> None:
    from cardsmith.games.omniwar.pricing import calculator
    from cardsmith.games.omniwar.pricing.design import stats_of
    from cardsmith.games.omniwar.pricing.fitting import stat_words
    from cardsmith.games.omniwar.pricing.oversize import oversize_advice

    shown = [calculator.fitted_to(fit, card, pricer) for card in cards] if fit else cards
    priced = [calculator.priced(card, pricer) for card in shown]
    for was, card, answer in zip(cards, shown, priced, strict=True) if fit else ():
        answer |= {
            **stats_of(card),
            "effects": list(card.effects),
            "was": {"ec": pricer.ec(was), **stats_of(was)},
        }
    if as_json:
        return terminal.show_json({"price_list": pricer.prices.name, "cards": priced})
    for was, card, answer in zip(cards, shown, priced, strict=True):
        terminal.show(f"{card.name}: {answer['ec']:,} EC", "bold")
        if fit:
            before = " with ".join(filter(None, [f"{pricer.ec(was):,} EC", stat_words(was)]))
            new = (text for text in card.effects if text not in was.effects)
            terminal.show(f"  {'; '.join(filter(None, [stat_words(card), *new]))}", "good")
            terminal.show(f"  It was {before}.", "dim")
        for sentence in answer["understood"]:
            show_paragraph(f"Understood: {sentence}", "dim", "  ")
        terminal.show("\n".join(f"{line['amount']:+10.2f}  {line['label']}" for line in answer["lines"]))
        if not answer["playable"]:
            said = f"It can never be played: the Energy Limit is {pricer.rules.limit}."
            show_paragraph(f"{said} {oversize_advice(card, pricer).words}", "warning", "  ")
        terminal.show()
    return terminal.show(f"Price list: {pricer.prices.name}", "dim")


def _show_budget(plan: Mapping[str, Any]) -> None:
    fixed = ", ".join(f"{stat.title()} {value}" for stat, value in plan["fixed"].items())
    terminal.show(f"Within {plan['budget']} EC{f', with {fixed}' if fixed else ''}:", "bold")
    alone = len(plan["highest"]) > 1
    for stat, value in plan["highest"].items():
        height = "as high as you like" if value is None else f"up to {value}"
        terminal.show(f"  {stat.title()} {height}{', with the other free stats at their least' * alone}")
    if alone:
        terminal.show()
        stats = list(plan["highest"])
        rows = [[build["shape"], *(build[stat] for stat in stats), build["ec"]] for build in plan["builds"]]
        terminal.show_table(["Or together", *map(str.title, stats), "EC"], rows)
    if not plan["highest"]:
        terminal.show(f"  It costs {plan['least']} EC, and has no stat left to raise.")
    terminal.show(f"Price list: {plan['price_list']}", "dim")
