"""GWAR as `score` reads it, where a name and its VP are card enough."""

from collections.abc import Mapping
from typing import Literal

from cardsmith.games.gwar.cards import CARD_TYPES, PlayCard
from cardsmith.games.gwar.game import GwarVsTime


class Unsuited(PlayCard):
    """A card whose suit a player did not note."""

    type: Literal["card"] = "card"


class AnySuit(GwarVsTime):
    """Lets cards leave their suit out."""

    card_types = CARD_TYPES | {"card": Unsuited}

    def defaults(self, name: str) -> Mapping[str, object]:
        """Give what the rulebook says of a card, or else no suit."""
        return super().defaults(name) or {"type": "card"}
