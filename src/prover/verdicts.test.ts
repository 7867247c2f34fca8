import { appendFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { framesOf, gameFolder, playScript, sendAll, wend } from "../../test/support/games.ts";
import { isThorough, sampleOf } from "../../test/support/thorough.ts";
import { load } from "../hosts/node/load.ts";
import { readProof } from "../tools/map/marks.ts";
import { exactOdds } from "../tools/simulate/odds/exact-odds.ts";
import { Recorder } from "../tools/walkthrough/recorder.ts";
import { runWalkthrough } from "../tools/walkthrough/run.ts";
import { prove } from "./prove.ts";

const readingOf = (files) => load(gameFolder(files)).reading;
const proofOf = (files, options) => prove(readingOf(files), options);
const LOOP = expect.stringContaining("a loop that never waits");
const HOME = '[dialogue.home]\ntext = "Home."\nend = ""';

describe("of several open fallbacks", () => {
  const gate = (first) => `flags = ["rude"]
    [dialogue.start]
    text = "A guard."
    option = [{ text = "Greet him", next = "gate" }, { text = "Insult him", do = "rude = true", next = "gate" }]
    [dialogue.gate]
    text = "He looks you over."
    option = [${first}, { fallback = true, if = "rude", next = "cell" }, { fallback = true, next = "home" }]
    [dialogue.cell]
    text = "A night in the cells."
    next = "gate"
    ${HOME}`;

  test.each(["explicit", "symbolic", "refinement and guided"])(
    "the %s search takes only the one that continuing takes",
    (method) => {
      const { traps } = proofOf(gate('{ text = "Ask", once = true, next = "gate" }'), {
        methods: method.split(" and "),
      });
      expect(traps).toMatchObject([{ stuckAt: ["gate", "cell"], causes: [{ text: "Insult him", always: true }] }]);
    },
  );

  test("one with words is neither shown nor counted beside one without", async () => {
    const script = gate('{ text = "Run", fallback = true, next = "home" }');
    expect(sendAll(await playScript(script), "2")).toMatchObject({ awaiting: "continue", choices: [] });
    expect(proofOf(script)).toMatchObject({ traps: [{}], deadOptions: [{ at: "gate", option: 1 }] });
  });
});

describe("a loop that never waits", () => {
  const road = (loops) => `[status.n]\nmax = 120000\nhidden = true
    [dialogue.start]
    text = "Which way?"
    option = [{ text = "Home", next = "home" }, { text = "Road", next = "road" }]
    [dialogue.road]
    text = "A long road."
    next = "up"
    ${loops}\n${HOME}`;
  const loop = (id, change, test, next) =>
    `[dialogue.${id}]\ndo = "${change}"\nbranch = [{ if = "${test}", next = "${id}" }, { next = "${next}" }]\n`;
  const pair = (turns, between = "n > 5") =>
    road(`${loop("up", "n += 1", `n < ${turns}`, "turn")}${loop("down", "n -= 1", "n > 0", "home")}
      [dialogue.turn]\nbranch = [{ if = "${between}", next = "down" }, { if = "n > 0", next = "down" }, { next = "home" }]`);

  test("is refused by the prover exactly when it is by the engine, though it is two loops in a row", async () => {
    const refusals = [];
    for (const turns of [25_001, 25_002, 25_003]) {
      const play = await playScript(pair(turns));
      sendAll(play, "2");
      const isRefused = play.send("").error !== undefined;
      const { complete, traps, errors } = proofOf(pair(turns));
      expect([complete, traps.length, errors.length]).toEqual([true, Number(isRefused), Number(isRefused)]);
      refusals.push(isRefused);
    }
    expect(new Set(refusals).size).toBe(2);
  });

  test.each(sampleOf(["explicit", "symbolic", "refinement and guided"], 2))(
    "is never passed by the %s search, with a die between two",
    (method) => {
      const proof = proofOf(pair(26_000, "d2 == 1"), { methods: method.split(" and ") });
      expect(proof).toMatchObject({ complete: false, undecided: { cause: "loop", traps: true } });
    },
  );

  test.each(
    sampleOf([
      ["only the best of luck would do", loop("up", "n += d2", "n < 90000", "home")],
      ["no luck is good enough", loop("up", "n += d2", "n < 120000", "home")],
      ["its way out is one in a million", loop("up", "n = 0", "d100 + d100 + d100 > 3", "home")],
    ]),
  )("is an error, with a witness that plays, if %s", async (_, loops) => {
    const methods = loops.includes("d100") ? ["wander"] : ["explicit"];
    const [{ message, witness }] = proofOf(road(loops), { methods }).errors;
    const play = await playScript(road(loops), { seed: 9 });
    sendAll(play, ...witness.slice(0, -1));
    expect([message, play.send(witness.at(-1)).error]).toEqual([LOOP, LOOP]);
    expect(Math.max(...witness.map((line) => line.length))).toBeLessThan(100_000);
  });

  test.each(["explicit", "symbolic"])("with dice and no way out is an error for the %s search", (method) => {
    const proof = proofOf(road(loop("up", "n = d6", "n < 10", "home")), { methods: method.split(" and ") });
    expect(proof).toMatchObject({ complete: true, traps: [{}], errors: [{ message: LOOP, witness: ["2", ""] }] });
  });

  test("that luck soon ends is no fault", () => {
    expect(proofOf(road(loop("up", "n = d20", "n < 20", "home")))).toMatchObject({ complete: true, errors: [] });
  });

  test("gives no exact odds if it may be too long", () => {
    const { game } = readingOf(pair(26_000, "d2 == 1"));
    expect(exactOdds(game)).toBeUndefined();
  });

  test("through the first dialogue is an error too, and nothing is then said to be proved", () => {
    const script = `flags = ["f"]
      [dialogue.start]
      branch = [{ if = "f", next = "start" }, { next = "fork" }]
      [dialogue.fork]
      text = "Which way?"
      option = [{ text = "Home", next = "home" }, { text = "Back", do = "f = true", next = "start" }]
      ${HOME}`;
    const { status, stdout } = wend(["prove", gameFolder(script)]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Replay: 2\n\nFound 1 error in play\.\n$/)]);
  });
});

test("a proof that tracks only some values is not complete until it has found an error in play", () => {
  const script = `[status.n]\nmax = 50
    [dialogue.start]
    text = "Well?"
    option = [{ text = "More", do = "n += 1", next = "start" }, { text = "Ask", next = "ask" }, { text = "Go", next = "go" }]
    [dialogue.ask]
    call = "answer"
    next = "start"
    [dialogue.answer]
    return = true
    [dialogue.go]
    text = "Go?"
    option = [{ text = "Yes", next = "home" }, { text = "Hm", next = "muse" }]
    [dialogue.muse]
    branch = [{ if = "n == 40", next = "answer" }, { next = "home" }]
    ${HOME}`;
  expect(proofOf(script, { methods: ["refinement", "guided"] })).toMatchObject({
    complete: true,
    errors: [{ at: "go" }],
  });
});

describe("a choice that is fatal only in some states", () => {
  const BRIDGE = `[item.rope]\n[status.coins]\nmax = 9\nstart = 0
    [dialogue.start]
    text = "A bridge."
    option = [
      { text = "Beg", do = "coins += 1", next = "start" },
      { text = "Take the rope", do = "get rope", next = "start" },
      { text = "Cross", next = "cliff" },
    ]
    [dialogue.cliff]
    text = "It falls behind you."
    option = [{ text = "Climb", if = "has rope", next = "home" }, { text = "Pay", if = "coins >= 3", next = "home" }]
    ${HOME}`;
  const WHEN = "rope is not held and coins ≤ 2";

  test.each(["explicit", "symbolic"])("is given its condition by the %s search", (method) => {
    const [{ causes }] = proofOf(BRIDGE, { methods: [method] }).traps;
    expect(causes).toMatchObject([{ text: "Cross", always: false, when: WHEN }]);
  });

  test("is never called always fatal by the refinement, which stops at the first loss that play confirms", () => {
    const [{ causes }] = proofOf(BRIDGE, { methods: ["refinement", "guided"] }).traps;
    expect(causes).toMatchObject([{ text: "Cross", always: false }]);
    expect([undefined, WHEN]).toContain(causes[0].when);
  });

  test("says when, in the report and on the map", () => {
    const folder = gameFolder(BRIDGE);
    expect(wend(["prove", folder]).stdout).toContain(`after choosing "Cross" (option 3 of "start") when ${WHEN}.`);
    const { game, sources } = load(folder).reading;
    const ways = game.places.map(() => ({ links: [] }));
    const { findings } = readProof(game, sources, ways, prove({ game, sources }));
    expect(findings.find(({ kind }) => kind === "cause").reason).toMatch(`It is fatal when ${WHEN}`);
  });
});

test("--out removes the walkthrough of a trap that has been mended, unless the author has edited it", () => {
  const script = (next) => `[dialogue.start]\ntext = "?"
    option = [{ text = "A", next = "a" }, { text = "B", next = "b" }, { text = "Home", next = "home" }]
    [dialogue.a]\ntext = "A"\nnext = "${next ?? "a"}"\n[dialogue.b]\ntext = "B"\nnext = "${next ?? "b"}"\n${HOME}`;
  const folder = gameFolder(script());
  const run = () => wend(["prove", folder, "--out", join(folder, "tests")]).status;
  expect(run()).toBe(1);
  appendFileSync(join(folder, "tests/trap-2.walk"), "# Mine now.\n");
  gameFolder(script("home"), folder);
  expect([run(), readdirSync(join(folder, "tests"))]).toEqual([0, ["ending-home.walk", "trap-2.walk"]]);
});

describe("a pack", () => {
  test.each(["01.txt", "0.txt", "2.txt.txt", "level3.txt", "Stage 04 (final).TXT"])("has %s as a level", (name) => {
    const { endings } = proofOf({ [name]: "# i i i |", "10.txt": "# |", "notes 5.txt": "Make it harder." });
    expect(endings).toMatchObject([
      { id: `${Number(/\d+/.exec(name))}`, verdict: "unreachable" },
      { id: "10", verdict: "reachable" },
    ]);
  });

  test("names each map that it cannot give a number", () => {
    const { diagnostics } = load(gameFolder({ "1.txt": "# |", "01.txt": "# i", "bonus.txt": "# # |" }));
    expect(diagnostics.map(({ file, message }) => `${file}: ${message}`).sort()).toEqual([
      '01.txt: This map is not in the pack, since level 1 is "1.txt"',
      "bonus.txt: This map is not in the pack, since its name has no number",
    ]);
  });
});

test.skipIf(process.platform === "win32")("wend test replays the folders within tests, each file once", () => {
  const files = { "script.toml": HOME, "tests/a.walk": "? at home", "tests/act2/late/b.walk": "? not at home" };
  const folder = gameFolder({ ...files, "tests/c.walk.txt": "? at home" });
  symlinkSync(".", join(folder, "tests/loop"));
  const [{ walkthroughs }] = framesOf(wend(["test", ".", "--json"], [], { cwd: folder }));
  expect(walkthroughs.map(({ file, passed }) => [file, passed])).toEqual([
    ["tests/a.walk", true],
    ["tests/act2/late/b.walk", false],
    ["tests/c.walk.txt", true],
  ]);
});

test("a recording of a line that was refused part way expects that, and passes", async () => {
  const play = await playScript('[room.hall]\nitems = ["key"]\n[item.key]');
  const recorder = new Recorder(play);
  sendAll(play, "get key. get kye. drop key");
  expect(recorder.walkthrough).toContain("get key. get kye. drop key\n? refused\n");
  expect(runWalkthrough(play.game, recorder.walkthrough).failures).toEqual([]);
});

test.runIf(isThorough)(
  "a move that a little bad luck would take past the limit on loops is never proved free of errors",
  () => {
    const script = (turns) => `status.far = { max = 60000, start = 0 }
    dialogue.start = { text = "Well?", next = "wait" }
    dialogue.wait.branch = [{ chance = 50, next = "count" }, { next = "wait" }]
    dialogue.count = { do = "far += 1", branch = [{ if = "far < ${turns}", next = "count" }, { next = "home" }] }
    ${HOME}`;
    expect(proofOf(script(49_990))).toMatchObject({
      complete: false,
      errors: [],
      undecided: { cause: "loop", errors: true },
    });
    expect(proofOf(script(49_990), { methods: ["refinement", "guided"] }).complete).toBe(false);
    expect(proofOf(script(5000))).toMatchObject({ complete: true, errors: [] });
  },
);
