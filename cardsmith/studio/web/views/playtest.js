// Try the deck: sample hands, and whatever trials its game has.

import { html } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { panels } from "../games/panels.js";
import { Segmented } from "../parts/controls.js";
import { Hand } from "./hand.js";

export function Playtest() {
  const trials = [{ title: "Sample hand", Trial: Hand }, ...(panels().trials ?? [])];
  const { title, Trial } = trials.find((trial) => trial.title === state.trial) ?? trials[0];
  const tabs =
    trials.length > 1 &&
    html`
      <${Segmented}
        label="Trial"
        value=${title}
        onChange=${(trial) => update({ trial })}
        options=${trials.map((trial) => [trial.title, trial.title])}
      />
    `;
  return html`
    <main class="playtest">
      ${
        tabs &&
        html`
          <div class="trials">${tabs}</div>
        `
      }
      <${Trial} />
    </main>
  `;
}
