"""What was understood of a card's effects, and the Custom offer for one that was not."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.language.breakdown import manner, reminders, seven_parts
from cardsmith.games.omniwar.language.lacking import missing_mechanic
from cardsmith.games.omniwar.language.meaning.drafts import Bearer
from cardsmith.games.omniwar.language.parts import Sentence
from cardsmith.games.omniwar.language.printer import wording
from cardsmith.games.omniwar.language.reading import read
from cardsmith.games.omniwar.pricing.examples import example_price
from cardsmith.games.omniwar.pricing.price_list import shipped_list
from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST
from cardsmith.model.finding import Finding
from cardsmith.model.remedy import Fix, Remedy
from cardsmith.model.words import series

_GUIDES = 2
_DRAW, _HIT = "Draw 2 cards.", "Deal 20 damage to target enemy Soldier."
_REVIVAL = "Put a Soldier from your graveyard onto the field."
DEEDS = {
    r"\bdraws?\b(?! phase)": _DRAW,
    r"\b(?:deals?|inflicts?|takes?) (?:\w+ )?(?:\d|damage)|\d (?:damage|dmg)": _HIT,
    r"\b(?:destroy|kill) (?:a|an|all|every|target|it|the|that)\b": "Destroy target enemy Soldier.",
    r"\b(?:banish|exile|imprison)": "Banish target enemy Soldier.",
    r"\b(?:bounce|(?:owner's|their) hands?\b)": "Return target enemy Soldier to its owner's hand.",
    r"\b(?:reviv|resurrect|comes? back)|(?:summon|return).*(?:grave|the field)": _REVIVAL,
    r"\b(?:steal|control of)": "Take control of target enemy Soldier this turn.",
    r"\btokens?\b": "Create 2 Ant tokens (H 5, OFF 5).",
    r"\bcop(?:y|ies)\b": "Create a copy of target friendly Soldier.",
    r"\b(?:search|reveals?) |top (?:\w+ )?cards?": "Search your deck for a card.",
    r"\bdiscards\b": "Target opponent discards 1 card.",
    r"\bheal(?:s|ed|ing)?\b": "Heal 10 damage from target friendly Soldier.",
    r"\bgains? (?:\d+ )?energy": "Gain 30 Energy.",
    r"\bloses? (?:\d+ )?energy": "Each opponent loses 20 Energy.",
    r"\blimit\b": "Your Energy Limit is 10 higher this turn.",
    r"\bcosts? [\w ]{0,16}(?:less|more)": "Continuous: your Soldiers cost 3 less.",
    r"(?<!goes )\b(?:off|atk|def|spd|stats)\b": "Target friendly Soldier gets +5 OFF permanently.",
    r"\b(?:poison|infect|burn)": "Target enemy Soldier gets Poison 3 permanently.",
    r"\b(?:prevent|protection|immune)": "Continuous: prevent 3 damage to this.",
    r"\b(?:negate|cancel)": "Negate target Event.",
    r"(?:can't|cant|cannot) attack|\b(?:freeze|stun)": "Target enemy Soldier cannot attack for 2 turns.",
    r"(?:extra|additional) attack|attacks? again": "Second Attack.",
}
"""The words for a thing that effects do, and an ordinary effect that does it."""


class Guide(NamedTuple):
    """A priced effect that is like one that has no price."""

    example: str
    ec: int


def explained(sentence: Sentence, bearer: Bearer) -> dict[str, Any]:
    """Give a sentence's standard wording, its seven parts, and what its keywords do."""
    on_event = bearer.type == "event"
    return {
        "sentence": wording(sentence, on_event=on_event),
        "manner": manner(sentence, on_event=on_event),
        "parts": seven_parts(sentence),
        "reminders": reminders(sentence),
    }


def assumptions(card: OmniwarCard) -> Iterator[Finding]:
    """Ask about each effect whose meaning rests on an assumption."""
    for index, text in enumerate(card.effects):
        if notes := read(text, card.bearer).notes:
            understood = card.understood[index]
            message = f'{card.name} has "{text}", which is read as "{understood}" {" ".join(notes)}'
            effects = [*card.effects[:index], understood, *card.effects[index + 1 :]]
            said = "If that is right, write it that way."
            remedy = Remedy(said, "", Fix("Yes, write it that way", card={"effects": effects}))
            field = f"effects.{index}"
            yield card.finding(
                "warning", "assumed-meaning", message, field, remedy=remedy if understood != text else None
            )


def guides(text: str) -> list[Guide]:
    """Give priced effects like a sentence: those known to be, or else those that do the same things."""
    lack = missing_mechanic(text)
    prices = shipped_list(NEWEST_PRICE_LIST)
    priced = (
        Guide(example, example_price(example, prices)[1])
        for example in (lack.like if lack else _with_its_deeds(text))
    )
    return list(islice((guide for guide in priced if guide.ec > 0), _GUIDES))


def _with_its_deeds(text: str) -> list[str]:
    """Give an example of each thing that a sentence does, in its order, and then two everyday effects."""
    words = text[:600].casefold().replace("’", "'")
    found = [(at.start(), example) for sign, example in DEEDS.items() if (at := re.search(sign, words))]
    return list(dict.fromkeys([*(example for _, example in sorted(found)), _DRAW, _HIT]))


def custom_offer(text: str) -> str:
    """Say how to keep a sentence as it is, at an agreed price."""
    prices = series(f'{guide.ec} EC for "{guide.example}"' for guide in guides(text))
    return (
        'Reword it, or keep your words at a price that your table agrees: start them with "Custom (N EC):". '
        f"As a guide to N, these other effects cost {prices}"
    )
