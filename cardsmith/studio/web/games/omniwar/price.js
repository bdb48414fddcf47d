// The Energy Cost against the Energy Limit, and the lines that make it up.

import { classes, html } from "../../core/dom.js";
import { signed } from "../../core/words.js";

export const Lines = ({ lines }) => html`
  <dl class="price-lines">
    ${lines.map(
      ({ label, amount }) => html`
        <div class=${classes(amount < 0 && "discount")}>
          <dt>${label}</dt>
          <dd>${signed(amount, 2)}</dd>
        </div>
      `,
    )}
  </dl>
`;

export function Price({ preview }) {
  const { ec, limit, lines = [], price_list } = preview?.price ?? {};
  const spare = limit - ec;
  const standing = spare === 0 ? "At" : `${Math.abs(spare)} ${spare < 0 ? "over" : "under"}`;
  return html`
    <section class=${classes("price", spare < 0 && "over", preview?.stale && "stale")} aria-label="Energy Cost">
      <div class="price-total" role="status">
        <b>${ec ?? "–"}</b>
        <span>Energy Cost</span>
      </div>
      <div class="gauge" style=${{ "--share": Math.min(ec / limit, 1) || 0 }}></div>
      <small>${ec === undefined ? "No price yet" : `${standing} the Energy Limit of ${limit}`}</small>
      <div class="scroll" tabindex="0" role="group" aria-label="The lines of the price">
        <${Lines} lines=${lines} />
      </div>
      ${
        price_list &&
        html`
          <small>Price list ${price_list}</small>
        `
      }
    </section>
  `;
}
