// Keep asking the server, to learn that it has stopped or that the deck's files have changed.

import { arrive } from "./address.js";
import { call, Refusal } from "./api.js";
import { notice } from "./file.js";
import { state } from "./state.js";

const BEAT_MS = 1200;

export async function watchServer() {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, BEAT_MS));
    const wasDown = state.link !== "up";
    try {
      await (state.file ? notice() : call("pulse"));
      if (wasDown && !state.file) await arrive();
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
    }
  }
}
