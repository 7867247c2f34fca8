import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import {
  build,
  button,
  eventually,
  expectLine,
  host,
  INN,
  innWith,
  open,
  playOnWeb,
  press,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../test/support/browser.ts";
import { framesOf, gameFolder, ROOT, tempFolder, wend } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";

const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), `wend/inn/${name}`);

async function openWithStored(entries) {
  const page = await open(singleFile(INN));
  await page.evaluate((all) => {
    for (const [name, text] of Object.entries(all)) localStorage.setItem(`wend/inn/${name}`, text);
  }, entries);
  await page.reload();
  return page;
}

async function importFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import a file")]);
  await chooser.setFiles(file);
}

describe("saves", () => {
  test("go from the terminal to the browser and back as files", async () => {
    const [game, saves] = [gameFolder(INN), tempFolder()];
    const inTerminal = (...lines) => framesOf(wend(["play", game, "--json", "--saves", saves], lines)).at(-1);
    inTerminal("", ":save 1");
    const slotFile = (slot) => join(saves, readdirSync(saves)[0], `${slot}.json`);
    const page = await open(singleFile(INN));
    await press(page, "Load");
    await importFile(page, slotFile(1));
    await expectLine(page, "Come in, come in.");

    await type(page, "s");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export to a file")]);
    await download.saveAs(slotFile(2));
    const undated = (slot) => readFileSync(slotFile(slot), "utf8").replace(/"savedAt": ".*"/, "");
    expect(undated(2)).toBe(undated(1));
    expect(inTerminal(":load 2")).toMatchObject({ at: "welcome", inventory: { key: 1 } });
  });

  test("that cannot be loaded are refused with the reason, and one pasted as text is taken", async () => {
    const page = await startGame(singleFile(INN));
    await type(page, "Enter", "l");
    const save = await page.locator("textarea").inputValue();
    const fileOf = (text) => ({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await importFile(page, fileOf(save.slice(0, 40)));
    await page.getByText("This save is damaged").waitFor();
    await importFile(page, fileOf(save.replace('"inn"', '"mill"')));
    await page.getByText("belongs to another game (mill)").waitFor();
    await press(page, "Close");
    await type(page, "Enter", "l");
    await page.locator("summary").click();
    await page.locator("textarea").fill(save);
    await press(page, "Load this text");
    await expectLine(page, "Come in, come in.");
  });

  test("of two games on one origin never mix", async () => {
    const site = tempFolder();
    build(gameFolder(INN), join(site, "inn"));
    build(gameFolder(innWith((script) => script.replace('id = "inn"', 'id = "mill"'))), join(site, "mill"));
    const origin = await host(site);
    const page = await startGame(`${origin}/inn/index.html`);
    await type(page, "Enter");
    await page.goto(`${origin}/mill/index.html`);
    expect(await button(page, "Continue").count()).toBe(0);
    await type(page, "Enter", "Enter", "Enter");
    await expectLine(page, "What will it be?");
    await page.goto(`${origin}/inn/index.html`);
    await press(page, "Continue");
    await expectLine(page, "Come in, come in.");
  });

  test.runIf(isThorough)("survive full storage, while play goes on with one warning", async () => {
    const page = await startGame(singleFile(INN));
    await type(page, "s");
    await press(page, /^Slot 1/);
    await press(page, "Close");
    const old = await stored(page, "1");
    await page.evaluate(() => {
      for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
    await type(page, "Enter");
    expect(await page.getByText("storage is full").count()).toBe(1);
    expect(await button(page, "Export to a file").isVisible()).toBe(true);
    for (const name of ["Close", "Save", /^Slot 1/, "Yes"]) await press(page, name);
    expect(await textOf(page, ".menu .notice")).toEqual([expect.stringContaining("The earlier save is unharmed")]);
    expect(await stored(page, "1")).toBe(old);
    await press(page, "Close");
    await type(page, "Enter", "1");
    await expectLine(page, "A fire is lit.");
    expect(await page.getByText("storage is full").count()).toBe(0);
  });

  test("left by the original engine are offered by wend play --web", async () => {
    const game = gameFolder(INN);
    writeFileSync(join(game, "save3.json"), JSON.stringify({ event: "hall", characters: [] }));
    const page = await open(await playOnWeb(game));
    await press(page, "Continue");
    await expectLine(page, "A fire is lit.");
  });
});

describe("settings, lines read and endings found", () => {
  const fixture = (name) => readFileSync(join(ROOT, "test/fixtures/browser-v1", `${name}.json`), "utf8");
  const sliders = (page) => page.getByRole("slider").evaluateAll((all) => all.map(({ value }) => Number(value)));

  test("are read from version 1, and a change outlasts a reload", async () => {
    const page = await openWithStored(
      Object.fromEntries(["settings", "read", "endings"].map((name) => [name, fixture(name)])),
    );
    await press(page, "Endings");
    expect(await textOf(page, ".card b")).toEqual(["Well Rested", "Ending 2"]);
    await press(page, "Settings");
    expect(await sliders(page)).toEqual([4, 2, 1.5, 0.25, 0.5, 0.7, 0]);
    expect(await page.getByLabel("High contrast").isChecked()).toBe(true);
    await page.getByLabel("Text size").fill("2");
    await page.reload();
    await press(page, "New game");
    expect(await page.locator(".line").evaluate((line) => getComputedStyle(line).fontSize)).toBe("41.6px");
    await type(page, "k");
    await eventually(() => textOf(page, ".notice.info")).toHaveLength(1);
    await expectLine(page, "Come in, come in.");
  });

  test("fall back field by field when damaged, and what a newer version wrote is left alone", async () => {
    const newer = '{"version":2,"lines":{}}';
    const page = await openWithStored({
      settings: '{"version":1,"textSize":99,"musicVolume":"loud","voiceVolume":0.1}',
      endings: '{"version":1,"found":[null,7,{"id":"road"}]}',
      read: newer,
      resume: "{",
    });
    await press(page, "Settings");
    expect(await sliders(page)).toEqual([4, 1, 2, 0.6, 0.1, 0.7, 0.8]);
    await press(page, "Endings");
    await page.getByText("Endings found: 0 of 2").waitFor();
    for (const name of ["Close", "New game", "Continue"]) await press(page, name);
    expect(await textOf(page, ".notice.warning")).toEqual([expect.stringContaining("was kept as resume-kept-")]);
    expect(await stored(page, "read")).toBe(newer);
  });
});
