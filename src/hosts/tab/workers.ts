import type { ProjectFiles } from "../../studio/protocol.ts";
import type { Thread } from "../common/workshop/jobs.ts";
import type { Errands } from "./worker/errands.ts";

export const startWorker = (name: "analyst" | "errands" | "language-server"): Worker =>
  new Worker(`${name}.js`, { type: "module" });

const causeOf = ({ message }: ErrorEvent): string =>
  message ?? "A part of the studio could not be loaded. Check the connection.";

export function newThread(): Thread<ProjectFiles> {
  const worker = startWorker("analyst");
  const thread: Thread<ProjectFiles> = {
    onReport: () => {},
    onFailure: () => {},
    give: (job) => worker.postMessage(job),
    end() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
  worker.onmessage = ({ data }) => thread.onReport(data);
  worker.onerror = (event) => {
    event.preventDefault();
    thread.onFailure(causeOf(event));
  };
  return thread;
}

export function errand<Name extends keyof Errands>(
  name: Name,
  ...words: Parameters<Errands[Name]>
): ReturnType<Errands[Name]> {
  const worker = startWorker("errands");
  worker.postMessage([name, ...words]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("answer" in data ? resolve(data.answer) : reject(new Error(data.refusal)));
    worker.onerror = (event) => reject(new Error(causeOf(event)));
  }).finally(() => worker.terminate()) as ReturnType<Errands[Name]>;
}
