// This starts the studio that `wend dev` serves. The server keeps the files, and reads and proves the game.
import type { Release } from "../../core/release.ts";
import type { Analyst } from "../../studio/page/host.ts";
import { openStudio } from "../../studio/page/open-studio.ts";
import type { Shelf } from "../../studio/page/project/shelf.ts";
import {
  type Chart,
  type Listing,
  type Refused,
  ROUTES,
  type Status,
  type WriteRequest,
  type Written,
} from "../../studio/protocol.ts";
import { hostOf, newProject } from "./studio-host.ts";

const STOPPED = "wend dev is not running.";

/** Gives undefined if the server has gone. */
async function get<Answer>(route: string): Promise<Answer | undefined> {
  const response = await fetch(route).catch(() => undefined);
  return response?.ok ? response.json().catch(() => undefined) : undefined;
}

async function post<Answer>(route: string, body: object): Promise<Answer | Refused> {
  const response = await fetch(route, { method: "POST", body: JSON.stringify(body) }).catch(() => undefined);
  if (response?.ok) return response.json();
  return { refusal: response ? `The server refused: ${response.statusText}.` : STOPPED };
}

async function start({ storageId, name, main }: Listing): Promise<void> {
  /** Another game has been started on this port, and must get none of this one's play or text. */
  const ofThisGame = <Answer extends { storageId?: string }>(answer: Answer | undefined): Answer | undefined => {
    if (!answer || answer.storageId === storageId) return answer;
    if (project.unsaved.size === 0) location.reload();
    return undefined;
  };
  const shelf: Shelf = {
    where: `in the folder ${name}`,
    async stamps() {
      const listing = ofThisGame(await get<Listing>(ROUTES.files));
      if (!listing) throw new Error(STOPPED);
      return new Map(listing.stamps);
    },
    read: async (path, stamp) => ({ url: ROUTES.files + encodeURIComponent(path), size: Number.parseInt(stamp, 10) }),
    async write(path, content, over) {
      const base64 = content && Buffer.from(await content.arrayBuffer()).toString("base64");
      const answer = await post<Written>(ROUTES.write, { storageId, path, base64, over } satisfies WriteRequest);
      if (answer !== "overtaken" && "refusal" in answer) throw new Error(answer.refusal);
      return answer;
    },
  };
  const analyst: Analyst = {
    status: async () => ofThisGame(await get<Status>(ROUTES.status)),
    draft: async () => ofThisGame(await get<Release>(ROUTES.draft)),
    chart: () => get<Chart>(ROUTES.chart),
    way: (request) => post(ROUTES.way, request),
  };
  const project = newProject({ id: storageId, name, main, shelf });
  await project.sync();
  await openStudio({ ...hostOf(project, analyst), hasOtherEditor: true });
}

void get<Listing>(ROUTES.files).then((listing) => (listing ? start(listing) : location.reload()));
