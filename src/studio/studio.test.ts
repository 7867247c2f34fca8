import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import {
  eventually,
  expectLine,
  expectNoViolations,
  open,
  press,
  serve,
  stopServing,
  test,
  textOf,
} from "../../test/support/browser.ts";
import { gameFolder, tempFolder, wend } from "../../test/support/games.ts";
import { editorText, expectSaved, expectTexts, goToEndOf } from "../../test/support/studio.ts";
import { isThorough } from "../../test/support/thorough.ts";
import { load } from "../hosts/node/load.ts";
import { runWalkthrough } from "../tools/walkthrough/run.ts";

const HALL = `
[status.coins]
start = 3
max = 9

[item.key]
name = "Key"

[dialogue.hall]
text = "A key hangs by the door."
option = [{ text = "Take it", do = ["get key", "coins += 2"], next = "door" }]

[dialogue.door]
lines = """
The door is oak.
It has a lock.
"""
option = [{ text = "Unlock it", if = "has key", next = "out" }]

[dialogue.out]
text = "Daylight."
end = "Out"
`;

/** As many editors save: a new file takes the place of the old. */
function save(folder, script) {
  writeFileSync(join(folder, "script.toml~"), script);
  renameSync(join(folder, "script.toml~"), join(folder, "script.toml"));
}

/** The id on the box that the map has lit. */
const litBox = (page) =>
  page.evaluate(() => {
    const ring = document.querySelector(".here")?.getBoundingClientRect();
    const isInside = ({ x, y }) => ring && x > ring.left && x < ring.right && y > ring.top && y < ring.bottom;
    return [...document.querySelectorAll(".box .id")].find((id) => isInside(id.getBoundingClientRect()))?.textContent;
  });

test("an edit shows at the same place, a broken one keeps the game running, and a trap appears on the map", async () => {
  const folder = gameFolder(HALL);
  const page = await open(await serve("dev", folder));
  const game = page.frameLocator("#preview");
  await expectTexts(page, "#verdict", ["Proved: no traps"]);
  expect(await litBox(page)).toBe("hall");
  await press(game, /Take it/);
  await press(game, "Continue");
  await expectLine(game, "It has a lock.");
  await eventually(() => litBox(page)).toBe("door");

  const edited = HALL.replace("It has a lock.", "It is old.\nIt has a brass lock.");
  writeFileSync(join(folder, "script.toml"), edited);
  await expectLine(game, "It has a brass lock.");
  expect(await textOf(game, ".glance b")).toEqual(["5"]);

  save(folder, edited.replace('next = "out"', 'next = "oot"'));
  await expectTexts(page, ".problem.is-error :is(b, .where, mark)", [
    'There is no dialogue "oot"',
    "script.toml:19:56",
    '"oot"',
  ]);
  await press(game, /Unlock it/);
  await expectLine(game, "Daylight.");

  save(folder, edited.replace("option = [", 'option = [{ text = "Leave it", next = "door" }, '));
  await expectTexts(page, "#verdict", ["1 trap"]);
  await expectTexts(page, "#stage .box.trap .id", ["door"]);
  expect(await textOf(page, "#stage .edge.fatal .label")).toEqual([expect.stringContaining("Leave it")]);
  await expectLine(game, "Daylight.");

  await page.click("#verdict");
  await press(page, "Replay: Stuck at door");
  await expectLine(game, "The door is oak.");
  expect(await textOf(game, ".glance b")).toEqual(["3"]);
  await press(page, "One step back");
  await expectLine(game, "A key hangs by the door.");
  await expectNoViolations(page, "studio");
});

test("a game that starts broken can be mended, entered at any line, changed, reloaded and saved as a walkthrough", async () => {
  const folder = gameFolder("[dialogue.hall");
  const page = await open(await serve("dev", folder));
  const game = page.frameLocator("#preview");
  await page.locator("#no-game").waitFor();
  save(folder, `${HALL}\n[dialogue.attic]\ntext = "Dust."\nend = "Up"`);
  await expectLine(game, "A key hangs by the door.");
  await expectTexts(page, "#verdict", ["1 unreachable ending"]);

  const jumpTo = async (words) => {
    await page.fill("#search", words);
    await page.click(".result");
    await page.locator(".jump", { hasText: words }).click();
  };
  await jumpTo("Dust.");
  await expectTexts(page, "#note", ["No play ever arrives at that line of attic."]);
  await jumpTo("It has a lock.");
  await expectLine(game, "It has a lock.");

  await press(page, "Walkthrough");
  await page.getByLabel("Name of the walkthrough").fill("to the door");
  await press(page, "Save");
  await page.getByText("Saved tests/to the door.walk").waitFor();
  const walkthrough = readFileSync(join(folder, "tests/to the door.walk"), "utf8");
  expect(walkthrough).toContain("> Take it\n...\n? at door\n? status coins == 5\n? has key\n");
  expect(runWalkthrough(load(folder).reading.game, walkthrough)).toMatchObject({ failures: [], met: 3 });

  await press(page, "State");
  const coins = page.locator(".holding", { hasText: "coins" }).locator("input");
  await coins.fill("12");
  await coins.press("Enter");
  await page.locator(".holding", { hasText: "key" }).locator("input").uncheck();
  await page.reload();
  await expectLine(game, "It has a lock.");
  expect(await textOf(game, ".glance b")).toEqual(["9"]);
  expect(await game.locator(".choices button").getAttribute("aria-disabled")).toBe("true");

  await press(page, "Walkthrough");
  const [fromState] = await textOf(page, "#content pre");
  const retitled = load(gameFolder(`name = "Another title"\n${HALL}`)).reading.game;
  expect([fromState.includes(":from"), runWalkthrough(retitled, fromState).failures]).toEqual([true, []]);
});

const ROOMS = `name = "Cellars"
flags = ["lit"]
scene.vault.name = "The undercroft"

[room.hall]
scene = "vault"
desc = "{{if lit}}Bright.{{else}}Gloomy.{{end}} It is cold."
exits.north = { next = "out" }

[dialogue.out]
text = "Daylight."
end = "Out"
`;

test("the editor writes to the disk, and an edit shows after a change of state, and keeps a half-typed command", async () => {
  const folder = gameFolder(ROOMS);
  const page = await open(await serve("dev", folder));
  const game = page.frameLocator("#preview");
  const shown = () => game.locator(".exchanges").textContent();
  await press(page, "State");
  await page.locator(".holding", { hasText: "lit" }).locator("input").check();
  await game.getByRole("textbox").fill("go nor");
  save(folder, ROOMS.replace("It is cold.", "It is damp."));
  await eventually(shown).toContain("Bright. It is damp.");
  expect(await game.getByRole("textbox").inputValue()).toBe("go nor");

  await eventually(() => editorText(page)).toContain("It is damp.");
  await goToEndOf(page, "flags");
  await page.keyboard.type(" # typed");
  await expectSaved(page);
  expect(readFileSync(join(folder, "script.toml"), "utf8")).toBe(
    ROOMS.replace("cold", "damp").replace('"lit"]', "$& # typed"),
  );

  await page.setViewportSize({ width: 700, height: 720 });
  for (const words of ["Gloomy", "undercroft"]) {
    await page.fill("#search", words);
    await expectTexts(page, ".result", [expect.stringContaining(words)]);
  }
});

test.runIf(isThorough)("a tab that is left open starts afresh when another game comes to its port", async () => {
  const [first, second] = [gameFolder(HALL), gameFolder(`name = "Other"\n${HALL}`)];
  const address = await serve("dev", first);
  const page = await open(address);
  const game = page.frameLocator("#preview");
  await press(game, /Take it/);
  await expectLine(game, "The door is oak.");
  await stopServing(address);
  await serve("dev", second, "--port", new URL(address).port);
  await expectTexts(page, "#title", ["Other"]);
  await expectLine(game, "A key hangs by the door.");
});

test.runIf(isThorough)("Restart cancels a jump that is still being looked for, and its note", async () => {
  const page = await open(await serve("dev", gameFolder(HALL)));
  const asked = new Promise((resolve) => page.route("**/way", resolve));
  await expectTexts(page, "#verdict", ["Proved: no traps"]);
  await page.fill("#search", "Daylight.");
  await page.click(".result");
  await page.locator(".jump", { hasText: "Daylight." }).click();
  await expectTexts(page, "#note", [expect.stringContaining("Looking for a way")]);
  await press(page, "Restart");
  await Promise.all([
    page.waitForEvent("requestfinished", (sent) => sent.url().endsWith("/way")),
    (await asked).continue(),
  ]);
  await page.waitForResponse("**/status");
  expect([await textOf(page, "#note"), await textOf(page, "#here")]).toEqual([[""], ["hall"]]);
});

test.runIf(isThorough)("a renamed dialogue is said to be gone, and play is where the same choices lead", async () => {
  const folder = gameFolder(HALL);
  const page = await open(await serve("dev", folder));
  const game = page.frameLocator("#preview");
  await press(game, /Take it/);
  await expectLine(game, "The door is oak.");
  save(folder, HALL.replace('"door"', '"gate"').replace("dialogue.door", "dialogue.gate"));
  await expectTexts(page, "#note", [expect.stringContaining('Play cannot go on at "door"')]);
  await expectTexts(page, "#here", ["gate"]);
  expect(await textOf(game, ".glance b")).toEqual(["5"]);
});

test.runIf(isThorough)(
  "a save arrives in each of seven tabs, which is more than a browser has connections for",
  async () => {
    const folder = gameFolder(HALL);
    const address = await serve("dev", folder);
    const tabs = [await open(address)];
    while (tabs.length < 7) {
      tabs.push(await tabs[0].context().newPage());
      await tabs.at(-1).goto(address);
    }
    save(folder, HALL.replace("option = [", 'option = [{ text = "Leave it", next = "door" }, '));
    for (const tab of tabs) await expectTexts(tab, "#verdict", ["1 trap"]);
  },
);

function ask(address, path, { body, ...headers } = {}) {
  const { hostname, port } = new URL(address);
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, headers, method: body === undefined ? "GET" : "POST" }, async (response) =>
      resolve({ status: response.statusCode, text: await text(response) }),
    )
      .on("error", reject)
      .end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

test("the studio answers only its own page, and reads and writes only the game's own files", async () => {
  const outside = tempFolder();
  writeFileSync(join(outside, "secret.png"), "secret");
  const folder = gameFolder({
    "script.toml": HALL.replace('"Key"', '"Key"\nicon = "key.png"'),
    "key.png": "a key",
    ".env": "secret",
    "run.sh": "secret",
  });
  const address = await serve("dev", folder);
  const origin = address.slice(0, -1);
  const statusOf = async (...words) => (await ask(address, ...words)).status;
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await eventually(() => statusOf("/draft.json")).toBe(200);

  const { storageId, stamps } = JSON.parse((await ask(address, "/files/")).text);
  expect(stamps.map(([path]) => path).sort()).toEqual(["key.png", "script.toml"]);
  const body = { storageId, path: "tests/play.walk", base64: btoa("# mine\n") };
  expect(await statusOf("/draft.json", { host: "game.example" })).toBe(403);
  expect(await statusOf("/status", { origin: "http://game.example" })).toBe(403);
  for (const other of [{}, { origin: "null" }, { origin: "http://127.0.0.1:1" }])
    expect(await statusOf("/write", { body, ...other })).toBe(403);
  expect(await statusOf("/write", { origin, body: "{" })).toBe(400);
  expect(await statusOf("/write", { origin })).toBe(405);

  const [[, icon]] = JSON.parse((await ask(address, "/draft.json")).text).assets;
  expect((await ask(address, `/${icon}`)).text).toBe("a key");
  for (const path of ["/script.toml", "/key.png", "/assets/../script.toml", "/%2e%2e/package.json"])
    expect(await statusOf(path)).toBe(404);
  renameSync(join(folder, "key.png"), join(folder, "old.png"));
  symlinkSync(join(outside, "secret.png"), join(folder, "key.png"));
  for (const path of [icon, "files/key.png", "files/.env", "files/run.sh", "files/..%2Fgame%2Fscript.toml"])
    expect(await statusOf(`/${path}`)).toBe(404);

  const post = async (path, sent) => JSON.parse((await ask(address, path, { origin, body: sent })).text);
  const refused = { refusal: expect.any(String) };
  for (const sent of ["null", { place: "0" }, { place: 0, draft: "old" }])
    expect(await post("/way", sent)).toEqual(refused);
  for (const path of ["../up.toml", join(outside, "a.toml"), "", ".git/a.toml", "run.sh", "package.json", "key.png", 7])
    expect(await post("/write", { ...body, path })).toEqual(refused);
  expect(await post("/write", { ...body, storageId: "another game" })).toEqual(refused);
  expect(existsSync(join(folder, "tests"))).toBe(false);
  symlinkSync(outside, join(folder, "tests"));
  expect(await post("/write", body)).toEqual(refused);
  expect(readdirSync(outside)).toEqual(["secret.png"]);
  renameSync(join(folder, "tests"), join(folder, "link"));
  mkdirSync(join(folder, "tests"));
  expect(await post("/write", body)).toEqual({ stamp: expect.any(String) });
  expect(await post("/write", { ...body, base64: btoa("# other\n") })).toBe("overtaken");
  expect(readFileSync(join(folder, "tests/play.walk"), "utf8")).toBe("# mine\n");
});

test("the studio outlasts its game's folder, and follows the one that takes its place", async () => {
  const folder = gameFolder(HALL);
  const address = await serve("dev", folder);
  const draft = async () => (await ask(address, "/draft.json")).text;
  await eventually(draft).toContain("Daylight.");

  const { storageId } = JSON.parse(await draft());
  renameSync(folder, join(tempFolder(), "old"));
  const body = { storageId, path: "a.toml", base64: "" };
  const saved = await ask(address, "/write", { origin: address.slice(0, -1), body });
  expect(JSON.parse(saved.text)).toEqual({ refusal: "The game's folder has been moved or removed." });

  mkdirSync(folder);
  for (const light of ["Moonlight.", "Starlight."]) {
    save(folder, HALL.replace("Daylight.", light));
    await eventually(draft).toContain(light);
  }
});

test("the studio and the browser player say that their port is taken, and end", async () => {
  const folder = gameFolder({ "script.toml": HALL });
  const { port } = new URL(await serve("dev", folder));
  for (const command of [["dev"], ["play", "--web"]]) {
    const { status, stderr } = wend([...command, folder, "--port", port], [], { timeout: 20_000 });
    expect([status, stderr]).toEqual([2, expect.stringContaining("is taken")]);
  }
});
