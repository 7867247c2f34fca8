import { platform } from "#platform";
import { Spent } from "../../prover/budget.ts";

const MEGABYTE = 2 ** 20;
/** However much the game itself takes, the search gets this much. */
const LEAST_BYTES = 24 * MEGABYTE;
const MILLISECONDS_BETWEEN_CHECKS = 200;
const MILLISECONDS_TO_SHED = 300;

interface Limits {
  /** The searches share this much memory. */
  readonly bytes: number;
  /** Throws Spent once a limit is passed. Returns true a few times a second, which suits reports of progress. */
  readonly check: () => boolean;
}

/** The limits count from now, and for the whole process. `shed` says whether it has let go of some memory. */
export function limitsOf(seconds: number, megabytes = 1024, shed = (): boolean => false): Limits {
  const used = platform.memoryUsed();
  const bytes = Math.max(megabytes * MEGABYTE - used, LEAST_BYTES);
  const began = performance.now();
  let lastChecked = began;
  const check = (): boolean => {
    const now = performance.now();
    if (now - began > seconds * 1000) throw new Spent("time");
    if (now - lastChecked < MILLISECONDS_BETWEEN_CHECKS) return false;
    lastChecked = now;
    // Each search keeps to its share, but only this sees what they leave on the heap.
    if (platform.memoryUsed() > used + Math.max(bytes * 0.9, 2 * LEAST_BYTES)) {
      if (!shed()) throw new Spent("memory");
      lastChecked += MILLISECONDS_TO_SHED;
    }
    return true;
  };
  return { bytes, check };
}
