import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "inkjs/full";
import { inkScript } from "./ink/story.mjs";
import { here, measureWend } from "./measure.mjs";

const SHARED = here("../../shared");
const FAMILIES = { dating: 100, choicegame: 40, mystery: 200, dungeon: 2000, world: 100 };
const SEED = process.env.SEED ?? "1";
/** The budgets are in seconds on a machine on which inkjs compiles this many passages in this long. */
const YARDSTICK = { passages: 10_000, seconds: 10 };
const MOST_MEGABYTES = 1024;

/** Each edit to The Winter Palace lets a player lose something that the ending needs. */
export const PALACE_TRAPS = {
  "an item that can be eaten": [
    /on = \[\{ verb = \["use", "eat"\], text = "Save it for the Empress." \}\]/,
    "heal = 1",
  ],
  "a key that can be given away": [
    /\[item\.handle\]/,
    '[item.handle]\non = [{ verb = "give", with = "cook", do = "cook gets handle" }]',
  ],
  "a one-way door": [/west = \{ to = "peacock", aliases/, 'west = { to = "peacock", if = "not seen middle", aliases'],
};

function palaceWith(folder, [before, after]) {
  cpSync(here("../examples/winter-palace"), folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".toml")))
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(before, after));
  return folder;
}

const reachesAll = ({ endings }) => endings.every(({ verdict }) => verdict === "reachable");
const has = (traps, errors) => (proof) =>
  reachesAll(proof) && proof.traps.length > 0 === traps && proof.errors.length > 0 === errors;

/** Each game is its name, its budget, a function that gives its path, and a judge of its proof. */
function* gamesIn(scratch) {
  yield ["winter-palace", 30, () => "winter-palace", has(false, false)];
  for (const [name, edit] of Object.entries(PALACE_TRAPS))
    yield [`winter-palace, ${name}`, 30, () => palaceWith(join(scratch, name), edit), has(true, false)];
  if (!existsSync(SHARED)) return console.log("Skipped: the real games of ../shared, which is absent.");
  yield ["The Intercept", 20, () => join(SHARED, "games/ink/the-intercept"), has(false, false)];
  yield [
    "The Intercept, faulty",
    20,
    () => join(SHARED, "games/ink/the-intercept-faulty"),
    ({ errors }) => errors.length === 1,
  ];
  for (const name of ["endless-counter", "big-dice", "dead-option-passes"])
    yield [name, 2, () => join(SHARED, "cases", name), ({ errors }) => errors.length === 0];
  for (const [family, size] of Object.entries(FAMILIES)) {
    for (const flags of [[], ["--trap"]]) {
      const folder = join(scratch, `${family}${flags}`);
      const write = () => {
        execFileSync(process.execPath, [
          join(SHARED, "tools/generate-realistic.mjs"),
          family,
          `${size}`,
          SEED,
          folder,
          ...flags,
        ]);
        return folder;
      };
      yield [
        [family, size, ...flags].join(" "),
        25,
        write,
        (proof) => has(flags.length > 0, false)(proof) && proof.traps.length === flags.length,
      ];
    }
  }
}

function secondsToCompile() {
  const [source, began] = [inkScript(YARDSTICK.passages), performance.now()];
  new Compiler(source).Compile();
  return (performance.now() - began) / 1000;
}

/** Gives the rows whose names contain `only`, or all for "real". Whole processes are timed, from their start. */
export function* benchRealGames(scratch, only) {
  let yardstick;
  for (const [game, budget, pathOf, judge] of gamesIn(scratch)) {
    if (!`real ${game}`.includes(only)) continue;
    yardstick ??= secondsToCompile();
    const { seconds, megabytes, result } = measureWend("prove", pathOf(), "--json");
    const [ratio, target] = [seconds / yardstick, budget / YARDSTICK.seconds];
    const isWithin = ratio <= target && megabytes <= MOST_MEGABYTES;
    yield {
      game,
      seconds: Number(seconds.toFixed(1)),
      "× inkjs's compile": Number(ratio.toFixed(2)),
      target,
      MB: Math.round(megabytes),
      verdict: result.complete && judge(result) ? (isWithin ? "right" : "OVER BUDGET") : "WRONG",
    };
  }
}
