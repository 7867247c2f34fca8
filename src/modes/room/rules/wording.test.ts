import { describe, expect, test } from "vitest";
import { answerTo, KITCHEN, lastAnswer, manor } from "../../../../test/support/adventure.ts";
import { playScript, sendAll } from "../../../../test/support/games.ts";

const saying = (rows) =>
  test.each(rows)("%s", async (lines, answer) => expect(await answerTo(...lines.split(" / "))).toBe(answer));

describe("what is not understood is refused with the reason", () => {
  saying([
    ["tkae lamp", '[I do not know the word "tkae". Did you mean "take"?]'],
    ["unlok trapdoor", '[I do not know the word "unlok". Did you mean "unlock"?]'],
    ["frobnicate", '[I do not know the word "frobnicate". Type "help" for the commands.]'],
    ["x lmap", '[You can see no "lmap" here. Did you mean "lamp"?]'],
    ["go nroth", '[You cannot go that way. Did you mean "north"?]'],
    ["west", "[You cannot go that way.]"],
    ["lamp take", '[Begin with what to do, as in "examine brass lamp".]'],
    ["north quickly", '[I understood only as far as "north".]'],
    ["push all", "[Name one thing at a time.]"],
    ["drop it", '[It is not clear what "it" is.]'],
    ["again", "[There is nothing to repeat.]"],
    ["back", "[You know no way back from here.]"],
    ["...", '[Type a command, such as "look" or "help".]'],
  ]);

  test("a very long line or word gets a short answer", async () => {
    expect(await answerTo("look. ".repeat(400))).toBe("[That is too much for one line.]");
    expect(await answerTo(`x ${"z".repeat(1900)}`)).toBe(`[You can see no "${"z".repeat(40)}…" here.]`);
  });
});

describe("a refusal gives away nothing unseen", () =>
  saying([
    ["x ruby", '[You can see no "ruby" here.]'],
    ["x rubu", '[You can see no "rubu" here.]'],
    ["xyzzx", '[I do not know the word "xyzzx". Type "help" for the commands.]'],
    ["n / go panel", "[You cannot go that way.]"],
    ["n / go gab", "[You cannot go that way.]"],
    ["go to hall", "[You cannot go that way.]"],
  ]));

test("a refusal or a mere look costs no turn", async () => {
  const play = await manor();
  const { state, luck } = play.save();
  for (const line of ["tkae lamp", "look", "x lamp", "i", "map", "take key", "west"]) play.send(line);
  expect(play.save()).toMatchObject({ state, luck });
  expect(play.canUndo).toBe(false);
});

describe("a player's habits from other games get a fitting answer", () =>
  saying([
    ["x me", "You look much as usual."],
    ["look north", "You would have to go there to find out."],
    ["go to table", "You are right by it. To go on, name an exit."],
    ["n / go back", KITCHEN],
    ["n / go to the kitchen", KITCHEN],
    ["get coat / wear it / take off coat", "You take off the coat."],
    ["get lamp / put lamp in table", "It does not go there."],
    ["get bread / use bread on me", "That does you good."],
    ["x range", "That is just part of the surroundings."],
    ["x ceiling", "That is just part of the surroundings."],
    ["sit", "That gets you nowhere."],
    ["xyzzy", "That gets you nowhere."],
    ["pick up", "What do you want to pick up?"],
    ["x", "What do you want to examine?"],
    ["n. pull lever. e / talk", "[There is nobody here.]"],
  ]));

describe("a loose reading never does what was not meant", () =>
  saying([
    ["get iron key / close trapdoor", "You cannot close the trapdoor."],
    ["get iron key / look at iron key in trapdoor", "You see nothing special about it."],
    ["n. get fish. s / hit cat with fish", "Violence will not help here."],
    ["get bread / use bread on trapdoor", "That gets you nowhere."],
    ["get bread. n. pull lever. e / eat bread", "Not in here."],
  ]));

describe("names", () => {
  const roomWith = (...names) =>
    playScript(
      `room.hall.items = ${JSON.stringify(names.map((_, index) => `i${index}`))}\n` +
        names.map((name, index) => `item.i${index}.name = "${name}"`).join("\n"),
    );

  test.each([
    [["key", "key ring", "old key"], "take key", "Taken: key."],
    [["iron key", "key rack"], "take key", "Taken: iron key."],
    [["Café crème"], "take cafe", "Taken: Café crème."],
    [["Ключ"], "take КЛЮЧ", "Taken: Ключ."],
    [["Mr. Pell's hat"], "take mr. pells hat. i", "Taken: Mr. Pell's hat.\n\nYou are carrying: Mr. Pell's hat."],
    [["salt and pepper"], "take salt and pepper", "Taken: salt and pepper."],
    [["Now and Then Review"], "take now and then review", "Taken: Now and Then Review."],
    [["in tray"], "get in tray", "Taken: in tray."],
    [["Everything", "pin"], "take everything", "Taken: Everything."],
  ])("among %j, %j finds the right one", async (names, line, answer) => {
    expect(lastAnswer(await roomWith(...names), line)).toBe(answer);
  });
});

describe("in Chinese", () => {
  const GAME = `
language = "zh-TW"
room.hall = { name = "大廳", items = ["lamp", "iron", "brass"], characters = ["cat"], exits.north = "yard" }
room.yard = { name = "院子" }
item = { lamp.name = "油燈", iron.name = "鐵鑰匙", brass.name = "銅鑰匙" }
character.cat = { name = "貓", on = [{ verb = "give", thing = "lamp", do = "remove lamp" }] }
`;

  test.each([
    [["拿油燈"], { lamp: 1 }],
    [["撿起燈。拿鐵鑰匙"], { lamp: 1, iron: 1 }],
    [["拿油燈和銅鑰匙然後丟掉它"], { lamp: 1 }],
    [["拿鑰匙", "銅"], { brass: 1 }],
    [["拿全部", "給貓油燈"], { iron: 1, brass: 1 }],
    [["請拿油燈", "把油燈給貓"], {}],
    [["拿油燈", "把油燈丟掉"], {}],
  ])("%j needs no spaces", async (lines, inventory) => {
    expect(sendAll(await playScript(GAME), ...lines).inventory).toEqual(inventory);
  });

  test.each(["北", "往北", "往北走", "向北"])("%s goes north", async (line) => {
    expect(sendAll(await playScript(GAME), line).at).toBe("yard");
  });

  test("a question repeats the verb as it was typed", async () => {
    expect(sendAll(await playScript(GAME), "拿").text).toMatch(/^[^a-z]*拿[^a-z]*$/);
  });
});
