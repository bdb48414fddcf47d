// The chance of having drawn a card, or one of a group, turn by turn.

import { useAnswer } from "../../core/answer.js";
import { call, draftOf } from "../../core/api.js";
import { countOf, nameOf, typeTitle, zoneOf } from "../../core/cards.js";
import { html, useMemo, useState } from "../../core/dom.js";
import { factsOf } from "../../core/review.js";
import { state } from "../../core/state.js";
import { percent } from "../../core/words.js";
import { Columns } from "../../parts/charts.js";
import { Segmented, Select } from "../../parts/controls.js";
import { Findings } from "../../parts/findings.js";
import { NumberInput } from "../../parts/number.js";

export const SEATS = [
  [false, "Going first"],
  [true, "Going second"],
];

/** What can be asked about, as `card:NAME` or `group:FIELD=VALUE`, each with its text. */
function questions() {
  const { draft, statistics } = state.review;
  const drawn = draft.cards.filter((card) => factsOf(card) && countOf(card) && zoneOf(card) === "main");
  const groups = Object.entries({ Type: statistics.types, ...statistics.groups }).flatMap(([heading, counts]) =>
    counts
      .filter(({ label }) => label)
      .map(({ label }) => [`group:${heading}=${label}`, `Any ${typeTitle(label)} (${heading})`]),
  );
  return [...[...new Set(drawn.map(nameOf))].map((name) => [`card:${name}`, name]), ...groups];
}

export function Odds() {
  const { review } = state;
  const [picked, pick] = useState("");
  const [least, setLeast] = useState(1);
  const [second, setSecond] = useState(false);
  const options = useMemo(questions, [review]);
  const question = options.some(([value]) => value === picked) ? picked : options[0]?.[0];
  const { value } = useAnswer(() => {
    if (!question) return null;
    const [, kind, wanted] = /^(\w+):(.*)$/s.exec(question);
    return call("odds", {
      ...draftOf(review.draft.cards),
      [kind]: wanted,
      at_least: Number.isInteger(least) && least > 0 ? least : 1,
      second,
    });
  }, [review, question, least, second]);
  const menu = useMemo(
    () => html`
      <${Select} aria-label="Card or group" options=${options} value=${question} onChange=${pick} />
    `,
    [options, question],
  );
  return html`
    <section>
      <h3>
        Draw odds
        <small>at least this many, by turn</small>
      </h3>
      <div class="odds-ask">
        <${NumberInput} aria-label="At least" min=${1} fallback=${1} value=${least} onChange=${setLeast} />
        ${menu}
      </div>
      ${
        value?.turns.length > 0 &&
        html`
          <${Columns}
            label="Chance by turn"
            most=${1}
            format=${(chance) => percent(chance)}
            bars=${value.turns.map((chance, turn) => [turn || "Hand", chance])}
          />
        `
      }
      <${Findings} findings=${value?.findings} />
      <${Segmented} label="Seat" options=${SEATS} value=${second} onChange=${setSecond} />
      ${
        value?.assumed &&
        html`
          <small>${value.assumed}</small>
        `
      }
    </section>
  `;
}
