"""`cardsmith power`."""

from math import ceil, floor
from typing import TYPE_CHECKING, Annotated

import typer

from cardsmith.cli import terminal
from cardsmith.cli.commands.omniwar.options import Bot, WhoPlays, playing, show_not_simulated, show_paragraph
from cardsmith.cli.options.deck import AsJson, DeckPath, Reading, Seed, reads_decks

if TYPE_CHECKING:
    from cardsmith.games.omniwar.power.report import PowerReport


@reads_decks
def command(
    reading: Reading,
    path: DeckPath,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="About how many games to play: a few seconds' worth unless said."),
    ] = None,
    bot: WhoPlays = Bot.quick,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Measure how strong a whole Omniwar deck is, where 1.00 is even with plain Soldiers."""
    from cardsmith.games.omniwar.power.measure import power

    deck = reading.load(path)
    with playing(as_json) as progress:
        report = power(deck, games, seed=seed, bot=bot.value, progress=progress)
    if as_json:
        terminal.show_json(report.as_json())
    else:
        _show(report)
    if report.standing == "over":
        raise typer.Exit(1)


def _show(report: "PowerReport") -> None:
    from cardsmith.games.omniwar.power.report import MEANING

    found = report.power
    low, high = floor(100 * found.low) / 100, ceil(100 * found.high) / 100
    terminal.show(f"Power {report.figure} (likely {low:.2f} to {high:.2f})", "bold")
    show_paragraph(report.comparison)
    if report.standing:
        show_paragraph(
            report.ruling, {"within": "good", "unsure": "warning", "over": "error"}[report.standing]
        )
    show_paragraph(report.carriers)
    if cards := [*report.carried_by, *reversed(report.held_back_by)]:
        terminal.show()
        rows = [(card.name, card.count, card.ec, f"{100 * card.edge.value:+.0f}") for card in cards]
        terminal.show_table(
            ("Card", "Copies", "EC", "Wins in 100, against a plain Soldier in its place"), rows
        )
    terminal.show()
    show_not_simulated(report.not_simulated)
    details = f"{report.games:,} games, {report.bot} bot, {report.price_list}, --seed {report.seed}."
    show_paragraph(f"{MEANING} {details}", "dim")
