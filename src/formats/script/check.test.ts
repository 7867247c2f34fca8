import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { diagnosticsOf, gameFolder, playScript, problemsIn, TOLL_BRIDGE } from "../../../test/support/games.ts";
import { loadGame } from "../../index.ts";

const lines = (...each) => each.join("\n");
const withBackground = (path) => TOLL_BRIDGE.replace('name = "The road"', `background = ${path}`);

test("a sound script has no diagnostics", async () => {
  expect(await diagnosticsOf(TOLL_BRIDGE)).toEqual([]);
});

test("one run reports every problem, each at its own line and column", async () => {
  const script = lines(
    "[dialogue.start]",
    'txet = "Hello."',
    'option = [{ text = "Go", next = "nowhere" },',
    '  { text = 3, event = "nothing", condition = "none" }]',
    "[dialog.two]",
  );
  expect(await problemsIn(script)).toEqual([
    "missing-field 1:1",
    "unknown-key 2:1",
    "unknown-dialogue 3:33",
    "wrong-type 4:12",
    "unknown-event 4:23",
    "unknown-condition 4:46",
    "unknown-table 5:1",
  ]);
});

test("a suggestion names the nearest key or id", async () => {
  const script = TOLL_BRIDGE.replace('next = "paid"', 'next = "piad"').replace("hidden = true", "hiden = true");
  const suggestions = (await diagnosticsOf(script)).map(({ suggestion }) => suggestion);
  expect(suggestions.slice(0, 2)).toEqual(['Did you mean "hidden"?', 'Did you mean "paid"?']);
});

test("syntax errors hide neither each other nor the rest, and cause no false ones", async () => {
  const script = lines(
    "[dialogue.a]",
    'text = "Never closed',
    'next = "b"',
    "[dialogue.b]",
    "text = “Curly”",
    'next = "c d"',
    "[dialogue.c d]",
    'text = "A space in the id."',
    "[dialogue.e]",
    'text = "Fine."',
    'next = "gone"',
    "[dialogue.e]",
  );
  expect(await problemsIn(script)).toEqual([
    "bad-toml 2:21",
    "bad-toml 5:8",
    "bad-toml 7:13",
    "unknown-dialogue 11:8",
    "duplicate-id 12:1",
  ]);
});

test("a long text that is never closed is blamed where it opens", async () => {
  const script = lines("[dialogue.a]", 'text = """', "One.", "[dialogue.b]", 'text = """', "Two.", '"""', 'end = ""');
  expect(await problemsIn(script)).toEqual(["bad-toml 2:8"]);
});

test("a lost chain is reported once, at its head, and so is a lost circle", async () => {
  const dialogue = (id, next) => `[dialogue.${id}]\ntext = "…"\nnext = "${next}"\n`;
  const found = await diagnosticsOf(TOLL_BRIDGE + dialogue("b", "gate") + dialogue("a", "b") + dialogue("c", "c"));
  expect(found.map(({ message }) => message)).toEqual([
    'Nothing leads from the start to dialogue "a", nor to what follows it: "b"',
    'Nothing leads from the start to dialogue "c"',
  ]);
});

describe("ids in any script of writing", () => {
  const script = lines(
    "[status.體力]",
    "max = 5",
    "[character.you]",
    "status = { 體力 = 3 }",
    "[dialogue.街上]",
    'text = "[dialogue.不是] = 鍵"',
    "[[dialogue.街上.option]]",
    '\u3000text = "走"',
    'next = "café"',
    "[dialogue]",
    'café.text = "Fin."',
    'café.end = ""',
  );

  test("need no quotes", async () => {
    const play = await playScript(script);
    expect(play.frame).toMatchObject({ at: "街上", text: "[dialogue.不是] = 鍵", status: { 體力: 3 } });
    expect(play.send("1").ending).toBe("café");
  });

  test("keep their columns", async () => {
    expect(await problemsIn(script.replace("體力 = 3", "體力 = 9"))).toEqual(["start-out-of-range 4:17"]);
  });
});

describe("a file as people save it reads like a clean one", () => {
  const framesFor = async (bytes) => {
    const play = await playScript(bytes);
    return [play.frame, play.send(""), play.send("")];
  };
  const saying = (text) => TOLL_BRIDGE.replace("That makes five.", text).replace('"GE"', '"ge"');

  test.each([
    ["utf8", "Five — “at last”."],
    ["utf16le", "終於有五個了。"],
    ["utf16be", "終於有五個了。"],
    ["big5", "這樣我就有五個金幣了，可以過橋回家。"],
    ["gbk", "这样我就有五个金币了，可以过桥回家。"],
    ["shift_jis", "これで五枚になった。橋を渡って帰れる。"],
    ["windows-1252", "That’s five. À bientôt, café!"],
  ])("in %s with CRLF", async (encoding, text) => {
    const bytes = iconv.encode(saying(text).replaceAll("\n", "\r\n"), encoding, { addBOM: true });
    const frames = await framesFor(bytes);
    expect(frames[1].text).toBe(text);
    expect(frames).toEqual(await framesFor(saying(text)));
  });

  test.each([String.raw`"art\bg\town.png"`, String.raw`"art\\bg\\town.png"`, String.raw`'.\art\bg\town.png'`])(
    "with the path %s",
    async (path) => {
      const play = await playScript({ "script.toml": withBackground(path), "art/bg/town.png": "" });
      expect(play.view.scene.background).toBe("art/bg/town.png");
    },
  );

  test("but an escape in prose stays an escape", async () => {
    const play = await playScript(TOLL_BRIDGE.replace("A coin glints in the mud.", String.raw`See\nmap.png`));
    expect(play.frame.text).toBe("See\nmap.png");
  });
});

describe("an asset", () => {
  test("in another letter case is found, with a warning", async () => {
    const files = { "script.toml": withBackground('"Art/Town.PNG"'), "art/town.png": "" };
    expect((await diagnosticsOf(files)).map(({ code }) => code)).toEqual(["asset-case"]);
    expect((await playScript(files)).view.scene.background).toBe("art/town.png");
  });

  test.each(["'../x.png'", "'a/../../x.png'", "'/x.png'", "'C:\\x.png'", "'..\\x.png'", "'https://example.com/x.png'"])(
    "at %s is outside the game",
    async (path) => {
      expect((await diagnosticsOf(withBackground(path))).map(({ code }) => code)).toEqual(["path-outside-game"]);
    },
  );

  test("behind a link that leaves the folder is outside the game", async () => {
    const folder = gameFolder(withBackground('"art/x.png"'));
    symlinkSync(gameFolder({ "x.png": "" }), join(folder, "art"));
    expect((await loadGame(folder)).diagnostics.map(({ code }) => code)).toEqual(["path-outside-game"]);
  });
});

test.each([
  ['[dialogue.a]\ntext = "Hi"\noption = [\n+  { text = "Go", next = "a" },\n]', "It only marks a line to add"],
  [
    '[dialogue.a]\ntext = "Hi"\noption = [\n  { text = "Go", next = "b" },\n\n[dialogue.b]\nend = ""',
    "End that list with ]",
  ],
  ['item.key = {}\n[dialogue.a]\ntext = "{{if have key}}Hi{{end}}"\nend = ""', "Write has."],
  ['[dialogue.a]\ntext = "Hi"\npicture = "lamp.png"\nend = ""', 'background = "lamp.png" in a [scene.my-id]'],
])("a newcomer's slip in %j gets the advice %j", async (script, advice) => {
  expect((await diagnosticsOf(script)).map(({ suggestion }) => suggestion)).toContainEqual(
    expect.stringContaining(advice),
  );
});
