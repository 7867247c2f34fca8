import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { type BytesAt, type FileText, type GameFiles, type Lookup, normalisePath } from "../../compiler/files.ts";
import { getOrInsert } from "../../core/lists.ts";
import { decodeText } from "./encoding/decode.ts";
import { playersWords } from "./players-words.ts";
import { attempt, systemCause } from "./system-errors.ts";
import { MAX_TEXT_BYTES, MAX_TEXT_MB, TextAllowance } from "./text-allowance.ts";

const NEIGHBOURS_ASKED = 20;
const LARGEST_NEIGHBOUR = 4 * 2 ** 20;

/** Gives what two names share if some disk would take them for one. */
export const looseName = (name: string): string => name.normalize().toLowerCase();

/** Reads a game's folder on disk. Symbolic links are followed only while they stay inside it. */
export class DiskFiles implements GameFiles {
  readonly folder: string;
  readonly folderName: string;
  /** Holds the encoding of each file that has been read and is not UTF-8, by path. */
  readonly encodings = new Map<string, string>();
  readonly playersWords = playersWords;
  readonly #usualEncodings = new Map<string, string | undefined>();
  readonly #listings = new Map<string, readonly string[]>();
  readonly #lookups = new Map<string, Lookup>();
  /** Holds each folder's names, both exact and in their loose forms. */
  readonly #indexes = new Map<string, { exact: Set<string>; loose: Map<string, string> }>();
  readonly #allowance = new TextAllowance();
  #opened: string | undefined;

  constructor(folder: string) {
    this.folder = realpathSync(folder);
    this.folderName = basename(this.folder);
  }

  /** A game that was opened by a subfolder may be no more than that subfolder, so no link may leave it. */
  confineLinksIn(subfolder: string): this {
    this.#opened = subfolder;
    return this;
  }

  find(path: string): Lookup {
    return getOrInsert(this.#lookups, path, () => this.#search(path));
  }

  list(folder: string): readonly string[] {
    return getOrInsert(this.#listings, folder, () => {
      const real = this.#realPath(folder);
      return (real && attempt(() => readdirSync(real).sort())) || [];
    });
  }

  /** Gives the absolute path of a file that is, right now, inside the folder. */
  locate(path: string): string | undefined {
    const real = this.#realPath(path);
    return real && attempt(() => statSync(real).isFile()) ? real : undefined;
  }

  readBytes(path: string): Uint8Array | undefined {
    const real = this.locate(path);
    return real === undefined ? undefined : attempt(() => readFileSync(real));
  }

  inspect<T>(path: string, look: (size: number, bytesAt: BytesAt) => T): T | undefined {
    const real = this.locate(path);
    const file = real === undefined ? undefined : attempt(() => openSync(real, "r"));
    if (file === undefined) return undefined;
    const bytesAt: BytesAt = (offset, length) => {
      const bytes = new Uint8Array(length);
      return bytes.subarray(0, attempt(() => readSync(file, bytes, 0, length, offset)) ?? 0);
    };
    try {
      return look(fstatSync(file).size, bytesAt);
    } finally {
      closeSync(file);
    }
  }

  readText(path: string): FileText {
    const real = this.locate(path);
    const refuse = (cause: string, cure: string): FileText => ({
      problem: `The file cannot be read: ${cause}`,
      cure,
      line: 1,
    });
    if (real === undefined)
      return refuse("it is not a file inside the game's folder", "Put the file itself there, not a link.");
    try {
      if (statSync(real).size > MAX_TEXT_BYTES) return refuse(`it is over ${MAX_TEXT_MB} MB`, "Split it up.");
      const bytes = readFileSync(real);
      const limit = this.#allowance.take(path, bytes);
      if (limit === undefined) return this.#decode(path, bytes);
      const problem = `A game's text files may have ${limit} in all, and this one takes it past that`;
      return { problem, cure: "Split the game into several.", line: 1, isFinal: true };
    } catch (error) {
      return refuse(systemCause(error), "Check the file and its permissions.");
    }
  }

  #decode(path: string, bytes: Uint8Array): FileText {
    const read = decodeText(bytes, () => this.#usualEncodingIn(path.slice(0, path.lastIndexOf("/") + 1)));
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
      const real = attempt(() => realpathSync(join(this.folder, ...found)));
      if (real !== undefined && !this.#mayLeadTo(found.join("/"), real)) return { problem: "outside" };
    }
    return this.locate(found.join("/")) ? { found: found.join("/") } : { problem: "missing" };
  }

  #nameIn(folder: string, wanted: string): string | undefined {
    const index = getOrInsert(this.#indexes, folder, () => {
      const names = this.list(folder);
      return { exact: new Set(names), loose: new Map(names.toReversed().map((name) => [looseName(name), name])) };
    });
    return index.exact.has(wanted) ? wanted : index.loose.get(looseName(wanted));
  }

  #realPath(path: string): string | undefined {
    const inside = normalisePath(path);
    if (inside === undefined) return undefined;
    const real = attempt(() => realpathSync(join(this.folder, inside)));
    return real !== undefined && this.#mayLeadTo(inside, real) ? real : undefined;
  }

  #mayLeadTo(path: string, real: string): boolean {
    const [first = ""] = path.split("/");
    const route = relative(first === this.#opened ? join(this.folder, first) : this.folder, real);
    return route.split(sep)[0] !== ".." && !isAbsolute(route);
  }
}
