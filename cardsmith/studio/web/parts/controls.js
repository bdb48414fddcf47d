// Buttons and small inputs.

import { classes, h, html, useId, useRef } from "../core/dom.js";
import icons from "../vendor/icons.js";

export const Icon = ({ name }) => html`
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${icons[name].map(([tag, props]) => h(tag, props))}</svg>
`;

/** A button. One with no text takes a `label`, which is also its tooltip, with its `keys`. */
export function Button({ icon, label, keys, kind, children, ...props }) {
  const title = [label ?? (keys && children), keys && `(${keys})`].filter(Boolean).join(" ") || undefined;
  return html`
    <button
      type="button"
      class=${classes("button", kind, !children && "bare")}
      aria-label=${label}
      title=${title}
      ...${props}
    >
      ${
        icon &&
        html`
          <${Icon} name=${icon} />
        `
      }${children}
    </button>
  `;
}

/** A button that asks for a file. */
export function FileButton({ accept, onFile, ...props }) {
  const input = useRef();
  const chosen = ({ target }) => {
    if (target.files[0]) onFile(target.files[0]);
    target.value = "";
  };
  return html`
    <${Button} ...${props} onClick=${() => input.current.click()} />
    <input ref=${input} type="file" accept=${accept} hidden onChange=${chosen} />
  `;
}

/** One of a few choices, each [value, text, icon]. With an icon, the text is only its name. */
export function Segmented({ label, options, value, onChange }) {
  const name = useId();
  return html`
    <div class="segmented" role="radiogroup" aria-label=${label}>
      ${options.map(
        ([option, text, icon]) => html`
          <label key=${option} title=${icon && text}>
            <input
              type="radio"
              name=${name}
              checked=${option === value}
              aria-label=${text}
              onChange=${() => onChange(option)}
            />
            <span>
              ${
                icon
                  ? html`
                      <${Icon} name=${icon} />
                    `
                  : text
              }
            </span>
          </label>
        `,
      )}
    </div>
  `;
}

/** A menu of choices, each [value, text]. */
export const Select = ({ options, value, onChange, ...props }) => html`
  <select ...${props} value=${value} onChange=${(event) => onChange(options[event.target.selectedIndex][0])}>
    ${options.map(
      ([option, text]) => html`
        <option key=${option} value=${option}>${text}</option>
      `,
    )}
  </select>
`;

export const Switch = ({ checked, onChange, children, ...props }) => html`
  <label class="switch">
    <input
      type="checkbox"
      role="switch"
      checked=${checked}
      ...${props}
      onChange=${(event) => onChange(event.target.checked)}
    />
    ${children}
  </label>
`;

export const Search = ({ value, onChange, ...props }) => html`
  <div class="search">
    <${Icon} name="search" />
    <input
      type="search"
      aria-label="Search cards"
      placeholder="Search cards"
      value=${value}
      ...${props}
      onInput=${(event) => onChange(event.target.value)}
    />
  </div>
`;

/** A control under its label. */
export const Labelled = ({ label, children }) => html`
  <label class="field">
    <span class="label">${label}</span>
    ${children}
  </label>
`;
