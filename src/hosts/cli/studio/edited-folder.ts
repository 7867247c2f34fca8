import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { mediaTypeOf } from "../../../compiler/assets.ts";
import { normalisePath } from "../../../compiler/files.ts";
import { attempt } from "../../../core/attempt.ts";
import { fingerprint } from "../../../core/hash.ts";
import { isTextFile, type Listing, type Refused, type WriteRequest, type Written } from "../../../studio/protocol.ts";
import type { FoundGame } from "../../common/main-file.ts";
import { isClutter, MOST_FILES } from "../../common/project-folder.ts";
import { DiskFiles } from "../../node/disk-files.ts";
import { systemCause } from "../../node/system-errors.ts";
import { writeWhole } from "../../node/write-whole.ts";

export const DEEPEST_FOLDER = 8;

const GONE: Refused = { refusal: "The game's folder has been moved or removed." };

/** This is the game's folder, as far as the studio's editor may read and write it. */
export class EditedFolder {
  readonly files: DiskFiles;
  readonly storageId: string;
  readonly #main: string;
  /** A lone file may lie among anything, as in a folder of downloads, so only what its game uses is offered. */
  readonly #only: Set<string> | undefined;

  constructor({ files, main }: FoundGame, isWholeFolder: boolean) {
    this.files = new DiskFiles(files.folder);
    this.#main = main;
    const isUsualMain = /(^script\.toml|\.txt)$/i.test(main);
    this.storageId = `studio ${fingerprint(isUsualMain ? files.folder : join(files.folder, main))}`;
    this.#only = isWholeFolder || /^(script\.toml|modules\.txt)$/i.test(basename(main)) ? undefined : new Set([main]);
  }

  offer(paths: readonly string[] = []): void {
    for (const path of paths) this.#only?.add(path);
  }

  list(): Listing {
    const paths = this.#only ? [...new Set([...this.#only, ...this.#pathsIn("tests/")])] : this.#pathsIn("");
    const stamps = paths.slice(0, MOST_FILES).flatMap((path) => {
      const stamp = this.#isOffered(path) && this.#stampOf(path);
      return stamp ? [[path, stamp] as const] : [];
    });
    return { storageId: this.storageId, name: this.files.folderName, main: this.#main, stamps };
  }

  read(path: string): Uint8Array | undefined {
    return this.#isOffered(path) ? this.files.readBytes(path) : undefined;
  }

  write({ storageId, path, base64, over }: WriteRequest): Written | Refused {
    const { folder } = this.files;
    const target = join(folder, path);
    if (storageId !== this.storageId) return { refusal: "wend dev now has another game open." };
    if (!existsSync(folder)) return GONE;
    if (!this.#isGameFile(path)) return { refusal: `"${path}" is no kind of file that a game has.` };
    try {
      // A game may have come from anyone, and a link in it could lead anywhere.
      for (let each = target; each !== folder; each = dirname(each))
        if (lstatSync(each, { throwIfNoEntry: false })?.isSymbolicLink())
          return { refusal: `"${path}" is a link, or lies behind one.` };
      if (existsSync(target) && !this.#isOffered(path))
        return { refusal: `"${path}" is there already, and is not a part of the game.` };
      if (this.#stampOf(path) !== over) return "overtaken";
      this.offer([path]);
      mkdirSync(dirname(target), { recursive: true });
      if (base64 === undefined) rmSync(target, { force: true });
      else writeWhole(target, Buffer.from(base64, "base64"));
      return { stamp: this.#stampOf(path) };
    } catch (error) {
      return { refusal: `Cannot write ${path}: ${systemCause(error)}.` };
    }
  }

  #isGameFile(path: string): boolean {
    const isOfItsKind = /\.json$/i.test(path)
      ? path === this.#main
      : isTextFile(path) || mediaTypeOf(path) !== undefined;
    return isOfItsKind && normalisePath(path) === path && !isClutter(path);
  }

  #isOffered(path: string): boolean {
    return this.#isGameFile(path) && (!this.#only || this.#only.has(path) || path.endsWith(".walk"));
  }

  #stampOf(path: string): string | undefined {
    const stats = attempt(() => statSync(this.files.locate(path) ?? ""));
    return stats && `${stats.size} ${stats.mtimeMs} ${stats.ino}`;
  }

  #pathsIn(folder: string): string[] {
    if (isClutter(folder) || folder.split("/").length > DEEPEST_FOLDER) return [];
    const entries = attempt(() => readdirSync(join(this.files.folder, folder), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) =>
      entry.isDirectory() ? this.#pathsIn(`${folder}${entry.name}/`) : folder + entry.name,
    );
  }
}
