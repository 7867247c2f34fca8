import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import {
  ANIMATED,
  build,
  button,
  CELLAR,
  eventually,
  expectLine,
  host,
  INN,
  lineOn,
  open,
  press,
  SECONDS,
  singleFile,
  startGame,
  TAPPING,
  test,
  textOf,
  type,
} from "../../../test/support/browser.ts";
import { gameFolder, tempFolder } from "../../../test/support/games.ts";
import { isThorough, sampleOf } from "../../../test/support/thorough.ts";

const game = (script) => ({ "script.toml": script });
const options = (count) =>
  Array.from(
    { length: count },
    (_, index) => `{ text = "Floor ${index + 1}", lines = "At ${index + 1}.", next = "fin" }`,
  );
const FIN = 'dialogue.fin = { text = "Done.", end = "" }';
const LIFT = game(`dialogue.start = { lines = "Going up.\\nWhich floor?", option = [${options(24)}] }\n${FIN}`);
const LIFT_ON_STAGE = game(`theme.layout = "stage"\n${LIFT["script.toml"]}`);
const CORRIDOR = game(`room.a = { name = "A", exits.east = "b" }\nroom.b = { name = "B", exits.east = "c" }
  room.c = { name = "C", exits.west = "b" }`);
const DUEL = game(`item.brandy = { start = 1 }\n${FIN}\nroom.hall.characters = ["ogre"]
  character.ogre.fight = { health = 500, attack = 0, lose = "fin" }`);
const CAMP = game(`status.hp = { start = 1, max = 99 }\nitem.nut = { max = 99, start = 5, effect = "hp += 1" }
  deck.finds.cards = [{ item = "nut" }]\nsurvival.camp.night = [{ draw = "finds", count = 2 }]`);
const ARMOURY = game(`item.dart = { attack = 1, start = 1 }\nitem.axe = { attack = 5, start = 3, max = 3 }\n${FIN}
  character.bear.fight = { style = "weapons", health = 50, attack = 0, win = "fin", lose = "fin" }
  event.start.fight = "bear"`);

/** Taps one spot several times, as a finger does: it does not wait for anything to be there. */
async function tapOn(page, target, times) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  for (let tap = 0; tap < times; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(250);
  }
  await page.clock.resume();
}

const storedPreview = (page, slot) =>
  page.evaluate((name) => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(`/${name}`));
    return key && JSON.parse(localStorage[key]).preview.text;
  }, slot);

describe("one press does one thing", () => {
  test.each(
    sampleOf([
      ["in a book", LIFT],
      ["on a stage", LIFT_ON_STAGE],
    ]),
  )("taps that hurry past a line %s take no choice", async (_, files) => {
    const page = await startGame(singleFile(files), TAPPING);
    await tapOn(page, button(page, "Continue"), 3);
    expect(await lineOn(page)).toBe("Which floor?");
    await button(page, "Floor 2").tap();
    await expectLine(page, "At 2.");
  });

  test("a double tap on an exit goes one room", async () => {
    const page = await startGame(singleFile(CORRIDOR), TAPPING);
    await tapOn(page, page.locator(".chip.exit"), 2);
    expect(await textOf(page, ".exchanges h2")).toEqual(["A", "B"]);
  });

  test.runIf(isThorough)("a double tap on End the day ends one, and a dealt card that is used looks so", async () => {
    const page = await startGame(singleFile(CAMP), TAPPING);
    await tapOn(page, page.locator(".end-day"), 2);
    expect(await textOf(page, ".calendar h2")).toEqual(["Day 2"]);
    const spent = () =>
      page.locator(".dealt .item-card").evaluateAll((all) => all.map((card) => card.matches(".spent")));
    await tapOn(page, page.locator(".dealt .item-card").last(), 2);
    expect([await spent(), await textOf(page, ".stack-size")]).toEqual([[false, true], ["×6"]]);
    await page.reload();
    await press(page, "Continue");
    expect((await spent()).filter(Boolean)).toHaveLength(1);
  });

  test("words typed in a duel are commands, and the field keeps the focus", async () => {
    const page = await startGame(singleFile(DUEL));
    await page.keyboard.type("attack ogre\n");
    await page.locator(".fight input:focus").waitFor();
    await page.keyboard.type("attack\ndrink brandy\n");
    await eventually(() => textOf(page, ".fight .echo")).toEqual(["attack ogre", "attack", "drink brandy"]);
    expect((await textOf(page, ".fight .notice")).join()).toContain("no time for that");
  });

  test("a weapon that runs out keeps its place and number", async () => {
    const page = await startGame(singleFile(ARMOURY));
    await type(page, "1", "1", "2");
    await eventually(() => textOf(page, ".health")).toEqual(["100 / 100", "44 / 50"]);
    expect(await textOf(page, ".moves .number")).toEqual(["", "2"]);
  });
});

describe("keys", () => {
  test("no choice shows a number that cannot be typed, and those below the fold have a cue", async () => {
    for (const files of [LIFT, LIFT_ON_STAGE]) {
      const page = await startGame(singleFile(files));
      await type(page, "Enter");
      await eventually(async () => (await textOf(page, ".number")).slice(8, 11)).toEqual(["9", "•", "•"]);
      await page.locator(".more-below button").waitFor();
      await button(page, "Floor 24").scrollIntoViewIfNeeded();
      await page.locator(".more-below button").waitFor({ state: "detached" });
    }
  });

  test.each(sampleOf(["и", "β"]))("the key that types %s opens the backlog, as B does", async (key) => {
    const page = await startGame(singleFile(LIFT));
    await page.locator(".passage").dispatchEvent("keydown", { key, code: "KeyB" });
    await page.locator(".backlog").waitFor();
  });
});

describe("reading", () => {
  test("a story in Hebrew runs from the right, though a line begins with a Latin word", async () => {
    const page = await startGame(
      singleFile(game('language = "he"\ndialogue.start = { text = "iPhone חדש!", end = "" }')),
    );
    const [latin, hebrew, mark] = await page
      .locator(".line span")
      .first()
      .evaluate(({ firstChild }) =>
        [0, 7, 10].map((index) => {
          const range = new Range();
          range.setStart(firstChild, index);
          range.setEnd(firstChild, index + 1);
          return range.getBoundingClientRect().x;
        }),
      );
    expect(latin).toBeGreaterThan(hebrew);
    expect(hebrew).toBeGreaterThan(mark);
  });

  test.runIf(isThorough)("a long page that is shown at once opens at its start", async () => {
    const text = Array(60).fill("A step.").join("{{br}}");
    const page = await startGame(
      singleFile(game(`text_speed = 0\ndialogue.start = { text = "${text}", end = "" }`)),
      ANIMATED,
    );
    await page.locator(".typed .more-below button").waitFor();
    expect(await page.locator(".passage").evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  });

  test.runIf(isThorough)("Auto waits for a voice to end, and an iPhone is told that this is playback", async () => {
    const script = `character.ann.voice = "voice.wav"\ndialogue.start = { lines = "ann: Hm.\\nGone.\\nFar.", end = "" }`;
    const prepare = (page) =>
      page.addInitScript(() => {
        navigator.audioSession = { type: "auto" };
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
          this.addEventListener("ended", () => (window.lineAtEnd = document.querySelector(".line").textContent));
          start.call(this);
        };
      });
    const page = await startGame(singleFile({ "script.toml": script, "voice.wav": INN["voice.wav"] }), { prepare });
    await type(page, "a");
    await expectLine(page, "Gone.");
    // Auto's own delay for this line is shorter than the voice.
    expect(SECONDS.voice).toBeGreaterThan(1.5);
    expect(await page.evaluate(() => [window.lineAtEnd, navigator.audioSession.type])).toEqual(["Hm.", "playback"]);
  });
});

describe("progress", () => {
  test("New game asks first, and the last play can still be loaded", async () => {
    const page = await startGame(singleFile(LIFT));
    await type(page, "Enter", "3");
    await page.reload();
    await press(page, "New game");
    await press(page, "No");
    await press(page, "New game");
    await press(page, "Yes");
    await type(page, "Enter", "l");
    await press(page, /^Previous play/);
    await expectLine(page, "At 3.");
  });

  test("Continue brings back a room's description, the transcript and undo, and restart asks", async () => {
    const page = await startGame(singleFile(CELLAR));
    await page.keyboard.type("get lamp\n");
    await page.reload();
    await press(page, "Continue");
    expect(await textOf(page, ".echo")).toEqual(["get lamp"]);
    expect(await textOf(page, ".exchanges li:last-child h2")).toEqual(["Kitchen"]);
    await page.keyboard.type("restart\n");
    await press(page, "No");
    await press(page, "Undo");
    await eventually(() => textOf(page, ".echo")).toEqual([]);
  });

  test("an imported save is the resume point at once", async () => {
    const first = await startGame(singleFile(LIFT));
    await type(first, "Enter", "5", "s");
    const text = await first.locator("textarea").inputValue();
    const page = await open(singleFile(LIFT));
    await press(page, "Load");
    await page.locator("summary").click();
    await page.locator("textarea").fill(text);
    await press(page, "Load this text");
    expect(await storedPreview(page, "resume")).toBe("At 5.");
  });

  test("two tabs keep each other's settings", async () => {
    const one = await open(singleFile(LIFT));
    const other = await one.context().newPage();
    await other.goto(singleFile(LIFT));
    for (const [page, setting] of [
      [one, "High contrast"],
      [other, "Skip unread text too"],
    ]) {
      await press(page, "Settings");
      await page.getByLabel(setting).check();
    }
    const stored = () => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith("/settings"))[1]);
    await eventually(() => one.evaluate(stored)).toMatchObject({ highContrast: true, skipUnread: true });
  });
});

describe("in another site's frame", () => {
  const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

  async function framed(options) {
    const site = tempFolder();
    build(gameFolder(LIFT), join(site, "game.html"));
    const address = await host(site);
    const source = `${address.replace("127.0.0.1", "localhost")}/game.html`;
    const frame = `<iframe src="${source}" sandbox="allow-scripts allow-same-origin" width=900 height=600></iframe>`;
    writeFileSync(join(site, "page.html"), `${frame}<div style="height: 5000px"></div>`);
    const page = await open(`${address}/page.html`, options);
    const inner = page.frameLocator("iframe");
    await press(inner, "New game");
    return { page, inner };
  }

  test("no key scrolls the page around the game, and a forbidden download still gives the save", async () => {
    const { page, inner } = await framed();
    await type(page, "ArrowDown", "PageDown", "End", "Enter", "4", "ArrowDown", "Space", "Space", "Space", "s");
    await press(inner, "Export to a file");
    expect(JSON.parse(await inner.locator(".question textarea").inputValue()).at).toBe("fin");
    expect([await page.evaluate(() => scrollY), await inner.locator(".storage-warning").count()]).toEqual([0, 0]);
  });

  test.runIf(isThorough)(
    "Safari's player is told at the first save that it will not last, and is offered the export",
    async () => {
      const { page, inner } = await framed({ userAgent: SAFARI });
      expect(await inner.locator(".storage-warning").count()).toBe(0);
      await type(page, "Enter");
      expect(await inner.getByRole("alert").textContent()).toContain("forgets saves when it closes");
      await press(inner, "Export to a file");
      await inner.locator(".question textarea").waitFor();
    },
  );
});
