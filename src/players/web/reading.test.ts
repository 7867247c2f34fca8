import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import {
  ANIMATED,
  button,
  eventually,
  expectLine,
  fileUrl,
  INN,
  innWith,
  lineOn,
  open,
  PHONE,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../test/support/browser.ts";
import { tempFolder } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const frozenTime = async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
};
const typedOn = (page) => page.locator(".line span").first().textContent();
const saying = (text) => innWith((script) => script.replace('"Rain falls on the yard."', JSON.stringify(text)));

describe("the typewriter", () => {
  test("never moves a word, and starts again for neither a save nor a refusal", async () => {
    const text = `${"Unquestionably long words wander onwards. ".repeat(3)}\n雨落在院子裡，「進來吧。」`;
    const page = await startGame(singleFile(saying(text)), { ...PHONE, ...ANIMATED, prepare: frozenTime });
    const rowOfEachLetter = () =>
      page.locator(".line").evaluate((line) =>
        [...line.children].flatMap(({ firstChild: node }) =>
          Array.from({ length: node?.length ?? 0 }, (_, index) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + 1);
            return /\s/.test(node.data[index]) ? 0 : Math.round(range.getBoundingClientRect().top);
          }),
        ),
      );
    const rows = await rowOfEachLetter();
    for (let step = 0; step < 5; step++) {
      await page.clock.runFor(230);
      expect(await rowOfEachLetter()).toEqual(rows);
    }
    const partial = await typedOn(page);
    expect(partial.length).toSatisfy((length) => length > 0 && length < text.length);
    await type(page, "u", "s", "Tab", "Enter");
    await page.getByText("Saved: Slot 1").waitFor();
    await type(page, "Escape");
    expect(await typedOn(page)).toBe(partial);
    await type(page, "Enter");
    expect([await typedOn(page), await rowOfEachLetter()]).toEqual([text, rows]);
  });

  test("on a phone, the room kept for the choices is part of the panel while they are hidden", async () => {
    const script = 'dialogue.start = { text = "Which way, then?", option = [{ text = "Round", next = "start" }] }';
    const game = singleFile({ "script.toml": `theme.layout = "stage"\n${script}` });
    const page = await startGame(game, { ...PHONE, ...ANIMATED, prepare: frozenTime });
    const shown = (part) => page.locator(`.typing ${part}`).evaluate((each) => getComputedStyle(each).visibility);
    expect([await shown(".responses"), await shown(".choices")]).toEqual(["visible", "hidden"]);
  });

  test("a long passage turns its pages before play goes on", async () => {
    const page = await startGame(singleFile(saying("It rains.\n\n".repeat(8).trim())), PHONE);
    const scrolled = () => page.locator(".passage").evaluate(({ scrollTop }) => scrollTop);
    await type(page, "Enter");
    expect(await scrolled()).toBeGreaterThan(0);
    for (let turns = 0; turns < 5 && (await lineOn(page)).startsWith("It rains"); turns++) await type(page, "Enter");
    expect([await lineOn(page), await scrolled()]).toEqual(["Come in, come in.", 0]);
  });
});

test("the keyboard alone chooses, rolls back, hides the text, pages a panel and reaches an ending", async () => {
  const page = await open(singleFile(INN));
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await type(page, "Enter", "Space");
  expect(await textOf(page, ".notice.gain")).toEqual(["Ada gains Key"]);
  await type(page, "h");
  expect(await page.locator(".text-box").isVisible()).toBe(false);
  await type(page, "Enter");
  await expectLine(page, "Come in, come in.");

  await type(page, "Enter", "Enter", "2");
  expect(await textOf(page, ".notice.warning")).toEqual(["Choice 2 is not available."]);
  expect(await button(page, "A feast").isDisabled()).toBe(true);
  await type(page, "t");
  expect(await textOf(page, ".panel h3")).toEqual([
    "Coins 4 / 10",
    "Luck 1 / 5",
    "Wit 1 / 5",
    "Nerve 1 / 5",
    "Charm 1 / 5",
  ]);
  expect(await page.locator(".panel .bar").count()).toBe(5);
  await type(page, "Tab", "Tab", "Enter");
  expect([await textOf(page, ".panel h3"), await page.locator(".panel .bar").count()]).toEqual([["Debt 70"], 0]);
  await type(page, "Escape");
  await eventually(focused).toBe("Story");

  await type(page, "ArrowUp", "Enter");
  await expectLine(page, "You walk on, wet.");
  await type(page, "Backspace", "ArrowDown", "Enter");
  expect([await lineOn(page), await focused()]).toEqual(["A fire is lit.", "Story"]);
  await type(page, "Enter", "b");
  expect([await textOf(page, ".ending h2"), await textOf(page, ".chosen")]).toEqual([["Well Rested"], ["A bed"]]);
});

test.runIf(isThorough)(
  "touch alone plays, saves and opens the gallery, which gives no unfound ending away",
  async () => {
    const page = await open(singleFile(INN), PHONE);
    const tap = (name) => button(page, name).last().tap();
    await tap("New game");
    await page.touchscreen.tap(200, 300);
    await expectLine(page, "Come in, come in.");
    for (const name of ["Hide", "Show the text", "Items"]) await tap(name);
    expect(await textOf(page, ".panel li")).toEqual(["Key It opens room four."]);
    await page.locator(".panel img").waitFor();
    for (const name of ["Save", /^Slot 2/, "Close", "Continue", "The road", "Endings"]) await tap(name);
    expect(await textOf(page, ".card")).toEqual(["Ending 1Not found yet", "Ending 2You walk on, wet."]);
    for (const name of ["Load", /^Slot 2/]) await tap(name);
    await expectLine(page, "Come in, come in.");
    for (const name of ["Menu", "Full screen"]) await tap(name);
    await eventually(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  },
);

test("Skip passes only what has been read, and Auto waits at a choice", async () => {
  const page = await startGame(singleFile(INN), { prepare: frozenTime });
  await type(page, "Enter", "u", "k");
  await page.clock.runFor(1000);
  await expectLine(page, "Come in, come in.");
  expect(await textOf(page, ".notice.info")).toEqual(["Skipping stops at text that you have not read."]);
  await type(page, "a");
  await page.clock.runFor(500);
  expect(await lineOn(page)).toBe("Come in, come in.");
  await page.clock.runFor(20_000);
  await expectLine(page, "What will it be?");
  await type(page, "1");
  await page.clock.runFor(2000);
  await expectLine(page, "You sleep until noon.");
});

test("a line whose choices are all closed says so", async () => {
  const closed = innWith((script) => script.replace(/text = "(A bed|The road)"/g, '$&, condition = "rich"'));
  const page = await startGame(singleFile(closed));
  await type(page, "Enter", "Enter");
  expect(await textOf(page, ".notice.warning")).toEqual(["No choice is open here. Undo, or load a save."]);
});

const ROWS = [`+${"-".repeat(78)}+`, `|  o${" ".repeat(75)}|`, `+${"-".repeat(78)}+`];
const GAMEBOOK = {
  "modules.txt": ":0:\nZ i1 p1\n$\n",
  "script.txt": ":1:\nA wall.\n~\n",
  "images.txt": `:1:\n\n\n${ROWS.join("\n")}\n\n$\n`,
};

test.each(["book", "stage"])("ASCII art of 80 columns keeps its shape on a phone, in a %s", async (layout) => {
  const path = join(tempFolder(), "game.html");
  const html = readFileSync(new URL(singleFile(GAMEBOOK)), "utf8");
  writeFileSync(path, html.replace('"layout":"book"', `"layout":"${layout}"`));
  const page = await startGame(fileUrl(path), PHONE);
  const rows = page.getByRole("img", { name: "Picture" }).locator("text");
  expect(await rows.allTextContents()).toEqual(ROWS);
  const edges = await rows.evaluateAll((all) => all.map((row) => row.getBoundingClientRect().right));
  expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(1.5);
  expect(edges[0]).toSatisfy((edge) => edge > 340 && edge <= 390);
});

test("a tab in ASCII art goes to the next stop, as in the terminal", async () => {
  const page = await startGame(singleFile({ ...GAMEBOOK, "images.txt": ":1:\n\t|\t|\n\t|1234567|\n$\n" }));
  await eventually(() => textOf(page, ".story .ascii-art text")).toEqual(["|       |", "|1234567|"]);
});
