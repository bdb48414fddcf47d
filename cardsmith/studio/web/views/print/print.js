// Print and export: the options, the sheets as they will print, and the other formats.

import { useAnswer, useBlobUrl } from "../../core/answer.js";
import { call, draftOf } from "../../core/api.js";
import { linkToCard } from "../../core/cards.js";
import { classes, html, useLayoutEffect, useState } from "../../core/dom.js";
import { clearJob, downloadJob, jobOf, runJob } from "../../core/job.js";
import { complain, state } from "../../core/state.js";
import { counted } from "../../core/words.js";
import { Button, Icon } from "../../parts/controls.js";
import { Findings } from "../../parts/findings.js";
import { JobProgress } from "../../parts/progress.js";
import { NoCards } from "../no-cards.js";
import { Exports } from "./exports.js";
import { SheetOptions, usePrintOptions } from "./options.js";

const PAUSE_MS = 200;

function Sheet({ job, page }) {
  const height = Math.min(Math.round(innerHeight * Math.max(devicePixelRatio, 1.5)), 2400);
  const { value } = useAnswer(() => job.result && call("sheet", { job: job.id, page, height }), [job.result, page]);
  const url = useBlobUrl(value instanceof Blob ? value : null);
  return (
    url &&
    html`
      <img class=${classes("sheet", !job.result && "stale")} src=${url} alt="Page ${page + 1} as it will print" />
    `
  );
}

export function Print() {
  const [options, setOptions] = usePrintOptions();
  const [wanted, setPage] = useState(0);
  const { draft, stamp, link } = state;
  const lay = () => runJob("sheets", "export", { ...draftOf(), ...options });
  useLayoutEffect(() => {
    const timer = draft.cards.length && link === "up" && setTimeout(lay, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      if (state.file) clearJob("sheets");
    };
  }, [draft, options, stamp, link]);
  if (!draft.cards.length)
    return html`
      <main class="stage"><${NoCards} /></main>
    `;

  const job = jobOf("sheets");
  const { pages = 0, cards, advice, findings } = job.result ?? {};
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const turn = (step, icon, label) => html`
    <${Button}
      kind="quiet"
      icon=${icon}
      label=${label}
      aria-disabled=${page + step < 0 || page + step >= pages}
      onClick=${() => setPage(Math.max(0, page + step))}
    />
  `;
  return html`
    <main class="print">
      <aside class="panel sheet-options" aria-label="Print at home">
        <div class="scroll grow"><${SheetOptions} options=${options} onChange=${setOptions} /></div>
        <section>
          <${Button}
            icon="download"
            kind="primary large"
            disabled=${!job.result}
            onClick=${() => downloadJob(job).catch(complain)}
          >
            Download the PDF
          <//>
          <small>${advice}</small>
        </section>
      </aside>
      <section class="stage" aria-label="The sheets">
        <div class="stage-body">
          ${
            job.status !== "failed" &&
            html`
              <${Sheet} job=${job} page=${page} />
            `
          }
          ${
            !["done", "idle"].includes(job.status) &&
            html`
              <div class="over-sheet stack">
                <${JobProgress} name="sheets" />
                ${
                  job.status === "cancelled" &&
                  html`
                    <${Button} icon="rotate-cw" onClick=${lay}>Lay out the sheets<//>
                  `
                }
              </div>
            `
          }
        </div>
        <p class="stage-note" role="status">${pages > 0 && `${counted(cards, "card")} on ${counted(pages, "page")}`}</p>
        <div class="dock">
          ${turn(-1, "chevron-left", "Previous page")}
          <span class="page-number">Page ${page + 1} of ${pages || "…"}</span>
          ${turn(1, "chevron-right", "Next page")}
        </div>
      </section>
      <aside class="panel scroll" aria-label="Export">
        ${
          findings?.length > 0 &&
          html`
            <section>
              <h2 class="row">
                <${Icon} name="eye" />
                Before you print
              </h2>
              <${Findings} findings=${findings} linkOf=${linkToCard} />
            </section>
          `
        }
        <${Exports} options=${options} />
      </aside>
    </main>
  `;
}
