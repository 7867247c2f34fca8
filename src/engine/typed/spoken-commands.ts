import type { Words } from "../../core/words/words.ts";

const LONGEST = 80;

/**
 * Where commands are typed, `undo` or `save 2` needs no colon. This returns the line with one, if it is such a command
 * and not one that the game has taken for itself.
 */
export function spokenCommand(words: Words, input: string, isTaken?: (line: string) => boolean): string | undefined {
  if (input.length > LONGEST) return undefined;
  const plain = input.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const [, word, slot] =
    /^(.*?)(?: (?:the |my )?game)?(?: (?:to|from|in))?(?: slot)?(?: ?(\d|auto))? ?[.。!]?$/.exec(plain) ?? [];
  const isAny = (...spellings: string[]): boolean =>
    spellings.some((each) => each.toLowerCase() === word) && !isTaken?.(plain);
  if (isAny("save", words.save)) return `:save ${slot ?? 1}`;
  if (isAny("restore", "load", words.load)) return `:load ${slot ?? 1}`;
  if (slot !== undefined) return undefined;
  if (isAny("undo", words.undo)) return ":undo";
  if (isAny("restart")) return ":restart";
  if (isAny("transcript", "transcript on", "script", "script on", words.transcript)) return ":transcript";
  return isAny("quit", "q", words.quit) ? ":quit" : undefined;
}
