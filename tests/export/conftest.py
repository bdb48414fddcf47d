import json

import pytest

CARD = """
<div class="card">
  {% set red = card.artist | int * 4 %}
  <div class="bleed" style="background: rgb({{ red }}, GREEN, {{ 0 if low_ink else BLUE }})"></div>
  {% if card.art %}<img class="art" src="{{ art(20, 20) or '' }}">{% endif %}
  <div class="dot" style="background: rgb({{ red }}, GREEN, 90)"></div>
  <div class="name">SIDE {{ card.name }} {{ card.flavor }}</div>
</div>
"""
STYLE = """
:root { --adapts: both; }
.dot { position: absolute; left: 4mm; top: 4mm; width: 4mm; height: 4mm; }
.name { position: absolute; left: 5mm; top: 12mm; width: 35mm; height: 20mm; font: 8pt "Noto Sans"; }
.art { position: absolute; left: 10mm; top: 35mm; width: 20mm; height: 20mm; }
"""


@pytest.fixture
def deck(write):
    """Write a deck from a number of cards, or their fields. `paper.colour` finds each card again."""

    def make(cards, name="deck.yaml", css=""):
        for file, side, green in (("card.html", "Front", "200"), ("back.html", "Back", "40")):
            write(f"look/{file}", CARD.replace("SIDE", side).replace("GREEN", green).replace("BLUE", "160"))
        write("look/style.css", STYLE + css)
        write("look/low-ink.css", ".name { color: black }")
        rows = [{}] * cards if isinstance(cards, int) else cards
        rows = [{"name": f"Card {n}", "artist": str(n), **row} for n, row in enumerate(rows, 1)]
        text = {"game": "plain", "name": "Test Deck", "look": {"template": "look"}, "cards": rows}
        return write(name, json.dumps(text, indent=1, ensure_ascii=False))

    return make
