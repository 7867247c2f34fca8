import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { getOrInsert } from "../../core/lists.ts";
import type { Inkjs } from "../../formats/ink/front-end/inkjs.ts";
import { type Platform, StillLoading } from "../common/platform.ts";

/** The build defines this as the tags of the files in languages/. */
declare const LANGUAGES: readonly string[];

function onFirstUse<T>(load: () => Promise<T>): () => T {
  let loaded: T | undefined;
  return () => {
    if (loaded !== undefined) return loaded;
    throw new StillLoading(load().then((library) => (loaded = library)));
  };
}

const wordsFiles = new Map<string, () => string>();
const wordsFileOf = (tag: string): (() => string) =>
  onFirstUse(async () => (await import(`../../../languages/${tag}.po`)).default);

export const platform: Platform = {
  inkjs: onFirstUse(async () => (await import("inkjs/full")) as unknown as Inkjs),
  gettext: onFirstUse(async () => (await import("gettext-parser")).po),
  iconv: onFirstUse(async () => (await import("iconv-lite")).default),
  chardet: onFirstUse(async () => (await import("jschardet")).chardet),
  wordsFile: (tag) => (LANGUAGES.includes(tag) ? getOrInsert(wordsFiles, tag, () => wordsFileOf(tag))() : undefined),
  // The browser's own is missing from a page that is served without HTTPS.
  sha256: (content) => bytesToHex(sha256(typeof content === "string" ? utf8ToBytes(content) : content)),
  memoryUsed: () => 0,
};
