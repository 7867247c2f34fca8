import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { gameFolder, tempFolder, wend } from "../../../../test/support/games.ts";
import { prove } from "../../../prover/prove.ts";
import { testGame } from "../../../tools/walkthrough/report.ts";
import { UsageError } from "../../common/usage-error.ts";
import { load } from "../../node/load.ts";
import { createFiles } from "../new/create-files.ts";
import { pathForShell } from "../shell-word.ts";
import { findWalkthroughs } from "../walkthrough/find-files.ts";
import { run } from "./new.ts";

const KINDS = ["novel", "gamebook", "adventure", "survival", "levels"];

afterEach(() => vi.restoreAllMocks());

async function make(folder, template = "novel") {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await run(folder, { template });
  return write.mock.lastCall[0];
}

async function newGame(name, kind) {
  const folder = join(tempFolder(), name);
  await make(folder, kind);
  const { reading, files, diagnostics } = load(folder);
  expect(diagnostics).toEqual([]);
  return { ...reading, files, folder };
}

const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

async function expectRefusal(root, path, kind, words) {
  const before = listing(root);
  const error = await make(join(root, path), kind).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(words);
  expect(listing(root)).toEqual(before);
}

function expectSound(reading) {
  const proof = prove(reading);
  expect(proof).toMatchObject({ complete: true, unreachable: [], deadOptions: [], traps: [], errors: [] });
  expect(new Set(proof.endings.map(({ verdict }) => verdict))).toEqual(new Set(["reachable"]));
}

describe("a template", () => {
  test.each(KINDS)("of the kind %s checks, proves and passes its walkthrough", async (kind) => {
    const made = await newGame("deep/down/my-game", kind);
    expect(made.game.name).toBe("My Game");
    expectSound(made);
    const { walkthroughs } = testGame(made, findWalkthroughs(made.folder, made.files, []));
    expect(walkthroughs.map(({ failures, met }) => [failures, met > 1])).toEqual([[[], true]]);
  });

  test.each(["novel", "gamebook", "levels"])(
    "of the kind %s takes its folder's name, and has saves of its own",
    async (kind) => {
      const names = [`Bob's "Big" Day`, "灯塔 物语", "V1.2", "$& \\ {x} # ~ $", ":0:", "'''"];
      const games = [];
      for (const name of names) games.push((await newGame(name, kind)).game);
      expect(games.map(({ name }) => name)).toEqual(names);
      expect(new Set(games.map(({ id }) => id)).size).toBe(names.length);
    },
  );

  test("keeps a title on one line, and never blank", async () => {
    expect((await newGame("one\n:0:", "gamebook")).game.name).toBe("One :0:");
    expect((await newGame("__", "novel")).game.name).toBe("__");
  });

  test("keeps apart the saves of two scripts with one name", async () => {
    expect((await newGame("game")).game.id).not.toBe((await newGame("game")).game.id);
  });
});

describe("the folder", () => {
  test("may hold unrelated files, which stay as they are", async () => {
    const folder = gameFolder({ "README.md": "Mine", "tests/notes.txt": "Also mine" });
    await make(folder);
    expect(listing(folder)).toEqual(["README.md", "script.toml", "tests", "tests/notes.txt", "tests/seaside.walk"]);
    expect(readFileSync(join(folder, "README.md"), "utf8")).toBe("Mine");
  });

  test.each([
    ["tests/seaside.walk", /seaside\.walk" is already there/],
    ["Script.TOML", /Script\.TOML" is already there/],
    ["Tests/other.txt", /Tests" is already there/],
    ["tests", /tests" is already there/],
    ["files/modules.txt", /already holds a game, in files\/modules\.txt/],
    ["maps/1.txt", /already holds a game, in maps\/1\.txt/],
  ])("is left alone if it has %s", (path, words) => expectRefusal(gameFolder({ [path]: "#|" }), ".", "novel", words));

  test("is not written to through a link, even one that leads nowhere", async () => {
    const root = tempFolder();
    for (const name of ["a", "b", "elsewhere"]) mkdirSync(join(root, name));
    symlinkSync(join(root, "elsewhere/new.toml"), join(root, "a/script.toml"));
    symlinkSync(join(root, "elsewhere"), join(root, "b/tests"));
    symlinkSync(join(root, "nowhere"), join(root, "c"));
    await expectRefusal(root, "a", "novel", /script\.toml" is already there/);
    await expectRefusal(root, "b", "novel", /tests" is already there/);
    await expectRefusal(root, "c/", "novel", /is a broken link/);
  });

  test("cannot be a file, lie under one, or have a name that will not work", async () => {
    const root = gameFolder({ notes: "" });
    await expectRefusal(root, "notes", "novel", /is a file, not a folder/);
    await expectRefusal(root, "notes/game", "novel", /a file stands where a folder is needed/);
    await expectRefusal(root, `new/${"x".repeat(300)}`, "novel", /the name is too long/);
    await expectRefusal(root, "files", "gamebook", /part of the folder above/);
  });

  test("is put back as it was when a file appears half way", () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "late"), "Theirs");
    const files = new Map(["a/b/first", "second", "late"].map((path) => [path, "Ours"]));
    expect(() => createFiles(folder, files)).toThrow(/EEXIST/);
    expect([listing(folder), readFileSync(join(folder, "late"), "utf8")]).toEqual([["late"], "Theirs"]);
  });
});

describe("the commands to type next", () => {
  test("work for a folder named like a bundled game", () => {
    const cwd = tempFolder();
    expect(wend(["new", "castaway"], [], { cwd }).stdout.match(/(?<=^ {2}wend ).*/gm)).toEqual([
      ...["dev", "play", "prove", "test"].map((command) => `${command} castaway`),
      "build castaway --out castaway.zip",
    ]);
    expect(wend(["test", "castaway"], [], { cwd }).stdout).toContain("ends at seaside");
  });

  test.skipIf(process.platform === "win32")("reach the command whole through a shell", () => {
    const paths = ["a b", "Bob's", `"it's"`, "$HOME", "a\\b", "*", "~", "#1", "灯塔", "-x"];
    const { stdout } = spawnSync("sh", ["-c", `printf '%s\\n' ${paths.map((path) => pathForShell(path)).join(" ")}`]);
    expect(String(stdout).trimEnd().split("\n")).toEqual(paths.with(-1, "./-x"));
  });
});
