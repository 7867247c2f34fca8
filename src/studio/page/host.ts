import type { Release } from "../../core/release.ts";
import type { Way } from "../../prover/way-finder.ts";
import type { Chart, Exported, ExportForm, Refused, Status, WayRequest } from "../protocol.ts";
import type { Project } from "./project/project.ts";

/** This reads, draws and proves the game, in `wend dev` or in the page's own workers. Each gives undefined if it has gone. */
export interface Analyst {
  status(): Promise<Status | undefined>;
  draft(): Promise<Release | undefined>;
  chart(): Promise<Chart | undefined>;
  way(request: WayRequest): Promise<Way | Refused>;
}

/** This is all that the studio's page needs from whatever serves it. */
export interface StudioHost {
  readonly project: Project;
  readonly analyst: Analyst;
  readonly languageServer: Worker;
  /** Rejects with the reason if the game cannot be released. */
  readonly exportAs: (form: ExportForm) => Promise<Exported>;
  /** Gives an address at which a picture or a sound can do no harm. */
  readonly urlOf: (path: string) => Promise<string>;
  /** Unpacks what was dropped or chosen, within the limits on a project. */
  readonly filesIn: (given: DataTransfer | FileList) => Promise<ReadonlyMap<string, Blob>>;
  /** On a small screen, an author who has another editor wants the game and the map first. */
  readonly hasOtherEditor?: boolean;
  readonly firstToOpen?: string;
}
