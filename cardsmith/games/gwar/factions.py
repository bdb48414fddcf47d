"""The faction icons, and what a set of each is worth in Advanced Scoring."""

from dataclasses import dataclass

from pydantic import Field

from cardsmith.model.card import Record
from cardsmith.model.deck import Settings
from cardsmith.model.fields import Positive, Text, Whole
from cardsmith.model.words import word_key


class SetBonus(Record):
    """What a set of one faction takes and gives."""

    cards: Positive = Field(description="How many cards make the set.")
    vp: Whole = Field(description="The Victory Points for it.")


@dataclass(frozen=True, slots=True)
class Faction:
    """A faction that the rulebook names."""

    name: str
    letters: str
    cards: int | None = None
    """None where the rulebook gives no values."""
    vp: int = 0
    suit: str | None = None
    """A suit whose cards all count, with or without the icon."""
    spellings: tuple[str, ...] = ()


FACTIONS = (
    Faction("GWAR", "GW", 4, 5, suit="gwar"),
    Faction("Front Line", "FL", 3, 10),
    Faction("Martini Family", "MT", 2, 10, spellings=("Martini",)),
    Faction("Maximus Clan", "MC", 3, 10, spellings=("Maximus",)),
    Faction("Outsider", "OU", 3, 10, spellings=("Outsiders",)),
    Faction("Urungus Clan", "UC", 2, 10, spellings=("Urungus",)),
    Faction("Artifacts of War", "AW", 3, 10, "artifact-of-war", ("Artifact of War", "Artifacts", "Artifact")),
    Faction("Fields of Battle", "FB", suit="field-of-battle", spellings=("Field of Battle", "Fields")),
    Faction("Hell", "HL"),
)
_KNOWN = {
    word_key(word): faction
    for faction in FACTIONS
    for word in (faction.name, faction.letters, *faction.spellings)
}


def faction_key(name: str) -> str:
    """Reduce a faction's name to the form under which its cards add up."""
    return word_key(faction(name).name) or name


def faction(name: str) -> Faction:
    """Give the rulebook's faction by any spelling, or else a new one of that name."""
    words = name.split()
    letters = "".join(word[0] for word in words) if len(words) > 1 else name
    return _KNOWN.get(word_key(name)) or Faction(name, letters[:2].upper())


class GwarSettings(Settings):
    """The top-level keys of a GWAR file."""

    bonuses: dict[Text, SetBonus] = Field(
        {}, description="Advanced Scoring values by faction, for sets that the rulebook leaves out or yours."
    )
