import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diagnosticsOf, gameFolder, playScript, problemsIn, sendAll } from "../../../test/support/games.ts";
import { inkFile, loadInk, oracleOf, playInk, turnOf } from "../../../test/support/ink.ts";
import { loadGame, NotAGameError, startPlaythrough } from "../../index.ts";

const textsOf = (play) => turnOf(play).lines.map(([text]) => text);

describe("frames", () => {
  test("have one line each, and the choices come with the last", async () => {
    const play = await playInk(
      "One. #a\n\nTwo <>\n~ temp x = 1\nglued.\n* Go #b\n  -> yard.gate\n== yard\n= gate\nBye.\n-> END",
    );
    expect(play.frame).toMatchObject({
      mode: "dialogue",
      at: "(top)",
      awaiting: "continue",
      text: "One.",
      tags: ["a"],
      speaker: null,
    });
    expect(play.send("")).toMatchObject({
      awaiting: "choice",
      text: "Two glued.",
      choices: [{ text: "Go", enabled: true, tags: ["b"] }],
    });
    expect(play.frame.tags).toBeUndefined();
    expect(sendAll(play, "1", "")).toMatchObject({
      awaiting: "none",
      text: "Bye.",
      at: "yard.gate",
      ending: "yard.gate",
    });
    expect(sendAll(play, ":undo", ":undo").text).toBe("Two glued.");
  });

  test("take emphasis and line breaks out of the text, and leave other markup in it", async () => {
    const play = await playInk("A <i>b <B>c</B></i><br/>d <u>e</u> mara: f\n* <em>Go</em> -> END");
    expect(play.frame).toMatchObject({ text: "A b c\nd <u>e</u> mara: f", choices: [{ text: "Go" }] });
    expect(play.view.passage.cues).toEqual([
      { at: 2, italic: 1 },
      { at: 4, bold: 1 },
      { at: 5, bold: 0 },
      { at: 5, italic: 0 },
    ]);
  });

  test.each([
    ["{7 / 2} {-7 / 2} {7 % 3} {7 / 2.0} {20. / 8}", "3 -4 1 3.5 2.5"],
    ["{2000000000 + 2000000000} {0 - 3000000000 < 5} {POW(2, 40) / POW(2, 39)}", "4000000000 true 2"],
    ['{0.1 + 0.2} {1 / 3.0} {"a" + 1.5 + true}', "0.3 0.33333334 a1.5true"],
  ])("%s gives %s", async (sum, text) => {
    expect((await playInk(sum)).frame.text).toBe(text);
  });

  test("a choice may be on offer several times, each with its own variables", async () => {
    const play = await playInk(
      "-> menu\n== menu\n<- dish(3)\n-> DONE\n== dish(n)\n{n > 1:\n<- dish(n - 1)\n}\n+ [Dish {n}] You eat dish {n}. -> menu",
    );
    expect(play.frame.choices.map(({ text }) => text)).toEqual(["Dish 1", "Dish 2", "Dish 3"]);
    play.send("3");
    const save = JSON.stringify(play.save());
    expect(play.send("2").text).toBe("You eat dish 2.");
    expect(play.restore(save)).toMatchObject({ text: "You eat dish 3.", notices: [] });
    expect(play.send(":undo").text).toBe("");
  });
});

describe("luck", () => {
  test("a shuffle deals each wording once before any comes again", async () => {
    const game = await loadInk(inkFile("- (top) {~a|b|c}\n{top < 6: -> top}"));
    const orders = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const texts = textsOf(startPlaythrough(game, { seed }));
      expect([texts.slice(0, 3).sort(), texts.slice(3).sort()]).toEqual([
        ["a", "b", "c"],
        ["a", "b", "c"],
      ]);
      orders.add(texts.join(""));
    }
    expect(orders.size).toBeGreaterThan(8);
  });

  test("SEED_RANDOM makes it the same under any seed", async () => {
    const story = (seed) =>
      `LIST L = a, b, c\n~ SEED_RANDOM(${seed})\n{RANDOM(1, 1000000)} {RANDOM(1, 1000000)} {LIST_RANDOM(LIST_ALL(L))} {~x|y|z}`;
    const texts = [];
    for (const [own, seed] of [
      [5, 1],
      [5, 2],
      [6, 1],
    ])
      texts.push((await playInk(story(own), { seed })).frame.text);
    expect([texts[0] === texts[1], texts[0] === texts[2], new Set(texts[0].split(" ")).size]).toEqual([true, false, 4]);
  });

  test("that play has looked ahead to falls the same way, through a save and an undo", async () => {
    const play = await playInk("* [Go]\n- First.\n{RANDOM(1, 1000)}\nLast.");
    expect(sendAll(play, ":roll 41", "1").text).toBe("First.");
    const save = play.snapshot();
    expect([play.send("").text, sendAll(play, ":undo", "").text]).toEqual(["42", "42"]);
    play.restore({ ...save, luck: [1, 2, 3, 4] });
    expect(play.send("").text).toBe("42");
  });
});

describe("a run-time error comes after the text before it, and names its line", () => {
  test.each([
    ["-> k\n== k\nBefore.\n{false: -> END}", /^story.ink:4: The story runs out of content in "k"/],
    ["-> k\n== k\n- (top) Before.\n* {false} Never\n- -> top", /^story.ink:4: .*none of its choices is left/],
    ["VAR n = 0\nBefore.\n{5 / n}", /^story.ink:3: This cannot be worked out: it divides by zero\.$/],
    ['Before.\n~ temp s = "a"\n{s - 1}', /^story.ink:3: .* - cannot be used on a string and a number/],
    ["Before <>\n{f() + 1}\n== function f\n~ return", /^story.ink:2: .*a function with no return/],
    ["VAR to = 0\nBefore.\n-> to", /^story.ink:3: .*holds no divert target/],
    ["Before.\n-> k\n== k\n->->", /^story.ink:4: .*not in a tunnel/],
    ["Before.\n~ temp n = 0\n{RANDOM(1, n)}", /^story.ink:3: .*RANDOM needs/],
    ["VAR n = 0\nBefore.\n- (top)\n~ n = 1\n{n: -> top}", /^story.ink:[345]: The story goes round a loop/],
    ["VAR n = 1\nBefore.\n- (top)\nx<>\n{n: -> top}", /^story.ink:[345]: The story goes round a loop/],
    ["Before.\n{f(1)}\n== function f(n)\n~ return f(n + 1)", /^story.ink:4: The calls of "f" go too deep/],
    ['VAR s = "x"\nBefore.\n- (top)\n~ s += s\n{s != "": -> top}', /^story.ink:4: .*a string may have/],
  ])("%j", async (story, error) => {
    const play = await playInk(story);
    expect(play.frame).toMatchObject({ text: expect.stringMatching(/^Before/), awaiting: "continue" });
    expect(play.send("").error).toMatch(error);
    expect(play.frame.text).toMatch(/^Before/);
  });
});

describe("check", () => {
  test("gives each error its line and column in one run", async () => {
    const story =
      "VAR coins = 1\n-> hall\n== hall\nYou have {coinz}.\n~ coins = = 2\n* Go -> celar\n* [Stay] {luck()}\n== cellar\n-> END";
    const diagnostics = await diagnosticsOf({ "story.ink": story });
    expect(
      diagnostics.map(({ line, column, message, suggestion }) => `${line}:${column} ${message}. ${suggestion}`),
    ).toEqual([
      '4:11 There is no variable or label "coinz". Did you mean "coins"?',
      expect.stringMatching(/^5:10 Expected /),
      '6:9 There is no knot, stitch or label "celar". Did you mean "cellar"?',
      '7:11 There is no function "luck". Add it, or correct the name.',
    ]);
  });

  test.each([
    [{ "story.ink": "INCLUDE gone.ink\n-> there" }, ["missing-file 1:9"]],
    [{ "story.ink": "INCLUDE ../up.ink" }, ["path-outside-game 1:9"]],
    [{ "story.ink": "INCLUDE a.ink", "a.ink": "INCLUDE a.ink" }, ["bad-ink 1:14"]],
    [{ "story.ink": "TODO: write it\nHello." }, ["todo 1:1"]],
    [{ "story.ink": "EXTERNAL ring()\n~ ring()\nHello." }, ["unbound-external 2:3"]],
    [{ "story.ink": "-> a\n== a\n-> b\n== b\n-> a" }, ["endless-loop 2:4"]],
    [{ "story.ink": "Hello.\n== lost\n-> lost" }, ["unlinked 2:4"]],
    [{ "story.json": '{"inkVersion": 21, "root": [{"->": "nowhere.at.all"}, 5' }, ["bad-ink 1:1"]],
    [{ "story.json": '{"inkVersion": 99, "root": []}' }, ["bad-ink 1:1"]],
  ])("%j", async (files, problems) => {
    expect(await problemsIn(files)).toEqual(problems);
  });
});

describe("opening a story", () => {
  const firstLineOf = async (files) => (await playScript(files)).frame.text;

  test("takes the file that no other includes, or else main.ink", async () => {
    expect(
      await firstLineOf({
        "z.ink": "INCLUDE Parts/A.ink\nINCLUDE b.ink\n-> a",
        "b.ink": "",
        "parts/a.ink": "== a\nA. -> END",
      }),
    ).toBe("A.");
    expect(await firstLineOf({ "main.ink": "Main.", "draft.ink": "Draft.", "story.json": '{"inkVersion": 21}' })).toBe(
      "Main.",
    );
    const several = loadGame(gameFolder({ "one.ink": "One.", "two.ink": "Two." }));
    await expect(several).rejects.toThrow(NotAGameError);
    await expect(several).rejects.toThrow('"one.ink" and "two.ink"');
  });

  test("keeps the floats of a compiled story", async () => {
    const json = oracleOf(inkFile('{7 / 333} {0.059} {-444} "3.0"'))
      .ToJson()
      .replace("333", "2.0")
      .replace("-444", '-1.0,2,"/"');
    expect(await firstLineOf({ "tale.ink.json": `\ufeff${json}` })).toBe('3.5 0.059 -0.5 "3.0"');
  });

  test("reads the title and the author from its first tags", async () => {
    expect(await loadInk(inkFile("# title: The Ferry\n# author: Ash\nHello."))).toMatchObject({
      name: "The Ferry",
      author: "Ash",
    });
    expect((await loadInk(join(gameFolder({ "NightBus.ink": "Hello." }), "NightBus.ink"))).name).toBe("Night Bus");
  });
});

describe("a host", () => {
  const STORY = `VAR coins = 1\nVAR name = "you"\nLIST bag = rope, lamp\nEXTERNAL ring(times)\nEXTERNAL luck()
    Hello, {name}.\n~ ring(coins + 1)\nLuck is {luck()}.\n* {coins < 5} Beg\n* Go\n- You have {coins} and {bag}.
    == function luck()\n~ return 7`;

  test("binds externals, which run once, after the line before them", async () => {
    const rung = [];
    const play = startPlaythrough(await loadInk(inkFile(STORY)), {
      externals: { ring: (times) => void rung.push(times), luck: () => "high" },
    });
    expect([play.frame.text, [...rung]]).toEqual(["Hello, you.", []]);
    expect([play.send("").text, [...rung]]).toEqual(["Luck is high.", [2]]);
    expect([play.restore(play.save()).text, rung]).toEqual(["Luck is high.", [2]]);
  });

  test("need not: a fallback runs instead", async () => {
    expect(textsOf(await playInk(STORY))).toEqual(["Hello, you.", "Luck is 7."]);
  });

  test("reads and sets variables, and the choices on offer stay as they are", async () => {
    const play = startPlaythrough(await loadInk(inkFile(STORY)), { variables: { name: "Ash" } });
    expect(play.frame.text).toBe("Hello, Ash.");
    play.send("");
    expect(play.set("coins", 9).choices).toHaveLength(2);
    play.set("bag", ["lamp", "bag.rope"]);
    expect([play.get("coins"), play.get("bag"), play.get("name")]).toEqual([9, ["bag.rope", "bag.lamp"], "Ash"]);
    expect(sendAll(play, "1", "").text).toBe("You have 9 and rope, lamp.");
    expect(() => play.set("coins", "many")).toThrow(/"coins" holds values of the type int/);
    expect(() => play.get("gold")).toThrow(/no variable "gold"/);
  });

  test("that sets a variable between lines has it kept by a save", async () => {
    const game = await loadInk(inkFile(STORY));
    const play = startPlaythrough(game);
    play.set("coins", 3);
    play.send("");
    const later = startPlaythrough(game);
    expect([later.restore(play.save()).notices, later.get("coins")]).toEqual([[], 3]);
  });
});
