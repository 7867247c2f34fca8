import { expect, test } from "vitest";
import { endings, rooms } from "../../../../bench/worlds.mjs";
import { gameFolder, sendAll, wend } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { dataOf } from "../../../engine/modes.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { load } from "../../../hosts/node/load.ts";
import { Spent } from "../../../prover/budget.ts";
import { prove } from "../../../prover/prove.ts";
import { withoutDrafts } from "../../../tools/publish/drafts/without-drafts.ts";

const read = ({ script }) => load(gameFolder(script)).reading;

test("a world's release grows in step with its script, and plays to its end", () => {
  const [small, large] = [25, 250].map((size) => withoutDrafts(read(rooms(size)).game));
  const bytesOf = (game) => JSON.stringify(dataOf(game)).length;
  expect(bytesOf(large)).toBeLessThan(Math.min(11 * bytesOf(small), 1_000_000));
  const play = new Playthrough(large);
  sendAll(play, ...rooms(250).inputs.split("\n"));
  expect(play.frame.ending).toBe("home");
});

test.runIf(isThorough)("a world with too many moves to list is unknown to a proof, and refused by a simulation", () => {
  const folder = gameFolder(rooms(1500).script);
  expect(prove(load(folder).reading)).toMatchObject({ complete: false, undecided: { cause: "memory" } });
  const { status, stderr } = wend(["simulate", folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("more than 4,000,000 moves")]);
});

test("a proof that runs out of time before its search, or among its replays, stops there and says so", () => {
  const stopWhen = (isUp) => (progress) => {
    if (isUp(progress())) throw new Spent("time");
  };
  expect(prove(read(rooms(100)), { watch: stopWhen(() => true) })).toMatchObject({
    states: 0,
    undecided: { cause: "time" },
  });

  const proof = prove(read(endings(1000)), { watch: stopWhen(({ endingsReached }) => endingsReached > 1000) });
  const replayed = proof.endings.filter(({ verdict }) => verdict === "reachable");
  expect(replayed.length).toBeGreaterThan(100);
  expect(replayed.length).toBeLessThan(500);
  expect(proof).toMatchObject({ complete: false, unreachable: [], undecided: { cause: "time" } });
});
