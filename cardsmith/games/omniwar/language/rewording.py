"""Offer what a refused sentence may mean. Its other words all stay, and each offer says what it changed."""

import re
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from cardsmith.games.omniwar.language.meaning.drafts import Bearer
from cardsmith.games.omniwar.language.parts import Effect, Sentence
from cardsmith.games.omniwar.language.reading import read

_MOST_TRIES, _MOST_OFFERS, _LONGEST = 40, 4, 300


class Change(NamedTuple):
    """Words that can be put in the rules' terms, in each of the ways that they could be meant."""

    sign: str
    ways: tuple[str, ...]
    why: str
    """`{}` is the words that were changed."""


class Offer(NamedTuple):
    """Meanings for the writer to choose from, with what was changed or assumed to reach them."""

    meanings: tuple[Sentence, ...] = ()
    reasons: tuple[str, ...] = ()


def _word(sign: str, *ways: str) -> Change:
    return Change(rf"\b(?:{sign})\b", ways, '"{}" is no word of the rules.')


_END = r"(?=\s*(?:[.,;]|$|and\b|then\b|when|at the\b|if\b))"
_CARDS = r"(?P<cards>(?:an?|one|\d+|target|all|each|your|this|up to)\b[\w' -]*?)"
_ITS = r"(?P<verb>s?)"
CHANGES = (
    # The same thing in other words.
    _word(f"(?:vanquish|eliminate|execute|murder|assassinate|demolish|shatter|crush){_ITS}", "destroy"),
    _word("vanquished|eliminated|executed|murdered|shattered|wrecked", "destroyed"),
    _word("perishes|falls in battle|is knocked down", "dies"),
    _word(f"(?:mend|cure|patch up){_ITS}", "heal"),
    _word(f"(?:earn|obtain|acquire|collect|generate|produce|recharge){_ITS}", r"gain\g<verb>"),
    _word(r"(?:cause|dish out|dishes out)s?(?= \w+ damage)", "deal"),
    _word(r"(?:pick up|pull|grab)(?= \w+ cards?(?! from))", "draw"),
    _word(f"(?:deploy|conjure|call forth){_ITS}", "summon"),
    _word("deployed|conjured", "summoned"),
    _word("rival|adversary|other person", "opponent"),
    _word(r"(?:fighter|champion)(?P<verb>s?)", r"Soldier\g<verb>"),
    _word("draw pile", "deck"),
    _word("trash pile|scrap pile|cemetery|the trash", "graveyard"),
    _word("hit ?points|life total", "Health", "Energy"),
    _word("quickness|agility|initiative", "SPD"),
    _word("armou?r", "DEF"),
    _word("this round|for the round", "this turn"),
    _word("(?:each|every) round", "at the start of your turn", "at the start of each turn"),
    Change(
        r"\b(?:simply|please|instantly|immediately|automatically|right away|straight away|a total of)\b",
        ("",),
        '"{}" is left out.',
    ),
    # Words that could be one of several rules.
    _word("invincible|unkillable|immortal", "Indestructible", "immune to all damage"),
    Change(
        rf"\b(?:remove|get rid of)s? {_CARDS}(?: from the field)?{_END}",
        (r"destroy \g<cards>", r"banish \g<cards>", r"return \g<cards> to its owner's hand"),
        "It does not say where the card goes.",
    ),
    Change(
        r"\b(?P<verb>gains?|gets?) (?P<n>\d+) (?:life|lives)\b",
        (r"heals \g<n> damage", r"gets +\g<n> Health permanently"),
        "A card has Health, which can be healed or raised.",
    ),
    Change(r"\b(?P<n>\d+) life\b", (r"\g<n> Health",), "A card has Health, not life."),
    Change(
        r"\bput (?P<n>\d+) damage counters? on\b",
        (r"deal \g<n>0 damage to", r"deal \g<n> damage to"),
        "There are no damage counters, so say how much damage they are.",
    ),
    Change(
        r"\bremove (?P<n>\d+) damage counters? from\b",
        (r"heal \g<n>0 damage from", r"heal \g<n> damage from"),
        "There are no damage counters, so say how much damage they are.",
    ),
    Change(
        r"\bgain (?P<n>\d+) (?:mana(?: crystals?)?|energy) this turn(?: only)?",
        (r"your Energy Limit is \g<n> higher this turn",),
        "Energy that is gained stays, and it is the Limit that says how much you can spend.",
    ),
    Change(r"^\(?(?P<n>\d+)\)?(?=[:,] )", (r"Pay \g<n> Energy",), 'It does not say what "{}" is.'),
    # Something that is left unsaid.
    Change(
        r"\b(?:destroyed|dead|fallen) (?P<cards>soldiers?|objects?|cards?)\b(?! from|')",
        (r"\g<cards> from your graveyard", r"\g<cards> from any graveyard"),
        "A card that was destroyed is in a graveyard.",
    ),
    Change(
        rf"\b(?:deals?|inflicts?) \d+ damage{_END}",
        (r"\g<0> to target enemy Soldier", r"\g<0> to target opponent", r"\g<0> to any target"),
        "It does not say who takes the damage.",
    ),
    Change(
        rf"\b(?:heal|restore)s? (?P<n>\d+)(?: health| hp| damage)?{_END}",
        (r"heal \g<n> damage from target friendly Soldier", r"gain \g<n> Energy"),
        "It does not say whether a card or a player is healed.",
    ),
    Change(rf"\bheals? {_CARDS}{_END}", (r"fully heal \g<cards>",), "It does not say how much is healed."),
    Change(
        r"\badds? (?P<cards>[\w' -]+?) to your hand",
        (r"add \g<cards> from your deck to your hand", r"add \g<cards> from your graveyard to your hand"),
        "It does not say where the card comes from.",
    ),
    Change(
        rf"\b(?:bring back|(?:special )?summon)s? {_CARDS}{_END}",
        tuple(rf"summon \g<cards> from your {pile}" for pile in ("graveyard", "hand", "deck")),
        "It does not say where the card comes from.",
    ),
)
_ONE_OF_TWO = re.compile(
    r"(?P<lead>.*[,:] )?(?P<start>[^,:]*?\b(?:an?|target|1|one) (?:enemy |friendly )?)"
    r"(?P<first>\w+) or (?:an? )?(?P<second>\w+)(?P<rest>[^,:]*)",
    re.IGNORECASE,
)
_FROM_EITHER = re.compile(
    r"(?P<lead>.*[,:;] )?(?P<start>[^,:;]*?\byour )(?P<first>hand|deck|graveyard|gy) or (?:your )?"
    r"(?P<second>hand|deck|graveyard|gy)(?P<rest>[^,:]*)",
    re.IGNORECASE,
)
_AS_A_CHOICE = 'Cards of one kind or another are written with "choose one".'


def reworded(text: str, bearer: Bearer) -> Offer:
    """Give the meanings that the fewest changes make of a sentence."""
    if len(text) > _LONGEST:
        return Offer()
    if choice := _as_a_choice(text, bearer):
        return choice
    fitting = [change for change in CHANGES if re.search(change.sign, text, re.IGNORECASE)]
    plans = (plan for size in (1, 2, 3) for plan in combinations(fitting, size))
    for plan in islice(plans, _MOST_TRIES):
        tries = list(islice(_changed(text, plan), _MOST_TRIES // len(plan)))
        readings = [(read(words, bearer), reasons) for words, reasons in tries]
        if found := {one.sentence: (*reasons, *one.notes) for one, reasons in readings if one.sentence}:
            meanings = tuple(found)[:_MOST_OFFERS]
            return Offer(meanings, tuple(dict.fromkeys(why for one in meanings for why in found[one])))
    return Offer()


def _changed(text: str, plan: tuple[Change, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each text that some changes make, and their reasons."""
    if not plan:
        yield text, ()
    elif found := re.search(plan[0].sign, text, re.IGNORECASE):
        for way in plan[0].ways:
            for words, reasons in _changed(re.sub(plan[0].sign, way, text, flags=re.IGNORECASE), plan[1:]):
                yield words, (plan[0].why.format(found[0]), *reasons)


def _as_a_choice(text: str, bearer: Bearer) -> Offer | None:
    """Make "a Dragon or a Bird" a choice, which is the same only for one thing done to one card."""
    for found in filter(None, (one.fullmatch(text.rstrip(". ")) for one in (_ONE_OF_TWO, _FROM_EITHER))):
        first, second = (found["start"] + found[word] + found["rest"] for word in ("first", "second"))
        reading = read(f"{found['lead'] or ''}choose one: {first}; or {second}", bearer)
        actions = reading.sentence.actions if isinstance(reading.sentence, Effect) else ()
        single = all(
            one.target.count == 1
            and one.target.pick == "chosen"
            and not one.per
            and (one.target.who == "cards" or (one.verb in ("search", "recover") and one.amount == 1))
            for one in actions
        )
        if reading.sentence and single and [one.mode for one in actions] == [1, 2]:
            return Offer((reading.sentence,), (_AS_A_CHOICE, *reading.notes))
    return None
