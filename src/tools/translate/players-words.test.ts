import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { expect, test } from "vitest";
import { gameFolder, playFolder, ROOT } from "../../../test/support/games.ts";
import { fill } from "../../core/words/words.ts";
import { SCRIPTS } from "../../hosts/common/modes.ts";
import { playersWords } from "../../hosts/common/players-words.ts";
import { entriesIn } from "./catalogue.ts";
import { merge } from "./merge.ts";
import { pluralForms } from "./plural-forms.ts";
import { usesOfWord } from "./translations.ts";

const FOLDER = join(ROOT, "languages");
const WORDS = Object.entries(SCRIPTS.shape.words).map(usesOfWord);
const LANGUAGES = ["de", "es", "fr", "ja", "pt", "ru", "zh-Hans", "zh-Hant"];
const gapsIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("the files are those of the languages in the manual, and the English that they translate", () => {
  expect(readdirSync(FOLDER).sort()).toEqual([...LANGUAGES.map((tag) => `${tag}.po`), "wend.pot"].sort());
});

test.each(LANGUAGES)("%s has every word: if not, run this test with WRITE_WORDS=1, and fill in the file", (tag) => {
  const path = join(FOLDER, `${tag}.po`);
  const { file, counts } = merge(WORDS, tag, "Wend", po.parse(readFileSync(path), { validation: true }));
  if (process.env.WRITE_WORDS) writeFileSync(path, po.compile({ ...file, obsolete: {} }, { foldLength: 0 }));
  expect(counts).toEqual({ translated: WORDS.length, fuzzy: 0, missing: 0, obsolete: 0 });
  expect(file.headers["Last-Translator"]).toBe("Model-translated");
  for (const { msgid, msgstr } of entriesIn(file.translations))
    for (const form of msgstr) expect(gapsIn(form), form).toEqual(gapsIn(msgid));
});

test("wend.pot lists every word by its key", () => {
  const path = join(FOLDER, "wend.pot");
  const template = po.compile(merge(WORDS, "en", "Wend").file, { foldLength: 0 }).toString();
  if (process.env.WRITE_WORDS) writeFileSync(path, template);
  expect(readFileSync(path, "utf8")).toBe(template);
});

test.each([
  ["zh-CN", "zh-Hans"],
  ["zh", "zh-Hans"],
  ["zh_tw", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["pt-BR", "pt"],
  ["it", "en"],
])("a game in %s has the words of %s", async (language, wordsLanguage) => {
  const { game } = await playFolder(gameFolder(`language = "${language}"\ndialogue.start = { text = "…", end = "" }`));
  expect([game.wordsLanguage, game.words.newGame]).toEqual([
    wordsLanguage,
    playersWords(wordsLanguage)?.get("newGame") ?? "New game",
  ]);
});

test("a count picks its plural", () => {
  const inRussian = (count) => /секунд\p{L}*/u.exec(fill(playersWords("ru").get("secondsLeft"), { count }))[0];
  expect([1, 2, 5, 11, 21, 22].map(inRussian)).toEqual([
    "секунду",
    "секунды",
    "секунд",
    "секунд",
    "секунду",
    "секунды",
  ]);
  const inEnglish = (count) => fill(SCRIPTS.shape.words.secondsLeft, { count, choice: "Run" });
  expect([1, 2].map(inEnglish)).toEqual(["In 1 second: Run", "In 2 seconds: Run"]);
});

test.each([
  ["it", "nplurals=2", [1, 0, 1, 1, 1, 1, 1]],
  ["ko", "nplurals=1", [0, 0, 0, 0, 0, 0, 0]],
  ["pl", "nplurals=3", [2, 0, 1, 2, 2, 1, 2]],
  ["ar", "nplurals=6", [0, 1, 2, 3, 4, 4, 5]],
])("the header's rule for %s is the language's own", (tag, count, forms) => {
  const [number, rule] = pluralForms(tag).split("; plural=");
  const formOf = new Function("n", `return ${rule}`);
  expect([number, [0, 1, 2, 5, 12, 22, 101].map(formOf)]).toEqual([count, forms]);
});
