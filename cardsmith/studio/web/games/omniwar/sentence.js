// A box for one effect, which offers the words that could come next.

import { useAnswer } from "../../core/answer.js";
import { call } from "../../core/api.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../../core/dom.js";

/** Put a word in place of the one being typed, with the spaces that it needs. */
function completed(before, start, word) {
  const kept = before.slice(0, start);
  if (/^[.,:]/.test(word)) return `${kept.trimEnd()}${word}${word === "." ? "" : " "}`;
  const spelt = kept.trim() ? word : word[0].toUpperCase() + word.slice(1);
  return `${kept}${/[^\s(+-]$/.test(kept) ? " " : ""}${spelt}${/[(+-]$/.test(word) ? "" : " "}`;
}

export function Sentence({ value, onChange, onLeave, ...props }) {
  const id = useId();
  const box = useRef();
  const cursor = useRef(null);
  const [before, setBefore] = useState(null); // The text up to the cursor, while words are wanted.
  const [moved, setMoved] = useState(null);
  const { value: found } = useAnswer(
    async () => (before === null ? null : { before, ...(await call("omniwar-complete", { text: before })) }),
    [before],
  );
  const open = before !== null && found && found.words.length + found.hints.length > 0;
  const words = open ? found.words : [];
  const active = Math.min(moved ?? (open && found.start < found.before.length ? 0 : -1), words.length - 1);

  useLayoutEffect(() => {
    if (cursor.current !== null) box.current.setSelectionRange(cursor.current, cursor.current);
    cursor.current = null;
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  });
  const ask = (text) => {
    setBefore(text);
    setMoved(null);
  };
  const onInput = ({ target }) => {
    onChange(target.value.replaceAll("\n", " "));
    ask(target.value.slice(0, target.selectionStart));
  };
  const accept = async (word) => {
    const fresh = found.before === before ? found : await call("omniwar-complete", { text: before });
    const chosen = fresh.words.includes(word) ? word : fresh.words[0];
    if (!chosen) return;
    const head = completed(before, fresh.start, chosen);
    cursor.current = head.length;
    onChange(head + box.current.value.slice(before.length).trimStart());
    ask(chosen === "." ? null : head);
  };
  const onBlur = () => {
    ask(null);
    onLeave();
  };
  const onKeyDown = (event) => {
    const step = !event.altKey && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && words.length) setMoved((Math.max(active, step > 0 ? -1 : 0) + step + words.length) % words.length);
    else if (["Enter", "Tab"].includes(event.key) && !event.shiftKey && active >= 0) accept(words[active]);
    else if (event.key === "Enter") box.current.closest("li").nextElementSibling?.querySelector("textarea").focus();
    else if (event.key === "Escape" && open) ask(null);
    else if (event.key === " " && event.ctrlKey) ask(value.slice(0, box.current.selectionStart));
    else return /^(Arrow|Home|End)/.test(event.key) ? ask(null) : undefined;
    event.preventDefault();
  };
  return html`
    <div class="sentence">
      <textarea
        ref=${box}
        rows="1"
        spellcheck=${false}
        ...${props}
        value=${value}
        aria-autocomplete="list"
        aria-controls=${words.length ? id : undefined}
        aria-activedescendant=${active >= 0 ? `${id}-${active}` : undefined}
        onInput=${onInput}
        onKeyDown=${onKeyDown}
        onClick=${() => ask(value ? null : "")}
        onBlur=${onBlur}
      />
      ${
        open &&
        html`
          <div class="completions" onPointerDown=${(event) => event.preventDefault()}>
            ${
              words.length > 0 &&
              html`
                <div id=${id} role="listbox" aria-label="Next words" tabindex="-1">
                  ${words.map(
                    (word, place) => html`
                      <div
                        key=${word}
                        id="${id}-${place}"
                        role="option"
                        aria-selected=${place === active}
                        onClick=${() => accept(word)}
                      >
                        ${word}
                      </div>
                    `,
                  )}
                </div>
              `
            }
            ${
              found.hints.length > 0 &&
              html`
                <small>${words.length ? "or " : "Type "}${found.hints.join(", ")}</small>
              `
            }
          </div>
        `
      }
    </div>
  `;
}
