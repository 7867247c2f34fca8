import { nth } from "../../core/lists.ts";
import { type Moments, mergeMoments, noMoments } from "./moments.ts";
import type { Cause } from "./result.ts";

/** It leads from one node to another. Out of a node that does not wait, its move is NONE. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly move: number;
}

export interface PlayStop {
  readonly kind: Cause["kind"];
  /** The node at which it did. */
  readonly node: number;
  /** This link settled which ending it was to be. */
  readonly settledBy?: Link;
  /** This was the last test or trigger to rule out an ending. */
  readonly endedBy?: Link;
  /** It describes a fault. */
  readonly message: string;
}

/** What many plays add up to. It is plain data, whose size depends on the game and not on the number of plays. */
export interface Tally {
  runs: number;
  readonly stops: Map<string, { readonly stop: PlayStop; count: number }>;
  /** How many finished plays had each length. */
  readonly lengths: Map<number, number>;
  /** It has a row for each of SAMPLE_TIMES, and a column for each status. */
  readonly statuses: Moments[][];
  /** How many plays met each of the game's `Parts`. */
  readonly met: Float64Array;
}

/** The times since the start at which statuses are noted: all of the first hundred, then ever fewer. */
export const SAMPLE_TIMES: readonly number[] = (() => {
  const times: number[] = [];
  for (let time = 0; time < 2 ** 31; time += time < 100 ? 1 : time >> 4) times.push(time);
  return times;
})();

export const emptyTally = (parts: number): Tally => ({
  runs: 0,
  stops: new Map(),
  lengths: new Map(),
  statuses: [],
  met: new Float64Array(parts),
});

export function countStop({ stops }: Tally, stop: PlayStop, count: number): void {
  const key = JSON.stringify(stop);
  const entry = stops.get(key);
  if (entry) entry.count += count;
  else stops.set(key, { stop, count });
}

export function countLength({ lengths }: Tally, length: number, count: number): void {
  lengths.set(length, (lengths.get(length) ?? 0) + count);
}

export function mergeTally(into: Tally, other: Tally): Tally {
  into.runs += other.runs;
  for (const { stop, count } of other.stops.values()) countStop(into, stop, count);
  for (const [length, count] of other.lengths) countLength(into, length, count);
  other.statuses.forEach((row, time) => {
    into.statuses[time] ??= row.map(noMoments);
    for (const [status, moments] of row.entries()) mergeMoments(nth(nth(into.statuses, time), status), moments);
  });
  other.met.forEach((count, part) => {
    into.met[part] = nth(into.met, part) + count;
  });
  return into;
}
