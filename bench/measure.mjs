import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** A path from this folder. */
export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Times a whole `wend` process that prints JSON, from its start. */
export function measureWend(...words) {
  const began = performance.now();
  const { output } = spawnSync(
    process.execPath,
    ["--require", here("peak-memory.cjs"), here("../dist/cli.js"), ...words],
    {
      stdio: ["ignore", "pipe", "ignore", "pipe"],
      maxBuffer: 2 ** 30,
    },
  );
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(output[3]), result: JSON.parse(output[1]) };
}

/** Gives the same run of choices every time. */
export function picker() {
  let state = 1;
  return (count) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % count;
  };
}
