"""`cardsmith reprice`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsmith.cli import terminal
from cardsmith.cli.options.deck import AsJson, DeckPath, Reading, reads_decks
from cardsmith.loading import load_draft
from cardsmith.model.deck import Deck
from cardsmith.model.finding import InputError

if TYPE_CHECKING:
    from cardsmith.games.omniwar.pricing.moving import Move


@reads_decks
def command(
    reading: Reading,
    path: DeckPath,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change, and write nothing.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Move an Omniwar deck to the newest price list, and show which cards need reprinting."""
    from cardsmith.games.omniwar.pricing.moving import move_to_newest

    draft = load_draft(path, game=reading.game, request=reading.request())
    move = move_to_newest(draft.deck, draft.problems)
    given = any(note.code == "newer-price-list" for note in draft.deck.notes)
    done = move.before == move.after and not given and not move.reprints
    written = None if dry_run or done else _write(reading, draft.deck, move)
    if as_json:
        return terminal.show_json(move.as_json() | {"file": written and str(written)})
    if done:
        return terminal.show(f"{move.deck} is priced by {move.after} already.", "good")
    return _show(move, draft.deck.inputs[0], written)


def _write(reading: Reading, deck: Deck, move: "Move") -> Path:
    from cardsmith.export.project.deck_setting import set_deck_key

    def cards_of(read: Deck) -> list[object]:
        return [card.as_json() | {"ec": None} for card in read.cards]

    def reads_right(trial: Path) -> bool:
        try:
            read = reading.load(trial, quiet=True)
        except InputError:
            return False
        wanted = deck.settings.model_dump() | {"price_list": move.after}
        named = not any(note.code == "newer-price-list" for note in read.notes)
        return named and read.settings.model_dump() == wanted and cards_of(read) == cards_of(deck)

    stated = {card.name: {"ec": card.after} for card in move.cards}
    return set_deck_key(deck, deck.inputs[0], "price_list", move.after, stated, reads_right)


def _show(move: "Move", path: Path, written: Path | None) -> None:
    verb = "moved" if written else "would move"
    change = f"{verb} from {move.before} to" if move.before != move.after else "keeps"
    terminal.show(f"{move.deck} {change} {move.after}. {move.summary}", "bold")
    if move.reprints:
        terminal.show()
        rows = [
            (c.name, c.copies, c.before, c.after, "" if c.playable else "over the Limit")
            for c in move.reprints
        ]
        terminal.show_table(("Reprint", "Copies", "Old EC", "New EC", ""), rows)
        terminal.show()
    if written is None:
        return terminal.show("Nothing was written.", "dim")
    if written != path:
        terminal.show(
            f"{path.name} is left as it was. From now on use {written}, which includes it.", "warning"
        )
    else:
        terminal.show(f"Wrote {written}.")
    if move.reprints:
        some = len(move.reprints) < len(move.cards)
        only = "".join(f' --only "{card.name}"' for card in move.reprints if some)
        terminal.show(f'To print them: cardsmith print "{written}" -o reprint.pdf{only}')
    return None
