// Long text for a card, with buttons for its markup: bold, italics and the game's icons.

import { html, useLayoutEffect, useRef } from "../core/dom.js";
import { state } from "../core/state.js";
import { Button, Select } from "../parts/controls.js";

const MARKS = { b: "**", i: "*" };

export function CardText({ value, onChange, input }) {
  const box = useRef();
  const selection = useRef(null);
  useLayoutEffect(() => {
    if (!selection.current) return;
    box.current.focus();
    box.current.setSelectionRange(...selection.current);
    selection.current = null;
  });
  const surround = (before, after) => {
    const { selectionStart: start, selectionEnd } = box.current;
    const end = start + value.slice(start, selectionEnd).trimEnd().length; // A mark must hug its words.
    selection.current = [start + before.length, end + before.length];
    onChange(value.slice(0, start) + before + value.slice(start, end) + after + value.slice(end));
  };
  const mark = (key) => surround(MARKS[key], MARKS[key]);
  const onKeyDown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !MARKS[event.key]) return;
    event.preventDefault();
    mark(event.key);
  };
  const { icons } = state.file.game;
  return html`
    <textarea
      ref=${box}
      rows="2"
      ...${input}
      value=${value}
      onKeyDown=${onKeyDown}
      onInput=${(event) => onChange(event.target.value)}
    />
    <span class="markup">
      <${Button} kind="quiet" icon="bold" label="Bold" keys="Ctrl+B" tabindex="-1" onClick=${() => mark("b")} />
      <${Button} kind="quiet" icon="italic" label="Italics" keys="Ctrl+I" tabindex="-1" onClick=${() => mark("i")} />
      ${
        icons.length > 0 &&
        html`
          <${Select}
            aria-label="Insert an icon"
            value=""
            options=${[["", "Icon"], ...icons.map((name) => [name, name])]}
            onChange=${(name) => surround(`{${name}}`, "")}
          />
        `
      }
    </span>
  `;
}
