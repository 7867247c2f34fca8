import { nth } from "../../core/lists.ts";
import { listOf } from "../diagnostics/diagnostics.ts";
import type { TomlValue } from "../toml/document.ts";
import type { Entry } from "./entry.ts";
import type { Fields } from "./schema.ts";
import type { Script } from "./script.ts";

/** Gives every dialogue and event its first node before any is compiled, so that links can lead forwards. */
export class Links {
  readonly dialogueEntries: readonly number[];
  readonly eventEntries: readonly number[];
  readonly #script: Script;

  constructor(script: Script) {
    this.#script = script;
    this.dialogueEntries = Array.from(script.tables.dialogue, () => script.builder.reserve());
    this.eventEntries = Array.from(script.tables.event, () => script.builder.reserve());
  }

  toDialogue(reference: TomlValue | undefined): number {
    const dialogue = this.#script.follow("dialogue", reference);
    return dialogue ? nth(this.dialogueEntries, dialogue.index) : this.#script.builder.broken;
  }

  toEvent(reference: TomlValue | undefined): number {
    const event = this.#script.follow("event", reference);
    return event ? nth(this.eventEntries, event.index) : this.#script.builder.broken;
  }

  /** Reports unless exactly one of the ways out was written. */
  checkOneExit(entry: Entry<Fields>, written: readonly string[], possible: readonly string[]): void {
    const { diagnostics } = this.#script;
    const [first, second] = written;
    if (second !== undefined) {
      const message = `${entry.title} has more than one exit: ${listOf(written, "and")}`;
      diagnostics.report("conflicting-exits", entry.source.child(second).keySpot, message, "Keep only one of them.");
    } else if (first === undefined && !entry.isDamaged) {
      diagnostics.report(
        "no-exit",
        entry.source,
        `${entry.title} does not say what follows`,
        `Add ${listOf(possible)}.`,
      );
    }
  }

  /** Where an entry's `next` or `event` leads. Both are followed, so that each gets checked. */
  onward(entry: Entry<Fields>): number {
    const viaNext = this.toDialogue(entry.filled("next"));
    const viaEvent = this.toEvent(entry.filled("event"));
    return viaNext === this.#script.builder.broken ? viaEvent : viaNext;
  }
}

/** The keys that were written with something in them. */
export function exitsWritten(entry: Entry<Fields>, keys: readonly string[]): string[] {
  return keys.filter((key) => {
    const value = entry.get(key);
    if (value === "") return key === "end";
    return entry.has(key) && value !== false && !(Array.isArray(value) && value.length === 0);
  });
}
