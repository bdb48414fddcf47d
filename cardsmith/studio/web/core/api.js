// Calls to the studio's server.

import { state, update } from "./state.js";

const TOKEN = "cardsmith-token";

const given = new URLSearchParams(location.search).get("token");
if (given) {
  localStorage.setItem(TOKEN, given); // Shared, so that a tab left open takes up a restarted server's token.
  history.replaceState(null, "", `/${location.hash}`);
}

/** What the server refused, with its findings. */
export class Refusal extends Error {
  constructor(findings) {
    super(findings.map((finding) => finding.message).join(" "));
    this.findings = findings;
    this.code = findings[0].code;
  }
}

function setLink(link) {
  if (state.link !== link) update({ link });
}

async function post(url, body) {
  let response;
  try {
    const headers = { "X-Cardsmith-Token": localStorage.getItem(TOKEN) ?? "" };
    response = await fetch(url, { method: "POST", headers, body });
  } catch {
    setLink("stopped");
    throw new Refusal([{ severity: "error", code: "stopped", message: "The studio's server has stopped." }]);
  }
  setLink(response.status === 403 ? "locked" : "up");
  if (response.headers.get("content-type") !== "application/json") return response.blob();
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.findings);
  return answer;
}

/** Run an action. Gives its JSON, or a Blob for a picture or a file. */
export const call = (action, values = {}) => post(`/api/${action}`, JSON.stringify(values));

/** Send a file to an action. */
export const upload = (action, file, values = {}) =>
  post(`/upload/${action}?${new URLSearchParams({ ...values, name: file.name })}`, file);

/** The open deck as requests carry it, with all its cards or some. */
export function draftOf(cards = state.draft.cards) {
  const { path, game } = state.file;
  return { path, game: game.name, head: state.draft.head, cards: cards.map((card) => card.fields) };
}

export function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
