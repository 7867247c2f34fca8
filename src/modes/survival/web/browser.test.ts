import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  ANIMATED,
  button,
  eventually,
  expectNoViolations,
  listen,
  PHONE,
  playOnWeb,
  press,
  singleFile,
  startGame,
  TAPPING,
  test,
  textOf,
  type,
} from "../../../../test/support/browser.ts";
import { ROOT } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";

/** No luck and no pictures: two logs every night, and a wolf on the third. */
const HUT = {
  "script.toml": `
    name = "The Hut"
    status.warmth = { name = "Warmth", max = 30, start = 15 }
    item.log = { name = "Log", desc = "Birch.", category = "Fuel", effect = "warmth += 8", max = 99, start = 1 }
    item.axe = { name = "Axe", category = "Tools", attack = 2, lasting = true, start = 1 }
    item.dart = { name = "Dart", category = "Tools", attack = 6, max = 9, start = 2 }
    deck.woodpile.cards = [{ item = "log" }]
    deck.visitors.cards = [{ event = "wolf" }]
    event.wolf.fight = "wolf"
    dialogue.mauled = { text = "It leaves with your blanket.", return = true }
    dialogue.thaw = { text = "Something is dripping.", end = "Thaw" }
    character.wolf = { name = "Wolf", fight = { style = "weapons", health = 14, attack = 1, points = 10, lose = "mauled" } }
    [survival.hut]
    days = 4
    text = "The wind has not dropped.{{if warmth > 25}} You are snug.{{end}}"
    night = [
      { if = "day == 3", draw = "visitors" },
      { do = "warmth -= 3", text = "Frost creeps in." },
      { if = "day >= 4", next = "thaw" },
      { draw = "woodpile", count = 2 },
    ]`,
};

const stack = (page: Page, name: string) => page.locator(".pack").getByRole("button", { name });
const expectText = (page: Page, selector: string, ...texts: string[]) =>
  eventually(() => textOf(page, selector)).toEqual(texts);

const dealingOn = (page: Page): Promise<string> =>
  page.locator(".dealt li:first-child").evaluate((card) => getComputedStyle(card).animationName);

async function expectNothingToContinue(page: Page): Promise<void> {
  await page.reload();
  await button(page, "New game").waitFor();
  expect(await button(page, "Continue").count()).toBe(0);
}

test.runIf(isThorough)(
  "Castaway is played to an ending by taps on a phone, after which there is nothing to continue",
  async () => {
    const page = await startGame(await playOnWeb(join(ROOT, "examples/castaway"), "--seed", "1"), TAPPING);
    const seen = new Set<string>();
    for (;;) {
      const next = await page.evaluate(() => {
        const target = [...document.querySelectorAll(".ending, .end-day, .choices [aria-disabled=false], .onward")].at(
          -1,
        );
        const { x, y, width, height } = target.getBoundingClientRect();
        const screen = document.querySelector(".ending, .camp, .fight") ?? document.querySelector(".dialogue");
        const gauges = document.querySelectorAll(".gauge").length;
        return { x: x + width / 2, y: y + height / 2, screen: screen?.classList[0], gauges };
      });
      if (next.screen === "ending") break;
      if (seen.has("camp")) expect(next.gauges).toBe(4);
      seen.add(`${next.screen}`);
      await page.touchscreen.tap(next.x, next.y);
      await page.clock.fastForward(500);
    }
    expect([...seen].sort()).toEqual(["camp", "dialogue", "fight"]);
    await expectNothingToContinue(page);
  },
);

test("a card shows what it would do, is used by keyboard, and keeps the focus once it is spent", async () => {
  const page = await startGame(singleFile(HUT));
  await expectText(page, "[aria-live] p", "Day 1 of 4", "The wind has not dropped.");
  const heard = await listen(page);
  await type(page, "Enter", "ArrowRight");
  await expectText(page, ".forecast", "→ 23");
  await type(page, "Enter");
  await expectText(page, ".change", "+8");
  expect(await page.locator(".item-card.spent:focus").getAttribute("aria-label")).toBe("Log ×0, Warmth +8");
  await eventually(heard).toEqual([expect.stringContaining("Warmth 23")]);
  expect((await heard())[0]).not.toMatch(/wind|Axe|End/);
  await type(page, "Enter", "n");
  await expectText(page, ".gauge b", "20");
  await stack(page, "Log ×2").hover();
  await expectText(page, ".forecast", "→ 28");
  await type(page, "1");
  await expectText(page, ".forecast", "→ 30");
  expect(await page.locator(".dealt .spent").count()).toBe(1);
  await expectText(page, ".journal p", "Frost creeps in.", "The wind has not dropped. You are snug.");
  await type(page, "ArrowRight", "ArrowUp");
  await expectText(page, ".dealt :focus b", "Log");
  await expectNoViolations(page, "a day");
});

test("a fight uses up weapons, and it and a day are resumed after a reload, but a win is not", async () => {
  const page = await startGame(singleFile(HUT), PHONE);
  const resume = async (): Promise<void> => {
    await page.reload();
    await press(page, "Continue");
  };
  await press(page, /^End/);
  await resume();
  await expectText(page, ".calendar h2", "Day 2 of 4");
  await expectText(page, ".dealt b", "Log", "Log");
  expect(await dealingOn(page)).toBe("none");
  await press(page, /^End/);
  await press(page, /^Dart ×2/);
  await resume();
  await expectText(page, ".health", "9 / 10", "8 / 14");
  await expectText(page, ".gauge b", "12");
  await expectNoViolations(page, "a fight with weapons");
  await press(page, /^Dart/);
  await press(page, /^Axe/);
  await expectText(page, ".pack b", "Log", "Axe");
  await press(page, /^End/);
  await expectText(page, ".ending h2", "Thaw");
  await expectNothingToContinue(page);
});

test.runIf(isThorough)("the night's text outlasts a reload in the middle of the day", async () => {
  const page = await startGame(singleFile(HUT));
  await press(page, /^End/);
  for (const warmth of ["20", "28"]) {
    await stack(page, "Log").click();
    await expectText(page, ".gauge b", warmth);
    await page.reload();
    await press(page, "Continue");
  }
  await expectText(page, ".journal .prose", "Frost creeps in.", "The wind has not dropped. You are snug.");
});

test("cards are dealt with motion on, and hurrying through a night neither ends the next day nor uses a card", async () => {
  const page = await startGame(singleFile(HUT), ANIMATED);
  await type(page, "n");
  expect(await dealingOn(page)).toBe("deal");
  await type(page, "n");
  await page.locator(".fight").waitFor();
  // In the page, so that a busy machine cannot put a pause between the keys.
  await page.evaluate(async () => {
    for (const key of [..."111111111", "Enter", "Enter"]) {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((resolve) => queueMicrotask(() => resolve(undefined)));
    }
  });
  await expectText(page, ".calendar h2", "Day 3 of 4");
  await expectText(page, ".pack .stack-size", "×5", "×1", "×2");
});
