import { type AST, parseTOML } from "toml-eslint-parser";
import { lineEnd } from "./scan.ts";
import { type KeyPath, pathKey, type Section } from "./sections.ts";

export type Range = readonly [start: number, end: number];

/** Where a value and its key stand. A table's header serves as both. */
export interface Location {
  readonly key: Range;
  readonly value: Range;
}

/** Finds positions by parsing only the section that holds them: a parser that keeps positions is slow. */
export class Locator {
  readonly #text: string;
  readonly #sections = new Map<string, Section>();
  /** For tables that have no header of their own: the first header of something inside them. */
  readonly #firstInside = new Map<string, Section>();
  readonly #parsed = new Map<Section, Map<string, Location>>();

  constructor(text: string, sections: readonly Section[]) {
    this.#text = text;
    for (const section of sections.toReversed()) {
      const { path } = section;
      if (!path) continue;
      this.#sections.set(pathKey(path), section);
      for (let depth = 1; depth < path.length; depth++) this.#firstInside.set(pathKey(path.slice(0, depth)), section);
    }
  }

  /** Falls back to the nearest enclosing thing that is written down. */
  locate(path: KeyPath): Location {
    const own =
      path.length > 0 ? (this.#sections.get(pathKey(path)) ?? this.#firstInside.get(pathKey(path))) : undefined;
    if (own) {
      const header = this.#text.slice(own.start, lineEnd(this.#text, own.start));
      const range: Range = [own.start, own.start + header.replace(/\]\s*(#.*)?$/, "]").length];
      return { key: range, value: range };
    }
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const section = this.#sections.get(pathKey(path.slice(0, depth)));
      if (section) return this.#contentsOf(section).get(pathKey(path.slice(depth))) ?? this.locate(path.slice(0, -1));
    }
    return { key: [0, 0], value: [0, 0] };
  }

  /** Every place where the last key of a path is written: in headers, in dotted keys and in inline tables. */
  spellings(path: KeyPath): Range[] {
    const depth = path.filter((key) => typeof key === "string").length - 1;
    const found: Range[] = [];
    for (const section of this.#sections.values()) {
      const { start, path: own = [] } = section;
      if (!own.every((key, index) => index >= path.length || key === path[index])) continue;
      if (own.length < path.length) {
        const wanted = pathKey(path.slice(own.length));
        indexSection(this.#text, section, (at, range) => pathKey(at) === wanted && found.push(range));
        continue;
      }
      const [header] = parseSection(this.#text.slice(start, lineEnd(this.#text, start)));
      const range = header?.key.keys[depth]?.range;
      if (range) found.push([start + range[0], start + range[1]]);
    }
    return found.sort(([one], [other]) => one - other);
  }

  #contentsOf(section: Section): Map<string, Location> {
    let contents = this.#parsed.get(section);
    if (!contents) {
      contents = indexSection(this.#text, section);
      // Diagnostics come in runs on one table, and keeping every table would hold a whole file's positions.
      if (this.#parsed.size > 64) this.#parsed.clear();
      this.#parsed.set(section, contents);
    }
    return contents;
  }
}

function indexSection(
  text: string,
  { start, end }: Section,
  onKey?: (path: KeyPath, range: Range) => void,
): Map<string, Location> {
  const found = new Map<string, Location>();
  const rangeOf = ({ range }: AST.TOMLNode): Range => [start + range[0], start + range[1]];
  const addValue = (path: KeyPath, key: AST.TOMLNode, value: AST.TOMLContentNode): void => {
    found.set(pathKey(path), { key: rangeOf(key), value: rangeOf(value) });
    if (value.type === "TOMLInlineTable") for (const pair of value.body) addPair(path, pair);
    if (value.type !== "TOMLArray") return;
    for (const [index, element] of value.elements.entries()) addValue([...path, index], element, element);
  };
  const addPair = (parent: KeyPath, { key, value }: AST.TOMLKeyValue): void => {
    const path = [...parent];
    for (const part of key.keys) {
      path.push(part.type === "TOMLBare" ? part.name : part.value);
      onKey?.(path, rangeOf(part));
      if (part === key.keys.at(-1)) addValue(path, part, value);
      else if (!found.has(pathKey(path))) found.set(pathKey(path), { key: rangeOf(part), value: rangeOf(part) });
    }
  };
  for (const node of parseSection(text.slice(start, end))) {
    for (const pair of node.type === "TOMLTable" ? node.body : [node]) addPair([], pair);
  }
  return found;
}

function parseSection(text: string): (AST.TOMLKeyValue | AST.TOMLTable)[] {
  try {
    return parseTOML(text, { tomlVersion: "1.1" }).body[0].body;
  } catch {
    // The two parsers disagree on some corner of TOML. The table's header is then the best position there is.
    return [];
  }
}

/** The offset in a string as written, quotes and escapes included, of an offset in its value. */
export function writtenOffset(written: string, offset: number): number {
  const opening = /^("""|''')\n?|^./.exec(written)?.[0].length ?? 0;
  if (!written.startsWith('"')) return opening + offset;
  let at = opening;
  let left = offset;
  for (const { index, 0: sequence } of written.matchAll(/\\([^\S\n]*\n\s*|u.{4}|U.{8}|x.{2}|.)/g)) {
    if (index - at > left) break;
    left -= index - at;
    const joinsLines = /^\\\s/.test(sequence);
    if (left === 0 && !joinsLines) return index;
    if (!joinsLines) left -= /^\\U(?!0000)/.test(sequence) ? 2 : 1;
    at = index + sequence.length;
  }
  return at + left;
}
