import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  test as browserTest,
  expectLine,
  expectNoViolations,
  press,
  singleFile,
  startGame,
  textOf,
} from "../../../../test/support/browser.ts";
import { open, uriIn } from "../../../../test/support/editor.ts";
import { gameFolder, ROOT, tempFolder, wend } from "../../../../test/support/games.ts";
import { inkFile, loadInk } from "../../../../test/support/ink.ts";
import { load } from "../../../hosts/node/load.ts";
import { proveGame } from "../../../index.ts";
import { paletteOf } from "../../../players/web/palette.ts";
import { PAPER_PALETTE } from "../../../players/web/theme.ts";
import { prove } from "../../../prover/prove.ts";
import { definitionAt } from "../../../studio/language-server/navigation.ts";
import { problemsOf } from "../../../studio/language-server/problems.ts";
import { storyGraph } from "../../../tools/map/story-graph.ts";

const TEMPLATE = join(ROOT, "templates/ink");
const proofOf = async (story) => proveGame(await loadInk(inkFile(story)));

describe("prove", () => {
  test("finds where content runs out, and a choice that is never offered", async () => {
    const proof = await proofOf(
      "VAR key = false\n-> hall\n== hall\nA hall.\n* Look -> hall\n* {key} Unlock -> vault\n* (left) Leave\n{RANDOM(0, 1): -> hall}\n-> END\n== vault\nGold. -> END",
    );
    expect(proof).toMatchObject({
      complete: true,
      unreachable: ["vault"],
      deadOptions: [{ at: "hall", text: "Unlock", line: 6 }],
      errors: [{ at: "hall", file: "story.ink", message: expect.stringContaining("runs out of content") }],
    });
  });

  test("leaves open what depends on a host", async () => {
    const proof = await proofOf("EXTERNAL lucky()\nWell.\n{lucky(): -> won}\n-> END\n== won\nYes. -> END");
    expect(proof).toMatchObject({ complete: false, undecided: { cause: "host" }, unreachable: [] });
  });
});

test("simulate and map speak of knots", () => {
  const { endings } = JSON.parse(wend(["simulate", TEMPLATE, "--json", "--runs", "200"]).stdout);
  expect(endings.map(({ id }) => id).sort()).toEqual(["tram", "walk"]);
  const page = join(tempFolder(), "map.svg");
  wend(["map", TEMPLATE, "--out", page]);
  const boxes = readFileSync(page, "utf8").matchAll(/class="id"[^>]*>([^<]*)/g);
  expect(Array.from(boxes, ([, id]) => id)).toEqual(expect.arrayContaining(["(top)", "tram", "walk"]));
});

test("a release leaves out a knot that nothing leads to", () => {
  const page = join(tempFolder(), "game.html");
  wend(["build", inkFile("Published.\n-> END\n== draft\nThe butler did it. -> END"), "--out", page]);
  expect(["Published", "butler"].map((word) => readFileSync(page, "utf8").includes(word))).toEqual([true, false]);
});

test("an editor finds a knot in another file, and the mistakes in text that is not saved", () => {
  const main = "INCLUDE inn.ink\n-> inn.bar";
  const folder = gameFolder({ "main.ink": main, "inn.ink": "== inn\n-> bar\n= bar\nAle. -> END" });
  const { member, offset } = open(folder, "main.ink", main.replace("bar", "b‸ar"));
  expect(definitionAt(member, offset)).toMatchObject({ uri: uriIn(folder, "inn.ink"), range: { start: { line: 2 } } });
  const { workspace } = open(folder, "inn.ink", "== inn\n= bar\nAle. -> bra");
  const problems = [...problemsOf(workspace.members).values()].flat();
  expect(problems.map(({ code, range }) => [code, range.start.line])).toEqual([["bad-ink", 2]]);
});

test("the page of a story of words alone has the colours of any other book", () => {
  expect(PAPER_PALETTE).toEqual(paletteOf({ layout: "book" }));
});

browserTest("a built story shows its emphasis, and resumes after a reload", async () => {
  const page = await startGame(singleFile(TEMPLATE));
  await press(page, "Continue");
  await press(page, /Ask about the tram/);
  await expectLine(page, '"It comes when everyone is ready," he says. "The fare is one coin."');
  expect(await textOf(page, ".line em")).toEqual(["everyone"]);
  await expectNoViolations(page, "ink");
  await page.reload();
  await press(page, /^Continue/);
  await expectLine(page, '"It comes when everyone is ready," he says. "The fare is one coin."');
});

test("the map gives a line's wordings in the order in which they are written", () => {
  const story =
    "VAR n = 1\n-> a\n== a\n{One|Two|Three}\n{n == 1: coin|coins}\n+ [Again] Left.\n~ n++\n-> a\n+ [Stop] Right. -> END";
  const { reading } = load(gameFolder({ "story.ink": story }));
  const { lines } = storyGraph(reading, prove(reading)).vertices.find(({ id }) => id === "a");
  expect(lines.map(({ text }) => text.trim()).join(" ")).toMatch(/One.*Two.*Three.*coin\b.*coins.*Left.*Right/s);
});
