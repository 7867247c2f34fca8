import { describe, expect, test } from "vitest";
import { answersIn, lastAnswer } from "../../../../test/support/adventure.ts";
import { COTTAGE } from "../../../../test/support/furnished-world.ts";
import { playScript, problemsIn, sendAll } from "../../../../test/support/games.ts";

const INSIDE = "take key. unlock door. n";
const BELOW = "take torch. switch it on. down";

describe("containers and supporters", () =>
  answersIn(COTTAGE, [
    ["x bench", "On the bench: key, torch (off)."],
    ["x basket", "The basket is empty."],
    ["take hat. put it in basket. take basket / i", "You are carrying: basket, boots (worn).\nIn the basket: hat."],
    ["take hat / put hat on basket", 'It does not go there. Did you mean "put hat in basket"?'],
    ["take hat / put hat / bench", "You put the hat on the bench."],
    ["take hat and key / put them in basket", "You put the key in the basket.\n\nYou put the hat in the basket."],
    ["take hat and key. put hat and key in basket / x basket", "In the basket: key, hat."],
    [
      "take all. put all but the key in basket / i",
      "You are carrying: basket, key, boots (worn).\nIn the basket: torch (off), hat, nail ×3.",
    ],
    ["take all from bench", "Taken: key.\n\nTaken: torch."],
    ["empty bench into basket / x basket", "In the basket: key, torch (off)."],
    ["take key from basket", "[That is somewhere else.]"],
    ["take key out of the bench", "Taken: key."],
    ["take basket / put basket in basket", "That will not go there."],
    [`${INSIDE} / x ring`, '[You can see no "ring" here.]'],
    [`${INSIDE} / put key in chest`, "The chest is shut."],
    [`${INSIDE}. use key / open chest`, "You open the chest.\nIn the chest: ring."],
    [`${INSIDE}. unlock chest. open it. close it / take ring`, '[You can see no "ring" here.]'],
    [`take hat. ${BELOW} / put hat in crate`, "That will not go there."],
  ]));

describe("part of a pile", () =>
  answersIn(COTTAGE, [
    ["take 2 nails", "Taken: nail ×2."],
    ["take a nail / i", "You are carrying: boots (worn), nail."],
    ["take ten nails", "Taken: nail ×3."],
    ["take nails. put two nails in basket / x basket", "In the basket: nail ×2."],
    ["take nails. put nails in basket. take one nail / x basket", "In the basket: nail ×2."],
    ["take nails / drop 2 nails", "Dropped: nail ×2."],
  ]));

describe("a door", () =>
  answersIn(COTTAGE, [
    ["n", "The door is locked."],
    ["unlock door", "You have nothing that fits the lock."],
    ["take hat / unlock door with hat", "That does not fit the lock."],
    [`${INSIDE} / open door`, "The door is open already."],
    [`${INSIDE}. lock door / open door`, "The door is locked."],
    [`${INSIDE}. lock door / drop key`, "You locked the door with it, so you keep it by you."],
    [`${INSIDE}. lock door. throw key / s`, "The door is locked."],
    [`${INSIDE}. lock door. go through door / x door`, "The door is open."],
  ]));

describe("clothes and switches", () =>
  answersIn(COTTAGE, [
    ["take hat. wear it / i", "You are carrying: hat (worn), boots (worn)."],
    ["wear boots", "The boots are worn already."],
    ["take the boots off", "You take off the boots."],
    ["drop boots. take them / i", "You are carrying: boots."],
    ["drop all", "You have nothing to drop."],
    [`${INSIDE} / turn the radio off`, "You switch the radio off."],
    [`${INSIDE} / switch on radio`, "The radio is on already."],
  ]));

describe("light", () => {
  const [DARK, LIT] = ["Darkness\nIt is too dark to see anything.", "cellar\nYou can see: crate (open)"];
  answersIn(COTTAGE, [
    ["take torch. down / light torch", `You switch the torch on.\n\n${LIT}.\nExits: up.`],
    [`${BELOW}. put torch in crate / close crate`, `You close the crate.\n\n${DARK}`],
    [`${BELOW}. put torch in crate. close crate / x crate`, "[It is too dark to see anything.]"],
    [`${BELOW}. put torch in crate. close crate. open crate / x crate`, "In the crate: torch (on)."],
    ["take torch. down. drop torch / take torch", "Taken: torch."],
    ["down / close crate", "[It is too dark to see anything.]"],
  ]);
});

describe("people", () =>
  answersIn(COTTAGE, [
    ["x twins", "The twins are carrying: map."],
    ["x the twins' map", "Creased."],
    ["x letter", '[You can see no "letter" here.]'],
    ["take map", "[The twins have that. You could ask for it.]"],
    ["topics", "You could talk to the twins about: road."],
    ["say swordfish", "twins: Hush."],
    ["twins, where is the way home?", "twins: Follow us.\n\nThe twins go north."],
    ["ask about road / wait", "Time passes.\n\nThe twins arrive."],
    ["pat dog / down", "The dog follows you.\n\nDarkness\nIt is too dark to see anything."],
  ]));

test("a walker can be followed, and drops a thing where they stand", async () => {
  const play = await playScript(COTTAGE);
  expect(sendAll(play, "take key. unlock door. ask twins about road. follow twins").at).toBe("parlour");
  expect(lastAnswer(play, "shout. s. take map")).toContain("Taken: map.");
});

describe("time", () =>
  answersIn(COTTAGE, [
    [`${INSIDE}. ring. wait / wait`, "Time passes.\n\nThe kettle sings on turn 6."],
    [`${INSIDE}. ring. wait. ring. wait / z`, "Time passes.\n\nThe kettle sings on turn 8."],
    [
      `${INSIDE}. ring. look. i. x radio. close door. open door. wait / z`,
      "Time passes.\n\nThe kettle sings on turn 6.",
    ],
  ]));

test("a dialogue is one turn, and a fuse that is passed over goes off on the next", async () => {
  const play = await playScript(`room.a.on = { verb = "sing", next = "song" }
fuse = { one = { turns = 1, lit = true, next = "song" }, two = { turns = 1, lit = true, next = "bang" } }
dialogue = { song = { text = "La {{turns}}.", return = true }, bang = { text = "Bang {{turns}}.", end = "" } }`);
  const lines = ["sing", "", "", "wait"].map((line) => play.send(line).text.split("\n").at(-1));
  expect(lines).toEqual(["La 0.", "La 1.", "a", "Bang 2."]);
});

test("a save knows a holder by its id, so it opens after an edit that adds another", async () => {
  const play = await playScript(COTTAGE);
  sendAll(play, "take hat and nails. put hat and 2 nails in basket");
  const edited = await playScript(
    COTTAGE.replace("[item]", "[item]\nurn = { contains = [] }").replace('"bench", ', '"urn", "bench", '),
  );
  edited.restore({ ...play.save(), history: undefined, game: edited.game.id });
  expect(lastAnswer(edited, "x basket")).toBe("In the basket: hat, nail ×2.");
});

test.each([
  ["a box inside itself", 'room.a = {}\nitem.a.contains = ["b"]\nitem.b.contains = ["a"]', "bad-value"],
  ["an item in a room and in a box", 'room.a.items = ["a", "b"]\nitem.a.contains = ["b"]\nitem.b = {}', "placed-twice"],
  ["a state that a thing lacks", 'room.a = { items = ["a"], dark = "a is open" }\nitem.a = {}', "bad-expression"],
  [
    "putting on a container",
    'room.a = { items = ["a", "b"], enter.do = "put b on a" }\nitem = { a.contains = [], b = {} }',
    "bad-expression",
  ],
  ["a switch that is neither", 'room.a.items = ["a"]\nitem.a.switch = "up"', "bad-value"],
  ["a fuse of no turns", "room.a = {}\nfuse.a = { turns = 0, lit = true }", "bad-value"],
  ["a fuse that is never started", "room.a = {}\nfuse.a.turns = 1", "unused"],
  ["a door that is no item", 'room.a.exits.up = { to = "a", door = "hatch" }', "unknown-item"],
])("%s is reported", async (_, script, code) => {
  expect(new Set((await problemsIn(script)).map((problem) => problem.split(" ")[0]))).toEqual(new Set([code]));
});
