import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameFolder, playFolder, ROOT, sendAll, tempFolder } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { initialState } from "../../../core/state.ts";
import { load } from "../../../hosts/node/load.ts";
import { Budget, MemoryBudget } from "../../../prover/budget.ts";
import { Explorer } from "../../../prover/explicit/explorer.ts";
import { prove } from "../../../prover/prove.ts";
import { Flow } from "../../../prover/static/flow.ts";
import { findLiveSlots } from "../../../prover/static/liveness.ts";

const LIGHTHOUSE = readFileSync(join(ROOT, "test/fixtures/lighthouse.toml"), "utf8");
const causesIn = ({ traps }) => traps.flatMap(({ causes }) => causes).filter(({ luck }) => !luck);

/** A copy of the bundled adventure, with one text replaced in whichever file has it. */
function palaceWith(before, after) {
  const folder = join(tempFolder(), "palace");
  cpSync(join(ROOT, "examples/winter-palace"), folder, { recursive: true });
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".toml"));
  const path = scripts.map((name) => join(folder, name)).find((each) => before.test(readFileSync(each, "utf8")));
  writeFileSync(path, readFileSync(path, "utf8").replace(before, after));
  return folder;
}

test.runIf(isThorough)("eight rooms, six items and a duel are settled whole, wherever things are dropped", () => {
  const proof = prove(load(gameFolder(LIGHTHOUSE)).reading, { methods: ["symbolic"] });
  expect(proof).toMatchObject({
    complete: true,
    traps: [],
    endings: [{ verdict: "reachable" }, { verdict: "reachable" }],
  });
  expect(proof.states).toBeGreaterThan(1e8);
});

test.runIf(isThorough)("a room behind a lock that nothing opens is proved out of reach, with the reason", () => {
  const proof = prove(load(gameFolder(LIGHTHOUSE.replace('do = "unlocked = true", ', ""))).reading, {
    methods: ["refinement"],
  });
  expect(proof.unreachable).toEqual(["win", "hall", "stairs", "top"]);
  expect(proof.endings[0].reason).toMatch(
    /^"go in" in "yard" \(script.toml:\d+\) needs unlocked to be true, but it is never true there$/,
  );
});

test.runIf(isThorough).each([
  [
    "a needed item that can be eaten",
    /on = \[\{ verb = \["use", "eat"\], text = "Save it for the Empress." \}\]/,
    "heal = 1",
    "use dandelion",
  ],
  [
    "a key that can be given away",
    /\[item\.handle\]/,
    '[item.handle]\non = [{ verb = "give", with = "cook", do = "cook gets handle" }]',
    /^give .*handle to /,
  ],
  [
    "a one-way door that things can be left behind",
    /west = \{ to = "peacock", aliases/,
    'west = { to = "peacock", if = "not seen middle", aliases',
    /^go /,
  ],
])("in the bundled adventure, --goal finds %s", async (_, before, after, blamed) => {
  const folder = palaceWith(before, after);
  const proof = prove(load(folder).reading, { goal: "win", methods: ["explore", "refinement", "guided"] });
  expect(causesIn(proof).map(({ text }) => text)).toContainEqual(expect.stringMatching(blamed));
  const { witness } = proof.endings.find(({ id }) => id === "win");
  expect(sendAll(await playFolder(folder, { seed: 99 }), ...witness).ending).toBe("win");
});

test("exploring stops soon after an ending, in a story whose last part uses up what the rest collected", () => {
  const { game } = load("next-door").reading;
  const [flow, budget] = [new Flow(game, game.start), new Budget()];
  const start = { node: game.start, state: initialState(game.slots) };
  const problem = { flow, start, budget, live: findLiveSlots(flow, budget), isGoal: (node) => flow.isEnding(node) };
  const explorer = new Explorer(problem, new MemoryBudget(Number.POSITIVE_INFINITY));
  explorer.explore(20_000_000);
  expect(explorer.tree.table.size).toBeLessThan(100_000);
});
