import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  ANIMATED,
  button,
  eventually,
  expectLine,
  expectNoViolations,
  INN,
  open,
  PHONE,
  press,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../../test/support/browser.ts";
import { isThorough } from "../../../../test/support/thorough.ts";

const PACK = {
  "maps/1.txt": "0 0 0\n# f |\n",
  "maps/2.txt": "0 0 0\n# i |\n",
  "maps/description.txt": "Warm feet\nCold feet\n",
};

const STORY = {
  "script.toml": `
    name = "The Crossing"
    event.start = { level = "bridge.txt", win = "over", lose = "under" }
    dialogue.over = { text = "You are across.", end = "Across" }
    dialogue.under = { text = "You are not.", end = "Under" }
  `,
  "bridge.txt": "# f |\n",
};

const expectCard = (page: Page, title: string): Promise<void> =>
  eventually(() => textOf(page, ".interlude h2")).toEqual([title]);

async function holdUntil(page: Page, key: string, title: string): Promise<void> {
  await page.locator(".course.ready").waitFor();
  await page.keyboard.down(key);
  await expectCard(page, title);
  await page.keyboard.up(key);
}

/** Down and up in one task. On a busy machine ticks pass during a real press, and each would rewind further. */
const tapRewind = (page: Page): Promise<void> =>
  page.evaluate(() => {
    for (const name of ["keydown", "keyup"])
      document.activeElement.dispatchEvent(new KeyboardEvent(name, { key: "u", code: "KeyU", bubbles: true }));
  });

async function openLevels(options = {}): Promise<Page> {
  const page = await open(singleFile(PACK), options);
  await press(page, "Play");
  await page.locator(".level-list").waitFor();
  return page;
}

test("a level is won with real keys, and the win outlasts a reload", async () => {
  const page = await openLevels(ANIMATED);
  await type(page, "g");
  await holdUntil(page, "d", "Through the gate");
  expect(await textOf(page, ".record")).toEqual(["A new best time"]);
  await type(page, "Enter");
  await holdUntil(page, "ArrowRight", "Snuffed out");
  await tapRewind(page);
  await page.locator(".course.ready").waitFor();
  expect(await textOf(page, "[role=timer]")).toEqual(["0.15 s"]);
  await type(page, "r");
  await eventually(() => textOf(page, "[role=timer]")).toEqual(["0.00 s"]);
  await page.reload();
  await press(page, "Play");
  await button(page, /Level 1 Best: 0\.\d\d s won Warm feet/).waitFor();
  await expectNoViolations(page, "levels");
});

test.runIf(isThorough)("watching the solution wins nothing", async () => {
  const page = await openLevels();
  await press(page, /Level 1/);
  await press(page, "Pause");
  await expectNoViolations(page, "paused");
  // Noted in the page, since the last time shows for only a second.
  const times = await page.locator("[role=timer]").evaluateHandle((timer) => {
    const shown = new Set();
    new MutationObserver(() => shown.add(timer.textContent)).observe(timer, { childList: true });
    return shown;
  });
  await press(page, "Watch the solution");
  await eventually(() => times.evaluate((shown) => [...shown].sort().at(-1))).toBe("0.50 s");
  await expectCard(page, "Paused");
  await press(page, "Levels");
  await eventually(() => textOf(page, ".level-list header p")).toEqual(["✓ 0 / 2"]);
});

test.runIf(isThorough)("a finger held on the pad wins a level", async () => {
  const page = await openLevels(PHONE);
  await press(page, /Level 1/);
  const box = await button(page, "Right").boundingBox();
  const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
  await (await page.context().newCDPSession(page)).send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints,
  });
  await expectCard(page, "Through the gate");
  await press(page, "Watch the solution");
  await expectCard(page, "Through the gate");
});

test("on a phone held sideways, the pad lies below the map, with room for a thumb", async () => {
  const page = await openLevels({ ...PHONE, viewport: { width: 844, height: 390 } });
  await press(page, /Level 1/);
  const map = await page.locator(".field canvas").boundingBox();
  expect(map.height).toBeGreaterThan(270);
  for (const name of ["Left", "Right", "Up", "Down"]) {
    const { y, height } = await button(page, name).boundingBox();
    expect(y).toBeGreaterThanOrEqual(map.y + map.height);
    expect(height).toBeGreaterThanOrEqual(44);
  }
});

test("a story goes on after its level", async () => {
  const page = await startGame(singleFile(STORY));
  await page.locator(".course.ready").waitFor();
  await page.keyboard.down("d");
  await expectLine(page, "You are across.");
});

test.runIf(isThorough)("a story's scene shows faintly behind its level", async () => {
  const script = `scene.hall.background = "hall.png"\n${STORY["script.toml"].replace("level =", 'scene = "hall", level =')}`;
  const cornerOf = async (files) => {
    const page = await startGame(singleFile(files));
    return () =>
      page.locator(".field canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[1]);
  };
  const [bare, painted] = await Promise.all([
    cornerOf(STORY),
    cornerOf({ ...STORY, "script.toml": script, "hall.png": INN["hall.png"] }),
  ]);
  await eventually(bare).toBeGreaterThan(0);
  await eventually(painted).toBeGreaterThan((await bare()) + 5);
});
