// Start the studio: draw on each change of state, and follow the address, the keys and the disk.

import { followAddress } from "./core/address.js";
import { html, render } from "./core/dom.js";
import { keepUnsavedWork } from "./core/keepsake.js";
import { watchServer } from "./core/pulse.js";
import { keepReviewed } from "./core/review.js";
import { onChange } from "./core/state.js";
import { applyTheme } from "./core/theme.js";
import { App } from "./views/app.js";
import { listenForShortcuts } from "./views/shortcuts.js";

applyTheme();
onChange(() =>
  render(
    html`
      <${App} />
    `,
    document.getElementById("app"),
  ),
);
keepReviewed();
keepUnsavedWork();
listenForShortcuts();
followAddress();
watchServer();
