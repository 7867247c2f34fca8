import { type BytesAt, type FileText, folderOf, type GameFiles, type Lookup, looseName } from "../../compiler/files.ts";
import { getOrInsert } from "../../core/lists.ts";
import { decodeText } from "./encoding/decode.ts";
import { playersWords } from "./players-words.ts";
import { MAX_TEXT_BYTES, MAX_TEXT_MB, TextAllowance } from "./text-allowance.ts";

const NEIGHBOURS_ASKED = 20;
const LARGEST_NEIGHBOUR = 4 * 2 ** 20;

export const unreadable = (cause: string, cure: string): FileText => ({
  problem: `The file cannot be read: ${cause}`,
  cure,
  line: 1,
});

/** Finds and decodes a game's files in the same way, and within the same limits, wherever they are kept. */
export abstract class FolderFiles implements GameFiles {
  /** This tells one game's files from another's, and starts their names in a message. */
  readonly folder: string;
  readonly folderName: string;
  /** Holds the encoding of each file that has been read and is not UTF-8, by path. */
  readonly encodings = new Map<string, string>();
  /** Holds the paths that have been found or read. */
  readonly used = new Set<string>();
  readonly playersWords = playersWords;
  readonly #usualEncodings = new Map<string, string | undefined>();
  readonly #lookups = new Map<string, Lookup>();
  /** Holds each folder's names, both exact and in their loose forms. */
  readonly #indexes = new Map<string, { exact: Set<string>; loose: Map<string, string> }>();
  readonly #allowance = new TextAllowance();

  constructor(folder: string, folderName: string) {
    this.folder = folder;
    this.folderName = folderName;
  }

  abstract list(folder: string): readonly string[];
  abstract readBytes(path: string): Uint8Array | undefined;
  abstract inspect<T>(path: string, look: (size: number, bytesAt: BytesAt) => T): T | undefined;
  /** Gives the one name of a file, by whatever path it is asked for, or undefined if there is no such file. */
  abstract locate(path: string): string | undefined;
  protected abstract leadsOutside(path: string): boolean;
  /** Says why a file could not be read. */
  protected abstract failureOf(path: string): FileText;

  find(path: string): Lookup {
    return getOrInsert(this.#lookups, path, () => this.#search(path));
  }

  readText(path: string): FileText {
    this.used.add(path);
    const isTooLarge = this.inspect(path, (size) => size > MAX_TEXT_BYTES);
    if (isTooLarge) return unreadable(`it is over ${MAX_TEXT_MB} MB`, "Split it up.");
    const bytes = this.readBytes(path);
    if (!bytes) return this.failureOf(path);
    const limit = this.#allowance.take(path, bytes);
    if (limit !== undefined) {
      const problem = `A game's text files may have ${limit} in all, and this one takes it past that`;
      return { problem, cure: "Split the game into several.", line: 1, isFinal: true };
    }
    const read = decodeText(bytes, () => this.#usualEncodingIn(folderOf(path)));
    if ("text" in read && read.encoding) this.encodings.set(path, read.encoding);
    return read;
  }

  /** Gives the one legacy encoding that a folder's text files have, if they agree. */
  #usualEncodingIn(folder: string): string | undefined {
    return getOrInsert(this.#usualEncodings, folder, () => {
      const names = this.list(folder).filter((name) => /\.(txt|toml)$/i.test(name));
      const found = names.slice(0, NEIGHBOURS_ASKED).flatMap((name) => {
        const read = this.inspect(folder + name, (size, bytesAt) =>
          decodeText(bytesAt(0, size < LARGEST_NEIGHBOUR ? size : 0)),
        );
        return read && "text" in read && read.encoding && !read.encoding.startsWith("UTF-") ? read.encoding : [];
      });
      const agree = new Set(found.map((name) => name.toLowerCase())).size === 1;
      return agree ? found[0] : undefined;
    });
  }

  /** Goes by listings, so that the answer is the same on disks that ignore letter case and on those that do not. */
  #search(path: string): Lookup {
    const found: string[] = [];
    for (const part of path.split("/")) {
      const name = this.#nameIn(found.join("/"), part);
      if (name === undefined) return { problem: "missing" };
      found.push(name);
      if (this.leadsOutside(found.join("/"))) return { problem: "outside" };
    }
    if (!this.locate(found.join("/"))) return { problem: "missing" };
    this.used.add(found.join("/"));
    return { found: found.join("/") };
  }

  #nameIn(folder: string, wanted: string): string | undefined {
    const index = getOrInsert(this.#indexes, folder, () => {
      const names = this.list(folder);
      return { exact: new Set(names), loose: new Map(names.toReversed().map((name) => [looseName(name), name])) };
    });
    return index.exact.has(wanted) ? wanted : index.loose.get(looseName(wanted));
  }
}
