import { platform } from "#platform";
import { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import type { GameFiles } from "../../compiler/files.ts";
import { languageTag } from "../../compiler/language.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Game } from "../../core/game.ts";
import { closestLanguage } from "../../core/languages.ts";
import { getOrInsert } from "../../core/lists.ts";
import { Refusal } from "../../core/run.ts";
import { Translations } from "../../tools/translate/translations.ts";

type WithFiles = Reading & { readonly files: GameFiles };

export const translationsOf = (details: WithFiles): Translations =>
  new Translations(details, details.files, platform.gettext);

/** A translation is read only once a player asks for it. One that cannot be read is refused. */
export function languagesOf(details: WithFiles): Map<string, () => Game> {
  const translations = translationsOf(details);
  const games = new Map([[details.game.language, details.game]]);
  const read = (language: string): Game => {
    const found = new Diagnostics();
    const game = translations.gameIn(language, found);
    if (game) return game;
    throw new Refusal(found.sorted.map(({ file, line, message }) => `${file}:${line}: ${message}.`).join(" "));
  };
  const tags = [details.game.language, ...translations.paths.keys()];
  return new Map(tags.map((tag) => [tag, () => getOrInsert(games, tag, () => read(tag))]));
}

/** Throws a Refusal if the game has no such language. */
export function languageMeant(written: string, languages: ReadonlyMap<string, unknown>): string {
  const [tag, offered] = [languageTag(written), [...languages.keys()]];
  const language = tag && closestLanguage([tag], offered);
  if (language) return language;
  throw new Refusal(`The game has no language "${written}". It has ${offered.join(", ")}.`);
}
