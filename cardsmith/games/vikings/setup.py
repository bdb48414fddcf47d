"""The `setup` key of a deck file: which cards are on the table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cardsmith.model.card import Record
from cardsmith.model.deck import Settings
from cardsmith.model.fields import Flag, Natural, Positive, Text, listed, one_of

MODES = ("standard", "guild-war")
MODE_ALIASES = {"2vs2": "guild-war", "2v2": "guild-war", "guild wars": "guild-war"}
PILES = ("units", "defenses", "buildings")


def _one_of_each(value: object) -> object:
    """Read a name, or a list of them, as one copy each."""
    if isinstance(value, str):
        return {value: 1}
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        return dict(Counter(value))
    return value


Names = Annotated[tuple[Text, ...], listed()]


class PathChanges(Record):
    """How the Odin's Path deck differs from its 40 regular cards."""

    expansion: Flag = Field(False, description="Adds the 16 Guild Wars cards.")
    add: Annotated[dict[Text, Positive], BeforeValidator(_one_of_each)] = Field(
        {}, description="Cards to add, each with its number of copies."
    )
    remove: Names = Field((), description="Regular cards to leave out.")


class Changes(Record):
    """How a deck differs from its regular cards."""

    add: Names = Field((), description="Cards to add.")
    remove: Names = Field((), description="Regular cards to leave out.")


class Bonuses(Record):
    """The End-Game Bonuses in play."""

    add: Names = Field((), description="Bonuses chosen by name.")
    random: Natural = Field(0, description="How many more are drawn from the basic set.")


@dataclass(frozen=True, slots=True)
class Mention:
    """A card's name as a set-up gives it."""

    heading: str
    """Such as `units` or `missions.add`."""
    name: str
    copies: int
    key: str
    """The dotted key of its line in the file."""


class Setup(Record):
    """The composition of one game."""

    mode: Annotated[str, one_of(MODES, MODE_ALIASES)] = Field(
        "standard", description="guild-war is 2 against 2.", json_schema_extra={"enum": list(MODES)}
    )
    players: Positive | None = Field(None, description="How many play, if you want it checked.")
    units: Names = Field((), description="The Unit piles.")
    defenses: Names = Field((), description="The Defense piles.")
    buildings: Names = Field((), description="The Building piles.")
    odins_path: PathChanges = Field(default_factory=PathChanges, description="The Odin's Path deck.")
    missions: Changes = Field(default_factory=Changes, description="The Missions deck.")
    favors: Changes = Field(default_factory=Changes, description="The Divine Favors deck.")
    bonuses: Bonuses = Field(default_factory=Bonuses, description="The End-Game Bonuses.")

    def as_json(self) -> dict[str, Any]:
        """Give the value of the `setup` key, without what is left at its default."""
        return {"mode": self.mode} | self.model_dump(mode="json", exclude_defaults=True)

    def mentions(self) -> Iterator[Mention]:
        """Give every name in the set-up, with its heading."""
        for name, copies in self.odins_path.add.items():
            yield Mention("odins_path.add", name, copies, f"setup.odins_path.add.{name}")
        lists = {heading: getattr(self, heading) for heading in PILES} | {
            "odins_path.remove": self.odins_path.remove,
            "missions.add": self.missions.add,
            "missions.remove": self.missions.remove,
            "favors.add": self.favors.add,
            "favors.remove": self.favors.remove,
            "bonuses.add": self.bonuses.add,
        }
        for heading, names in lists.items():
            for index, name in enumerate(names):
                yield Mention(heading, name, 1, f"setup.{heading}.{index}")


class VikingsSettings(Settings):
    """The top-level keys of a Vikings file."""

    setup: Setup | None = Field(
        None, description="The cards on the table. Without it, only cards are checked."
    )
