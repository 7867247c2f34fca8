// A ```toml block is a whole script, and must have no diagnostics but the one named by its ### heading, if any.
// A ```modules block is the same, as a gamebook's modules.txt.
// So are a ```map block, as a pack's one map, and a ```template block, as its ground.
// A ```ink block is a whole story in ink, and a ```toml+ink block is a script that includes the next one.
// A ```passages block is a gamebook's script.txt, and a ```foreign block is a script that has other problems too.
// A ```po block is the French translation of a game of one line.
// A ```js block is run, and must print what the comments after its console.log calls say.
// A ```diff block is an edit to the script above it, which must leave no diagnostics unless the page goes on to show them.
// A ```play block is plain play of the game above it, with the player's lines after "> ".
// A ```console block is one `wend` command and what it prints. A line of "…" stands for any lines.
// A block that is introduced by "as `FOLDER/PATH`:" is saved there, for those three.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, test } from "vitest";
import { SEVERITIES } from "../src/compiler/diagnostics/codes.ts";
import { SCRIPTS } from "../src/hosts/common/modes.ts";
import { load } from "../src/hosts/node/load.ts";
import { prove } from "../src/prover/prove.ts";
import { diagnosticsOf, gameFolder, ROOT } from "./support/games.ts";
import { anchorsIn, assetsOf, blocks, follow, linksIn, pages, read } from "./support/manual.ts";
import { ALL_KEYS } from "./support/shape.ts";

const blocksIn = (wanted) => blocks.filter(({ language }) => language === wanted);

const codesOn = (page, language) => blocksIn(language).flatMap((block) => (block.page === page ? [block.code] : []));

test.each(blocksIn("toml"))("the script at $where checks as the page says", async ({ page, code, heading }) => {
  const found = await diagnosticsOf({ "script.toml": code, ...assetsOf(code) });
  expect(found.map((each) => each.code)).toEqual(page === "docs/diagnostics.md" ? [heading] : []);
});

test.each(blocksIn("modules"))("the gamebook at $where checks as the page says", async ({ code, heading }) => {
  expect((await diagnosticsOf({ "modules.txt": code })).map((each) => each.code)).toEqual([heading]);
});

test.each(blocksIn("ink").filter(({ file }) => !file))(
  "the ink at $where checks as the page says",
  async ({ code, heading }) => {
    expect((await diagnosticsOf({ "story.ink": code })).map((each) => each.code)).toEqual([heading]);
  },
);

test.each(blocksIn("passages"))("the passages at $where check as the page says", async ({ code, heading }) => {
  const found = await diagnosticsOf({ "modules.txt": ":0:\nP 1\n$", "script.txt": code });
  expect(found.map((each) => each.code)).toEqual([heading]);
});

test.each(blocksIn("po"))("the translation at $where checks as the page says", ({ code, heading }) => {
  const script = 'name = "…"\ntexts.name = ""\ndialogue.start = { text = "Hello, {{name}}.", end = "" }';
  const { diagnostics } = load(gameFolder({ "script.toml": script, "languages/fr.po": code }), undefined, true);
  expect(diagnostics.map((each) => each.code)).toEqual([heading]);
});

test.each(blocksIn("foreign"))("the file at $where is refused as the page says", async ({ code, heading }) => {
  expect((await diagnosticsOf(code)).map((each) => each.code)).toContain(heading);
});

test.each([...blocksIn("map"), ...blocksIn("template")])(
  "the $language at $where checks as the page says",
  async ({ page, language, code, heading }) => {
    const found = await diagnosticsOf(language === "map" ? { "1.txt": code } : { "1.txt": "#|", "blocks/1.txt": code });
    expect(found.map((each) => each.code)).toEqual(page === "docs/diagnostics.md" ? [heading] : []);
  },
);

test.each(blocksIn("js"))("the program at $where prints what it says", ({ code }) => {
  const run = spawnSync(process.execPath, ["--input-type=module"], { input: code, cwd: ROOT, encoding: "utf8" });
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect([run.stderr, run.stdout]).toEqual(["", promised.join("")]);
});

/** What is printed, with the parts that the page leaves out or cannot know put as the page has them. */
function asShown(printed, shown) {
  const timed = printed.replace(/searched in [\d.]+ s/, () => /searched in [\d.]+ s/.exec(shown)?.[0]);
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join("(?:.*\n)+")}$`).test(timed) ? shown : timed;
}

const followed = new Set(["diff", "play", "console"].flatMap(blocksIn).map(({ page }) => page));

test.each([...followed])("a reader who follows %s sees what it shows", async (page) => {
  for await (const { language, code, folder, printed, where } of follow(page)) {
    if (language !== "diff") expect(asShown(printed, code), where).toBe(code);
    else
      expect(
        load(folder).diagnostics.filter(({ message }) => !read(page).includes(message)),
        where,
      ).toEqual([]);
  }
});

describe("the guide", () => {
  const guide = pages.filter((page) => page.startsWith("docs/guide/"));
  const SOUND = { complete: true, unreachable: [], deadOptions: [], traps: [], errors: [] };
  const [TOWER] = codesOn("docs/guide/12-levels.md", "map");
  const readingOf = (code) => load(gameFolder({ "script.toml": code, "levels/tower.txt": TOWER })).reading;

  test.each(blocksIn("toml").filter(({ page }) => guide.includes(page)))("has a sound game at $where", ({ code }) => {
    const proof = prove(readingOf(code));
    expect(proof).toMatchObject(SOUND);
    expect(proof.endings.filter(({ verdict }) => verdict !== "reachable")).toEqual([]);
  });

  test.each(blocksIn("toml").filter(({ page }) => page === "docs/world.md"))("is borne out at $where", ({ code }) => {
    const proof = prove(readingOf(code));
    expect(proof).toMatchObject({ complete: true, traps: [], errors: [] });
    expect(proof.endings.filter(({ verdict }) => verdict !== "reachable")).toEqual([]);
  });

  test("counts the lines of Cloak of Darkness", () => {
    const lines = codesOn("docs/world.md", "toml").at(-1).split("\n").filter(Boolean);
    expect(read("docs/world.md")).toContain(`That is ${lines.length} lines`);
  });

  test("has a sound gamebook", async () => {
    const { value } = await follow("docs/guide/13-gamebooks.md").next();
    const { reading, diagnostics } = load(value.folder);
    expect(diagnostics).toEqual([]);
    expect(prove(reading)).toMatchObject(SOUND);
  });

  test("plants a trap, fails to mend it, and then mends it", async () => {
    const proofs = [];
    for await (const { language, folder } of follow("docs/guide/07-a-worked-proof.md")) {
      if (language === "diff") proofs.push(prove(load(folder).reading));
    }
    expect(proofs).toMatchObject([
      { traps: [{ causes: [{ text: "Buy a pie" }, { text: "Buy oil" }] }], deadOptions: [] },
      { traps: [{}], deadOptions: [{ text: "Offer to row" }] },
      SOUND,
    ]);
  });

  test("mixes four kinds of play in one script", () => {
    const { game } = readingOf(codesOn("docs/guide/12-levels.md", "toml").at(-1));
    expect(game.places.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["room", "fight", "survival", "level"]));
  });

  test("is right that the oil is out of reach with one coin fewer", () => {
    const [script] = codesOn("docs/guide/03-statuses-items-flags.md", "toml");
    const { deadOptions } = prove(readingOf(script.replace("coins += 2", "coins += 1")));
    expect(deadOptions).toMatchObject([{ text: "Buy a can" }]);
  });

  test("leads from each page to the next", () => {
    const nexts = guide.map((page) => /Next: \[.*\]\((.*)\)/.exec(read(page))?.[1]);
    expect(nexts).toEqual([...guide.slice(1).map((page) => posix.basename(page)), undefined]);
  });
});

describe("the manual", () => {
  test("has an example of every diagnostic", () => {
    const shown = blocks
      .filter(({ page, language }) => language && page === "docs/diagnostics.md")
      .map(({ heading }) => heading);
    const ofModes = SCRIPTS.shape.modes.flatMap(({ about = {} }) => Object.keys(about));
    expect(new Set(shown)).toEqual(
      new Set([...Object.keys(SEVERITIES), ...ofModes.map((table) => `unknown-${table}`)]),
    );
  });

  test("names every key of a script", () => {
    const reference = ["script", "staging", "adventures", "world", "parser", "survival", "levels"]
      .map((page) => read(`docs/${page}.md`))
      .join();
    expect(ALL_KEYS.filter((key) => !new RegExp(`\`\\[?${key}(\\.ID)?\\]?\``).test(reference))).toEqual([]);
  });

  test("has every page in its index", () => {
    const listed = ["docs/README.md", ...linksIn("docs/README.md").map(({ path }) => path)];
    expect(pages.filter((page) => page.startsWith("docs/") && !listed.includes(page))).toEqual([]);
  });

  test.each([...pages, "CHANGELOG.md"])("page %s links only to files and headings that exist", (page) => {
    const isBroken = ({ path, anchor }) =>
      !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(path).includes(anchor));
    expect(linksIn(page).filter(isBroken)).toEqual([]);
  });
});

test("each map that the manual shows as sound can be won", () => {
  const maps = blocksIn("map").filter(({ page }) => page !== "docs/diagnostics.md");
  const verdicts = maps.map(({ code }) => prove(load(gameFolder({ "1.txt": code })).reading).endings[0].verdict);
  expect(new Set(verdicts)).toEqual(new Set(["reachable"]));
});
