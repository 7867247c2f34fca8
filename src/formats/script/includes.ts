import type { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import type { SourceFile } from "../../compiler/diagnostics/source-file.ts";
import { type GameFiles, normalisePath, pathAsTyped, readSource, reportOutside } from "../../compiler/files.ts";
import { findFile } from "../../compiler/find-file.ts";
import { TooLarge } from "../../compiler/too-large.ts";
import { TomlDocument, type TomlValue } from "../toml/document.ts";
import type { Shape } from "./shape.ts";

export const MAX_FILES = 10_000;
/** Folders that link to each other multiply the paths with every `*`. Opening one takes a look at each folder on the way. */
export const MOST_NAMES_SEARCHED = 500_000;
const NAMES_PER_FOLDER = 10;

type Lister = (folder: string, pattern: TomlValue) => readonly string[];

/** Changes the parsed tables of a script's files before anything reads them. */
export type Amendment = (tables: readonly unknown[]) => void;

export interface ScriptFiles {
  /** The first is the main file. */
  readonly documents: readonly [TomlDocument, ...TomlDocument[]];
  /** These are the paths of the included files that are in another language. */
  readonly guestFiles: readonly string[];
}

/** The main file, then all that it includes, depth first. A file is read once, however often it is named. */
export function readDocuments(
  main: SourceFile,
  files: GameFiles,
  diagnostics: Diagnostics,
  shape: Shape,
  amend?: Amendment,
): ScriptFiles {
  const holdsPath = shape.holdsPath.bind(shape);
  const documents: [TomlDocument, ...TomlDocument[]] = [new TomlDocument(main, diagnostics, holdsPath)];
  const guestFiles: string[] = [];
  const seen = new Set([main.path]);
  const list = limitedLister(files);
  const includedBy = ({ root }: TomlDocument): { path: string; pattern: TomlValue }[] =>
    root
      .child("include")
      .elements.filter(({ value }) => typeof value === "string")
      .flatMap((pattern) => findIncluded(pattern, files, list, diagnostics).map((path) => ({ path, pattern })));

  const waiting = includedBy(documents[0]).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (seen.has(next.path)) continue;
    if (seen.add(next.path).size > MAX_FILES) throw tooManyFiles(next.pattern);
    if (shape.isGuestFile(next.path)) guestFiles.push(next.path);
    const source = guestFiles.at(-1) === next.path ? undefined : readSource(files, next.path, diagnostics);
    if (!source) continue;
    const document = new TomlDocument(source, diagnostics, holdsPath);
    documents.push(document);
    for (const included of includedBy(document).reverse()) waiting.push(included);
  }
  amend?.(documents.map(({ root }) => root.value));
  return { documents, guestFiles };
}

const tooManyFiles = (pattern: TomlValue): TooLarge =>
  new TooLarge(`A script may have ${MAX_FILES} files at most`, "Merge some of them.", pattern);

function limitedLister(files: GameFiles): Lister {
  let searched = 0;
  return (folder, pattern) => {
    const names = files.list(folder);
    searched += NAMES_PER_FOLDER * folder.split("/").length + names.length;
    if (searched <= MOST_NAMES_SEARCHED) return names;
    throw new TooLarge(
      `The patterns of "include" may search ${MOST_NAMES_SEARCHED} names at most`,
      "Include each folder once, and remove any link that leads back to a folder above it.",
      pattern,
    );
  };
}

function findIncluded(source: TomlValue, files: GameFiles, list: Lister, diagnostics: Diagnostics): string[] {
  const written = pathAsTyped(String(source.value));
  const pattern = normalisePath(written);
  if (!pattern?.includes("*")) {
    const path = findFile(files, diagnostics, pattern ?? written, source);
    return path === undefined ? [] : [path];
  }
  const paths = expand(pattern, (folder) => list(folder, source));
  // Some may be folders, which do not count.
  if (paths.length > 2 * MAX_FILES) throw tooManyFiles(source);
  const found = paths.flatMap((path) => {
    const lookup = files.find(path);
    if ("found" in lookup) return lookup.found;
    if (lookup.problem === "outside") reportOutside(diagnostics, source, path);
    return [];
  });
  if (found.length === 0) {
    diagnostics.report("empty-include", source, `No file matches "${pattern}"`, "Paths start at the game's folder.");
  }
  return found;
}

/** `*` stands for any part of one name. Names are in natural order, so that 2.toml comes before 10.toml. */
function expand(pattern: string, list: GameFiles["list"]): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  let paths = [""];
  for (const part of pattern.toLowerCase().split("/")) {
    paths = paths.flatMap((folder) =>
      list(folder)
        // Editors keep lock files and back-ups under names that start with a dot.
        .filter((name) => (part.startsWith(".") || !name.startsWith(".")) && matches(name.toLowerCase(), part))
        .sort(compare)
        .map((name) => (folder === "" ? name : `${folder}/${name}`)),
    );
  }
  return paths;
}

function matches(name: string, pattern: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return name === first;
  let from = first.length;
  for (const piece of pieces) {
    const at = name.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && from <= name.length - last.length;
}
