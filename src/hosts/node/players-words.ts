import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Catalogue, type Gettext } from "../../tools/translate/catalogue.ts";
import { packagePath } from "./package-files.ts";

/** Only a game that is not all in English needs it. */
export const loadGettext = (): Gettext => createRequire(import.meta.url)("gettext-parser").po;

export function playersWords(tag: string): ReadonlyMap<string, string> | undefined {
  const path = packagePath("languages", `${tag}.po`);
  return existsSync(path) ? new Catalogue(tag, loadGettext().parse(readFileSync(path, "utf8"))).words : undefined;
}
