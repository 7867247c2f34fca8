import type { Expression } from "../../../core/expression.ts";
import { type Context, readCondition } from "./expressions.ts";
import { reading, type Snippet } from "./snippet.ts";
import { nextTag, type Tag } from "./tags.ts";
import { closesArm, failTooDeep, failUnmatched, MAX_IF_DEPTH, STAGE_WORDS } from "./templates.ts";

/** The structure of a `lines` text. Speakers and words are left for the compiler. */
export type Beat =
  | { readonly kind: "line"; readonly source: Snippet }
  | { readonly kind: (typeof STAGE_WORDS)[number]; readonly source: Snippet }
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
  const { diagnostics } = context.names.script;
  const top: Beat[] = [];
  const open: OpenFork[] = [];
  const armOf = ({ rest }: Tag): Fork["arms"][number] => ({
    condition: readCondition(rest, { ...context, allowsDice: true }) ?? 0,
    source: rest,
    beats: [],
  });

  const closeArm = (tag: Tag): void => {
    const current = open.at(-1);
    if (!current || (current.fork.otherwise && tag.word !== "end")) failUnmatched(tag);
    if (tag.word === "end") return void open.pop();
    const arm = tag.word === "else if" ? armOf(tag) : undefined;
    current.beats = arm?.beats ?? [];
    if (arm) current.fork.arms.push(arm);
    else current.fork.otherwise = current.beats;
  };

  const readLine = (line: Snippet): void => {
    let beats = open.at(-1)?.beats ?? top;
    let rest = line;
    for (let depth = open.length; rest.text.startsWith("{{"); ) {
      const tag = nextTag(rest, 0);
      if (!tag) break;
      const after = rest.slice(tag.end).trim();
      const isAlone = rest === line && after.text === "";
      const stage = STAGE_WORDS.find(
        (word) => word === tag.word && (tag.rest.text !== "" || !context.names.isDefined(word)),
      );
      if (stage) beats.push({ kind: stage, source: tag.rest });
      else if (isAlone && closesArm(tag)) closeArm(tag);
      else if (tag.word === "if" && !isClosedIn(after)) {
        if (++depth > MAX_IF_DEPTH) failTooDeep(tag);
        const arm = armOf(tag);
        const fork: Fork = { kind: "if", arms: [arm] };
        beats.push(fork);
        beats = arm.beats;
        if (isAlone) open.push({ fork, opener: tag, beats });
      } else if (tag.word !== "#") break;
      rest = after;
    }
    if (rest.text !== "") beats.push({ kind: "line", source: rest });
  };

  for (const line of source.split("\n")) reading(diagnostics, () => readLine(line));
  for (const { opener } of open) reading(diagnostics, () => failUnmatched(opener));
  return top;
}

/** Whether the rest of a line goes on with an `if`, which then picks words. Otherwise it covers the whole line. */
function isClosedIn(rest: Snippet): boolean {
  let depth = 0;
  for (let tag = nextTag(rest, 0); tag; tag = nextTag(rest, tag.end)) {
    if (depth === 0 && closesArm(tag)) return true;
    if (tag.word === "if") depth++;
    if (tag.word === "end") depth--;
  }
  return false;
}
