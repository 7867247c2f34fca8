import { COMPASS } from "../rules/compass.ts";
export const DIRECTIONS = [...COMPASS.keys(), "up", "down", "in", "out"] as Direction[];

export type Direction =
  "north" | "south" | "east" | "west" | `${"north" | "south"}${"east" | "west"}` | "up" | "down" | "in" | "out";

/** Two letters swapped, or one left out. The Speller allows more, and would object to "mouth", "nest" and "wet". */
const SLIPS = new Map(
  DIRECTIONS.flatMap((word) =>
    [...word].flatMap((letter, index) => {
      const [before, after] = [word.slice(0, index), word.slice(index + 1)];
      const swapped = before + after.slice(0, 1) + letter + after.slice(1);
      return [swapped, before + after].filter((slip) => slip.length >= 4).map((slip) => [slip, word] as const);
    }),
  ),
);

/** The direction that was probably meant by an exit's own word. */
export const directionMistypedAs = (word: string): string | undefined => SLIPS.get(word);
