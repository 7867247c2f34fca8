import type { Expression } from "./expression.ts";
import type { Cue, Passage } from "./frame.ts";

/** What an author wrote, before the parts that depend on state are filled in. */
export type Text = string | readonly TextPart[];

export type TextPart =
  | string
  | { readonly kind: "value"; readonly value: Expression }
  | { readonly kind: "if"; readonly condition: Expression; readonly yes: Text; readonly no: Text }
  /** The entries that apply are joined in the `{list}` of a wording. If none applies, nothing is shown. */
  | { readonly kind: "list"; readonly wording: string; readonly entries: readonly ListEntry[] }
  /** A mode makes these words as they are shown. */
  | { readonly kind: "told"; readonly mode: string; readonly subject: number }
  | { readonly kind: "cue"; readonly cue: Omit<Cue, "at"> };

export interface ListEntry {
  readonly condition: Expression;
  readonly text: Text;
}

const NO_CUES: readonly Cue[] = [];

export const plainPassage = (text: string): Passage => ({ text, cues: NO_CUES });

/** Joins passages as paragraphs, each of which starts plainly, at the normal speed. */
export function joinPassages(passages: readonly Passage[]): Passage {
  let text = "";
  const cues: Cue[] = [];
  for (const passage of passages) {
    if (text !== "" && passage.text !== "") text += "\n\n";
    if (cues.length > 0) cues.push({ at: text.length, speed: 1, italic: 0, bold: 0, ruby: "" });
    for (const cue of passage.cues) cues.push({ ...cue, at: cue.at + text.length });
    text += passage.text;
  }
  return { text, cues };
}

/** The words alone, the same in every state: enough to recognise a line or to label it. */
export function fixedWording(source: Text): string {
  if (typeof source === "string") return source;
  return source
    .map((part) => {
      if (typeof part === "string") return part;
      if (part.kind === "if") return fixedWording(part.yes);
      return part.kind === "value" ? "…" : "";
    })
    .join("");
}
