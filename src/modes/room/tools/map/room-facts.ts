import type { Game } from "../../../../core/game.ts";
import { nth } from "../../../../core/lists.ts";
import type { Text } from "../../../../core/text.ts";
import type { Hub, MapLine } from "../../../../tools/map/graph.ts";
import { everyWording } from "../../../../tools/map/lines.ts";
import type { RoomNode, Thing } from "../../rules/world.ts";
import type { Deed } from "./deeds.ts";

export interface Occupant {
  readonly thing: Thing;
  readonly count: number;
}

/** Reads each place's from the slots, since a room's sights leave out what lies in the dark and add what is held. */
export function occupantsAtStart({ slots, places, modeData: { room: world } }: Game): Occupant[][] {
  const occupants = places.map((): Occupant[] => []);
  const things = new Map(world?.things.map((thing) => [`${thing.kind} ${thing.id}`, thing]));
  const rooms = new Map(places.flatMap(({ id, kind }, place) => (kind === "room" ? [[id, place]] : [])));
  const lying = new Set(slots.flatMap(({ kind, id, initial }) => (kind === "lying" && initial > 0 ? id : [])));
  const put = (key: string, place: number, count: number): void => {
    const thing = things.get(key);
    if (thing && count > 0) occupants[place]?.push({ thing, count });
  };
  for (const { kind, owner = "", id, initial } of slots) {
    if (kind === "pile") put(`item ${id}`, rooms.get(owner) ?? -1, initial);
    else if (kind === "where" && (owner === "character" || lying.has(id))) put(`${owner} ${id}`, initial, 1);
  }
  return occupants;
}

export function hubOf({ cell, seenSlot }: RoomNode, occupants: readonly Occupant[]): Hub {
  const namesOf = (kind: Thing["kind"]): string[] =>
    occupants.flatMap(({ thing, count }) => (thing.kind === kind ? thing.name + (count > 1 ? ` ×${count}` : "") : []));
  return {
    // A room that is off the player's map may share its cell with another.
    cell: seenSlot === undefined ? undefined : cell,
    characters: namesOf("character"),
    items: namesOf("item"),
  };
}

/** Its description, what it holds and what its commands say. A portable item's words are only where it starts. */
export function linesOfRoom(
  { modeData: { room: world } }: Game,
  room: RoomNode,
  occupants: readonly Occupant[],
  deeds: readonly Deed[],
  asides: readonly Text[],
): MapLine[] {
  const all = world?.things ?? [];
  const starters = occupants.map(({ thing }) => thing);
  const scenery = room.things.map((thing) => nth(all, thing)).filter(({ kind }) => kind === "scenery");
  const ownDeeds = deeds.filter(
    ({ roaming, command }) => !roaming || starters.some((thing) => thing === all[command.thing ?? -1]),
  );
  const lines: MapLine[] = [
    { text: everyWording(litDescription(room)).slice(room.name.length).trim() },
    ...asides.filter((text) => !JSON.stringify(text).includes('"told"')).map((text) => ({ text: everyWording(text) })),
    ...[...starters, ...scenery].map(({ name, description }) => ({ speaker: name, text: everyWording(description) })),
    ...ownDeeds.map(({ words, command }) => ({ speaker: `> ${words}`, text: everyWording(command.says) })),
  ];
  return lines.filter(({ text }) => text !== "");
}

function litDescription({ description, isLit }: RoomNode): Text {
  const [first] = description;
  return typeof first === "object" && first.kind === "if" && first.condition === isLit ? first.yes : description;
}
