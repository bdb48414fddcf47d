// Open and save the deck's file, and settle changes that another program made to it.

import { call, draftOf } from "./api.js";
import { change, undo } from "./history.js";
import { forget, isDirty, keep, recall } from "./keepsake.js";
import { draftFrom, merged, sameDraft } from "./merge.js";
import { complain, NO_FILTER, state, toast, update } from "./state.js";

const CLOSED = { file: null, unreadable: null, draft: null, saved: null, review: null, theirs: null, stamp: 0 };
const fileOf = ({ head, cards, ...file }) => file;
let saves = 0; // Odd while a save is under way.

export function closeDeck() {
  keep();
  update({ ...CLOSED, past: [], future: [], filter: NO_FILTER, dialog: null });
}

/** Open a file, with any work that was left unsaved in it. */
export async function openDeck(path, place = 0) {
  let opened;
  try {
    opened = await call("open", { path });
  } catch (error) {
    closeDeck();
    return update({ unreadable: { path, findings: error.findings } });
  }
  closeDeck();
  const onDisk = draftFrom(opened);
  const left = recall(opened.path);
  const restored = left && !sameDraft(left.draft, onDisk);
  const { saved, draft, revision } = restored ? left : { saved: onDisk, draft: onDisk, ...opened };
  const selected = (draft.cards[place] ?? draft.cards[0])?.id ?? null;
  update({ file: { ...fileOf(opened), revision }, saved, draft, selected });
  if (!restored) return;
  update({ past: [{ draft: saved, selected }], theirs: revision === opened.revision ? null : opened });
  toast("Your unsaved changes are back.", { action: ["Discard them", () => change(state.saved)] });
}

/** Write the draft to its file, or to a new file called `copy`. */
export async function save(copy = null) {
  if (saves % 2) return;
  const { file, draft } = state;
  saves++;
  try {
    const written = await call("save", { ...draftOf(), revision: file.revision, copy_as: copy });
    if (state.file?.path !== file.path) return;
    forget(file.path);
    update({ file: { ...file, ...written, read_only: "", notes: [], missing: false }, saved: draft, theirs: null });
    toast(`Saved ${written.path}.`);
  } finally {
    saves++;
  }
}

/** Look at the file on disk: follow a change to it, or raise the question if there is unsaved work. */
export async function notice() {
  const { path } = state.file;
  const before = saves;
  const current = () => state.file?.path === path && saves === before && saves % 2 === 0;
  const { revision, stamp } = await call("pulse", { path });
  if (!current()) return;
  if (stamp !== state.stamp) {
    update({ stamp });
    const { game } = await call("open", { path }).catch(() => ({ ...state.file })); // A game file may have new fields.
    if (!current()) return;
    update({ file: { ...state.file, game } });
  }
  if (Boolean(state.file.missing) !== !revision) update({ file: { ...state.file, missing: !revision } });
  if (!revision || revision === state.file.revision) return state.theirs && update({ theirs: null });
  if (revision === state.theirs?.revision) return;
  const theirs = await call("open", { path }).catch((error) => ({ revision, problem: error.message }));
  if (!current()) return;
  update({ theirs });
  if (!theirs.problem && !isDirty()) takeTheirs("The file changed on disk, and was read again.");
}

function settle(choose) {
  const saved = draftFrom(state.theirs, state.saved);
  const draft = choose(saved);
  const stays = draft.cards.some((card) => card.id === state.selected);
  change(draft, { selected: stays ? state.selected : (draft.cards[0]?.id ?? null) });
  update({ file: fileOf(state.theirs), saved, theirs: null });
}

export function takeTheirs(message = "The file on disk was read again.") {
  settle((theirs) => theirs);
  toast(message, { action: ["Undo", undo] });
}

export function mergeTheirs() {
  settle((theirs) => merged(state.saved, state.draft, theirs));
  toast("Both sets of changes are here. Save when you are ready.");
}

/** Save, and show the question instead if the file has changed meanwhile. */
export const saveInPlace = () =>
  save().catch((error) => {
    complain(error);
    if (error.code === "changed-on-disk") notice().catch(complain);
  });
