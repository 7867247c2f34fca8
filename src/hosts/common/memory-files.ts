import { type BytesAt, type FileText, normalisePath } from "../../compiler/files.ts";
import { attempt } from "../../core/attempt.ts";
import { getOrInsert } from "../../core/lists.ts";
import { FolderFiles, unreadable } from "./folder-files.ts";

/** This much of a Uint8Array is enough for a file, and can be offered by one that has not been read yet. */
export interface Bytes {
  readonly length: number;
  subarray(start: number, end: number): Uint8Array;
}

/** These are the files of a zip, of a project in a browser, or of a host program. Paths are normalised already. */
export class MemoryFiles extends FolderFiles {
  readonly #contents: ReadonlyMap<string, string | Bytes>;
  readonly #listings = new Map<string, Set<string>>();

  constructor(contents: ReadonlyMap<string, string | Bytes>, folderName: string, folder = folderName) {
    super(folder, folderName);
    this.#contents = contents;
    for (const path of contents.keys()) {
      const names = path.split("/");
      for (const [depth, name] of names.entries())
        getOrInsert(this.#listings, names.slice(0, depth).join("/"), () => new Set()).add(name);
    }
  }

  list(folder: string): readonly string[] {
    return [...(this.#listings.get(normalisePath(folder) ?? "..") ?? [])].sort();
  }

  locate(path: string): string | undefined {
    const normal = normalisePath(path);
    return normal !== undefined && this.#contents.has(normal) ? normal : undefined;
  }

  readBytes(path: string): Uint8Array | undefined {
    return this.inspect(path, (size, bytesAt) => attempt(() => bytesAt(0, size)));
  }

  inspect<T>(path: string, look: (size: number, bytesAt: BytesAt) => T): T | undefined {
    const content = this.#contents.get(this.locate(path) ?? "");
    if (content === undefined) return undefined;
    const bytes: Bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return look(bytes.length, (offset, length) => bytes.subarray(offset, offset + length));
  }

  protected leadsOutside(): boolean {
    return false;
  }

  protected failureOf(): FileText {
    return unreadable("it has gone, or is being changed", "Add it to the game again.");
  }
}
