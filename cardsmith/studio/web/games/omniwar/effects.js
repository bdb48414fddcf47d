// A card's effects: one box a sentence, with completion and its price.

import { call } from "../../core/api.js";
import { html } from "../../core/dom.js";
import { complain, openDialog } from "../../core/state.js";
import { signed } from "../../core/words.js";
import { brief, findingsAt } from "../../form/field.js";
import { itemsOf } from "../../form/lists.js";
import { Button } from "../../parts/controls.js";
import { Findings } from "../../parts/findings.js";
import { EffectBuilder } from "./builder.js";
import { Sentence } from "./sentence.js";

function amountOf(text, price) {
  const index = price?.effects.indexOf(text.trim()) ?? -1;
  return index < 0 ? null : price.adds[index];
}

export function Effects({ value, onChange, input, findings, path, preview }) {
  const effects = itemsOf(value, "\n");
  const put = (place, text) => onChange(effects.toSpliced(place, 1, ...(text ? [text] : [])));
  const row = (text, place) => {
    const last = place === effects.length - 1;
    const own = findings.filter(
      (one) => findingsAt([one], `${path}.${place}`).length || (last && one.field.split(".")[1] > place),
    );
    const amount = amountOf(text, preview?.price);
    const mend = () => call("omniwar-mend", { text }).then(({ sentence }) => put(place, sentence), complain);
    const isNew = place === effects.length;
    return html`
      <li key=${place} data-field="${path}.${place}">
        <${Sentence}
          value=${text}
          id=${place ? undefined : input.id}
          aria-label=${isNew ? "New effect" : `Effect ${place + 1}`}
          aria-invalid=${own.some((one) => one.severity === "error")}
          placeholder=${isNew ? "Type an effect…" : ""}
          onChange=${(typed) => onChange(effects.toSpliced(place, 1, typed))}
          onLeave=${() => !isNew && !text.trim() && put(place, "")}
        />
        ${
          isNew
            ? html`
                <${Button}
                  icon="wand-sparkles"
                  onClick=${() => openDialog(EffectBuilder, { onAdd: (made) => put(place, made) })}
                >
                  Build
                <//>
              `
            : html`
                <span class="effect-tools">
                  <${Button} icon="x" kind="quiet" label="Remove effect ${place + 1}" onClick=${() => put(place, "")} />
                  ${
                    amount !== null &&
                    html`
                      <b title="What it adds to the Energy Cost">${signed(amount)}</b>
                    `
                  }
                </span>
              `
        }
        ${
          own.length > 0 &&
          html`
            <div class="effect-findings">
              <${Findings} findings=${own.map(brief)} />
              ${
                own.some((one) => one.code === "bad-effect") &&
                html`
                  <${Button} icon="check" onClick=${mend}>Use the nearest sentence<//>
                `
              }
            </div>
          `
        }
      </li>
    `;
  };
  return html`
    <ul class="effects">
      ${[...effects, ""].map(row)}
    </ul>
  `;
}
Effects.placesFindings = true;
