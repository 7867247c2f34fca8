import { Refusal } from "../../../core/run.ts";
import { Preferences } from "../../../players/terminal/preferences.ts";
import type { GameDetails } from "../../common/library.ts";
import { languageMeant, languagesOf } from "../../common/translations.ts";
import { UsageError } from "../../common/usage-error.ts";
import { startFullPlaythrough } from "../../node/library.ts";
import { defaultSavesFolder } from "../../node/save-folder.ts";
import { EXIT } from "../exit.ts";
import { openGame, openTranslations } from "../open-game.ts";
import { hasFullScreen } from "../terminal.ts";

export interface PlayFlags {
  readonly web?: boolean;
  readonly port?: number;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly record?: string;
  readonly seed?: number;
  readonly saves?: string;
  readonly language?: string;
}

export async function run(path: string, flags: PlayFlags): Promise<number> {
  const { web, plain, json, record, seed, saves = defaultSavesFolder() } = flags;
  const details = await openGame(path);
  if (!details) return EXIT.faults;
  const language = flags.language === undefined ? undefined : languageFor(details, flags.language);
  if (web) {
    const inOtherLanguages = await openTranslations(details, path);
    if (!inOtherLanguages) return EXIT.faults;
    if (flags.saves !== undefined) console.error("A browser keeps its own saves, so --saves has no effect with --web.");
    const { serveGame } = await import("../publish/serve-game.ts");
    await serveGame({ ...details, inOtherLanguages }, { ...flags, language });
    return EXIT.fine;
  }
  if (language !== undefined && !(await openTranslations(details, path))) return EXIT.faults;
  const play = startFullPlaythrough(details.game, { seed, saves, language });
  const finishRecording =
    record === undefined ? undefined : (await import("../walkthrough/record-to-file.ts")).recordToFile(play, record);
  const streams = { input: process.stdin, output: process.stdout };
  if (json) {
    const { playAsJson } = await import("../../../players/plain/json.ts");
    await playAsJson(play, streams);
  } else if (plain || !hasFullScreen()) {
    const { playPlain } = await import("../../../players/plain/plain.ts");
    await playPlain(play, { ...streams, errors: process.stderr, isInteractive: process.stdin.isTTY === true });
  } else {
    const { playInTerminal } = await import("../../../players/terminal/play.ts");
    const { SCREENS } = await import("../screens.ts");
    const chosen = language ?? new Preferences(play.slots.store).language;
    if (chosen !== undefined && chosen !== play.game.language && play.languages.has(chosen)) play.switchTo(chosen);
    await playInTerminal(play, SCREENS, (asset) => details.files.readBytes(asset));
  }
  finishRecording?.();
  return play.metFault ? EXIT.faults : EXIT.fine;
}

function languageFor(details: GameDetails, written: string): string {
  try {
    return languageMeant(written, languagesOf(details));
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
}
