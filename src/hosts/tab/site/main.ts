// This starts the studio that `wend studio` makes. The browser keeps the files, and reads and proves the game.
import { attempt } from "../../../core/attempt.ts";
import { database } from "../../../studio/page/project/database.ts";
import { showStartScreen } from "./start-screen.ts";

/** The rest of the site is fetched for offline use only once the first screen has had the connection to itself. */
const MILLISECONDS_BEFORE_CACHING = 1000;

async function start(): Promise<void> {
  const records = await database()
    .then((base) => base.getAll("projects"))
    .catch(() => undefined);
  const wanted = /^#project=(\w+)$/.exec(location.hash)?.[1];
  const record = records?.find(({ id }) => id === wanted);
  let cause =
    wanted && records && !record ? "That game is not in this browser. A project zip carries one from another." : "";
  // A browser lets a page back into a real folder only after a click.
  const mayOpen = !record?.folder || (await record.folder.queryPermission({ mode: "readwrite" })) === "granted";
  try {
    if (record && mayOpen) return await (await import("./projects.ts")).reopen(record);
  } catch (error) {
    cause = (error as Error).message;
  }
  showStartScreen(await (await fetch("starters.json")).json(), records, cause);
}

addEventListener("hashchange", () => location.reload());
void start().then(() =>
  setTimeout(
    () => attempt(() => navigator.serviceWorker.register("offline.js").catch(() => {})),
    MILLISECONDS_BEFORE_CACHING,
  ),
);
