"""The six card types of Whore Wars, and a deck's house rules."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from cardsmith.games.whore_wars.costs import Part, any_drugs, parse_cost, tidy_cost, tidy_drug_type
from cardsmith.model.card import ZONE_ALIASES, ZONES, Card
from cardsmith.model.deck import Settings
from cardsmith.model.fields import Flag, Natural, Positive, Text, one_of

Cost = Annotated[Text, BeforeValidator(tidy_cost), WithJsonSchema({"type": ["string", "integer"]})]


class HouseRules(Settings):
    """The top-level keys of a Whore Wars deck."""

    unlimited_drugs: Flag = Field(False, description="A house rule: any number of copies of a Drug.")


class StreetCard(Card):
    """What every Whore Wars card has."""

    text: Text = Field("", description="What the card does.", json_schema_extra={"multiline": True})


class Played(StreetCard):
    """A card that is paid for."""

    cost: Cost = Field(
        "", description='The Drugs that it takes: "2 Coke, 1 any". A bare number is of any type.'
    )

    @property
    def parts(self) -> tuple[Part, ...]:
        """The cost, type by type."""
        return parse_cost(self.cost)

    @property
    def total_cost(self) -> int:
        """The number of Drugs that the cost takes in all."""
        return sum(part.amount for part in self.parts)


class Ho(Played):
    """A character who fights, and puts sex counters on johns."""

    type: Literal["ho"] = "ho"
    attack: Natural = Field(description="The damage that it deals in a fight.")
    defense: Positive = Field(description="The damage that kills it.")
    sex_power: Natural = Field(description="The counters that it puts on a john.")


class Pimp(Played):
    """A character with abilities, who never attacks."""

    type: Literal["pimp"] = "pimp"
    defense: Positive = Field(description="The damage that kills it.")


class Tool(Played):
    """Something that is armed to a Ho."""

    type: Literal["tool"] = "tool"
    arm_cost: Annotated[Natural, BeforeValidator(any_drugs)] = Field(
        description="The Drugs, of any type, that arm it to a Ho."
    )


class Action(Played):
    """An effect that happens at once."""

    type: Literal["action"] = "action"


class Drug(StreetCard):
    """A resource. It has no cost."""

    type: Literal["drug"] = "drug"
    drug_type: Annotated[Text, AfterValidator(tidy_drug_type)] = Field(
        description="What it adds to your High, such as Coke. Any name will do."
    )


class Token(Played):
    """A john, a coke bag or another marker. It prints, but is no deck card."""

    type: Literal["token"] = "token"
    zone: Annotated[str, one_of(ZONES, ZONE_ALIASES)] = Field(
        "tokens", description="A token is always in the tokens zone.", json_schema_extra={"enum": list(ZONES)}
    )
