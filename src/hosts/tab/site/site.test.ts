import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import {
  build,
  eventually,
  expectLine,
  expectNoViolations,
  host,
  INN,
  open,
  press,
  startGame,
  test,
  textOf,
} from "../../../../test/support/browser.ts";
import { gameFolder, hasShared, ROOT, SHARED, tempFolder } from "../../../../test/support/games.ts";
import { blocks } from "../../../../test/support/manual.ts";
import {
  download,
  drop,
  editorText,
  expectTexts,
  expectVerdict,
  goToEndOf,
  openSite,
  openWith,
  paste,
  TUTORIAL,
} from "../../../../test/support/studio.ts";
import { isThorough } from "../../../../test/support/thorough.ts";

const PROVED = "Proved: no traps";

async function addLine(page, [after, line]) {
  await goToEndOf(page, after);
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(line);
}

test("a writer who follows the tutorial plants a trap, replays it, mends it, reloads, and plays the zip", async () => {
  const requests = [];
  const page = await openSite({ prepare: (tab) => tab.on("request", (sent) => requests.push(sent.url())) });
  const [address, game] = [page.url(), page.frameLocator("#preview")];
  await page.getByLabel("Title").fill("The Lighthouse");
  await expectNoViolations(page, "start");
  await press(page, /^Visual novel/);
  await expectTexts(page, "#title", ["The Lighthouse"]);
  await paste(page, TUTORIAL.script);
  await expectLine(game, "The lighthouse is dark, and there is a ship out tonight.");
  await expectVerdict(page, PROVED);

  await addLine(page, TUTORIAL.trap);
  await expectVerdict(page, "1 trap");
  await page.click("#verdict");
  await press(page, "Replay: Stuck at lamp");
  await expectLine(game, "Ninety steps up, the great lamp is waiting.");
  await addLine(page, TUTORIAL.mend);
  // The reload comes at once, before the last keystroke can be counted on to have been stored.
  await page.reload();
  await expectVerdict(page, PROVED);
  expect(await editorText(page)).toContain(TUTORIAL.mend[1]);
  expect(requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url))).toEqual([]);

  const release = gameFolder(unzipSync(await download(page, "Zip for itch.io")));
  const player = await startGame(`${await host(release)}/`);
  for (const choice of [/Take the matches/, /Light it/]) await press(player, choice);
  await expectTexts(player, ".ending h2", ["Safe Harbour"]);
});

test("a dropped zip gives the same releases as wend build, and a project that the command line opens", async () => {
  const { "key.png": key, ...others } = INN;
  const zipped = Object.entries(others).map(([path, content]) => [`inn/${path}`, Buffer.from(content)]);
  const page = await openWith({ "inn.zip": zipSync(Object.fromEntries(zipped)) });
  await page.locator(".cm-lintRange-warning").or(page.locator("#tabs b")).first().waitFor();
  await drop(page, { "key.png": key, "notes.docx": "" });
  await expectTexts(page, "#remark", ['Added "key.png". A game cannot use "notes.docx".']);

  const project = join(tempFolder(), "inn-project.zip");
  writeFileSync(project, await download(page, "Project as a zip"));
  const folder = gameFolder(INN, join(tempFolder(), "inn"));
  const built = (game, name) => readFileSync(build(game, join(tempFolder(), name)));
  const [zip, html] = [await download(page, "Zip for itch.io"), await download(page, "One HTML file")];
  expect([zip.equals(built(folder, "a.zip")), html.equals(built(folder, "a.html"))]).toEqual([true, true]);
  expect(zip.equals(built(project, "a.zip"))).toBe(true);
});

test.runIf(isThorough)(
  "what is dropped and is no game, or leads outside its folder, is refused with the cause",
  async () => {
    const page = await openSite();
    await page.locator(".start").waitFor();
    for (const [files, cause] of [
      [{ "a.zip": zipSync({ "../script.toml": Buffer.from("") }) }, "leads outside the game's folder"],
      [{ "b.zip": "not a zip" }, "cannot be unzipped"],
      [{ "notes.md": "" }, "has no script.toml"],
    ]) {
      await drop(page, files);
      await expectTexts(page, "[role=alert]", [expect.stringContaining(cause)]);
    }
  },
);

test("the editor marks problems, completes, explains and renames, and a click goes to the line", async () => {
  const page = await openWith({ "script.toml": TUTORIAL.script.replace('next = "safe"', 'next = "saef"') });
  await expectTexts(page, ".cm-lintRange-error", ['"saef"']);
  expect(await textOf(page, ".cm-line .is-heading")).toContain("[dialogue.lamp]");
  await page.click(".problem.is-error");
  await expectTexts(page, ".cm-activeLine", [expect.stringContaining("saef")]);
  for (const key of ["ArrowRight", "Delete", "Delete", "Delete", "Delete", "s"]) await page.keyboard.press(key);
  await page.locator(".cm-tooltip-autocomplete li", { hasText: "safe" }).click();
  await expectVerdict(page, PROVED);

  await page.locator(".cm-line .is-key", { hasText: "end" }).hover();
  await expectTexts(page, ".hover", [expect.stringContaining("Ends the game")]);
  await page.locator("#stage .box", { hasText: "Ninety steps" }).click();
  await expectTexts(page, ".cm-activeLine", ["[dialogue.lamp]"]);
  await goToEndOf(page, "[dialogue.lamp]");
  for (const key of ["ArrowLeft", "ArrowLeft", "F2"]) await page.keyboard.press(key);
  await page.getByLabel("Rename everywhere to").fill("top");
  await page.keyboard.press("Enter");
  await eventually(() => editorText(page)).toBe(TUTORIAL.script.replace(/(?<=[."])lamp/g, "top"));
});

test.runIf(hasShared && isThorough)("the faulty Intercept, dropped in, shows its error and replays it", async () => {
  const story = readFileSync(join(SHARED, "games/ink/the-intercept-faulty/TheIntercept.ink"));
  const page = await openWith({ "TheIntercept.ink": story });
  await page.locator("#verdict", { hasText: "1 failing move" }).click({ timeout: 50_000 });
  await page
    .getByRole("button", { name: /^Replay/ })
    .first()
    .click();
  await expectTexts(page, "#note", [expect.stringContaining("The next input is refused")]);
});

test.runIf(isThorough)(
  "once it has loaded, the studio starts a game, proves it and packs it with no network",
  async () => {
    const page = await openSite({ serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await page.context().setOffline(true);
    await page.reload();
    await press(page, /^Story in ink/);
    await expectVerdict(page, PROVED);
    expect(`${await download(page, "One HTML file")}`).toContain("The last tram is late");
    await page.goto(new URL("manual/ink.html", page.url()).href);
    expect(await page.title()).toBe("Stories in ink · Wend");
  },
);

test("the manual's page plays a game with the library, which needs nothing of Node", async () => {
  const { code } = blocks.find(({ page, language }) => page === "docs/library.md" && language === "html");
  const folder = gameFolder({ "index.html": code, "script.toml": TUTORIAL.script });
  cpSync(join(ROOT, "dist/browser"), join(folder, "wend"), { recursive: true });
  const page = await open(`${await host(folder)}/`);
  for (const choice of [/Take the matches/, /Light it/]) await press(page, choice);
  await expectTexts(page, "p", ["The wick catches. Far out, a ship changes its mind."]);
  expect(code.trim().split("\n").length).toBeLessThanOrEqual(12);

  const proof = await page.evaluate(`import("./wend/index.js").then(async ({ loadGame, proveGame }) =>
    proveGame((await loadGame({ files: { "story.ink": "-> a\\n== a\\n* [Go] -> END\\n* [Stay] Oh." } })).game))`);
  expect(proof).toMatchObject({ complete: true, errors: [{ file: "story.ink", line: 4 }] });
  const scripts = readdirSync(join(folder, "wend"), { recursive: true }).filter((path) => path.endsWith(".js"));
  expect(scripts.filter((path) => /["']node:/.test(readFileSync(join(folder, "wend", path), "utf8")))).toEqual([]);
});
