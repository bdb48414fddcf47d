// How cards lie on paper. The choices that belong to a printer are remembered.

import { html, useState } from "../../core/dom.js";
import { state } from "../../core/state.js";
import { titled } from "../../core/words.js";
import { Labelled, Segmented, Select, Switch } from "../../parts/controls.js";
import { NumberInput } from "../../parts/number.js";
import { ExportButton } from "./exports.js";

const KEY = "cardsmith-printer";
const USUAL = { backs: "none", flip: "long", marks: true, low_ink: false, once: false, card_size: "", only: "" };

export function usePrintOptions() {
  const [options, setOptions] = useState(() => ({
    ...USUAL,
    paper: state.project.paper,
    ...JSON.parse(localStorage.getItem(KEY)),
  }));
  const change = (changes) => {
    const next = { ...options, ...changes };
    const { paper, flip, offset_x, offset_y } = next;
    localStorage.setItem(KEY, JSON.stringify({ paper, flip, offset_x, offset_y }));
    setOptions(next);
  };
  return [options, change];
}

export function SheetOptions({ options, onChange }) {
  const bound = (key) => ({ value: options[key], onChange: (value) => onChange({ [key]: value }) });
  const named = (names) => names.map((name) => [name, titled(name)]);
  const number = (key, label, props) => html`
    <${Labelled} label=${label}>
      <${NumberInput}
        value=${options[key]}
        onChange=${(value) => onChange({ [key]: value === "" ? undefined : value })}
        fallback=${0}
        min=${0}
        ...${props}
      />
    <//>
  `;
  const toggle = (key, text) => html`
    <${Switch} checked=${options[key]} onChange=${bound(key).onChange}>${text}<//>
  `;
  const choice = (key, label, choices) => html`
    <div class="field">
      <span class="label">${label}</span>
      <${Segmented} label=${label} options=${choices} ...${bound(key)} />
    </div>
  `;
  return html`
    <section>
      <h2>Print at home</h2>
      <div class="side-by-side">
        <${Labelled} label="Paper"><${Select} options=${named(state.project.papers)} ...${bound("paper")} /><//>
        <${Labelled} label="Card size">
          <${Select} options=${[["", "The game's"], ...named(state.project.card_sizes)]} ...${bound("card_size")} />
        <//>
      </div>
      ${choice("backs", "Backs", [
        ["none", "None"],
        ["duplex", "Two-sided"],
        ["fold", "Fold over"],
      ])}
      ${
        options.backs === "duplex" &&
        html`
          ${choice("flip", "The printer flips on the", [
            ["long", "Long edge"],
            ["short", "Short edge"],
          ])}
          <div class="side-by-side">
            ${number("offset_x", "Backs right, mm", { step: 0.1, min: -20, max: 20 })}
            ${number("offset_y", "Backs down, mm", { step: 0.1, min: -20, max: 20 })}
          </div>
          <${ExportButton} format="calibration" values=${options}>Calibration page<//>
        `
      }
      <div class="side-by-side">
        ${number("gap", "Gap, mm", { step: 0.5 })} ${number("bleed", "Bleed, mm", { step: 0.5, max: 3 })}
        ${number("skip", "Skip slots")}
      </div>
      <div>
        ${toggle("marks", "Cut marks and ruler")} ${toggle("low_ink", "Save ink")}
        ${toggle("once", "One copy of each card")}
      </div>
      <${Labelled} label="Only these cards, one a line">
        <textarea
          rows="2"
          placeholder="Every card"
          value=${options.only}
          onChange=${(event) => onChange({ only: event.target.value })}
        />
      <//>
    </section>
  `;
}
