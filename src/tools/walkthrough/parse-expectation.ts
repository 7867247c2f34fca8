import { didYouMean, type Fault } from "./fault.ts";
import { fold } from "./wording.ts";

const EXAMPLES = {
  at: "? at kitchen",
  text: "? text You came back",
  speaker: "? speaker Mara",
  notice: "? notice gains Lantern",
  choice: "? choice Pay her",
  status: "? status coins >= 5",
  has: "? has arrow, or ? has arrow >= 2",
  flag: "? flag met, or ? not flag met",
  variable: "? variable name == Ada",
  stage: "? stage Mara",
  ending: "? ending home",
  outcome: "? outcome win",
  refused: "? refused, or ? refused It is locked",
};
const KINDS = Object.keys(EXAMPLES) as ExpectationKind[];

const OPERATORS = ["==", "=", "!=", "<", "<=", ">", ">="] as const;

export type ExpectationKind = keyof typeof EXAMPLES;

export interface Expectation {
  readonly kind: ExpectationKind;
  readonly isNegated: boolean;
  /** An id, a name or some words, folded. */
  readonly subject: string;
  /** A variable is expected to hold this, as a line would show it. */
  readonly value?: string;
  readonly comparison?: { readonly operator: (typeof OPERATORS)[number]; readonly bound: number };
}

/** Reads what follows the `?`. */
export function parseExpectation(source: string): Expectation | Fault {
  const words = fold(source).split(" ");
  const isNegated = words[0]?.toLowerCase() === "not";
  const [first = "", ...rest] = words.slice(isNegated ? 1 : 0);
  const kind = KINDS.find((each) => each === first.toLowerCase());
  if (!kind) {
    return {
      message: first === "" ? "This does not say what to expect" : `There is no expectation "${first}"`,
      suggestion: didYouMean(first, [...KINDS, "not"]) ?? `After the ?, write one of: ${KINDS.join(", ")}.`,
    };
  }
  const subject = rest.join(" ");
  const malformed = (message: string): Fault => ({ message, suggestion: `Write it like this: ${EXAMPLES[kind]}` });
  if (subject === "" && kind !== "refused") return malformed(`"${kind}" needs something after it`);
  if (kind === "variable") {
    const [, id, value] = /^(.+?) ?==? ?(.*)/.exec(subject) ?? [];
    return id ? { kind, isNegated, subject: id, value } : malformed('"variable" needs == and a value');
  }
  if (kind !== "status" && kind !== "has") return { kind, isNegated, subject };

  // The last run of signs, since an id may have signs of its own.
  const signs = [...subject.matchAll(/[<>=!]+/g)].at(-1);
  if (!signs || (kind === "has" && signs[0] === "!")) {
    return kind === "has" ? { kind, isNegated, subject } : malformed('"status" needs a comparison');
  }
  const operator = OPERATORS.find((each) => each === signs[0]);
  const id = subject.slice(0, signs.index).trim();
  const bound = subject.slice(signs.index + signs[0].length).trim();
  if (!operator) {
    return { message: `"${signs[0]}" is not a comparison`, suggestion: "Write one of: == != < <= > >=" };
  }
  if (id === "") return malformed(`"${operator}" needs an id before it`);
  if (!/^-?\d+$/.test(bound)) return malformed(`"${operator}" needs a whole number after it`);
  return { kind, isNegated, subject: id, comparison: { operator, bound: Number(bound) } };
}
