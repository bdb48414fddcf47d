// What a view shows while the deck is empty.

import { html } from "../core/dom.js";
import { openDialog } from "../core/state.js";
import { Button } from "../parts/controls.js";
import { newCard } from "./card-keys.js";
import { ImportDialog } from "./deck/import.js";

export const NoCards = () => html`
  <div class="empty">
    <img src="/web/logo.svg" alt="" />
    <h2>No cards yet</h2>
    <p class="muted">Design the first one, or bring in a decklist or a spreadsheet.</p>
    <div class="row">
      <${Button} icon="plus" kind="primary" onClick=${newCard}>New card<//>
      <${Button} icon="upload" onClick=${() => openDialog(ImportDialog)}>Import<//>
    </div>
  </div>
`;
