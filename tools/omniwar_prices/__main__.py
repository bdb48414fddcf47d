"""python -m tools.omniwar_prices {fit,everyday,breed,decks}"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from cardsmith.games.omniwar.pricing.formula import Pricer
from cardsmith.games.omniwar.pricing.price_list import find_list, shipped_list
from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST
from cardsmith.processes.cores import usable_cores
from tools.omniwar_prices.decks import cards_in
from tools.omniwar_prices.everyday import everyday_cards
from tools.omniwar_prices.jobs import Jobs, executor_for
from tools.omniwar_prices.studies import Study

_TASKS = {
    "fit": "measure, breed from DECKS, and move the figures, for some rounds",
    "everyday": "find the EC at which each everyday card, or each card of DECKS, earns its place",
    "breed": "search for the strongest legal decks, from random ones and from DECKS",
    "decks": "measure the power of DECKS",
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one task."""
    parser = argparse.ArgumentParser(prog="python -m tools.omniwar_prices")
    parser.add_argument(
        "task", choices=_TASKS, help="; ".join(f"{name}: {does}" for name, does in _TASKS.items())
    )
    parser.add_argument("decks", nargs="*", type=Path, metavar="DECKS")
    parser.add_argument("--themed", nargs="*", type=Path, default=[], help="decks that the fit makes fair")
    parser.add_argument("--price-list", default=NEWEST_PRICE_LIST, help="a shipped list, or a file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", choices=("quick", "planner"), default="quick")
    parser.add_argument("--cards", type=int, default=200, help="everyday cards")
    parser.add_argument(
        "--games", type=int, default=1500, help="for each card's fair EC, and each deck's power"
    )
    parser.add_argument("--searches", type=int, default=4, help="from random decks")
    parser.add_argument("--generations", type=int, default=40, help="of each search")
    parser.add_argument("--rounds", type=int, default=2, help="of the fit")
    parser.add_argument(
        "--folder", type=Path, default=Path("out/calibration"), help="keeps each finished job"
    )
    parser.add_argument("--workers", type=int, default=usable_cores(), help="processes on this machine")
    parser.add_argument(
        "--dask", metavar="ADDRESS", help="a Dask scheduler, whose workers have this clone on their path"
    )
    asked = parser.parse_args(arguments)
    prices = find_list(asked.price_list, Path(), None)
    if asked.task in ("fit", "breed") and prices.formula == 1:
        parser.error("formula 1 is no longer fitted or bred against; start from a list of formula 2")
    with executor_for(asked.dask, asked.workers) as executor:
        sizes = (asked.cards, asked.games, asked.searches, asked.generations)
        study = Study(Jobs(asked.folder, executor), asked.seed, asked.bot, *sizes, say=print)
        if asked.task == "fit":
            study.fitted(prices, asked.rounds, asked.decks, asked.themed)
        elif asked.task == "everyday":
            given = [card for path in asked.decks for card in cards_in(path)]
            drawn = everyday_cards(asked.seed, asked.cards, Pricer(shipped_list(NEWEST_PRICE_LIST)))
            study.everyday(prices, given or list(drawn))
        elif asked.task == "breed":
            study.bred(prices, asked.decks)
        else:
            study.powers(prices, asked.decks)


if __name__ == "__main__":
    main()
