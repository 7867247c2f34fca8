import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { type FileText, type GameFiles, type Lookup, normalisePath } from "../formats/files.ts";
import { decodeText } from "./encoding/decode.ts";
import { systemCause } from "./system-errors.ts";

const MEGABYTE = 1024 * 1024;
export const MAX_TEXT_BYTES = 128 * MEGABYTE;

const looseName = (name: string): string => name.normalize().toLowerCase();

/** A game's folder on disk. Symbolic links are followed only while they stay inside it. */
export class DiskFiles implements GameFiles {
  readonly folder: string;
  readonly folderName: string;
  readonly #listings = new Map<string, readonly string[]>();
  readonly #lookups = new Map<string, Lookup>();

  constructor(folder: string) {
    this.folder = realpathSync(folder);
    this.folderName = basename(this.folder);
  }

  find(path: string): Lookup {
    let lookup = this.#lookups.get(path);
    if (!lookup) {
      lookup = this.#search(path);
      this.#lookups.set(path, lookup);
    }
    return lookup;
  }

  list(folder: string): readonly string[] {
    let names = this.#listings.get(folder);
    if (!names) {
      const real = this.#realPath(folder);
      names = (real && attempt(() => readdirSync(real).sort())) || [];
      this.#listings.set(folder, names);
    }
    return names;
  }

  /** The absolute path of a file that is, right now, inside the folder. */
  locate(path: string): string | undefined {
    const real = this.#realPath(path);
    return real && attempt(() => statSync(real).isFile()) ? real : undefined;
  }

  readBytes(path: string): Uint8Array | undefined {
    const real = this.locate(path);
    return real === undefined ? undefined : attempt(() => readFileSync(real));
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
      if (statSync(real).size > MAX_TEXT_BYTES)
        return refuse(`it is over ${MAX_TEXT_BYTES / MEGABYTE} MB`, "Split it up.");
      return decodeText(readFileSync(real));
    } catch (error) {
      return refuse(systemCause(error), "Check the file and its permissions.");
    }
  }

  /** Goes by listings, so that the answer is the same on disks that ignore letter case and on those that do not. */
  #search(path: string): Lookup {
    const found: string[] = [];
    for (const part of path.split("/")) {
      const names = this.list(found.join("/"));
      const name = names.includes(part) ? part : names.find((each) => looseName(each) === looseName(part));
      if (name === undefined) return { problem: "missing" };
      found.push(name);
      const real = attempt(() => realpathSync(join(this.folder, ...found)));
      if (real !== undefined && !this.#contains(real)) return { problem: "outside" };
    }
    return this.locate(found.join("/")) ? { found: found.join("/") } : { problem: "missing" };
  }

  #realPath(path: string): string | undefined {
    const inside = normalisePath(path);
    const real = inside === undefined ? undefined : attempt(() => realpathSync(join(this.folder, inside)));
    return real !== undefined && this.#contains(real) ? real : undefined;
  }

  #contains(real: string): boolean {
    const route = relative(this.folder, real);
    return route.split(sep)[0] !== ".." && !isAbsolute(route);
  }
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
