import { countOf } from "../../../../core/count-of.ts";
import type { Game } from "../../../../core/game.ts";
import { groupBy, nth } from "../../../../core/lists.ts";
import { NONE } from "../../../../core/state.ts";
import type { Arrow } from "../../../../tools/map/graph.ts";
import type { Link, MapHints } from "../../../../tools/map/hints.ts";
import { placeAt, waysOutFrom } from "../../../../tools/map/links.ts";
import { staysIn } from "../../rules/commands.ts";
import { arrowOf, COMPASS } from "../../rules/compass.ts";
import type { RoomNode } from "../../rules/world.ts";
import { type Deed, deedsByPlace } from "./deeds.ts";
import { hubOf, linesOfRoom, occupantsAtStart } from "./room-facts.ts";

export const roomMap: MapHints = {
  shape: "square",
  hasHubs: true,
  places(game) {
    const rooms = game.nodes.filter((node) => node.kind === "room");
    const byPlace = new Map(rooms.map((room) => [room.place, room]));
    const [deeds, occupants] = [deedsByPlace(game, byPlace), occupantsAtStart(game)];
    const floors = new Set(rooms.flatMap(({ seenSlot, cell }) => (seenSlot === undefined ? [] : cell.floor)));
    const byName = groupBy(rooms, ({ name }) => name);

    return (place, asides) => {
      const room = byPlace.get(place) as RoomNode;
      const links = linksOf(game, room, nth(deeds, place));
      return {
        // The rooms of a maze are often all called the same.
        name: byName.get(room.name)?.length === 1 ? room.name : `${room.name} (${nth(game.places, place).id})`,
        tag: room.isLit === 1 ? undefined : "● DARK",
        lines: linesOfRoom(game, room, nth(occupants, place), nth(deeds, place), asides),
        hub: hubOf(room, nth(occupants, place)),
        panel: panelOf(room, floors.size),
        links,
        isPrison: links.length === 0,
      };
    };
  },
};

function linksOf(game: Game, room: RoomNode, deeds: readonly Deed[]): Link[] {
  const entering = waysOutFrom(game, room.place, nth(game.places, room.place).entry).links;
  const commanded = deeds.flatMap(({ command, words, hasCondition, direction, roaming }): Link[] => {
    const { next, origin } = command;
    const to = staysIn(game, room, command) ? NONE : placeAt(game, beyondDoorway(game, room, next));
    const exit = direction === undefined ? undefined : exitOf(direction);
    return to === NONE ? [] : [{ to, label: words, hasCondition, exit, origin, shared: roaming }];
  });
  return [...entering.map((link) => ({ ...link, label: "on entering" })), ...commanded];
}

function exitOf(direction: string): Arrow["exit"] {
  const heading = COMPASS.get(direction);
  return { pointer: heading && arrowOf(heading), sign: direction === "up" ? "↑" : direction === "down" ? "↓" : "→" };
}

function panelOf({ seenSlot, cell: { floor } }: RoomNode, floorCount: number): string {
  if (seenSlot === undefined) return "Off the player’s map";
  if (floorCount === 1) return "Rooms";
  return floor === 0 ? "Ground floor" : `${countOf(Math.abs(floor), "floor")} ${floor > 0 ? "up" : "down"}`;
}

/** Passes the nodes in which a door is opened on the way out. */
function beyondDoorway(game: Game, room: RoomNode, from: number): number {
  const node = nth(game.nodes, from);
  const isOnTheWay = node.place === room.place && from !== nth(game.places, room.place).entry;
  return isOnTheWay && (node.kind === "aside" || node.kind === "effects") ? beyondDoorway(game, room, node.next) : from;
}
