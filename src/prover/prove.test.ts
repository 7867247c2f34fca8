import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shapeScript } from "../../bench/shapes.mjs";
import {
  CLI,
  framesOf,
  gameFolder,
  hasShared,
  playScript,
  SHARED,
  sendAll,
  tempFolder,
  wend,
} from "../../test/support/games.ts";
import { isThorough, sampleOf } from "../../test/support/thorough.ts";
import { load } from "../hosts/node/load.ts";
import { prove } from "./prove.ts";

const proofOf = (script, options) => prove(load(gameFolder(script)).reading, options);
const proveJson = (...words) => {
  const result = wend(["prove", ...words, "--json"]);
  return { status: result.status, ...framesOf(result)[0] };
};

const VAULT = `
[item.key]
[status.nerve]
max = 3
start = 1
[dialogue.hall]
text = "A key lies on the floor."
option = [{ text = "Take it", do = "get key", next = "stairs" }, { text = "Leave it", next = "stairs" }]
[dialogue.stairs]
text = "The stairs collapse behind you."
next = "door"
[dialogue.door]
text = "A door."
option = [
  { text = "Unlock it", if = "has key", next = "vault" },
  { text = "Kick it", if = "nerve >= 2", next = "hero" },
]
[dialogue.vault]
text = "Gold."
option = [{ text = "Fill your pockets", next = "rich" }, { text = "Walk on", next = "free" }]
[dialogue.hero]
text = "Crash."
end = ""
[dialogue.rich]
text = "Heavy."
end = "Rich"
[dialogue.free]
text = "Light."
end = ""
`;

describe("a report", () => {
  test("says why an ending is out of reach, and which choice loses the game", () => {
    const { stdout, status } = wend(["prove", "."], [], { cwd: gameFolder(VAULT) });
    expect(status).toBe(1);
    expect(stdout).toContain(
      '1. Option 2 of "door", "Kick it"\n     needs nerve ≥ 2, but it is always 1 there.\n     script.toml:16:3',
    );
    expect(stdout).toContain(
      'No option can be chosen at "door".\n    Going on needs key (script.toml:15), or nerve ≥ 2 (script.toml:16).',
    );
    expect(stdout).toContain(
      'All is lost after choosing "Leave it" (option 2 of "hall").\n      script.toml:8:66\n      Replay: 2\n',
    );
    expect(stdout).toContain("Found 1 unreachable ending, 1 trap.");
  });

  test("has the fields of the contract in JSON", () => {
    expect(proveJson(gameFolder(VAULT))).toMatchObject({
      complete: true,
      endings: [
        { id: "hero", verdict: "unreachable", reason: expect.stringContaining("needs nerve ≥ 2") },
        { id: "rich", verdict: "reachable", witness: ["1", "", "1", "1"] },
        { id: "free", verdict: "reachable", witness: ["1", "", "1", "2"] },
      ],
      unreachable: ["hero"],
      deadOptions: [{ at: "door", option: 2, reason: "needs nerve ≥ 2, but it is always 1 there" }],
      traps: [{ at: "stairs", witness: ["2"] }],
    });
  });

  test("refuses a game with errors as check does, and an unknown goal as wrong usage", () => {
    expect(wend(["prove", gameFolder(VAULT.replace('"free" }', '"fre" }'))])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("error[unknown-dialogue]"),
    });
    expect(wend(["prove", gameFolder(VAULT), "--goal", "hall"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"hero", "rich" and "free"'),
    });
  });

  test.skipIf(!hasShared)("on three-doors blames leaving the chest shut", () => {
    const { status, traps } = proveJson(join(SHARED, "games/three-doors"));
    expect([status, traps]).toMatchObject([
      1,
      [{ at: "5", witness: ["1", "", "2"], causes: [{ at: "3", option: 2 }] }],
    ]);
    expect(traps[0].reason).toMatch(/for ever\. Going on needs Key \(o0\) \(files\/modules.txt:59\)\.$/);
  });
});

describe("luck", () => {
  const opening = (lost) =>
    `[dialogue.start]\nbranch = [{ chance = 1, next = "rare" }, { chance = 49, next = "start" }, { next = "usual" }]\n[dialogue.rare]\ntext = "!"\n${lost}\n[dialogue.usual]\ntext = "."\nend = ""`;

  test("in the opening is fixed by a witness under any seed, in a loop too", async () => {
    const script = opening('end = ""');
    const { complete, endings, traps } = proofOf(script);
    expect([complete, traps, endings[0].witness]).toEqual([true, [], [":roll 0", ":restart"]]);
    for (const seed of [1, 2, 3])
      expect(sendAll(await playScript(script, { seed }), ...endings[0].witness).ending).toBe("rare");
  });

  test("can be what loses the game", () => {
    expect(proofOf(opening('next = "rare"')).traps).toMatchObject([
      { at: "rare", causes: [{ at: "start", luck: true }] },
    ]);
  });
});

test.each(["explicit", "symbolic"])(
  "a loop that never waits is an error with a witness, and no trap, for the %s search",
  (method) => {
    const script = `flags = ["dizzy"]
[dialogue.start]
text = "Spin?"
option = [{ text = "No", next = "done" }, { text = "Yes", next = "spin" }]
[dialogue.spin]
branch = [{ if = "dizzy", next = "done" }, { next = "spin" }]
[dialogue.done]
text = "Done."
end = ""`;
    const { traps, errors } = proofOf(script, { methods: method.split(" and ") });
    expect([traps, errors]).toEqual([
      [],
      [
        {
          at: "start",
          message: expect.stringContaining('"spin"'),
          file: "script.toml",
          line: 5,
          column: 1,
          witness: ["2"],
        },
      ],
    ]);
  },
);

test("--goal finds each point of no return, and lets other endings be", () => {
  const { status, traps } = proveJson(gameFolder(VAULT), "--goal", "rich");
  expect([status, traps.map(({ at, causes }) => [at, causes[0].text])]).toEqual([
    1,
    [
      ["stairs", "Leave it"],
      ["free", "Walk on"],
    ],
  ]);
  const safe = VAULT.replace('"Leave it",', '"Kick it", do = "get key",').replace('next = "free"', 'next = "vault"');
  expect(proveJson(gameFolder(safe), "--goal", "rich").status).toBe(0);
});

test("--from says whether an old save can be finished under the new script", async () => {
  const [saves, file] = [tempFolder(), join(tempFolder(), "old.json")];
  const play = await playScript(VAULT, { saves });
  sendAll(play, "1", ":save 2");
  writeFileSync(file, JSON.stringify(play.save()));
  const finished = proveJson(gameFolder(VAULT), "--from", "2", "--saves", saves);
  expect(finished).toMatchObject({ status: 0, traps: [], endings: [{}, { witness: ["", "1", "1"] }, {}] });
  expect(proveJson(gameFolder(VAULT.replaceAll("key", "brass-key")), "--from", file).traps).toEqual([]);
  const edited = gameFolder(VAULT.replace('"has key"', '"not has key"'));
  expect(wend(["prove", edited, "--from", file])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("This save cannot be finished."),
  });
  writeFileSync(file, "{");
  expect(wend(["prove", edited, "--from", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("damaged"),
  });
});

test("--out writes walkthroughs that pass, and replaces only its own", () => {
  const game = gameFolder(VAULT);
  const run = () => wend(["prove", game, "--out", join(game, "tests")]);
  expect([run().status, run().status]).toEqual([1, 1]);
  expect(readdirSync(join(game, "tests"))).toEqual(["ending-free.walk", "ending-rich.walk", "trap-1.walk"]);
  expect(wend(["test", game]).status).toBe(0);
  appendFileSync(join(game, "tests/trap-1.walk"), "# Mine now.\n");
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("has been edited") });
});

describe("games too large for brute force", () => {
  test.each(
    sampleOf([
      ["echoes", 40, "symbolic"],
      ["interview", 24, "symbolic"],
      ["traits", 60, "refinement and guided"],
    ]),
  )("%s %i is settled by the %s search, with a trap and without", (shape, size, method) => {
    for (const trap of [false, true]) {
      const proof = proofOf(shapeScript(shape, size, trap), { methods: method.split(" and ") });
      expect(proof).toMatchObject({ complete: true, unreachable: [], deadOptions: [] });
      expect(proof.traps.map(({ stuckAt }) => stuckAt)).toEqual(trap ? [["last"]] : []);
    }
  });

  test.runIf(isThorough)("an ending that eight statuses hide is still proved out of reach", () => {
    const { endings } = proofOf(shapeScript("traits", 20, false), { methods: ["refinement", "guided"] });
    expect(endings[0]).toMatchObject({
      verdict: "unreachable",
      reason: expect.stringMatching(/needs t0 ≥ 98, but it never exceeds \d+ there/),
    });
  });
});

describe("a search that cannot finish", () => {
  const lock = shapeScript("scramble", 30011, false).replace("x + y > 9", "x * 30011 + y == 424242424");
  const game = gameFolder(lock);

  test.each([
    [["--time", "0.5"], "time"],
    [["--memory", "1"], "memory"],
  ])("with %j claims nothing that it has not proved", (flags, cause) => {
    expect(proveJson(game, ...flags)).toMatchObject({
      status: 3,
      complete: false,
      endings: [{ verdict: "unknown" }],
      unreachable: [],
      deadOptions: [],
      traps: [],
      undecided: { cause, traps: true },
    });
  });

  test.runIf(isThorough && process.platform !== "win32")(
    "shows progress, and prints what is known on Ctrl-C",
    async () => {
      const child = spawn(process.execPath, [CLI, "prove", game, "--memory", "4000"]);
      const output = child.stdout.toArray();
      expect(String(await once(child.stderr, "data"))).toMatch(/^\d+ s: [\d,]+ states, 0 of 1 ending reached/);
      child.kill("SIGINT");
      expect(await once(child, "exit")).toEqual([3, null]);
      expect((await output).join("")).toMatch(
        /The search was interrupted\.[\s\S]*Unknown: whether a player can get stuck\./,
      );
    },
  );
});
