import type { Location, Range } from "vscode-languageserver";
import { normalisePath } from "../../compiler/files.ts";
import type { Defined } from "../../compiler/mentions.ts";
import type { Letter } from "../../formats/gamebook/commands.ts";
import { lineEnd } from "../../formats/toml/scan.ts";
import { offersAt } from "./completion/complete.ts";
import { type Documentation, describe, describeCommand, describeKey } from "./describe.ts";
import { declarationOf, definitionOf, locationOf, occurrenceAt, occurrencesOf } from "./occurrences.ts";
import type { Offsets } from "./text-file.ts";
import { cursorAt } from "./toml-cursor.ts";
import type { Member } from "./workspace.ts";
import { isInScript } from "./workspace.ts";

export interface Hovered {
  readonly contents: Documentation;
  readonly range: Range;
}

interface Target {
  readonly defined?: Defined;
  readonly offsets: Offsets;
}

const WORD_END = /[^\p{L}\p{N}\p{M}\p{So}_-]|$/u;
const wordEnd = (text: string, offset: number): number => offset + text.slice(offset).search(WORD_END);

/** On a line that the reader had to skip, the word is looked for among what could be written there. */
function targetAt(member: Member, offset: number): Target | undefined {
  const found = occurrenceAt(member, offset);
  if (found) return { defined: definitionOf(member.project, found.mention), offsets: found.offsets };
  const { text } = member.file;
  const end = wordEnd(text, offset);
  const { start, offers } = offersAt({ ...member, earlier: undefined }, end);
  const defined = offers.find((offer) => offer.defined && offer.label === text.slice(start, end))?.defined;
  const isSkipped =
    member.isStray ||
    member.project.diagnostics.some(({ file, severity }) => file === member.path && severity === "error");
  return defined && isSkipped ? { defined, offsets: [start, end] } : undefined;
}

export function definitionAt(member: Member, offset: number): Location | null {
  const declaration = declarationOf(member.project, targetAt(member, offset)?.defined);
  return declaration ? locationOf(declaration) : fileAt(member, offset);
}

/** Finds the file that a key such as `include`, or ink's INCLUDE, names. */
function fileAt(member: Member, offset: number): Location | null {
  const { project, file } = member;
  const { path, start, quote } = cursorAt(file, offset);
  const kind = isInScript(member) && quote ? project.found.shape.fieldAt(path)?.file : undefined;
  const line = file.text.slice(file.text.lastIndexOf("\n", offset - 1) + 1, lineEnd(file.text, offset));
  const included = /^\s*INCLUDE\s+(.*\S)/.exec(line)?.[1];
  const written = kind
    ? normalisePath(/^[^"'\n]*/.exec(file.text.slice(start))?.[0] ?? "")
    : included && normalisePath(included);
  const lookup = written ? project.found.files.find(written) : undefined;
  const top = { line: 0, character: 0 };
  return lookup && "found" in lookup
    ? { uri: project.found.uriOf(lookup.found), range: { start: top, end: top } }
    : null;
}

export function referencesAt(member: Member, offset: number, includeDeclaration: boolean): Location[] {
  const { project } = member;
  const name = occurrenceAt(member, offset)?.mention ?? targetAt(member, offset)?.defined;
  if (!name) return [];
  const defined = definitionOf(project, name);
  const declaration = declarationOf(project, defined);
  return occurrencesOf(project, name)
    .filter(
      ({ mention, path, offsets }) =>
        includeDeclaration ||
        (mention.spot !== defined?.spot && !(path === declaration?.path && offsets[0] === declaration.offsets[0])),
    )
    .map(locationOf);
}

export function hoverAt(member: Member, offset: number): Hovered | null {
  const { project, file } = member;
  const target = targetAt(member, offset);
  if (target?.defined) return { contents: describe(target.defined), range: file.rangeOf(target.offsets) };
  if (!isInScript(member)) {
    const { mention, offsets } = occurrenceAt(member, offset) ?? {};
    const isCommand = mention?.kind === "command" && offsets;
    return isCommand ? { contents: describeCommand(mention.id as Letter), range: file.rangeOf(offsets) } : null;
  }
  const end = wordEnd(file.text, offset);
  const { in: place, path, start } = cursorAt(file, end);
  const key = file.text.slice(start, end);
  const field =
    key !== "" && (place === "key" || place === "header") ? project.found.shape.fieldAt([...path, key]) : undefined;
  return field ? { contents: describeKey(key, field), range: file.rangeOf([start, end]) } : null;
}
