"""The seven card types of Fantasy Wars, and an army's settings."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from cardsmith.games.fantasy_wars.tags import REMINDERS, Tag, parse_tag, tidy_tags
from cardsmith.model.card import Card
from cardsmith.model.deck import Settings
from cardsmith.model.fields import Flag, Natural, Positive, Text, Whole, listed
from cardsmith.model.words import word_key


class ArmySettings(Settings):
    """The top-level keys of an army."""

    points_limit: Natural | None = Field(None, description="The most Points that the army may add up to.")


class ArmyCard(Card):
    """What every Fantasy Wars card has."""

    points: Natural = Field(0, description="The Points that it takes to play. A Spell has none.")
    tags: Annotated[tuple[Text, ...], AfterValidator(tidy_tags), listed()] = Field(
        (),
        description="Tags such as Flying. Hatred, Skittish and Vulnerable name a target: Hatred (Undead).",
        examples=[list(REMINDERS)],
    )
    text: Text = Field(
        "", description="What it does, beside its tags.", json_schema_extra={"multiline": True}
    )

    @property
    def parsed_tags(self) -> tuple[Tag, ...]:
        """The tags, each as a name and a target."""
        return tuple(map(parse_tag, self.tags))


class Fighter(ArmyCard):
    """A Thing that makes or joins a Unit Group."""

    attack: Natural = Field(description="What it adds to its Unit Group's Attack.")
    defense: Natural = Field(description="What it adds to its Unit Group's Defense.")
    vp: Natural = Field(0, description="Victory Points for whoever kills it. A Unit has none.")


class Character(Fighter):
    """One individual."""

    type: Literal["character"] = "character"
    general: Flag = Field(False, description="Whether it leads the army.")
    caster: Flag = Field(False, description="Whether it casts Spells.")
    mana: Natural = Field(0, description="What a Caster's Mana Die starts on.")


class Unit(Fighter):
    """A number of soldiers."""

    type: Literal["unit"] = "unit"
    troops: Positive | None = Field(None, description="How many soldiers the card stands for.")


class Creature(Fighter):
    """A monster, which may be ridden."""

    type: Literal["creature"] = "creature"


class Modifier(ArmyCard):
    """A card that may change the figures of others."""

    attack: Whole = Field(0, description="The Attack that it adds, or takes away.")
    defense: Whole = Field(0, description="The Defense that it adds, or takes away.")


class Item(Modifier):
    """Equipment for a Character or a Unit."""

    type: Literal["item"] = "item"
    vp: Natural = Field(0, description="Victory Points for whoever captures it.")


class Terrain(Modifier):
    """Ground that helps or hinders all of one player's Units."""

    type: Literal["terrain"] = "terrain"


class Order(Modifier):
    """A card that is played and then discarded."""

    engage: Flag = Field(False, description="Whether it sends a Unit Group into combat.")
    lingering: Flag = Field(False, description="Whether it stays until its condition is met.")


class Action(Order):
    """An order that is paid for in Points."""

    type: Literal["action"] = "action"

    @model_validator(mode="before")
    @classmethod
    def _engage_by_name(cls, data: object) -> object:
        """Take an Action that is called Engage to be one, unless it says otherwise."""
        if isinstance(data, dict) and word_key(str(data.get("name", ""))) == "engage":
            return {"engage": True} | data
        return data


class Spell(Order):
    """An Action that a Caster pays for in Mana."""

    type: Literal["spell"] = "spell"
    mana: Natural = Field(0, description="The Mana that it takes to cast: 1 to 6.")
