import { printableJson } from "../../core/printable.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { playByLines, type Streams } from "./lines.ts";

export function playAsJson(play: Playthrough, streams: Streams): Promise<void> {
  return playByLines(play, streams, (line) => `${printableJson(line === undefined ? play.frame : play.send(line))}\n`);
}
