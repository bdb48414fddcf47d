"""Time the studio in Chromium: from a keystroke to the new picture, and a deck of 1,000 cards.

python benchmarks/studio.py [CARDS]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright
from workload import painting

from cardsmith.files.shipped import DECKS

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
TYPED = "It waits out the long thaw, and more."
PAUSES_MS = (50, 150, 100, 600, 50, 300)
SOURCES = ("Ice", "Fire", "Earth", "Air", "Water", "Force", "Energy")
ANIMALS = ("Wolf", "Bear", "Boar", "Stag", "Fox", "Bat")

# Resolves with the time from the next key's own timestamp to the frame after `changed()` first holds.
AFTER_KEY = """(changed) => new Promise((resolve, reject) => addEventListener("keydown", (key) => {
    const done = () => resolve(performance.now() - key.timeStamp);
    const look = () => (changed() ? setTimeout(done) : requestAnimationFrame(look));
    setTimeout(() => reject(new Error("The key changed nothing.")), 30_000);
    requestAnimationFrame(look);
}, { once: true, capture: true }))"""
NEW_PICTURE = f"""() => {{
    const shown = document.querySelector("img.preview"), before = shown.src;
    window.measured = ({AFTER_KEY})(() => shown.src !== before && shown.complete);
}}"""
NEW_TALLY = f"""() => {{
    const tally = document.querySelector(".filters [role=status]"), before = tally.textContent;
    window.measured = ({AFTER_KEY})(() => tally.textContent !== before);
}}"""
SCROLL = """async (list) => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < 240; ) {
        list.scrollTop += 60;
        const now = await new Promise(requestAnimationFrame);
        frames.push(now - last);
        last = now;
    }
    return frames;
}"""


def big_deck(cards: int) -> str:
    """Give a deck file of distinct Soldiers, each with an effect."""
    entries = (
        f"  - name: {ANIMALS[n % 6]} {n}\n    type: soldier\n    health: {5 + n % 17}\n"
        f"    offense: {3 + n % 9}\n    speed: {n % 5}\n    power_sources: [{SOURCES[n % 7]}]\n"
        f"    class: Mammal\n    subclass: {ANIMALS[n % 6]}\n"
        f'    effects: ["When this is played: deal {1 + n % 11} damage to target enemy Soldier."]\n'
        for n in range(cards)
    )
    return f"game: omniwar\nname: The Herd\ncards:\n{''.join(entries)}"


@contextmanager
def studio(browser: Browser, deck: Path) -> Iterator[tuple[Page, str]]:
    """Run the real command with an empty cache, and give a page and the address."""
    environment = os.environ | {"CARDSMITH_CACHE": tempfile.mkdtemp(dir=deck.parent, prefix=".cache")}
    command = [sys.executable, "-m", "cardsmith", "studio", str(deck), "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                yield context.new_page(), server.stdout.readline().decode().split()[-1]
        finally:
            server.terminate()


def after_keys(page: Page, watch: str, keys: list[str]) -> list[float]:
    """Press each key once the last has had its effect. Some pauses let the whole deck's check start first."""
    times = []
    for key, pause in zip(keys, cycle(PAUSES_MS)):
        page.evaluate(watch)
        page.keyboard.press(key)
        times.append(page.evaluate("window.measured"))
        page.wait_for_timeout(pause)
    return times


def report(label: str, times: list[float]) -> None:
    """Print the median, the 95th percentile and the worst, in milliseconds."""
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{label:<44} median {statistics.median(times):5.0f} ms   95% {high:5.0f}   worst {max(times):5.0f}"
    )


@contextmanager
def timed(label: str) -> Iterator[None]:
    """Print how long a step took."""
    start = time.perf_counter()
    yield
    print(f"{label:<44} {time.perf_counter() - start:.2f} s")


def typing(page: Page, label: str) -> None:
    """Type into three kinds of field. Each keystroke makes a card that has never been drawn."""
    page.locator("img.preview").wait_for()
    letters = [letter for letter in TYPED if letter != " "]
    for field, keys in (("Flavor", letters), ("Name", letters[:15]), ("Health", ["ArrowUp"] * 15)):
        page.get_by_label(field, exact=True).press("End")
        report(f"{label}: key in {field} to new picture", after_keys(page, NEW_PICTURE, keys))


def with_photo(page: Page, folder: Path) -> None:
    """Give the card a 12-megapixel photo, then type and pan."""
    painting(1).resize((4000, 3000)).save(folder / "photo.jpg", quality=90)
    page.locator("[data-field=art] input[type=file]").set_input_files(folder / "photo.jpg")
    page.get_by_label("Zoom", exact=True).fill("3")
    page.wait_for_timeout(2000)
    page.get_by_label("Flavor", exact=True).focus()
    report("With a photo: key in Flavor to new picture", after_keys(page, NEW_PICTURE, ["x"] * 15))
    page.locator(".crop").focus()
    report("With a photo: pan to new picture", after_keys(page, NEW_PICTURE, ["ArrowLeft"] * 15))


def many_cards(page: Page, address: str, cards: int) -> None:
    """Open, search, scroll, edit and save a big deck."""
    label = f"{cards:,} cards"
    with timed(f"{label}: open to verdict"):
        page.goto(f"{address}#deck=herd.yaml&view=deck")
        page.locator(".verdict").wait_for()
    with timed(f"{label}: then every picture in view"):
        page.locator(".tile .loading").first.wait_for(state="detached")
    report(f"{label}: frame while the gallery scrolls", page.locator(".gallery").evaluate(SCROLL))
    page.get_by_role("radio", name="Table").check()
    report(f"{label}: frame while the table scrolls", page.locator(".table").evaluate(SCROLL))
    page.get_by_label("Search cards").focus()
    report(
        f"{label}: key to search results",
        after_keys(page, NEW_TALLY, ["7", "2", "Backspace", "Backspace"] * 3),
    )
    with timed(f"{label}: one more copy to new verdict"):
        page.get_by_role("button", name="One more").first.click()
        page.locator(".verdict", has_text=f"{cards + 1:,} cards").wait_for()
    page.keyboard.press("Alt+1")
    typing(page, label)
    with timed(f"{label}: save"):
        page.keyboard.press("Control+s")
        expect(page.get_by_role("button", name="Saved", exact=True)).to_be_visible(timeout=60_000)


def main(cards: int) -> None:
    """Run both measurements."""
    installed = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = os.environ.get("CARDSMITH_CHROMIUM") or next(installed, None)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        sample = Path(shutil.copy(DECKS / "omniwar" / "frost-legion.yaml", scratch))
        with studio(browser, sample) as (page, address):
            page.goto(address)
            typing(page, "Sample")
            with_photo(page, Path(scratch))
        herd = Path(scratch, "herd.yaml")
        herd.write_text(big_deck(cards), encoding="utf-8")
        with studio(browser, herd) as (page, address):
            many_cards(page, address, cards)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
