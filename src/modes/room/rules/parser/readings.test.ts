import { describe, expect, test } from "vitest";
import { answersIn, lastAnswer } from "../../../../../test/support/adventure.ts";
import { playScript } from "../../../../../test/support/games.ts";

const GAME = `
flags = ["done"]

[room.shed]
name = "Shed"
items = ["oil", "box", "straw", "coin", "ink", "nail"]
exits.north = { to = "yard", aliases = ["out"] }
scenery = { wheel = "Rusty.", hatch = "Stiff.", window = "Rain.", yard = "North.", bench = "Low." }
on = [
  { verb = "use", thing = "oil", with = "wheel", do = "done = true", text = "Oiled." },
  { verb = "use", thing = "oil", with = "hatch", do = "done = true", text = "The hatch gives." },
  { verb = ["turn", "open"], thing = "wheel", text = "It is stuck." },
  { verb = "jump", thing = "bench", text = "Cleared." },
]

[room.yard]
name = "Yard"
exits.south = "shed"
scenery = { well = "Deep." }
on = [
  { verb = "drop", thing = "coin", with = "well", do = "remove coin", text = "Splash." },
  { verb = "drop", thing = "box", with = "well", text = "It would not fit." },
]

[item]
oil = {}
box = {}
coin = {}
ink.name = "bottle of ink"
nail.max = 5
straw.use = { with = "box", do = "remove straw", text = "Packed." }
`;

const YARD = "Yard\nExits: south.";

const saying = (rows) => answersIn(GAME, rows);

describe("a second thing is filled in only where nothing else can be meant", () =>
  saying([
    ["get oil / use oil", "What do you want to use the oil on?"],
    ["get oil / use oil / on the hatch", "The hatch gives."],
    ["get oil / use wheel", "What do you want to use on the wheel?"],
    ["get oil / use wheel / oil", "Oiled."],
    ["get oil / open hatch", "What do you want to open the hatch with?"],
    ["get oil / open hatch / oil", 'You cannot open the hatch. Did you mean "use oil on hatch"?'],
    ["get oil / open hatch / oil / yes", "The hatch gives."],
    ["get oil / open wheel", "It is stuck."],
    ["get all / use straw", "Packed."],
    ["get all / open box", "You cannot open the box."],
    ["get coin. n / drop coin", "Dropped: coin."],
    ["get coin. n / drop coin in well", "Splash."],
  ]));

describe("one of a counted item has no count", () =>
  saying([
    ["get nail", "Taken: nail."],
    ["get nail / drop nail", "Dropped: nail."],
  ]));

describe("the line goes on when all is nothing", () =>
  saying([
    ["n / get all. x well", "There is nothing here to take.\n\nDeep."],
    ["drop all. x wheel", "You have nothing to drop.\n\nRusty."],
  ]));

describe("small words are not taken for things", () =>
  saying([
    ["look out of the window", "Rain."],
    ["get ink. n / drop of", '[You can see no "of" here.]'],
    ["jump over the bench", "Cleared."],
    ["sit down", "That gets you nowhere."],
    ["lie down", "That gets you nowhere."],
  ]));

describe("an exit is found", () =>
  saying([
    ["go outside", YARD],
    ["n. s / go to the yard", YARD],
    ["n. s / enter yard", YARD],
  ]));

test("health is the score", async () => {
  const play = await playScript(GAME);
  expect(lastAnswer(play, "health")).toBe(lastAnswer(play, "score"));
});
