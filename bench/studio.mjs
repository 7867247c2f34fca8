// Measures the static studio in Chromium: what its first screen costs, and how soon the game follows a keystroke.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { executablePath } from "../test/support/chromium.mjs";
import { inkScript, wendScript } from "./ink/story.mjs";
import { here, median } from "./measure.mjs";

const PASSAGES = 1000;
const KEYSTROKES = "abcdefg";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const FAULTY_STORY = here("../../shared/games/ink/the-intercept-faulty/TheIntercept.ink");

/** Serves a folder, and counts each file once, as a host that compresses would send it. */
async function serve(folder) {
  const site = { bytes: 0, sent: new Set() };
  site.server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\/$/, "/index.html"));
    const body = readFileSync(path);
    if (!site.sent.has(path)) site.bytes += gzipSync(body).length;
    site.sent.add(path);
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await once(site.server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, { address: `http://127.0.0.1:${site.server.address().port}/` });
}

async function secondsFor(task) {
  const began = performance.now();
  await task();
  return (performance.now() - began) / 1000;
}

async function choose(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Choose files").click()]);
  await chooser.setFiles(path);
}

const verdictOn = (page, words) => page.locator("#verdict", { hasText: words }).waitFor({ timeout: 120_000 });

/** Types into the first line of the story, and gives the median wait until the game shows each letter. */
async function secondsAfterKeystroke(page, path) {
  await choose(page, path);
  await verdictOn(page, "Proved");
  await page.locator(".cm-line", { hasText: "milestone 0, and" }).click({ position: { x: 1, y: 5 } });
  const waits = [];
  for (const [index, letter] of [...KEYSTROKES].entries()) {
    const typed = `${KEYSTROKES.slice(0, index + 1)}The road`;
    const isShown = (words) => document.querySelector("#preview").contentDocument.body.textContent.includes(words);
    waits.push(
      await secondsFor(() => Promise.all([page.keyboard.press(letter), page.waitForFunction(isShown, typed)])),
    );
  }
  return median(waits);
}

export async function* benchStudio(scratch, only) {
  if (!"studio".includes(only)) return;
  if (!executablePath) return console.log("Skipped: the studio, which needs Chromium.");
  execFileSync(process.execPath, [here("../dist/cli.js"), "studio", "--out", join(scratch, "site")]);
  const [site, browser] = [await serve(join(scratch, "site")), await chromium.launch({ executablePath })];
  const row = (name, figure, target) => ({
    name,
    figure: +figure.toFixed(2),
    target,
    verdict: figure <= target ? "right" : "over",
  });
  async function withPage(use) {
    const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
    await page.goto(site.address);
    return use(page).finally(() => page.close());
  }
  try {
    yield await withPage(async (page) => {
      await page.getByText("Visual novel", { exact: true }).waitFor();
      const first = site.bytes;
      await page.getByText("Visual novel", { exact: true }).click();
      await verdictOn(page, "Proved");
      return {
        ...row("KB gzipped, for the first screen", first / 1000, 300),
        "to a proved novel": Math.round(site.bytes / 1000),
      };
    });
    for (const [name, text] of [
      ["script.toml", wendScript(PASSAGES)],
      ["story.ink", inkScript(PASSAGES)],
    ]) {
      writeFileSync(join(scratch, name), text);
      const seconds = await withPage((page) => secondsAfterKeystroke(page, join(scratch, name)));
      yield row(`Seconds from a keystroke to the game, in ${PASSAGES} passages of ${name}`, seconds, 1);
    }
    if (!existsSync(FAULTY_STORY)) return;
    const replay = async (page) => {
      await choose(page, FAULTY_STORY);
      await verdictOn(page, "1 failing move");
      await page.click("#verdict");
      await page
        .getByRole("button", { name: /^Replay/ })
        .first()
        .click();
      await page.getByText("The next input is refused").waitFor();
    };
    yield row("Seconds to the faulty Intercept's replay", await withPage((page) => secondsFor(() => replay(page))), 30);
  } finally {
    await browser.close();
    site.server.close();
  }
}
