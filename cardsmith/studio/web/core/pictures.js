// Fetch the pictures of cards that are in view, two at a time, so that other requests find a free line.

import { call } from "./api.js";
import { useLayoutEffect, useState } from "./dom.js";
import { state } from "./state.js";

const AT_ONCE = 2;
const KEPT = 600;
const WIDTH = devicePixelRatio > 1.25 ? 480 : 300;
const LARGE_WIDTH = 480;
const urls = new Map();
const wanted = new Map();
const fetching = new Set();

function remember(key, url) {
  urls.set(key, url);
  if (urls.size <= KEPT) return;
  const [[oldest, stale]] = urls;
  urls.delete(oldest);
  URL.revokeObjectURL(stale);
}

async function fetchNext() {
  const key = [...wanted.keys()].find((one) => !fetching.has(one));
  if (!key || fetching.size >= AT_ONCE) return;
  fetching.add(key);
  const [picture, width] = key.split(" ");
  const blob = await call("picture", { key: picture, width: Number(width) }).catch(() => null);
  if (blob instanceof Blob) remember(key, URL.createObjectURL(blob));
  wanted.get(key)?.forEach((show) => show({ url: urls.get(key), failed: !urls.has(key) }));
  wanted.delete(key);
  fetching.delete(key);
  fetchNext();
}

/** Give { url, failed } for a picture's key. The last picture stays until the next has come. */
export function usePicture(name, large) {
  const key = name && `${name} ${large ? LARGE_WIDTH : WIDTH}`;
  const [picture, show] = useState({ url: urls.get(key) });
  useLayoutEffect(() => {
    if (!key || state.link !== "up") return;
    if (urls.has(key)) return picture.url === urls.get(key) ? undefined : show({ url: urls.get(key) });
    wanted.set(key, (wanted.get(key) ?? new Set()).add(show));
    const soon = setTimeout(fetchNext, 40); // A card that only scrolls past is never drawn.
    return () => {
      clearTimeout(soon);
      wanted.get(key)?.delete(show);
      if (!wanted.get(key)?.size) wanted.delete(key);
    };
  }, [key, state.link]);
  return picture;
}
