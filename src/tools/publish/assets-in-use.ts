import type { Game } from "../../core/game.ts";
import { SCENE_SLOT } from "../../core/state.ts";

/** Lists every picture, sound and font that play can ask for. */
export function assetsInUse(game: Game): string[] {
  const { nodes, scenes, tracks, characters, slots, theme, modes } = game;
  const paths = new Set<string | undefined>([theme.fontFile, ...tracks]);
  for (const { label } of slots) paths.add(label?.icon);
  for (const path of modes.flatMap(({ release }) => release?.assets?.(game) ?? [])) paths.add(path);
  for (const node of nodes) {
    for (const { slot, value } of node.kind === "effects" ? node.effects : []) {
      if (slot === SCENE_SLOT && typeof value === "number")
        paths.add(scenes[value]?.background).add(scenes[value]?.ambient);
    }
  }
  for (const { portrait, sound, speaker = -1 } of nodes.filter((node) => "options" in node))
    for (const path of [portrait, sound, characters[speaker]?.voice]) paths.add(path);
  return [...paths].flatMap((path) => path || []);
}
