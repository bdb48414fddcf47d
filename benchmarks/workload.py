"""Write the speed benchmark's deck: distinct Omniwar Soldiers in cards.csv, and 20 pictures that they share.

python benchmarks/workload.py FOLDER [CARDS]
"""

import csv
import random
import sys
from pathlib import Path

import numpy as np
from PIL import Image

PICTURES = 20
WIDTH, HEIGHT = 1200, 900
ELEMENTS = ("Air", "Earth", "Energy", "Fire", "Force", "Ice", "Water")
KINDS = {
    "Mammal": "Wolf",
    "Bird": "Heron",
    "Reptile": "Viper",
    "Fish": "Pike",
    "Arthropod": "Beetle",
    "Plant": "Briar",
}
PLACES = (
    "Quarry",
    "Tundra",
    "Harbour",
    "Canyon",
    "Orchard",
    "Lagoon",
    "Summit",
    "Foundry",
    "Barrow",
    "Delta",
)
RANKS = ("Scout", "Warden", "Raider", "Herald", "Sentry", "Lancer", "Seer", "Drudge")
STORY = "the last watch keeps its oath beneath a cold moon while distant drums wake every sleeping hill"


def painting(seed: int) -> Image.Image:
    """Make noise whose detail falls off with its frequency, as a photograph's does."""
    noise = np.random.default_rng(seed).normal(size=(3, HEIGHT, WIDTH))
    frequency = np.hypot(np.fft.fftfreq(HEIGHT)[:, None], np.fft.rfftfreq(WIDTH)[None, :])
    planes = np.fft.irfft2(np.fft.rfft2(noise) / (frequency + 0.002) ** 1.6)
    return Image.fromarray(np.dstack(128 + 40 * planes / planes.std()).clip(0, 255).astype(np.uint8))


def soldier(number: int) -> dict[str, object]:
    """Make the row of one card, which is the same in a deck of any size."""
    dice = random.Random(number)
    kind = dice.choice(list(KINDS))
    story = " ".join(dice.choice(STORY.split()) for _ in range(dice.randrange(14, 32)))
    stats = {"health": (6, 21), "offense": (4, 13), "defense": (0, 3), "speed": (1, 5)}
    return {
        "name": f"{dice.choice(PLACES)} {dice.choice(RANKS)} {number + 1}",
        "type": "Soldier",
        **{stat: dice.randrange(*bounds) for stat, bounds in stats.items()},
        "power_sources": dice.choice(ELEMENTS),
        "class": kind,
        "subclass": KINDS[kind],
        "flavor": f"{story.capitalize()}.",
        "art": f"art/painting-{number % PICTURES}.jpg",
    }


def write_rows(path: Path, rows: list[dict[str, object]]) -> None:
    """Save cards as a CSV file."""
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerows([rows[0].keys(), *(row.values() for row in rows)])


def write_workload(folder: Path, cards: int) -> None:
    """Write the deck and its art."""
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for seed in range(PICTURES):
        painting(seed).save(folder / "art" / f"painting-{seed}.jpg", quality=88)
    write_rows(folder / "cards.csv", [soldier(number) for number in range(cards)])


if __name__ == "__main__":
    write_workload(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 180)
