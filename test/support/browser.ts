import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { test as anyTest, expect } from "vitest";
import { executablePath } from "./chromium.mjs";
import { CLI, gameFolder, ROOT, tempFolder, wend } from "./games.ts";
import { cleanUps, running } from "./lifetimes.ts";

/** Skipped where there is no browser, except under CI, where that is a failure. Each has its own profile. */
export const test = anyTest.concurrent.skipIf(!executablePath && !process.env.CI);

const onTestFinished = (cleanUp) => running.getStore().onTestFinished(cleanUp);

/** Test files share a process, and so one browser, which ends with it. */
let launching = null;

const launch = () => chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** A phone whose clock the test can stop and wind on, so that the pauses between taps are the test's own. */
export const TAPPING = { ...PHONE, prepare: (page) => page.clock.install() };
/** Pages open with reduced motion, and so with instant text, unless they are given this. */
export const ANIMATED = { reducedMotion: "no-preference" };

/** Opens a page in a new profile. `prepare` runs before it loads. An uncaught error in it fails the test. */
export async function open(url, { prepare, ...options } = {}) {
  if (!executablePath) throw new Error("No browser: put Chromium on PATH, or set CHROMIUM to its path.");
  launching ??= launch();
  const context = await (await launching).newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(40_000);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export async function startGame(url, options) {
  const page = await open(url, options);
  await press(page, "New game");
  return page;
}

export const playOnWeb = (game, ...options) => serve("play", game, "--web", ...options);

const servers = new Map();

/** Runs a command that serves pages until the test ends, and returns its address. */
export async function serve(command, ...words) {
  const server = spawn(process.execPath, [CLI, command, "--port", "0", ...words], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void server.kill());
  const [output] = await once(server.stdout, "data");
  const [address] = /http\S+/.exec(output);
  servers.set(address, server);
  return address;
}

export async function stopServing(address) {
  servers.get(address).kill();
  await once(servers.get(address), "exit");
}

export function build(game, out) {
  expect(wend(["build", game, "--out", out])).toMatchObject({ status: 0 });
  return out;
}

export const fileUrl = (path) => pathToFileURL(path).href;

const singleFiles = new Map();

/** The address of a game, given as a folder or as files, built once into one HTML file. */
export function singleFile(game) {
  if (!singleFiles.has(game)) {
    cleanUps.file.push(() => singleFiles.delete(game));
    const folder = typeof game === "string" ? game : gameFolder(game);
    singleFiles.set(game, fileUrl(build(folder, join(tempFolder(), "game.html"))));
  }
  return singleFiles.get(game);
}

/** A plain static host, such as a built game is uploaded to. */
export async function host(folder) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\/$/, "/index.html"));
    if (!existsSync(path)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" })
        .end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const eventually = (read) => running.getStore().expect.poll(read, { timeout: 40_000, interval: 20 });
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).last().click();
export const textOf = (page, selector) => page.locator(selector).allTextContents();
export const lineOn = (page) => page.locator(".line").textContent();
export const expectLine = (page, text) => eventually(() => lineOn(page)).toBe(text);

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function expectNoViolations(page, screen) {
  // The legacy mode opens no second page for each run, and the one frame, the studio's, holds the player, which has its own runs.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .exclude("iframe")
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual([]);
}

/** Returns a function that gives each announcement made to a screen reader from now on. */
export async function listen(page) {
  await page.locator("[aria-live]").evaluate((region) => {
    window.heard = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ type, target, addedNodes }) =>
        type === "childList" ? [...addedNodes] : [target],
      );
      window.heard.push(...added.map((node) => [...node.childNodes].map((part) => part.textContent).join(" | ")));
    }).observe(region, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => window.heard);
}

/** Plays by keyboard until an ending, or for so many moves. It varies its choices, so that no hub holds it. */
export async function playOn(page, moves = 2000, frame = page) {
  for (let move = 0, choicesMade = 0; move < moves; move++) {
    const open = await frame.evaluate(() => {
      const choices = [...document.querySelectorAll(".choices button")];
      const numbers = choices.flatMap((choice, index) => (choice.ariaDisabled === "true" ? [] : [index + 1]));
      return document.querySelector(".ending") ? null : numbers;
    });
    if (!open) return;
    await page.keyboard.press(open.length > 0 ? `${open[choicesMade++ % open.length]}` : "Enter");
  }
}

/** A picture of one colour, with so many transparent rows at its foot. */
function picture(shade, emptyRows = 0) {
  const png = new PNG({ width: 32, height: 32 });
  png.data.fill(Buffer.from([shade, 60, 90, 255]), 0, (32 - emptyRows) * 32 * 4);
  return PNG.sync.write(png);
}

/** A square wave as an 8-bit WAV file. Tests tell sounds apart by their length. */
function tone(seconds) {
  const samples = Buffer.alloc(8000 * seconds, Buffer.from([64, 64, 64, 64, 192, 192, 192, 192]));
  const header = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

export const SECONDS = { music: 1, voice: 2, effect: 3, nextMusic: 4 };

/** A tiny game with one of everything that the player shows. */
export const INN = {
  "script.toml": readFileSync(join(import.meta.dirname, "../fixtures/browser-v1/inn.toml"), "utf8"),
  "yard.png": picture(10),
  "hall.png": picture(80),
  "host.png": picture(160, 8),
  "key.png": picture(240),
  ...Object.fromEntries(Object.entries(SECONDS).map(([name, seconds]) => [`${name}.wav`, tone(seconds)])),
};

/** The example that opens the manual's page on adventures. */
export const CELLAR = {
  "script.toml": /```toml\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/adventures.md"), "utf8"))[1],
};

/** The same on a stage, with a picture of each kind and a Chinese name for the lamp. */
export const CELLAR_ON_STAGE = {
  "script.toml": `${CELLAR["script.toml"]
    .replace("[room.kitchen]", '[scene.kitchen]\nbackground = "kitchen.png"\n$&\nscene = "kitchen"')
    .replace('"lantern"', '"油燈"')
    .replace("[item.lamp]", '$&\nicon = "lamp.png"')}
[character.rat.tachie]
default = "rat.png"
`,
  "kitchen.png": picture(10),
  "lamp.png": picture(240),
  "rat.png": picture(160),
};

export const innWith = (edit) => ({ ...INN, "script.toml": edit(INN["script.toml"]) });
export const INN_AS_BOOK = innWith((script) => `${script}\n[theme]\nlayout = "book"\n`);
