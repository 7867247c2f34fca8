import { distance } from "fastest-levenshtein";

// A huge game with an error in every dialogue would otherwise compare every id with every other.
const COMPARISON_BUDGET = 2_000_000;

// Comparing takes the product of two lengths.
const LONGEST_WORD = 200;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** Finds the word that was probably meant. */
export class Speller {
  #budget = COMPARISON_BUDGET;

  nearest(word: string, known: Iterable<string>): string | undefined {
    if (word.length > LONGEST_WORD) return undefined;
    const wanted = word.toLowerCase();
    let best: string | undefined;
    let bestDistance = Math.min(Math.max(1, Math.floor(wanted.length / 3)), wanted.length - 1) + 1;
    let compared = 0;
    for (const candidate of known) {
      // Short lists, such as a table's keys, are searched whatever the budget.
      if (++compared > 50 && this.#budget-- <= 0) return undefined;
      if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
      const lowered = candidate.toLowerCase();
      const edits = distance(wanted, lowered);
      // Two swapped letters are one slip of the fingers.
      const slips = edits === 2 && sortedLetters(wanted) === sortedLetters(lowered) ? 1 : edits;
      if (slips < bestDistance) [best, bestDistance] = [candidate, slips];
    }
    return best;
  }
}
