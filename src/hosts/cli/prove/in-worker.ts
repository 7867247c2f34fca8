import { type MessagePort, Worker } from "node:worker_threads";
import type { Diagnostic } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Proof } from "../../../prover/proof.ts";
import type { ProofProgress } from "../../../prover/prove.ts";
import type { ProofTarget } from "../../../prover/report/conclusion.ts";
import type { Wins } from "../../../prover/summaries.ts";
import { UsageError } from "../../common/usage-error.ts";
import { packagePath } from "../../node/package-files.ts";
import { SEARCH_THREAD } from "../../node/search-thread.ts";
import { annotateDiagnostics, type Formatted } from "../github.ts";
import { printDiagnostics } from "../print-diagnostics.ts";

export interface ProveRequest extends ProofTarget, Formatted {
  /** The time is in seconds, and the memory in megabytes. */
  readonly time: number;
  readonly memory?: number;
  readonly jobs?: number;
  readonly reductions?: boolean;
  readonly saves?: string;
  /** These are the paths of an earlier version, and of the folder for witnesses. */
  readonly since?: string;
  readonly out?: string;
}

export interface ProveResult {
  readonly proof: Proof;
  readonly name: string;
  readonly soleMode?: string;
  readonly wins: Wins;
  readonly walkthroughs: readonly { readonly name: string; readonly text: string }[];
}

export interface ProveJob {
  readonly gamePath: string;
  readonly request: ProveRequest;
  /** Its one entry is set when the user wants the search to stop. */
  readonly interrupt: Int32Array;
  /** With this, the thread only helps another, to which it posts what it finds. */
  readonly helper?: { readonly index: number; readonly port: MessagePort };
}

export type WorkerMessage =
  | { readonly kind: "progress"; readonly progress: ProofProgress }
  | { readonly kind: "done"; readonly result: ProveResult }
  | { readonly kind: "errors"; readonly diagnostics: readonly Diagnostic[] }
  | { readonly kind: "usage"; readonly message: string };

/** Proves a game, or prints its errors. A first Ctrl-C ends the search with what is known, and a second ends the process. */
export function proveInWorker(
  gamePath: string,
  request: ProveRequest,
  onProgress?: (progress: ProofProgress) => void,
): Promise<ProveResult | undefined> {
  const interrupt = new Int32Array(new SharedArrayBuffer(4));
  const stop = (): void => void Atomics.store(interrupt, 0, 1);
  const workerData: ProveJob = { gamePath, request, interrupt };
  const worker = new Worker(packagePath("dist", "prove-worker.js"), { workerData, resourceLimits: SEARCH_THREAD });
  process.once("SIGINT", stop);
  return new Promise<ProveResult | undefined>((resolve, reject) => {
    worker.on("error", reject).on("message", (message: WorkerMessage) => {
      if (message.kind === "progress") onProgress?.(message.progress);
      else if (message.kind === "done") resolve(message.result);
      else if (message.kind === "usage") reject(new UsageError(message.message));
      else
        resolve(
          void (request.format === "github" ? annotateDiagnostics : printDiagnostics)(message.diagnostics, gamePath),
        );
    });
  }).finally(() => process.off("SIGINT", stop));
}
