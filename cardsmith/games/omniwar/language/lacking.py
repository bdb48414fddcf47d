"""Mechanics of other games that Omniwar lacks, by the words that give them away."""

import re
from typing import NamedTuple


class Lack(NamedTuple):
    """Something that Omniwar has no way to say."""

    what: str
    signs: tuple[str, ...]
    like: tuple[str, ...]
    """Effects that it does have, whose prices are a guide."""


_HIT = ("Deal 20 damage to target enemy Soldier.", "Deal 10 damage to up to 2 enemy Soldiers.")
_NEGATION = ("Negate target Event.", "Target enemy Soldier is Silenced permanently.")
_CARDS = ("Draw 2 cards.", "Search your deck for a card.")
_BOOST = ("Continuous: your other Soldiers get +3 OFF.", "Target friendly Soldier gets +5 OFF permanently.")
LACKS = (
    Lack(
        "extra or skipped turns, though a Draw Phase or a Battle Phase can be skipped",
        (r"(?:extra|another|additional|second) (?:turn|battle phase|combat)", r"skips? \w+ (?:next )?turn"),
        (
            "Target opponent skips their next Battle Phase and skips their next Draw Phase.",
            "Your Soldiers have Second Attack this turn.",
        ),
    ),
    Lack(
        "way to win or lose but by Energy",
        (
            r"\b(?:wins?|loses?) the (?:game|duel|match)",
            r"\b(?:you|u) win\b(?! (?:the|a) (?:coin|flip|toss|battle|fight|roll))",
            r"would lose,",
        ),
        ("Deal 1000 damage to target opponent.", "Gain 200 Energy."),
    ),
    Lack(
        "face-down cards or battle positions",
        (r"face[- ]?down", r"(?:attack|defense|battle) (?:position|mode)", r"\bflip:"),
        ("Stealth.", "Target enemy Soldier cannot attack for 2 turns."),
    ),
    Lack(
        "places or neighbours on its field",
        (r"adjacent|next to (?:it|this)|\blanes?\b|\bcolumn|\bbench",),
        _BOOST,
    ),
    Lack(
        "tapping",
        (r"\buntap|\btapped\b",),
        ("Target enemy Soldier cannot attack for 2 turns.", "Second Attack."),
    ),
    Lack(
        "way to change a Target, though Taunt draws attacks and a card can take another's damage",
        (
            r"redirect|reflect|change the (?:attack )?target",
            r"(?:attacks?|targets?) (?:this(?: \w+)?|it) instead",
        ),
        ("When an enemy Soldier attacks: negate the attack of the attacker.", "Negate target Event."),
    ),
    Lack(
        "way to exchange Energy, hands, decks or cards",
        (r"(?:swap|switch|exchange|trade)s? (?:your |the )?(?:energy|life|hands?|control|decks?)",),
        (
            "Take control of target enemy Soldier permanently.",
            "Target opponent loses 100 Energy and you gain 100 Energy.",
        ),
    ),
    Lack(
        "way to copy an effect or an Event, though it can create a copy of a card on the field",
        (
            r"(?:gains?|cop(?:y|ies)) (?:all )?(?:the |its |that \w+'s )?(?:effects?|abilit)",
            r"becomes? a copy|is copied|copy [\w ]{1,12} (?:event|spell)",
            r"has (?:all )?the (?:effects|abilities) of|(?:cast|play) a copy|triggers? twice|^storm\b",
        ),
        ("Create a copy of target Soldier.", "Return an Event from your graveyard to your hand."),
    ),
    Lack(
        "way to change what kind of card something is",
        (
            r"(?:treated|counts?) as|(?:power source|class|type) (?:becomes|changes)",
            r"change .{0,30}(?:power source|class)|its other types",
            r"becomes an? [\w/ ]{0,24}\b(?:soldier|object)\b",
        ),
        ("Flying.", "Protection from Fire."),
    ),
    Lack(
        "effects that an opponent can pay to avoid",
        (r"unless (?:they|\w+ controller|your opponent|that player) (?:pay|discard|sacrifice)",),
        ("Negate target Event.", "Target opponent loses 20 Energy."),
    ),
    Lack(
        "damage that is shared out among Targets",
        (r"(?:damage|deal).*(?:divided|split) (?:as you|however|among|between|randomly|evenly)",),
        _HIT,
    ),
    Lack(
        "naming or guessing of cards, or secret choices",
        (r"\b(?:name|declare) (?:a|the top) card|\bguess (?!it|right|correct|heads|tails)|\bsecretly\b",),
        _NEGATION,
    ),
    Lack(
        "attacks on several Targets, or blocks by or of several cards",
        (
            r"attacks? (?:all|each|every) (?!turn|battle|other if|other\.)",
            r"block (?:any number|an additional|two|up to)|by (?:two|2) or more|menace",
        ),
        ("Second Attack.", "When this attacks: deal 5 damage to all enemy Soldiers."),
    ),
    Lack("cards from outside the deck, but for tokens and the Reserve", (r"\bdiscover\b(?!.*deck)",), _CARDS),
    Lack(
        "way to negate the effect of a card on the field as it is used, though that card can be Silenced",
        (r"(?:negate|counter) (?:target|an|that) (?:card )?(?:effect|abilit)",),
        _NEGATION,
    ),
    Lack(
        "Targets that are compared with another card",
        (
            r"(?:higher|lower|less|more|greater) (?:\w+ )?than (?:this|its|it)\b",
            r"with (?:higher|lower) \w+\.?$",
            r"(?:faster|slower|stronger|weaker) than|(?:the same|shares? an?) (?:power source|class|name)",
        ),
        ("Destroy target enemy Soldier.", "Destroy target enemy Soldier with OFF 10 or less."),
    ),
    Lack(
        "amounts that a player chooses, or that fill a hand",
        (r"any (?:number|amount) of|until (?:you|they) have|\bpay x\b|\b(?:draw|discard|mill|pay) up to",),
        (_CARDS[0], _HIT[0]),
    ),
    Lack(
        "choice of a Class or a Power Source during play, so the card must name one",
        (r"(?:choose|name|declare|pick) an? (?:class|sub-?class|power source|(?:\w+ )?type)\b",),
        _BOOST,
    ),
    Lack(
        "counters on players",
        (r"\b(?:they|you|player|opponent) (?:gets?|gains?) \w+ (?:\w+ )?counters?\b",),
        ("Target opponent loses 20 Energy.", "Target enemy Soldier gets Poison 3 permanently."),
    ),
    Lack("limit on the size of a hand", (r"hand size limit|maximum hand size",), _CARDS),
    Lack("teammates in its effects, which are for two players", (r"team-?mate|your partner",), _CARDS),
    Lack(
        "choices for an opponent to make, but for what to discard or sacrifice",
        (
            r"opponent (?:chooses:|chooses one|splits|separates)|\bbids?\b",
            r"(?:player|owner|controller|opponent) may\b|(?:any player|its owner) can pay",
        ),
        ("Target opponent sacrifices 1 Soldier.", "Choose one: draw 2 cards; or gain 40 Energy."),
    ),
    Lack(
        "choice of more than one from a list",
        (r"choose (?:two|three|2|3|all|both) ?(?:[-:—]|of the following)",),
        ("Choose one: draw 2 cards; or gain 40 Energy.", _CARDS[0]),
    ),
    Lack(
        "way to give a card to an opponent",
        (
            r"\b(?:this|it)(?: face up)? (?:to|into|onto) "
            r"(?:your|an|the|their) opponent'?s? (?:field|deck|hand|side)",
            r"(?:pass|give) this (?:card )?to",
        ),
        ("Take control of target enemy Soldier this turn.", "Target opponent loses 20 Energy."),
    ),
    Lack(
        "way to play an Event from a graveyard, or a card from an opponent's deck",
        (r"flashback|as if it were yours|(?:play|cast) an? (?:event|spell) from [\w' ]{0,16}grave",),
        (
            "Return an Event from your graveyard to your hand.",
            "Put a Soldier from your graveyard onto the field.",
        ),
    ),
    Lack(
        "cards under other cards but for forms, though a card can be banished for a time",
        (
            r"(?:under|beneath|inside) this\b|\bunderneath|^imprint",
            r"(?:equip|attach) [\w' ]{1,16}soldier to this",
        ),
        ("Banish target enemy Soldier for 2 turns.", "Banish target enemy Soldier."),
    ),
    Lack(
        "way to look back at an earlier turn, or at the last card played",
        (r"(?:last|previous) turn|last card (?:[\w ]{1,16} )?played",),
        (
            "Gain 10 Energy for each card you played this turn.",
            "Draw 1 card for each Soldier destroyed this turn.",
        ),
    ),
    Lack(
        "way to change how battles work, but for its keywords",
        (
            r"slowe(?:r|st) \w+ (?:attack|strike)",
            r"(?:def|defense) instead of (?:\w+ )?(?:off|atk)|objects can attack",
            r"you choose the targets? of|instead of attacking",
        ),
        ("First Strike.", "Swap target Soldier's OFF and DEF this turn."),
    ),
    Lack(
        "way to set a player's Energy to a number, or to step in as it changes",
        (r"energy (?:becomes|is set to|back to|would (?:hit|reach|drop|fall))|would gain energy",),
        ("Gain 100 Energy.", "Continuous: each opponent cannot gain Energy."),
    ),
    Lack(
        "Dependent Triggers that outlast their card, though an Object can have one",
        (r"rest of the (?:game|duel),? (?:when|each time)",),
        ("When your turn starts: draw 1 card.", "When your turn starts: gain 15 Energy."),
    ),
    Lack(
        "way to make one part of an effect optional: all of it is used, or none",
        (r"(?:[.;]|\bthen|\band),? you may\b",),
        ("Draw 2 cards and discard 1 card.", "Choose one: draw 2 cards; or gain 40 Energy."),
    ),
    Lack(
        "way to send a chosen card from a deck to a graveyard, though the top cards can be milled",
        (r"(?:your deck for|send (?!the top)[\w ]{1,30} from your deck)[\w ,]{0,50}to \w+ (?:grave|gy)",),
        ("Mill 4 cards.", _CARDS[1]),
    ),
    Lack(
        'way to tell where a played card came from, though "When you play a Fusion card" can be written',
        (r"^(?:when|if|each time)[\w ]+(?:play|summon)[\w ]* from \w+ (?:reserve|graveyard|gy|deck)[,:]",),
        ("When you play a Fusion card: draw 1 card.", "When this is played: draw 1 card."),
    ),
    Lack(
        "way to add up dice, though one die may have any number of sides",
        (r"\b(?:two|three|four|[2-9]) (?:[\w-]+ )?dice|\b[2-9]d\d",),
        ("Roll a d12 and deal damage to target enemy Soldier equal to the result.", _HIT[0]),
    ),
    Lack(
        "effects that wait for another card's coin or die",
        (r"\bwhen(?:ever)? you (?:win|lose|flip|roll) a (?:coin|flip|die)",),
        ("Flip a coin. If heads, gain 30 Energy.", "Flip a coin. If heads, draw 2 cards."),
    ),
    Lack(
        "way to keep a card from being healed, sacrificed or returned",
        (r"(?:can't|cant|cannot) be (?:healed|sacrificed|tributed|returned|banished)",),
        ("Hexproof.", "Target enemy Soldier gets Poison 3 permanently."),
    ),
    Lack(
        "way to replace a draw or a discard with something else",
        (r"would (?:draw|discard|be discarded)",),
        ("When you draw a card: gain 10 Energy.", "Target opponent skips their next Draw Phase."),
    ),
    Lack(
        "way to keep an Event from being negated",
        (r"(?:can't|cant|cannot) be (?:negated|countered)",),
        _NEGATION,
    ),
    Lack(
        "way to shut a graveyard, though its cards can be banished",
        (r"(?:can't|cant|cannot) (?:be )?\w+ (?:\w+ )?from (?:the|a|any|their) grave",),
        ("Banish all cards from an opponent's graveyard.", "Continuous: each opponent cannot play Events."),
    ),
)


def missing_mechanic(text: str) -> Lack | None:
    """Give what a sentence that cannot be read needs and Omniwar lacks, if we can tell."""
    words = text[:600].casefold().replace("’", "'")
    return next((lack for lack in LACKS if re.search("|".join(lack.signs), words)), None)
