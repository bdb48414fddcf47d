// Deal an opening hand, take mulligans and draw turn by turn.

import { useAnswer } from "../core/answer.js";
import { call, draftOf } from "../core/api.js";
import { showCard } from "../core/cards.js";
import { html, useEffect, useRef, useState } from "../core/dom.js";
import { state } from "../core/state.js";
import { newSeed } from "../core/words.js";
import { Button, Icon, Segmented } from "../parts/controls.js";
import { Findings } from "../parts/findings.js";
import { NumberInput } from "../parts/number.js";
import { Thumbnail } from "../parts/thumbnail.js";
import { SEATS } from "./deck/odds.js";

/** A seed to type or step, so that a deal or a game can be had again. */
export const Seed = ({ value, onChange }) => html`
  <label class="seed row">
    <span class="muted">Seed</span>
    <${NumberInput}
      min=${0}
      value=${value}
      onChange=${(seed) => onChange(Math.min(Math.abs(parseInt(seed)) || 0, 2 ** 31))}
    />
  </label>
`;

const Dealt = ({ cards, kind }) => html`
  <ul class=${kind} style=${{ "--count": cards.length }}>
    ${cards.map(
      ({ name, picture, entry }, place) => html`
        <li key=${`${place} ${picture}`} style=${{ "--place": place - (cards.length - 1) / 2 }}>
          <button
            type="button"
            aria-label="Edit ${name}"
            onClick=${() => showCard(state.draft.cards[entry]?.id ?? state.selected)}
          >
            <${Thumbnail} picture=${picture} name=${name} large=${kind === "hand"} />
          </button>
        </li>
      `,
    )}
  </ul>
`;

export function Hand() {
  const [deal, setDeal] = useState({ seed: newSeed(), second: false, mulligans: 0, turns: 0 });
  const set = (changes) => setDeal({ ...deal, ...changes });
  const { value } = useAnswer(() => call("hand", { ...draftOf(), ...deal }), [state.draft, deal]);
  const [opening, ...turns] = value?.steps ?? [];
  const row = useRef();
  useEffect(() => void row.current?.lastElementChild?.scrollIntoView({ block: "nearest" }), [turns.length]);
  const draw = () => set({ turns: value.next_turn });
  return html`
    <section class="stage dealing" aria-label="Sample hand">
      ${
        value &&
        !opening &&
        html`
          <div class="empty">
            <${Icon} name="hand" />
            <h2>No hand can be dealt</h2>
            <${Findings} findings=${value.findings} />
          </div>
        `
      }
      ${
        opening &&
        html`
          <div class="felt scroll" tabindex="0" role="group" aria-label="Cards dealt">
            <h2>
              ${opening.label}
              <small>${value.assumed}</small>
            </h2>
            <${Dealt} kind="hand" cards=${opening.cards} />
            <div class="turns" ref=${row}>
              ${turns.map(
                ({ label, cards }) => html`
                  <div key=${label}>
                    <h3>${label}</h3>
                    <${Dealt} kind="drawn" cards=${cards} />
                  </div>
                `,
              )}
            </div>
          </div>
        `
      }
      <div class="dock">
        <${Button} icon="shuffle" kind="primary" onClick=${() => set({ seed: newSeed(), mulligans: 0, turns: 0 })}>
          New hand
        <//>
        <${Button}
          icon="rotate-cw"
          kind="quiet"
          aria-disabled=${!value?.may_mulligan}
          onClick=${() => value?.may_mulligan && set({ mulligans: value.mulligans + 1, turns: 0 })}
        >
          Mulligan
        <//>
        <${Button}
          icon="plus"
          kind="quiet"
          aria-disabled=${!value?.next_turn}
          onClick=${() => value?.next_turn && draw()}
        >
          Draw a turn
        <//>
        <${Segmented} label="Seat" options=${SEATS} value=${deal.second} onChange=${(second) => set({ second })} />
        <${Seed} value=${deal.seed} onChange=${(seed) => set({ seed })} />
      </div>
    </section>
  `;
}
