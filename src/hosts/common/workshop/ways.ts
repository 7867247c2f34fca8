import type { Way } from "../../../prover/way-finder.ts";
import type { WayRequest } from "../../../studio/protocol.ts";
import type { Thread } from "./jobs.ts";

/** Finds ways into one draft, until it is ended. A new request gives up on one that is still open. */
export class Ways<Source> {
  readonly #newThread: () => Thread<Source>;
  #thread: Thread<Source> | undefined;
  #settle: ((way: Way) => void) | undefined;

  constructor(newThread: () => Thread<Source>) {
    this.#newThread = newThread;
  }

  find(game: string, request: WayRequest): Promise<Way> {
    if (this.#settle) this.end();
    this.#thread ??= this.#start(game);
    this.#thread.give({ kind: "way", request });
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  end(): void {
    this.#answer({ verdict: "unknown" });
    this.#thread?.end();
    this.#thread = undefined;
  }

  #answer(way: Way): void {
    this.#settle?.(way);
    this.#settle = undefined;
  }

  #start(game: string): Thread<Source> {
    const thread = this.#newThread();
    thread.onReport = (report) => report.kind === "way" && this.#answer(report.way);
    thread.onFailure = () => this.end();
    thread.give({ kind: "learn", game });
    return thread;
  }
}
