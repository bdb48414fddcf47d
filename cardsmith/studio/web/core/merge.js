// Compare drafts, and lay one side's changes over the other's.

const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const keysOf = (...records) => [...new Set(records.flatMap(Object.keys))];

export function same(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => same(x, b[i]));
  return isRecord(a) && isRecord(b) && keysOf(a, b).every((key) => same(a[key], b[key]));
}

export const sameDraft = (a, b) =>
  same(a.head, b.head) &&
  a.cards.length === b.cards.length &&
  a.cards.every((card, index) => same(card.fields, b.cards[index].fields));

export const newId = () => `c${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

/** Make a draft of a file's contents, in which a card keeps the id of its namesake in `before`. */
export function draftFrom({ head, cards }, before = { cards: [] }) {
  const waiting = Map.groupBy(before.cards, (card) => card.fields.name);
  return { head, cards: cards.map((fields) => ({ id: waiting.get(fields.name)?.shift()?.id ?? newId(), fields })) };
}

function mergedValue(base, mine, theirs) {
  if (same(base, mine)) return theirs;
  if (!isRecord(mine) || !isRecord(theirs)) return mine;
  const entries = keysOf(theirs, mine).map((key) => [key, mergedValue(base?.[key], mine[key], theirs[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Keep both sides' changes to `base`. Mine win a field that both changed, and an edit outlives a deletion. */
export function merged(base, mine, theirs) {
  const [was, here, there] = [base, mine, theirs].map(
    (draft) => new Map(draft.cards.map((card) => [card.id, card.fields])),
  );
  const kept = theirs.cards.flatMap(({ id, fields }) => {
    if (here.has(id)) return [{ id, fields: mergedValue(was.get(id), here.get(id), fields) }];
    return same(was.get(id), fields) ? [] : [{ id, fields }];
  });
  const added = mine.cards.filter(({ id, fields }) => !there.has(id) && !same(was.get(id), fields));
  return { head: mergedValue(base.head, mine.head, theirs.head), cards: [...kept, ...added] };
}
