import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { edited, open, uriIn } from "../../../test/support/editor.ts";
import { gameFolder, tempFolder } from "../../../test/support/games.ts";
import { completionsAt } from "./completion/complete.ts";
import { definitionAt, hoverAt } from "./navigation.ts";
import { outlineOf } from "./outline.ts";
import { problemsOf, quickFixes } from "./problems.ts";

const CAST = `flags = ["rude"]
[character.mara]
name = "Old Mara"
tachie = { default = "art/mara.png", wary = "art/mara.png" }
[status.coins]
max = 20
[item."tin lamp"]
[scene.quay]
[event.dawn]
dialogue = "gate"
[dialogue.gate]
lines = "mara: Five to cross."
end = ""
`;
const TOP = 'include = ["cast.toml"]\n';
const story = gameFolder({ "script.toml": TOP, "cast.toml": CAST, "art/mara.png": "", "art/rain.ogg": "" });
const book = gameFolder({
  "modules.txt": ":0: the yard\nE e3 v1\nZ i1 p2\n$\n",
  "script.txt": ":2:\nRain.\n~\n",
  "images.txt": ":1: well\n(_)\n$\n",
  "objets.txt": ":0:Rope;Long.$",
  "events.txt": "Events\n3: has looked down\n",
});

const inScript = (text) => open(story, "script.toml", TOP + text);
const inBook = (text) => open(book, "modules.txt", `:0: the yard\nE e3 v1\n${text}\n$\n`);
const offered = ({ member, offset }) => completionsAt(member, offset).map(({ textEdit }) => textEdit.newText);
const hovered = ({ member, offset }) => hoverAt(member, offset)?.contents.markdown;
const codes = ({ workspace }) =>
  Object.fromEntries(Array.from(problemsOf(workspace.members), ([uri, list]) => [uri, list.map(({ code }) => code)]));

describe("completion, in text that is not finished", () => {
  test.each([
    ['[dialogue.a]\nnext = "‸', ["a", "gate"]],
    ["[dialogue.a]\nevent = ‸", ['"dawn"']],
    ['[dialogue.a]\noption = [\n  { text = "a, b = [", event = "d‸" },\n]', ["dawn"]],
    ['[event.e]\nwin = "‸"', ["e", "dawn", "gate"]],
    ['[theme]\nlayout = "‸"', ["stage", "book"]],
    ["[status.s]\nhidden = ‸", ["true", "false"]],
    ["[scene.s]\nname = 'x'\n‸", ["background", "alt", "ambient"]],
    ["[room.r]\ndesc = [{ if = 'rude', ‸", ["text"]],
    ['[room.r]\nexits = { north = "‸', ["r"]],
    [
      '[room.r]\nexits = { north = "r", ‸',
      "northeast east southeast south southwest west northwest up down in out".split(" "),
    ],
    ['[room.r]\nscenery = { hatch = "Shut." }\n[item.key]\nuse = { with = "‸" }', ["key", "mara", "tin lamp", "hatch"]],
    [
      '[room.q]\nscenery.net = "Torn."\n[room.r]\nscenery.hatch = "Shut."\non = { thing = "‸" }',
      ["mara", "tin lamp", "hatch"],
    ],
    ['[event.e]\nlevel = "‸', []],
    ["[character.c.status]\n‸", ["coins"]],
    ["[[dialogue.gate.‸", ["branch", "option"]],
    ['[dialogue.a]\nnext = "later"\n[dialogue.‸', ["a", "gate", "later"]],
    ['[dialogue.a]\ncharacter = "mara"\ntachie = "‸', ["default", "wary"]],
    ['[dialogue.a]\ndo = ["rude = true; get ‸', ["'tin lamp'"]],
    ["[trigger.t]\nif = 'not seen event.‸", ["dawn"]],
    ['[dialogue.a]\nlines = """\nRain.\nm‸\n"""', ["mara"]],
    ['[dialogue.a]\nlines = """\n{{if rude}} old mara (‸', ["default", "wary"]],
    ['[dialogue.a]\nlines = """\n{{scene ‸}}\n"""', ["quay"]],
    ['[dialogue.a]\nlines = """\n{{sfx art/‸}}\n"""', ["rain.ogg"]],
    ['[dialogue.a]\ntext = "You have {{mara.‸', ["coins", "'tin lamp'"]],
    ['[scene.s]\nbackground = "‸', ["art/"]],
    ['[scene.s]\nbackground = "art/m‸', ["mara.png"]],
    ['[dialogue.a]\nlines = """\nmara: It is ‸', []],
    ['[dialogue.a]\n# next = "‸', []],
  ])("of %j offers %j", (text, wanted) => expect(offered(inScript(text))).toEqual(wanted));

  test("offers tables in a header, and keys with what they mean", () => {
    expect(offered(inScript("[‸"))).toEqual(expect.arrayContaining(["dialogue", "player", "theme"]));
    const { member, offset } = inScript("[[dialogue.a.option]]\non‸");
    expect(completionsAt(member, offset).find(({ label }) => label === "once")).toMatchObject({
      documentation: { markdown: "`once`\n\nLeave it out once it has been chosen." },
      textEdit: { range: { start: { line: 2, character: 0 } } },
    });
  });

  test("still knows the ids that an open text has swallowed", () => {
    const whole = '[dialogue.a]\nlines = """\n"""\n[scene.deck]\n';
    const { workspace } = inScript(whole);
    const typing = TOP + whole.replace('\n"""', "\n{{scene ‸");
    expect(offered(open(story, "script.toml", typing, workspace))).toEqual(["deck", "quay"]);
  });

  test.each([
    ["Z i1 p‸", ["p2"]],
    ["D p2 i‸", ["i1"]],
    ["M ‸", ["0"]],
    ["F c0 d0 v‸", ["v0"]],
    ["N e3 AND o‸", ["o0"]],
    ["Q e‸", ["e3"]],
    ["E e3 v‸", []],
    ["D p2 i1 [Stop‸", []],
  ])("of the command %j offers %j", (text, wanted) => expect(offered(inBook(text))).toEqual(wanted));
});

test("hover explains keys, ids, commands and a gamebook's flags", () => {
  expect(hovered(inScript('[dialogue.a]\nbg‸m = ""'))).toContain("Music to loop");
  expect(hovered(inScript('[dialogue.a]\ntext = "{{co‸ins}}"'))).toBe("**status** `coins`\n\nFrom 0 to 20.");
  expect(hovered(inScript('[dialogue.a]\nlines = "Old M‸ara: Hello."'))).toContain("**character** `mara`");
  expect(hovered(inScript('[dialogue.a]\nlines = "Just ma‸ra, and rain."'))).toBeUndefined();
  expect(hovered(inBook("‸L 15 m0 m0"))).toContain("so many times in 100");
  expect(hovered(inBook("Q ‸e3 v1 m0"))).toBe("**flag** `3`: has looked down");
});

test("definitions and the outline outlast a syntax error, even on its own line", () => {
  const { member, offset } = inScript(
    '[dialogue.a]\noption = [{ next = "ga‸te" text = }]\n\n[item.b]\nname = "Bell"\n',
  );
  expect(definitionAt(member, offset)).toMatchObject({
    uri: uriIn(story, "cast.toml"),
    range: { start: { line: 10 } },
  });
  expect(outlineOf(member).map(({ name, detail, range }) => [name, detail, range.start.line, range.end.line])).toEqual([
    ["a", "dialogue", 1, 2],
    ["b", "item: Bell", 4, 5],
  ]);
  expect(outlineOf(inBook("").member).map(({ name }) => name)).toEqual(["0 the yard"]);
});

test.each([
  ['[dialogue.a]\ntext = "😀"\nnext = "gat"', '"gat"', '"gate"'],
  ['[dialogue.a]\ntext = "😀 {{coin}}"\nend = ""', "coin", "coins"],
  ['[dialoge.a]\ntext = "a"', "dialoge", "dialogue"],
])("the quick fix for %j mends the slip alone", (text, slip, meant) => {
  const { member } = inScript(text);
  const [fix] = quickFixes(member, { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } });
  expect(edited(TOP + text, fix.edit.changes[member.file.uri])).toBe(TOP + text.replace(slip, meant));
});

describe("a file's game", () => {
  const PLAIN = '[dialogue.start]\ntext = "Hi"\nend = ""\n';

  test("takes in a file that has never been saved, in a folder that does not exist", () => {
    const folder = gameFolder('include = ["parts/*.toml"]\n[dialogue.start]\ntext = "Hi"\nnext = "b"');
    const { workspace } = open(folder, "script.toml");
    expect(codes({ workspace })).toEqual({ [uriIn(folder, "script.toml")]: ["empty-include", "unknown-dialogue"] });
    open(folder, "parts/new.toml", PLAIN.replace("start", "b"), workspace);
    expect(Object.values(codes({ workspace }))).toEqual([[], []]);
  });

  test("keeps the editor's spelling of a linked folder", () => {
    const link = join(tempFolder(), "link");
    symlinkSync(story, link);
    const { member, offset } = open(link, "script.toml", `${TOP}[player]\nstart_event = "da‸wn"`);
    expect(definitionAt(member, offset).uri).toBe(uriIn(link, "cast.toml"));
  });

  test("counts a byte order mark that the editor keeps", () => {
    const { workspace } = open(gameFolder(PLAIN), "script.toml", `\ufeffnmae = "A"\r\n${PLAIN}`);
    const [[{ range }]] = problemsOf(workspace.members).values();
    expect([range.start.character, range.end.character]).toEqual([1, 5]);
  });

  test("checks a pack's maps, and a story's", () => {
    const pack = gameFolder({ "maps/1.txt": "#|", "blocks/1.txt": "#" });
    const levels = gameFolder({
      "script.toml": `[event.start]\nlevel = "levels/1.txt"\nwin = "start"`,
      "levels/1.txt": "#|",
    });
    for (const [folder, path] of [
      [pack, "maps/1.txt"],
      [levels, "levels/1.txt"],
    ]) {
      const { member } = open(folder, path, "##§#|");
      expect([member.path, member.project.diagnostics.find(({ file }) => file === path).column]).toEqual([path, 3]);
    }
  });

  test("says when no include names a file", () => {
    const { workspace } = open(gameFolder(PLAIN), "extra.toml", PLAIN);
    expect([...problemsOf(workspace.members).values()].flat()[0].message).toContain('Add "extra.toml" to include');
  });

  test.each([
    ["vendor/modules.txt", "# example v1.0\n"],
    ["notes/1.txt", "Buy milk, and ring the dentist."],
    ["pyproject.toml", "[project]\n"],
  ])("is none for %s", (path, text) => expect(open(gameFolder({ [path]: text }), path).member).toBeUndefined());
});
