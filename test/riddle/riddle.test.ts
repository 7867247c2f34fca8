import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { open } from "../support/browser.ts";
import { framesOf, gameFolder, ROOT, tempFolder } from "../support/games.ts";
import { isThorough } from "../support/thorough.ts";

const SCRIPT = readFileSync(join(import.meta.dirname, "game/script.toml"), "utf8");
const LISTS = [
  ["src/hosts/common/modes.ts", "riddleMode", "index.ts"],
  ["src/hosts/browser/modes.ts", "riddle", "rules/mode.ts"],
];
const slowTest = test.runIf(isThorough);
let copy;

/** Builds a copy of Wend that differs only in having the mode in each host's list. */
beforeAll(() => {
  copy = tempFolder();
  for (const path of ["src", "scripts", "templates", "test/riddle", "package.json", "tsconfig.json"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  for (const path of ["node_modules", "examples", "docs", "languages"])
    symlinkSync(join(ROOT, path), join(copy, path), "junction");
  for (const [path, name, file] of LISTS) {
    const joined = readFileSync(join(copy, path), "utf8").replace(/(MODES: .* = \[[^\]]*?),?\s*\]/, `$1, ${name}]`);
    writeFileSync(join(copy, path), `import { ${name} } from "../../../test/riddle/${file}";\n${joined}`);
  }
  const build = 'await (await import("./scripts/build.mjs")).buildPackage({})';
  execFileSync(process.execPath, ["--input-type=module", "--eval", build], { cwd: copy });
});

function wend(command, { script = SCRIPT, folder = gameFolder(script), words = [], lines = [] } = {}) {
  const input = lines.map((line) => `${line}\n`).join("");
  return spawnSync(process.execPath, [join(copy, "dist/cli.js"), command, folder, ...words], {
    input,
    encoding: "utf8",
  });
}

const json = (command, options = {}) =>
  JSON.parse(wend(command, { ...options, words: ["--json", ...(options.words ?? [])] }).stdout);
const play = (lines, saves = tempFolder()) => framesOf(wend("play", { words: ["--json", "--saves", saves], lines }));

slowTest("it plays in JSON, with its own field, words and typed answers", () => {
  const [, asked, wrong, solved, end] = play(["", "a dog", "2", "1"]);
  expect(asked).toMatchObject({ mode: "riddle", at: "toll", awaiting: "choice", tries: 2 });
  expect(wrong).toMatchObject({ tries: 1, text: expect.stringMatching(/^That is not it\.\n\nWhat has a mouth/) });
  expect(solved.choices.map(({ enabled }) => enabled)).toEqual([true, true]);
  expect(end.ending).toBe("across");
});

slowTest("it plays in plain text", () => {
  const { stdout } = wend("play", { words: ["--plain", "--saves", tempFolder()], lines: ["", "1", "3"] });
  expect(stdout).toContain("  2. a river\n");
  expect(stdout).toContain("  1. Step aboard (unavailable)\n");
});

slowTest("it is undone, and saved for another process to load", () => {
  const saves = tempFolder();
  expect(play(["", "1", ":save 1", ":undo"], saves).map(({ tries }) => tries)).toEqual([undefined, 2, 1, 1, 2]);
  const [, loaded, lost] = play([":load 1", "3"], saves);
  expect([loaded.at, loaded.tries, lost.at]).toEqual(["toll", 1, "bank"]);
});

slowTest("it is checked", () => {
  expect(json("check").diagnostics).toEqual([]);
  const script = SCRIPT.replace('riddle = "toll"', 'riddle = "tol"').replace("tries = 2", 'tries = "two"');
  const errors = json("check", { script }).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ code, line }) => [code, line])).toEqual([
    ["unknown-riddle", 5],
    ["wrong-type", 11],
  ]);
});

slowTest("it is proved, with witnesses that replay", () => {
  const { complete, endings, traps } = json("prove");
  expect([complete, traps]).toEqual([true, []]);
  expect(endings.map(({ witness }) => play(witness).at(-1).ending)).toEqual(["across", "home"]);

  const [across] = json("prove", { script: SCRIPT.replace('right = "a river"', 'right = "a road"') }).endings;
  expect(across).toMatchObject({ verdict: "unreachable", reason: expect.stringContaining("needs toll to be solved") });
  const [trap] = json("prove", { script: SCRIPT.replace(/.*Walk home.*\n/, "") }).traps;
  expect(trap.causes.map(({ at }) => at)).toContain("toll");
});

slowTest("it is simulated, with its exact odds", () => {
  const { endings, exact } = json("simulate", { words: ["--runs", "2000", "--seed", "1", "--jobs", "1"] });
  // Two guesses among three answers solve it five times in nine, and half of those who can then step aboard do.
  expect(endings.find(({ id }) => id === "across").count / 2000).toBeCloseTo(5 / 18, 1);
  expect(JSON.stringify(exact)).toContain("0.27777");
});

slowTest("it is mapped, with its answers on the links", () => {
  const out = join(tempFolder(), "map.dot");
  expect(wend("map", { words: ["--out", out] }).status).toBe(0);
  const dot = readFileSync(out, "utf8");
  expect(dot).toContain("4 dialogues, 1 riddle, 2 endings");
  expect(dot).toMatch(/toll.*What has a mouth/);
  expect(dot).toMatch(/n1 -> n2.*a river/);
});

slowTest("it is built, and a browser shows it as dialogue", async () => {
  const out = join(tempFolder(), "game.html");
  expect(wend("build", { script: `text_speed = 0\n${SCRIPT}`, words: ["--out", out] }).status).toBe(0);
  const page = await open(`file://${out}`);
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByText("takes no coins").first().waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "a river" }).waitFor();
});
