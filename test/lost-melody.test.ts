import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadGame } from "../src/index.ts";
import { framesOf, hasShared, playFolder, SHARED, sendAll, wend } from "./support/games.ts";
import { sampleOf } from "./support/thorough.ts";

const game = join(SHARED, "games/lost-melody");
const expected = () => JSON.parse(readFileSync(join(SHARED, "expected/lost-melody.json"), "utf8"));

describe.skipIf(!hasShared)("lost-melody, a novel published for IFE", () => {
  test.each(sampleOf([0, 1, 2, 3]))("play %i matches line for line", (index) => {
    const { inputs, at, status, inventory, ending } = expected().plays[index];
    const frames = framesOf(wend(["play", game, "--json"], inputs));
    expect(frames.map((frame) => frame.at)).toEqual(at);
    const last = frames.at(-1);
    expect([last.status, last.inventory, last.ending]).toEqual([status, inventory, ending]);
  });

  test.each(sampleOf([0, 1, 2, 3]))(
    "play %i is the same with a save, a restart and a load at every step",
    async (index) => {
      const [straight, interrupted] = [await playFolder(game), await playFolder(game)];
      for (const input of expected().plays[index].inputs) {
        expect(sendAll(interrupted, ":save 1", ":restart", ":load 1")).toEqual({ ...straight.frame, notices: [] });
        expect(interrupted.send(input)).toEqual(straight.send(input));
      }
    },
  );

  test("has its known faults reported as warnings", async () => {
    const { diagnostics } = await loadGame(game);
    const withCode = (code) => diagnostics.filter((each) => each.code === code);
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(withCode("unknown-key")).toMatchObject([{ line: 501, suggestion: 'Did you mean "character"?' }]);
    expect(withCode("next-with-options")).toMatchObject([{ message: expect.stringContaining("back-home-25") }]);
    expect(withCode("impossible-condition").map(({ message }) => message.split("needs ")[1])).toEqual([
      "harmony >= 4, but its max is 3",
      "unharmony >= 4, but its max is 3",
    ]);
  });

  test("is proved to have the expected endings, lost lines and dead options, through three causes", () => {
    const result = wend(["prove", game, "--json"]);
    const [proof] = framesOf(result);
    const optionsIn = ({ deadOptions }) => deadOptions.map(({ at, option }) => `${at} ${option}`).sort();
    expect([result.status, proof.complete, proof.traps, proof.blockers.length]).toEqual([1, true, [], 3]);
    expect(Object.fromEntries(proof.endings.map(({ id, verdict }) => [id, verdict]))).toEqual(expected().endings);
    expect(proof.unreachable.toSorted()).toEqual(expected().unreachable);
    expect(optionsIn(proof)).toEqual(optionsIn(expected()));
    expect(proof.endings.find(({ id }) => id === "push").reason).toMatch(
      /its condition at script.toml:1317\) needs harmony ≥ 4, but it never exceeds 3, its max$/,
    );
  });

  test("loads its own auto save", async () => {
    const frame = sendAll(await playFolder(game), ":load auto");
    expect(frame).toMatchObject({ at: expect.stringMatching(/^finale/), status: { hp: 5, san: 30, unharmony: 3 } });
    expect(frame.notices).toEqual([expect.stringContaining("was 4")]);
  });
});
