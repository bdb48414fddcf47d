"""The checks on each card, in every format."""

from collections.abc import Iterator

from cardsmith.games.gwar.cards import BASIC_SUITS, CONQUEST_DECK, SUITS, Foe, GwarCard, PlayCard
from cardsmith.games.gwar.factions import FACTIONS, GwarSettings, faction_key
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding
from cardsmith.model.words import nearest, series

_FOE_ICONS = ("attack", "defeat-effect")
_PLAY_ICONS = ("attack", "defense", "minion-spawn")


def has_faction(deck: Deck) -> Iterator[Finding]:
    """Rulebook: every card but Starters and Generics has a faction icon. Only Advanced Scoring needs it."""
    for card in deck.cards_of(GwarCard):
        if card.type not in BASIC_SUITS and not card.factions:
            message = (
                f"{card.name} has no faction icon; all cards but Starters and Generics have one. "
                "Give it factions if you play with Advanced Scoring."
            )
            yield card.finding("warning", "no-faction", message, "factions")


def factions_are_known(deck: Deck) -> Iterator[Finding]:
    """Our ruling: factions are open, but one that nothing scores may be a slip."""
    names = [*(faction.name for faction in FACTIONS), *deck.settings_as(GwarSettings).bonuses]
    seen = set(map(faction_key, names))
    for card in deck.cards_of(GwarCard):
        for name in card.factions:
            if faction_key(name) in seen:
                continue
            if near := nearest(name, names, cutoff=0.75):
                message = f"{card.name} has the faction {name}, which is unknown. Did you mean {near[0]}?"
                yield card.finding("warning", "unknown-faction", message, "factions")
            else:
                seen.add(faction_key(name))
                message = f"No values are known for a set of {name}. To score it, give them under bonuses."
                yield card.finding("advice", "unscored-faction", message, "factions")


def icons_fit_anatomy(deck: Deck) -> Iterator[Finding]:
    """Rulebook: only Villains have defeat effects, and they neither defend nor spawn."""
    for card in deck.cards_of(GwarCard):
        allowed = _FOE_ICONS if isinstance(card, Foe) else _PLAY_ICONS
        for icon in card.icons:
            if icon not in allowed:
                message = (
                    f"{card.name} has the {icon} icon; {SUITS[card.type]} cards may have "
                    f"{series(allowed, 'or')}. Remove it, or change the suit."
                )
                yield card.finding("error", "wrong-icon", message, "icons")


def warsongs_spawn(deck: Deck) -> Iterator[Finding]:
    """Our ruling: the rulebook's Minions all come from Warsongs."""
    for card in deck.cards_of(PlayCard):
        if "minion-spawn" in card.icons and card.type != "warsong":
            message = (
                f"{card.name} spawns Minions, which in the rulebook only Warsongs do. Make it a warsong."
            )
            yield card.finding("warning", "spawn-outside-warsong", message, "icons")


def either_has_both(deck: Deck) -> Iterator[Finding]:
    """Our ruling: a choice of resource needs an amount of each."""
    for card in deck.cards_of(PlayCard):
        if card.either and not (card.conquest and card.violence):
            message = (
                f"{card.name} offers either {card.conquest} Conquest or {card.violence} Violence, "
                "which is no choice. Give it both, or remove either."
            )
            yield card.finding("warning", "either-needs-both", message, "either")


def has_cost(deck: Deck) -> Iterator[Finding]:
    """Our ruling: a card that is bought or defeated shows a price. A spawning Warsong is never bought."""
    for card in deck.cards_of(GwarCard):
        priced = card.type in (*CONQUEST_DECK, "villain", "generic") and "minion-spawn" not in card.icons
        if priced and card.cost is None:
            message = f"{card.name} has no cost. Give it one in {card.paid_in.title()}, or 0 if it is free."
            yield card.finding("warning", "no-cost", message, "cost")


RULES = (has_faction, factions_are_known, icons_fit_anatomy, warsongs_spawn, either_has_both, has_cost)
