import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as anyTest, describe, expect } from "vitest";
import {
  build,
  button,
  eventually,
  expectLine,
  host,
  innWith,
  lineOn,
  open,
  playOn,
  playOnWeb,
  press,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../test/support/browser.ts";
import { ROOT, tempFolder } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const NOVEL = join(ROOT, "examples/night-ferry");

anyTest.each([
  ["ink", 45],
  ["story", 51],
  ["staged-ink", 56],
  ["adventure", 78],
  ["survival", 61],
  ["levels", 62],
  ["full", 101],
])("the %s runtime is at most %i KiB gzipped", (runtime, kilobytes) => {
  const sizeOf = (name) => gzipSync(readFileSync(join(ROOT, "dist/web", runtime, name))).length;
  expect(sizeOf("player.js") + sizeOf("player.css")).toBeLessThanOrEqual(kilobytes * 1024);
});

describe("the bundled novel", () => {
  test.runIf(isThorough).each([
    ["a single file", singleFile],
    ["wend play --web", playOnWeb],
  ])("saves, resumes after a reload and plays to an ending from %s", async (_, publish) => {
    const url = await publish(NOVEL);
    const requests = [];
    const page = await startGame(url, { prepare: (page) => page.on("request", (sent) => requests.push(sent.url())) });
    await playOn(page, 3);
    const savedLine = await lineOn(page);
    await press(page, "Save");
    await press(page, /^Slot 1/);
    await page.locator(".card .cover img").waitFor();
    expect(await textOf(page, ".card .excerpt")).toContainEqual(expect.stringContaining(savedLine.slice(0, 20)));
    expect(await textOf(page, ".card time")).toEqual([expect.stringContaining(`${new Date().getFullYear()}`)]);
    await press(page, "Close");
    await playOn(page, 9);
    const lastLine = await lineOn(page);
    expect(lastLine).not.toBe(savedLine);

    await page.reload();
    await press(page, "Continue");
    await expectLine(page, lastLine);
    await press(page, "Load");
    await press(page, /^Slot 1/);
    await expectLine(page, savedLine);
    await playOn(page);
    expect(await page.locator(".ending").textContent()).toContain("Endings found: 1 of 5");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith("/resume")))).toEqual([]);
    expect(requests.filter((each) => !each.startsWith(url) && !each.startsWith("data:"))).toEqual([]);
  });

  test.runIf(isThorough)(
    "plays to an ending in a sandboxed frame, where storage is blocked, with one warning",
    async () => {
      const site = tempFolder();
      build(NOVEL, join(site, "game"));
      const embed = '<iframe sandbox="allow-scripts allow-downloads" src="game/index.html" width="960" height="600">';
      writeFileSync(join(site, "index.html"), `${embed}</iframe>`);
      const page = await open(`${await host(site)}/index.html`);
      const [frame] = page.mainFrame().childFrames();
      await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow("sandboxed");
      await press(frame, "New game");
      await playOn(page, 3, frame);
      expect(await frame.getByRole("alert").textContent()).toContain("this browser blocks storage");
      const [download] = await Promise.all([page.waitForEvent("download"), press(frame, "Export to a file")]);
      const { preview } = JSON.parse(readFileSync(await download.path(), "utf8"));
      expect(await lineOn(frame)).toContain(preview.text);
      for (const panel of [".question", ".storage-warning"]) await press(frame.locator(panel), "Close");
      await playOn(page, undefined, frame);
      expect(await frame.locator(".ending").textContent()).toContain("Endings found: 1 of 5");
      expect(await frame.getByText("blocks storage").count()).toBe(0);
    },
  );
});

test("markup in a title, a name or a line stays text on every screen", async () => {
  const markup = "</script><img src=x onerror=alert(1)><marquee>&amp;";
  const marked = innWith((script) => script.replace(/\b(name|author|text|desc|end) = "/g, `$&${markup}`));
  const page = await open(singleFile(marked));
  const expectText = async (selector) => {
    expect(await page.locator(selector).first().textContent()).toContain(markup);
    expect(await page.locator("marquee, [onerror]").count()).toBe(0);
  };
  expect(await page.title()).toBe(`${markup}The Inn`);
  for (const selector of ["h1", ".byline"]) await expectText(selector);
  await press(page, "New game");
  await type(page, "Enter");
  for (const selector of [".line", ".speaker", ".notice", ".caption", ".glance"]) await expectText(selector);
  await type(page, "Enter");
  await expectText(".choices");
  await type(page, "3");
  await expectText(".ending h2");
  for (const key of "btile") {
    await type(page, key);
    await expectText(".menu-page");
    await press(page, "Close");
  }
});

test("a game's colours, font and words replace the player's own", async () => {
  const extra = '[theme]\npanel = "#fff8e0"\nfont = "Courier New, monospace"\n[words]\nnewGame = "Set out"\n';
  const page = await open(singleFile(innWith((script) => `language = "fr"\n${script}\n${extra}`)));
  await button(page, "Set out").click();
  const styleOf = (selector, name) =>
    page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);
  expect(await styleOf(".line", "fontFamily")).toMatch(/^"Courier New", monospace/);
  expect(await styleOf(".line", "color")).toBe("rgb(41, 34, 27)");
  expect(await page.locator(".line").getAttribute("lang")).toBe("fr");
  await type(page, "Escape");
  await eventually(() => styleOf(".menu", "backgroundColor")).toBe("rgb(255, 248, 224)");
});
