import type { ProjectFiles } from "../../../studio/protocol.ts";
import { readGame } from "../../common/read-game.ts";
import { jobDoer } from "../../common/workshop/jobs.ts";
import { gameOf } from "./project-files.ts";

const doJob = jobDoer(
  (project: ProjectFiles) => readGame(gameOf(project)),
  (report) => postMessage(report),
);

// A rejection would not reach the page, as an error does.
addEventListener("message", ({ data }) => doJob(data).catch(reportError));
