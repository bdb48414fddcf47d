"""Keywords: their names, the other games' names for them, and the same things spelt out."""

from typing import Any

from cardsmith.games.omniwar.language.grammar.building import Actions, acts, joined, making, says
from cardsmith.games.omniwar.language.matching.patterns import Form, Rules, form, means, same, words
from cardsmith.games.omniwar.language.mechanics.table import KEYWORDS
from cardsmith.games.omniwar.language.parts import ALL, IT, Kind

NO_WAITING = (
    "Soldiers can already attack on the turn that they are played, and never tap, so that part is left out."
)
OWN_EFFECTS = "It is read as Hexproof, so your own effects can still choose it."
_DIRECT = "Any Soldier may attack a player, so this is read as Unblockable."
_SECOND = "It is read as Second Attack: it may attack once more after the first strikes."
_AS_PROTECTION = "It is read as Protection: such cards cannot damage, block or choose it."

_NAMES = {
    "piercing": ("Piercing", "pierce|trample|overwhelm", "piercing damage"),
    "lifelink": ("Lifelink", "lifesteal|life-steal|lifedrain|vampiric|drain", "life link|steal"),
    "deathtouch": ("Deathtouch", "poisonous|venomous|lethal", "death touch"),
    "first strike": ("First Strike", "first-strike", "quick attack"),
    "double strike": ("Double Strike", "double-strike"),
    "second attack": ("Second Attack", "windfury", "double attack"),
    "ignores defense": ("Ignores DEF", "armor|armour piercing", "armor-piercing"),
    "flying": ("Flying", "flight"),
    "reach": ("Reach",),
    "unblockable": ("Unblockable",),
    "taunt": ("Taunt", "provoke|guard"),
    "stealth": ("Stealth [until it attack]", "stealthed"),
    "hexproof": ("Hexproof",),
    "indestructible": ("Indestructible",),
    "last stand": ("Last Stand", "endure|sturdy"),
    "shield": ("Shield", "divine shield", "barrier", "a divine? shield", "shielded"),
    "silenced": ("silenced",),
}


def _grants(keyword: str, *patterns: str, **fixed: Any) -> Form:
    return says("grant", *patterns, keyword=KEYWORDS[keyword].name, **fixed)


def _both(first: str, second: str, *patterns: str, note: str = "") -> Form:
    granted = [acts("grant", target=IT, keyword=keyword) or () for keyword in (first, second)]
    return means(granted[0] + granted[1], *patterns, note=note)


def _protected_twice(**kinds: Kind) -> Actions:
    return sum((acts("grant", target=IT, keyword="protection", kind=one) or () for one in kinds.values()), ())


RULES: Rules = {
    "keyword-name": [means(KEYWORDS[name].name, *patterns) for name, patterns in _NAMES.items()],
    "keywords": [form(joined, "{keyword}", "{keyword} and {keywords}", "{keyword} ,|/|; and? {keywords}")],
    "keyword": [
        making(acts, "{keyword-name:keyword}", verb="grant", target=IT),
        _grants("cannot be attacked", "cannot be attacked"),
        _grants("hexproof", "shroud|elusive|untargetable", note=OWN_EFFECTS),
        _grants("protection", "Protection from {foes:kind}", "protection against {foes:kind}"),
        form(_protected_twice, "protection from {foes} and from? {foes:second}", doubt=1),
        _grants("immune", "immunity to|from {effects-of:kind}"),
        says("cannot attack", "defender"),
        says("poison", "Poison {n:amount}", doubt=1),
        says("prevent", "armor|armour|tough|resist|resistance {n:amount}"),
        means((), "haste|charge|rush|vigilance", note=NO_WAITING),
    ],
    "cannot": words(
        "cannot", "can|may not", "can (never | no longer)", "is unable to", "is not (able | allowed) to"
    ),
    "effect": words(
        "card? effect|ability", "(spell | event) (or | and | /) (effect | ability)", "effect or event"
    ),
    "effects-of": [
        means(Kind(), "(all | any | other | enemy | <opponent's>)? other? <effect>"),
        same("{foes}", "the effect of {foes}", "<opponent's>? {foes} 's? effect"),
    ],
    "spelt-out": [
        _grants("unblockable", "<cannot> be blocked", "<cannot> be blocked by {foes:kind}", "ignore blocker"),
        _grants("unblockable", "can|may attack (directly | <opponent> ['s energy] directly)", note=_DIRECT),
        _grants(
            "blocked only by",
            "can be blocked only by {foes:kind}",
            "(can|may only be | is)? blocked only? by {foes:kind}",
            "<cannot> be blocked ,? except by {foes:kind}",
        ),
        _grants("reach", "can block (soldier with flying | flying soldier | flyer|flier)"),
        _grants("piercing", "deal|inflict|do piercing battle? damage"),
        _grants("first strike", "always? strike|attack|hit|goes first [in battle] [,? regardless of spd]"),
        _grants("double strike", "strike|hit twice [in battle]", "deal its? battle? damage twice"),
        _grants("second attack", "(can | may)? attack (twice | 2 times | two times) <a-turn>?"),
        _grants("second attack", "can|may make (a second | two | 2 | an additional|extra) attack <a-turn>?"),
        _grants(
            "second attack",
            "can|may attack (again | a second time | once more | one more time)",
            note=_SECOND,
        ),
        _grants("ignores defense", "ignore <their-defense> [when attacking | in battle]"),
        _grants("taunt", "must be attacked [first | if able | before (any? other card|soldier | you)]"),
        _grants(
            "cannot be attacked",
            "<cannot> be attacked",
            "<cannot> be (targeted for|by | the target of) an? attack",
        ),
        _grants("cannot be attacked", "<cannot> be (chosen | targeted) as an attack target"),
        _grants(
            "cannot attack players",
            "<cannot> attack players",
            "<cannot> attack (<opponent> directly? | directly)",
        ),
        form(
            lambda: (
                (acts("cannot attack", target=IT) or ())
                + (acts("grant", target=IT, keyword="cannot be attacked") or ())
            ),
            "<cannot> attack or|nor be attacked",
        ),
        _grants("cannot attack players", "can only attack (soldier and|or object | card)"),
        _grants("must attack", "must attack", "(must | has to) attack [each turn|battle phase?] [if <able>]"),
        _grants("must attack", "attack each turn|battle if <able>"),
        _grants(
            "hexproof", "<cannot> be (targeted | chosen | the target of) by? (enemy | <opponent's>) <effect>"
        ),
        _grants(
            "hexproof", "<cannot> be targeted by (<opponent> | opponents | <opponent's> card | enemy card)"
        ),
        _grants("hexproof", "<cannot> be (targeted | the target of) by? <effect> <opponent> control"),
        _grants("hexproof", "<cannot> be (targeted | the target of) [by? <effect>]", note=OWN_EFFECTS),
        _grants(
            "protection",
            "<cannot> be (targeted by | the target of) {foes:kind}",
            note=_AS_PROTECTION,
            doubt=1,
        ),
        _grants(
            "immune",
            "is? immune to {effects-of:kind}",
            "(is? unaffected | (is not | isn't) affected) by {effects-of:kind}",
            doubt=1,
        ),
        _grants("immune", "<cannot> be affected by {effects-of:kind}"),
        _grants("protection", "is? immune to {source-only:kind}", note=_AS_PROTECTION),
        _grants("protection", "is protected from {foes:kind}"),
        _grants("indestructible", "<cannot> (be destroyed | die) [by battle or by? <effect>]"),
        _grants(
            "survives battle",
            "<cannot> be destroyed in battle",
            "<cannot> (be destroyed | die) (<in-battle> | by battle damage | by attack)",
        ),
        _grants("survives effects", "<cannot> be destroyed by effects", "<cannot> be destroyed by <effect>"),
        _grants(
            "last stand",
            "survive the first (hit | attack | blow | time) [that? it? would be? destroy|destroyed it?] "
            "with 1|one health",
        ),
        _grants(
            "silenced",
            "lose (all | its | all its | all of its | their) effect|ability",
            "has no effect|ability",
        ),
        _grants(
            "silenced",
            "<cannot> (use | activate) (its | their | any)? effect|ability",
            "has its|their effect negated",
        ),
        _both(
            "cannot be attacked",
            "hexproof",
            "<cannot> be (attacked or targeted | targeted or attacked) by (enemy | <opponent's>) <effect>",
        ),
        _both(
            "cannot be attacked",
            "hexproof",
            "<cannot> be (attacked or targeted | targeted or attacked)",
            note=OWN_EFFECTS,
        ),
        _both(
            "unblockable",
            "hexproof",
            "<cannot> be (blocked or targeted | targeted or blocked)",
            note=OWN_EFFECTS,
        ),
        _both("cannot be attacked", "unblockable", "<cannot> be (blocked or attacked | attacked or blocked)"),
        means(
            (),
            "can|may attack (immediately | right away | this turn | the turn it is|'s played|summoned)",
            note=NO_WAITING,
        ),
        form(
            joined,
            "<cannot> be {spared-from} (or | nor | ,) or? {spared-from:second} by? <enemy-effects>",
            doubt=-1,
        ),
        form(
            joined,
            "<cannot> be {spared-from} (or | nor | ,) or? {spared-from:second} by <effect>",
            note="It is read as these keywords, and your own effects can still choose it.",
        ),
        _grants("stealth", "<cannot> be (attacked or targeted | targeted or attacked) until it attack"),
        _grants(
            "survives effects",
            "<cannot> be destroyed by event ,? card?",
            note="It is read as any card's effects.",
        ),
        _grants(
            "survives effects",
            "<cannot> be destroyed by (enemy | <opponent's>) (<effect> | event)",
            note="It is read as any card's effects, your own too.",
        ),
    ],
    "source-only": [form(lambda source: Kind(power_source=source), "{source}")],
    "able": words("able|possible", "it|they can", "it|they is able"),
    "a-turn": words(
        "(each | per | a | in a | in one | during each | during the | in each) (turn | battle phase?)"
    ),
    "their-defense": words(
        "(enemy | all | the target 's | its target 's | <opponent's> | the defender 's)? def",
        "the def of (the soldier it attack|battle | soldier it attack|battle | its target | enemy soldier)",
        "the? (defending | enemy | opposing | target) soldier|card 's def",
    ),
    "enemy-effects": words("(enemy | <opponent's>) <effect>", "<opponent's> card"),
    "spared-from": [
        _grants("hexproof", "targeted|chosen"),
        _grants("survives effects", "destroyed"),
        _grants("immune", "affected"),
        says("prevent", "damaged", amount=ALL, source="effects"),
    ],
}
