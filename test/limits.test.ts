import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { LARGEST_ASSET_MB, LONGEST_SIDE, MOST_MEGAPIXELS } from "../src/compiler/assets.ts";
import { MOST_PARTS } from "../src/compiler/builder.ts";
import { Diagnostics, MOST_LISTED } from "../src/compiler/diagnostics/diagnostics.ts";
import { wholeLine } from "../src/compiler/diagnostics/source-file.ts";
import { LONGEST_ORIGINAL_SAVE } from "../src/compiler/reading.ts";
import { LONGEST_SAVE } from "../src/engine/saves/validate.ts";
import { LONGEST_LABEL } from "../src/formats/gamebook/patterns.ts";
import { LARGEST_STACK } from "../src/formats/ink/emit/calls.ts";
import { MOST_OFFERS } from "../src/formats/ink/emit/choices.ts";
import { MOST_INCLUDES } from "../src/formats/ink/front-end/compile.ts";
import { INK_LOOP_ALLOWANCE } from "../src/formats/ink/read-ink.ts";
import { MAX_CALL_DEPTH } from "../src/formats/script/calls.ts";
import { MOST_VARIANTS } from "../src/formats/script/descriptions.ts";
import { MAX_FILES, MOST_NAMES_SEARCHED } from "../src/formats/script/includes.ts";
import { MAX_DICE, MAX_SIDES } from "../src/formats/script/language/expressions.ts";
import { MOST_PIECES } from "../src/formats/script/language/snippet.ts";
import { MAX_IF_DEPTH } from "../src/formats/script/language/templates.ts";
import { LONGEST_EXPRESSION, MAX_TOKENS } from "../src/formats/script/language/tokens.ts";
import { LONGEST_ID } from "../src/formats/script/script.ts";
import { LONGEST_TABLE_LOCATED } from "../src/formats/toml/locator.ts";
import { MAX_NESTING } from "../src/formats/toml/sections.ts";
import { LARGEST_PROJECT_MB, LONGEST_PATH, MOST_FILES } from "../src/hosts/common/project-folder.ts";
import { LARGEST_PAGE_MB } from "../src/hosts/common/publish/release-files.ts";
import { MARKS, MAX_TEXT_BYTES, MAX_TEXT_MB, TextAllowance } from "../src/hosts/common/text-allowance.ts";
import { LONGEST_STRING } from "../src/modes/ink/rules/arithmetic.ts";
import { MOST_PIECES_IN_A_LINE } from "../src/modes/ink/rules/read-on.ts";
import { MOST_BLOCKS_A_SIDE } from "../src/modes/level/compile/map-file.ts";
import { DEEPEST_NESTING } from "../src/modes/room/compile/contents.ts";
import { MOST_ROOMS_TIMES_ITEMS } from "../src/modes/room/compile/rooms.ts";
import { MOST_CARDS_LAID } from "../src/modes/survival/compile/decks.ts";
import { MOST_DRAWS } from "../src/modes/survival/compile/survivals.ts";
import { LONGEST_INPUT, playByLines } from "../src/players/plain/lines.ts";
import { MAX_MEGAPIXELS, MAX_SIDE } from "../src/players/terminal/pictures/decode.ts";
import { MOST_MOVES } from "../src/prover/static/flow.ts";
import { LONGEST_STEP, MOST_LINES, parseWalkthrough } from "../src/tools/walkthrough/parse.ts";
import { book } from "./support/books.ts";
import { tryReading } from "./support/fuzz/trial.ts";
import { diagnosticsOf, framesOf, gameFolder, playScript, ROOT, wend } from "./support/games.ts";
import { isThorough } from "./support/thorough.ts";

const STORY = '[dialogue.start]\ntext = "Well?"\noption = [{ text = "Again", next = "start" }]\n';
const many = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join("");

test("the manual's figures are those of the code", () => {
  const rows = readFileSync(join(ROOT, "docs/limits.md"), "utf8").matchAll(/^\| (.*?) \| ([\d,]+) \|/gm);
  const mostOf = (mark) => MARKS.find(({ characters }) => characters.includes(mark)).most;
  expect(Object.fromEntries(Array.from(rows, ([, what, most]) => [what, Number(most.replaceAll(",", ""))]))).toEqual({
    "Megabytes in one text file": MAX_TEXT_MB,
    "Megabytes in all of a game's text files": MAX_TEXT_MB,
    "Lines in them": mostOf("\n"),
    "Opening brackets and full stops in them": mostOf("["),
    "Equals signs and commas in them": mostOf("="),
    "[Parts](#parts) of a game": MOST_PARTS,
    "Files in a script": MAX_FILES,
    "Names searched by `include` patterns, with 10 for each level of a folder": MOST_NAMES_SEARCHED,
    "Lists and inline tables inside each other": MAX_NESTING,
    "Characters in an id": LONGEST_ID,
    "Lines or actions in one text": MOST_PIECES,
    "Variants of one text": MOST_VARIANTS,
    "Open `{{if}}`s": MAX_IF_DEPTH,
    "Words and symbols in an expression": MAX_TOKENS,
    "Characters in an expression": LONGEST_EXPRESSION,
    "Dice in one roll": MAX_DICE,
    "Sides of a die": MAX_SIDES,
    "Calls that have not returned": MAX_CALL_DEPTH,
    "Files that a story in ink includes": MOST_INCLUDES,
    "Steps of ink from one line or choice to the next": INK_LOOP_ALLOWANCE,
    "Calls, tunnels and their variables that are open at once in ink": LARGEST_STACK,
    "Pieces that glue joins into one line": MOST_PIECES_IN_A_LINE,
    "Choices on offer at once, where threads can repeat them": MOST_OFFERS,
    "Characters in a string of ink": LONGEST_STRING,
    "Moves in all rooms together, for `prove` and `simulate`. Each portable item has two in every room, and one more for each container or supporter there":
      MOST_MOVES,
    "Containers and supporters that a thing can be inside": DEEPEST_NESTING,
    "Files in a game's zip, or in a project of the studio": MOST_FILES,
    "Megabytes in all of those": LARGEST_PROJECT_MB,
    "Letters in the path of one": LONGEST_PATH,
    "Rooms times portable counted items": MOST_ROOMS_TIMES_ITEMS,
    "Cards that one night rule draws": MOST_DRAWS,
    "Cards laid out for decks within decks": MOST_CARDS_LAID,
    "Characters in a gamebook's `[label]`": LONGEST_LABEL,
    "Blocks along a side of a map": MOST_BLOCKS_A_SIDE,
    "Megabytes in a picture, sound or font": LARGEST_ASSET_MB,
    "Megabytes of them all, in a build to one `.html` file": LARGEST_PAGE_MB,
    "Pixels along a side of a PNG, JPEG, GIF, WebP, AVIF or BMP": LONGEST_SIDE,
    "Megapixels in one": MOST_MEGAPIXELS,
    "Pixels along a side of a picture in a terminal": MAX_SIDE,
    "Megapixels in a picture in a terminal": MAX_MEGAPIXELS,
    "Characters in a save": LONGEST_SAVE,
    "Characters in a save of an original engine": LONGEST_ORIGINAL_SAVE,
    "Lines in a walkthrough": MOST_LINES,
    "Characters in one of them, other than `:from`": LONGEST_STEP,
    "Characters in a line of `--plain` or `--json` input": LONGEST_INPUT,
    "Errors listed, and warnings listed": MOST_LISTED,
    "Characters in a TOML table whose diagnostics have exact positions": LONGEST_TABLE_LOCATED,
  });
});

describe("in a process with a small heap and half a minute", () => {
  const capsOf = (megabytes) => ({ env: { NODE_OPTIONS: `--max-old-space-size=${megabytes}` }, timeout: 30_000 });

  function padded(files, path, bytes) {
    const folder = gameFolder({ [path]: "", ...files });
    truncateSync(join(folder, path), bytes);
    return folder;
  }

  function withLoops() {
    const folder = gameFolder(`include = "${"*/".repeat(12)}*.toml"\n${STORY}`);
    for (let link = 0; link < 100; link++) symlinkSync(".", join(folder, `link${link}`), "junction");
    return folder;
  }

  test("a game past a limit is refused by name", () => {
    const half = "\n".repeat(2_100_000);
    const games = {
      "it is over 128 MB": padded({}, "script.toml", MAX_TEXT_BYTES + 1),
      "4000000 lines in all": gameFolder({ "script.toml": `include = "b.toml"\n${half}`, "b.toml": half }),
      "4000000 opening brackets and full stops": gameFolder(`${"a.".repeat(4_000_001)}a = 1`),
      "10000000 equals signs and commas": gameFolder(",".repeat(10_000_001)),
      "4000000 lines, choices and other parts": gameFolder(
        book(`:0:\n${"P 1\n".repeat(5000)}$`, { "script.txt": `:1:\n${"/^".repeat(5000)}~` }),
      ),
      "500000 names at most": withLoops(),
      "excessively nested": gameFolder(`[room.hall]\na = ${"[".repeat(100_000)}`),
      "An id may have 1000 characters": gameFolder(`[dialogue.${"a".repeat(1001)}]`),
      "200000 lines or actions": gameFolder(`[dialogue.a]\nend = ""\nlines = "${"a\\n".repeat(200_001)}"`),
      "This expression is too long": gameFolder(`${STORY}do = "${"a-".repeat(30_000)}"`),
      "200 blocks a side": gameFolder({ "1.txt": "#".repeat(1_000_000) }),
      '"a.mp3" is 257 MB': padded({ "script.toml": `${STORY}sfx = "a.mp3"` }, "a.mp3", 256 * 2 ** 20 + 1),
    };
    const program = `import { loadGame } from "wend";
      for (const folder of process.argv.slice(1)) console.log((await loadGame(folder)).diagnostics[0].message);`;
    const words = ["--input-type=module", "--eval", program, ...Object.values(games)];
    const { stdout, stderr } = spawnSync(process.execPath, words, { ...capsOf(128), cwd: ROOT, encoding: "utf8" });
    expect(stderr).toBe("");
    expect(stdout.trimEnd().split("\n")).toEqual(Object.keys(games).map((words) => expect.stringContaining(words)));
  });

  test.runIf(isThorough)("a line longer than the heap is refused, and play goes on", () => {
    const input = Buffer.concat([Buffer.alloc(32 * 2 ** 20, "1"), Buffer.from("\n1\n")]);
    const run = wend(["play", gameFolder(STORY), "--json"], [], { ...capsOf(24), input });
    expect(framesOf(run).map(({ error }) => error !== undefined)).toEqual([false, true, false]);
  });
});

test("text files count towards one total, each of them once", () => {
  const allowance = new TextAllowance();
  const small = new Uint8Array(4_900_000).fill(44);
  expect(["a", "a", "b", "b"].map((path) => allowance.take(path, small))).toEqual(Array(4).fill(undefined));
  expect(allowance.take("c", new Uint8Array(MAX_TEXT_BYTES - 9_799_999))).toBe("128 MB");
});

describe("a picture's header", () => {
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
  const little = (value, length) => Array.from({ length }, (_, index) => (value >> (8 * index)) & 255);
  const big = (value, length) => little(value, length).reverse();
  const webp = (variant, ...parts) => bytes("RIFF....WEBPVP8", variant, "....", ...parts);
  const METADATA = "\xff\xe1\xff\xff".padEnd(65_537, ".");

  test.each([
    ["PNG", (w, h) => bytes("\x89PNG\r\n\x1a\n....IHDR", big(w, 4), big(h, 4))],
    ["JPEG", (w, h) => bytes("\xff\xd8\xff\xe1\x01\x02", ".".repeat(256), "\xff\xc2...", big(h, 2), big(w, 2))],
    ["JPEG with long metadata", (w, h) => bytes("\xff\xd8", METADATA, METADATA, "\xff\xc0...", big(h, 2), big(w, 2))],
    ["GIF", (w, h) => bytes("GIF89a", little(w, 2), little(h, 2))],
    ["BMP", (w, h) => bytes("BM............", little(40, 4), little(w, 4), little(-h, 4))],
    ["lossy WebP", (w, h) => webp(" ", "...\x9d\x01\x2a", little(w, 2), little(h, 2))],
    ["lossless WebP", (w, h) => webp("L", "\x2f", little(w - 1 + (h - 1) * 2 ** 14, 4))],
    ["extended WebP", (w, h) => webp("X", "....", little(w - 1, 3), little(h - 1, 3))],
  ])("as %s gets it left out if it claims too many pixels", async (_, header) => {
    const found = await diagnosticsOf({
      "script.toml": `${STORY}${many(3, (index) => `[item.i${index}]\nicon = "${index}.png"\n`)}`,
      "0.png": header(12_500, 8000),
      "1.png": header(12_500, 8001),
      "2.png": header(12_500, 8001).subarray(0, -1),
    });
    expect(found.filter(({ code }) => code !== "unused")).toMatchObject([
      { code: "asset-type", message: '"1.png" is 12500 by 8001 pixels, so it is left out' },
    ]);
  });
});

test("a save that is too long is refused unread", async () => {
  const play = await playScript(STORY);
  expect(play.restore(JSON.stringify(play.save()).padEnd(LONGEST_SAVE + 1)).error).toContain("32000000 characters");
  const { convertSave } = tryReading(book(":0:\n$"));
  expect([0, 1].map((extra) => convertSave("0".padEnd(LONGEST_ORIGINAL_SAVE + extra))?.at)).toEqual(["0", undefined]);
});

test("a walkthrough that is too long, or has too long a line, fails there", () => {
  expect(parseWalkthrough("\n".repeat(MOST_LINES + 1)).malformed).toMatchObject([{ line: MOST_LINES + 1 }]);
  const long = "a".repeat(LONGEST_STEP);
  expect(parseWalkthrough(`${long}\n${long}a\n:from {${long}`).malformed).toMatchObject([{ line: 2 }]);
});

test("input is split at any line end, wherever its chunks are cut", async () => {
  const chunks = ["a\r", "\nb\rc\n\n\xc3", "\xa9\r\n", "1".padEnd(LONGEST_INPUT), " x", "y\nlast"];
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk, "latin1")));
  const lines = [];
  await playByLines({}, { input, output: new PassThrough() }, (line) => `${lines.push(line?.replace(/ +/, " "))}`);
  expect(lines).toEqual([undefined, "a", "b", "c", "", "é", "1 …", "last"]);
});

test("the last warning that is listed says so, and errors are still listed after it", () => {
  const diagnostics = new Diagnostics();
  const spot = wholeLine("a", 1);
  for (let left = MOST_LISTED + 5; left > 0; left--) diagnostics.report("unused", spot, "Unused", "Use it.");
  diagnostics.report("bad-value", spot, "Bad", "Mend it.");
  expect(diagnostics.sorted.slice(MOST_LISTED - 1).map(({ suggestion }) => suggestion)).toEqual([
    "Use it. No more warnings are listed.",
    "Mend it.",
  ]);
});

test("sounds too large for one page are refused by name", () => {
  const script = `${STORY}sfx = "a.mp3"\n[event.start]\ndialogue = "start"\nbgm = "b.mp3"\n`;
  const folder = gameFolder({ "script.toml": script, "a.mp3": "", "b.mp3": "" });
  truncateSync(join(folder, "a.mp3"), LARGEST_ASSET_MB * 2 ** 20);
  truncateSync(join(folder, "b.mp3"), (LARGEST_PAGE_MB - LARGEST_ASSET_MB + 1) * 2 ** 20);
  expect(wend(["build", folder, "--out", `${folder}.html`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('With "a.mp3", the pictures, sounds and fonts pass 300 MB'),
  });
});
