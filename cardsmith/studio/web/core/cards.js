// Edits to the draft's cards and settings. Each is one step of the history.

import { change, undo } from "./history.js";
import { newId } from "./merge.js";
import { factsOf } from "./review.js";
import { state, toast, update } from "./state.js";
import { folded, titled } from "./words.js";

export const selectedCard = () => state.draft.cards.find((card) => card.id === state.selected);
export const nameOf = (card) => String(card.fields.name ?? "") || "Unnamed card";
export const countOf = (card) => Number(valuesOf(card).count ?? 1) || 0;

/** Tell fields that at most name a card, which is then defined elsewhere. */
export const onlyNames = (fields) => Object.keys(fields).every((key) => ["name", "count", "zone"].includes(key));

/** A card's fields, over those of the card that it names. */
export function valuesOf(card) {
  const inherited = onlyNames(card.fields) && factsOf(card)?.inherited;
  return inherited ? { ...withChanges(inherited, { count: null }), ...card.fields } : card.fields;
}

/** The card with all its fields, so that the server needs no other to read it. */
export const spelt = (card) => ({ ...card, fields: valuesOf(card) });

export function typeOf(card) {
  const types = Object.keys(state.file.game.types);
  return card.fields.type ?? factsOf(card)?.type ?? (types.length === 1 ? types[0] : "");
}

export const zoneOf = (card) => card.fields.zone ?? factsOf(card)?.zone ?? "main";
export const typeTitle = (type) => state.file.game.type_titles[type] ?? titled(type);

/** Give a record with these changes, where an emptied key is left out. */
export function withChanges(record, changes) {
  const empty = (value) => value == null || value === "" || (typeof value === "object" && !Object.keys(value).length);
  const entries = Object.entries({ ...record, ...changes });
  return Object.fromEntries(entries.filter(([key, value]) => !(key in changes && empty(value))));
}

function replace(id, made, topic) {
  const cards = state.draft.cards.map((card) => (card.id === id ? { ...card, ...made(card) } : card));
  change({ ...state.draft, cards }, { topic, selected: id });
}

/** A card that is only named here gets fields of its own, once more than its copies or zone change. */
export function editCard(id, changes) {
  const baseOf = (card) => (onlyNames(changes) && !("name" in changes) ? card.fields : valuesOf(card));
  replace(
    id,
    (card) => ({ fields: { name: "", ...withChanges(baseOf(card), changes) } }),
    `${id}:${Object.keys(changes)}`,
  );
}

export function editHead(changes) {
  change({ ...state.draft, head: withChanges(state.draft.head, changes) }, { topic: `${Object.keys(changes)}` });
}

export const setCount = (card, count) => editCard(card.id, { count: Math.max(0, count) });

function requiredOf(type) {
  const least = (field) => field.options?.[0] ?? (field.kind === "number" ? Math.max(field.min ?? 0, 1) : null);
  const fields = state.file.game.types[type].filter((field) => field.required && least(field) !== null);
  return Object.fromEntries(
    fields.map((field) => [field.key, field.kind === "choices" ? [least(field)] : least(field)]),
  );
}

/** Change a card's type. Fields that the new type lacks are set aside, and return with the old type. */
export function retype(id, type) {
  const known = (key, name) => state.file.game.types[name]?.some((field) => field.key === key);
  replace(id, (card) => {
    const all = Object.entries({ name: "", type: "", ...requiredOf(type), ...card.aside, ...valuesOf(card), type });
    const stays = ([key]) => known(key, type) || (key in card.fields && !known(key, typeOf(card)));
    return { fields: Object.fromEntries(all.filter(stays)), aside: Object.fromEntries(all.filter((f) => !stays(f))) };
  });
}

function freeName(wanted) {
  const taken = new Set(state.draft.cards.map((card) => folded(card.fields.name)));
  let name = wanted;
  for (let number = 2; taken.has(folded(name)); number++) name = `${wanted} ${number}`;
  return name;
}

function insert(fields, place) {
  const card = { id: newId(), fields };
  change({ ...state.draft, cards: state.draft.cards.toSpliced(place, 0, card) }, { selected: card.id });
}

/** Add a card of the first type, with a game's own `start` values, and go to its name. */
export function addCard(start = {}) {
  const [type, ...others] = Object.keys(state.file.game.types);
  const fields = { name: freeName("New card"), ...(others.length ? { type } : {}), ...requiredOf(type), ...start };
  insert(fields, state.draft.cards.length);
  showCard(state.selected, "name");
}

export function duplicateCard(card) {
  const name = freeName(`${nameOf(card).replace(/ copy( \d+)?$/, "")} copy`);
  insert({ ...valuesOf(card), name }, state.draft.cards.indexOf(card) + 1);
}

/** Delete a card, and select its neighbour in `order`. */
export function deleteCard(card, order = state.draft.cards) {
  const place = order.indexOf(card);
  const selected = (order[place + 1] ?? order[place - 1])?.id ?? null;
  change({ ...state.draft, cards: state.draft.cards.filter((other) => other !== card) }, { selected });
  toast(`Deleted ${nameOf(card)}.`, { action: ["Undo", undo] });
}

/** Open a card in the creator, with the cursor in one of its fields. */
export const showCard = (id, field = null) => update({ view: "design", selected: id, wantedField: field });

/** Give a function that shows the card which a finding names, if the deck has it. */
export function linkToCard({ card, field }) {
  const found = state.draft.cards.find(({ fields }) => fields.name === card);
  return found && (() => showCard(found.id, field));
}
