// Give a card a picture, and choose the part of it that the card shows.

import { useAnswer, useBlobUrl } from "../core/answer.js";
import { call, upload } from "../core/api.js";
import { editCard, valuesOf } from "../core/cards.js";
import { html, useRef, useState } from "../core/dom.js";
import { complain, state } from "../core/state.js";
import { clamp, percent } from "../core/words.js";
import { Button, FileButton, Icon } from "../parts/controls.js";

export const PICTURES = ".jpg,.jpeg,.png,.webp,.gif,.bmp,.tif,.tiff,.avif,.svg";
const MOST_ZOOM = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Keep a picture beside the deck, and give the name that the deck knows it by. */
export const keepPicture = async (file) => (await upload("picture", file, { path: state.file.path })).name;

export function setArt(id, file) {
  return keepPicture(file).then((art) => editCard(id, { art, art_focus: null, art_zoom: null }), complain);
}

/** The crop as shares of the picture, by the renderer's rule. */
function cropOf(shape, aspect, focus, zoom) {
  const size = [Math.min(1, aspect / shape) / zoom, Math.min(1, shape / aspect) / zoom];
  return { size, centre: size.map((side, axis) => clamp(focus[axis], side / 2, 1 - side / 2)) };
}

function focusOf(text, understood) {
  const figures = /^([\d.]+)% ([\d.]+)%$/.exec(text ?? "");
  return figures ? [figures[1] / 100, figures[2] / 100] : (understood ?? [0.5, 0.5]);
}

function Cropper({ card, url, preview }) {
  const [shape, setShape] = useState(1);
  const drag = useRef(null);
  const values = valuesOf(card);
  const zoom = clamp(Number(values.art_zoom) || 1, 1, MOST_ZOOM);
  const { size, centre } = cropOf(shape, preview?.art_aspect ?? 1.4, focusOf(values.art_focus, preview?.focus), zoom);
  const moveTo = (point) => {
    const kept = point.map((share, axis) => clamp(share, size[axis] / 2, 1 - size[axis] / 2));
    editCard(card.id, { art_focus: kept.map((share) => `${Number((share * 100).toFixed(1))}%`).join(" ") });
  };
  const zoomTo = (wanted) =>
    editCard(card.id, { art_zoom: wanted > 1 ? Number(Math.min(wanted, MOST_ZOOM).toFixed(2)) : null });
  const pointOf = ({ clientX, clientY, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  };
  const onPointerDown = (event) => {
    const offset = pointOf(event).map((share, axis) => centre[axis] - share);
    drag.current = offset.every((gap, axis) => Math.abs(gap) <= size[axis] / 2) ? offset : [0, 0];
    event.currentTarget.setPointerCapture(event.pointerId);
    onPointerMove(event);
  };
  const onPointerMove = (event) =>
    drag.current && moveTo(pointOf(event).map((share, axis) => share + drag.current[axis]));
  const onKeyDown = (event) => {
    const closer = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(closer || ARROWS[event.key])) return;
    event.preventDefault();
    if (closer) zoomTo(zoom * closer);
    else moveTo(centre.map((share, axis) => share + ARROWS[event.key][axis] * (event.shiftKey ? 0.1 : 0.02)));
  };
  const onWheel = (event) => {
    if (document.activeElement !== event.currentTarget && !event.ctrlKey) return; // Or the form could not scroll past.
    event.preventDefault();
    zoomTo(zoom * (event.deltaY < 0 ? 1.08 : 1 / 1.08));
  };
  const [left, top] = centre.map((share, axis) => percent(share - size[axis] / 2, 2));
  return html`
    <div class="crop-bed">
      <div
        class="crop"
        tabindex="0"
        role="application"
        style=${{ "--shape": shape }}
        aria-label="Crop. Arrow keys pan; plus and minus zoom."
        onKeyDown=${onKeyDown}
        onWheel=${onWheel}
        onPointerDown=${onPointerDown}
        onPointerMove=${onPointerMove}
        onLostPointerCapture=${() => (drag.current = null)}
      >
        <img
          src=${url}
          alt=""
          draggable=${false}
          onLoad=${({ target }) => setShape(target.naturalWidth / target.naturalHeight)}
        />
        <span style=${{ left, top, width: percent(size[0], 2), height: percent(size[1], 2) }}></span>
      </div>
    </div>
    <label class="zoom">
      <${Icon} name="zoom-in" />
      <input
        type="range"
        aria-label="Zoom"
        min="1"
        max=${Math.max(4, Math.ceil(zoom))}
        step="0.05"
        value=${zoom}
        onInput=${(event) => zoomTo(Number(event.target.value))}
      />
      <span class="muted">${zoom.toFixed(1)}×</span>
    </label>
  `;
}

export function Picture({ card, preview }) {
  const { art } = valuesOf(card);
  const { value: blob } = useAnswer(
    () => art && call("art", { path: state.file.path, name: String(art) }),
    [art, state.stamp],
  );
  const url = useBlobUrl(blob instanceof Blob ? blob : null);
  const choose = (kind, text) => html`
    <${FileButton} icon="image-plus" kind=${kind} accept=${PICTURES} onFile=${(file) => setArt(card.id, file)}>
      ${text}
    <//>
  `;
  if (!art)
    return html`
      <div class="drop">
        ${choose("", "Choose a picture")}
        <span class="muted">or drop or paste one</span>
      </div>
    `;
  return html`
    ${
      url &&
      html`
        <${Cropper} card=${card} url=${url} preview=${preview} />
      `
    }
    <div class="row">
      <code class="grow clip" title=${art}>${art}</code>
      ${choose("quiet", "Replace")}
      <${Button}
        icon="x"
        kind="quiet"
        label="Remove the picture"
        onClick=${() => editCard(card.id, { art: null, art_focus: null, art_zoom: null })}
      />
    </div>
  `;
}

/** A control for any other field that names a picture, such as a back. */
export const PictureName = ({ field, value, onChange, input }) => html`
  <div class="row">
    <input
      type="text"
      class="grow"
      ...${input}
      value=${value ?? ""}
      onInput=${(event) => onChange(event.target.value)}
    />
    <${FileButton}
      icon="image-plus"
      label="Choose a picture for ${field.label}"
      accept=${PICTURES}
      onFile=${(file) => keepPicture(file).then(onChange, complain)}
    />
  </div>
`;
