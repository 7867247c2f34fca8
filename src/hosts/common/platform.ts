import type iconv from "iconv-lite";
import type { chardet } from "jschardet";
import type { Inkjs } from "../../formats/ink/front-end/inkjs.ts";
import type { Gettext } from "../../tools/translate/catalogue.ts";

/**
 * This is all that differs between Node and a browser, and `#platform` gives the right one. Few games need any of
 * these libraries, so each loads on first use.
 */
export interface Platform {
  readonly inkjs: () => Inkjs;
  readonly gettext: () => Gettext;
  readonly iconv: () => typeof iconv;
  readonly chardet: () => typeof chardet;
  /** Gives the gettext file of the players' words, if Wend has one under this tag. */
  readonly wordsFile: (tag: string) => string | undefined;
  /** Gives a digest in hexadecimal. */
  readonly sha256: (content: string | Uint8Array) => string;
  /** Gives the bytes that the process holds, or 0 where that cannot be known. */
  readonly memoryUsed: () => number;
}

/** A browser cannot load a library in the middle of a reading, so it throws this. */
export class StillLoading extends Error {
  readonly loaded: Promise<unknown>;

  constructor(loaded: Promise<unknown>) {
    super("A part of Wend is still loading.");
    this.loaded = loaded;
  }
}

/** Does some work, and starts it again whenever it had to wait for a library. */
export async function withLibraries<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof StillLoading)) throw error;
      await error.loaded;
    }
  }
}
