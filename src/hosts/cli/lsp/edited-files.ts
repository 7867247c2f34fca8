import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type FileText, normalisePath } from "../../../compiler/files.ts";
import { attempt } from "../../../core/attempt.ts";
import { getOrInsert } from "../../../core/lists.ts";
import { DiskFiles } from "../../node/disk-files.ts";

/** Holds the unsaved texts, by real path. */
type Buffers = ReadonlyMap<string, { readonly text: string }>;

/** This is a game's folder with unsaved texts laid over it. It remembers what was read, to tell when that is stale. */
export class EditedFiles extends DiskFiles {
  /** Holds the path in the game of each file that was read, by its real path. */
  readonly pathsRead = new Map<string, string>();
  readonly #texts = new Map<string, FileText>();
  readonly #realPaths = new Map<string, string>();
  readonly #buffers: Buffers;
  readonly #checks: (() => boolean)[] = [];
  readonly #listings = new Map<string, readonly string[]>();

  constructor(folder: string, buffers: Buffers) {
    super(folder);
    this.#buffers = buffers;
  }

  get isStale(): boolean {
    return this.#checks.some((isSame) => !isSame());
  }

  /** An editor asks this for every use of an id, so that of a file that was read is kept. */
  realPathOf(path: string): string {
    return this.#realPaths.get(path) ?? realPath(join(this.folder, path));
  }

  /** Gives the same folder with more texts laid over it, by path in the game. */
  with(texts: ReadonlyMap<string, string>): EditedFiles {
    const added = Array.from(texts, ([path, text]) => [this.realPathOf(path), { text }] as const);
    return new EditedFiles(this.folder, new Map([...this.#buffers, ...added]));
  }

  override list(folder: string): readonly string[] {
    return getOrInsert(this.#listings, folder, () => {
      const real = this.realPathOf(folder);
      const unsaved = (): string[] => (normalisePath(folder) === undefined ? [] : this.#unsavedIn(real));
      this.#watch(() => `${stampOf(real)} ${unsaved()}`);
      return [...new Set([...super.list(folder), ...unsaved()])].sort();
    });
  }

  override locate(path: string): string | undefined {
    const real = this.realPathOf(path);
    return this.#buffers.has(real) && real.startsWith(join(this.folder, sep)) ? real : super.locate(path);
  }

  override readText(path: string): FileText {
    return getOrInsert(this.#texts, path, () => {
      const real = this.realPathOf(path);
      this.#realPaths.set(path, real);
      this.pathsRead.set(real, path);
      this.#watch(() => this.#buffers.get(real)?.text ?? stampOf(real));
      const buffer = this.locate(path) === undefined ? undefined : this.#buffers.get(real);
      return buffer ? { text: buffer.text } : super.readText(path);
    });
  }

  #unsavedIn(folder: string): string[] {
    const start = join(folder, sep);
    return [...this.#buffers.keys()].flatMap((path) =>
      path.startsWith(start) ? path.slice(start.length).split(sep, 1) : [],
    );
  }

  #watch(look: () => string): void {
    const first = look();
    this.#checks.push(() => look() === first);
  }
}

function stampOf(path: string): string {
  const stats = attempt(() => statSync(path));
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}` : "absent";
}

/** Follows links as far as the path exists: a new file has none until it is saved. */
export const realPath = (path: string): string =>
  attempt(() => realpathSync(path)) ?? (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
