import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { listOf } from "../diagnostics/diagnostics.ts";
import type { TomlValue } from "../toml/document.ts";
import type { Entry } from "./entry.ts";
import type { Fields } from "./schema.ts";
import type { Definition, Script } from "./script.ts";
import { equals, type Whereabouts } from "./world/whereabouts.ts";

/** Gives every dialogue and event its first node before any is compiled, so that links can lead forwards. */
export class Links {
  readonly dialogueEntries: readonly number[];
  readonly eventEntries: readonly number[];
  readonly #script: Script;
  readonly #rooms: readonly { readonly entry: number; readonly back: number }[];
  /** The node that takes play back to the player's room. Undefined in a game without rooms. */
  readonly backToRoom: number | undefined;

  constructor(script: Script, whereabouts: Whereabouts) {
    this.#script = script;
    this.dialogueEntries = Array.from(script.tables.dialogue, () => script.builder.reserve());
    this.eventEntries = Array.from(script.tables.event, () => script.builder.reserve());
    const { builder, tables } = script;
    this.#rooms = Array.from(tables.room, () => ({ entry: builder.reserve(), back: builder.reserve() }));
    if (!whereabouts.hasRooms) return;
    const arms = Array.from(tables.room.values(), (room) => ({
      condition: equals(whereabouts.roomSlot, whereabouts.placeOf(room)),
      next: this.returnToRoom(room),
    }));
    const next = builder.add({
      kind: "fault",
      place: NONE,
      message: "There is no call to return from, and the player is in no room yet.",
    });
    this.backToRoom = builder.add({ kind: "branch", place: NONE, arms, next, goesBack: true });
  }

  entryOfRoom(room: Definition<"room"> | undefined): number {
    return room ? nth(this.#rooms, room.index).entry : this.#script.builder.broken;
  }

  /** Shows the room again, without its rules for entering. */
  returnToRoom(room: Definition<"room">): number {
    return nth(this.#rooms, room.index).back;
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

  /** Where an entry's `next`, `event` or `room` leads. All are followed, so that each gets checked. */
  onward(entry: Entry<Fields>): number {
    const { broken } = this.#script.builder;
    const viaNext = this.toDialogue(entry.filled("next"));
    const viaEvent = this.toEvent(entry.filled("event"));
    const viaRoom = this.entryOfRoom(this.#script.follow("room", entry.filled("room")));
    return viaNext !== broken ? viaNext : viaEvent !== broken ? viaEvent : viaRoom;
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
