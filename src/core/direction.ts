export const TRANSITIONS = ["dissolve", "fade", "cut"] as const;

/** A stage direction. Those without a subject last for one line. */
export interface Direction {
  readonly kind: "show" | "hide" | "illustration" | "ambient" | "voice" | "sfx" | "shake" | "flash" | Transition;
  /** It names a character or an illustration. */
  readonly id?: string;
  /** It is a portrait or a sound. */
  readonly path?: string;
  readonly x?: number;
}

type Transition = (typeof TRANSITIONS)[number];

export const pathIn = (directions: readonly Direction[] | undefined, wanted: "voice" | "sfx"): string | undefined =>
  directions?.findLast(({ kind }) => kind === wanted)?.path;
