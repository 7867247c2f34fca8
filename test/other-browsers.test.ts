// `npm run test:firefox` and `npm run test:webkit` run these.
import { join } from "node:path";
import { beforeAll, describe, test } from "vitest";
import { build, CELLAR, eventually, host, INN } from "./support/browser.ts";
import { gameFolder, ROOT, tempFolder } from "./support/games.ts";
import { studioSite, TUTORIAL } from "./support/studio.ts";
import { otherBrowser, startBrowser } from "./support/webdriver.ts";

const ENTER = "\uE007";
const buttonWith = (words) => `//button[contains(., "${words}")]`;

describe.runIf(otherBrowser)(`in ${import.meta.env.MODE}`, () => {
  let browser;
  beforeAll(async () => {
    browser = await startBrowser();
  });

  const textIn = (selector) => browser.run((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  const expectText = (selector, words) => eventually(() => textIn(selector)).toContain(words);
  const playRelease = async (game) => browser.go(`${await host(build(game, join(tempFolder(), "site")))}/`);

  test("a novel shows its pictures, and resumes after a reload", async () => {
    await playRelease(gameFolder(INN));
    await browser.click(buttonWith("New game"));
    await browser.find(".line");
    for (const key of [ENTER, ENTER, ENTER]) await browser.type("body", key);
    await eventually(() => browser.run(() => [...document.images].some((image) => image.naturalWidth > 0))).toBe(true);
    const line = await textIn(".line");
    await browser.reload();
    await browser.click(buttonWith("Continue"));
    await expectText(".line", line);
  });

  test("a story in ink is played to its end", async () => {
    await playRelease(gameFolder({ "story.ink": "Rain.\n* [Walk] Wet through.\n-> END" }));
    for (const words of ["New game", "Walk"]) await browser.click(buttonWith(words));
    await browser.find(".ending");
    await expectText("#wend", "Wet through.");
  });

  test("an adventure takes typed commands, and starts a duel", async () => {
    await playRelease(gameFolder(CELLAR));
    await browser.click(buttonWith("New game"));
    await browser.type("input", `take all. use key. down. attack rat${ENTER}`);
    await expectText(".fight", "rat");
  });

  test("a day of survival ends", async () => {
    await playRelease(join(ROOT, "templates/survival"));
    await browser.click(buttonWith("New game"));
    await browser.click(buttonWith("End the day"));
    await eventually(async () => {
      await browser.type("body", "1");
      return textIn("#wend");
    }).toContain("Day 2");
  });

  test("a level is won by a held key", async () => {
    await playRelease(gameFolder({ "maps/1.txt": "0 0 0\n# f |\n", "maps/2.txt": "# i |\n" }));
    for (const words of ["Play", "Level 1"]) await browser.click(buttonWith(words));
    await browser.find(".course.ready");
    await browser.hold("d", 2000);
    await expectText("#wend", "Through the gate");
  });

  test("the studio finds a trap as it is typed, keeps it through a reload, and packs a zip", async () => {
    await browser.go(await studioSite());
    await browser.click(buttonWith("Story in ink"));
    await expectText("#verdict", "Proved: no traps");
    await browser.click("#home");
    await browser.find(".own");
    await browser.run((script) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([script], "script.toml"));
      document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
    }, TUTORIAL.script);
    await expectText("#verdict", "Proved: no traps");
    await browser.click('//div[@class="cm-line"][. = "option = ["]');
    await browser.type(".cm-content", TUTORIAL.trap[1]);
    await expectText("#verdict", "1 trap");
    await browser.reload();
    await expectText("#verdict", "1 trap");
    await browser.click("#export-zip");
    await expectText("#remark", "Made script.zip");
  });
});
