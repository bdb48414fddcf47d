// Bar charts, which screen readers get as lists of figures.

import { html } from "../core/dom.js";
import { percent } from "../core/words.js";

const share = (value, most) => ({ "--share": most ? value / most : 0 });

/** Upright bars, each [label, value]. `format` writes a value. */
export function Columns({ label, bars, format = String, most = Math.max(...bars.map(([, value]) => value)) }) {
  return html`
    <ol class="columns" aria-label=${label}>
      ${bars.map(
        ([name, value]) => html`
          <li key=${name} style=${share(value, most)}>
            <span class="axis">${name}</span>
            <span class="bar"></span>
            <span class="value">${value ? format(value) : ""}</span>
          </li>
        `,
      )}
    </ol>
  `;
}

/** Level bars, each [label, count]. */
export function Rows({ label, bars }) {
  const most = Math.max(...bars.map(([, value]) => value));
  return html`
    <ul class="rows" aria-label=${label}>
      ${bars.map(
        ([name, value]) => html`
          <li key=${name} style=${share(value, most)}>
            <span class="axis" title=${name}>${name}</span>
            <span class="bar"></span>
            <span class="value">${value}</span>
          </li>
        `,
      )}
    </ul>
  `;
}

/** An estimate inside its interval, on a scale from `from` to `to` with a line at the middle. */
export function Interval({ value, low, high, from, to, tone = "" }) {
  const at = (figure) => percent(Math.min(1, Math.max(0, (figure - from) / (to - from))), 1);
  return html`
    <span
      class="interval ${tone}"
      aria-hidden="true"
      style=${{ "--low": at(low), "--high": at(high), "--at": at(value) }}
    ></span>
  `;
}

/** Labelled figures, each [label, value]. */
export const Figures = ({ figures }) => html`
  <dl class="figures">
    ${figures.map(
      ([label, value]) => html`
        <div key=${label}>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>
      `,
    )}
  </dl>
`;
