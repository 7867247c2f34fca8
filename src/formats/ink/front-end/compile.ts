import type { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import { SourceFile } from "../../../compiler/diagnostics/source-file.ts";
import { folderOf, type GameFiles, normalisePath, readSource } from "../../../compiler/files.ts";
import { findFile } from "../../../compiler/find-file.ts";
import type { Name } from "../../../compiler/mentions.ts";
import { TooLarge } from "../../../compiler/too-large.ts";
import { nth } from "../../../core/lists.ts";
import { isStackOverflow } from "../../../core/stack-overflow.ts";
import type { Inkjs, Parsed, ParsedStory, RuntimeStory } from "./inkjs.ts";
import { mentionNames } from "./mentions.ts";
import { withHooks, withoutComments } from "./parser-hooks.ts";
import { type Problem, reportProblems, unresolvedName } from "./problems.ts";
import { Position, StoryFiles } from "./sources.ts";

export const MOST_INCLUDES = 10_000;

/** A story as inkjs compiles it. One that was compiled already has no parsed form. */
export interface Compiled {
  readonly runtime: RuntimeStory;
  readonly parsed?: ParsedStory;
  readonly files: StoryFiles;
  readonly start: Position;
  /** These knots only stand for places in the script. */
  readonly borrowedPlaces?: ReadonlySet<string>;
}

/** A script lends its places and values to the ink that it includes. */
export interface Lender {
  hasPlace(name: string): boolean;
  /** Gives a value of the right type, as ink would write it. */
  sampleOf(name: string): string | undefined;
  nameOf(name: string): Name | undefined;
}

/** Compiles files as one story. It gives nothing if they have errors. */
export function compileInk(
  inkjs: Inkjs,
  files: GameFiles,
  mains: readonly string[],
  diagnostics: Diagnostics,
  lender?: Lender,
): Compiled | undefined {
  const compilation = new Compilation(inkjs, files, mains, diagnostics);
  let attempt = compilation.attempt([]);
  const names = new Set(attempt.problems.flatMap((problem) => unresolvedName(problem) ?? []));
  const borrowedPlaces = new Set(
    [...names].filter((name) => lender?.sampleOf(name) === undefined && lender?.hasPlace(name)),
  );
  const declarations = [...names].flatMap((name) => {
    const sample = lender?.sampleOf(name);
    if (sample !== undefined) return `VAR ${name} = ${sample}`;
    return borrowedPlaces.has(name) ? `== ${name}\n-> END` : [];
  });
  // inkjs knows nothing of the script, so it is given a declaration of each name that it missed.
  if (declarations.length > 0) attempt = compilation.attempt(declarations);

  const { runtime, parsed, problems } = attempt;
  // A file that could not be read may be the one that declares a name.
  reportProblems(
    problems.filter((problem) => problem.isSyntax || !compilation.hasLostFiles),
    parsed,
    diagnostics,
  );
  if (diagnostics.mentions && parsed)
    mentionNames(diagnostics.mentions, parsed, compilation.sources, (name) => lender?.nameOf(name));
  const isSound = runtime && !compilation.hasLostFiles && problems.every(({ code }) => code !== "bad-ink");
  return isSound
    ? { runtime, parsed, files: compilation.sources, start: compilation.start, borrowedPlaces }
    : undefined;
}

class Compilation {
  readonly sources = new StoryFiles();
  readonly start: Position;
  hasLostFiles = false;
  readonly #inkjs: Inkjs;
  readonly #files: GameFiles;
  readonly #diagnostics: Diagnostics;
  readonly #mains: readonly SourceFile[];
  #includes = 0;

  constructor(inkjs: Inkjs, files: GameFiles, mains: readonly string[], diagnostics: Diagnostics) {
    this.#inkjs = inkjs;
    this.#files = files;
    this.#diagnostics = diagnostics;
    const sources = mains.map((path) => this.#read(path, path));
    // A script may well name both a file and those that it includes.
    const included = new Set(sources.flatMap((source) => includesOf(source).map(({ path }) => path.toLowerCase())));
    const roots = sources.filter(({ path }) => !included.has(path.toLowerCase()));
    this.#mains = roots.length > 0 ? roots : sources.slice(0, 1);
    this.start = new Position(this.#mains[0] as SourceFile);
    const found = [...this.#mains];
    for (const source of found) {
      for (const { written, spot } of includesOf(source)) {
        if (this.sources.has(written)) continue;
        // As in Inky, every path starts at the main file's folder.
        const path = findFile(files, diagnostics, folderOf(this.start.file) + written, spot);
        found.push(this.#read(written, path));
      }
    }
  }

  attempt(declarations: readonly string[]): { runtime?: RuntimeStory; parsed?: ParsedStory; problems: Problem[] } {
    const problems: Problem[] = [];
    const add = (message: string, position: Position | undefined, isWarning: boolean, source?: Parsed | null): void => {
      const code = source?.typeName === "AuthorWarning" ? "todo" : isWarning ? "odd-ink" : "bad-ink";
      problems.push({ code, message, position: position ?? this.start, isSyntax: source === undefined });
    };
    let parsed: ParsedStory | undefined;
    try {
      parsed = this.#parse(declarations, add);
      // Its own way stops before looking for the diverts' targets, if anything else is wrong.
      parsed.Error = (message, source, isWarning) =>
        add(message, this.sources.positionOf(source?.debugMetadata), isWarning, source);
      return { runtime: parsed.ExportRuntime(), parsed, problems };
    } catch (error) {
      if (error instanceof TooLarge) throw error;
      const isTooDeep = isStackOverflow(error);
      if (!problems.some(({ code }) => code === "bad-ink"))
        add(
          isTooDeep ? "The story is nested too deeply" : `inkjs cannot compile this story: ${error}`,
          undefined,
          false,
          null,
        );
      return { parsed, problems };
    }
  }

  #parse(
    declarations: readonly string[],
    add: (message: string, at: Position, isWarning: boolean) => void,
  ): ParsedStory {
    const lent = `${declarations.join("\n")}\n`;
    const paths = [...this.#mains.map(({ path }) => path), ...(declarations.length > 0 ? [LENT] : [])];
    const root =
      paths.length > 1 ? new SourceFile(ROOT, paths.map((path) => `INCLUDE ${path}\n`).join("")) : nth(this.#mains, 0);
    const handler = {
      ResolveInkFilename: (path: string): string => this.sources.get(path)?.path ?? path,
      LoadInkFileContents: (path: string): string => {
        if (++this.#includes > MOST_INCLUDES)
          throw new TooLarge(
            `A story may have ${MOST_INCLUDES} includes at most`,
            "Include each file once.",
            this.start,
          );
        return path === LENT ? lent : (this.sources.get(path)?.text ?? "");
      },
    };
    return withHooks(
      this.#inkjs,
      ({ _filename: file, lineIndex, characterInLineIndex: column }, message, line, isWarning) => {
        const source = this.sources.get(file);
        add(
          message,
          source ? new Position(source, line, line === lineIndex + 1 ? column + 1 : 1) : this.start,
          isWarning,
        );
      },
      () => new this.#inkjs.InkParser(root.text, root.path, () => {}, null, handler).ParseStory(),
    );
  }

  /** A file that cannot be read has been reported, and counts as empty. */
  #read(written: string, path: string | undefined): SourceFile {
    const source =
      path === undefined ? undefined : (this.sources.get(path) ?? readSource(this.#files, path, this.#diagnostics));
    this.hasLostFiles ||= !source;
    const file = source ?? new SourceFile(written, "");
    this.sources.set(written, file).set(file.path, file);
    return file;
  }
}

/** These name what Wend writes for inkjs itself: the script's declarations, and a file that includes all the others. */
const [LENT, ROOT] = ["<lent>", "<root>"];

/** Lists a file's includes, each as written and as a path from the game's folder. */
export function includesOf(source: SourceFile): { written: string; path: string; spot: Position }[] {
  if (!source.text.includes("INCLUDE")) return [];
  const lines = withoutComments(source.text).split("\n");
  return lines.flatMap((line, index) => {
    const written = /^[ \t]*INCLUDE(.*)/.exec(line)?.[1]?.trim();
    if (!written) return [];
    const path = normalisePath(folderOf(source.path) + written) ?? written;
    return { written, path, spot: new Position(source, index + 1, 1, written) };
  });
}
