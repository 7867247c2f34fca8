import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import { isError } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Name } from "../../../compiler/mentions.ts";
import type { Game } from "../../../core/game.ts";
import type { Project } from "../project.ts";

export function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

/** These are the errors of a game that is unfinished, but of which every word was read. */
const UNFINISHED = /^(no-exit|missing-field|unknown-(?!table|name).*)$/;
/** An expression tells these apart only by their ids. */
const VALUES = ["status", "flag", "text", "variable", "item", "condition"];
const MOST_LETTERS = 100;

/** A use in a part that was not read would be left behind. */
export function wholeGame({ diagnostics, mentions, reading }: Project): Game {
  const errors = diagnostics.filter(isError);
  const fault = errors.find(({ code }) => !UNFINISHED.test(code)) ?? (mentions.isCutShort ? errors[0] : undefined);
  if (fault)
    refuse(
      `Part of the game cannot be read, so a use could be missed. First mend ${fault.file}, line ${fault.line}: ${fault.message}.`,
    );
  return reading?.game ?? refuse("The game cannot be read.");
}

/** Gives the id that the author means by what they typed. */
export function newIdFor(
  { found: { format }, mentions }: Project,
  { kind, id: old, owner }: Name,
  typed: string,
): string {
  let id = typed.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (format === "gamebook") {
    const digits = /^[a-z]?(\d{1,9})$/.exec(id)?.[1];
    id = digits ? String(Number(digits)) : refuse(`A gamebook's ${kind} has a number, and "${typed}" is not one.`);
  } else if (
    id.trim() !== id ||
    id === "" ||
    id.length > MOST_LETTERS ||
    /["'\\{}[\]()（）;；:：\p{Cc}\p{Cs}]/u.test(id)
  ) {
    refuse(
      `"${typed}" cannot be an id. Use 1 to ${MOST_LETTERS} characters, without quotes, brackets, colons, semicolons or backslashes.`,
    );
  }
  const rivals = format === "script" && VALUES.includes(kind) ? VALUES : [kind];
  const isRival = (each: Name): boolean => each.id === id && each.owner === owner && rivals.includes(each.kind);
  const taken = id === old ? undefined : (mentions.defined.find(isRival) ?? mentions.written.find(isRival));
  if (taken) refuse(`The ${taken.kind} "${id}" is already in the game. Choose another id.`);
  return id;
}

/** The editor applies edits to a closed file by its own reading of the bytes, which must agree with ours. */
export function checkEditable({ found: { files, openFile } }: Project, path: string): void {
  const bytes = openFile(path) ? undefined : files.readBytes(path);
  if (!bytes) return;
  const read = files.readText(path);
  if ("text" in read && read.encoding && !read.encoding.startsWith("UTF-"))
    refuse(`${path} is in ${read.encoding}, which an edit could garble. Open it first, or save it as UTF-8.`);
  if (/\r\r\n|\n\ufeff/.test(new TextDecoder().decode(bytes)))
    refuse(`${path} has doubled line ends or stray marks, which editors count differently. Open it first.`);
}
