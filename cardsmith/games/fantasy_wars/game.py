"""Fantasy Wars as the rest of cardsmith sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardsmith.files.shipped import DECKS, TEMPLATES
from cardsmith.games.fantasy_wars import cards
from cardsmith.games.fantasy_wars.rules import RULES, army_points, fielded, generals
from cardsmith.model.card import Card
from cardsmith.model.deck import Deck
from cardsmith.model.game import Game
from cardsmith.model.words import series

_ROLES = ("general", "caster", "engage", "lingering")


class FantasyWars(Game):
    """The rulebook says nothing of hands or draws, so the game has no draw rules."""

    name = "fantasy-wars"
    title = "Fantasy Wars"
    card_types = MappingProxyType(
        {
            "character": cards.Character,
            "unit": cards.Unit,
            "creature": cards.Creature,
            "item": cards.Item,
            "terrain": cards.Terrain,
            "action": cards.Action,
            "spell": cards.Spell,
        }
    )
    template = TEMPLATES / name
    settings = cards.ArmySettings
    aliases = MappingProxyType(
        {
            "P": "points",
            "PT": "points",
            "Pts": "points",
            "PV": "vp",
            "Victory Points": "vp",
            "ATK": "attack",
            "DEF": "defense",
            "Defence": "defense",
            "Effect": "text",
            "Rules": "text",
        }
    )
    rules = RULES
    cost_label = "Points"
    starter = DECKS / name / "starter"
    samples = (DECKS / name / "host-of-the-margins.yaml",)

    def template_values(self, card: Card, deck: Deck) -> Mapping[str, object]:
        """Give each tag with its reminder, and the card's roles."""
        notes = [
            {"name": tag.name, "target": tag.target, "reminder": tag.reminder}
            for tag in _army(card).parsed_tags
        ]
        return {"tag_notes": notes, "roles": _roles(card)}

    def rules_text(self, card: Card) -> str:
        """Give the tags with their reminders, then the card's own text."""
        tags = [f"{tag}: {tag.reminder}" if tag.reminder else str(tag) for tag in _army(card).parsed_tags]
        return "\n".join([*tags, _army(card).text]).strip()

    def summary(self, deck: Deck) -> Mapping[str, object]:
        """Give the army's General, its Points and the VP that an opponent could take."""
        limit = deck.settings_as(cards.ArmySettings).points_limit
        return {
            "General": series(card.name for card in generals(deck)) or "none",
            "Points": army_points(deck),
            **({} if limit is None else {"Points limit": limit}),
            "VP at stake": sum(getattr(card, "vp", 0) * card.count for card in fielded(deck, Card)),
        }

    def cost(self, card: Card, deck: Deck) -> int | None:
        """Give a card's Points. Spells are paid for in Mana, and stay off the curve."""
        return None if isinstance(card, cards.Spell) else _army(card).points

    def groups(self, card: Card) -> Mapping[str, Sequence[str]]:
        """Group cards by tag, and by role: General, Caster, Engage or Lingering."""
        tags = list(dict.fromkeys(tag.name for tag in _army(card).parsed_tags))
        return {label: values for label, values in {"Tag": tags, "Role": _roles(card)}.items() if values}

    def figures(self, card: Card) -> Mapping[str, float]:
        """Give a fighter's Attack and Defense, or a Spell's Mana."""
        if isinstance(card, cards.Fighter):
            return {"Attack": card.attack, "Defense": card.defense}
        return {"Mana": card.mana} if isinstance(card, cards.Spell) else {}


def _army(card: Card) -> cards.ArmyCard:
    if not isinstance(card, cards.ArmyCard):
        raise TypeError(f"{card.name} is no Fantasy Wars card.")
    return card


def _roles(card: Card) -> list[str]:
    return [role.title() for role in _ROLES if getattr(card, role, False)]


GAME = FantasyWars()
