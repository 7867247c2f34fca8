import type { Game } from "../../../core/game.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import type { GameDetails } from "../library.ts";

/** scripts/build.mjs lists these, smallest first. */
export interface Runtime {
  readonly name: string;
  readonly modes: readonly string[];
  readonly hasStagecraft: boolean;
}

export interface Published extends GameDetails {
  readonly inOtherLanguages?: readonly Game[];
}

/** These are the texts of a runtime's script and style sheet, by file name. */
export type RuntimeFiles = (file: string) => string;

/** Says whether a game is a book in the usual colours, with no pictures, sounds, cast, statuses or items. */
function isOnlyWords(game: Game): boolean {
  const { theme, statuses, items, nodes } = game;
  const isScripted = nodes.some((node) => node.kind === "line" || ("picture" in node && node.picture !== undefined));
  const hasCast = !!game.modeData.ink?.speakers.length;
  const isPlain = theme.layout === "book" && Object.values(theme).filter(Boolean).length === 1;
  return isPlain && !isScripted && !hasCast && statuses.length + items.length + assetsInUse(game).length === 0;
}

/** Names the smallest runtime that can play a game. */
export function runtimeFor({ game, inOtherLanguages = [] }: Published, runtimes: readonly Runtime[]): string {
  const runtime = runtimes.find(
    ({ modes, hasStagecraft }) =>
      (hasStagecraft || (isOnlyWords(game) && inOtherLanguages.length === 0)) &&
      game.modes.every(({ name }) => modes.includes(name)),
  );
  if (!runtime) throw new Error("No browser runtime has every mode of this game.");
  return runtime.name;
}
