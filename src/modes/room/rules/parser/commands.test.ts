import { describe, expect, test } from "vitest";
import { answerTo, HALL, KITCHEN, manor } from "../../../../../test/support/adventure.ts";
import { playScript, sendAll } from "../../../../../test/support/games.ts";

const saying = (rows) =>
  test.each(rows)("%s", async (lines, answer) => expect(await answerTo(...lines.split(" / "))).toBe(answer));
const allSaying = (answer, ...rows) => saying(rows.map((lines) => [lines, answer]));

describe("each way to look describes the room", () => allSaying(KITCHEN, "look", "l", "look around", "x room"));

describe("each way to go north leads to the hall", () =>
  allSaying(`A clock strikes.\n\n${HALL}`, "move north", "n", "north", "go north", "walk to the north", "NORTH."));

describe("each way to ask lists what is held", () =>
  allSaying("You are carrying: arrow ×2.", "inv", "i", "inventory", "take inventory"));

describe("each way to take the lamp takes it", () =>
  allSaying(
    "Taken: brass lamp.",
    ...[
      "get lamp",
      "take lamp",
      "pick up the brass lamp",
      "pick the lamp up",
      "  TAKE   Brass  LAMP ",
      "ｇｅｔ　ｌａｍｐ",
    ],
    ...["get lantern", "nab lamp", "please take that lamp", "take lamp from table", "x lamp / take it", "take / lamp"],
  ));

describe("each way to drop the lamp drops it", () =>
  allSaying(
    "Dropped: brass lamp.",
    ...["drop lamp", "drop it", "put it down", "put lamp on table", "put it on the floor", "drop brass"].map(
      (line) => `get lamp / ${line}`,
    ),
  ));

describe("each way to examine the lamp describes it", () =>
  allSaying("Dented.", "examine lamp", "x lamp", "look at lamp", "look lamp", "search lamp", "lamp", "x lamp / g"));

describe("each way to use the key opens the trapdoor", () =>
  allSaying(
    "It swings up.",
    ...[
      "use iron key",
      "use key on trapdoor",
      "unlock trapdoor",
      "open trapdoor with key",
      "put key in trapdoor / yes",
    ].map((line) => `get iron key / ${line.replace(/(use|with|put) key/, "$1 iron key")}`),
  ));

describe("each way to give the fish feeds the cat", () =>
  allSaying(
    "It purrs.",
    ...[
      "give fish to cat",
      "give fish",
      "give cat the fish",
      "feed cat / fish",
      "use fish on cat / y",
      "x cat / give fish to her",
    ].map((line) => `n. get fish. s / ${line}`),
  ));

describe("each way to address the cook starts her dialogue", () =>
  allSaying("Hungry?", "talk to cook", "talk cook", "ask cook", "ask cook about key", "cook, hello", "talk / cook"));

describe("a thing answers to the verbs that suit it", () =>
  saying([
    ["get coat / wear coat", "You are now wearing: coat."],
    ["get coat / put the coat on", "You are now wearing: coat."],
    ["get poker / wield poker", "You are now wielding: poker."],
    ["get poker / use poker / again", "You are using that already."],
    ["get bread / eat bread", "That does you good."],
    ["n / get potion / drink potion", "That does you good."],
    ["n / read note", "Feed the cat."],
    ["get lamp / light lamp", "It gives light just as it is."],
    ["x cat", "Thin."],
    ["x board", "Scrubbed."],
    ["n / use lever / yes", "Click."],
    ["n / xyzzy", `Whoosh.\n\n${KITCHEN}`],
  ]));

describe("the reports", () => {
  saying([
    ["score", "Health: 20\nExperience: 0\nLevel: 1\nScore: 0"],
    [
      "n / map",
      "Places you have seen:\nKitchen: down → ?, north → Great Hall\nGreat Hall (You are here): south → Kitchen, east → Kitchen",
    ],
    ["drop arrow / i", "You are carrying nothing."],
    ["get coat / wear it / i", "You are carrying: coat (in use), arrow ×2."],
  ]);

  test.each(["help", "?", "help me"])("%s lists the commands", async (line) => {
    const play = await manor();
    expect(play.send(line).text).toBe(play.game.words.helpCommands);
  });
});

describe("several commands on a line", () => {
  allSaying(
    "Taken: brass lamp.\n\nTaken: poker.",
    ...["get lamp. get poker", "get lamp then get poker", "get lamp, and then take poker.", "get lamp and poker"],
    ...["get lamp, poker", "get lamp and take poker", "..get lamp;; get poker!"],
  );
  saying([
    ["n, s", `A clock strikes.\n\n${HALL}\n\n${KITCHEN}`],
    ["get lamp. get moon. get poker", 'Taken: brass lamp.\n\nYou can see no "moon" here.'],
    ["get lamp. talk to cook. get poker", "Taken: brass lamp.\n\nCook: Hungry?"],
    ["x lamp / again and again", "Dented.\n\nDented."],
    ["get lamp. save", 'Taken: brass lamp.\n\nType "save" on a line of its own.'],
  ]);
});

describe("all", () => {
  test.each([
    ["take all", { lamp: 1, iron_key: 1, brass_key: 1, poker: 1, coat: 1, bread: 1, arrow: 4 }],
    ["take all keys", { iron_key: 1, brass_key: 1, arrow: 2 }],
    ["take all. drop all", {}],
    ["take all. drop everything but the lamp and the coat", { lamp: 1, coat: 1 }],
  ])("%s moves what can be moved", async (line, inventory) => {
    expect(sendAll(await manor(), line).inventory).toEqual(inventory);
  });

  test("takes more things than a typed line could name", async () => {
    const ids = Array.from({ length: 120 }, (_, index) => `curious_object_${index}`);
    const play = await playScript(
      `room.hall.items = ${JSON.stringify(ids)}\n${ids.map((id) => `item.${id} = {}`).join("\n")}`,
    );
    expect(Object.keys(sendAll(play, "take all").inventory)).toEqual(ids);
  });
});

describe("an ambiguous name", () => {
  saying([
    ["take key", "Which do you mean: iron key, brass key?"],
    ["take key / iron", "Taken: iron key."],
    ["take key / the brass one", "Taken: brass key."],
    ["take key / 2", "Taken: brass key."],
    ["take key / first", "Taken: iron key."],
    ["take key / both", "Taken: iron key.\n\nTaken: brass key."],
    ["take key / look", KITCHEN],
    ["take key / irno / iron", "Taken: iron key."],
    ["take key / look / iron", "You see nothing special about it."],
    ["get iron key / take key", "Taken: brass key."],
    ["take all / use key on trapdoor / iron", "It swings up."],
  ]);
});
