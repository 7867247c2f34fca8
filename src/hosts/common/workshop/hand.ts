import type { Job, Report, Thread } from "./jobs.ts";

/** Keeps one thread for as long as it finishes its jobs. */
export class Hand<Source> {
  /** This is when the job that is under way began. */
  busySince: number | undefined;
  readonly #start: () => Thread<Source>;
  #thread: Thread<Source> | undefined;

  constructor(newThread: () => Thread<Source>, hear: (report: Report) => void, fail: (cause: string) => void) {
    this.#start = () =>
      Object.assign(newThread(), {
        onReport: (report: Report): void => {
          if (report.kind !== "chart" || report.isLast) this.busySince = undefined;
          hear(report);
        },
        onFailure: (cause: string): void => {
          this.#end();
          fail(cause);
        },
      });
    this.#thread = this.#start();
  }

  give(job: Job<Source>): void {
    this.interrupt();
    this.#thread ??= this.#start();
    this.busySince = performance.now();
    this.#thread.give(job);
  }

  interrupt(): void {
    if (this.busySince === undefined) return;
    this.#end();
    this.#thread = this.#start();
  }

  #end(): void {
    this.#thread?.end();
    this.#thread = this.busySince = undefined;
  }
}
