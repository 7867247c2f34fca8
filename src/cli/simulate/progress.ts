import { bar, figure } from "./charts.ts";

/** In a log, where a line cannot be rewritten. */
const SECONDS_BETWEEN_LINES = 5;

export function progressMeter(runs: number): { show: (finished: number) => void; clear: () => void } {
  const { stderr } = process;
  const began = performance.now();
  let shownAt = 0;
  return {
    show(finished) {
      const seconds = (performance.now() - began) / 1000;
      if (seconds < (stderr.isTTY ? 0.5 : shownAt + SECONDS_BETWEEN_LINES)) return;
      shownAt = seconds;
      const line = `${seconds.toFixed(0)} s: ${figure(finished)} of ${figure(runs)} plays`;
      stderr.write(
        stderr.isTTY ? `\r${bar(finished / runs, 20).padEnd(20)}▏${line}. Ctrl-C stops.\x1b[K` : `${line}\n`,
      );
    },
    clear() {
      if (stderr.isTTY && shownAt > 0) stderr.write("\r\x1b[K");
    },
  };
}
