import { byId } from "../map-viewer/dom.ts";
import type { PreviewWindow } from "../preview/preview.ts";
import type { Status } from "../protocol.ts";
import { Desk } from "./desk/desk.ts";
import { listenToDrops } from "./drops.ts";
import type { Analyst, StudioHost } from "./host.ts";
import { Panes } from "./panes.ts";
import { keepJournal } from "./project/journal.ts";
import { Studio } from "./studio.ts";

const MILLISECONDS_BETWEEN_LOOKS = 60;

/** Fills the page with the studio, on a project whose files have been read. */
export async function openStudio(host: StudioHost): Promise<void> {
  document.body.replaceChildren(byId<HTMLTemplateElement>("studio").content);
  const frame = byId<HTMLIFrameElement>("preview");
  const hasLoaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  const panes = new Panes(host.hasOtherEditor ? ["game", "atlas", "write"] : ["write", "game", "atlas"]);
  const desk = new Desk(host, panes);
  await keepJournal(host.project);
  desk.openFirst();
  host.project.watch();
  await hasLoaded;
  listenToDrops(frame.contentWindow as Window);
  const { preview } = frame.contentWindow as PreviewWindow;
  if (preview) void followStatus(host.analyst, new Studio(preview, host, desk, panes));
}

/** It asks each time: a browser keeps only six connections to a server, and a stream for each tab would use them up. */
async function followStatus(analyst: Analyst, studio: Studio): Promise<never> {
  for (
    let followed: string | undefined = "";
    ;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS))
  ) {
    const status: Status | undefined = await analyst.status();
    const news: string | undefined = JSON.stringify(status);
    if (news !== followed && (await studio.follow(status).catch(reportError)) !== false) followed = news;
  }
}
