import type { Game } from "../../core/game.ts";
import { addTo } from "../../core/lists.ts";
import { NONE, SCENE_SLOT } from "../../core/state.ts";
import { isLine } from "./lines.ts";
import { placeAt } from "./links.ts";

/** Gives the names of the scenes that each place shows, or that an event opens it with. */
export function scenesByPlace(game: Game): Map<number, string[]> {
  const names = new Map<number, string[]>();
  for (const [index, node] of game.nodes.entries()) {
    const lists = node.kind === "effects" ? [node] : isLine(game, node) ? node.options : [];
    for (const { slot, value } of lists.flatMap(({ effects }) => effects)) {
      const name = slot === SCENE_SLOT && typeof value === "number" && game.scenes[value]?.name;
      if (name) addTo(names, node.place === NONE ? placeAt(game, index) : node.place, name);
    }
  }
  return names;
}
