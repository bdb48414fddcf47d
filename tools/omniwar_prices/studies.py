"""The three things that the tool does: fit a list, breed decks against one, and measure one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from cardsmith.files.output import write_whole
from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.power.yardstick import yardstick
from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import PriceList, list_text
from cardsmith.games.omniwar.settings import STANDARD_LIMIT, STANDARD_RULES
from tools.omniwar_prices.breeding import breed
from tools.omniwar_prices.decks import cards_in, described, is_priced, resized
from tools.omniwar_prices.everyday import everyday_cards, fair_ec
from tools.omniwar_prices.evidence import Claim, Part, bred_claim, everyday_claim, themed_claims
from tools.omniwar_prices.fit import fit
from tools.omniwar_prices.in_deck import edges
from tools.omniwar_prices.jobs import Jobs, Json
from tools.omniwar_prices.table import as_json, card_from, gauge_of, job_input, priced, prices_of

COPIES, _MORE_COPIES = 6, 9
"""Six idle cards cost a deck of Soldiers little, so a costly Event looks fair. The fit tries more."""


@dataclass(frozen=True)
class Study:
    """How much to play, with which bot and seed, and where to say what was found."""

    jobs: Jobs
    seed: int
    bot: str
    cards: int
    games: int
    searches: int
    generations: int
    say: Callable[[str], None]

    def _run(self, job: Callable[[Json], Json], prices: PriceList, inputs: Sequence[Json]) -> list[Json]:
        """Run a job for each input, each with a seed of its own."""
        seeded = [
            job_input(prices, self.bot, self.seed * 10_000 + number, games=self.games, **one)
            for number, one in enumerate(inputs)
        ]
        return self.jobs.run(job, seeded)

    def everyday(self, prices: PriceList, cards: Sequence[OmniwarCard], others: int = COPIES) -> list[Claim]:
        """Measure the cards that a list can price, Events and Objects in `others` copies, and report."""
        pricer, cards = Pricer(prices), [card for card in cards if is_priced([card], prices)]
        inputs = [
            {"card": as_json(card), "copies": COPIES if card.type == "soldier" else others} for card in cards
        ]
        found = list(zip(cards, self._run(fair_ec, prices, inputs), strict=True))
        for card, (fair, *_) in sorted(found, key=lambda pair: pricer.ec(pair[0]) / pair[1][0]):
            self.say(f"{pricer.ec(card):4} {fair:5.1f}  {described(as_json(card))}")
        if errors := [pricer.ec(card) / fair - 1 for card, (fair, *_) in found]:
            error, bias = median(map(abs, errors)), median(errors)
            self.say(f"{len(cards)} everyday cards: median error {error:.1%}, median bias {bias:+.1%}.")
        return [everyday_claim(pricer.design(card), *fair) for card, fair in found]

    def bred(self, prices: PriceList, starts: Sequence[Path]) -> list[Json]:
        """Breed from random decks, and from each of `starts`. Give the legal results, the strongest first."""
        given = [list(map(as_json, resized(cards_in(path), prices))) for path in starts]
        pool = [card for deck in given for card in deck if card.get("zone", "main") == "main"]
        inputs = [
            {"start": start, "pool": pool, "generations": self.generations}
            for start in [*([] for _ in range(self.searches)), *given]
        ]
        names = [
            *(f"Search {number + 1}" for number in range(self.searches)),
            *(path.stem for path in starts),
        ]
        found = zip(names, self._run(breed, prices, inputs), strict=True)
        decks = [deck | {"name": name} for name, deck in found if deck["legal"]]
        decks.sort(key=lambda deck: -deck["power"])
        for deck in decks:
            self.say(f"{deck['name']}: power {deck['power']:.2f}")
            for card in deck["cards"]:
                self.say(f"  {card.get('count', 1):2} x {card['ec']:2} EC  {described(card)}")
        return decks

    def powers(self, prices: PriceList, paths: Sequence[Path]) -> list[float]:
        """Measure the decks that a list can price. A card over the Limit stays in, and is never played."""
        decks = {path: cards for path in paths if is_priced(cards := cards_in(path), prices)}
        found = self._run(deck_power, prices, [{"cards": list(map(as_json, one))} for one in decks.values()])
        for path, one in zip(decks, found, strict=True):
            self.say(
                f"{one['power']:5.2f}  {path.name}{'' if one['legal'] else ' (has a card over the Limit)'}"
            )
        self._sum_up(powers := [one["power"] for one in found])
        return powers

    def _sum_up(self, powers: Sequence[float]) -> None:
        if powers:
            low, middle, high = min(powers), median(powers), max(powers)
            self.say(f"{len(powers)} decks: lowest {low:.2f}, median {middle:.2f}, highest {high:.2f}.")

    def _themed(self, prices: PriceList, paths: Sequence[Path]) -> Iterator[Claim]:
        decks = [resized(cards_in(path), prices) for path in paths]
        found = self._run(edges, prices, [{"cards": list(map(as_json, deck))} for deck in decks])
        self._sum_up([one["power"] for one in found])
        for deck, one in zip(decks, found, strict=True):
            yield from themed_claims(deck, prices, one["power"], one["edges"])

    def fitted(
        self, start: PriceList, rounds: int, suspects: Sequence[Path], themed: Sequence[Path]
    ) -> PriceList:
        """Measure, breed and fit, round after round. Each round's list is written to the folder.

        A bred deck is held against every later round too, or the fit would open its hole again.
        """
        prices, abuses = start, []
        for number in range(1, rounds + 1):
            study, pricer = replace(self, seed=self.seed * 100 + number), Pricer(prices)
            cards = list(everyday_cards(study.seed, self.cards, pricer))
            claims = [*study.everyday(prices, cards, _MORE_COPIES), *study._themed(prices, themed)]
            for deck in study.bred(prices, suspects):
                abuses.append(bred_claim(list(map(card_from, deck["cards"])), prices, deck["power"]))
            plain = [Part(pricer.design(card), ec) for card, ec, _ in yardstick(prices, STANDARD_RULES)[0]]
            prices = replace(fit(prices, [*claims, *abuses], plain), name=f"round-{number}")
            write_whole(path := self.jobs.folder / f"{prices.name}.yaml", list_text(prices))
            self.say(f"Wrote {path}.")
        return prices


def deck_power(asked: Json) -> Json:
    """Measure one deck."""
    entries = priced(map(card_from, asked["cards"]), prices_of(asked))
    legal = all(entry.ec <= STANDARD_LIMIT for entry in entries)
    return {"power": gauge_of(asked).power(entries, asked["games"]).value, "legal": legal}
