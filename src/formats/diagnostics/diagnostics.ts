import { Speller } from "../../core/speller.ts";
import type { Mentions } from "../mentions.ts";
import { type Code, SEVERITIES, type Severity } from "./codes.ts";
import type { Span, Spot } from "./source-file.ts";

export interface Diagnostic extends Span {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly suggestion: string;
}

/** Gathers problems, so that one run reports them all. */
export class Diagnostics {
  readonly #found: Diagnostic[] = [];
  readonly #codes = new Set<Code>();
  readonly #speller = new Speller();
  /** Only an editor asks for these. */
  readonly mentions: Mentions | undefined;

  constructor(mentions?: Mentions) {
    this.mentions = mentions;
  }

  report(code: Code, spot: Spot, message: string, suggestion: string): void {
    this.#codes.add(code);
    this.#found.push({ severity: SEVERITIES[code], code, message, suggestion, ...spot.span() });
  }

  /** A suggestion that names the known word nearest to a wrong one, or else the general advice. */
  didYouMean(word: string, known: Iterable<string>, otherwise: string): string {
    const nearest = this.#speller.nearest(word, known);
    return nearest === undefined ? otherwise : `Did you mean "${nearest}"?`;
  }

  get count(): number {
    return this.#found.length;
  }

  /** Part of the game could not be read, so nothing can fairly be called unused. */
  get isPartial(): boolean {
    return this.#codes.has("bad-toml") || this.#codes.has("bad-encoding") || this.#codes.has("duplicate-id");
  }

  /** By file, in the order met, then by position. */
  get sorted(): Diagnostic[] {
    const files = new Map<string, number>();
    for (const { file } of this.#found) if (!files.has(file)) files.set(file, files.size);
    const rank = ({ file }: Diagnostic): number => files.get(file) ?? 0;
    return this.#found.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  }
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** `"a", "b" or "c"`, cut short when there are many. */
export function listOf(words: Iterable<string>, conjunction = "or"): string {
  const all = [...words].map((word) => `"${word}"`);
  if (all.length > 14) return `${all.slice(0, 12).join(", ")} ${conjunction} ${all.length - 12} more`;
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} ${conjunction} ${all.at(-1)}`;
}
