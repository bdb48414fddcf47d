"""`cardsmith check`."""

import typer

from cardsmith.cli import terminal
from cardsmith.cli.deck_options import AsJson, DeckPath, Reading, reads_decks
from cardsmith.cli.verdict import verdict
from cardsmith.model.checking import check
from cardsmith.model.finding import is_legal


@reads_decks
def command(reading: Reading, path: DeckPath, as_json: AsJson = False) -> None:
    """Report every rule that a deck breaks, with its place and how to mend it."""
    deck = reading.load(path, quiet=True)
    findings = check(deck)
    legal = is_legal(findings)
    summary = deck.game.summary(deck)
    if as_json:
        found = [finding.as_json() for finding in findings]
        terminal.show_json({"legal": legal, "findings": found, "summary": dict(summary)})
    else:
        terminal.report(findings, as_result=True)
        for label, value in summary.items():
            terminal.show(f"{label}: {value}")
        terminal.show(verdict(deck, findings), "good" if legal else "error")
    raise typer.Exit(0 if legal else 1)
