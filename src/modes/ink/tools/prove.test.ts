import { expect, test } from "vitest";
import { bruteForce, faultName, stateOf } from "../../../../test/support/brute-force.ts";
import { sendAll } from "../../../../test/support/games.ts";
import { inkFile, loadInk, oracleOf, oraclesTurnOf } from "../../../../test/support/ink.ts";
import { randomInk } from "../../../../test/support/random-ink.ts";
import { detailsOf } from "../../../hosts/common/library.ts";
import { startPlaythrough } from "../../../hosts/node/library.ts";
import { Spent } from "../../../prover/budget.ts";
import { prove } from "../../../prover/prove.ts";

const [numRuns, firstSeed] = [Number(process.env.PROOF_RUNS ?? 4), Number(process.env.PROOF_SEED ?? 1)];
const MOST_STATES = 300;

const proofOf = async (text, options) => prove(detailsOf(await loadInk(inkFile(text))), options);

const stopAt = (looks) => () => {
  if (--looks < 0) throw new Spent("time");
};

/** Makes a witness's choices on inkjs, and gives its last turn. */
function onInkjs(path, witness) {
  const story = oracleOf(path);
  let turn = oraclesTurnOf(story);
  for (const line of witness.filter((each) => each !== "")) {
    if (turn.isOdd) break;
    story.ChooseChoiceIndex(Number(line) - 1);
    turn = oraclesTurnOf(story);
  }
  return turn;
}

function expectSound(proof, { game, path, truth, isLucky }) {
  const follow = (witness) => {
    const play = startPlaythrough(game, { seed: 777 });
    sendAll(play, ...witness.slice(0, -1));
    return { frame: witness.length > 0 ? play.send(witness.at(-1)) : play.frame, play };
  };
  for (const { id, verdict, witness } of proof.endings) {
    if (verdict !== "unknown") expect(verdict).toBe(truth.endings.has(id) ? "reachable" : "unreachable");
    if (!witness) continue;
    expect(follow(witness).frame.ending).toBe(id);
    const turn = isLucky ? undefined : onInkjs(path, witness);
    if (turn && !turn.isOdd) expect(turn.choices).toEqual([]);
  }
  for (const { message, witness } of proof.errors) {
    expect(truth.faults).toContain(faultName(message));
    expect(follow(witness).frame.error).toBe(message);
  }
  for (const { witness } of proof.traps) expect(truth.isLost(stateOf(follow(witness).play))).toBe(true);
  expect(proof.unreachable.filter((id) => truth.places.has(id))).toEqual([]);
  if (!proof.complete) return;
  expect(new Set(proof.errors.map(({ message }) => faultName(message)))).toEqual(truth.faults);
  // The line before an error cannot be left either, and the proof reports only the error.
  if (truth.faults.size === 0) expect(proof.traps.length > 0).toBe(truth.hasTrap);
}

test("every method agrees with a player who tries everything, in random ink", { timeout: 7_200_000 }, async () => {
  const seen = { games: 0, states: 0, errors: 0, complete: 0, refinementComplete: 0 };
  for (let seed = firstSeed; seen.games < numRuns; seed++) {
    const text = randomInk(seed, { isSmall: true });
    const path = inkFile(text);
    const game = await loadInk(path);
    const truth = bruteForce(game, { limit: MOST_STATES });
    if (!truth) continue;
    const methods = [undefined, ["refinement", "guided"], [["explicit"], ["symbolic"], ["guided"]][seen.games % 3]];
    const proofs = methods.map((each) => prove(detailsOf(game), { methods: each, watch: stopAt(40) }));
    const isLucky = /RANDOM|\{~|shuffle/.test(text);
    for (const proof of proofs) {
      try {
        expectSound(proof, { game, path, truth, isLucky });
      } catch (cause) {
        throw new Error(`Seed ${seed}, methods ${methods[proofs.indexOf(proof)]}: ${cause.message}`, { cause });
      }
    }
    seen.games++;
    seen.states += truth.states;
    seen.errors += Number(truth.faults.size > 0);
    seen.complete += Number(proofs[0].complete);
    seen.refinementComplete += Number(proofs[1].complete);
  }
  if (process.env.PROOF_RUNS) console.log("ink", JSON.stringify(seen));
  expect(seen.complete).toBeGreaterThan(numRuns * 0.9);
  expect(Math.min(seen.errors, seen.refinementComplete)).toBeGreaterThan(numRuns / 20);
});

test("every error is listed, with its line, and not only the first", async () => {
  const knots = [1, 2, 3].map((n) => `== k${n}\n* [Once] -> k${n}\n`);
  const proof = await proofOf(`+ [A] -> k1\n+ [B] -> k2\n+ [C] -> k3\n+ [D] -> END\n${knots.join("")}`, {
    methods: ["refinement", "guided"],
  });
  expect([proof.complete, ...proof.errors.map(({ line }) => line).sort((a, b) => a - b)]).toEqual([true, 6, 8, 10]);
});

test("a story with no ending is told so in one finding", async () => {
  const { complete, traps } = await proofOf("-> hub\n== hub\n+ [Wait] -> hub\n+ [Sigh] -> hub");
  expect([complete, ...traps.map(({ reason }) => reason)]).toEqual([
    true,
    "The story has no ending, so no play can finish it.",
  ]);
});

test("a variable that only counts up costs no more than the numbers that it is compared with", async () => {
  const story = "VAR n = 0\n-> hub\n== hub\n+ [Wait]\n  ~ n++\n  -> hub\n+ {n > 7} [Leave] -> END";
  const { complete, states } = await proofOf(story, { methods: ["explicit"] });
  expect([complete, states < 20]).toEqual([true, true]);
});

test("a tunnel that every chapter calls does not keep each chapter's choices alive in the others", async () => {
  const chapter = (n) =>
    `== c${n}\n* (yes) [Yes]\n* [No]\n- -> weather ->\n{yes: + [Agree] -> c${n + 1}}\n+ [Go on] -> c${n + 1}\n`.replace(
      /\{yes: \+ (.*)\}/,
      "+ {yes} $1",
    );
  const chapters = Array.from({ length: 30 }, (_, n) => chapter(n)).join("");
  const story = `-> c0\n${chapters}== c30\n-> END\n== weather\n+ [Look up] Rain.\n- ->->`;
  const { complete, states } = await proofOf(story, { methods: ["explicit"], watch: stopAt(50) });
  expect([complete, states < 500]).toEqual([true, true]);
});
