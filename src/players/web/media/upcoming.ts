import type { Game } from "../../../core/game.ts";
import { exitsOf } from "../../../engine/step.ts";
import type { AssetList } from "./assets.ts";

const MOST_NODES = 500;
const MOST_LINES = 16;
const MOST_SCENES = 4;
const MOST_TRACKS = 2;

/** What the nearest lines and scenes beyond a node will ask for, whichever way play goes. */
export function upcomingAssets(game: Game, from: number): AssetList {
  const eventsByEntry = new Map(game.events.map((event) => [event.entry, event]));
  const backgrounds = new Set<string>();
  const tracks = new Set<string>();
  const portraits: (string | undefined)[] = [];
  const sounds: (string | undefined)[] = [];
  // Walking a Set visits what is added on the way, which makes this breadth first.
  const reached = new Set([from]);
  for (const index of reached) {
    const node = game.nodes[index];
    if (!node) continue;
    const event = eventsByEntry.get(index);
    const background = game.scenes[event?.scene ?? -1]?.background;
    const track = game.tracks[event?.music ?? -1];
    if (background && backgrounds.size < MOST_SCENES) backgrounds.add(background);
    if (track && tracks.size < MOST_TRACKS) tracks.add(track);
    if (node.kind === "line" && portraits.length < MOST_LINES) {
      portraits.push(node.portrait);
      sounds.push(node.sound, game.characters[node.speaker ?? -1]?.voice);
    }
    for (const { to } of exitsOf(node)) if (reached.size < MOST_NODES) reached.add(to);
  }
  return { pictures: new Set([...portraits, ...backgrounds]), sounds: new Set([...sounds, ...tracks]) };
}
