"""The 25 tags, and the reminder that a card prints for each."""

import re
from dataclasses import dataclass

from cardsmith.model.words import word_key

REMINDERS = {
    "Ambush": "May draw an attack onto itself.",
    "Charge": "Hits harder on the attack.",
    "Decoy": "May turn an attack onto another target.",
    "Dispel": "Magic that any Caster may pay Mana for.",
    "Fast": "Is the attacker even when attacked.",
    "Fear": "Its attackers weaken. Ignores Fear and Terror.",
    "Fearless": "Ignores Fear and Terror.",
    "Flaming": "Burns for extra damage.",
    "Flammable": "Fire hurts it more.",
    "Flying": "Only Ranged, Flying or Magic can attack it.",
    "Frenzy": "Must attack each round. Ignores Fear and Terror.",
    "Frost": "Its chill slows its foes.",
    "Guardian": "Hits harder in defense.",
    "Hatred": "Ignores their Fear and Terror.",
    "Magic": "A spell or magical attack; can hit Flying.",
    "Mounted": "Hits harder on the attack or charge.",
    "Poison": "Its wounds hurt again each round.",
    "Ranged": "Shoots, and so can hit Flying.",
    "Regenerate": "Goes back to your hand when Destroyed.",
    "Skittish": "Has less Attack against them.",
    "Slow": "Is the defender even when it attacks.",
    "Stupid": "The defender picks its target.",
    "Swarm": "Hits harder, except at Creatures and Swarms.",
    "Terror": "Only Fear, Terror or Fearless can attack it.",
    "Vulnerable": "Has less Defense against them.",
}
TARGETED = ("Hatred", "Skittish", "Vulnerable")

_SPELLINGS = {word_key(name): name for name in REMINDERS} | {"flamable": "Flammable"}
_WITH_TARGET = re.compile(r"([^():]+)(?:\((.*)\)|:(.*))", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Tag:
    """A tag's name, and whom it is about: `Hatred (Undead)`."""

    name: str
    target: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.target})" if self.target else self.name

    @property
    def reminder(self) -> str:
        """What the tag does, or nothing for one that the rulebook lacks."""
        return REMINDERS.get(self.name, "")


def parse_tag(text: str) -> Tag:
    """Read `Hatred (Undead)`, `hatred: Undead` or `Hatred Undead`. An unknown tag is kept as written."""
    name, target = " ".join(text.split()), ""
    first, _, rest = name.partition(" ")
    if match := _WITH_TARGET.fullmatch(name):
        name, target = match[1].strip(), (match[2] or match[3] or "").strip()
    elif _SPELLINGS.get(word_key(first)) in TARGETED:
        name, target = first, rest
    return Tag(_SPELLINGS.get(word_key(name), name), target)


def tidy_tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    """Give each tag once, in its usual spelling."""
    return tuple(dict.fromkeys(str(parse_tag(tag)) for tag in tags if tag))
