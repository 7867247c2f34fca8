import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import {
  button,
  CELLAR,
  CELLAR_ON_STAGE,
  DESKTOP,
  eventually,
  expectNoViolations,
  listen,
  open,
  PHONE,
  playOnWeb,
  press,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../../test/support/browser.ts";
import { gameFolder, ROOT } from "../../../../test/support/games.ts";
import { isThorough, sampleOf } from "../../../../test/support/thorough.ts";

const PALACE = join(ROOT, "examples/winter-palace");

const field = (page) => page.getByRole("textbox", { name: "What now?" });
const latest = (page) => page.locator(".exchanges li").last();

async function command(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await type(page, "Enter");
  }
}

test("the manual's example is won on a phone by taps alone, and the keyboard never opens", async () => {
  const page = await open(await playOnWeb(gameFolder(CELLAR), "--seed", "1"), PHONE);
  await page.evaluate(() =>
    addEventListener("focusin", ({ target }) => {
      window.hasOpenedKeyboard ||= target.matches("input");
    }),
  );
  const tap = (within, name) => page.locator(within).getByRole("button", { name }).last().tap();
  const act = async (within, thing, action) => {
    await tap(within, thing);
    await tap("dialog", action);
  };
  await tap(".title", "New game");
  await act(".exchanges", "brass lamp", /^(take|get)/i);
  for (const thing of ["iron key", "poker"]) await act(".reach", thing, /^(take|get)/i);
  await act(".reach", "iron key", /^use/i);
  await tap("dialog", /trapdoor$/);
  await act(".reach", "poker", /^use$/i);
  await tap(".reach", "down");
  await act(".exchanges", "giant rat", /^attack/i);
  await page.locator(".fight").waitFor();
  expect(await textOf(page, ".health")).toEqual([expect.stringMatching(/ \/ 20$/), expect.stringMatching(/ \/ 8$/)]);
  while (await page.locator(".fight").count()) await tap(".moves", "Attack");
  await act(".reach", "cheese", /^(take|get)/i);
  await tap(".exchanges", /^up$/);
  await act(".reach", "cheese", /^give/i);
  await page.getByRole("heading", { name: "Supper", exact: true }).waitFor();
  expect(await page.evaluate(() => window.hasOpenedKeyboard)).toBe(false);
});

test.runIf(isThorough)("The Winter Palace is won by typing its walkthrough", async () => {
  const page = await startGame(await playOnWeb(PALACE, "--seed", "1"));
  const walkthrough = readFileSync(join(PALACE, "tests/win.walk"), "utf8");
  const isShowing = (selector) => page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  for (const line of walkthrough.split("\n").filter((line) => /^[^#?]/.test(line))) {
    if (line === "...") while (await isShowing(".onward")) await type(page, "Enter");
    else if (line.startsWith(">")) {
      const choices = await textOf(page, ".choices .prose");
      await type(page, `${choices.findIndex((choice) => choice.includes(line.slice(2))) + 1}`);
    } else await command(page, line);
  }
  expect(await textOf(page, ".ending .kicker")).toEqual(["The End"]);
  expect(await textOf(page, ".glance p")).toContain("Score 100");
});

test("the keys of an input method send nothing until it has finished composing", async () => {
  const page = await startGame(singleFile(CELLAR_ON_STAGE));
  const inputMethod = await page.context().newCDPSession(page);
  await page.keyboard.insertText("get ");
  await inputMethod.send("Input.imeSetComposition", { text: "ㄉㄥ", selectionStart: 2, selectionEnd: 2 });
  for (const key of ["ArrowUp", "Escape", "Enter"]) {
    await inputMethod.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key });
  }
  await inputMethod.send("Input.insertText", { text: "油燈" });
  // Safari's order: the composition has ended by the time that its Enter arrives.
  await inputMethod.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  expect([await field(page).inputValue(), await textOf(page, ".echo, dialog")]).toEqual(["get 油燈", []]);
  await type(page, "Enter");
  expect(await textOf(page, ".reach > :last-child button")).toEqual(["brass lamp"]);
});

test("letters go to the command field wherever the focus is, and the arrows recall commands", async () => {
  const page = await startGame(singleFile(CELLAR));
  await button(page, "Save").focus();
  await page.keyboard.type("look at stove\nxyzzy\nsub");
  expect(await textOf(page, ".echo, dialog")).toEqual(["look at stove", "xyzzy"]);
  const recalled = [];
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"]) {
    await type(page, key);
    recalled.push(await field(page).inputValue());
  }
  expect(recalled).toEqual(["xyzzy", "look at stove", "look at stove", "xyzzy", "sub"]);
  await type(page, "Escape");
  await page.getByRole("dialog", { name: "Menu" }).waitFor();
});

test("undo, save, restore, restart and quit can be typed, and the transcript follows them", async () => {
  const page = await startGame(singleFile(CELLAR));
  const carried = () => textOf(page, ".reach > :last-child button");
  await command(page, "get lamp", "get key", "undo", "save");
  expect(await textOf(page, ".echo")).toEqual(["get lamp", "save"]);
  expect(await latest(page).textContent()).toContain("Saved: Slot 1");
  await command(page, "restart");
  await press(page, "Yes");
  expect([await textOf(page, ".exchanges h2"), await carried()]).toEqual([["Kitchen"], []]);
  await command(page, "restore", "quit");
  await press(page, "Continue");
  expect(await carried()).toEqual(["brass lamp"]);
});

test("a screen reader is given only what is new, once", async () => {
  const page = await open(singleFile(CELLAR));
  const heard = await listen(page);
  await press(page, "New game");
  await eventually(heard).toEqual([expect.stringContaining("A cold range")]);
  await command(page, "x stove");
  await eventually(heard).toHaveLength(2);
  await command(page, "get lanturn");
  expect(await page.getByRole("status").textContent()).toContain("lantern");
  await command(page, "map");
  await press(page, "Close");
  await command(page, "x trapdoor");
  await eventually(heard).toEqual([expect.any(String), "Unlit since Sunday.", "Oak, with a keyhole."]);
});

test.each(
  sampleOf([
    ["a stage on a desktop", CELLAR_ON_STAGE, DESKTOP],
    ["a book on a phone", CELLAR, PHONE],
  ]),
)("axe finds no violation in a room, its menu, its map or a duel, as %s", async (_, game, device) => {
  const page = await startGame(singleFile(game), device);
  await field(page).focus();
  await command(page, "take all", "use key", "down", "xyzzy");
  await expectNoViolations(page, "room");
  await press(page, "brass lamp");
  await expectNoViolations(page, "actions");
  await type(page, "Escape");
  await field(page).focus();
  await command(page, "map");
  expect(await textOf(page, "dialog li")).toEqual([expect.stringMatching(/^Cellar\. You are here.*up \(Kitchen\)$/)]);
  await expectNoViolations(page, "map");
  await page
    .locator("dialog")
    .getByRole("button", { name: /^Floor/, disabled: false })
    .click();
  expect(await textOf(page, "dialog svg text")).toEqual(["Kitchen"]);
  await type(page, "Escape");
  await command(page, "attack rat");
  await page.locator(".fight").waitFor();
  await expectNoViolations(page, "duel");
});
