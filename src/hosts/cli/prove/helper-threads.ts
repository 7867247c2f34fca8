import { availableParallelism } from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Findings, Helpers } from "../../../prover/helpers.ts";
import { packagePath } from "../../node/package-files.ts";
import { SEARCH_THREAD } from "../../node/search-thread.ts";
import type { ProveJob } from "./in-worker.ts";

/** A helper's searches share this much, on top of its own copy of the game. */
export const HELPER_BYTES = 200 * 2 ** 20;
/** The helpers together may take this share of the memory. */
const SHARE_OF_MEMORY = 0.45;

/** Runs the prover's helpers on the other cores, as many as memory allows. */
export class HelperThreads implements Helpers {
  readonly #job: ProveJob;
  readonly #count: number;
  #threads: { readonly worker: Worker; readonly port: MessagePort }[] = [];

  /** Make it once the game is loaded, since it measures what a copy will cost. */
  constructor(job: ProveJob, bytes: number) {
    const affordable = Math.floor((bytes * SHARE_OF_MEMORY) / (HELPER_BYTES / 2 + process.memoryUsage().heapTotal));
    this.#job = job;
    this.#count = Math.min((job.request.jobs ?? availableParallelism()) - 1, affordable);
  }

  start(): void {
    this.#threads = Array.from({ length: this.#count }, (_, index) => {
      const { port1: port, port2 } = new MessageChannel();
      const workerData: ProveJob = { ...this.#job, helper: { index, port: port2 } };
      const worker = new Worker(packagePath("dist", "prove-worker.js"), {
        workerData,
        transferList: [port2],
        resourceLimits: SEARCH_THREAD,
      });
      // The proof needs nothing from a helper, so one that fails is only missed.
      return { worker: worker.on("error", () => {}), port };
    });
  }

  receive(): Findings[] {
    const received: Findings[] = [];
    for (const { port } of this.#threads)
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) received.push(next.message);
    return received;
  }

  /** Returns whether any was running. */
  stop(): boolean {
    return this.#threads.splice(0).map(({ worker }) => worker.terminate()).length > 0;
  }
}
