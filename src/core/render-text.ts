import { evaluate, holds } from "./expression.ts";
import type { Cue, Passage } from "./frame.ts";
import { shownAs } from "./game.ts";
import type { Run } from "./run.ts";
import { type ListEntry, plainPassage, type Text } from "./text.ts";
import { fill } from "./words/words.ts";

export function renderText(source: Text, run: Run): Passage {
  if (typeof source === "string") return plainPassage(source);
  const cues: Cue[] = [];
  return { text: appended("", source, run, cues), cues };
}

function appended(before: string, parts: Text, run: Run, cues: Cue[]): string {
  if (typeof parts === "string") return before + parts;
  let text = before;
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else if (part.kind === "value") text += shownAs(run.game, `${run.heap.get(evaluate(part.value, run))}`);
    else if (part.kind === "if") text = appended(text, holds(part.condition, run) ? part.yes : part.no, run, cues);
    else if (part.kind === "list") text += renderList(part.wording, part.entries, run);
    else if (part.kind === "told")
      text += run.game.modes.find(({ name }) => name === part.mode)?.tell?.(run, part.subject);
    else cues.push({ at: text.length, ...part.cue });
  }
  return text;
}

function renderList(wording: string, entries: readonly ListEntry[], run: Run): string {
  const texts = entries.flatMap(({ condition, text }) => (holds(condition, run) ? renderText(text, run).text : []));
  return texts.length === 0 ? "" : fill(wording, { list: texts.join(run.game.words.listSeparator) });
}
