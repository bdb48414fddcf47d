// Hold unsaved work in the browser: for this tab's reloads, and for the next tab if this one is closed.

import { sameDraft } from "./merge.js";
import { onChange, state } from "./state.js";

const PAUSE_MS = 200;
const keyOf = (path) => `cardsmith-draft:${state.project.folder}:${path}`;

export const isDirty = () => Boolean(state.file) && !sameDraft(state.draft, state.saved);

export const hasKept = (path) => localStorage.getItem(keyOf(path)) !== null;

/** Give the { revision, saved, draft } left for a file, if any. */
export function recall(path) {
  try {
    const text = sessionStorage.getItem(keyOf(path)) ?? localStorage.getItem(keyOf(path));
    if (text) sessionStorage.setItem(keyOf(path), text);
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Drop this tab's unsaved work on a file, but not another tab's. */
export function forget(path) {
  const key = keyOf(path);
  if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
}

/** Store the unsaved work now. Tell whether the browser had room for it. */
export function keep() {
  if (!state.file) return true;
  const { file, saved, draft } = state;
  try {
    if (!isDirty()) forget(file.path);
    else {
      const text = JSON.stringify({ revision: file.revision, saved, draft });
      for (const storage of [sessionStorage, localStorage]) storage.setItem(keyOf(file.path), text);
    }
    return true;
  } catch {
    return false;
  }
}

export function keepUnsavedWork() {
  let seen = {};
  let timer;
  onChange(() => {
    if (seen.draft === state.draft && seen.saved === state.saved) return;
    seen = { draft: state.draft, saved: state.saved };
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE_MS);
  });
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault());
}
