import type { Game } from "../core/game.ts";
import { fill } from "../core/words/words.ts";
import type { BacklogEntry } from "./timeline.ts";

/** Gives the play so far as plain text, with each command after a prompt. */
export function transcriptOf({ name, words }: Game, backlog: readonly BacklogEntry[]): string {
  const paragraphs = backlog.flatMap(({ speaker, text, notices, chosen }) => [
    speaker ? fill(words.spokenLine, { speaker, text }) : text,
    ...notices,
    chosen && `> ${chosen}`,
  ]);
  return `${[name, ...paragraphs].filter(Boolean).join("\n\n")}\n`;
}
