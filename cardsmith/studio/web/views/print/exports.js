// Downloads in other tools' formats.

import { draftOf } from "../../core/api.js";
import { linkToCard } from "../../core/cards.js";
import { html, useState } from "../../core/dom.js";
import { downloadJob, jobOf, runJob } from "../../core/job.js";
import { complain, state } from "../../core/state.js";
import { Button, Icon, Select, Switch } from "../../parts/controls.js";
import { Findings } from "../../parts/findings.js";
import { JobProgress } from "../../parts/progress.js";

async function make(format, values) {
  const job = await runJob(`export ${format}`, "export", { ...draftOf(), ...values, format });
  if (job.status === "done") downloadJob(job).catch(complain);
}

function Outcome({ format }) {
  const { result } = jobOf(`export ${format}`);
  return html`
    <${JobProgress} name="export ${format}" />
    ${
      result?.advice &&
      html`
        <p class="note" role="status">${result.advice}</p>
      `
    }
    <${Findings} findings=${result?.findings} linkOf=${linkToCard} />
  `;
}

export const ExportButton = ({ format, values, children }) => html`
  <${Button} icon="download" onClick=${() => make(format, values)}>${children}<//>
  <${Outcome} format=${format} />
`;

const Export = ({ format, values, icon, title, text, children }) => html`
  <li class="export">
    <div class="row">
      <${Icon} name=${icon} />
      <span class="grow">
        <b>${title}</b>
        <small class="clip">${text}</small>
      </span>
      <${Button} icon="download" label="Download ${title}" onClick=${() => make(format, values)} />
    </div>
    ${children}
    <${Outcome} format=${format} />
  </li>
`;

export function Exports({ options: { low_ink, card_size, only } }) {
  const { shops } = state.project;
  const [own, setOwn] = useState({ with_bleed: false, with_backs: false, shop: shops[0][0], base_url: "" });
  const set = (key) => (value) => setOwn({ ...own, [key]: value });
  const values = { ...own, low_ink, card_size, only };
  return html`
    <section>
      <h2>Export</h2>
      <ul class="exports">
        <${Export} format="images" values=${values} icon="images" title="Card pictures" text="A PNG a card, at 300 dpi">
          <div class="side-by-side">
            <${Switch} checked=${own.with_bleed} onChange=${set("with_bleed")}>With bleed<//>
            <${Switch} checked=${own.with_backs} onChange=${set("with_backs")}>With backs<//>
          </div>
        <//>
        <${Export} format="shop" values=${values} icon="store" title="Print shop" text="Sized and checked for the shop">
          <${Select} aria-label="Shop" options=${shops} value=${own.shop} onChange=${set("shop")} />
        <//>
        <${Export}
          format="tts"
          values=${values}
          icon="dices"
          title="Tabletop Simulator"
          text="A saved object and its sheets"
        >
          <input
            type="text"
            aria-label="Web address of the sheets"
            placeholder="Where you will host the sheets"
            value=${own.base_url}
            onInput=${(event) => set("base_url")(event.target.value)}
          />
        <//>
        <${Export}
          format="cockatrice"
          values=${values}
          icon="monitor-play"
          title="Cockatrice"
          text="A card set, pictures and a deck"
        />
        <${Export} format="table" icon="file-spreadsheet" title="Spreadsheet" text="An XLSX with a row a card" />
        <${Export} format="list" icon="list-ordered" title="Decklist" text="Counts and names, as text" />
      </ul>
    </section>
  `;
}
