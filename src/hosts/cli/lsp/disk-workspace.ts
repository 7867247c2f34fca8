import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { greatest } from "d3-array";
import type { Defined } from "../../../compiler/mentions.ts";
import { attempt } from "../../../core/attempt.ts";
import { type EditedGame, Project } from "../../../studio/language-server/project.ts";
import { TextFile } from "../../../studio/language-server/text-file.ts";
import type { Member, Workspace } from "../../../studio/language-server/workspace.ts";
import { type FoundGame, OWN_FORMATS } from "../../common/main-file.ts";
import { SCRIPTS } from "../../common/modes.ts";
import { NotAGameError } from "../../common/not-a-game.ts";
import { check } from "../../common/read-game.ts";
import { findOnDisk } from "../../node/find-game.ts";
import { errorCode } from "../../node/system-errors.ts";
import { EditedFiles, realPath } from "./edited-files.ts";

/** This is what a folder, or a file by itself, turned out to be. */
interface Candidate {
  readonly opened: readonly EditedFiles[];
  readonly found?: FoundGame<EditedFiles>;
  project?: Project;
  earlier?: readonly Defined[];
}

const SCRIPT_HEADER = new RegExp(String.raw`^\s*\[(${["dialogue", ...SCRIPTS.shape.places].join("|")})\.`, "m");

/** Looks for each open file's game in the folders above it. A game is read again once a file that it read changes. */
export class DiskWorkspace implements Workspace {
  readonly #open = new Map<string, TextFile>();
  readonly #paths = new Map<string, { readonly given: string; readonly real: string }>();
  readonly #candidates = new Map<string, Candidate>();

  set(uri: string, text: string): void {
    // Editors also open what is no file: a new tab, or an old version from git.
    const given = attempt(() => fileURLToPath(uri));
    if (given === undefined) return;
    const paths = this.#paths.get(uri) ?? { given, real: realPath(given) };
    this.#paths.set(uri, paths);
    this.#open.set(paths.real, new TextFile(uri, text));
  }

  close(uri: string): void {
    const real = this.#paths.get(uri)?.real ?? "";
    if (this.#open.get(real)?.uri === uri) this.#open.delete(real);
    this.#paths.delete(uri);
  }

  memberOf(uri: string): Member | undefined {
    return this.#memberOf(uri, new Set());
  }

  /** Also forgets the games that no open file needs. */
  get members(): Member[] {
    const checked = new Set<string>();
    const members = [...this.#paths.keys()].flatMap((uri) => this.#memberOf(uri, checked) ?? []);
    for (const path of this.#candidates.keys()) if (!checked.has(path)) this.#candidates.delete(path);
    return members;
  }

  #memberOf(uri: string, checked: Set<string>): Member | undefined {
    const { given = "", real = "" } = this.#paths.get(uri) ?? {};
    const file = this.#open.get(real);
    if (!file || !/\.(toml|txt|ink)$/i.test(given)) return undefined;
    const memberIn = (start: string, isStray?: boolean): Member | undefined => {
      const candidate = this.#candidate(start, checked);
      const { found } = candidate;
      if (!found) return undefined;
      const { files } = found;
      const folder = [start, ...ancestorsOf(start)].find((each) => realPath(each) === files.folder);
      candidate.project ??= new Project(this.#edited(found, folder ?? files.folder));
      const { project } = candidate;
      if (!project.isPartial) candidate.earlier = project.mentions.defined;
      const path = isStray ? relative(files.folder, real).replaceAll(sep, "/") : files.pathsRead.get(real);
      const earlier = project.isPartial ? candidate.earlier : undefined;
      return path === undefined ? undefined : { project, file, path, isStray, earlier };
    };

    const above = [...new Set([...ancestorsOf(given), ...ancestorsOf(real)])].flatMap((folder) => {
      const { found } = this.#candidate(folder, checked);
      return found ? { folder, format: found.format } : [];
    });
    // A folder inside a game may pass for a game in a mode's own format, so those come last, the outermost first.
    const isInk = /\.ink$/i.test(given);
    const own = above.filter(({ format }) => format === "own");
    for (const { folder } of [...above.filter((game) => !own.includes(game)), ...(isInk ? [] : own.reverse())]) {
      const member = memberIn(folder);
      if (member) return member;
    }
    if (isInk) {
      // A file belongs to the largest story that includes it.
      const members = [given, ...includersNear(given)].flatMap((path) => memberIn(path) ?? []);
      return greatest(members, ({ project }) => (project.found.files as EditedFiles).pathsRead.size);
    }
    if (/\.txt$/i.test(given)) return above.length > 0 && isInOwnFormat(file.text, given) ? memberIn(given) : undefined;
    if (!SCRIPT_HEADER.test(file.text)) return undefined;
    const script = above.find(({ format }) => format === "script");
    return script ? memberIn(script.folder, true) : memberIn(given);
  }

  /** `folder` is spelt as the editor spells it, which may be through a link. */
  #edited(found: FoundGame<EditedFiles>, folder: string): EditedGame {
    const { files, main } = found;
    return {
      files,
      main,
      format: found.format,
      shape: SCRIPTS.shape,
      uriOf: (path) => pathToFileURL(join(folder, path)).href,
      openFile: (path) => this.#open.get(files.realPathOf(path)),
      check: (diagnostics, texts) => check(texts ? { ...found, files: files.with(texts) } : found, diagnostics),
    };
  }

  #candidate(path: string, checked: Set<string>): Candidate {
    let candidate = this.#candidates.get(path);
    const isStale = (known: Candidate): boolean =>
      known.opened.length === 0 || known.opened.some((files) => files.isStale);
    if (!candidate || (!checked.has(path) && isStale(candidate))) {
      candidate = { ...examine(path, this.#open), earlier: candidate?.earlier };
      this.#candidates.set(path, candidate);
    }
    checked.add(path);
    return candidate;
  }
}

function examine(path: string, open: ReadonlyMap<string, TextFile>): Candidate {
  const opened: EditedFiles[] = [];
  try {
    const found = findOnDisk(path, (folder) => {
      const files = new EditedFiles(folder, open);
      opened.push(files);
      return files;
    });
    return { opened, found: isPlausible(found) ? found : undefined };
  } catch (error) {
    if (error instanceof NotAGameError || errorCode(error) !== undefined) return { opened };
    throw error;
  }
}

/** Gives the files of ink that include any other, in a file's own folder and the two above it. */
function includersNear(path: string): string[] {
  return ancestorsOf(path)
    .slice(0, 3)
    .flatMap((folder) => (attempt(() => readdirSync(folder)) ?? []).map((name) => join(folder, name)))
    .filter(
      (each) =>
        /\.ink$/i.test(each) && attempt(() => statSync(each).isFile() && readFileSync(each).includes("INCLUDE")),
    );
}

/** Nobody said that this is a game, and other tools have files called modules.txt or 1.txt too. */
function isPlausible(found: FoundGame): boolean {
  const read = found.files.readText(found.main);
  const { format } = found;
  if (format === "script" || !("text" in read)) return format !== "own";
  return format === "gamebook" ? /^\s*:\d+:/m.test(read.text) : isInOwnFormat(read.text, found.main);
}

const isInOwnFormat = (text: string, name: string): boolean =>
  OWN_FORMATS.some((format) => format.recognises(text, name));

const ancestorsOf = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...ancestorsOf(dirname(path))];
