import { least } from "d3-array";
import { nth } from "../../../core/lists.ts";
import { database, keysUnder } from "./database.ts";

const MOST_OF_A_FILE = 60;
export const LARGEST_VERSION = 16 * 2 ** 20;

export interface Version {
  readonly path: string;
  readonly time: number;
}

/** Keeps what a project's files held before they were changed. */
export class Versions {
  readonly #project: string;
  #latest = 0;

  constructor(project: string) {
    this.#project = project;
  }

  async keep(path: string, content: Blob): Promise<void> {
    if (content.size > LARGEST_VERSION) return;
    const now = Math.max(Date.now(), this.#latest + 1);
    this.#latest = now;
    const [base, bytes] = [await database(), await content.arrayBuffer()];
    await base.put("versions", bytes, [this.#project, path, now]);
    const times = (await base.getAllKeys("versions", keysUnder(this.#project, path))).map(([, , time]) => time);
    if (times.length <= MOST_OF_A_FILE) return;
    // The one that goes is the nearest to its neighbours for its age, so the past thins out and never ends.
    const spread = (index: number): number => (nth(times, index + 2) - nth(times, index)) / (now - nth(times, index));
    const index = least(times.slice(2).keys(), spread) ?? 0;
    await base.delete("versions", [this.#project, path, nth(times, index + 1)]);
  }

  /** The newest comes first. */
  async list(): Promise<Version[]> {
    const keys = await (await database()).getAllKeys("versions", keysUnder(this.#project));
    return keys.map(([, path, time]) => ({ path, time })).sort((one, other) => other.time - one.time);
  }

  async read({ path, time }: Version): Promise<Blob> {
    const bytes = await (await database()).get("versions", [this.#project, path, time]);
    if (!bytes) throw new Error("That version is no longer kept.");
    return new Blob([bytes]);
  }
}
