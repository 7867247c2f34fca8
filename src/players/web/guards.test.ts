import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { awkwardGame, FORMATS, INHERITED, MARKED, namedFrom } from "../../../test/support/awkward-games.ts";
import { eventually, fileUrl, open, serve, test } from "../../../test/support/browser.ts";
import { tempFolder, wend } from "../../../test/support/games.ts";
import { runHere } from "../../../test/support/in-process.ts";
import { randomPlayer, SESSION_IN_PAGE, walkedPlays, waysIntoModes } from "../../../test/support/plays.ts";
import { isThorough, sampleOf } from "../../../test/support/thorough.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { runtimeOf } from "../../hosts/cli/publish/web-files.ts";
import { load } from "../../hosts/node/load.ts";
import { bundledGames } from "../../hosts/node/package-files.ts";
import { renderPage } from "../../tools/publish/page.ts";

/** Painting costs most of the time, and nothing here depends on it. */
const SMALL = { viewport: { width: 320, height: 240 } };
const RANDOM_INPUTS = isThorough ? 500 : 40;

/** Runs in Node and in the page. Gives each frame, and last the state and the luck that a save would hold. */
function framesOf(Engine, game, { seed, inputs }) {
  const play = new Engine(game, { seed });
  const frames = [play.frame, ...inputs.map((input) => play.send(input))];
  return [...frames, { ...play.save(), savedAt: undefined }].map((frame) => JSON.stringify(frame));
}

const leftToLuck = ({ seed, inputs }) => ({ seed, inputs: inputs.filter((input) => !input.startsWith(":roll")) });

function playedOnAtRandom(game, { seed, inputs }) {
  const [play, choose] = [new Playthrough(game, { seed }), randomPlayer(seed)];
  for (const input of inputs) play.send(input);
  const more = Array.from({ length: RANDOM_INPUTS }, () => {
    const input = play.frame.awaiting === "none" ? ":restart" : choose(play);
    play.send(input);
    return input;
  });
  return { seed, inputs: [...inputs, ...more] };
}

test.runIf(isThorough)(
  "each bundled game gives the same frames in Node and in its release, in a browser of another locale",
  async () => {
    const page = await open("about:blank", { locale: "tr-TR", timezoneId: "Asia/Kathmandu", ...SMALL });
    const modes = new Set();
    for (const { id } of bundledGames()) {
      const loaded = load(id);
      const { game } = loaded.reading;
      const walked = walkedPlays(loaded);
      const ways = waysIntoModes(walked);
      for (const mode of ways.keys()) modes.add(mode);
      const plays = [
        ...sampleOf(walked.map(leftToLuck)),
        ...(isThorough ? walked : []),
        ...[...ways.values()].map((way) => playedOnAtRandom(game, way)),
      ];

      const release = join(tempFolder(), "game.html");
      writeFileSync(release, renderPage({ game, assets: [] }, runtimeOf({ game })));
      await page.goto(fileUrl(release));
      const shown = await page.evaluate(`{
      const { game, play } = ${SESSION_IN_PAGE};
      ${JSON.stringify(plays)}.map((each) => (${framesOf})(play.constructor, game, each).join("\\n"));
    }`);
      for (const [index, play] of plays.entries())
        expect(shown[index].split("\n"), `${id}, play ${index}`).toEqual(framesOf(Playthrough, game, play));
    }
    expect([...modes].sort()).toEqual(["dialogue", "fight", "level", "room", "survival"]);
  },
);

/** Runs in a page. Gives whatever shows that a mark was obeyed. */
function obeyed() {
  const styled = getComputedStyle(document.documentElement).getPropertyValue("--x-mark");
  const found = document.querySelector("x-mark, [x-mark]")?.outerHTML;
  return [found, styled, window.marked].filter(Boolean);
}

/** Runs in a player's page. Makes each move, then opens each menu, and looks at every screen. */
async function tour(session, inputs, look) {
  const seen = { obeyed: [], modes: [], text: "" };
  const click = (selector) => () => document.querySelector(selector)?.click();
  const pages = [2, 3, 4, 5, 6, 7, 8].map((number) => click(`.menu nav button:nth-child(${number})`));
  const acts = [
    () => session.newGame(),
    ...inputs.map((input) => () => session.send(input)),
    () => session.update({ menu: "save" }),
    click(".card"),
    ...pages,
  ];
  for (const act of [() => {}, ...acts]) {
    act();
    await new Promise((drawn) => setTimeout(drawn));
    seen.obeyed.push(...look());
    seen.modes.push(session.view.frame.mode);
    seen.text += document.getElementById("wend").textContent;
  }
  return seen;
}

test("marks stay text, and inherited names are ordinary, on each screen of a built game", async () => {
  const page = await open("about:blank", SMALL);
  for (const [format, style, name] of sampleOf([
    ["script", MARKED, "site"],
    ["gamebook", MARKED, "game.html"],
    ["pack", MARKED, "game.html"],
    ...INHERITED.map((_, turn) => ["script", namedFrom(INHERITED, turn), "game.html"]),
  ])) {
    const out = join(tempFolder(), name);
    await runHere("build", awkwardGame(format, style), "--out", out);
    await page.goto(fileUrl(name === "site" ? join(out, "index.html") : out));
    const seen = await page.evaluate(
      `(${tour})(${SESSION_IN_PAGE}, ${JSON.stringify(FORMATS[format].inputs)}, ${obeyed})`,
    );
    expect(seen).toMatchObject({
      obeyed: [],
      text: expect.stringContaining(style === MARKED ? "<x-mark" : "__proto__"),
    });
    if (format === "script") expect(new Set(seen.modes).size).toBe(5);
    if (name !== "site") continue;

    expect(await page.locator(".scenery img").evaluate((image) => [image.naturalWidth, image.naturalHeight])).toEqual([
      40, 20,
    ]);
    const picture = readdirSync(join(out, "assets")).find((each) => each.endsWith(".svg"));
    await page.goto(fileUrl(join(out, "assets", picture)));
    expect(await page.evaluate(() => [document.documentElement.localName, window.marked])).toEqual(["svg", undefined]);
  }
});

/** Presses some buttons of a map, and looks at what each shows. */
async function expectOnlyTextBehind(page, buttons) {
  let text = "";
  for (const button of await page.locator(buttons).all()) {
    await button.dispatchEvent("click");
    expect(await page.evaluate(obeyed)).toEqual([]);
    text += await page.locator("main").textContent();
  }
  expect(text).toContain("<x-mark");
}

test.runIf(isThorough).for(Object.keys(FORMATS))("marks stay text in the map of a %s", async (format) => {
  const [game, map] = [awkwardGame(format, MARKED), join(tempFolder(), "map.html")];
  wend(["map", game, "--out", map]);
  const page = await open(fileUrl(map));
  await page.fill("#search", "x");
  await expectOnlyTextBehind(page, "#fit, #start, #overview");
});

test.runIf(isThorough)(
  "marks stay text in the studio, whose pictures keep their size and colour, and lose their scripts",
  async () => {
    const page = await open(await serve("dev", awkwardGame("script", MARKED)));
    await eventually(() => page.locator("#verdict").textContent()).toMatch(/trap/);
    await expectOnlyTextBehind(page, "#tabs button, #verdict, #here");

    const preview = page.frames()[1];
    expect(await preview.evaluate(obeyed)).toEqual([]);
    const picture = await preview.locator(".scenery img").evaluate(async (image) => {
      const pen = new OffscreenCanvas(40, 20).getContext("2d");
      await image.decode();
      pen.drawImage(image, 0, 0);
      const source = await (await fetch(image.src)).text();
      return {
        size: [image.naturalWidth, image.naturalHeight],
        corner: [...pen.getImageData(39, 19, 1, 1).data],
        source,
      };
    });
    expect(picture).toEqual({
      size: [40, 20],
      corner: [0, 170, 0, 255],
      source: expect.not.stringContaining("marked"),
    });
  },
);
