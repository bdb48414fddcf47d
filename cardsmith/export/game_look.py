"""Write a card.html that shows every field of a new game, in markup that a beginner can change."""

import html
import math
from string import Template

from cardsmith.files.shipped import TEMPLATES
from cardsmith.games.custom.outline import UNTYPED, Column, Outline
from cardsmith.games.custom.plain import PlainCard
from cardsmith.model.deck import Deck

_MOST_STATS = 5
_TYPE_COLORS = 8
_LETTERS_A_LINE = 38
_LINE_MM = 3.9
_HEAD_MM, _STATS_MM, _FOOT_MM = 18, 5, 7
_TEXT_MM = (12, 40)
"""The least and the most room for text on a poker card."""


def card_html(game: Outline, deck: Deck) -> str:
    """Give the template, with as much room for text as the deck's wordier cards need."""
    stats = [column for column in game.columns if _is_stat(column)][:_MOST_STATS]
    lines = [column for column in game.columns if column not in stats]
    kinds = [kind for kind in dict.fromkeys(game.types.values()) if kind != UNTYPED]
    needs = sorted(_text_mm(card, lines) for card in deck.cards if isinstance(card, PlainCard))
    room = min(max(needs[len(needs) * 9 // 10], needs[-1] * 0.6, _TEXT_MM[0]), _TEXT_MM[1])
    above_text = _HEAD_MM + (_STATS_MM if stats else 0)
    page = Template((TEMPLATES / "own-game" / "card.html").read_text(encoding="utf-8"))
    tints = (f'\n  {kind!r}: colors["type-{index % _TYPE_COLORS + 1}"],' for index, kind in enumerate(kinds))
    return page.substitute(
        tints="".join(tints) + ("\n" if kinds else ""),
        reserved=math.ceil(room) + above_text + _FOOT_MM,
        above_text=above_text,
        alone="" if kinds else " alone",
        kind='  <div class="kind" data-fit>{{ card.type }}</div>' if kinds else "",
        stats=_stats(stats),
        lines="\n".join(map(_line, lines)),
    )


def _is_stat(column: Column) -> bool:
    short = all(len(value) <= 4 for value in column.values) and len(column.header) <= 10
    return short and column.spec.type in ("whole", "number", "text")


def _text_mm(card: PlainCard, lines: list[Column]) -> float:
    texts = [f"{one.header} {card.columns[one.header]}" for one in lines if one.header in card.columns]
    parts = [part for text in [*texts, card.flavor] for part in text.splitlines()]
    return sum(math.ceil(len(part) / _LETTERS_A_LINE) * _LINE_MM + 1 for part in parts)


def _stats(columns: list[Column]) -> str:
    tile = '<span class="stat"><b>{{{{ {} }}}}</b>{}</span>'
    tiles = ["    " + _when(one, tile.format(_field(one), _label(one))) for one in columns]
    opening = '  <div class="stats" style="top: {{ art_height + 11.5 }}mm; color: {{ tint }}" data-fit>'
    return "\n".join([opening, *tiles, "  </div>"]) if tiles else ""


def _line(column: Column) -> str:
    label = f'<b style="color: {{{{ tint }}}}">{_label(column)}</b>'
    value = "" if column.spec.type == "flag" else f" {{{{ {_field(column)} | markup }}}}"
    return "    " + _when(column, f"<p>{label}{value}</p>")


def _when(column: Column, markup: str) -> str:
    """Show a field unless it is blank. A 0 is no blank."""
    test = " is number" if column.spec.type in ("whole", "number") else ""
    return f"{{% if {_field(column)}{test} %}}{markup}{{% endif %}}"


def _field(column: Column) -> str:
    is_plain = column.name.isascii() and not hasattr(dict, column.name)
    return f"card.{column.name}" if is_plain else f'card["{column.name}"]'


def _label(column: Column) -> str:
    return html.escape(" ".join(column.header.split()), quote=False).replace("{", "&#123;")
