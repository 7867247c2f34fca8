import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import {
  ANIMATED,
  build,
  button,
  eventually,
  expectLine,
  expectNoViolations,
  host,
  INN,
  listen,
  open,
  PHONE,
  press,
  singleFile,
  startGame,
  test,
  textOf,
  type,
} from "../../../../test/support/browser.ts";
import { gameFolder, tempFolder } from "../../../../test/support/games.ts";

const STAGE = {
  "script.toml": `name = "Stage"
text_speed = 0
texts = { name = "Robin" }
title_screen.background = "title.png"
scene.hall = { background = "hall.png", alt = "A hall." }
illustration.kiss = { name = "Dawn", picture = "kiss.png" }
character.ann = { name = "Ann", colour = "#ff8080", tachie.default = "ann.png" }
character.bo = { name = "Bo", tachie.default = "bo.png" }
[dialogue.start]
lines = """
{{scene hall}} {{show ann right}} {{ask name}} bo: Who?
{{voice voice.wav}} {{shake}} ann: Hello, {{ruby ah}}{{name}}{{/ruby}}.
{{illustration kiss}} Quick!
"""
option = [{ text = "Speak", next = "spoke" }, { text = "Wait", timeout = 3, next = "late" }]
[dialogue.spoke]
text = "In time."
end = ""
[dialogue.late]
text = "Too late."
end = ""`,
  "languages/fr.po": 'msgctxt "ann"\nmsgid "Hello, {{ruby ah}}{{name}}{{/ruby}}."\nmsgstr "Bonjour, {{name}}."\n',
  "voice.wav": INN["voice.wav"],
  "title.png": INN["key.png"],
  "hall.png": INN["hall.png"],
  "kiss.png": INN["yard.png"],
  "ann.png": INN["host.png"],
  "bo.png": Buffer.concat([INN["host.png"], Buffer.from([0])]),
};

const figuresOn = (page) =>
  page
    .locator(".cast .figure:has(.arriving)")
    .evaluateAll((figures) =>
      figures.map((figure) => [figure.getBoundingClientRect().x > innerWidth / 3, figure.classList.contains("dimmed")]),
    );

test("a staged scene takes a name, switches language in mid-line, and keeps a named save", async () => {
  const page = await startGame(singleFile(STAGE));
  await eventually(() => figuresOn(page)).toEqual([
    [false, false],
    [true, true],
  ]);
  await expectNoViolations(page, "question");
  await page.keyboard.type("Sue Bask");
  await type(page, "Enter");
  await expectLine(page, "Hello, Sue Baskah.");
  expect(await figuresOn(page)).toEqual([
    [false, true],
    [true, false],
  ]);
  expect(await page.evaluate(() => document.querySelector("main").getAnimations().length)).toBe(0);

  await type(page, "b");
  expect(await button(page, "Hear it again").count()).toBe(1);
  await press(page, "Save");
  await press(page, "New slot");
  await page.keyboard.type("By the door");
  await type(page, "Enter");
  await eventually(() => page.locator(".cards li:last-child .thumbnail img").count()).toBe(3);
  await expectNoViolations(page, "saves");
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("fr");
  await page.goBack();
  await eventually(() => page.locator("dialog").count()).toBe(0);
  await expectLine(page, "Bonjour, Sue Bask.");
  await page.reload();
  await press(page, "Charger");
  await button(page, /^By the door/).click();
  await expectLine(page, "Bonjour, Sue Bask.");
});

test("a timed choice runs out, but not in a menu or with the clock off", async () => {
  const page = await startGame(singleFile(STAGE), { ...PHONE, ...ANIMATED, prepare: (page) => page.clock.install() });
  const heard = await listen(page);
  await press(page, "OK");
  await expectLine(page, "Hello, Robinah.");
  await type(page, "Enter");
  await eventually(async () => (await heard()).at(-1)).toContain("In 3 seconds: Wait");
  await type(page, "g");
  await page.clock.runFor(5000);
  expect(await textOf(page, ".gallery b")).toEqual(["Dawn"]);
  await expectLine(page, "Quick!");
  await type(page, "Escape");
  await page.clock.runFor(3500);
  await expectLine(page, "Too late.");
  await type(page, "u", "o");
  await page.getByLabel("Choices can run out of time").uncheck();
  await type(page, "Escape");
  await page.clock.runFor(5000);
  await expectLine(page, "Quick!");
});

test("pictures are fetched one at a time in the order needed, before the game begins", async () => {
  const site = build(gameFolder(STAGE), join(tempFolder(), "site"));
  const html = readFileSync(join(site, "index.html"), "utf8");
  const asked = [];
  const prepare = (page) =>
    page.on("request", (request) =>
      asked.push(new RegExp(`"([\\w.]+)","assets/${request.url().split("/").at(-1)}`).exec(html)?.[1]),
    );
  await open(`${await host(site)}/index.html`, { prepare });
  await eventually(() => asked.filter((path) => path && path !== "title.png")).toEqual([
    "hall.png",
    "ann.png",
    "bo.png",
    "kiss.png",
    "voice.wav",
  ]);
  expect(html).not.toContain("Nueva partida");
});
