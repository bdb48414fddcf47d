// The cards as pictures.

import { countOf, nameOf, showCard } from "../../core/cards.js";
import { classes, html } from "../../core/dom.js";
import { factsOf, findingsOf, worstOf } from "../../core/review.js";
import { state } from "../../core/state.js";
import { Mark } from "../../parts/findings.js";
import { Thumbnail } from "../../parts/thumbnail.js";
import { placesInView, useViewport } from "../../parts/window.js";
import { CardButtons, Copies, useRoving, Zone } from "./card-tools.js";

const LEAST_WIDTH = 156;
const GAP = 18;
const MARGIN = 20;
const TOOLS = 34;

function Tile({ card, cards, tabindex, style }) {
  const facts = factsOf(card);
  const worst = worstOf(findingsOf(card));
  return html`
    <li class=${classes("tile", !countOf(card) && "unused")} style=${style} data-card=${card.id}>
      <button
        type="button"
        class="open"
        tabindex=${tabindex}
        aria-label="Edit ${nameOf(card)}"
        onClick=${() => showCard(card.id)}
      >
        <${Thumbnail} picture=${facts?.picture} name=${nameOf(card)} broken=${!facts && Boolean(worst)} />
      </button>
      <${Zone} card=${card} />
      ${
        worst &&
        worst !== "advice" &&
        html`
          <${Mark} severity=${worst} />
        `
      }
      <div class="row">
        <${Copies} card=${card} tabindex=${tabindex} />
        <${CardButtons} card=${card} cards=${cards} tabindex=${tabindex} />
      </div>
    </li>
  `;
}

export function Gallery({ cards }) {
  const [list, box] = useViewport();
  const room = Math.max(box.width - 2 * MARGIN + GAP, LEAST_WIDTH + GAP);
  const columns = Math.floor(room / (LEAST_WIDTH + GAP));
  const width = room / columns - GAP;
  const [across, down] = state.file.game.size;
  const rowHeight = (width * down) / across + TOOLS + GAP / 2;
  const [current, onKeyDown] = useRoving(list, cards, columns);
  const styleAt = (place) => ({
    width: `${width}px`,
    left: `${MARGIN + (place % columns) * (width + GAP)}px`,
    top: `${Math.floor(place / columns) * rowHeight}px`,
  });
  return html`
    <div class="gallery scroll" ref=${list} onKeyDown=${onKeyDown}>
      <ul style=${{ height: `${Math.ceil(cards.length / columns) * rowHeight}px` }}>
        ${placesInView(box, cards.length, rowHeight, current, columns).map(
          (place) => html`
            <${Tile}
              key=${cards[place].id}
              card=${cards[place]}
              cards=${cards}
              tabindex=${place === current ? 0 : -1}
              style=${styleAt(place)}
            />
          `,
        )}
      </ul>
    </div>
  `;
}
