import type { Game } from "../../core/game.ts";
import type { Happening } from "../../engine/play.ts";
import type { Playthrough } from "../../engine/playthrough.ts";

/** A mode tells `wend test` what to check and count. Without hints, its text and options are counted as lines are. */
export interface WalkthroughHints {
  /** Its nodes' text and options are left out of the coverage. */
  readonly hasNoLines?: boolean;
  /** `? outcome` takes these, besides `win`. */
  readonly deaths?: readonly string[];
  readonly coverage?: PlaceCoverageHints;
}

/** With these, the coverage counts the mode's places too, under the mode's name. */
export interface PlaceCoverageHints {
  /** It follows "never" in the report. */
  readonly verb: string;
  /** Gives the places that count, each with words to know it by. */
  placesOf(game: Game): { readonly place: number; readonly text: string }[];
  /** Gives a watcher that returns the ids of the places just covered. It is told of the opening with no happening. */
  watch(play: Playthrough): (happening?: Happening) => readonly string[];
}

declare module "../../core/mode.ts" {
  interface Mode {
    readonly walkthrough?: WalkthroughHints;
  }
}
