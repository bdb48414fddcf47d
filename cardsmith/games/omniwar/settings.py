"""The keys that an Omniwar deck may set for its table."""

from pydantic import Field

from cardsmith.model.deck import Settings
from cardsmith.model.fields import Positive, Text

DEFAULT_PRICE_LIST = "standard-1"
STANDARD_ENERGY = 1000
STANDARD_LIMIT = 50


class OmniwarSettings(Settings):
    """What the players agree on before a duel."""

    energy: Positive = Field(STANDARD_ENERGY, description="Each player's starting Energy.")
    energy_limit: Positive = Field(
        STANDARD_LIMIT, description="The most Energy that a player may pay in a turn."
    )
    price_list: Text = Field(DEFAULT_PRICE_LIST, description="A shipped price list's name, or a file.")
