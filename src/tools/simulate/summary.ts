import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { causesOf } from "./causes.ts";
import { daySlotOf } from "./hints.ts";
import { meanAndDeviation } from "./moments.ts";
import { rareContent } from "./rare.ts";
import type { EndingShare, Plan, PlayLength, SimulationResult, SourceOf, StatusOverTime } from "./result.ts";
import { SAMPLE_TIMES, type Tally } from "./tally.ts";

const Z_95 = 1.959964;
const MOST_BINS = 50;

export function summarise(game: Game, { seed, bot, goal }: Plan, tally: Tally, sourceOf: SourceOf): SimulationResult {
  const { runs } = tally;
  const endings = endingShares(game, tally);
  return {
    runs,
    seed,
    bot,
    goal,
    endings,
    unfinished: endings.reduce((left, { count }) => left - count, runs),
    length: playLength(tally, daySlotOf(game) === undefined ? "moves" : "days"),
    causes: causesOf(game, tally, sourceOf),
    statuses: statusesOverTime(game, tally),
    rare: rareContent(game, tally, sourceOf),
  };
}

/** Unlike the normal approximation, it stays honest for endings that were reached rarely or never. */
export function wilsonInterval(count: number, runs: number): [number, number] {
  if (runs === 0) return [0, 1];
  const square = Z_95 ** 2;
  const centre = (count + square / 2) / (runs + square);
  const reach = (Z_95 * Math.sqrt((count * (runs - count)) / runs + square / 4)) / (runs + square);
  return [count === 0 ? 0 : centre - reach, count === runs ? 1 : centre + reach];
}

function endingShares({ places, nodes }: Game, { stops, runs }: Tally): EndingShare[] {
  const counts = new Map<number, number>();
  for (const { stop, count } of stops.values()) {
    const { place } = nth(nodes, stop.node);
    if (stop.kind === "ending") counts.set(place, (counts.get(place) ?? 0) + count);
  }
  return places.flatMap(({ id, ending, mayNeverEnd }, place) => {
    if ((ending === undefined || mayNeverEnd) && !counts.has(place)) return [];
    const count = counts.get(place) ?? 0;
    return { id, count, title: ending ?? "", share: count / (runs || 1), interval: wilsonInterval(count, runs) };
  });
}

export function playLength({ lengths }: Tally, unit: PlayLength["unit"]): PlayLength {
  const sorted = [...lengths].sort(([one], [other]) => one - other);
  if (sorted.length === 0) return { unit, mean: 0, standardDeviation: 0, min: 0, median: 0, max: 0, histogram: [] };
  const total = (of: (length: number) => number): number =>
    sorted.reduce((sum, [length, count]) => sum + count * of(length), 0);
  const plays = total(() => 1);
  const mean = total((length) => length) / plays;
  const standardDeviation = Math.sqrt(total((length) => (length - mean) ** 2) / plays);
  const [[min], [max]] = [nth(sorted, 0), nth(sorted, sorted.length - 1)];

  const width = Math.ceil((max - min + 1) / MOST_BINS);
  const histogram = Array.from({ length: Math.floor((max - min) / width) + 1 }, (_, bin) => ({
    from: min + bin * width,
    to: min + (bin + 1) * width - 1,
    count: 0,
  }));
  let median = min;
  let shorter = 0;
  for (const [length, count] of sorted) {
    nth(histogram, Math.floor((length - min) / width)).count += count;
    if (shorter < plays / 2) median = length;
    shorter += count;
  }
  return { unit, mean, standardDeviation, min, median, max, histogram };
}

function statusesOverTime(game: Game, tally: Tally): StatusOverTime[] {
  const daySlot = daySlotOf(game);
  const start = daySlot === undefined ? 0 : nth(game.slots, daySlot).initial;
  return game.statuses.flatMap(({ id, name, slot }, status) => {
    if (slot === daySlot) return [];
    const points = tally.statuses.map((row, sample) => {
      const moments = nth(row, status);
      const { mean, deviation } = meanAndDeviation(moments);
      const [low, high] = [Math.max(mean - deviation, moments.min), Math.min(mean + deviation, moments.max)];
      return { time: start + nth(SAMPLE_TIMES, sample), plays: moments.count, mean, low, high };
    });
    return { id, name, points };
  });
}
