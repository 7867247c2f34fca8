import { retitled } from "../../common/template.ts";
import { filesOfPackage } from "../../node/package-files.ts";
/** Holds texts by their paths from the game's folder, with `/` between the parts. */
export type NewFiles = ReadonlyMap<string, string>;

export const templateFiles = (kind: string, title: string): NewFiles =>
  new Map(Array.from(filesOfPackage("templates", kind), ([path, bytes]) => [path, retitled(path, `${bytes}`, title)]));
