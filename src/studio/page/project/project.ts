import { looseName } from "../../../compiler/files.ts";
import type { Content, ProjectFiles } from "../../protocol.ts";
import { merged } from "./changes.ts";
import { blobOf, type Shelf } from "./shelf.ts";
import { Versions } from "./versions.ts";

const MILLISECONDS_BETWEEN_LOOKS = 500;
/** Typing keeps a version this often, and before so many characters go at once. */
const [MILLISECONDS_BETWEEN_VERSIONS, LARGE_CUT] = [60_000, 200];

export interface ProjectSetup extends Omit<ProjectFiles, "files"> {
  readonly id: string;
  readonly shelf: Shelf;
  /** Gives a file's text, with its own line ends. It rejects with the cause if the file is not text. */
  readonly decode: (project: ProjectFiles, path: string) => Promise<string>;
}

/** This is a file as the shelf last had it. Once it has been opened, its text is known too. */
interface Shelved {
  readonly stamp: string;
  content: Content;
  text?: string;
}

/** Holds a game's files as the author sees them, and keeps a shelf in step with them in both directions. */
export class Project {
  readonly setup: ProjectSetup;
  readonly versions: Versions;
  /** A file that has been opened is a string here. */
  readonly files = new Map<string, Content>();
  readonly unsaved = new Set<string>();
  /** This is why the shelf does not have the author's work. */
  trouble: string | undefined;
  onSaving = (): void => {};
  /** The author's own text of a file has become a version, since another editor changed the same line first. */
  onOvertaken = (_path: string): void => {};
  readonly #listeners: ((paths: readonly string[]) => void)[] = [];
  readonly #shelved = new Map<string, Shelved>();
  readonly #lastVersions = new Map<string, number>();
  /** Holds the latest text that was sent to the shelf, which may have arrived without a word back. */
  readonly sent = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(setup: ProjectSetup) {
    this.setup = setup;
    this.versions = new Versions(setup.id);
  }

  get snapshot(): ProjectFiles {
    return { name: this.setup.name, main: this.setup.main, files: new Map(this.files) };
  }

  stampOf(path: string): string | undefined {
    return this.#shelved.get(path)?.stamp;
  }

  /** Gives the file that some disk would take this path for, or that would be its folder or inside it. */
  pathLike(path: string): string | undefined {
    const asFolder = (each: string): string => `${looseName(each)}/`;
    const wanted = asFolder(path);
    return [...this.files.keys()].find(
      (each) => asFolder(each).startsWith(wanted) || wanted.startsWith(asFolder(each)),
    );
  }

  listen(listener: (paths: readonly string[]) => void): void {
    this.#listeners.push(listener);
  }

  watch(): void {
    setInterval(() => this.sync(), MILLISECONDS_BETWEEN_LOOKS);
    addEventListener("focus", () => this.sync());
  }

  async open(path: string): Promise<string> {
    const known = this.files.get(path);
    if (typeof known === "string") return known;
    return this.#inTurn(async () => {
      const content = this.files.get(path) ?? "";
      if (typeof content === "string") return content;
      const blob = await blobOf(content);
      const text = await this.#decode(path, blob);
      const shelved = this.#shelved.get(path);
      if (shelved?.content === content) Object.assign(shelved, { content: blob, text });
      if (this.files.get(path) === content) this.files.set(path, text);
      return text;
    });
  }

  /** Changes files, and removes those with no content. Any change but typing first keeps a version. */
  put(changes: Iterable<readonly [string, Content | undefined]>, isTyping = false): void {
    const paths = Array.from(changes, ([path, content]) => {
      const before = this.files.get(path);
      const isLargeCut = typeof before === "string" && before.length - `${content}`.length > LARGE_CUT;
      if (!isTyping || isLargeCut) this.#lastVersions.delete(path);
      if (content === undefined) this.files.delete(path);
      else this.files.set(path, content);
      this.unsaved.add(path);
      return path;
    });
    this.#announce(paths);
    this.onSaving();
    void this.sync();
  }

  /** Stores what is unsaved, and takes up what others have stored. A failure is tried again the next time. */
  sync(): Promise<void> {
    this.#next ??= this.#inTurn(async () => {
      this.#next = undefined;
      try {
        await this.#push();
        this.trouble = await this.#pull();
        await this.#push();
      } catch (error) {
        this.trouble = this.unsaved.size > 0 ? causeOf(error) : undefined;
      }
      this.onSaving();
    });
    return this.#next;
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Removals come last, so that a file that is being renamed is always somewhere. */
  async #push(): Promise<void> {
    const isRemoved = (path: string): number => Number(!this.files.has(path));
    for (const path of [...this.unsaved].sort((one, other) => isRemoved(one) - isRemoved(other))) {
      const [content, shelved] = [this.files.get(path), this.#shelved.get(path)];
      const text = typeof content === "string" ? content : undefined;
      if (shelved && Date.now() - (this.#lastVersions.get(path) ?? 0) > MILLISECONDS_BETWEEN_VERSIONS) {
        this.#lastVersions.set(path, Date.now());
        // Without space for a version, the work itself may still be stored.
        await blobOf(shelved.content)
          .then((old) => this.versions.keep(path, old))
          .catch(() => {});
      }
      const blob = content === undefined ? undefined : await blobOf(content);
      if (text !== undefined) this.sent.set(path, text);
      const written = await this.setup.shelf.write(path, blob, shelved?.stamp);
      if (written === "overtaken") continue;
      if (blob && written.stamp) this.#shelved.set(path, { stamp: written.stamp, content: blob, text });
      else this.#shelved.delete(path);
      if (this.files.get(path) === content) this.unsaved.delete(path);
    }
  }

  /** Gives the trouble that it meets, if any. */
  async #pull(): Promise<string | undefined> {
    const stamps = await this.setup.shelf.stamps();
    if (stamps.size === 0 && this.#shelved.size > 0) return `The files have gone from where they were kept.`;
    const changed = [...new Set([...stamps.keys(), ...this.#shelved.keys()])].filter(
      (path) => stamps.get(path) !== this.stampOf(path),
    );
    const taken: string[] = [];
    try {
      for (const path of changed) {
        await this.#takeUp(path, stamps.get(path));
        taken.push(path);
      }
    } finally {
      if (taken.length > 0) this.#announce(taken);
    }
    return undefined;
  }

  async #takeUp(path: string, stamp: string | undefined): Promise<void> {
    const theirs: Shelved | undefined =
      stamp === undefined ? undefined : { stamp, content: await this.setup.shelf.read(path, stamp) };
    if (theirs && typeof this.files.get(path) === "string") {
      theirs.content = await blobOf(theirs.content);
      theirs.text = await this.#decode(path, theirs.content).catch(() => undefined);
    }
    // Nothing below waits, so that no keystroke can come between reading the author's text and replacing it.
    const [base, mine] = [this.#shelved.get(path)?.text, this.files.get(path)];
    if (theirs) this.#shelved.set(path, theirs);
    else this.#shelved.delete(path);
    const isMine = this.unsaved.has(path) && mine !== undefined;
    if (isMine && !theirs) return;
    const both =
      isMine && typeof mine === "string" && theirs?.text !== undefined
        ? merged(base ?? "", mine, theirs.text)
        : undefined;
    if (both === undefined) this.unsaved.delete(path);
    if (theirs) this.files.set(path, both ?? theirs.text ?? theirs.content);
    else this.files.delete(path);
    // An editor that is showing this file must have the new text before the next keystroke too.
    if (typeof mine === "string") this.#announce([path]);
    if (isMine && both === undefined) await this.setAside(path, mine);
  }

  /** Where no version can be kept, the author's text stays, as a file of its own. */
  async setAside(path: string, mine: Content): Promise<void> {
    try {
      await this.versions.keep(path, await blobOf(mine));
      this.onOvertaken(path);
    } catch {
      this.put([[`${path}.${Date.now()}.md`, mine]]);
    }
  }

  #decode(path: string, content: Blob): Promise<string> {
    return this.setup.decode({ ...this.snapshot, files: new Map(this.files).set(path, content) }, path);
  }

  #announce(paths: readonly string[]): void {
    for (const listener of this.#listeners) listener(paths);
  }
}

function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "The browser's storage is full.";
  return error instanceof DOMException || error instanceof ReferenceError
    ? `The browser blocks its storage here (${name}).`
    : message;
}
