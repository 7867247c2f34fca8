import { join } from "node:path";
import { expect } from "vitest";
import { eventually, fileUrl, open, PHONE, press, test, textOf } from "../../../test/support/browser.ts";
import { gameFolder, tempFolder, wend } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const NEEDLE = "A needle </script><img src=x> here";
const steps = Array.from(
  { length: 400 },
  (_, at) => `[dialogue.d${at}]\ntext = "Step ${at}."\noption = [{ text = "On", next = "d${at + 1}" }]\n`,
);
const STAIRS = `${steps.join("")}[dialogue.d400]\ntext = "${NEEDLE}"\nend = ""\n[dialogue.__proto__]\ntext = "Lost."\nend = ""\n`;

let address;
function openMap(options) {
  if (!address) {
    const out = join(tempFolder(), "map.html");
    expect(wend(["map", gameFolder(STAIRS), "--out", out])).toMatchObject({ status: 0 });
    address = fileUrl(out);
  }
  return open(address, options);
}

const cameraOf = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const [x, y, scale] = document
      .querySelector("#world")
      .getAttribute("transform")
      .match(/-?[\d.]+/g)
      .map(Number);
    return { x: Math.round(x), y: Math.round(y), scale: Number(scale.toFixed(2)) };
  });
const box = (page, id) => page.locator("#world .box:not(.door)", { has: page.getByText(id, { exact: true }) });

test("the map pans, zooms and searches, and holds only what is in view", async () => {
  const page = await openMap();
  const { x, y } = await cameraOf(page);
  expect(await box(page, "d400").count()).toBe(0);

  await page.mouse.move(500, 500);
  await page.mouse.down();
  await page.mouse.move(400, 450);
  await page.mouse.up();
  await page.keyboard.press("ArrowLeft");
  expect(await cameraOf(page)).toEqual({ x: x - 10, y: y - 50, scale: 0.9 });
  await press(page, "Zoom in");
  expect((await cameraOf(page)).scale).toBe(1.26);
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, 100);
  await eventually(async () => (await cameraOf(page)).scale).toBe(1.03);
  await press(page, "Fit");
  await eventually(() => page.locator("#world text").count()).toBe(0);

  await page.keyboard.press("/");
  await page.keyboard.type("NEEDLE");
  await page.keyboard.press("Enter");
  expect(await textOf(page, "aside h2, .result *")).toEqual(["1 of 1 match", "d400", NEEDLE]);
  await box(page, "d400").click();
  expect(await textOf(page, ".passage code, .passage p")).toEqual(["script.toml:1201", NEEDLE, "■ The end"]);

  await press(page, /^Findings/);
  await page.locator(".finding.is-unreachable").click();
  await box(page, "__proto__").click();
  expect(await textOf(page, ".passage code")).toEqual(["script.toml:1204"]);
});

test("on a phone a pinch zooms, and a tap opens a box", async () => {
  const page = await openMap(PHONE);
  await box(page, "d1").tap();
  expect(await textOf(page, ".passage p")).toEqual(["Step 1.", "1. On"]);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
  await touch("touchStart", 150, 250);
  await touch("touchMove", 100, 300);
  await touch("touchEnd");
  await eventually(async () => (await cameraOf(page)).scale).toBe(1.8);
});

test.runIf(isThorough)("a pinch goes on after the boxes under the fingers have given way to a sketch", async () => {
  const page = await openMap(PHONE);
  const { x, y, width, height } = await box(page, "d1").boundingBox();
  const session = await page.context().newCDPSession(page);
  const pinch = (type, gap) => {
    const touchPoints = [0, gap].map((down, id) => ({ x: x + width / 2, y: y + height / 2 + down, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await pinch("touchStart", 300);
  await pinch("touchMove", 60);
  await eventually(() => page.locator("#world text").count()).toBe(0);
  await pinch("touchMove", 200);
  await eventually(async () => (await cameraOf(page)).scale).toBe(0.6);
});

test("a drag opens no box, a click does, and a sideways wheel pans", async () => {
  const page = await openMap();
  const { x, y, width, height } = await box(page, "d1").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const dragTo = async (across) => {
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across, y + height / 2);
    await page.mouse.up();
  };
  await dragTo(40);
  expect(await page.locator(".passage").count()).toBe(0);
  await dragTo(43);
  expect(await textOf(page, ".passage p")).toEqual(["Step 1.", "1. On"]);

  const before = await cameraOf(page);
  await page.mouse.wheel(50, 5);
  await eventually(() => cameraOf(page)).toEqual({ ...before, x: before.x - 50 });
});
