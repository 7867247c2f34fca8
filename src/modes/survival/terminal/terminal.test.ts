import { describe, expect, it } from "vitest";
import { FakeHost } from "../../../../test/support/fake-host.ts";
import { gameFolder, playFolder, wend } from "../../../../test/support/games.ts";
import { memoryStore } from "../../../core/store.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { SCREENS } from "../../../hosts/cli/screens.ts";
import { playInTerminal } from "../../../players/terminal/play.ts";

const [ENTER, UP, DOWN, RIGHT] = ["\r", "\x1b[A", "\x1b[B", "\x1b[C"];

const hut = (more = ""): string => `
name = "The Hut"
[status.warmth]
name = "Warmth"
max = 30
start = 26
[item.log]
name = "Log"
desc = "Dry\\u001b[31m birch."
category = "Fuel"
effect = "warmth += 8"
max = 99
start = 1
[item.twig]
name = "Twig"
category = "Fuel"
effect = "warmth += 1"
max = 99
start = 2
[item.stone]
name = "Stone"
category = "Tools"
attack = 3
max = 9
start = 2
[item.axe]
name = "Axe"
category = "Tools"
attack = 6
lasting = true
start = 1
[survival.hut]
days = 5
text = "The wind has not dropped."
night = [
  { if = "day == 3", draw = "draughts" },
  { if = "day == 4", draw = "wolves" },
  { do = "warmth -= 5", text = "A bitter night." },
  { if = "day >= 5", next = "thaw" },
  { draw = "woodpile", count = 3 },
]
[deck.woodpile]
cards = [{ item = "twig" }]
[deck.draughts]
cards = [{ next = "draught" }]
[deck.wolves]
cards = [{ event = "wolf" }]
[dialogue.draught]
text = "The door blows in."
return = true
[character.wolf]
name = "Wolf"
fight = { style = "weapons", health = 15, attack = 1, points = 10, lose = "draught" }
[event.wolf]
fight = "wolf"
[dialogue.thaw]
text = "Something is dripping."
end = "Thaw"
${more}`;

async function start({ script = hut(), store = memoryStore(), env = { NO_COLOR: "1" } } = {}) {
  const { game } = await playFolder(gameFolder(script));
  const play = new Playthrough({ ...game, letterDelay: 0 }, { seed: 1, store });
  const host = new FakeHost(env);
  const done = playInTerminal(play, SCREENS, () => undefined, host);
  return { host, play, done, store, screen: await host.press(ENTER) };
}

const TO_THE_WOLF = `ee${ENTER}e`;

describe("a day", () => {
  it("shows the day, the statuses, the cards, the text and the pack at once, without colour", async () => {
    const { host } = await start();
    const screen = await host.press("e");
    for (const part of ["Day 2 of 5", "▼5 21", "3 Fuel", "A bitter night.", "Twig ×5", "Warmth +8", "Damage 6"]) {
      expect(screen).toContain(part);
    }
    expect(host.output).not.toMatch(/[34]8;[25];/);
  });

  it("previews an item with what would be wasted, and prints its description safely", async () => {
    const { host } = await start();
    const screen = await host.press(DOWN);
    expect(screen).toContain("+4/8");
    expect(screen).toContain("Dry�[31m birch.");
  });

  it("keeps the cursor on an item that runs out, so that Enter uses no other", async () => {
    const { host, play } = await start();
    expect(await host.press(DOWN, ENTER.repeat(3))).toContain("Log ×0");
    expect(play.frame.inventory.twig).toBe(2);
    expect(await host.press("u")).toContain("▸Log ×1");
  });

  it("selects a card by its number, and keeps the night's text while it is used", async () => {
    const { host } = await start();
    const screen = await host.press("e2", ENTER);
    expect(screen).toContain("▸Twig ×4");
    expect(screen).toContain("A bitter night.");
  });

  it("keeps the night's text when an item changes the day's own, and after undoing into the day", async () => {
    const { host } = await start({ script: hut().replace("dropped.", "$&{{if warmth < 22}} You shiver.{{end}}") });
    expect(await host.press("e")).toContain("You shiver.");
    const screen = await host.press("2", ENTER);
    expect(screen).toContain("A bitter night.");
    expect(screen).not.toContain("You shiver.");
    expect(await host.press("eu")).toMatch(/Day 2.*A bitter night\./s);
  });

  it("starts with nothing selected, and takes up the old place at the first arrow", async () => {
    const { host } = await start();
    expect(await host.press(DOWN, DOWN, "e", ENTER)).toContain(" Twig ×5");
    expect(await host.press(DOWN)).toContain("▸Twig ×5");
  });

  it("reaches every item of a pack that is taller and wider than the screen", async () => {
    const relic = (index: number): string =>
      `[item.r${index}]\nname = "Relic ${index}"\ncategory = "Box ${Math.max(9, index)}"\nstart = 1`;
    const { host } = await start({ script: hut(Array.from({ length: 18 }, (_, index) => relic(index)).join("\n")) });
    expect(await host.press(RIGHT.repeat(3), UP)).toContain("▹Relic 9");
    expect(await host.press(RIGHT.repeat(8))).toContain("▹Relic 17");
  });

  it("is drawn at any size", async () => {
    const { host } = await start();
    await host.press("e1");
    for (const size of [1, 3, 8, 15]) await host.resize(size * 2, size);
    expect(await host.resize(40, 16)).toContain("▸Twig");
  });
});

describe("a night", () => {
  it("keeps the statuses in sight, and lets Enter be held through an event", async () => {
    const { host, play } = await start();
    expect(await host.press("e1e")).toMatch(/Day 3.*Warmth.*█.*The door blows in/s);
    await host.press(ENTER.repeat(6));
    expect([play.frame.mode, play.frame.day, play.frame.inventory.twig]).toEqual(["survival", 3, 8]);
  });

  it("explains a fight's points until a blow lands, as plain play does", async () => {
    const { host } = await start();
    expect(await host.press(TO_THE_WOLF, ENTER.repeat(3))).toMatch(/10 \/ 10 points.*Blows cost points, not health/s);
    expect(await host.press("1")).not.toContain("Blows cost");
    const script = `
      event.start.fight = "wolf"
      character.wolf.fight = { style = "weapons", health = 9, attack = 1, win = "over", lose = "over" }
      dialogue.over = { text = "Over.", end = "Over" }`;
    const { stdout } = wend(["play", gameFolder({ "script.toml": script }), "--plain"], ["1"]);
    expect(stdout.match(/Blows cost|You strike/g)).toEqual(["Blows cost", "You strike"]);
  });

  it("repeats only the weapon that was picked, and only while it lasts", async () => {
    const { host, play } = await start();
    expect(await host.press(TO_THE_WOLF, ENTER.repeat(3))).toMatch(/Warmth.*Wolf +15 \/ 15.*Stone ×2/s);
    expect(await host.press("1", ENTER.repeat(4))).toMatch(/Wolf .*9 \/ 15/);
    expect(play.frame.inventory.stone).toBeUndefined();
  });
});

describe("Continue", () => {
  it("shows the night's text in the middle of a day, however often play is left", async () => {
    const store = memoryStore();
    for (const keys of ["e2", "2"]) {
      const { host, done } = await start({ store });
      await host.press(keys, ENTER, "q");
      await done;
    }
    const { screen } = await start({ store });
    expect(screen).toContain("Twig ×3");
    expect(screen.match(/A bitter night\./g)).toHaveLength(1);
  });

  it("resumes after quitting, and is gone after the ending", async () => {
    const first = await start();
    await first.host.press("eq");
    await first.done;
    const { host, play, screen } = await start({ store: first.store });
    expect(screen).toContain("Day 2 of 5");
    await host.press(`e${ENTER}e2`, ENTER.repeat(5), "e");
    expect(play.frame.endingTitle).toBe("Thaw");
    expect(play.slots.newest()).toBeUndefined();
  });
});
