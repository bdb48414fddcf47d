"""The eight kinds of Vikings card."""

from typing import Annotated, Literal

from pydantic import Field

from cardsmith.model.card import Card
from cardsmith.model.fields import Flag, Natural, Positive, Text, listed


class VikingsCard(Card):
    """What any Vikings card may carry."""

    vp: Natural | None = Field(None, description="Victory Points.")
    text: Text = Field("", description="What the card does.", json_schema_extra={"multiline": True})
    expansion: Flag = Field(False, description="Draws the Guild Wars mark, bottom left.")


class Bought(VikingsCard):
    """A card that is paid for."""

    cost_gold: Natural = Field(0, description="Its price in Gold.")
    cost_beer: Natural = Field(0, description="Its price in Beer.")


class Fighting(VikingsCard):
    """A card that may attack or defend."""

    strength: Natural | None = Field(None, description="What it adds to an attack.")
    defense: Natural | None = Field(None, description="What it adds to a Building under attack.")
    flying: Flag = Field(False, description="Whether it attacks over Walls.")


class Dependent(VikingsCard):
    """A card that makes sense only beside certain others."""

    requires: Annotated[tuple[Text, ...], listed()] = Field(
        (), description='The cards that it is about. "Flying Unit" stands for any one.'
    )


class Unit(Fighting, Bought):
    """An attacker, bought from a pile."""

    type: Literal["unit"] = "unit"


class Hero(Fighting, Bought):
    """A named attacker."""

    type: Literal["hero"] = "hero"


class Defense(Bought):
    """A card played from the hand to protect a Building."""

    type: Literal["defense"] = "defense"
    defense: Natural | None = Field(None, description="What it adds to a Building under attack.")


class Building(Bought):
    """A part of a player's village."""

    type: Literal["building"] = "building"
    defense: Natural | None = Field(None, description="The strength that an attack on it needs.")
    damage_reward: Natural | None = Field(None, description="What a successful attacker gains.")
    upgrade_cost: Natural | None = Field(None, description="The price of its next level.")
    level: Positive | None = Field(None, description="Its level, if it can be upgraded.")


class OdinsPath(Dependent, Fighting, Bought):
    """A card of the Odin's Path deck."""

    type: Literal["odins-path"] = "odins-path"


class Mission(Dependent):
    """A goal that is worth points."""

    type: Literal["mission"] = "mission"
    level: Positive | None = Field(None, description="How hard it is, if the Missions are graded.")


class Favor(Dependent, Fighting):
    """A Divine Favor."""

    type: Literal["favor"] = "favor"


class Bonus(Dependent):
    """An End-Game Bonus."""

    type: Literal["bonus"] = "bonus"


CARD_TYPES: dict[str, type[Card]] = {
    model.model_fields["type"].default: model
    for model in (Unit, Hero, Defense, Building, OdinsPath, Mission, Favor, Bonus)
}
TITLES = {
    "unit": "Unit",
    "hero": "Hero",
    "defense": "Defense",
    "building": "Building",
    "odins-path": "Odin's Path",
    "mission": "Mission",
    "favor": "Divine Favor",
    "bonus": "End-Game Bonus",
}
