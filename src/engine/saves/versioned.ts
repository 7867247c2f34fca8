import { isRecord } from "../../core/save-data.ts";
import type { SaveStore } from "../../core/store.ts";

const VERSION = 1;

function parse(store: SaveStore, name: string): Record<string, unknown> {
  try {
    const entry: unknown = JSON.parse(store.read(name) ?? "");
    return isRecord(entry) ? entry : {};
  } catch {
    return {};
  }
}

/** Gives a stored entry's fields, unchecked. There are none if it is absent, damaged or of another version. */
export function readVersioned(store: SaveStore, name: string): Record<string, unknown> {
  const entry = parse(store, name);
  return entry.version === VERSION ? entry : {};
}

/** Leaves alone what a newer Wend wrote. Never throws, since the store reports its own failures. */
export function writeVersioned(store: SaveStore, name: string, fields: object): void {
  const { version } = parse(store, name);
  if (typeof version === "number" && version > VERSION) return;
  try {
    store.write(name, JSON.stringify({ version: VERSION, ...fields }));
  } catch {}
}
