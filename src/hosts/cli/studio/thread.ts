import { Worker } from "node:worker_threads";
import type { Thread } from "../../common/workshop/jobs.ts";
import { packagePath } from "../../node/package-files.ts";
import { SEARCH_THREAD } from "../../node/search-thread.ts";

export function newThread(): Thread<string> {
  const worker = new Worker(packagePath("dist", "studio-worker.js"), { resourceLimits: SEARCH_THREAD });
  const thread: Thread<string> = {
    onReport: () => {},
    onFailure: () => {},
    give: (job) => worker.postMessage(job),
    end() {
      thread.onReport = thread.onFailure = () => {};
      void worker.terminate();
    },
  };
  worker.on("message", (report) => thread.onReport(report)).on("error", (error) => thread.onFailure(error.message));
  // Only the server keeps the studio running, so that it ends if the server cannot start.
  worker.unref();
  return thread;
}
