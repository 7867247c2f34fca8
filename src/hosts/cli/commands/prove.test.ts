import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gameFolder, tempFolder, wend } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { Spent } from "../../../prover/budget.ts";
import { prove } from "../../../prover/prove.ts";
import { conclusion } from "../../../prover/report/conclusion.ts";
import { load } from "../../node/load.ts";

const GATE = `id = "gate"
[status.coins]
max = 9
start = 1
[dialogue.start]
text = "A gate."
option = [{ text = "Knock", next = "hall" }, { text = "Bribe 100%,\\n::error::twice", if = "coins > 5", next = "hall" }]
[dialogue.hall]
text = "A hall."
option = [{ text = "Go in", next = "home" }]
[dialogue.home]
text = "Home."
end = ""`;

test("a dead option fails only with --strict", () => {
  const game = gameFolder(GATE);
  expect(wend(["prove", game]).status).toBe(0);
  expect(wend(["prove", game, "--strict"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Found 1 dead option."),
  });
});

describe("--format github", () => {
  const linesOf = (words, files) => {
    const { status, stdout } = wend([...words, "--format", "github"], [], { cwd: gameFolder(files) });
    return [status, ...stdout.trimEnd().split("\n")];
  };

  test("gives each of prove's findings its line, and an author's text cannot begin a command", () => {
    expect(linesOf(["prove", ".", "--strict"], GATE)).toEqual([
      1,
      expect.stringMatching(
        /^::error file=script.toml,line=7,col=\d+,title=Dead option::"Bribe 100%25,%0A::error::twice" needs coins > 5/,
      ),
      expect.stringMatching(/^::notice title=wend prove::Found 1 dead option\.%0AProved/),
    ]);
  });

  test.each(["check", "prove", "test"])("gives %s the errors that stop a game from loading", (command) => {
    const [status, first] = linesOf([command, "."], GATE.replace('next = "home"', 'next = "hom"'));
    expect([status, first]).toEqual([
      1,
      expect.stringMatching(/^::error file=script.toml,line=10,col=\d+,title=[\w-]+::.*"hom"/),
    ]);
  });

  test("gives a failed walkthrough its line", () => {
    const [status, first] = linesOf(["test", "."], { "script.toml": GATE, "tests/a.walk": "1\n? at home\n" });
    expect([status, first]).toEqual([
      1,
      expect.stringMatching(/^::error file=tests\/a.walk,line=2,title=Walkthrough failed::/),
    ]);
  });
});

test("--since fails with a replay in the old version, and writes the save as a walkthrough", () => {
  const edited = GATE.replace('"Go in",', '"Go in", if = "coins > 1",').replace("start = 1", "start = 7");
  const [old, game, out] = [gameFolder(GATE), gameFolder(edited), tempFolder()];
  const { status, stdout } = wend(["prove", game, "--since", old, "--out", out]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(
      /A save made at "start" loads, and can no longer be finished\.\s+Replay in the old version: start the game/,
    ),
  ]);
  expect(wend(["test", game, join(out, "stranded-1.walk")]).status).toBe(0);
});

test.runIf(isThorough)("an --out that cannot be written is refused before any search", () => {
  const [game, out] = [gameFolder(GATE), tempFolder()];
  writeFileSync(join(out, "ending-home.walk"), "# My own.\n");
  for (const folder of [out, join(out, "ending-home.walk"), join(out, "ending-home.walk", "below")])
    expect(wend(["prove", game, "--out", folder])).toMatchObject({ status: 2, stdout: "" });
  expect(wend(["simulate", game, "--out", join(out, "missing", "page.html")])).toMatchObject({ status: 2, stdout: "" });
  expect(readdirSync(out)).toEqual(["ending-home.walk"]);
});

/** The ending needs a sum that only a search can rule out. */
const ORCHARD = `${["apples", "pears", "plums"].map((id) => `[status.${id}]\nmax = ${id === "plums" ? 3 : 99999}\nstart = 0`).join("\n")}
[dialogue.start]
text = "An orchard."
option = [{ text = "A", do = "apples += 2", next = "start" }, { text = "B", do = "pears += apples", next = "start" },
  { text = "C", do = "plums += 1", next = "start" }, { text = "Leave", if = "(apples + pears) * plums % 2 == 1", next = "home" }]
[dialogue.home]
text = "Home."
end = ""`;

test("an unknown answer names the values that cost most, and what was shown", () => {
  let looks = 30;
  const watch = () => {
    if (--looks < 0) throw new Spent("time");
  };
  expect(conclusion(prove(load(gameFolder(ORCHARD)).reading, { watch }), [], {})).toMatch(
    /Shown all the same: 1 part and 3 options are within reach, and play meets no error\.\nThe search grew most with pears \([\d,]+ values\), apples .*plums \(4 values\)/,
  );
});

test("what a helper finds is enough for a proof, and is replayed like any other finding", () => {
  const { reading } = load(gameFolder(GATE));
  const findings = [];
  prove(reading, { helping: { index: 0, post: (each) => findings.push(structuredClone(each)) } });
  const helpers = { start() {}, stop() {}, receive: () => findings.splice(0) };
  expect(prove(reading, { methods: ["refinement"] }).endings[0].verdict).toBe("unknown");
  expect(prove(reading, { methods: ["refinement"], helpers }).endings[0]).toMatchObject({
    verdict: "reachable",
    witness: ["1", "1"],
  });
});
