import type { Way } from "../../../prover/way-finder.ts";
import type { Problems, Refused, Status, WayRequest } from "../../../studio/protocol.ts";
import { newId } from "../new-id.ts";
import type { Analysis, Draft } from "./analyse.ts";
import { Hand } from "./hand.ts";
import type { Report, Thread } from "./jobs.ts";
import { Ways } from "./ways.ts";

/** A proof starts only once typing has paused for this long. */
const MILLISECONDS_OF_QUIET = 200;
/** A newer version waits for a reading younger than this, since a fresh thread reads several times more slowly. */
const MILLISECONDS_OF_PATIENCE = 1500;

/** Holds the last good version of a game, and keeps a search of it going until another takes its place. */
export class Workshop<Source> {
  status: Status = { diagnostics: [], errors: 0, warnings: 0, isProving: false };
  draft: Draft | undefined;
  /** This is JSON. For a moment after an edit, it is still that of the draft before. */
  chart: string | undefined;
  onRead: (problems: Problems, used?: readonly string[]) => void = () => {};
  readonly #reader: Hand<Source>;
  readonly #prover: Hand<Source>;
  readonly #ways: Ways<Source>;
  #beingRead!: Source;
  #waiting: { readonly source: Source } | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(newThread: () => Thread<Source>) {
    const hear = (report: Report): void => void (report.kind !== "way" && this.#hear(report));
    const fail = (cause: string): void => {
      this.#update({
        failure: `Wend could not finish with this version: ${cause}`,
        isProving: false,
        isReading: false,
      });
      this.onRead(this.status);
      if (this.#waiting) this.read(this.#waiting.source);
    };
    this.#reader = new Hand(newThread, hear, fail);
    this.#prover = new Hand(newThread, hear, fail);
    this.#ways = new Ways(newThread);
  }

  read(source: Source): void {
    const { busySince = Number.NEGATIVE_INFINITY } = this.#reader;
    this.#waiting = performance.now() - busySince < MILLISECONDS_OF_PATIENCE ? { source } : undefined;
    this.#update({ isReading: true });
    if (this.#waiting) return;
    this.#beingRead = source;
    this.#reader.give({ kind: "read", source });
  }

  async wayTo(request: WayRequest): Promise<Way | Refused> {
    const isCurrent = (): boolean => request.draft === this.status.draft;
    const way = this.draft && isCurrent() && (await this.#ways.find(this.draft.game, request));
    return way && isCurrent() ? way : { refusal: "The game has just changed. Try again." };
  }

  #hear(analysis: Analysis): void {
    if (analysis.kind === "chart") {
      this.chart = analysis.chart;
      this.#update({ chart: newId(), isProving: !analysis.isLast });
      return;
    }
    const { problems, draft, used } = analysis;
    if (draft) this.#adopt(draft, this.#beingRead);
    this.#update({ failure: undefined, ...problems, isReading: false });
    this.onRead(problems, used);
    if (this.#waiting) this.read(this.#waiting.source);
  }

  #adopt(draft: Draft, source: Source): void {
    const id = newId();
    this.draft = draft;
    this.#update({ draft: id, isProving: true });
    this.#ways.end();
    this.#prover.interrupt();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#prover.give({ kind: "chart", source, draft: id }), MILLISECONDS_OF_QUIET);
  }

  #update(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
  }
}
