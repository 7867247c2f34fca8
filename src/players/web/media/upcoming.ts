import type { Game } from "../../../core/game.ts";
import { MUSIC_SLOT, SCENE_SLOT } from "../../../core/state.ts";
import { linkReader } from "../../../engine/step.ts";

const MOST_NODES = 500;
const MOST_PICTURES = 16;
const MOST_SOUNDS = 12;

/** Lists what the lines and scenes beyond a node will ask for, whichever way play goes. The nearest come first. */
export function upcoming(game: Game, from: number): Record<"pictures" | "sounds", string[]> {
  const { novel, ink } = game.modeData;
  const [pictures, sounds] = [new Set<string | undefined>(), new Set<string | undefined>()];
  const linksOf = linkReader(game);
  // Walking a Set visits what is added on the way, which makes this breadth first.
  const reached = new Set([from]);
  for (const index of reached) {
    const node = game.nodes[index];
    if (!node) continue;
    for (const { slot, value } of node.kind === "effects" ? node.effects : []) {
      const scene = slot === SCENE_SLOT ? game.scenes[value as number] : undefined;
      pictures.add(scene?.background);
      sounds.add(slot === MUSIC_SLOT ? game.tracks[value as number] : scene?.ambient);
    }
    for (const { kind, id, path } of (node.kind === "effects" && node.directions) || []) {
      if (kind === "show") pictures.add(path ?? novel?.actors.find((each) => each.id === id)?.portrait);
      else sounds.add(path);
      if (kind === "illustration") pictures.add(novel?.illustrations.find((each) => each.id === id)?.picture);
    }
    if ("options" in node) {
      pictures.add(node.portrait);
      sounds.add(node.sound).add(game.characters[node.speaker ?? -1]?.voice);
    }
    if ("output" in node)
      pictures.add(ink?.speakers.find(([label]) => `${node.text}`.toLowerCase().startsWith(`${label}:`))?.[1].portrait);
    for (const { to } of linksOf(node)) if (reached.size < MOST_NODES) reached.add(to);
  }
  const first = (paths: Set<string | undefined>, count: number): string[] =>
    [...paths].flatMap((path) => path || []).slice(0, count);
  return { pictures: first(pictures, MOST_PICTURES), sounds: first(sounds, MOST_SOUNDS) };
}
