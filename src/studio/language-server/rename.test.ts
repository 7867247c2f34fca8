import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { edited, open, openAt, textOf, uriIn } from "../../../test/support/editor.ts";
import { gameFolder, ROOT } from "../../../test/support/games.ts";
import { afterRenaming } from "../../../test/support/renaming.ts";
import { sampleOf } from "../../../test/support/thorough.ts";
import { rename } from "./rename/rename.ts";

/** The files that change, by path, once the id at the `‸` in one of them is renamed. */
function renamed(files, id) {
  const all = typeof files === "string" ? { "script.toml": files } : files;
  const [path, text] = Object.entries(all).find(([, each]) => each.includes("‸"));
  const folder = gameFolder({ ...all, [path]: text.replace("‸", "") });
  const { member, offset } = open(folder, path, text);
  const { changes } = rename(member, offset, id);
  const changed = Object.keys(all)
    .map((each) => [each, uriIn(folder, each)])
    .filter(([, uri]) => changes[uri]);
  return Object.fromEntries(changed.map(([each, uri]) => [each, edited(textOf(uri), changes[uri])]));
}

const END = '[dialogue.start]\ntext = "Hi"\nend = ""\n';

test.each(
  sampleOf(
    [
      ["examples/castaway", "script.toml", ["status"]],
      ["examples/salt-road", "modules.txt", ["module", "object"]],
      ["test/fixtures", "polar.toml", ["deck", "survival", "item"]],
      ["test/fixtures", "toll-bridge.toml", ["event", "scene", "trigger"]],
      ["examples/winter-palace", "script.toml", ["room"]],
      ["examples/night-ferry", "script.toml", ["dialogue", "flag", "character", "expression"]],
    ],
    4,
  ),
)("%s/%s has no problems, and passes its walkthroughs, after renames of %j", (game, main, kinds) => {
  const folder = join(ROOT, game);
  const { project } = open(folder, main).member;
  for (const kind of kinds) {
    const name = project.mentions.defined.findLast((each) => each.kind === kind && each.spot && each.id !== "default");
    const after = afterRenaming(project, name, main === "modules.txt" ? "9001" : "新的 id");
    expect(after, kind).toEqual({ problems: [], oldLeft: 0, isDefined: true, failures: [] });
  }
});

test("every spelling of an id changes, and prose, comments and namesakes do not", () => {
  const script = (key, text, word, other) => `# gate
dialogue.${key}.text = "The gate. {{if seen ${word}}}Again.{{end}}"
dialogue.start = { lines = '{{if seen dialogue.${other}}} Hi', next = "${text}" }
scene.gate.name = "gate"
[[dialogue.${key}.option]]
text = "gate"
next = '${text}'
[[ "dialogue" . ${key} . option ]]
text = "Stay"
next = """${text}"""
`;
  const before = script("gate", "gate", "gate", "gate")
    .replace('next = "gate"', 'next = "g\\u0061te"')
    .replace(". gate", ". 'ga‸te'");
  expect(renamed(before, "or")["script.toml"]).toBe(script("or", "or", "'or'", '"or"'));
  expect(renamed(before, "a.b")["script.toml"]).toBe(script('"a.b"', "a.b", "'a.b'", '"a.b"'));
});

test("the original engine's rules and a link that play never takes follow a rename", () => {
  const script = (update, condition, loss) => `[duel]\nlose = "${loss}"\n[status.n]\nmax = 9
[update.${update}]\nstatus = "n"\nchange = 1\n[condition.${condition}]\nstatus = "n"\nlogic = "GT"\nvalue = 1
[dialogue.start]\ntext = "Hi"\nupdate = ["${update}"]\ndo = "${update}"
option = [{ text = "a", condition = "${condition}", next = "${loss}" }, { text = "b", if = "not ${condition}", next = "start" }]
[dialogue.${loss}]\ntext = "Oh"\nend = ""`;
  const before = script("up", "big", "sad");
  expect(renamed(before.replace(".up]", ".u‸p]"), "x")["script.toml"]).toBe(script("x", "big", "sad"));
  expect(renamed(before.replace(".big", ".b‸ig"), "x")["script.toml"]).toBe(script("up", "x", "sad"));
  expect(renamed(before.replace(".sad", ".s‸ad"), "x")["script.toml"]).toBe(script("up", "big", "x"));
});

test("an id that the player saw stays as the name, and a speaker's name stays as it is", () => {
  const lines = (speaker) => `[dialogue.start]\nlines = """\n${speaker}: One.\nOld Mara: Two.\n"""\nend = ""`;
  expect(renamed(`[character.ma‸ra]\nname = "Old Mara"\n${lines("MARA")}`, "m")["script.toml"]).toBe(
    `[character.m]\nname = "Old Mara"\n${lines("m")}`,
  );
  const room = (id) => `[room.hall]\nitems = ["${id}"]\n`;
  expect(renamed(`[item.la‸mp] # lit\n${room("lamp")}`, "l1")["script.toml"]).toBe(
    `[item.l1] # lit\nname = "lamp"\n${room("l1")}`,
  );
  expect(renamed(`item.la‸mp = {}\n${room("lamp")}`, "l1")["script.toml"]).toBe(
    `item.l1 = { name = "lamp" }\n${room("l1")}`,
  );
});

test("walkthroughs follow, and tell a dialogue from a room of the same id", () => {
  const script =
    '[dialogue.start]\ntext = "Hi"\nnext = "hall"\n[dialogue.hall]\ntext = "In"\nroom = "hall"\n[room.hall]\n[status.n]\nname = "N"\nmax = 9\n';
  const walk = (place, status) =>
    `# hall\r\n\r\n? at ${place}\r\n\r\n? at hall\r\n?  not status you.${status}>3\r\n? status ${status} == 0\r\n`;
  const files = (from, to) => ({ "script.toml": script.replace(from, to), "tests/a.walk": walk("hall", "n") });
  expect(renamed(files("e.hall", "e.ha‸ll"), "porch")["tests/a.walk"]).toBe(walk("porch", "n"));
  expect(renamed(files("s.n]", "s.‸n]"), "luck")["tests/a.walk"]).toBe(walk("hall", "luck"));
});

test("a game that is only unfinished can be renamed in, and keeps its line ends", () => {
  const script = (header) => `[item.${header}\r\n[dialogue.a]\r\ntext = "A"\r\nnext = "later"\r\n`;
  expect(renamed({ "script.toml": script("la‸mp]"), "tests/a.walk": "? not has lamp\n...\n? at a\n" }, "l1")).toEqual({
    "script.toml": script('l1]\r\nname = "lamp"'),
    "tests/a.walk": "? not has l1\n...\n? at a\n",
  });
});

test("a gamebook's picture is renumbered in commands, passages and debates that nothing holds", () => {
  const files = (n) => ({
    "modules.txt": `:0:\nZ i${n} p1\nI ${n}\n$`,
    "script.txt": `:1:\nA_${n}#B\n~\n:2:\n_${n}\n~`,
    "images.txt": `:${n}:\n(_)\n$`,
    "combats.txt": `:0:\nP i${n} p1\n${`[a][i${n}][p1][d1]\n`.repeat(4)}r1\n$`,
  });
  expect(renamed({ ...files(1), "images.txt": ":‸1:\n(_)\n$" }, "i25")).toEqual(files(25));
});

describe("a rename is refused", () => {
  const SCENE = `${END}scene = "qu‸ay"\n[scene.quay]\n`;
  test.each([
    ["for an empty id", SCENE, " ", "cannot be an id"],
    ["for an id with a quote", SCENE, 'a"b', "cannot be an id"],
    ["for an id that an expression would confuse", `flags = ["a‸"]\n[item.b]\n${END}`, "b", 'The item "b" is already'],
    ["after a syntax error", `${SCENE}[item.a]\nname = `, "b", "First mend script.toml, line 7"],
    [
      "after an expression that stops early",
      `${SCENE}[trigger.t]\nif = "seen no"\nevent = "e"`,
      "b",
      "a use could be missed",
    ],
    ["where play would start elsewhere", `[dialogue.a]\ntext = "A"\nnext = "st‸art"\n${END}`, "b", "cannot become"],
    [
      "where narration would become speech",
      `[character.a‸]\nname = "A"\n${END.replace('text = "Hi"', 'lines = "a: Hi\\nRule one: run"')}`,
      "Rule one",
      "would play differently",
    ],
    ["for a built-in status", `[item.gem]\npoints = 1\n${END.replace("Hi", "{{sc‸ore}}")}`, "b", "is built in"],
    ["in prose", END.replace("Hi", "H‸i"), "b", "no id here"],
    ["for the module where play starts", { "modules.txt": ":‸0:\n$" }, "1", "There is no module 0"],
    ["for a word in a gamebook", { "modules.txt": ":‸0:\n$" }, "yard", "is not one"],
  ])("%s", (_, files, id, message) => expect(() => renamed(files, id)).toThrow(message));

  test("where it would edit a closed file in a legacy encoding", () => {
    const chapter = '[dialogue.b]\ntext = "我們在這裡等了很久，可是他還是沒有回來。"\nend = ""\n';
    const folder = gameFolder({
      "script.toml": 'include = ["b.toml"]\n[dialogue.a]\ntext = "A"\nnext = "b"',
      "b.toml": iconv.encode(chapter, "big5"),
    });
    const { member, offset } = openAt(folder, "script.toml", 'next = "‸b"');
    expect(() => rename(member, offset, "c")).toThrow(/b\.toml is in Big5/i);
  });
});
