"""Packs and sealed pools dealt from a card pool."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from cardsmith.analysis.shuffling import shuffled
from cardsmith.model import limits
from cardsmith.model.deck import Deck
from cardsmith.model.finding import refusal
from cardsmith.model.words import counted

USUAL_PACK, SMALLEST_USUAL_PACK = 15, 5


@dataclass(frozen=True, slots=True)
class Pack:
    """One player's pack, or all of their packs together as a sealed pool."""

    player: int
    number: int | None
    deck: Deck

    def as_json(self) -> dict[str, object]:
        """Give the form that `--json` prints."""
        cards = [{"name": card.name, "count": card.count} for card in self.deck.cards]
        return {"player": self.player, "pack": self.number, "cards": cards}


@dataclass(frozen=True, slots=True)
class Draft:
    """How many packs of what size each player gets."""

    players: int = 2
    packs: int = 3
    size: int | None = None
    """Left out, it is 15, or as few as 5 from a small pool."""
    sealed: bool = False
    repeat: bool = False
    """Each pack comes from the whole pool again, like a booster, instead of using it up, like a cube."""

    def pack_size(self, pool: Deck) -> int:
        """Give the cards in a pack, or refuse a pool that is too small."""
        at_once = 1 if self.repeat else self.players * self.packs
        size = self.size or max(SMALLEST_USUAL_PACK, min(USUAL_PACK, pool.total // at_once))
        if size * at_once > pool.total:
            fewer = f"--size {pool.total // at_once}" if pool.total >= at_once else "fewer players or packs"
            again = (
                ""
                if self.repeat or size > pool.total
                else ", or --repeat to fill each pack from the whole pool"
            )
            message = (
                f"{counted(at_once, 'pack')} of {size} would take {size * at_once:,} cards, "
                f"and {pool.name} has {pool.total:,}. Add cards, or use {fewer}{again}."
            )
            raise refusal("pool-too-small", message)
        if size * self.players * self.packs > limits.PRINT_JOB_CARDS:
            message = f"A draft deals at most {limits.PRINT_JOB_CARDS:,} cards. Use fewer or smaller packs."
            raise refusal("draft-too-large", message)
        return size


def deal_packs(pool: Deck, draft: Draft, seed: int) -> list[Pack]:
    """Deal from the pool's main zone. A count is a card's supply, or with `repeat` how common it is."""
    size, cards, chance = draft.pack_size(pool), pool.zone("main"), Random(seed)
    place = {id(card): index for index, card in enumerate(cards)}
    pile = shuffled(cards, chance)
    dealt: dict[tuple[int, int | None], Counter[int]] = {}
    for player in range(1, draft.players + 1):
        for number in range(1, draft.packs + 1):
            drawn = islice(shuffled(cards, chance) if draft.repeat else pile, size)
            held = dealt.setdefault((player, None if draft.sealed else number), Counter())
            held.update(place[id(card)] for card in drawn)
    packs = []
    for (player, pack), held in dealt.items():
        copies = tuple(cards[index].model_copy(update={"count": held[index]}) for index in sorted(held))
        name = f"Player {player}, pack {pack}" if pack else f"Player {player}"
        packs.append(Pack(player, pack, replace(pool, name=name, cards=copies)))
    return packs
