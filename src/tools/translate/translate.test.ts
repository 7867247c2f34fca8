import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { expect, test } from "vitest";
import { gameFolder, playFolder, ROOT, tempFolder } from "../../../test/support/games.ts";
import { runHere } from "../../../test/support/in-process.ts";
import { patched } from "../../core/patch.ts";
import { exitsOf } from "../../engine/step.ts";
import { load } from "../../hosts/node/load.ts";
import { bundledGames } from "../../hosts/node/package-files.ts";
import { releasedData } from "../publish/page.ts";
import { entriesIn } from "./catalogue.ts";
import { translatedGame } from "./translated-game.ts";

const SCRIPT = `name = "Tide"
texts = { word = "nothing" }
character.ada.name = "Keeper Ada"
status.coins = { max = 9, start = 2 }

[dialogue.start]
lines = """
Keeper Ada: You have {{coins}} coins, and the tide is turning.
{{ask word}} Say the word.
{{if word == "sesame"}}It opens for {{i}}{{word}}{{/i}}.{{else}}Nothing stirs.{{end}}
"""
option = [{ text = "Pay", do = "coins -= 1", once = true, next = "home" }]

[dialogue.home]
text = "Home."
end = "Dry"
`;
const FRENCH = {
  Tide: "Marée",
  "Keeper Ada": "Ada la gardienne",
  coins: "pièces",
  "You have {{coins}} coins, and the tide is turning.": "La marée tourne, et tu as {{coins}} pièces.",
  "Say the word.": "Dis le mot.",
  "It opens for {{i}}{{word}}{{/i}}.": "Elle s’ouvre pour {{i}}{{word}}{{/i}}.",
  "Nothing stirs.": "Rien ne bouge.",
  sesame: "sésame",
  nothing: "rien",
  Pay: "Payer",
  "Home.": "Chez soi.",
  Dry: "Au sec",
};

const fileIn = (folder, tag = "fr") => join(folder, `languages/${tag}.po`);
const entriesOf = (folder, tag) => entriesIn(po.parse(readFileSync(fileIn(folder, tag))).translations);
const translate = (folder, tag = "fr") => runHere("translate", folder, "--language", tag);
const problemsIn = (folder) =>
  load(folder, undefined, true).diagnostics.map(({ code, message }) => `${code}: ${message}`);

async function translated(files, table) {
  const folder = gameFolder(files);
  await translate(folder);
  const file = po.parse(readFileSync(fileIn(folder)));
  for (const entry of entriesIn(file.translations)) entry.msgstr = [table[entry.msgid] ?? ""];
  writeFileSync(fileIn(folder), po.compile(file));
  return folder;
}

test("the file lists each message once, with its speaker and place", async () => {
  const folder = await translated(SCRIPT, FRENCH);
  const entries = entriesOf(folder);
  expect(entries.map(({ msgid }) => msgid).sort()).toEqual(Object.keys(FRENCH).sort());
  expect(entries.find(({ msgctxt }) => msgctxt === "ada").comments).toEqual({
    extracted: "Speaker: ada\nPlace: start",
    reference: "script.toml:8",
  });
  expect(problemsIn(folder)).toEqual([]);
});

test("a player can switch at any line, and a save opens in either language", async () => {
  const folder = await translated(SCRIPT, FRENCH);
  const play = await playFolder(folder, { language: "fr-CA" });
  expect(play.frame).toMatchObject({ speaker: "Ada la gardienne", text: "La marée tourne, et tu as 2 pièces." });
  expect(play.send("").answer).toBe("rien");
  expect(play.send("Sésame").text).toBe("Elle s’ouvre pour sésame.");
  const save = play.save();
  expect(play.send(":language en")).toMatchObject({
    text: "It opens for sesame.",
    notices: [],
    choices: [{ text: "Pay" }],
  });
  expect(play.backlog[0].speaker).toBe("Keeper Ada");
  expect(play.send(":undo").text).toBe("Say the word.");
  expect(play.send(":language de").error).toBe("Name one of this game's languages: en, fr.");
  for (const history of [save.history, undefined])
    expect((await playFolder(folder)).restore({ ...save, history })).toMatchObject({
      text: "It opens for sesame.",
      notices: [],
    });
});

test("an edit keeps what still applies, marks what is near, and loses nothing", async () => {
  const folder = await translated(SCRIPT, FRENCH);
  gameFolder(SCRIPT.replace("is turning", "has turned").replace("Nothing stirs.", "A gull laughs."), folder);
  expect((await translate(folder)).output).toContain("10 translated, 1 fuzzy, 1 to translate, 2 no longer used");
  expect(entriesOf(folder).find(({ msgctxt }) => msgctxt)).toMatchObject({
    msgstr: ["La marée tourne, et tu as {{coins}} pièces."],
    comments: { flag: "fuzzy" },
  });
  expect(problemsIn(folder)).toEqual([
    expect.stringMatching(/^untranslated: .*only a fuzzy translation of "You have/),
    'untranslated: languages/fr.po has no translation of "A gull laughs."',
  ]);
  const once = readFileSync(fileIn(folder), "utf8");
  await translate(folder);
  expect(readFileSync(fileIn(folder), "utf8")).toBe(once);
  gameFolder(SCRIPT, folder);
  expect((await translate(folder)).output).toContain("12 translated, 0 fuzzy");
});

test.each([
  ["Tu as des pièces.", "lacks {{coins}}", "Tu as des pièces."],
  ["{{b}}{{ coins }} !", "adds {{b}}", "2 !"],
  ["{{coins}}{{if seen home}}!{{end}}", "adds {{if seen home}}", "You have 2 coins, and the tide is turning."],
  ["{{coins}} {{do coins = 9}}", "adds {{do coins = 9}}", "You have 2 coins, and the tide is turning."],
  ["{{coins}} {{", "cannot be read", "You have 2 coins, and the tide is turning."],
])("the translation %j is reported", async (translation, fault, shown) => {
  const folder = await translated(SCRIPT, { ...FRENCH, [Object.keys(FRENCH)[3]]: translation });
  expect(problemsIn(folder)).toEqual([expect.stringContaining(fault)]);
  expect((await playFolder(folder, { language: "fr" })).frame.text).toBe(shown);
});

test("ink is translated line by line, and its strings keep their meaning", async () => {
  const story = `VAR drink = "tea"\nVAR cups = 2\nYou pour {cups} cups of {drink}. # steam\n* [Sip the {drink}]\n* Leave[] now.\n- {drink == "tea":Good.}\n-> END`;
  const table = {
    "You pour {1} cups of {2}.": "Du {2}, {1} tasses.",
    tea: "thé",
    "Sip the": "Boire le",
    Leave: "Partir",
    "Good.": "Bien.",
  };
  const play = await playFolder(await translated({ "story.ink": story }, table), { language: "fr" });
  expect(play.frame).toMatchObject({
    text: "Du thé, 2 tasses.",
    tags: ["steam"],
    choices: [{ text: "Boire le thé" }, { text: "Partir" }],
  });
  expect(play.send("1").text).toBe("Bien.");
  expect(play.send(":language en").text).toBe("Good.");
});

test("a language that Wend lacks has the players' words in the game's file, with its own plurals", async () => {
  const folder = gameFolder(SCRIPT);
  await translate(folder, "pl");
  const entries = entriesOf(folder, "pl");
  expect(entries.find(({ msgctxt }) => msgctxt === "words.secondsLeft").msgstr).toEqual(["", "", ""]);
  expect(entries.some(({ msgctxt }) => msgctxt === "words.endDay")).toBe(false);
  writeFileSync(
    fileIn(folder, "pl"),
    readFileSync(fileIn(folder, "pl"), "utf8").replace(/(msgid "New game"\nmsgstr ")/, "$1Nowa gra"),
  );
  expect((await playFolder(folder, { language: "pl" })).game.words.newGame).toBe("Nowa gra");
});

test("a damaged file is named by its line, and is not overwritten", async () => {
  const broken = 'msgid "Pay"\nmsgstr "Dire "oui" ici"\n';
  const folder = gameFolder({ "script.toml": SCRIPT, "languages/fr.po": broken });
  expect(load(folder, undefined, true).diagnostics).toMatchObject([
    { code: "bad-translation", file: "languages/fr.po", line: 2 },
  ]);
  expect((await translate(folder)).status).toBe(1);
  expect(readFileSync(fileIn(folder), "utf8")).toBe(broken);
});

test("nothing is written through a link", async () => {
  const folder = gameFolder(SCRIPT);
  symlinkSync(tempFolder(), join(folder, "languages"));
  await expect(translate(folder)).rejects.toThrow("is a link");
});

test.each(bundledGames().map(({ id }) => id))(
  "rewording all of %s leaves its logic, and its release's patch gives it",
  (id) => {
    const { reading, files } = load(join(ROOT, "examples", id));
    const shout = ({ text }) => `¡${text}!`;
    const game = translatedGame(reading, files, { language: "es", words: {}, translate: shout, reject: expect.fail });
    const logicOf = (each) => each.nodes.map((node) => exitsOf(each, node));
    expect(game.name).toBe(`¡${reading.game.name}!`);
    expect(game.slots.map(({ id }) => id)).toEqual(reading.game.slots.map(({ id }) => id));
    expect(JSON.stringify(logicOf(game)) === JSON.stringify(logicOf(reading.game))).toBe(true);
    const { game: source, translations } = releasedData(reading.game, [game]);
    expect(patched(source, translations[0][1])).toEqual(JSON.parse(JSON.stringify(releasedData(game, []).game)));
  },
);
