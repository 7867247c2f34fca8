import type { CompletionItem, CompletionItemKind } from "vscode-languageserver";
import { type Documentation, describe, summaryOf } from "../describe.ts";
import type { Member } from "../workspace.ts";
import { isInScript } from "../workspace.ts";
import { offersInGamebook } from "./in-gamebook.ts";
import { offersInScript } from "./in-script.ts";
import type { Offers } from "./offers.ts";

export interface Completion extends Omit<CompletionItem, "documentation"> {
  readonly kind: CompletionItemKind;
  readonly documentation?: Documentation;
}

/** In a longer list, the descriptions would be most of the time that the answer takes. */
const MOST_DESCRIBED = 500;

export function offersAt(member: Member, offset: number): Offers {
  const { format } = member.project.found;
  if (format === "gamebook") return offersInGamebook(member, offset);
  return isInScript(member) ? offersInScript(member, offset) : { start: offset, offers: [] };
}

export function completionsAt(member: Member, offset: number): Completion[] {
  const { start, offers } = offersAt(member, offset);
  const range = member.file.rangeOf([start, offset]);
  return offers.map(({ label, kind, text = label, documentation, defined }) => ({
    label,
    kind,
    detail: defined && [defined.kind, summaryOf(defined)].filter(Boolean).join(": "),
    documentation: defined && offers.length <= MOST_DESCRIBED ? describe(defined) : documentation,
    textEdit: { range, newText: text },
  }));
}
