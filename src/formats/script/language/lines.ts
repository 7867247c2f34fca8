import type { Expression } from "../../../core/expression.ts";
import { type Context, readCondition } from "./expressions.ts";
import { reading, type Snippet } from "./snippet.ts";
import { nextTag, type Tag } from "./tags.ts";
import { closesArm, failTooDeep, failUnmatched, MAX_IF_DEPTH, showsValue } from "./templates.ts";

/** The structure of a `lines` text. Speakers and words are left for the compiler. */
export type Beat =
  | { readonly kind: "line"; readonly source: Snippet }
  | { readonly kind: "tag"; readonly word: string; readonly source: Snippet; readonly whole: Snippet }
  | Fork;

export interface Fork {
  readonly kind: "if";
  readonly arms: { readonly condition: Expression; readonly source: Snippet; readonly beats: Beat[] }[];
  otherwise?: Beat[];
}

interface OpenFork {
  readonly fork: Fork;
  readonly opener: Tag;
  /** Where its current arm's lines go. */
  beats: Beat[];
}

/** One beat for each line that is not blank. A line with an error is reported and left out. */
export function readBeats(source: Snippet, context: Context): Beat[] {
  const lines = source.split("\n").map(withoutOuterMarks);
  context.names.script.builder.spend(lines.length);
  if (!lines.some(({ text }) => text.startsWith("{{"))) return lines.map((line) => ({ kind: "line", source: line }));
  const { diagnostics, shape } = context.names.script;
  const top: Beat[] = [];
  const open: OpenFork[] = [];
  const armOf = ({ rest }: Tag): Fork["arms"][number] => ({
    condition: readCondition(rest, { ...context, allowsDice: true }) ?? 0,
    source: rest,
    beats: [],
  });

  const startArm = (current: OpenFork, tag: Tag): void => {
    if (current.fork.otherwise) failUnmatched(tag);
    const arm = tag.word === "else if" ? armOf(tag) : undefined;
    current.beats = arm?.beats ?? [];
    if (arm) current.fork.arms.push(arm);
    else current.fork.otherwise = current.beats;
  };

  const closeArm = (tag: Tag): void => {
    const current = open.at(-1) ?? failUnmatched(tag);
    if (tag.word === "end") open.pop();
    else startArm(current, tag);
  };

  /** Only a tag that has a whole line to itself opens or closes a run of lines. */
  const readLine = (line: Snippet, into: Beat[], outerDepth: number, isWhole: boolean): void => {
    let beats = into;
    let rest = line;
    for (let depth = outerDepth; rest.text.startsWith("{{"); ) {
      const tag = nextTag(rest, 0);
      if (!tag) break;
      const after = rest.slice(tag.end).trim();
      const isAlone = isWhole && rest === line && after.text === "";
      if (Object.hasOwn(shape.lineTags, tag.word) && !showsValue(tag.word, tag.rest, context))
        beats.push({ kind: "tag", word: tag.word, source: tag.rest, whole: tag.whole });
      else if (isAlone && closesArm(tag)) closeArm(tag);
      else if (tag.word === "if") {
        const closers = closersIn(after);
        const last = closers.at(-1);
        // With words after its end, it only picks between wordings of one line.
        if (last && (last.word !== "end" || last.end < after.text.length)) break;
        if (++depth > MAX_IF_DEPTH) failTooDeep(tag);
        const arm = armOf(tag);
        const opened: OpenFork = { fork: { kind: "if", arms: [arm] }, opener: tag, beats: arm.beats };
        beats.push(opened.fork);
        beats = arm.beats;
        if (isAlone) open.push(opened);
        for (const [index, closer] of closers.entries()) {
          readLine(after.slice(closers[index - 1]?.end ?? 0, closer.start).trim(), opened.beats, depth, false);
          if (closer.word !== "end") startArm(opened, closer);
        }
        if (last) return;
      } else if (tag.word !== "#") break;
      rest = after;
    }
    if (rest.text !== "") beats.push({ kind: "line", source: rest });
  };

  for (const line of lines) reading(diagnostics, () => readLine(line, open.at(-1)?.beats ?? top, open.length, true));
  for (const { opener } of open) reading(diagnostics, () => failUnmatched(opener));
  return top;
}

/** Direction marks must not hide the tag that a line starts with. */
function withoutOuterMarks(line: Snippet): Snippet {
  const bare = line.text.includes("{{") ? line.trimMarks() : line;
  return bare.text.startsWith("{{") ? bare : line;
}

/** The `else`s and the `end` that an `if` has in the rest of its line. With none, it covers the whole line. */
function closersIn(rest: Snippet): Tag[] {
  const closers: Tag[] = [];
  let depth = 0;
  for (let tag = nextTag(rest, 0); tag && depth >= 0; tag = nextTag(rest, tag.end)) {
    if (depth === 0 && closesArm(tag)) closers.push(tag);
    if (tag.word === "if") depth++;
    if (tag.word === "end") depth--;
  }
  return closers;
}
