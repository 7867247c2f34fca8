import type { WayRequest } from "../protocol.ts";
import type { Analyst } from "./host.ts";
import { note } from "./note.ts";
import type { ReplaySlider } from "./replay.ts";

let latest: WayRequest | undefined;

/** Once the author has gone elsewhere, a way that is found late must not take them back. */
export function cancelJump(): void {
  latest = undefined;
  note();
}

/** Asks the prover for a play that arrives at a line or place, and replays it. */
export async function jump(analyst: Analyst, request: WayRequest, name: string, replay: ReplaySlider): Promise<void> {
  latest = request;
  const what = request.node === undefined ? name : `that line of ${name}`;
  note(`Looking for a way to ${what}…`);
  const way = await analyst.way(request);
  if (request !== latest) return;
  if ("refusal" in way) note(way.refusal, "bad");
  else if (way.verdict === "reachable") replay.start(`The way to ${name}`, way.witness);
  else if (way.verdict === "unreachable") note(`No play ever arrives at ${what}.`, "bad");
  else note(`The search found no way to ${what} before it had to stop. There may be one.`, "bad");
}
