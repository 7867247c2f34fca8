import { platform } from "#platform";
import { Catalogue } from "../../tools/translate/catalogue.ts";

export function playersWords(tag: string): ReadonlyMap<string, string> | undefined {
  const file = platform.wordsFile(tag);
  return file === undefined ? undefined : new Catalogue(tag, platform.gettext().parse(file)).words;
}
