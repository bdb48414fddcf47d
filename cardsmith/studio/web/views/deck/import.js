// Bring cards in from a pasted decklist, pasted cells or a spreadsheet, after a look at what they are.

import { useAnswer } from "../../core/answer.js";
import { call, draftOf, upload } from "../../core/api.js";
import { countOf, valuesOf } from "../../core/cards.js";
import { html, useState } from "../../core/dom.js";
import { change, undo } from "../../core/history.js";
import { newId } from "../../core/merge.js";
import { closeDialog, state, toast } from "../../core/state.js";
import { counted } from "../../core/words.js";
import { Button, FileButton, Labelled, Segmented } from "../../parts/controls.js";
import { Dialog } from "../../parts/dialog.js";
import { Findings } from "../../parts/findings.js";

export const DECK_FILES = ".yaml,.yml,.json,.csv,.tsv,.xlsx,.xlsm,.xls,.ods,.txt,.dec,.cod";
const EXAMPLE = "3 Glacier Bear\n2x Cold Snap\n\nor cells copied from a spreadsheet, with their headers";
const LISTED = 60;

async function read(text, file) {
  if (!file && !text.trim()) return null;
  const source = file ? await upload("held", file) : { text };
  return call("import", { ...draftOf(), ...source });
}

/** Each arrival is { fields, entry }, where `entry` is the place of the same card in the deck. */
function withArrivals(arrivals, only) {
  const counts = new Map();
  const added = [];
  for (const { fields, entry } of arrivals) {
    if (entry == null) added.push({ id: newId(), fields });
    else counts.set(entry, (counts.get(entry) ?? 0) + Number(fields.count ?? 1));
  }
  const cards = state.draft.cards.map((card, entry) => {
    const count = (only ? 0 : countOf(card)) + (counts.get(entry) ?? 0);
    return count === Number(valuesOf(card).count ?? 1) ? card : { ...card, fields: { ...card.fields, count } };
  });
  return { ...state.draft, cards: [...cards, ...added] };
}

export function ImportDialog(given) {
  const [text, setText] = useState(given.text ?? "");
  const [file, setFile] = useState(given.file);
  const [only, setOnly] = useState(false);
  const { value, error, busy } = useAnswer(() => read(text, file), [text, file]);
  const arrivals = error ? [] : (value?.cards ?? []);
  const copies = counted(
    arrivals.reduce((sum, { fields }) => sum + Number(fields.count ?? 1), 0),
    "card",
  );
  const submit = () => {
    const draft = withArrivals(arrivals, only);
    change(draft, { selected: state.selected ?? draft.cards[0]?.id });
    closeDialog();
    toast(`Imported ${copies}.`, { action: ["Undo", undo] });
  };
  return html`
    <${Dialog}
      title="Import cards"
      wide
      onSubmit=${submit}
      actions=${html`
        <${Button} kind="primary" type="submit" disabled=${busy || !arrivals.length}>
          Import ${arrivals.length ? copies : ""}
        <//>
      `}
    >
      <div class="import">
        <div class="stack">
          ${
            file
              ? html`
                  <div class="drop">
                    <code>${file.name}</code>
                    <${Button} icon="x" kind="quiet" label="Paste a list instead" onClick=${() => setFile(null)} />
                  </div>
                `
              : html`
                  <${Labelled} label="Decklist">
                    <textarea placeholder=${EXAMPLE} value=${text} onInput=${(event) => setText(event.target.value)} />
                  <//>
                `
          }
          <${FileButton} icon="file-spreadsheet" accept=${DECK_FILES} onFile=${setFile}>
            Choose a spreadsheet or a list
          <//>
        </div>
        <div class="arrivals scroll" tabindex="0" role="region" aria-label="What will be imported" aria-live="polite">
          <${Findings} findings=${error?.findings ?? value?.findings} />
          <ul>
            ${arrivals.slice(0, LISTED).map(
              ({ fields, entry }) => html`
                <li class="row">
                  <b>${fields.count ?? 1}×</b>
                  <span class="grow clip">${fields.name}</span>
                  <small>${entry == null ? "new" : "in the deck"}</small>
                </li>
              `,
            )}
          </ul>
          ${
            arrivals.length > LISTED &&
            html`
              <p class="muted">and ${arrivals.length - LISTED} more</p>
            `
          }
          ${
            !value &&
            !error &&
            html`
              <p class="muted">What was understood shows here.</p>
            `
          }
        </div>
      </div>
      <div class="row">
        <${Segmented}
          label="How to import"
          value=${only}
          onChange=${setOnly}
          options=${[
            [false, "Add to the deck"],
            [true, "Make it the deck"],
          ]}
        />
        <span class="muted">
          ${only ? "Cards that are not listed stay, with 0 copies." : "Copies are added to those that you have."}
        </span>
      </div>
    <//>
  `;
}
