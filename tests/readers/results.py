"""Short forms of a deck, to compare with."""


def counts(deck, zone="main"):
    return {card.name: card.count for card in deck.zone(zone)}


def columns(deck):
    return [dict(card.columns) for card in deck.cards]


def notes(deck, code):
    return [note for note in deck.notes if note.code == code]


def note(deck, code):
    (only,) = notes(deck, code)
    return only


def codes(findings):
    return [found.code for found in findings]
