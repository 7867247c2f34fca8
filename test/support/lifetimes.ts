import { AsyncLocalStorage } from "node:async_hooks";

/** What to do when the present test or file ends. hooks.ts does it. */
export const cleanUps = { test: [], file: [] };

/** Browser tests overlap, so their helpers must be able to tell which one called them. */
export const running = new AsyncLocalStorage();
