import { describe, expect, test } from "vitest";
import { loadGame, startPlaythrough } from "../src/index.ts";
import { playFolder, sendAll, wend } from "./support/games.ts";

const FULL = { hp: 100, hydration: 100, hunger: 100, mentality: 100 };
const END_DAY = "1";
// Outcomes for `:roll`. A die's is one less than its face.
const [RAIN, THUNDERSTORM, BODY, REMAINS, DROPPINGS, ATTACK] = [0, 1, 2, 3, 4, 5];
const ATTACKERS = ["bear", "crocodile", "wolf", "cannibal", "zombie"];
const FINDS = {
  ...{ soda: 5, urine: 5, coconut: 5, "dirty-water": 5, meat: 5, berries: 5, worm: 5, mushroom: 5 },
  ...{ herb: 5, pill: 5, bandage: 5, "first-aid-kit": 2, sedative: 3, rock: 15, knife: 15 },
  ...{ leaf: 3, newspaper: 3, volleyball: 1, flashlight: 1, "handheld-game": 1, seashell: 1 },
};
const find = (id) => Object.keys(FINDS).indexOf(id);
const THREE_LEAVES = [find("leaf"), find("leaf"), find("leaf")];
const roll = (...outcomes) => `:roll ${outcomes.flat().join(" ")}`;

/** A morning with these statuses, the day among them, and with these items beside the stick. */
async function morning(status = {}, items = {}) {
  const play = await playFolder("castaway");
  const save = JSON.parse(JSON.stringify(play.save()));
  save.state.status = { you: { ...FULL, day: 1, ...status } };
  save.state.inventory = { you: { "clean-water": 0, "energy-bar": 0, stick: 1, ...items } };
  expect(play.restore(save).error).toBeUndefined();
  return play;
}

const choose = (play, name) =>
  sendAll(play, `${play.frame.choices.findIndex(({ text }) => text.startsWith(name)) + 1}`);

async function attackedBy(id, items, status) {
  const play = await morning({ day: 2, ...status }, items);
  sendAll(play, roll(ATTACK, ATTACKERS.indexOf(id), 0, 0, THREE_LEAVES), END_DAY);
  return play;
}

function roundsWith(play, weapon) {
  let rounds = 0;
  for (; play.frame.mode === "fight"; rounds++) choose(play, weapon);
  return rounds;
}

test("play starts on day 1 in full health, with water, an energy bar and the stick", async () => {
  const { frame } = await playFolder("castaway");
  expect(frame).toMatchObject({ mode: "survival", day: 1, awaiting: "choice" });
  expect(Object.entries(frame.status)).toEqual(Object.entries(FULL));
  expect(frame.inventory).toEqual({ "clean-water": 1, "energy-bar": 1, stick: 1 });
});

test("every day has its own words, and a low status adds a warning", async () => {
  const texts = new Set();
  const play = await morning();
  const save = JSON.parse(JSON.stringify(play.save()));
  for (let day = 1; day < 50; day++) {
    save.state.status.you.day = day;
    texts.add(play.restore(save).text);
  }
  expect(texts.size).toBe(49);
  expect(texts).not.toContain("");
  expect((await morning({ day: 16, hydration: 10 })).frame.text).toBe(
    "You sit in the deckchair. You have stopped sweating. Without a drink, tonight could be the last.",
  );
});

describe("items", () => {
  const HALF = { hp: 40, hydration: 40, hunger: 40, mentality: 40 };

  test.each([
    ["clean-water", { hydration: 50 }],
    ["soda", { hydration: 45, mentality: 45 }],
    ["urine", { hydration: 45, mentality: 35 }],
    ["coconut", { hydration: 50 }],
    ["dirty-water", { hydration: 45, hp: 35 }],
    ["energy-bar", { hunger: 50 }],
    ["meat", { hunger: 50 }],
    ["berries", { hunger: 45 }],
    ["worm", { hunger: 50, mentality: 30 }],
    ["mushroom", { hunger: 45, hp: 35 }],
    ["herb", { hp: 45 }],
    ["pill", { hp: 50 }],
    ["bandage", { hp: 55 }],
    ["first-aid-kit", { hp: 90 }],
    ["sedative", { mentality: 60 }],
    ["leaf", {}],
    ["newspaper", {}],
    ["volleyball", { mentality: 50 }],
    ["handheld-game", { mentality: 50 }],
    ["seashell", { mentality: 45 }],
  ])("using one %s takes statuses of 40 to %j, and no time", async (id, changed) => {
    const { status, inventory, day } = sendAll(await morning(HALF, { [id]: 2 }), "2");
    expect({ status, inventory, day }).toEqual({
      status: { ...HALF, ...changed },
      inventory: { [id]: 1, stick: 1 },
      day: 1,
    });
  });

  test("a status stops at 100", async () => {
    expect(sendAll(await morning({ hp: 99 }, { bandage: 1 }), "2").status).toEqual(FULL);
  });

  test("weapons and the flashlight cannot be used by day", async () => {
    const { frame } = await morning({}, { rock: 1, knife: 1, spear: 1, flashlight: 1 });
    expect(frame.choices).toEqual([{ text: "End the day", enabled: true }]);
  });

  test("each card of the deck gives its item", async () => {
    for (const id of Object.keys(FINDS)) {
      const frame = sendAll(await morning(), roll(0, 0, find(id), find(id), find(id)), END_DAY);
      expect(frame.inventory).toEqual({ stick: 1, [id]: 3 });
    }
  });

  test("each is found as often as its weight says, within four standard errors", async () => {
    const { game } = await loadGame("castaway");
    const packs = Array.from({ length: 4000 }, (_, seed) => startPlaythrough(game, { seed }).send(END_DAY).inventory);
    const draws = packs.length * 3;
    for (const [id, weight] of Object.entries(FINDS)) {
      const found = packs.reduce((sum, pack) => sum + (pack[id] ?? 0), 0);
      const chance = weight / 100;
      expect(Math.abs(found - draws * chance), id).toBeLessThan(4 * Math.sqrt(draws * chance * (1 - chance)));
    }
  });
});

describe("the night", () => {
  test("raises the day, rolls for Hydration and then Hunger, and draws three items", async () => {
    const frame = sendAll(await morning(), roll(0, 9, find("rock"), find("soda"), find("rock")), END_DAY);
    expect(frame).toMatchObject({ mode: "survival", day: 2, status: { ...FULL, hydration: 99, hunger: 90 } });
    expect(frame.inventory).toEqual({ stick: 1, rock: 2, soda: 1 });
  });

  test.each([
    [{ hunger: 51, mentality: 50 }, 100],
    [{ hunger: 50 }, 95],
    [{ mentality: 49 }, 95],
    [{ hunger: 1, mentality: 0 }, 95],
  ])("from %j, with rolls of 1, leaves HP at %i", async (status, hp) => {
    expect(sendAll(await morning(status), roll(0, 0), END_DAY)).toMatchObject({ status: { hp }, ending: null });
  });

  test.each([
    ["thirst", "Bone Dry", { hydration: 1 }],
    ["wounds", "Worn Through", { hp: 5, hunger: 10 }],
    ["wounds", "Worn Through", { hp: 5, hunger: 10, hydration: 1 }],
    ["thirst", "Bone Dry", { day: 49, hydration: 1 }],
    ["wounds", "Worn Through", { day: 49, hp: 5, mentality: 10 }],
  ])("ends in %s (%s) from %j, and draws nothing", async (ending, endingTitle, status) => {
    const frame = sendAll(await morning(status), roll(0, 0), END_DAY);
    expect(frame).toMatchObject({ ending, endingTitle, day: (status.day ?? 1) + 1 });
    expect(frame.inventory).toEqual({ stick: 1 });
  });

  test("that leads to day 50 wins, however narrowly", async () => {
    const play = await morning({ day: 49, hp: 6, hydration: 2, hunger: 0 });
    expect(sendAll(play, roll(0, 0), END_DAY, "", "")).toMatchObject({
      ending: "rescued",
      endingTitle: "Rescued",
      day: 50,
      status: { hp: 1, hydration: 1 },
    });
  });

  test.each([
    ["rain", RAIN, { hp: 90 }, { "clean-water": 1 }],
    ["thunderstorm", THUNDERSTORM, { hp: 90, mentality: 95 }, { "clean-water": 1 }],
    ["body", BODY, { mentality: 90 }, {}],
    ["remains", REMAINS, { mentality: 90 }, {}],
    ["droppings", DROPPINGS, { mentality: 95 }, {}],
  ])("of the %s is one line, and comes before the rolls", async (at, card, changed, gained) => {
    const play = await morning({ day: 2 });
    const frame = sendAll(play, roll(card, 1, 2, THREE_LEAVES), END_DAY);
    expect(frame).toMatchObject({ at, day: 3, status: { ...FULL, ...changed } });
    expect(sendAll(play, "")).toMatchObject({
      at: "island",
      day: 3,
      status: { ...changed, hydration: 98, hunger: 97 },
    });
    expect(play.frame.inventory).toEqual({ stick: 1, leaf: 3, ...gained });
  });

  test("has an event only before every third day", async () => {
    const eventful = [];
    for (let day = 1; day <= 10; day++) {
      const frame = sendAll(await morning({ day }), END_DAY);
      if (frame.mode !== "survival") eventful.push(frame.day);
    }
    expect(eventful).toEqual([3, 6, 9]);
  });

  test("stops before the rolls if its event takes the last HP", async () => {
    const frame = sendAll(await morning({ day: 2, hp: 10, hydration: 1 }), roll(RAIN), END_DAY, "");
    expect(frame).toMatchObject({ ending: "wounds", status: { hp: 0, hydration: 1, hunger: 100 } });
  });

  test("charges for Mentality that its own event has lowered", async () => {
    expect(sendAll(await morning({ day: 2, mentality: 59 }), roll(BODY), END_DAY, "").status.hp).toBe(95);
  });
});

describe("an attack", () => {
  test.each([
    ["bear", "You: 90 of 100. Bear: 95 of 100.", 10, 75],
    ["crocodile", "You: 85 of 100. Crocodile: 75 of 80.", 7, 75],
    ["wolf", "You: 80 of 100. Wolf: 55 of 60.", 5, 75],
    ["cannibal", "You: 85 of 100. Cannibal: 95 of 100.", 7, 50],
  ])("by the %s beats the stick, which is never used up", async (id, afterOne, rounds, hp) => {
    const play = await attackedBy(id);
    expect(sendAll(play, "", "1").text).toContain(afterOne);
    expect(play.frame.status).toEqual(FULL);
    expect(1 + roundsWith(play, "Stick")).toBe(rounds);
    expect(play.frame).toMatchObject({ at: `${id}-wins`, status: { hp } });
    expect(sendAll(play, "")).toMatchObject({ at: "island", day: 3, status: { hp, hydration: 99, hunger: 99 } });
    expect(play.frame.inventory).toEqual({ stick: 1, leaf: 3 });
  });

  test("by the zombie falls to the tenth blow of the stick, since the player strikes first", async () => {
    const play = await attackedBy("zombie", {}, { hp: 1 });
    expect(sendAll(play, "", ...Array(9).fill("1")).text).toContain("You: 10 of 100. Zombie: 5 of 50.");
    expect(sendAll(play, "1")).toMatchObject({ at: "zombie-beaten", status: { hp: 1 } });
  });

  test.each([
    ["bear", "Knife", 5, { knife: 4, rock: 9, spear: 1, meat: 1 }],
    ["crocodile", "Rock", 6, { knife: 9, rock: 3, spear: 1, meat: 1 }],
    ["wolf", "Spear", 1, { knife: 9, rock: 9, meat: 1 }],
    ["cannibal", "Rock", 7, { knife: 9, rock: 2, spear: 2 }],
    ["zombie", "Knife", 3, { knife: 6, rock: 9, spear: 1 }],
  ])("by the %s is beaten with the %s, using up %i", async (id, weapon, rounds, left) => {
    const play = await attackedBy(id, { rock: 9, knife: 9, spear: 1 });
    sendAll(play, "");
    expect(roundsWith(play, weapon)).toBe(rounds);
    expect(play.frame).toMatchObject({ at: `${id}-beaten`, status: FULL });
    expect(play.frame.inventory).toEqual({ stick: 1, ...left });
  });

  test("that takes the last HP loses the game", async () => {
    const play = await attackedBy("cannibal", {}, { hp: 50 });
    sendAll(play, "");
    roundsWith(play, "Stick");
    expect(sendAll(play, "")).toMatchObject({ ending: "wounds", day: 3, status: { hp: 0, hydration: 100 } });
  });

  test("starts afresh on both sides the next time", async () => {
    const play = await attackedBy("wolf");
    sendAll(play, "");
    roundsWith(play, "Stick");
    const frame = sendAll(play, "", END_DAY, END_DAY, roll(ATTACK, ATTACKERS.indexOf("wolf")), END_DAY, "");
    expect(frame.text).toBe("You: 100 of 100. Wolf: 60 of 60.\nChoose a weapon.");
  });

  test.each(ATTACKERS)("by the %s is avoided by spending one flashlight, or fought to keep it", async (id) => {
    expect((await attackedBy(id)).frame).toMatchObject({ at: id, awaiting: "continue", choices: [] });
    const [keeper, play] = [await attackedBy(id, { flashlight: 2 }), await attackedBy(id, { flashlight: 2 })];
    expect(choose(keeper, "Save it")).toMatchObject({ at: `${id}-fight`, inventory: { flashlight: 2 } });
    choose(play, "Use the flashlight");
    expect(sendAll(play, "")).toMatchObject({ at: "island", day: 3, status: { hp: 100 } });
    expect(play.frame.inventory).toEqual({ stick: 1, flashlight: 1, leaf: 3 });
  });
});

test.each([
  ["by day", []],
  ["in a fight", [END_DAY, roll(ATTACK, 0), END_DAY, ""]],
])("anything but a choice is refused %s, and changes nothing", async (_, lines) => {
  const play = await playFolder("castaway");
  const before = sendAll(play, ...lines);
  const { state, luck } = play.save();
  for (const line of [
    "",
    " ",
    "0",
    "-1",
    "99",
    "1.5",
    "1 2",
    "1e0",
    "run",
    "水",
    "__proto__",
    "9".repeat(400),
    ":fly",
  ]) {
    const { error, ...frame } = play.send(line);
    expect(error, line).toEqual(expect.any(String));
    expect({ ...frame, notices: [] }).toEqual({ ...before, notices: [] });
  }
  expect(play.save()).toMatchObject({ state, luck });
});

test("the walkthroughs reach the win and each loss", () => {
  const { passed, walkthroughs } = JSON.parse(wend(["test", "castaway", "--json"]).stdout);
  expect(passed).toBe(true);
  expect(walkthroughs.map(({ ending }) => ending).sort()).toEqual(["rescued", "thirst", "wounds"]);
});
