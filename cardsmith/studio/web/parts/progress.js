// A running job's bar and Cancel button, or why it failed.

import { linkToCard } from "../core/cards.js";
import { html } from "../core/dom.js";
import { cancelJob, jobOf } from "../core/job.js";
import { percent } from "../core/words.js";
import { Button } from "./controls.js";
import { Findings } from "./findings.js";

export function JobProgress({ name }) {
  const { status, task, done, total, findings } = jobOf(name);
  if (status === "failed")
    return html`
      <div role="alert"><${Findings} findings=${findings} linkOf=${linkToCard} /></div>
    `;
  if (status === "cancelled")
    return html`
      <p class="muted" role="status">Cancelled.</p>
    `;
  if (status !== "running") return null;
  return html`
    <div class="job">
      <span>${task}…</span>
      <span class="muted">${total ? percent(done / total) : ""}</span>
      <${Button} onClick=${() => cancelJob(name)}>Cancel<//>
      <progress aria-label=${task} max=${total || 1} value=${done}></progress>
    </div>
  `;
}
