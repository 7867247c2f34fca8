import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { type BytesAt, type FileText, normalisePath } from "../../compiler/files.ts";
import { attempt } from "../../core/attempt.ts";
import { getOrInsert } from "../../core/lists.ts";
import { FolderFiles, unreadable } from "../common/folder-files.ts";
import { systemCause } from "./system-errors.ts";

/** Reads a game's folder on disk. Symbolic links are followed only while they stay inside it. */
export class DiskFiles extends FolderFiles {
  readonly #listings = new Map<string, readonly string[]>();
  #opened: string | undefined;

  constructor(folder: string) {
    const real = realpathSync(folder);
    super(real, basename(real));
  }

  /** A game that was opened by a subfolder may be no more than that subfolder, so no link may leave it. */
  confineLinksIn(subfolder: string): this {
    this.#opened = subfolder;
    return this;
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

  protected leadsOutside(path: string): boolean {
    const real = attempt(() => realpathSync(join(this.folder, path)));
    return real !== undefined && !this.#mayLeadTo(path, real);
  }

  protected failureOf(path: string): FileText {
    const real = this.locate(path);
    try {
      if (real !== undefined) readFileSync(real);
    } catch (error) {
      return unreadable(systemCause(error), "Check the file and its permissions.");
    }
    return unreadable("it is not a file inside the game's folder", "Put the file itself there, not a link.");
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
