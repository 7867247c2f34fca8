import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { platform } from "#platform";
import { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import { languageTag } from "../../../compiler/language.ts";
import { printable } from "../../../core/printable.ts";
import { merge } from "../../../tools/translate/merge.ts";
import { LANGUAGES_FOLDER } from "../../../tools/translate/translations.ts";
import { translationsOf } from "../../common/translations.ts";
import { UsageError } from "../../common/usage-error.ts";
import { writeWhole } from "../../node/write-whole.ts";
import { EXIT, writingTo } from "../exit.ts";
import { openGame, refuseZip } from "../open-game.ts";
import { printDiagnostics } from "../print-diagnostics.ts";

export async function run(path: string, flags: { readonly language: string }): Promise<number> {
  const language = languageTag(flags.language);
  if (!language) throw new UsageError(`"${flags.language}" is not a language tag. Give one such as fr or zh-CN.`);
  refuseZip(path);
  const details = await openGame(path);
  if (!details) return EXIT.faults;
  if (language === details.game.language)
    throw new UsageError(`The game is written in ${language}. If that is wrong, give the game its own "language".`);

  const translations = translationsOf(details);
  const existing = translations.paths.get(language);
  const found = new Diagnostics();
  const old = existing === undefined ? undefined : translations.read(language, found);
  if (existing !== undefined && !old) {
    printDiagnostics(found.sorted, path);
    return EXIT.faults;
  }
  const { file, counts } = merge(translations.messages(language), language, details.game.name, old);
  const name = existing ?? `${LANGUAGES_FOLDER}/${language}.po`;
  const out = join(details.files.folder, name);
  // A game may have come from anyone, and a link in it could lead anywhere.
  if ([dirname(out), out].some((each) => lstatSync(each, { throwIfNoEntry: false })?.isSymbolicLink()))
    throw new UsageError(`Nothing was written, since ${name} is a link or lies behind one.`);
  writingTo(out, () => {
    mkdirSync(dirname(out), { recursive: true });
    writeWhole(out, platform.gettext().compile(file));
  });
  const { translated, fuzzy, missing, obsolete } = counts;
  const unused = obsolete > 0 ? `, ${obsolete} no longer used` : "";
  const tally = `${translated} translated, ${fuzzy} fuzzy, ${missing} to translate${unused}`;
  process.stdout.write(printable(`${old ? "Updated" : "Wrote"} ${name} in ${path}: ${tally}.\n`));
  return EXIT.fine;
}
