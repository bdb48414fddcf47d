"""Omniwar as the rest of the product sees it."""

from cardsmith.files.shipped import TEMPLATES
from cardsmith.games.omniwar.cards import CARD_TYPES
from cardsmith.games.omniwar.settings import OmniwarSettings
from cardsmith.model.game import Game


class Omniwar(Game):
    """Omniwar, rulebook version 0.2."""

    name = "omniwar"
    title = "Omniwar"
    card_types = CARD_TYPES
    template = TEMPLATES / "omniwar"
    settings = OmniwarSettings


GAME = Omniwar()
