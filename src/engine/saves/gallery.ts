import type { SaveStore } from "../../core/store.ts";
import { readVersioned, writeVersioned } from "./versioned.ts";

/** Gives the ids of the illustrations that have been on show, over all plays. */
export function illustrationsSeen(store: SaveStore): unknown[] {
  const { seen } = readVersioned(store, "gallery");
  return Array.isArray(seen) ? seen : [];
}

export function noteIllustration(store: SaveStore, id: string): void {
  const seen = illustrationsSeen(store);
  if (!seen.includes(id)) writeVersioned(store, "gallery", { seen: [...seen, id] });
}
