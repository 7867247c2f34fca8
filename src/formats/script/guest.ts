import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import type { Effect } from "../../core/effects.ts";
import type { Expression } from "../../core/expression.ts";

export type ValueType = "number" | "test" | "text";

export interface Value {
  readonly type: ValueType;
  readonly expression: Expression;
  /** Only a value that can be changed has a slot. */
  readonly slot?: number;
  readonly isItem?: boolean;
}

/** The part of a game that is written in another language, as the script sees it. Each look-up may find nothing. */
export interface Guest {
  /** It could not be read, so it may hold any name that the script lacks. */
  readonly isBroken?: boolean;
  readonly valueNames: Iterable<string>;
  /** These end whatever it had under way. */
  readonly forgetting: readonly Effect[];
  /** Play starts here if nothing else says where. */
  readonly firstEntry: number | undefined;
  /** Gives the node at which it starts the game, if it has a start of its own. */
  opening(): number | undefined;
  entryOf(id: string, spot: Spot): number | undefined;
  seen(id: string, spot: Spot): Expression | undefined;
  valueOf(id: string): Value | undefined;
}

export const brokenGuest = (broken: number): Guest => ({
  isBroken: true,
  valueNames: [],
  forgetting: [],
  firstEntry: broken,
  opening: () => undefined,
  entryOf: () => broken,
  seen: () => undefined,
  valueOf: () => undefined,
});
