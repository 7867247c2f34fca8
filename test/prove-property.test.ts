import fc from "fast-check";
import { expect, test } from "vitest";
import { prove } from "../src/analysis/prove/prove.ts";
import { Spent } from "../src/analysis/search/budget.ts";
import { Timeline } from "../src/engine/timeline.ts";
import { load } from "../src/node/load.ts";
import { bruteForce } from "./support/brute-force.ts";
import { gameFolder } from "./support/games.ts";
import { randomScript, randomScriptWithLevel } from "./support/random-game.ts";
import { randomSurvival, randomWorld } from "./support/random-world.ts";

/** PROOF_RUNS=5000 and another PROOF_SEED make this a soak test. */
const numRuns = Number(process.env.PROOF_RUNS ?? 128);
const seed = Number(process.env.PROOF_SEED ?? 1);

/** Plays a witness under a seed that the prover has never used. */
function follow(game, witness) {
  const timeline = new Timeline(game, 777);
  const restart = () => timeline.begin(() => game.start);
  if (!witness.includes(":restart")) restart();
  let before;
  for (const line of witness) {
    if (line.startsWith(":roll")) timeline.luck.fixed = line.split(" ").slice(1).map(Number);
    else if (line === ":restart") restart();
    else {
      before = timeline.run.state.slice();
      timeline.move(line);
    }
  }
  expect(timeline.luck.fixed).toEqual([]);
  return { frame: timeline.now.frame, state: timeline.run.state, before };
}

/** Whatever a proof claims, however partial, is true. */
function expectSound(proof, truth, game) {
  for (const { id, verdict, witness } of proof.endings) {
    if (verdict !== "unknown") expect(verdict).toBe(truth.endings.has(id) ? "reachable" : "unreachable");
    if (verdict === "reachable") expect(follow(game, witness).frame.ending).toBe(id);
  }
  expect(truth.unreachable).toEqual(expect.arrayContaining(proof.unreachable));
  expect(truth.deadOptions).toEqual(
    expect.arrayContaining(proof.deadOptions.map(({ at, option }) => `${at} ${option}`)),
  );
  for (const trap of proof.traps) {
    expect(follow(game, trap.witness).frame.at).toBe(trap.at);
    for (const { witness } of [trap, ...trap.causes]) expect(truth.isLost(follow(game, witness).state)).toBe(true);
  }
  for (const { message } of proof.errors) expect(truth.faults).toContain(message);
  if (!proof.complete) return;
  expect(proof.unreachable).toEqual(truth.unreachable);
  expect(proof.deadOptions.map(({ at, option }) => `${at} ${option}`).sort()).toEqual(truth.deadOptions.toSorted());
  expect(proof.traps.length > 0).toBe(truth.hasTrap);
}

/** Stops a search at its nth look at the clock. */
const stopAt = (looks) => () => {
  if (--looks < 0) throw new Spent("time");
};

function compareWithBruteForce(scripts, numRuns) {
  const folder = gameFolder("");
  const seen = { games: 0, traps: 0, sound: 0, lostEndings: 0, errors: 0, luck: 0, focusComplete: 0 };
  const property = fc.property(scripts, fc.boolean(), (script, hasGoal) => {
    const { reading, diagnostics } = load(gameFolder(script, folder));
    // Two generated parts can still close a loop that never waits, which `check` rightly refuses.
    expect(diagnostics.filter(({ severity, code }) => severity === "error" && code !== "endless-loop")).toEqual([]);
    const goal = hasGoal ? reading?.game.places.findLast(({ ending }) => ending !== undefined).id : undefined;
    const truth = reading && bruteForce(reading.game, { goal });
    fc.pre(truth !== undefined);
    const { game } = reading;

    for (const options of [
      { methods: ["explicit"] },
      { methods: ["explicit"], reductions: false },
      { methods: ["symbolic"] },
    ]) {
      const proof = prove(reading, { ...options, goal });
      expect(proof.complete).toBe(true);
      expectSound(proof, truth, game);
      expect(new Set(proof.errors.map(({ message }) => message))).toEqual(truth.faults);
      // The blamed step is the very one that loses the game.
      for (const { witness } of proof.traps.flatMap(({ causes }) => causes)) {
        const { before } = follow(game, witness);
        if (before) expect(truth.isLost(before)).toBe(false);
      }
      if (options.methods[0] === "symbolic") {
        seen.luck += Number(proof.endings.some(({ witness }) => witness?.some((line) => line.startsWith(":roll"))));
        seen.lostEndings += Number(proof.endings.some(({ verdict }) => verdict === "unreachable"));
      }
    }
    const focused = prove(reading, { methods: ["explore", "focus"], goal });
    expectSound(focused, truth, game);
    expectSound(prove(reading, { methods: ["wander"], goal, watch: stopAt(2) }), truth, game);
    for (const bytes of [12_000, 40_000])
      expectSound(prove(reading, { methods: ["explicit", "symbolic", "focus"], goal, bytes }), truth, game);

    seen.games++;
    seen[truth.hasTrap ? "traps" : "sound"]++;
    seen.errors += Number(truth.faults.size > 0);
    seen.focusComplete += Number(focused.complete);
  });
  fc.assert(property, { seed, numRuns, endOnFailure: true });
  if (process.env.PROOF_RUNS) console.log(seen);
  return seen;
}

const patience = { timeout: 3_600_000 };

test("every method agrees with brute force on random stories, and every witness replays", patience, () => {
  const seen = compareWithBruteForce(randomScript, numRuns);
  // The games must be of every kind, or the agreement would mean little.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(numRuns / 40);
  expect(seen.focusComplete).toBeGreaterThan(numRuns * 0.9);
});

test.each([
  ["worlds with a duel", randomWorld],
  ["survivals", randomSurvival],
  ["stories with a level", randomScriptWithLevel],
])("and on random %s", patience, (_, scripts) => {
  const { traps, sound, lostEndings, luck } = compareWithBruteForce(scripts, Math.ceil(numRuns / 8));
  for (const count of [traps, sound, lostEndings, luck]) expect(count).toBeGreaterThan(0);
});
