import type { Range, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Game } from "../../../core/game.ts";
import { addTo } from "../../../core/lists.ts";
import { dataOf } from "../../../engine/modes.ts";
import { definitionOf, type Occurrence, occurrenceAt, occurrencesOf } from "../occurrences.ts";
import type { Project } from "../project.ts";
import type { Member } from "../workspace.ts";
import { applyEdits, type Edit, keepName, respell } from "./edits.ts";
import { checkEditable, newIdFor, refuse, wholeGame } from "./refusals.ts";
import { walkthroughEdits } from "./walkthroughs.ts";

/** These are the parts of a compiled game that hold ids, or are guessed from the letters in its files. */
const SPELLED = new Set(["id", "owner", "status", "values", "constants", "message", "language", "who"]);

const CARRIAGE_RETURN = 13;

const playOf = (game: Game): string =>
  JSON.stringify(dataOf(game), (key, value) => (SPELLED.has(key) ? undefined : value));

function renamable(member: Member, offset: number): Occurrence {
  const { project } = member;
  wholeGame(project);
  const found = occurrenceAt(member, offset);
  if (!found || found.mention.kind === "command") refuse("There is no id here to rename.");
  const { kind, id } = found.mention;
  const defined = definitionOf(project, found.mention);
  if (project.found.format === "script" && !defined?.spot && (defined || id === "you"))
    refuse(`The ${kind} "${id}" is built in, and has no other id.`);
  return found;
}

export function prepareRename(member: Member, offset: number): { range: Range; placeholder: string } {
  const { file, offsets, mention } = renamable(member, offset);
  return { range: file.rangeOf(offsets), placeholder: mention.id };
}

/** The edits are tried on a copy first, and given only if it compiles to the same game. */
export function rename(member: Member, offset: number, typed: string): WorkspaceEdit {
  const { project } = member;
  const name = renamable(member, offset).mention;
  const id = newIdFor(project, name, typed);
  if (id === name.id) return { changes: {} };
  const defined = definitionOf(project, name);
  const respelled = occurrencesOf(project, name).flatMap((each) => respell(each, id, defined, project.found.shape));
  const naming = defined && keepName(project, defined);
  const before = wholeGame(project);
  const play = playOf(before);

  let cause = "";
  for (const edits of naming ? [respelled, [...respelled, naming]] : [respelled]) {
    const { game: after, problem } = tryEdits(project, edits);
    if (after && !problem && playOf(after) === play)
      return workspaceEdit(project, [...edits, ...walkthroughEdits(project, { before, after, from: name.id, to: id })]);
    cause = problem
      ? `it would cause a problem. ${problem}.`
      : `the game would play differently. ${likelyCause(name.id, id)}`;
  }
  return refuse(`The ${name.kind} "${name.id}" cannot become "${id}": ${cause}`);
}

function likelyCause(...ids: string[]): string {
  if (ids.includes("start")) return 'Play starts at whatever is called "start", unless [player] has a start_event.';
  return "One of the two ids means something of its own, or the player sees it because there is no name.";
}

function tryEdits(project: Project, edits: readonly Edit[]): { game?: Game; problem?: string } {
  const texts = new Map(Array.from(byFile(edits), ([path, own]) => [path, applyEdits(project.file(path).text, own)]));
  const found = new Diagnostics();
  const game = project.found.check(found, texts)?.game;
  const known = project.diagnostics.map(({ code }) => code);
  const added = found.sorted.find(({ code }) => !known.includes(code) || !known.splice(known.indexOf(code), 1));
  return { game, problem: added && `${added.file}, line ${added.line}: ${added.message}` };
}

function byFile(edits: readonly Edit[]): Map<string, Edit[]> {
  const files = new Map<string, Edit[]>();
  for (const edit of edits) addTo(files, edit.path, edit);
  return files;
}

function workspaceEdit(project: Project, edits: readonly Edit[]): WorkspaceEdit {
  const { files, openFile } = project.found;
  const changes: Record<string, TextEdit[]> = {};
  for (const [path, own] of byFile(edits)) {
    checkEditable(project, path);
    const file = project.file(path);
    const hasCrlf = openFile(path)?.hasCrlf ?? files.readBytes(path)?.includes(CARRIAGE_RETURN);
    changes[file.uri] = own.map(({ offsets, text }) => ({
      range: file.rangeOf(offsets),
      newText: hasCrlf ? text.replaceAll("\n", "\r\n") : text,
    }));
  }
  return { changes };
}
