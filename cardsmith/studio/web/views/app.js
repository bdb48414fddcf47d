// The whole page.

import { html, useEffect } from "../core/dom.js";
import { isDirty } from "../core/keepsake.js";
import { state } from "../core/state.js";
import { Banner, Toasts } from "./banners.js";
import { Dropping } from "./dropping.js";
import { Home } from "./home.js";
import { deckName, TopBar } from "./top-bar.js";
import { currentView } from "./views.js";

function OpenDeck() {
  const { View } = currentView();
  const [width, height] = state.file.game.size;
  return html`
    <div class="workspace" style=${{ "--aspect": width / height }}>
      <${TopBar} />
      <${Banner} />
      <${View} />
    </div>
  `;
}

export function App() {
  const { file, dialog } = state;
  const title = file ? `${isDirty() ? "• " : ""}${deckName()} – cardsmith studio` : "cardsmith studio";
  useEffect(() => {
    document.title = title;
  }, [title]);
  return html`
    ${
      file
        ? html`
            <${OpenDeck} key=${file.path} />
          `
        : html`
            <div class="workspace">
              <${Banner} />
              <${Home} />
            </div>
          `
    }
    ${
      dialog &&
      html`
        <${dialog.Component} ...${dialog.props} />
      `
    }
    <${Toasts} key="toasts" />
    <${Dropping} key="dropping" />
  `;
}
