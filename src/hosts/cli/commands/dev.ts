import { existsSync, statSync } from "node:fs";
import { countOf } from "../../../core/count-of.ts";
import { printable } from "../../../core/printable.ts";
import type { Problems } from "../../../studio/protocol.ts";
import { Workshop } from "../../common/workshop/workshop.ts";
import { findGame } from "../../node/find-game.ts";
import { systemCause } from "../../node/system-errors.ts";
import { EXIT } from "../exit.ts";
import { refuseZip } from "../open-game.ts";
import { coloursFor, formatDiagnostics } from "../print-diagnostics.ts";
import { serveOnLoopback } from "../publish/loopback.ts";
import { stayOpenAt } from "../publish/stay-open.ts";
import { EditedFolder } from "../studio/edited-folder.ts";
import { studioSite } from "../studio/routes.ts";
import { newThread } from "../studio/thread.ts";
import { watchGame } from "../studio/watch.ts";

const MOST_ERRORS_PRINTED = 5;

export async function run(path: string, { port }: { readonly port?: number }): Promise<number> {
  refuseZip(path);
  const edited = new EditedFolder(findGame(path), !statSync(path, { throwIfNoEntry: false })?.isFile());
  const { folder } = edited.files;
  const here = process.cwd();
  const workshop = new Workshop(newThread);
  const address = await serveOnLoopback(studioSite(workshop, edited), port);
  let told = "";
  workshop.onRead = (problems, used) => {
    edited.offer(used);
    // Typing in the studio saves at every key, which would otherwise fill the terminal.
    const account = accountOf(problems, folder);
    if (account !== told) process.stderr.write(account);
    told = account;
  };
  await watchGame(
    folder,
    () => {
      // If the current folder has been replaced, the process is still in the old one, where no thread can start.
      if (existsSync(here)) process.chdir(here);
      workshop.read(path);
    },
    (error) => console.error(printable(`Some edits may go unnoticed: ${systemCause(error)}.`)),
  );
  workshop.read(path);
  process.stdout.write(`The studio is at ${address}\nWrite there, or save a file in any editor. Ctrl-C stops it.\n`);
  stayOpenAt(address);
  return EXIT.fine;
}

function accountOf({ diagnostics, errors, warnings, failure }: Problems, folder: string): string {
  const time = new Date().toTimeString().slice(0, 8);
  if (failure !== undefined) return `${time} ${printable(failure)}\n`;
  if (errors === 0) return `${time} Loaded${warnings > 0 ? `, with ${countOf(warnings, "warning")}` : ""}.\n`;
  const first = diagnostics.slice(0, Math.min(errors, MOST_ERRORS_PRINTED));
  const summary = `${time} Not loaded: ${countOf(errors, "error")}.`;
  return `\n${formatDiagnostics(first, folder, coloursFor(process.stderr), summary)}`;
}
