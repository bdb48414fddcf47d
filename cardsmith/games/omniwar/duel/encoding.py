"""Turn cards into the tables of numbers that the engine plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import numpy as np

from cardsmith.games.omniwar.cards import OmniwarCard
from cardsmith.games.omniwar.duel.bots.play_order import Order, card_order, supports
from cardsmith.games.omniwar.duel.compile.records import Record, Span, frozen, layout
from cardsmith.games.omniwar.duel.custom import stand_ins
from cardsmith.games.omniwar.duel.engine.card_tables import MOST, ActionRow, Design, Effect, Kind, Requirement
from cardsmith.games.omniwar.duel.engine.mechanics import Timing, Verb, Who
from cardsmith.games.omniwar.duel.engine.state import CARD_EFFECTS, DECK_CARDS, ROWS
from cardsmith.games.omniwar.duel.translation.actions import Step
from cardsmith.games.omniwar.duel.translation.effects import Script, translate
from cardsmith.games.omniwar.duel.translation.terms import (
    RESERVES,
    TYPES,
    breadth,
    kind_row,
    name_hash,
    power_bits,
)
from cardsmith.games.omniwar.language import parts
from cardsmith.games.omniwar.settings import STANDARD_LIMIT
from cardsmith.model.finding import refusal

TABLES: dict[str, Any] = {
    "designs": Design,
    "effects": Effect,
    "actions": ActionRow,
    "requirements": Requirement,
    "forms": Kind,
}
_SPANS = {
    "designs": {"forms": "forms", "effects": "effects"},
    "effects": {"requirements": "requirements", "costs": "actions", "actions": "actions"},
    "actions": {"only_if": "requirements"},
}
"""For each table, its fields that point into other tables."""
_STATS = ("health", "offense", "defense", "speed")

Face = OmniwarCard | parts.Token


class PricedCard(NamedTuple):
    """A card, the EC that it is played at, and its copies."""

    card: OmniwarCard
    ec: int
    copies: int


@dataclass(frozen=True)
class Army:
    """A deck as the engine takes it. The other fields say what each design, effect and Action came from."""

    tables: dict[str, np.ndarray[Any, Any]]
    faces: tuple[Face, ...] = ()
    """The deck's cards in order, and then its tokens."""
    scripts: tuple[Script, ...] = ()
    steps: tuple[Step, ...] = ()

    def __reduce__(self) -> tuple[type, tuple[object]]:
        """Send another process only what it plays with."""
        return Army, (self.tables,)


def encode(
    entries: Iterable[tuple[OmniwarCard, int, int]],
    energy_limit: int = STANDARD_LIMIT,
    *,
    by_hand: bool = False,
) -> Army:
    """Encode a deck. Reserve cards go to the Reserve. Decks in the same order get the same shuffles.

    With `by_hand`, a person plays it, and is asked to apply its Custom effects.
    """
    entries = list(entries)
    cards = sum(copies for _, _, copies in entries)
    if max(cards, len(entries)) > DECK_CARDS:
        message = f"A duel takes decks of up to {DECK_CARDS} cards, and one has {cards:,}. Remove some."
        raise refusal("too-big-to-duel", message)
    encoder = _Encoder([card for card, _, _ in entries], energy_limit / STANDARD_LIMIT)
    for card, ec, copies in entries:
        encoder.add_card(card, ec, copies, stand_ins(card) if by_hand else ())
    for face in encoder.faces:
        if isinstance(face, parts.Token):
            encoder.add_token(face)
    if max(map(len, encoder.rows.values())) > ROWS // 2:
        message = f"A deck has over {ROWS // 2:,} effect parts, more than a duel takes. Remove some cards."
        raise refusal("too-big-to-duel", message)
    tables = {name: np.array(encoder.rows[name], layout(model)) for name, model in TABLES.items()}
    return Army(tables, tuple(encoder.faces), tuple(encoder.scripts), tuple(encoder.steps))


def joined(first: Army, second: Army) -> Army:
    """Put one Army's cards after another's."""
    tables = {}
    for name, rows in first.tables.items():
        table = tables[name] = np.empty(len(rows) + len(second.tables[name]), rows.dtype)
        table[: len(rows)], table[len(rows) :] = rows, second.tables[name]
        for field, pointed in _SPANS.get(name, {}).items():
            table[field]["start"][len(rows) :] += len(first.tables[pointed])
            table[field]["stop"][len(rows) :] += len(first.tables[pointed])
    tables["actions"]["token"][len(first.tables["actions"]) :] += len(first.tables["designs"])
    return Army(
        tables, first.faces + second.faces, first.scripts + second.scripts, first.steps + second.steps
    )


def restated(army: Army, **columns: Sequence[int]) -> Army:
    """Give a deck of plain Soldiers other stats or copies, far sooner than encoding it again would."""
    designs = army.tables["designs"].copy()
    for name, values in columns.items():
        designs[name] = [min(value, MOST) for value in values]
    return replace(army, tables=army.tables | {"designs": designs})


def _bits(numbers: Iterable[int]) -> int:
    return reduce(or_, numbers, 0)


class _Encoder:
    def __init__(self, faces: Sequence[Face], size: float) -> None:
        self.rows: dict[str, list[tuple[object, ...]]] = {name: [] for name in TABLES}
        self.faces, self.size = list(faces), size
        self.scripts: list[Script] = []
        self.steps: list[Step] = []
        self._tokens: dict[parts.Token, int] = {}

    def add_card(self, card: OmniwarCard, ec: int, copies: int, more: tuple[parts.Sentence, ...]) -> None:
        sentences, fields = card.sentences + more, vars(card)
        design = self._design(card, sentences, min(ec, MOST))
        if design.effects.stop - design.effects.start > CARD_EFFECTS:
            message = (
                f"{card.name} has more than {CARD_EFFECTS} effects, more than a duel takes. Remove some."
            )
            raise refusal("too-big-to-duel", message, card.origin.of("effects"))
        carriers = [each.kind for each in sentences if isinstance(each, parts.EquipOnly)]
        design.copies, design.in_reserve = copies, card.reserve_kind is not None
        design.reserve = RESERVES.get(card.reserve_kind or "", 0)
        design.equip = card.is_equipment
        design.carriers = kind_row(carriers[0]) if carriers else Kind()
        design.power_sources = power_bits(card.power_sources)
        design.class_, design.subclass = (
            name_hash(fields.get("class_", "")),
            name_hash(fields.get("subclass", "")),
        )
        narrowest_first = sorted(map(kind_row, card.form_kinds), key=breadth)
        design.forms = self._append("forms", narrowest_first)
        self.rows["designs"].append(frozen(design))

    def add_token(self, token: parts.Token) -> None:
        design = self._design(token, token.effects[:CARD_EFFECTS], 0)
        design.power_sources = power_bits([token.power_source])
        design.class_, design.subclass = name_hash(token.kin), name_hash(token.name)
        self.rows["designs"].append(frozen(design))

    def _append(self, table: str, records: Iterable[Record]) -> Span:
        rows = self.rows[table]
        start = len(rows)
        rows += map(frozen, records)
        return Span(start, len(rows))

    def _action(self, step: Step) -> ActionRow:
        self.steps.append(step)
        row = step.row
        if step.only_if:
            row = replace(row, only_if=self._append("requirements", step.only_if))
        if step.action and (token := step.action.token):
            if token not in self._tokens:
                self._tokens[token] = len(self.faces)
                self.faces.append(token)
            row = replace(row, token=self._tokens[token])
        return row

    def _effect(self, script: Script, place: int) -> Effect:
        self.scripts.append(script)
        return replace(
            script.row,
            requirements=self._append("requirements", script.requirements),
            costs=self._append("actions", map(self._action, script.costs)),
            actions=self._append("actions", map(self._action, script.steps)),
            bit=1 << min(place, CARD_EFFECTS),
        )

    def _design(self, face: Face, sentences: tuple[parts.Sentence, ...], ec: int) -> Design:
        scripts, keywords = translate(sentences, face.name, face.type == "event", self.size)
        effects = [self._effect(script, place) for place, script in enumerate(scripts)]
        timings = {effect.timing for effect in effects}
        watching = [effect for effect in effects if effect.waiting.who != Who.THIS]
        standing = [effect for effect in effects if effect.timing in (Timing.CONTINUOUS, Timing.BINDING)]
        triggers = [effect for effect in effects if effect.timing == Timing.TRIGGER]
        later = [script for script in scripts if script.later > 0]
        health, offense, defense, speed = (min(getattr(face, stat, 0), MOST) for stat in _STATS)
        return Design(
            type=TYPES[face.type],
            ec=ec,
            health=health,
            offense=offense,
            defense=defense,
            speed=speed,
            keywords=keywords,
            name=name_hash(face.name),
            effects=self._append("effects", effects),
            has_summon=Timing.SUMMON in timings,
            has_discount=Timing.DISCOUNT in timings,
            changes_costs=any(step.row.verb == Verb.CHANGE_COST for each in scripts for step in each.steps),
            layers=_bits(1 << effect.layer for effect in standing),
            trigger_zones=_bits(1 << effect.zone for effect in triggers if not effect.of_event),
            zones=_bits(1 << effect.zone for effect in [*watching, *standing]),
            is_instant=any(effect.of_event for effect in triggers),
            moments=_bits(effect.waiting.moment for effect in effects if effect.waiting.who == Who.THIS),
            watched=_bits(effect.waiting.moment for effect in watching),
            promise=sum(script.row.promise for script in scripts if script.stays),
            later=sum(script.later for script in later),
            later_energy=sum(script.row.energy for script in later) + ec * (face.type == "event"),
            supports=any(supports(step.row) for each in scripts for step in each.steps),
            order=card_order(
                Order(effect.order) for effect in effects if effect.of_event or effect not in triggers
            ),
        )
