import { listOf } from "../../compiler/diagnostics/diagnostics.ts";
import { NONE } from "../../core/state.ts";
import type { TomlValue } from "../toml/document.ts";
import type { Entry } from "./entry.ts";
import type { Fields } from "./fields.ts";
import type { Definition, Script } from "./script.ts";
import type { TableName } from "./shape.ts";

/** Gives every place and event its first node before any is compiled, so that links can lead forwards. */
export class Links {
  /** This many places are entries of tables. */
  readonly placeCount: number;
  /** By an event's key, each starts the activity that the event names, and returns its first node. Modes add more. */
  readonly activities = new Map<string, (event: Definition<"event">) => number>();
  /** This node takes play back to the mode that it came from. A mode sets it, or puts its own test before it. */
  back: number | undefined;
  /** These keys lead on from a dialogue, an option or a rule. */
  readonly waysOn: readonly string[];
  readonly #script: Script;
  readonly #places = new Map<object, { readonly place: number; readonly entry: number }>();

  constructor(script: Script) {
    const { builder, tables, shape } = script;
    this.#script = script;
    this.waysOn = ["next", "event", ...shape.linked];
    let place = 0;
    for (const table of ["dialogue", "event", ...shape.places] as const) {
      for (const definition of tables[table].values())
        this.#places.set(definition, { place: table === "event" ? NONE : place++, entry: builder.reserve() });
    }
    for (const table of shape.places)
      this.activities.set(table, (event) => this.to(table, (event as Entry<Fields>).at(table)));
    this.placeCount = place;
  }

  /** Gives the index of a table's entry among the places. */
  placeOf(definition: object): number {
    return this.#places.get(definition)?.place ?? NONE;
  }

  entryOf(definition: object | undefined): number {
    return (definition && this.#places.get(definition)?.entry) ?? this.#script.builder.broken;
  }

  to(table: TableName, reference: TomlValue | undefined): number {
    const id = String(reference?.value);
    const isElsewhere = reference && table === "dialogue" && !this.#script.tables.dialogue.has(id);
    const guests = isElsewhere ? this.#script.guest?.entryOf(id, reference) : undefined;
    return guests ?? this.entryOf(this.#script.follow(table, reference));
  }

  /** What follows a win or a loss is an event, or else a dialogue. */
  toSequel(reference: TomlValue): number {
    const { dialogue, event } = this.#script.tables;
    const id = String(reference.value);
    const isDialogue = !event.has(id) && (dialogue.has(id) || this.#script.guest?.entryOf(id, reference) !== undefined);
    return this.to(isDialogue ? "dialogue" : "event", reference);
  }

  /** Reports unless exactly one of the ways out was written. */
  checkOneExit(entry: Entry<Fields>, written: readonly string[], possible: readonly string[]): void {
    if (written.length === 1) return;
    const second = written[1];
    if (second !== undefined) {
      const message = `${entry.title} has more than one exit: ${listOf(written, "and")}`;
      entry.reportKey("conflicting-exits", second, message, "Keep only one of them.");
    } else
      entry.reportLack("no-exit", possible, `${entry.title} does not say what follows`, `Add ${listOf(possible)}.`);
  }

  /** Reports if more than one of the ways out was written, and returns whether any was. */
  hasExit(entry: Entry<Fields>, possible: readonly string[]): boolean {
    const written = exitsWritten(entry, possible);
    if (written.length > 1) this.checkOneExit(entry, written, possible);
    return written.length > 0;
  }

  /** Gives the node that an entry's way on leads to. All are followed, so that each gets checked. */
  onward(entry: Entry<Fields>): number {
    const { broken } = this.#script.builder;
    let first = broken;
    for (const key of this.waysOn) {
      const node = entry.has(key)
        ? this.to(key === "next" ? "dialogue" : (key as TableName), entry.filled(key))
        : broken;
      if (first === broken) first = node;
    }
    return first;
  }
}

/** The keys that were written with something in them. */
export function exitsWritten(entry: Entry<Fields>, keys: readonly string[]): string[] {
  return keys.filter((key) => {
    if (!entry.has(key)) return false;
    const value = entry.get(key);
    if (value === "") return key === "end";
    return value !== false && !(Array.isArray(value) && value.length === 0);
  });
}
