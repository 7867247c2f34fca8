import type { Defined } from "../../../compiler/mentions.ts";
import { Project } from "../../../studio/language-server/project.ts";
import { TextFile } from "../../../studio/language-server/text-file.ts";
import type { Member, Workspace } from "../../../studio/language-server/workspace.ts";
import { type ProjectFiles, pathOf, uriOf } from "../../../studio/protocol.ts";
import type { FoundGame } from "../../common/main-file.ts";
import { SCRIPTS } from "../../common/modes.ts";
import { NotAGameError } from "../../common/not-a-game.ts";
import { StillLoading } from "../../common/platform.ts";
import { check } from "../../common/read-game.ts";
import { gameOf } from "./project-files.ts";

/** Holds the one game of a studio's page, with the open file's text laid over it. */
export class ProjectWorkspace implements Workspace {
  #files: ProjectFiles = { name: "", files: new Map() };
  readonly #open = new Map<string, TextFile>();
  #reading: { readonly project: Project; readonly used: ReadonlySet<string> } | undefined;
  #earlier: readonly Defined[] | undefined;

  setFiles(files: ProjectFiles): void {
    this.#files = files;
    this.#reading = undefined;
  }

  set(uri: string, text: string): void {
    this.#open.set(pathOf(uri), new TextFile(uri, text));
    this.#reading = undefined;
  }

  close(uri: string): void {
    this.#open.delete(pathOf(uri));
    this.#reading = undefined;
  }

  get members(): Member[] {
    return [...this.#open.values()].flatMap(({ uri }) => this.memberOf(uri) ?? []);
  }

  memberOf(uri: string): Member | undefined {
    const path = pathOf(uri);
    const file = this.#open.get(path);
    try {
      this.#reading ??= this.#read();
    } catch (error) {
      // The server asks again within a second.
      if (error instanceof NotAGameError || error instanceof StillLoading) return undefined;
      throw error;
    }
    const { project, used } = this.#reading;
    if (!project.isPartial) this.#earlier = project.mentions.defined;
    const isStray = !used.has(path);
    if (!file || (isStray && !(project.found.format === "script" && /\.(toml|ink)$/i.test(path) && !project.isPartial)))
      return undefined;
    return { project, file, path, isStray, earlier: project.isPartial ? this.#earlier : undefined };
  }

  #read(): { project: Project; used: ReadonlySet<string> } {
    const gameWith = (texts: ReadonlyMap<string, string> = new Map()): FoundGame => {
      const open = Array.from(this.#open, ([path, { text }]) => [path, text] as const);
      return gameOf({ ...this.#files, files: new Map([...this.#files.files, ...open, ...texts]) });
    };
    const found = gameWith();
    const project = new Project({
      ...found,
      shape: SCRIPTS.shape,
      uriOf,
      openFile: (path) => this.#open.get(path),
      check: (diagnostics, texts) => check(texts ? gameWith(texts) : found, diagnostics),
    });
    return { project, used: new Set(found.files.used) };
  }
}
