import { measureWend } from "./measure.mjs";

/** Seconds allow for a busy machine. `wins` is the least share of plays that must be rescued. */
const CASES = [
  { bot: "random", runs: 10_000, seconds: 4, wins: 0 },
  { bot: "random", runs: 100_000, seconds: 40, wins: 0 },
  { bot: "careful", runs: 2000, seconds: 30, wins: 0.7 },
];
/** Ten times the plays may take this much more memory. */
const GROWTH = 1.15;

/** Rows whose names contain `only`. Whole processes are timed, from their start. */
export function* benchSimulate(_, only) {
  const firstMegabytes = new Map();
  for (const each of CASES) {
    const name = `simulate castaway, ${each.bot} × ${each.runs}`;
    if (!name.includes(only)) continue;
    const { seconds, megabytes, result } = measureWend(
      "simulate",
      "castaway",
      "--bot",
      each.bot,
      "--runs",
      `${each.runs}`,
      "--json",
    );
    if (!firstMegabytes.has(each.bot)) firstMegabytes.set(each.bot, megabytes);
    const { share } = result.endings.find(({ id }) => id === "rescued");
    const isRight = result.runs === each.runs && result.unfinished === 0 && share >= each.wins;
    const isWithin = seconds <= each.seconds && megabytes <= GROWTH * firstMegabytes.get(each.bot);
    yield {
      game: name,
      wins: `${(100 * share).toFixed(1)}%`,
      seconds: Number(seconds.toFixed(1)),
      MB: Math.round(megabytes),
      verdict: isRight ? (isWithin ? "right" : "OVER BUDGET") : "WRONG",
    };
  }
}
