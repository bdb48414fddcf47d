// Ask the server whenever something changes, with one request in flight and only the newest waiting.

import { useEffect, useLayoutEffect, useRef, useState } from "./dom.js";
import { state } from "./state.js";

/** Give { value, error, busy }. `value` stays the last good one. `ask` may give null to clear it. */
export function useAnswer(ask, dependencies) {
  const [answer, setAnswer] = useState({ value: null, error: null, busy: true });
  const line = useRef({ next: null, running: false }).current;

  useLayoutEffect(() => {
    line.next = ask;
    if (!line.running) serve();
  }, [...dependencies, state.link]);
  useEffect(() => () => (line.next = null), []);

  async function serve() {
    line.running = true;
    setAnswer((last) => ({ ...last, busy: true }));
    while (line.next) {
      const current = line.next;
      line.next = null;
      try {
        setAnswer({ value: await current(), error: null, busy: Boolean(line.next) });
      } catch (error) {
        setAnswer((last) => ({ value: last.value, error, busy: Boolean(line.next) }));
      }
    }
    line.running = false;
  }

  return answer;
}

/** Give a URL for a Blob, for as long as it is shown. */
export function useBlobUrl(blob) {
  const [url, setUrl] = useState(null);
  useLayoutEffect(() => {
    const made = blob ? URL.createObjectURL(blob) : null;
    setUrl(made);
    return () => made && setTimeout(() => URL.revokeObjectURL(made), 5000);
  }, [blob]);
  return url;
}
