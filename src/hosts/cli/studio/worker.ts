import { parentPort } from "node:worker_threads";
import { jobDoer } from "../../common/workshop/jobs.ts";
import { load } from "../../node/load.ts";

parentPort?.on(
  "message",
  jobDoer(
    (path: string) => load(path),
    (report) => parentPort?.postMessage(report),
  ),
);
