// Undo and redo, over whole drafts, which share all that did not change.

import { state, update } from "./state.js";

const STEPS = 500;
const SAME_STEP_MS = 1200;
let last = { topic: null, time: 0 };

/** Make `draft` current. Quick changes on one `topic`, such as typing in a field, undo as one. */
export function change(draft, { topic = null, selected = state.selected } = {}) {
  const joins = topic && topic === last.topic && Date.now() - last.time < SAME_STEP_MS;
  const now = { draft: state.draft, selected: state.selected };
  last = { topic, time: Date.now() };
  const past = joins && state.draft !== state.saved ? state.past : [...state.past.slice(-STEPS), now];
  update({ draft, selected, past, future: [] });
}

function step(from, to) {
  if (!state[from].length) return;
  last = { topic: null, time: 0 };
  const now = { draft: state.draft, selected: state.selected };
  update({ ...state[from].at(-1), [from]: state[from].slice(0, -1), [to]: [...state[to], now] });
}

export const undo = () => step("past", "future");
export const redo = () => step("future", "past");
