"""The published cards whose suit the rulebook tells, with the few values that it gives."""

from collections.abc import Mapping

from cardsmith.model.words import word_key

_PUBLISHED: dict[str, dict[str, object]] = {
    "Bohab": {"type": "starter"},
    "Ragnarocker": {"type": "starter"},
    "Spewie": {"type": "draft-starter"},
    "Draft Starter": {"type": "draft-starter"},
    "Mind Control Monthly": {"type": "generic"},
    "Intergalactic Wrestler": {"type": "generic"},
    "Minor Extinction": {"type": "generic", "cost_in": "violence", "vp": 1},
    "Whargoul": {"type": "minion", "vp": -1},
    "Wharghoul": {"type": "minion", "vp": -1},
    "Penguin": {"type": "minion"},
    "Gathering of Ghouls": {"type": "warsong", "icons": "minion-spawn"},
    "Penguin Attack": {"type": "warsong", "icons": "minion-spawn"},
    "Flab Quarv VII": {"type": "field-of-battle", "either": 2},
    "The Planet Scumdoggia": {"type": "field-of-battle"},
    "Zombies! March!": {"type": "villain", "factions": "Hell"},
}
SPELLINGS = {
    "Bohabs": "Bohab",
    "Ragnarockers": "Ragnarocker",
    **dict.fromkeys(("Whargouls", "Wharghoul", "Wharghouls"), "Whargoul"),
}


def singular_key(name: str) -> str:
    """Reduce a name so that `Bohabs` is `Bohab`."""
    return word_key(name).removesuffix("s")


_BY_KEY = {singular_key(name): fields for name, fields in _PUBLISHED.items()}


def published(name: str) -> Mapping[str, object]:
    """Give what the rulebook says of a card, which for most names is nothing."""
    return _BY_KEY.get(singular_key(name), {})
