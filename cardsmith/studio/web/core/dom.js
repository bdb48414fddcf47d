// Preact with tagged templates. Values are always set as text, never parsed as HTML.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useErrorBoundary, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export { h, render } from "../vendor/preact.js";
export const html = htm.bind(h);

/** Join class names, leaving out the false ones. */
export const classes = (...names) => names.filter(Boolean).join(" ");
