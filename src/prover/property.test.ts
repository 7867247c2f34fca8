import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, faultName, stateOf } from "../../test/support/brute-force.ts";
import { gameFolder, sendAll } from "../../test/support/games.ts";
import { randomScript, randomScriptWithLevel } from "../../test/support/random-game.ts";
import { randomLoops } from "../../test/support/random-loops.ts";
import { marksIn } from "../../test/support/random-parts.ts";
import {
  furnishedCommands,
  randomFurnishedWorld,
  randomSurvival,
  randomWorld,
  WORLD_COMMANDS,
} from "../../test/support/random-world.ts";
import { detailsOf } from "../hosts/common/library.ts";
import { loadGame, startPlaythrough } from "../hosts/node/library.ts";
import { Spent } from "./budget.ts";
import { prove } from "./prove.ts";

/** PROOF_RUNS=5000 and another PROOF_SEED make this a soak test. */
const runsFor = (usual) => Number(process.env.PROOF_RUNS ?? usual);
const seed = Number(process.env.PROOF_SEED ?? 1);
/** Typing every command in every state is slow, so larger games are passed over, and others take their place. */
const MOST_STATES = 150;

/** Plays a witness under a seed that the prover has never used. */
function follow(game, witness) {
  const play = startPlaythrough(game, { seed: 777 });
  const [last = ":restart"] = witness.slice(-1);
  sendAll(play, ...witness.slice(0, -1));
  const before = last === ":restart" ? undefined : stateOf(play);
  const frame = witness.length > 0 ? play.send(last) : play.frame;
  return { frame, before, state: stateOf(play) };
}

/** Whether a cause's `when` holds of a saved state. Undefined if it speaks of more than statuses, items and flags. */
function holdsOf(when, { status, inventory, flag }) {
  const facts = when.split(" and ").map((fact) => {
    const [, owner = "you", id, claim] = /^(?:(\w+)\.)?(\w+) (.*)/.exec(fact);
    const value = status[owner]?.[id] ?? inventory?.[owner]?.[id] ?? flag?.[id];
    const [first, second] = (claim.match(/-?\d+/g) ?? []).map(Number);
    if (value === undefined) return undefined;
    if (first === undefined) return value > 0 === /^is (true|held)$/.test(claim);
    return (
      { "=": value === first, "≤": value <= first, "≥": value >= first }[claim[0]] ??
      (value >= first && value <= second)
    );
  });
  return facts.includes(undefined) ? undefined : facts.every(Boolean);
}

/** Whatever a proof claims, however partial, is true. */
function expectSound(proof, { game, truth, marks }) {
  for (const { id, verdict, witness } of proof.endings) {
    if (verdict !== "unknown") expect(verdict).toBe(truth.endings.has(id) ? "reachable" : "unreachable");
    if (verdict === "reachable") expect(follow(game, witness).frame.ending).toBe(id);
  }
  const wasMet = (name) => truth.places.has(name) || truth.notices.has(marks.get(name));
  const neverMet = [...proof.unreachable, ...proof.deadOptions.map(({ at, option }) => `${at} ${option}`)];
  expect(neverMet.filter(wasMet)).toEqual([]);
  for (const trap of proof.traps) {
    expect(follow(game, trap.witness).frame.at).toBe(trap.at);
    for (const { witness } of [trap, ...trap.causes]) expect(truth.isLost(follow(game, witness).state)).toBe(true);
    for (const { at, option, always, when } of trap.causes) {
      const survivors = option === undefined ? [] : truth.survivorsOf(marks.get(`${at} ${option}`));
      expect(survivors.filter((state) => always || (when && holdsOf(when, state)))).toEqual([]);
    }
  }
  for (const { message, witness } of proof.errors) {
    expect(truth.faults).toContain(faultName(message));
    expect(faultName(follow(game, witness).frame.error)).toBe(faultName(message));
  }
  if (!proof.complete) return;
  expect([proof.traps.length > 0, proof.errors.length > 0]).toEqual([truth.hasTrap, truth.faults.size > 0]);
  // A refused move shows the player nothing of where it went.
  if (truth.faults.size > 0) return;
  const shown = game.places.filter(({ kind, stops }) => kind !== "fight" && stops.length > 0).map(({ id }) => id);
  const isAccountedFor = (name) => neverMet.includes(name) || proof.unreachable.includes(name.split(" ")[0]);
  expect([...shown, ...marks.keys()].filter((name) => !wasMet(name) && !isAccountedFor(name))).toEqual([]);
}

/** The exact methods settle all, and blame the very step that loses the game. */
function expectExact(proof, { game, truth, marks }) {
  expect(proof.complete).toBe(true);
  expect(new Set(proof.errors.map(({ message }) => faultName(message)))).toEqual(truth.faults);
  for (const { at, option, always, luck, witness } of proof.traps.flatMap(({ causes }) => causes)) {
    expect(truth.isLost(follow(game, witness).before)).toBe(false);
    if (option !== undefined && !luck)
      expect(always).toBe(truth.survivorsOf(marks.get(`${at} ${option}`)).length === 0);
  }
}

/** Stops a search at its nth look at the clock. */
const stopAt = (looks) => () => {
  if (--looks < 0) throw new Spent("time");
};

const EXACT = [{ methods: ["explicit"] }, { methods: ["symbolic"] }];
/** Each game gets one of these in turn. */
const OTHERS = [
  () => ({ methods: ["explicit"], reductions: false }),
  () => ({ methods: ["wander"], watch: stopAt(2) }),
  () => ({ methods: ["guided"], watch: stopAt(3) }),
  () => ({ methods: ["refinement"] }),
  () => ({ bytes: 12_000, watch: stopAt(20) }),
  () => ({ bytes: 80_000, watch: stopAt(20) }),
  () => ({}),
];

async function compareWithBruteForce(
  kind,
  numRuns,
  scripts,
  { mostRolls, commands = () => WORLD_COMMANDS, isLuckless } = {},
) {
  const folder = gameFolder("");
  const seen = { games: 0, states: 0, traps: 0, sound: 0, lostEndings: 0, luck: 0, refinementComplete: 0 };
  const rarer = { errors: 0, fatalWhen: 0, loopUnknown: 0, passedOver: 0 };
  const property = fc.asyncProperty(scripts, fc.boolean(), async (script, hasGoal) => {
    const { game, diagnostics } = await loadGame(gameFolder(script, folder));
    // Two generated parts can still close a loop with no way out, which `check` rightly refuses.
    expect(diagnostics.filter(({ severity, code }) => severity === "error" && code !== "endless-loop")).toEqual([]);
    const goal = hasGoal ? game?.places.findLast(({ ending }) => ending !== undefined).id : undefined;
    const truth = game && bruteForce(game, { goal, commands: commands(script), limit: MOST_STATES, mostRolls });
    rarer.passedOver += Number(!truth);
    fc.pre(truth !== undefined);
    const known = { game, truth, marks: marksIn(script["script.toml"] ?? script) };

    const all = [
      ...EXACT,
      { methods: ["explore", "refinement", "guided"], watch: stopAt(60) },
      OTHERS[seen.games % OTHERS.length](),
    ];
    const proofs = all.map((options) => prove(detailsOf(game), { ...options, goal }));
    const [explicit, symbolic, refined] = proofs;
    for (const proof of proofs) expectSound(proof, known);
    // A search may give up on a move that passes tens of thousands of nodes, and on no other.
    for (const proof of [explicit, symbolic])
      if (proof.undecided?.cause !== "loop" || !/far < \d{5}/.test(script)) expectExact(proof, known);

    seen.games++;
    seen.states += truth.states;
    seen[truth.hasTrap ? "traps" : "sound"]++;
    seen.lostEndings += Number(explicit.endings.some(({ verdict }) => verdict === "unreachable"));
    seen.luck += Number(explicit.endings.some(({ witness }) => witness?.some((line) => line.startsWith(":roll"))));
    seen.refinementComplete += Number(refined.complete);
    rarer.errors += Number(truth.faults.size > 0);
    rarer.fatalWhen += Number(explicit.traps.some(({ causes }) => causes.some(({ when }) => when)));
    rarer.loopUnknown += Number(!explicit.complete);
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  if (process.env.PROOF_RUNS) console.log(kind, JSON.stringify({ ...seen, ...rarer }));
  const { luck, ...others } = seen;
  return isLuckless ? others : seen;
}

test.each([
  ["stories", runsFor(20), randomScript],
  ["worlds", runsFor(10), randomWorld],
  ["furnished worlds", runsFor(4), randomFurnishedWorld, { commands: furnishedCommands, isLuckless: true }],
  ["survivals", runsFor(12), randomSurvival],
  ["loops", runsFor(10), randomLoops, { mostRolls: 7 }],
  ["stories with levels", runsFor(20), randomScriptWithLevel],
])("every method agrees with a player who tries everything, in random %s", { timeout: 7_200_000 }, async (...kind) => {
  const [[, numRuns], seen] = [kind, await compareWithBruteForce(...kind)];
  // The games must be of every sort, or the agreement would mean little.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(numRuns / 40);
  expect(seen.refinementComplete).toBeGreaterThan(numRuns * 0.6);
});
