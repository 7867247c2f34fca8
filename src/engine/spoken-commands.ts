import type { Frame } from "../core/frame.ts";
import type { Game } from "../core/game.ts";

/** In a game of typed commands, `undo` or `save 2` needs no colon. Returns the line with one, if it is such a command. */
export function spokenCommand({ world, words }: Game, { awaiting }: Frame, input: string): string | undefined {
  if (!world && awaiting !== "command") return undefined;
  const [, word, slot] =
    /^(.*?)(?:\s*(\d|auto))?[.。]?$/s.exec(input.slice(0, 40).normalize("NFKC").toLowerCase()) ?? [];
  const isAny = (...spellings: string[]): boolean => spellings.some((each) => each.toLowerCase() === word);
  if (isAny("save", words.save)) return `:save ${slot ?? 1}`;
  if (isAny("restore", "load", words.load)) return `:load ${slot ?? 1}`;
  if (slot !== undefined) return undefined;
  if (isAny("undo", words.undo)) return ":undo";
  if (isAny("restart")) return ":restart";
  return isAny("quit", "q", words.quit) ? ":quit" : undefined;
}
