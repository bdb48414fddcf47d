// Files dropped or pasted anywhere on the page: a picture for the card, or cards for the deck.

import { selectedCard, showCard } from "../core/cards.js";
import { html, useEffect, useState } from "../core/dom.js";
import { openDialog, state, toast } from "../core/state.js";
import { PICTURES, setArt } from "../form/picture.js";
import { ImportDialog } from "./deck/import.js";
import { bringIn } from "./home.js";

const isPicture = (file) =>
  file.type.startsWith("image/") || PICTURES.split(",").some((end) => file.name.toLowerCase().endsWith(end));

function take(file, target) {
  if (!state.file) return bringIn(file);
  if (!isPicture(file)) return openDialog(ImportDialog, { key: Math.random(), file });
  const id = target.closest?.("[data-card]")?.dataset.card ?? (state.view === "design" && selectedCard()?.id);
  if (!id) return toast("Drop a picture on a card.", { tone: "advice" });
  return setArt(id, file).then(() => showCard(id, "art"));
}

function onPaste(event) {
  const [file] = event.clipboardData.files;
  const text = event.clipboardData.getData("text/plain");
  if (!state.file || state.dialog || (text && event.target.matches("input, textarea"))) return;
  if (text.trim() && state.view === "deck") openDialog(ImportDialog, { text });
  else if (file) take(file, event.target);
  else return;
  event.preventDefault();
}

export function Dropping() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setOver(true);
    });
    addEventListener("dragleave", (event) => event.relatedTarget || setOver(false));
    addEventListener("drop", (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer.files[0]) take(event.dataTransfer.files[0], event.target);
    });
    addEventListener("paste", onPaste);
  }, []);
  const text = state.file
    ? "Drop a picture for the card, or a spreadsheet to import"
    : "Drop a deck file or a spreadsheet to open it";
  return (
    over &&
    html`
      <div class="dropping" aria-hidden="true"><span>${text}</span></div>
    `
  );
}
