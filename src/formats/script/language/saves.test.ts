import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playScript, ROOT, sendAll } from "../../../../test/support/games.ts";
import { choicesOf, readOn, WORLD, withLines } from "../../../../test/support/language.ts";

/** Plays one script, and opens its save in another. */
async function carryOver(before, inputs, after) {
  const [old, edited] = [await playScript(before), await playScript(after)];
  sendAll(old, ...inputs);
  expect(edited.restore(JSON.stringify(old.save())).error).toBeUndefined();
  return edited;
}

describe("a save inside lines", () => {
  const [rain, door, back, kettle] = [
    "Rain ticks on the roof.",
    "The door opens.",
    "So you came back after all.",
    "A kettle sings.",
  ];
  const [owl, clock] = ["An owl calls.", "Midnight strikes."];

  test.each([
    ["nothing changes", [rain, door, back, kettle], back],
    ["lines are inserted before it", [owl, rain, clock, door, back, kettle], back],
    ["lines are inserted on both sides", [rain, door, owl, back, clock, kettle], back],
    ["lines before it are removed", [back, kettle], back],
    ["it is moved", [back, rain, door, kettle], back],
    [
      "it is reworded and its neighbours are replaced",
      [owl, "So you have come back after all!", clock],
      "So you have come back after all!",
    ],
    ["it is rewritten and a line is inserted", [owl, rain, door, "Well, well.", kettle], "Well, well."],
    ["every line is rewritten", ["1", "2", "3", "4"], "3"],
    ["it gains a speaker and a condition", [rain, `{{if not met}} mara: ${back}`, kettle], back],
  ])("resumes sensibly when %s", async (_, lines, text) => {
    const play = await carryOver(
      withLines([rain, door, back, kettle].join("\n")),
      ["", ""],
      withLines(lines.join("\n")),
    );
    expect(play.frame).toMatchObject({ text, notices: [] });
  });

  test.each([
    ["alone", [rain, door, kettle]],
    ["and lines are inserted earlier", [owl, clock, rain, door, kettle]],
    ["with all that follows", [rain, door]],
  ])("goes back a line, and says so, when its line is removed %s", async (_, lines) => {
    const play = await carryOver(
      withLines([rain, door, back, kettle].join("\n")),
      ["", ""],
      withLines(lines.join("\n")),
    );
    expect(play.frame).toMatchObject({ text: door, notices: [play.game.words.saveWentBack] });
  });

  test("tells repeated lines apart by their neighbours", async () => {
    const lines = `${rain}\nKnock.\n${door}\nKnock.\n${kettle}`;
    const play = await carryOver(withLines(lines), ["", "", ""], withLines(`${owl}\n${clock}\n${lines}`));
    expect(readOn(play)).toEqual(["Knock.", kettle, "Stop."]);
  });

  test("does not repeat the actions before it", async () => {
    const lines = "{{do coins -= 1}} Paid.\n{{do coins -= 1}} You have {{coins}}.";
    expect((await carryOver(withLines(lines), [""], withLines(`${owl}\n${lines}`))).frame.text).toBe("You have 4.");
  });

  test("stays in its own reply when the options are reordered", async () => {
    const options = [rain, door].map((line) => `{ text = "Go", lines = "${line}", next = "a" }`);
    const script = (list) => `dialogue.a = { text = "A", option = [${list}] }`;
    expect(readOn(await carryOver(script(options), ["2"], script(options.toReversed())))).toEqual([door, "A"]);
  });
});

describe("a save inside a call", () => {
  const calls = `
    dialogue.start = { call = "outer", next = "last" }
    dialogue.outer = { call = "inner", next = "after" }
    dialogue.inner = { lines = "One\\nTwo", return = true }
    dialogue.after = { text = "After", return = true }
    dialogue.last = { text = "Last", end = "" }`;

  test("returns through each caller, though dialogues were added above them", async () => {
    const added = 'dialogue.new = { call = "inner", next = "last" }';
    expect(readOn(await carryOver(calls, [""], added + calls))).toEqual(["Two", "After", "Last"]);
  });

  test("goes back to a dialogue that no longer calls", async () => {
    const play = await carryOver(calls, [""], calls.replace('call = "inner"', 'text = "Outer"'));
    expect(play.frame.notices).toEqual([play.game.words.saveWentBack]);
    expect(readOn(play)).toEqual(["Outer", "After", "Last"]);
  });
});

describe("an option that was used once", () => {
  const menu = (...options) => `${WORLD}
    dialogue.menu = { text = "Menu", option = [${options.map((keys) => `{ once = true, ${keys} }`)}, { text = "Stay", next = "menu" }] }
    dialogue.north = { text = "N", next = "menu" }
    dialogue.south = { text = "S", next = "menu" }`;

  test.each([
    ["reworded", 'text = "North", next = "north"', 'text = "Go north", next = "north"'],
    [
      "given a new reply",
      'text = "Ask", lines = "No.", next = "menu"',
      'text = "Ask", lines = "Never.", next = "menu"',
    ],
    ["changed in all but its id", 'id = "x", text = "North", next = "north"', 'id = "x", text = "Up", next = "menu"'],
  ])("stays used when it is moved and %s", async (_, before, after) => {
    const play = await carryOver(menu(before), ["1", ""], menu('text = "South", next = "south"', after));
    expect(choicesOf(play.frame)).toEqual(["South", "Stay"]);
  });

  test("stays used when another that leads back to the menu is added", async () => {
    const [look, listen] = ['text = "Look", next = "menu"', 'text = "Listen", next = "menu"'];
    expect(choicesOf((await carryOver(menu(look), ["1"], menu(listen, look))).frame)).toEqual(["Listen", "Stay"]);
  });
});

test("a version 1 save with every kind of state opens whole", async () => {
  const fixture = (extension) => readFileSync(join(ROOT, `test/fixtures/saves-v1/short-forms.${extension}`), "utf8");
  const { state, luck } = JSON.parse(fixture("json"));
  expect(Object.keys(state).sort()).toEqual(["back", "flag", "inventory", "seen", "spent", "status", "used"]);

  const play = await playScript(fixture("toml"), { seed: 99 });
  expect(play.restore(fixture("json"))).toMatchObject({ at: "dream", inventory: { arrow: 5 }, notices: [] });
  const { back, ...others } = state;
  const stack = { calls: JSON.stringify({ stack: [["at", back["call-1"]]] }) };
  expect(play.save()).toMatchObject({ state: { ...others, stack }, luck });
  expect(readOn(play)).toEqual([
    "mara> You owe me 3.",
    "The dream fades.",
    "You wake with 205 luck.",
    "Back at camp, with Mara.",
  ]);
  expect(choicesOf(play.frame)).toEqual(["Rest"]);
});
