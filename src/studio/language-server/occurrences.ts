import type { Location } from "vscode-languageserver";
import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import { type Defined, isSameName, type Mention, type Name } from "../../compiler/mentions.ts";
import { KeySpot } from "../../formats/toml/document.ts";
import { lineEnd } from "../../formats/toml/scan.ts";
import type { Project } from "./project.ts";
import type { Offsets, TextFile } from "./text-file.ts";
import { cursorAt } from "./toml-cursor.ts";
import type { Member } from "./workspace.ts";
import { isInScript } from "./workspace.ts";

/** This is a mention with its position found. */
export interface Occurrence {
  readonly mention: Mention;
  readonly path: string;
  readonly file: TextFile;
  /** They include the quotes of a key or of a word, but not the marks round a gamebook's number. */
  readonly offsets: Offsets;
}

export const locationOf = ({ file, offsets }: Pick<Occurrence, "file" | "offsets">): Location => ({
  uri: file.uri,
  range: file.rangeOf(offsets),
});

export const writtenAt = ({ file, offsets }: Occurrence): string => file.text.slice(...offsets);

function locate(project: Project, mention: Mention): Occurrence[] {
  const { spot, spelling } = mention;
  return (spot instanceof KeySpot ? spot.spans() : [spot.span()]).map((span) => {
    const file = project.file(span.file);
    const [start, end] = file.offsetsOf(span);
    const digits = spelling === "number" ? /\d+/.exec(file.text.slice(start, end)) : null;
    const offsets: Offsets = digits ? [start + digits.index, start + digits.index + digits[0].length] : [start, end];
    return { mention, path: span.file, file, offsets };
  });
}

/** Gives each place once, by file and position. */
export function occurrencesOf(project: Project, name: Name): Occurrence[] {
  const found = project.mentions.written
    .filter((each) => isSameName(each, name))
    .flatMap((each) => locate(project, each));
  return [...new Map(found.map((each) => [`${each.offsets[0]} ${each.path}`, each])).values()].sort(
    (one, other) => one.path.localeCompare(other.path, "en") || one.offsets[0] - other.offsets[0],
  );
}

export function occurrenceAt(member: Member, offset: number): Occurrence | undefined {
  const { project, file, path } = member;
  // The cursor may be on the letter of `p14`, or on the colon of `:14:`.
  const at =
    project.found.format === "gamebook" && /^[a-z:_]\d/.test(file.text.slice(offset, offset + 2)) ? offset + 1 : offset;
  const isNear = isInScript(member) ? nearnessTo(file, offset) : ({ path: keys }: Spot) => !keys;
  const touching = project.mentions.written
    .filter(({ spot }) => isNear(spot))
    .flatMap((mention) => locate(project, mention))
    .filter((each) => each.path === path && each.offsets[0] <= at && at <= each.offsets[1]);
  return touching.find(({ offsets }) => at < offsets[1]) ?? touching[0];
}

/** Finding a position parses its table again, so only the tables that could hold the offset are asked. */
function nearnessTo(file: TextFile, offset: number): (spot: Spot) => boolean {
  const { text } = file;
  const { path, start, in: place } = cursorAt(file, offset);
  const [table, id] = path;
  if (table === undefined || place === "comment") return () => false;
  const line = text.slice(start, lineEnd(text, start));
  const couldBe = (key: string): boolean =>
    id === undefined ? line.includes(key) || line.includes("\\") : key === id || id.includes("\\");
  return ({ path: [first, second] = [] }) => first === table && (typeof second !== "string" || couldBe(second));
}

export const definitionOf = ({ mentions }: Project, name: Name): Defined | undefined =>
  mentions.defined.find((each) => isSameName(each, name));

/** Finds where the id itself stands in its definition. */
export function declarationOf(project: Project, defined: Defined | undefined): Occurrence | undefined {
  if (!defined?.spot) return undefined;
  const { file, line } = defined.spot.span();
  const isOwn = ({ spot }: Mention): boolean =>
    spot === defined.spot || (spot.path !== undefined && String(spot.path) === String(defined.spot?.path));
  const all = project.mentions.written
    .filter((each) => isSameName(each, defined) && isOwn(each))
    .flatMap((each) => locate(project, each))
    .filter(({ path }) => path === file);
  return all.find((each) => each.file.positionAt(each.offsets[0]).line === line - 1) ?? all[0];
}
