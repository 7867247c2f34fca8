import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FakeHost } from "../../../../test/support/fake-host.ts";
import { gameFolder, playFolder, ROOT } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { memoryStore } from "../../../core/store.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { SCREENS } from "../../../hosts/cli/screens.ts";
import { playInTerminal } from "../../../players/terminal/play.ts";

const [ENTER, TAB, UP, PAGE_UP, F2, CLEAR] = ["\r", "\t", "\x1b[A", "\x1b[5~", "\x1bOQ", "\x15"];
const LAST_PAGE = "\x1b[C".repeat(4);

const CELLAR = readFileSync(join(ROOT, "docs/adventures.md"), "utf8").split(/```(?:toml)?/)[1] ?? "";
const TO_THE_RAT = "take all. wield poker. use key. down\r";

async function start(
  folder = gameFolder(CELLAR),
  env?: Record<string, string>,
  readAsset = (_path: string): Buffer | undefined => undefined,
) {
  const { game } = await playFolder(folder);
  const play = new Playthrough({ ...game, letterDelay: 0 }, { seed: 1, store: memoryStore() });
  const host = new FakeHost(env);
  const done = playInTerminal(play, SCREENS, readAsset, host);
  return { host, play, done, screen: await host.press(ENTER) };
}

/** A paste is drawn once, where typing is drawn at every letter. */
const pasted = (text: string): string => `\x1b[200~${text}\x1b[201~`;

const promptOf = (screen: string): string | undefined => screen.split("\n").at(-2)?.trim();

describe("a room", () => {
  it("echoes commands, and sets off room names and refusals without colour", async () => {
    const { host, screen } = await start(undefined, { NO_COLOR: "1" });
    expect(screen).toContain("◆ Kitchen");
    expect(promptOf(screen)).toContain("What now?");
    expect(await host.press("xyzzy\r")).toMatch(/> xyzzy\n +! /);
    expect(host.output).not.toMatch(/[34]8;[25];/);
  });

  it("takes the letters of shortcuts as typing", async () => {
    const { host } = await start();
    expect(promptOf(await host.press("qsulbtipmh?"))).toBe("> qsulbtipmh?");
  });

  it("completes what is in view, and nothing unseen", async () => {
    const { host } = await start();
    expect(promptOf(await host.press("exam", TAB, "bra", TAB))).toBe("> examine brass lamp");
    expect(promptOf(await host.press(CLEAR, "look. get iron k", TAB))).toBe("> look. get iron key");
    expect(promptOf(await host.press(CLEAR, "get chee", TAB))).toBe("> get chee");
    const first = promptOf(await host.press(CLEAR, "get ", TAB));
    expect(promptOf(await host.press(TAB))).not.toBe(first);
  });

  it("keeps the cursor in view on a long line of wide letters", async () => {
    const { host } = await start();
    expect(promptOf(await host.press("燈".repeat(60), "end"))).toMatch(/燈end$/);
  });

  it("stops a long answer at its first screenful", async () => {
    const verses = Array.from({ length: 50 }, (_, index) => `Verse ${index}.`);
    const { host } = await start(gameFolder(CELLAR.replace("Oak, with a keyhole.", verses.join("\\n"))));
    let read = await host.press("x trapdoor\r");
    expect(read).toContain("▼ Enter");
    read += (await host.press(ENTER)) + (await host.press(ENTER));
    expect(verses.filter((verse) => !read.includes(verse))).toEqual([]);
    expect(await host.press(PAGE_UP.repeat(4))).toContain("◆ Kitchen");
  });

  it("takes an undone turn off the page", async () => {
    const { host, play } = await start();
    const screen = await host.press("get lamp\rundo\r");
    expect(screen).not.toContain("> get lamp");
    expect(play.frame.inventory).toEqual({});
  });

  it("keeps an author's escapes off the terminal", async () => {
    const { host } = await start(gameFolder(CELLAR.replace('"Kitchen"', '"Kit\\u001b]0;chen"')));
    await host.press(F2);
    expect(host.output).not.toContain("\x1b]");
  });

  it("leaves on quit, with a place to continue from", async () => {
    const { host, play, done } = await start();
    await host.press("get lamp\rquit\r");
    await done;
    await host.expectRestored();
    expect(play.slots.newest()).toBeDefined();
  });

  it("maps the rooms seen, a floor at a time", async () => {
    const { host } = await start();
    const screen = await host.press(TO_THE_RAT, "map\r");
    expect(screen).toMatch(/│ +Cellar +│/);
    expect(screen).not.toContain("Kitchen");
    expect(await host.press(PAGE_UP)).toMatch(/│ +Kitchen +│/);
  });
});

describe("a duel", () => {
  it("shows both sides' health, takes single keys, and returns to the room with its history", async () => {
    const { host, play } = await start();
    expect(await host.press(TO_THE_RAT, "attack rat\r")).toMatch(/You +\d+ \/ 20 +Giant rat +\d \/ 8\n +█+.* █+/);
    for (let round = 0; round < 20 && play.frame.mode === "fight"; round++) await host.press("a");
    expect(promptOf(await host.press(UP))).toBe("> attack rat");
    expect(await host.press(CLEAR, "get cheese. up. give cheese\r")).toContain("The End");
  });

  it("takes a typed word as one command, and not as a key for each letter", async () => {
    const { host, play } = await start(
      gameFolder(`room.hall.characters = ["ogre"]\ndialogue.fin = { text = "Done.", end = "" }
        character.ogre.fight = { health = 500, attack = 0, lose = "fin" }`),
    );
    expect(await host.press("attack ogre\r", "attack\r", "drink brandy")).toContain("> drink brandy_");
    expect(await host.press(ENTER)).toContain("not holding that");
    expect([play.frame.mode, play.past.length]).toEqual(["fight", 2]);
    // The key in the place of A on a Russian keyboard.
    await host.press("ф");
    expect(play.past).toHaveLength(3);
  });

  it("draws at any size, as a room and the map do", async () => {
    const { host } = await start();
    for (const keys of [TO_THE_RAT, F2, `${F2}attack rat\r`]) {
      await host.press(keys);
      for (const [columns, rows] of [
        [2, 1],
        [12, 5],
        [40, 12],
        [200, 60],
        [80, 24],
      ])
        await host.resize(columns, rows);
      expect(await host.press()).toMatch(/Cellar|Giant rat/);
    }
  });
});

it.runIf(isThorough)("wins The Winter Palace by its walkthrough", async () => {
  const folder = join(ROOT, "examples/winter-palace");
  const { host, play } = await start(folder, { COLORTERM: "truecolor" }, (path) => readFileSync(join(folder, path)));
  const lines = readFileSync(join(folder, "tests/win.walk"), "utf8").split("\n");
  for (const line of lines.filter((each) => /^[^#?]/.test(each))) {
    if (line === "...") {
      while (play.frame.awaiting === "continue") await host.press(ENTER);
    } else if (line.startsWith("> ")) {
      const number = play.frame.choices.findIndex(({ text }) => text.includes(line.slice(2))) + 1;
      await host.press(LAST_PAGE, `${number}`);
    } else await host.press(play.frame.mode === "room" ? pasted(line) + ENTER : line);
    expect(play.frame.error, line).toBeUndefined();
  }
  expect(play.frame.ending).toBe("win");
  expect(await host.press(LAST_PAGE)).toContain("The End");
});
