"""The line that sums up a check."""

from collections import Counter
from collections.abc import Sequence

from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding, is_legal
from cardsmith.model.words import counted


def verdict(deck: Deck, findings: Sequence[Finding]) -> str:
    """Say whether the deck is legal, under which rules, and how much was found."""
    tally = Counter(finding.severity for finding in findings)
    found = [counted(tally[kind], kind) for kind in ("error", "warning") if tally[kind]]
    facts = ", ".join([counted(deck.total, "card"), *found] if deck.cards else found)
    state = "legal" if is_legal(findings) else "not legal"
    return f"{deck.name} is {state} in {deck.game.title} ({deck.format}){': ' if facts else ''}{facts}."
