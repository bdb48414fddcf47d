"""Run a game's rules over a deck."""

from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding

_ORDER = {"error": 0, "warning": 1, "advice": 2}


def check(deck: Deck) -> list[Finding]:
    """Give every finding at once, those from reading included: errors first, each kind in file order."""
    findings = [*deck.notes, *(finding for rule in deck.game.rules for finding in rule(deck))]
    return sorted(findings, key=_rank)


def _rank(finding: Finding) -> tuple[int, str, int]:
    source = finding.source
    return (_ORDER[finding.severity], source.file if source else "", source.line or 0 if source else 0)
