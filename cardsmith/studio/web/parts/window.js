// Lists of thousands of cards, of which only the rows in view exist.

import { useLayoutEffect, useRef, useState } from "../core/dom.js";
import { clamp } from "../core/words.js";

const SPARE_ROWS = 1;

/** Give a ref for a scrolling box, and the box's { width, height, top }. */
export function useViewport() {
  const ref = useRef();
  const [box, setBox] = useState({ width: 0, height: 0, top: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    const measure = () => setBox({ width: element.clientWidth, height: element.clientHeight, top: element.scrollTop });
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}

/** Give the places to draw: those in view, and the `current` one, which may hold the focus. */
export function placesInView(box, count, rowHeight, current, columns = 1) {
  const rows = Math.ceil(count / columns);
  const top = clamp(box.top, 0, Math.max(0, rows * rowHeight - box.height));
  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS) * columns;
  const end = Math.min(count, (Math.ceil((top + box.height) / rowHeight) + SPARE_ROWS) * columns);
  const places = Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
  if (current < 0 || current >= count || places.includes(current)) return places;
  return current < first ? [current, ...places] : [...places, current];
}

/** Give the place that an arrow, Home, End or page key moves to, or nothing for another key. */
export function placeAfter(event, place, count, columns = 1) {
  const across = columns > 1 ? { ArrowLeft: -1, ArrowRight: 1 } : {};
  const page = columns > 1 ? columns * 2 : 10;
  const moves = {
    ...across,
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -page,
    PageDown: page,
    Home: -count,
    End: count,
  };
  if (!(event.key in moves) || event.altKey || !count) return undefined;
  event.preventDefault();
  return clamp(place + moves[event.key], 0, count - 1);
}
