// A modal dialog. The browser traps the focus in it, and Escape closes it.

import { html, useLayoutEffect, useRef } from "../core/dom.js";
import { closeDialog } from "../core/state.js";
import { Button } from "./controls.js";

export function Dialog({ title, wide, onSubmit, actions, children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const shown = dialog.current;
    const opener = document.activeElement;
    shown.showModal();
    const first = shown.querySelector(".dialog-body :is(input:not([hidden]), textarea, select)");
    first?.focus();
    first?.select?.();
    return () => {
      shown.close();
      opener?.focus();
    };
  }, []);
  const submit = (event) => {
    event.preventDefault();
    onSubmit?.();
  };
  return html`
    <dialog ref=${dialog} class=${wide ? "wide" : ""} aria-labelledby="dialog-title" onCancel=${closeDialog}>
      <form onSubmit=${submit}>
        <div class="dialog-head">
          <h2 id="dialog-title">${title}</h2>
          <${Button} icon="x" label="Close" kind="quiet" onClick=${closeDialog} />
        </div>
        <div class="dialog-body">${children}</div>
        ${
          actions &&
          html`
            <div class="dialog-actions">
              <${Button} onClick=${closeDialog}>Cancel<//>
              ${actions}
            </div>
          `
        }
      </form>
    </dialog>
  `;
}
