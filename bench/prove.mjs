import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { here, measureWend } from "./measure.mjs";
import { shapeScript } from "./shapes.mjs";

const GENERATOR = here("../../shared/tools/generate-game.mjs");
const MELODY = here("../../shared/games/lost-melody");
const LARGEST_MAP = here("../../shared/games/ice-and-flame/maps/4.txt");

const GENERATED = { long: 100_000, hub: 20, chapters: 200, souvenirs: 60, stats: 60 };
const OUR_OWN = { traits: 60, shop: 20, echoes: 60, interview: 30, scramble: 1009 };
const BUDGET = { seconds: 10, megabytes: 1024 };

/** The answers that hold by construction. In `hub`, the trap's condition is never true. */
function isRight({ complete, endings, unreachable, deadOptions, traps }, family, trap) {
  const lost = trap && family === "hub" ? ["the-end"] : [];
  return (
    complete &&
    traps.length > 0 === trap &&
    `${unreachable}` === `${lost}` &&
    deadOptions.length === lost.length &&
    endings.every(({ id, verdict }) => verdict === (lost.includes(id) ? "unreachable" : "reachable"))
  );
}

function row(name, folder, judge, mostSeconds = BUDGET.seconds) {
  const [check, { seconds, megabytes, result }] = ["check", "prove"].map((command) =>
    measureWend(command, folder, "--json"),
  );
  const isWithin = seconds <= mostSeconds && megabytes <= BUDGET.megabytes;
  return {
    game: name,
    states: result.states.toPrecision(3),
    seconds: Number(seconds.toFixed(1)),
    "× check": Number((seconds / check.seconds).toFixed(1)),
    MB: Math.round(megabytes),
    verdict: judge(result) ? (isWithin ? "right" : "OVER BUDGET") : "WRONG",
  };
}

/** Rows whose names contain `only`. Whole processes are timed, from their start. */
export function* benchProve(scratch, only) {
  const hasShared = existsSync(GENERATOR);
  if (!hasShared) console.log("Skipped: the published and generated games of ../shared, which is absent.");
  if (hasShared && "lost-melody".includes(only)) {
    const expected = JSON.parse(readFileSync(here("../../shared/expected/lost-melody.json"), "utf8"));
    yield row(
      "lost-melody",
      MELODY,
      ({ complete, unreachable }) => complete && `${unreachable.toSorted()}` === `${expected.unreachable}`,
    );
  }
  if (hasShared && "level 4".includes(only)) {
    const { maps } = JSON.parse(readFileSync(here("../../shared/expected/level-traces.json"), "utf8"));
    const { shortestTicks } = maps.find(({ map }) => map === "4.txt");
    yield row("level 4", LARGEST_MAP, ({ endings: [win] }) => win.witness?.join("").length === shortestTicks, 20);
  }
  for (const [family, size] of Object.entries({ ...(hasShared ? GENERATED : {}), ...OUR_OWN })) {
    for (const trap of [false, true]) {
      const name = `${family} ${size}${trap ? " --trap" : ""}`;
      if (!name.includes(only)) continue;
      const folder = join(scratch, `${family}-${trap}`);
      mkdirSync(folder);
      if (family in OUR_OWN) writeFileSync(join(folder, "script.toml"), shapeScript(family, size, trap));
      else execFileSync(process.execPath, [GENERATOR, family, `${size}`, folder, ...(trap ? ["--trap"] : [])]);
      yield row(name, folder, (proof) => isRight(proof, family, trap));
    }
  }
}
