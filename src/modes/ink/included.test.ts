import { describe, expect, test } from "vitest";
import { diagnosticsOf, gameFolder, playScript, problemsIn, sendAll } from "../../../test/support/games.ts";
import { turnOf } from "../../../test/support/ink.ts";
import { loadGame, proveGame } from "../../index.ts";

const game = (script, story) => ({ "script.toml": `include = ["*.ink"]\n${script}`, "story.ink": story });
const textsOf = (play) => turnOf(play).lines.map(([text]) => text);

describe("ink that a script includes", () => {
  test("has its speakers, and shows its changes with the lines that follow them", async () => {
    const script = `status.coins = { name = "Coins", max = 9 }
      character.mara = { name = "Mara Voss", tachie = { default = "mara.svg", wary = "wary.svg" } }`;
    const story = "VAR coins = 4\nmara: Hello.\n~ coins += 20\nMara Voss (wary): <i>Rich</i>, are you?\nNote: {coins}.";
    const play = await playScript({ ...game(script, story), "mara.svg": "<svg/>", "wary.svg": "<svg/>" });
    expect(play.frame).toMatchObject({ speaker: "Mara Voss", text: "Hello.", status: { coins: 4 }, notices: [] });
    expect(play.view.portrait).toBe("mara.svg");
    expect(play.send("")).toMatchObject({
      speaker: "Mara Voss",
      text: "Rich, are you?",
      status: { coins: 9 },
      notices: ["Coins +5"],
    });
    expect(play.view.portrait).toBe("wary.svg");
    expect(play.send("")).toMatchObject({ speaker: null, text: "Note: 9." });
  });

  test("reads and changes the script's values without declaring them", async () => {
    const script = `flags = ["door-open"]\ntexts = { drink = "tea" }\nitem.lamp = {}\nstatus.trust = { max = 5 }
      character.mara = { status = { trust = 1 } }
      dialogue.after = { text = "{{drink}} {{mara.trust}} {{if door-open and has lamp}}ready{{end}}", end = "" }`;
    const story =
      '{drink} {mara_trust} {door_open} {lamp}\n~ drink = "gin " + drink\n~ mara_trust++\n~ door_open = 5\n~ lamp = 1\n-> after';
    expect(textsOf(await playScript(game(script, story)))).toEqual(["tea 1 false 0", "gin tea 2 ready"]);
  });

  test("lets the script read and change its variables, and ask what has been seen", async () => {
    const script = `dialogue.start = { lines = "{{n}} {{name}} {{bag}}{{if seen yard.gate}}?{{end}}", do = 'n += 2; lit = true; name = "a; b"', call = "yard.gate", next = "end" }
      dialogue.end = { text = '{{if seen yard.gate and lit and name == "a; b"}}Yes{{end}}', end = "" }`;
    const story =
      'VAR n = 1\nVAR lit = false\nVAR name = ""\nLIST bag = (rope), (key)\n== yard\n= gate\n{n} {lit} {name}\n->->';
    expect(textsOf(await playScript(game(script, story)))).toEqual(["3 a; b rope, key", "3 true a; b", "Yes"]);
  });

  test("shares one stack of calls with it", async () => {
    const script = `dialogue.toast = { text = "Cheers.", call = "song", return = true }\ndialogue.hum = { text = "Hum.", return = true }`;
    const story = "-> bar(2)\n== bar(n)\n-> toast ->\nRound {n}.\n-> END\n== song\nLa.\n-> hum";
    const play = await playScript(game(script, story));
    sendAll(play, "", "");
    expect(play.restore(play.snapshot()).notices).toEqual([]);
    expect(textsOf(play)).toEqual(["Hum.", "Round 2."]);
  });

  test("goes to rooms and duels, comes back from them, and is proved with them", async () => {
    const files = game(
      `room.hall = { desc = "A hall.", characters = ["porter"], exits.north = { next = "gate" } }
      character.porter = { talk = "chat" }`,
      "VAR asked = false\nRain. -> hall\n== chat\nHe nods.\n* [Ask] \n~ asked = true\n+ [Leave]\n- ->->\n== gate\n{not asked: Shut. -> hall}\nOpen. -> END",
    );
    const play = await playScript(files);
    expect(play.frame).toMatchObject({ mode: "dialogue", text: "Rain." });
    expect(sendAll(play, "", "n").text).toContain("Shut.");
    expect(sendAll(play, "", "talk porter", "1")).toMatchObject({ mode: "room", at: "hall" });
    expect(sendAll(play, "n").ending).toBe("gate");
    const proof = await proveGame((await loadGame(gameFolder(files))).game);
    expect(proof).toMatchObject({
      complete: true,
      traps: [],
      errors: [],
      endings: [{ id: "gate", verdict: "reachable" }],
    });
  });

  test("has the triggers tested after each line", async () => {
    const script = `status.hp = { max = 3, start = 3 }\ntrigger.fall = { if = "hp == 0", event = "fall" }
      event.fall = { dialogue = "dead" }\ndialogue.dead = { text = "Dark.", end = "" }`;
    const files = game(script, "Step.\n~ hp = 0\nOuch.\nNever.\n* On -> END");
    expect(textsOf(await playScript(files))).toEqual(["Step.", "Ouch.", "Dark."]);
    const { endings, complete } = await proveGame((await loadGame(gameFolder(files))).game);
    expect([complete, endings.map(({ id, verdict }) => `${id} ${verdict}`)]).toEqual([
      true,
      ["dead reachable", "(top) unreachable"],
    ]);
  });

  test.each([
    ["status.coins = { max = 9 }", 'VAR coins = "few"\n{coins}', ["wrong-type 1:5"]],
    ['dialogue.inn = { text = "A", end = "" }', "-> inn\n== inn\n-> END", ["duplicate-id 2:4"]],
    ['dialogue.start = { text = "{{n}}", next = "inn" }', "VAR n = 1\n== inn\n-> nowhere", ["bad-ink 3:4"]],
    [
      'dialogue.start = { text = "A", do = "bag = 1", next = "inn" }',
      "LIST bag = a\n== inn\n-> END",
      ["bad-expression 2:38"],
    ],
  ])("has its mistakes reported once: %s", async (script, story, problems) => {
    expect((await problemsIn(game(script, story))).sort()).toEqual(problems);
  });
});

describe("a script by itself", () => {
  test("has text variables, which a save writes as text", async () => {
    const play = await playScript(`texts = { drink = "nothing", usual = "tea" }
      [dialogue.start]\ntext = "You have {{drink}}."
      option = [{ text = "Gin", do = "drink = 'gin'", next = "end" }, { text = "The usual", do = "drink = usual", next = "end" }]
      [dialogue.end]\ntext = """{{drink}}, {{if drink != "tea"}}cold{{else}}hot{{end}}"""\nend = ""`);
    expect([play.frame.text, play.send("1").text, sendAll(play, ":undo", "2").text]).toEqual([
      "You have nothing.",
      "gin, cold",
      "tea, hot",
    ]);
    expect(play.snapshot().state.variable).toEqual({ drink: '"tea"', usual: '"tea"' });
  });

  test.each([
    ['do = "drink = 3"', '"3" is not a text, but one is needed here'],
    ['do = "drink += 1"', '"drink" is a text'],
    ['branch = [{ if = "drink", next = "start" }, { next = "start" }]', '"drink" is a text'],
  ])("refuses %s", async (key, message) => {
    const exit = key.startsWith("do") ? 'end = ""' : "";
    const diagnostics = await diagnosticsOf(`texts = { drink = "" }\n[dialogue.start]\ntext = "A"\n${key}\n${exit}`);
    expect(diagnostics.map((each) => each.message)).toEqual([message]);
  });

  test("has emphasis", async () => {
    const play = await playScript('dialogue.start = { text = "A {{i}}b{{/i}} {{b}}c{{/b}} <i>", end = "" }');
    expect(play.view.passage).toEqual({
      text: "A b c <i>",
      cues: [
        { at: 2, italic: 1 },
        { at: 3, italic: 0 },
        { at: 4, bold: 1 },
        { at: 5, bold: 0 },
      ],
    });
  });
});
