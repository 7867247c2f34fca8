import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { playFolder, playScript, ROOT, sendAll, tempFolder } from "../../../../test/support/games.ts";
import { sampleOf } from "../../../../test/support/thorough.ts";

const POLAR = readFileSync(join(ROOT, "test/fixtures/polar.toml"), "utf8");
/** Two nights, the second with the wolf, and one round against it. */
const INTO_A_FIGHT = ["1", ":roll 5 2", "1", "", "1"];

const slotsIn = (saves) =>
  readdirSync(saves, { recursive: true })
    .filter((path) => path.endsWith(".json"))
    .map((path) => basename(path));

const anyInput = ({ choices }, step) => (choices.length > 0 ? `${((step * 7) % choices.length) + 1}` : "");

function idleToTheEnd(play) {
  while (play.frame.awaiting !== "none") sendAll(play, play.frame.choices.length > 0 ? "1" : "");
}

describe("the auto slot", () => {
  test.each([
    ["by day", ["1", "2"]],
    ["in a fight", INTO_A_FIGHT],
    ["at a night's event", ["1", ":roll 0", "1"]],
  ])("is written by quitting %s", async (_, lines) => {
    const saves = tempFolder();
    const play = await playFolder("castaway", { saves });
    const left = sendAll(play, ...lines);
    sendAll(play, ":quit");
    expect(sendAll(await playFolder("castaway", { saves, seed: 9 }), ":load auto")).toEqual({ ...left, notices: [] });
  });

  test("is removed by an ending, which leaves the numbered slots", async () => {
    const saves = tempFolder();
    sendAll(await playFolder("castaway", { saves }), "1", ":save 2", ":quit");
    expect(slotsIn(saves).sort()).toEqual(["2.json", "auto.json"]);
    const play = await playFolder("castaway", { saves });
    sendAll(play, ":load auto");
    idleToTheEnd(play);
    sendAll(play, ":quit");
    expect(slotsIn(saves)).toEqual(["2.json"]);
  });

  test.each([
    ["", []],
    ["permadeath = false", ["auto.json"]],
  ])("after an ending with %j is %j", async (setting, slots) => {
    const saves = tempFolder();
    const script = `dialogue.dead = { text = "Dead.", end = true }
      [survival.hut]
      ${setting}
      night = [{ if = "day == 3", next = "dead" }]`;
    sendAll(await playScript(script, { saves }), "1", ":quit");
    expect(sendAll(await playScript(script, { saves }), ":load auto", "1").ending).toBe("dead");
    expect(slotsIn(saves)).toEqual(slots);
  });
});

describe("game_status.txt", () => {
  const WORDS = `day 17 status 61 42 73 84 water 1 2 3 4 5 food 0 7 8 9 10 medicine 11 12 13 14 15
    weapon 1 17 18 19 mystery 20 21 22 23 24 25`;
  const fileOf = (words, lineEnd = "\n") => `${words.split(/\s+/).join(lineEnd)}${lineEnd}`;

  async function besideOriginal(text) {
    const [folder, saves] = [join(tempFolder(), "castaway"), tempFolder()];
    cpSync(join(ROOT, "examples/castaway"), folder, { recursive: true });
    const file = join(folder, "game_status.txt");
    writeFileSync(file, text);
    return { play: await playFolder(folder, { saves }), folder, saves, file };
  }

  test.each(["\n", "\r\n"])("with lines ending in %j is the auto slot, number for number", async (lineEnd) => {
    const frame = sendAll((await besideOriginal(fileOf(WORDS, lineEnd))).play, ":load auto");
    expect(frame).toMatchObject({ mode: "survival", day: 17, notices: [] });
    expect(frame.status).toEqual({ hp: 61, hydration: 42, hunger: 73, mentality: 84 });
    expect(frame.inventory).toEqual({
      ...{ "clean-water": 1, soda: 2, urine: 3, coconut: 4, "dirty-water": 5 },
      ...{ meat: 7, berries: 8, worm: 9, mushroom: 10 },
      ...{ herb: 11, pill: 12, bandage: 13, "first-aid-kit": 14, sedative: 15 },
      ...{ stick: 1, rock: 17, knife: 18, spear: 19 },
      ...{ leaf: 20, newspaper: 21, volleyball: 22, flashlight: 23, "handheld-game": 24, seashell: 25 },
    });
  });

  test.each([
    ["its end cut off", WORDS.replace(" 25", "")],
    ["a number too many", `${WORDS} 26`],
    ["a word for a number", WORDS.replace("61", "lots")],
    ["an unknown heading", WORDS.replace("food", "snacks")],
    ["a heading twice", `${WORDS} day 3`],
  ])("with %s is refused by name, and play goes on", async (_, words) => {
    const { play } = await besideOriginal(fileOf(words));
    expect(play.send(":load auto")).toMatchObject({ day: 1, error: expect.stringContaining("game_status.txt") });
    expect(sendAll(play, "1").day).toBe(2);
  });

  test("with nothing in it is no save", async () => {
    const { play } = await besideOriginal("");
    expect(play.send(":load auto").error).toBe("Auto save is empty.");
  });

  test("gives way to Wend's own auto save, and is never written or removed", async () => {
    const { play, folder, saves, file } = await besideOriginal(fileOf(WORDS));
    sendAll(play, ":load auto", "2", ":quit");
    const resumed = await playFolder(folder, { saves });
    expect(sendAll(resumed, ":load auto").status.hydration).toBe(52);
    idleToTheEnd(resumed);
    expect(slotsIn(saves)).toEqual([]);
    expect(readFileSync(file, "utf8")).toBe(fileOf(WORDS));
  });
});

test.each(
  sampleOf([
    ["the polar expedition", (seed) => playScript(POLAR, { seed })],
    ["Castaway", (seed) => playFolder("castaway", { seed })],
  ]),
)("%s gives the same frames with a save and a load at every step", async (_, start) => {
  const modes = new Set();
  for (const seed of [1, 2, 3]) {
    const [straight, other] = [await start(seed), await start(99)];
    for (let step = 0; straight.frame.awaiting !== "none"; step++) {
      modes.add(straight.frame.mode);
      sendAll(other, ":restart");
      expect(other.restore(JSON.stringify(straight.save()))).toEqual({ ...straight.frame, notices: [] });
      expect(other.view.camp).toEqual(straight.view.camp);
      const input = anyInput(straight.frame, step);
      expect(sendAll(other, input)).toEqual(sendAll(straight, input));
    }
  }
  expect(modes).toEqual(new Set(["survival", "dialogue", "fight"]));
});

test("a version 1 save from a fight in the night finishes the fight, then the night", async () => {
  const play = await playFolder("castaway", { seed: 99 });
  const frame = play.restore(readFileSync(join(ROOT, "test/fixtures/saves-v1/survival.json"), "utf8"));
  expect(frame).toMatchObject({ mode: "fight", at: "wolf-fight", day: 3, notices: [] });
  expect(frame.text).toContain("You: 80 of 100. Wolf: 55 of 60.");
  expect(sendAll(play, "1", "1", "1", "1").at).toBe("wolf-wins");
  expect(sendAll(play, ":roll 0 1 0 0 0", "")).toMatchObject({
    mode: "survival",
    day: 3,
    status: { hp: 75, hydration: 97, hunger: 95, mentality: 100 },
    inventory: { soda: 4 },
  });
});
