import type { Span } from "../../core/game.ts";
import { Speller } from "../../core/speller.ts";
import type { Mentions } from "../mentions.ts";
import { type Code, type Severity, severityOf } from "./codes.ts";
import { invisibleIn } from "./invisible.ts";
import type { Spot } from "./source-file.ts";

export interface Diagnostic extends Span {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly suggestion: string;
}

/** Errors and warnings each have this limit. */
export const MOST_LISTED = 250_000;
const LONGEST_MESSAGE = 500;

/** A message quotes the script, where one word may be megabytes long. */
function shortened(text: string): string {
  const half = LONGEST_MESSAGE / 2;
  return text.length <= LONGEST_MESSAGE ? text : `${text.slice(0, half)}…${text.slice(-half)}`;
}

/** Without this, a message would refuse what looks right, or suggest what looks the same. */
function hiddenCause(code: Code, message: string, suggestion: string, { source }: Span): string {
  for (const [where, text] of [
    ["it", message],
    ["the one suggested", suggestion],
    ["the line", code === "bad-toml" ? source.replace(/"[^"]*"/g, "") : ""],
  ] as const) {
    const hidden = invisibleIn(text);
    if (hidden) return `: ${where} holds ${hidden}`;
  }
  return "";
}

/** Gathers problems, so that one run reports them all. */
export class Diagnostics {
  readonly #found: Diagnostic[] = [];
  readonly #codes = new Set<Code>();
  readonly #counts = { error: 0, warning: 0 };
  readonly #speller = new Speller();
  /** Only an editor asks for these. */
  readonly mentions: Mentions | undefined;

  constructor(mentions?: Mentions) {
    this.mentions = mentions;
  }

  report(code: Code, spot: Spot, message: string, suggestion: string): void {
    this.#codes.add(code);
    const severity = severityOf(code);
    const before = this.#counts[severity];
    // A long message counts as several, since even shortening it takes time.
    const count = before + Math.max(1, Math.floor((message.length + suggestion.length) / (2 * LONGEST_MESSAGE)));
    this.#counts[severity] = count;
    if (before >= MOST_LISTED) return;
    const advice = count >= MOST_LISTED ? `${suggestion} No more ${severity}s are listed.` : suggestion;
    const span = spot.span();
    const cause = hiddenCause(code, shortened(message), shortened(suggestion), span);
    this.#found.push({ severity, code, message: shortened(message) + cause, suggestion: shortened(advice), ...span });
  }

  /** Forgets the rest, and says how many those were. */
  keepFirst(count: number): number {
    const kept = this.sorted.slice(0, count);
    const forgotten = this.#found.splice(0, this.#found.length, ...kept).length - kept.length;
    this.#counts.error = kept.filter(isError).length;
    this.#counts.warning = kept.length - this.#counts.error;
    return forgotten;
  }

  has(code: Code): boolean {
    return this.#codes.has(code);
  }

  /** Suggests the known word nearest to a wrong one, or else gives the general advice. */
  didYouMean(word: string, known: Iterable<string>, otherwise: string): string {
    const nearest = this.nearest(word, known);
    return nearest === undefined ? otherwise : `Did you mean "${nearest}"?`;
  }

  nearest(word: string, known: Iterable<string>): string | undefined {
    return this.#speller.nearest(word, known);
  }

  /** The count grows with every report. */
  get count(): number {
    return this.#counts.error + this.#counts.warning;
  }

  /** Part of the game could not be read, so nothing can fairly be called unused. */
  get isPartial(): boolean {
    return (["bad-toml", "bad-ink", "bad-encoding", "duplicate-id"] as const).some((code) => this.#codes.has(code));
  }

  /** They are sorted by file, in the order met, and then by position. */
  get sorted(): Diagnostic[] {
    const files = new Map<string, number>();
    for (const { file } of this.#found) if (!files.has(file)) files.set(file, files.size);
    const rank = ({ file }: Diagnostic): number => files.get(file) ?? 0;
    return this.#found.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  }
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** These warn of text that is passed over. A slip there is often the cause of an error elsewhere. */
const IGNORED_TEXT: readonly string[] = [
  "unknown-key",
  "empty-include",
  "unknown-command",
  "stray-text",
] satisfies Code[];

/** Picks the diagnostics to show for a game that does not load. */
export const mayStopPlay = (found: Diagnostic): boolean => isError(found) || IGNORED_TEXT.includes(found.code);

/** Writes `"a", "b" or "c"`, cut short when there are many. */
export function listOf(words: Iterable<string>, conjunction = "or"): string {
  const all = [...words].map((word) => `"${word}"`);
  if (all.length > 14) return `${all.slice(0, 12).join(", ")} ${conjunction} ${all.length - 12} more`;
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} ${conjunction} ${all.at(-1)}`;
}
