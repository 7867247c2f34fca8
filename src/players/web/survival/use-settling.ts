import { useLayoutEffect, useState } from "preact/hooks";

/** In milliseconds: longer than the gap between the taps of someone hurrying through an event. */
const PAUSE = 400;

/** True from when a screen appears until input has paused, so that a tap meant for the last screen uses no card. */
export function useSettling(): boolean {
  const [isSettling, setSettling] = useState(true);
  useLayoutEffect(() => {
    if (!isSettling) return;
    const settle = (): void => setSettling(false);
    let timer = setTimeout(settle, PAUSE);
    const waitAgain = (): void => {
      clearTimeout(timer);
      timer = setTimeout(settle, PAUSE);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, waitAgain, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isSettling]);
  return isSettling;
}
