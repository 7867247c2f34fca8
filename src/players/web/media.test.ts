import { join } from "node:path";
import { describe, expect } from "vitest";
import {
  build,
  eventually,
  expectLine,
  fileUrl,
  INN,
  open,
  playOnWeb,
  press,
  SECONDS,
  singleFile,
  startGame,
  test,
  type,
} from "../../../test/support/browser.ts";
import { gameFolder, tempFolder } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";

/** Notes every sound that the page starts, and taps the signal on its way to the speakers. */
const listen = (page) =>
  page.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    const { connect } = AudioNode.prototype;
    const { play } = HTMLMediaElement.prototype;
    Object.assign(window, { sources: [], elements: new Set() });
    Object.assign(AudioBufferSourceNode.prototype, {
      start() {
        window.sources.push(this);
        start.call(this);
      },
      stop(when) {
        this.wasStopped = true;
        stop.call(this, when);
      },
    });
    AudioNode.prototype.connect = function (target) {
      window.tap ??= new AnalyserNode(this.context);
      if (target === this.context.destination) connect.call(this, window.tap);
      return connect.call(this, target);
    };
    HTMLMediaElement.prototype.play = function () {
      window.elements.add(this);
      return play.call(this);
    };
  });

/** The sounds that have been started and not stopped, by their length in seconds. */
const sounding = (page) =>
  page.evaluate(() =>
    window.sources
      .filter(({ wasStopped }) => !wasStopped)
      .map(({ buffer, loop }) => `${Math.round(buffer.duration)}${loop ? " looped" : ""}`)
      .sort(),
  );

const loudness = (page) =>
  page.evaluate(() => {
    const samples = new Float32Array(2048);
    window.tap?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  });

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

describe("sound", () => {
  test("starts at the first gesture, with one player to a channel, and obeys the volume and the tab", async () => {
    const page = await open(singleFile(INN), { prepare: listen });
    expect(await sounding(page)).toEqual([]);
    await press(page, "Settings");
    await eventually(() => loudness(page)).toBeGreaterThan(0.05);
    await page.getByLabel("Music").fill("0");
    await eventually(() => loudness(page)).toBe(0);
    for (const name of ["Close", "New game", "Continue"]) await press(page, name);
    const all = [`${SECONDS.music} looped`, `${SECONDS.voice}`, `${SECONDS.effect}`];
    await eventually(() => sounding(page)).toEqual(all);
    await type(page, "Enter");
    await eventually(() => page.evaluate(() => window.sources.length)).toBe(4);
    expect(await sounding(page)).toEqual(all);
    await type(page, "1");
    await eventually(() => sounding(page)).toEqual([`${SECONDS.effect}`, `${SECONDS.nextMusic} looped`]);

    const state = () => page.evaluate(() => window.tap.context.state);
    await setHidden(page, true);
    await eventually(state).toBe("suspended");
    await setHidden(page, false);
    await eventually(state).toBe("running");
  });

  test.runIf(isThorough)("plays through an audio element in a folder opened from disk", async () => {
    const site = build(gameFolder(INN), join(tempFolder(), "site"));
    const page = await startGame(fileUrl(join(site, "index.html")), { prepare: listen });
    const playing = () =>
      page.evaluate(() =>
        [...window.elements].filter((audio) => !audio.paused && audio.currentTime > 0).map(({ loop }) => loop),
      );
    await eventually(playing).toEqual([true]);
    await setHidden(page, true);
    expect(await playing()).toEqual([]);
  });
});

describe("pictures", () => {
  test("of the next scene load ahead with its music, and a portrait stands on the text box", async () => {
    const loaded = [];
    const prepare = (page) =>
      page.on("response", async (response) => loaded.push(await response.body().catch(() => {})));
    const page = await startGame(await playOnWeb(gameFolder(INN)), { prepare });
    const hasLoaded = (name) => loaded.some((body) => body?.equals(INN[name]));
    await eventually(() => ["hall.png", "host.png"].filter((name) => !hasLoaded(name))).toEqual([]);
    await eventually(() =>
      page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wav")).length),
    ).toBe(4);
    await type(page, "Enter");
    const foot = await page.locator(".cast img").evaluate(({ style }) => style.getPropertyValue("--foot"));
    expect(Number(foot)).toBeCloseTo(0.25, 1);
    await type(page, "Enter", "1");
    await eventually(() => page.locator(".cast img").count()).toBe(0);
  });

  test("and sounds that are missing or broken stop nothing, and leave no broken image", async () => {
    const { "hall.png": _picture, "voice.wav": _sound, ...rest } = INN;
    const game = gameFolder({ ...rest, "host.png": "not a picture", "key.png": "", "music.wav": "not a sound" });
    const page = await startGame(await playOnWeb(game));
    await page.locator(".scenery img").waitFor();
    await type(page, "Enter");
    await expectLine(page, "Come in, come in.");
    expect(await page.locator("img").count()).toBe(1);
    await type(page, "Enter", "1", "Enter");
    await expectLine(page, "You sleep until noon.");
    await eventually(() => page.locator("img").count()).toBe(0);
  });
});
