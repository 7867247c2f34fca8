import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLI, playFolder, playScript, ROOT, sendAll, tempFolder, wend } from "../../../test/support/games.ts";
import { memoryStore } from "../../core/store.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { Recorder } from "./recorder.ts";
import { runWalkthrough } from "./run.ts";

const TOLL = join(ROOT, "test/fixtures/walkthroughs-v1");
const HEADING = '# A play of The Toll. An empty line means "continue".\n';
const BOUGHT = `${HEADING}\n# gate: Buy a pass\n1\n? at bridge\n? status coins == 1\n? has pass\n? has apple == 2\n`;

describe("a recording", () => {
  test.each([
    ["refused inputs", ["7", "", "2", "1"]],
    ["undone moves", ["", "4", ":undo", "1"]],
    ["all before a restart", ["", "3", ":restart", "", "1"]],
    ["all between a save and its load", ["", ":save 1", "3", ":restart", ":load 1", "1"]],
  ])("leaves out %s", async (_, lines) => {
    const play = await playFolder(TOLL);
    const recorder = new Recorder(play);
    for (const line of lines) play.send(line);
    expect(recorder.walkthrough).toBe(BOUGHT);
  });

  test("starts from a save of an earlier play", async () => {
    const play = await playFolder(TOLL);
    sendAll(play, "", "3", ":save 1", ":restart");
    const recorder = new Recorder(play);
    sendAll(play, "", ":load 1", "", "1", "");
    expect(recorder.walkthrough.split("\n")[1]).toMatch(/^:from \{"format":"wend-save"/);
    expect(runWalkthrough(play.game, recorder.walkthrough)).toMatchObject({ failures: [], ending: "bridge" });
  });

  test("calls a gamebook's objects by name", async () => {
    const play = await playFolder("salt-road");
    const recorder = new Recorder(play);
    while (play.frame.awaiting === "continue") play.send("");
    expect(recorder.walkthrough.split("\n").at(-2)).toBe("? has Grandmother's letter");
  });

  test("of any play passes under any seed", async () => {
    const { game } = await playScript(`
      [status.gold]
      start = 0
      max = 1000
      [event.start]
      dialogue = "toss"
      [dialogue.toss]
      branch = [{ chance = 50, do = "gold += 1", next = "table" }, { do = "gold += 10", next = "table" }]
      [dialogue.table]
      lines = "The coin lands.\\nAgain?"
      option = [{ text = "Toss", next = "toss" }, { text = "New table", event = "start" }]`);
    const input = fc.constantFrom("", "", "1", "2", ":undo", ":restart", ":save 1", ":load 1", ":load auto", ":roll 1");
    fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.array(input, { size: "medium" }), (seed, otherSeed, lines) => {
        const play = new Playthrough(game, { seed, store: memoryStore() });
        const recorder = new Recorder(play);
        for (const line of lines) play.send(line);
        expect(recorder.walkthrough).not.toContain(":from");
        expect(runWalkthrough(game, `:seed ${otherSeed}\n${recorder.walkthrough}`).failures).toEqual([]);
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe("play --record", () => {
  test.each(["--plain", "--json"])("writes the file in %s play, and makes a tests folder for it", (flag) => {
    const file = join(tempFolder(), "tests/a.walk");
    const { status, stderr } = wend(["play", TOLL, flag, "--record", file], ["", "1"]);
    expect([status, stderr, readFileSync(file, "utf8")]).toEqual([0, `Recorded in ${file}.\n`, BOUGHT]);
  });

  test("never overwrites a file", () => {
    const file = join(tempFolder(), "a.walk");
    writeFileSync(file, "mine");
    const { status, stdout } = wend(["play", TOLL, "--record", file]);
    expect([status, stdout, readFileSync(file, "utf8")]).toEqual([2, "", "mine"]);
  });

  test("does not start if the file cannot be written", () => {
    const file = join(tempFolder(), "missing/a.walk");
    expect(wend(["play", TOLL, "--record", file])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: `wend: Cannot write "${file}": there is no such file or folder.\n`,
    });
  });

  test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM", "SIGHUP"])("survives %s", async (signal) => {
    const file = join(tempFolder(), "a.walk");
    const child = spawn(process.execPath, [CLI, "play", TOLL, "--json", "--record", file, "--saves", tempFolder()]);
    child.stdin.write("\n1\n");
    createInterface(child.stdout).on("line", (line) => JSON.parse(line).at === "bridge" && child.kill(signal));
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(readFileSync(file, "utf8")).toBe(BOUGHT);
  });
});
