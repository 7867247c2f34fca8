import { detailsOf, startFullPlaythrough } from "../../node/library.ts";
import { defaultSavesFolder } from "../../node/save-folder.ts";
import { EXIT } from "../exit.ts";
import { openGame } from "../open-game.ts";
import { hasFullScreen } from "../terminal.ts";

export interface PlayFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly seed?: number;
  readonly saves?: string;
}

export async function run(
  path: string,
  { plain, json, seed, saves = defaultSavesFolder() }: PlayFlags,
): Promise<number> {
  const game = await openGame(path);
  if (!game) return EXIT.faults;
  const play = startFullPlaythrough(game, { seed, saves });
  const streams = { input: process.stdin, output: process.stdout };
  if (json) {
    const { playAsJson } = await import("../../players/plain/json.ts");
    await playAsJson(play, streams);
  } else if (plain || !hasFullScreen()) {
    const { playPlain } = await import("../../players/plain/plain.ts");
    await playPlain(play, { ...streams, errors: process.stderr, isInteractive: process.stdin.isTTY === true });
  } else {
    const { playInTerminal } = await import("../../players/terminal/play.ts");
    await playInTerminal(play, (asset) => detailsOf(game).files.readBytes(asset));
  }
  return play.metFault ? EXIT.faults : EXIT.fine;
}
