// Put an effect together from menus, with the price of each part.

import { useAnswer } from "../../core/answer.js";
import { call, draftOf } from "../../core/api.js";
import { selectedCard, spelt, typeOf } from "../../core/cards.js";
import { html, useId, useState } from "../../core/dom.js";
import { closeDialog } from "../../core/state.js";
import { signed } from "../../core/words.js";
import { Button, Select } from "../../parts/controls.js";
import { Dialog } from "../../parts/dialog.js";
import { Findings } from "../../parts/findings.js";
import { NumberInput } from "../../parts/number.js";
import { Lines } from "./price.js";

const LABELS = {
  sentence: "Kind",
  action: "Effect",
  target: "Target",
  duration: "Lasts",
  happening: "When",
  cost: "Cost",
  requirement: "Only if",
  n: "Amount",
  stat: "Stat",
  player: "Player",
  kind: "Card",
  kinds: "Cards",
  name: "Name",
  words: "Words",
};
const LASTING = /gets|cannot|take control/;
const USUAL = { action: "deal {n} damage to {target}", target: "target enemy {kind}" };

// A choice is { slot, value, parts }: a phrase with a choice for each of its slots, or a plain value.
const slotsOf = (template) => [...template.matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot);

function choose(language, slot, value, earlier = []) {
  const phrases = language.phrases[slot];
  if (!phrases) return { slot, value: value ?? (slot === "n" ? 2 : language.slots[slot][0]) };
  const template = value ?? (slot === "duration" ? "" : (USUAL[slot] ?? phrases[0]));
  const slots = [...slotsOf(template), ...(slot === "action" && LASTING.test(template) ? ["duration"] : [])];
  return {
    slot,
    value: template,
    parts: slots.map((inner) => earlier.find((part) => part.slot === inner) ?? choose(language, inner)),
  };
}

function wordsOf({ value, parts }) {
  if (!parts) return String(value);
  const waiting = parts.map(wordsOf);
  return [value.replace(/\{\w+\}/g, () => waiting.shift()), ...waiting].join(" ").trim();
}

function menuText(template) {
  if (template === "{action}.") return "At once, for an Event";
  const shown = (slot) => ({ n: "N", action: "‹effect›", kind: "‹card›", kinds: "‹cards›" })[slot] ?? `‹${slot}›`;
  return template.replace(/\{(\w+)\}/g, (_, slot) => shown(slot)).replace(/\.$/, "");
}

function Control({ language, choice, onChange, id }) {
  const { slot, value } = choice;
  const set = (next) => onChange(choose(language, slot, next, choice.parts));
  if (language.phrases[slot]) {
    const options = language.phrases[slot].map((template) => [template, menuText(template)]);
    const all = slot === "duration" ? [["", "the usual time"], ...options] : options;
    return html`
      <${Select} id=${id} options=${all} value=${value} onChange=${set} />
    `;
  }
  if (slot === "n")
    return html`
      <${NumberInput} id=${id} min=${0} value=${value} onChange=${set} />
    `;
  if (["stat", "player"].includes(slot))
    return html`
      <${Select} id=${id} options=${language.slots[slot].map((one) => [one, one])} value=${value} onChange=${set} />
    `;
  return html`
    <input id=${id} type="text" list="${id}-list" value=${value} onInput=${(event) => set(event.target.value)} />
    <datalist id="${id}-list">
      ${language.slots[slot].map(
        (one) => html`
          <option value=${one} />
        `,
      )}
    </datalist>
  `;
}

function Part({ language, choice, onChange }) {
  const id = useId();
  return html`
    <div class="part">
      <label class="label" for=${id}>${LABELS[choice.slot] ?? choice.slot}</label>
      <${Control} id=${id} language=${language} choice=${choice} onChange=${onChange} />
      ${
        choice.parts?.length > 0 &&
        html`
          <div class="inner">
            ${choice.parts.map(
              (part, place) => html`
                <${Part}
                  key=${part.slot}
                  language=${language}
                  choice=${part}
                  onChange=${(next) => onChange({ ...choice, parts: choice.parts.with(place, next) })}
                />
              `,
            )}
          </div>
        `
      }
    </div>
  `;
}

export function EffectBuilder({ onAdd }) {
  const card = selectedCard();
  const [made, setMade] = useState(null);
  const { value: language } = useAnswer(() => call("omniwar-phrases"), []);
  const choice =
    made ?? (language && choose(language, "sentence", typeOf(card) === "event" ? "{action}." : "Trigger: {action}."));
  const text = choice && wordsOf(choice);
  const { value: tried, busy } = useAnswer(
    () => text && call("omniwar-try", { ...draftOf([spelt(card)]), text }),
    [text],
  );
  const add = () => {
    closeDialog();
    onAdd(tried.sentence);
  };
  return html`
    <${Dialog}
      title="Build an effect"
      wide
      onSubmit=${add}
      actions=${html`
        <${Button} kind="primary" type="submit" disabled=${busy || !tried?.sentence}>Add the effect<//>
      `}
    >
      <div class="builder">
        <div>
          ${
            choice &&
            html`
              <${Part} language=${language} choice=${choice} onChange=${setMade} />
            `
          }
        </div>
        <div class="stack" aria-live="polite">
          <blockquote>${tried?.sentence ?? text}</blockquote>
          ${
            tried?.lines &&
            html`
              <${Lines} lines=${tried.lines} />
              <p class="row">
                <b class="grow">Energy Cost ${tried.before} → ${tried.after}</b>
                <b>${signed(tried.after - tried.before)}</b>
              </p>
            `
          }
          <${Findings} findings=${tried?.findings} />
        </div>
      </div>
    <//>
  `;
}
