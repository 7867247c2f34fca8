import { expect } from "vitest";
import { CELLAR, open, singleFile, test } from "./support/browser.ts";

/** A day, then a fight with weapons whose names are long enough to break. */
const CAMP = {
  "script.toml": `
    name = "The Camp"
    status = { hp = { max = 99, start = 50 }, hydration = { max = 99 }, hunger = { max = 99 }, mentality = { max = 99 } }
    item.coconut = { name = "Coconut", effect = "hydration += 10", max = 9, start = 1 }
    item.harpoon = { name = "Harpoon", attack = 2, max = 9, start = 2 }
    item.boomerang = { name = "Boomerang", attack = 3, max = 9, start = 2 }
    deck.beach.cards = [{ item = "coconut" }]
    deck.visitors.cards = [{ event = "wolf" }]
    event.wolf.fight = "wolf"
    dialogue.mauled = { text = "It leaves.", return = true }
    character.wolf.fight = { style = "weapons", health = 14, attack = 1, lose = "mauled" }
    survival.camp = { text = "Sand.", night = [{ if = "day == 3", draw = "visitors" }, { draw = "beach", count = 3 }] }`,
};
const PACK = { "maps/1.txt": "0 0 0\n# f |\n", "maps/description.txt": "Warm feet\n" };

/** Each is a width, a height and a text size. The first two differ in text size alone. */
const WINDOWS = [
  [375, 667, 1],
  [375, 667, 2],
  [320, 568, 1],
  [320, 568, 2],
  [667, 375, 1],
  [667, 375, 2],
];

/** Runs in the page, and gives its faults and the size of the text in each of `growing`. */
function inspect([textSize, growing]) {
  document.documentElement.style.setProperty("--text-size", textSize);
  const top = document.querySelector("dialog") ?? document.querySelector("main");
  const faults = [];
  const shown = [];
  for (const button of top.querySelectorAll("button:not([aria-hidden], .dealt *)")) {
    let { left, right, top, bottom } = button.getBoundingClientRect();
    // A row of a room's buttons may scroll sideways, and nothing else may.
    if (!button.closest(".reach") && (left < -1 || right > innerWidth + 1))
      faults.push(`${button.textContent} is cut off`);
    for (let box = button.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowY === "visible") continue;
      const edges = box.getBoundingClientRect();
      [left, top] = [Math.max(left, edges.left), Math.max(top, edges.top)];
      [right, bottom] = [Math.min(right, edges.right), Math.min(bottom, edges.bottom)];
    }
    for (const other of shown) {
      const across = Math.min(right, other.right) - Math.max(left, other.left);
      const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
      if (across > 1 && down > 1) faults.push(`${button.textContent} overlaps ${other.name}`);
    }
    shown.push({ left, right, top, bottom, name: button.textContent });
  }
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.parentElement.closest("button")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
    }
  }
  for (const box of top.querySelectorAll(".screen, .scroller"))
    if (box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto" && !box.closest(".automap"))
      faults.push(`${box.className} scrolls sideways`);
  const sizes = growing.map((part) => Number.parseFloat(getComputedStyle(document.querySelector(part)).fontSize));
  return { faults, sizes };
}

async function expectToFit(page, ...growing) {
  await page.locator(growing[0]).first().waitFor();
  const seen = [];
  for (const [width, height, textSize] of WINDOWS) {
    if (page.viewportSize().width !== width) await page.setViewportSize({ width, height });
    seen.push(await page.evaluate(inspect, [textSize, growing]));
    expect(seen.at(-1).faults, `${growing[0]} at ${width}×${height}, text ×${textSize}`).toEqual([]);
  }
  expect(growing.filter((_, index) => seen[1].sizes[index] < 1.2 * seen[0].sizes[index])).toEqual([]);
}

// A click from the page is not held up by the guard against double taps.
const click = (page, selector) => page.locator(selector).first().dispatchEvent("click");

test("screens fit a small phone, upright or on its side, and their text grows with the setting", async () => {
  const page = await open(singleFile(CELLAR));
  await expectToFit(page, ".title nav button");
  await click(page, ".title .primary");
  await page.keyboard.type("take all\nuse key\ndown\n");
  await expectToFit(page, ".chip", ".exchanges");
  await page.keyboard.type("attack rat\n");
  await expectToFit(page, ".moves button", ".fighter");

  await page.goto(singleFile(CAMP));
  await click(page, ".title .primary");
  await click(page, ".end-day");
  await expectToFit(page, ".dealt b", ".pack b", ".gauge b");
  await click(page, ".end-day");
  await expectToFit(page, ".weapon");
  expect(await page.locator(".fight").textContent()).toMatch(/100 \/ 100 points.*Blows cost points, not health/);
  await page.keyboard.press("t");
  await expectToFit(page, ".panel h3");

  const touched = await open(singleFile(PACK), { hasTouch: true });
  await click(touched, ".button-list .primary");
  await expectToFit(touched, ".level-list b");
  await click(touched, ".level-list .outlined");
  await expectToFit(touched, ".course .caption");
});
