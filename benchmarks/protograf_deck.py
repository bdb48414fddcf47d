"""The benchmark's deck in protograf: the same art and text, on a plain frame, nine to an A4 page.

Run it with protograf's own Python in the workload's folder. OUT names the output folder; PNGS=1 adds PNGs.
"""

import csv
import os
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, circle, image, rectangle, text

COLOURS = {"Air": "#7fa8b8", "Earth": "#7a5c34", "Energy": "#b89a1c", "Fire": "#b8442a"}
COLOURS |= {"Force": "#6b4c9a", "Ice": "#5a9cc8", "Water": "#2a5ca8"}
STATS = {"health": "H", "offense": "OFF", "defense": "DEF", "speed": "SPD"}

with Path("cards.csv").open(encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file))
table = [[*(key.upper() for key in rows[0]), "PICTURE"]]
table += [[*row.values(), str(Path(row["art"]).resolve())] for row in rows]

Create(filename="cards.pdf", paper="A4", margin=0.9)
Data(data_list=table)
Deck(cards=len(rows), width=6.35, height=8.89, grid_marks=True)
for source, colour in COLOURS.items():
    numbers = [number for number, row in enumerate(rows, 1) if row["power_sources"] == source]
    Card(numbers, rectangle(x=0, y=0, width=6.35, height=8.89, fill=colour, stroke=None))
Card("all", rectangle(x=0.35, y=0.35, width=5.65, height=0.7, fill="white", rounding=0.1))
Card("all", text(text=T("{{ NAME }}"), x=0.5, y=0.85, align="left", font_size=11))
Card("all", image(T("{{ PICTURE }}"), x=0.5, y=1.15, width=5.35, height=4.01))
Card("all", rectangle(x=0.35, y=5.25, width=5.65, height=2.3, fill="white", rounding=0.1))
kind = T("{{ TYPE }} - {{ CLASS }} {{ SUBCLASS }} - {{ POWER_SOURCES }}")
Card("all", text(text=kind, x=0.5, y=5.6, align="left", font_size=8))
Card(
    "all",
    text(text=T("{{ FLAVOR }}"), x=0.5, y=5.7, width=5.35, height=1.85, wrap=True, align="left", font_size=7),
)
for index, (stat, label) in enumerate(STATS.items()):
    x = 1.05 + 1.42 * index
    Card("all", circle(cx=x, cy=8.1, radius=0.48, fill="white"))
    Card("all", text(text=T(f"{label} {{{{ {stat.upper()} }}}}"), x=x, y=8.18, font_size=7))
Save(directory=os.environ["OUT"], cards=os.environ.get("PNGS") == "1", dpi=300)
