import type { ResourceLimits } from "node:worker_threads";

/** Operations on a diagram recurse once for each slot, and loading a huge game is mostly collecting young garbage. */
export const SEARCH_THREAD: ResourceLimits = { stackSizeMb: 128, maxYoungGenerationSizeMb: 96 };
