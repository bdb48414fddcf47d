"""The nine suits, in their two anatomies."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from cardsmith.games.gwar.factions import faction, faction_key
from cardsmith.games.gwar.published import published
from cardsmith.model.card import Card
from cardsmith.model.fields import Flag, Natural, Text, Whole, listed, one_of

ICONS = ("attack", "defense", "defeat-effect", "minion-spawn")
RESOURCES = ("conquest", "violence")
_ICON_ALIASES = {"defence": "defense", "defeat": "defeat-effect", "spawn": "minion-spawn"}

Icon = Annotated[str, Field(json_schema_extra={"enum": list(ICONS)}), one_of(ICONS, _ICON_ALIASES)]


def _each_faction_once(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({faction_key(name): faction(name).name for name in names if name}.values())


class GwarCard(Card):
    """What both anatomies have."""

    cost: Natural | None = Field(None, description="Its price: Violence for a Villain, else Conquest.")
    vp: Whole | None = Field(None, description="Victory Points, which may be negative.")
    icons: Annotated[
        tuple[Icon, ...], listed(), AfterValidator(lambda icons: tuple(dict.fromkeys(icons)))
    ] = Field((), description="The icons on the middle bar.")
    factions: Annotated[tuple[Text, ...], listed(), AfterValidator(_each_faction_once)] = Field(
        (), description="Its faction icons, for Advanced Scoring."
    )
    text: Text = Field("", description="What the card does.", json_schema_extra={"multiline": True})

    @model_validator(mode="before")
    @classmethod
    def _published_vp(cls, data: object) -> object:
        """Give a Whargoul or a Minor Extinction the rulebook's VP, unless it states its own."""
        known = published(str(data.get("name", ""))) if isinstance(data, dict) else {}
        if isinstance(data, dict) and "vp" in known and known["type"] == cls.model_fields["type"].default:
            return {"vp": known["vp"]} | data
        return data

    @property
    def paid_in(self) -> str:
        """The resource that its cost is in."""
        return "conquest"


class PlayCard(GwarCard):
    """A card that goes into a player's deck and generates resources."""

    conquest: Natural = Field(0, description="The Conquest that it generates.")
    violence: Natural = Field(0, description="The Violence that it generates.")
    either: Flag = Field(False, description="The player takes its Conquest or its Violence, not both.")
    wild_suit: Flag = Field(False, description="It counts as any one suit for Suit Bonuses.")

    @model_validator(mode="before")
    @classmethod
    def _amount_of_either(cls, data: object) -> object:
        """Read a lone `either: 2` as 2 Conquest or 2 Violence."""
        if not isinstance(data, dict) or any(str(data.get(name) or 0) != "0" for name in RESOURCES):
            return data
        amount = str(data.get("either", "")).strip()
        if amount.isdecimal() and amount.strip("0"):
            return data | {"conquest": amount, "violence": amount, "either": True}
        return data


class Foe(GwarCard):
    """A card of the Villain anatomy: it ends in a dead pile, and generates nothing."""

    @property
    def paid_in(self) -> str:
        """The resource that its cost is in."""
        return "violence"


class Gwar(PlayCard):
    """One of the band or its circle. Red."""

    type: Literal["gwar"] = "gwar"


class FieldOfBattle(PlayCard):
    """A place, which stays in play. Blue."""

    type: Literal["field-of-battle"] = "field-of-battle"


class ArtifactOfWar(PlayCard):
    """A weapon or other object. Green."""

    type: Literal["artifact-of-war"] = "artifact-of-war"


class Warsong(PlayCard):
    """A song. Purple."""

    type: Literal["warsong"] = "warsong"


class Starter(PlayCard):
    """A card of every starting deck. Black."""

    type: Literal["starter"] = "starter"


class DraftStarter(PlayCard):
    """A card drafted into a starting deck. Black."""

    type: Literal["draft-starter"] = "draft-starter"


class Generic(PlayCard):
    """A card that is always on sale. Gray."""

    type: Literal["generic"] = "generic"
    cost_in: Annotated[str, one_of(RESOURCES)] = Field(
        "conquest", description="The resource that buys it.", json_schema_extra={"enum": list(RESOURCES)}
    )

    @property
    def paid_in(self) -> str:
        """The resource that its cost is in."""
        return self.cost_in


class Villain(Foe):
    """An enemy, defeated with Violence. Yellow."""

    type: Literal["villain"] = "villain"


class Minion(Foe):
    """A pest that a Warsong spawns. Yellow."""

    type: Literal["minion"] = "minion"


CARD_TYPES: dict[str, type[Card]] = {
    model.model_fields["type"].default: model
    for model in (
        Gwar,
        FieldOfBattle,
        Villain,
        Starter,
        DraftStarter,
        Generic,
        ArtifactOfWar,
        Warsong,
        Minion,
    )
}
SUITS = {
    "gwar": "GWAR",
    "field-of-battle": "Field of Battle",
    "villain": "Villain",
    "starter": "Starter",
    "draft-starter": "Draft Starter",
    "generic": "Generic",
    "artifact-of-war": "Artifact of War",
    "warsong": "Warsong",
    "minion": "Minion",
}
BASIC_SUITS = ("starter", "draft-starter", "generic")
CONQUEST_DECK = ("gwar", "field-of-battle", "warsong", "artifact-of-war")
