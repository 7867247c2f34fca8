import type { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import { capitalised } from "../../../core/capitalised.ts";
import type { Parsed } from "./inkjs.ts";
import type { Position } from "./sources.ts";

/** Something that inkjs has to say of a story. */
export interface Problem {
  readonly code: "bad-ink" | "odd-ink" | "todo";
  readonly message: string;
  readonly position: Position;
  readonly isSyntax: boolean;
}

const UNRESOLVED =
  /^(?:Unresolved variable: |Variable could not be found to assign to: '|(?:Divert|Function call) target not found: '(?:-> )?|variable for (?:in|de)crement could not be found: ')([^\s']+)/;

export const unresolvedName = ({ message }: Problem): string | undefined => UNRESOLVED.exec(message)?.[1];

export function* partsOf(root: Parsed | undefined): Generator<Parsed> {
  const pending = root ? [root] : [];
  for (let part = pending.pop(); part; part = pending.pop()) {
    yield part;
    for (const inner of part.content?.toReversed() ?? []) pending.push(inner);
  }
}

const ADVICE = {
  "bad-ink": "Mend it: the story cannot be played until then.",
  "odd-ink": "The story still plays, but perhaps not as you meant.",
  todo: "Remove the note once it is done.",
};

export function reportProblems(
  problems: readonly Problem[],
  parsed: Parsed | undefined,
  diagnostics: Diagnostics,
): void {
  const broken = problems
    .filter(({ isSyntax, code }) => isSyntax && code === "bad-ink")
    .map(({ position }) => position.span().source);
  const known =
    problems.length > 0
      ? new Set([...partsOf(parsed)].flatMap((part) => (part.identifier ?? part.variableIdentifier)?.name ?? []))
      : [];
  const reported = new Set<string>();
  for (const problem of problems) {
    const { code, position, isSyntax } = problem;
    const name = unresolvedName(problem);
    // A line that could not be read may be the one that declares a name, or that gives a knot its way out.
    const mayFollow =
      !isSyntax && broken.length > 0 && (name === undefined || broken.some((line) => line.includes(name)));
    const key = `${position} ${name ?? problem.message}`;
    if (mayFollow || reported.has(key)) continue;
    reported.add(key);
    if (name === undefined) {
      // inkjs gives its advice as a further sentence.
      const [, message = "", advice] = /^([\s\S]*?)(?:\.?|\. ([A-Z][\s\S]*))$/.exec(problem.message.trim()) ?? [];
      diagnostics.report(code, position, capitalised(message), advice ?? ADVICE[code]);
      continue;
    }
    const isTarget = problem.message.includes("target not found");
    const what = problem.message.startsWith("Function")
      ? "function"
      : isTarget
        ? "knot, stitch or label"
        : "variable or label";
    const advice = isTarget ? "Add it, or correct the name." : `Declare it, as in VAR ${name} = 0.`;
    const last = name.split(".").at(-1) ?? name;
    diagnostics.report(
      code,
      position.naming(name),
      `There is no ${what} "${name}"`,
      diagnostics.didYouMean(
        last,
        [...known].filter((each) => each !== last),
        advice,
      ),
    );
  }
}
