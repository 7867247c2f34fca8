import { printable } from "../../core/printable.ts";
import { modeCalled } from "../../engine/modes.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { colourDepthOf } from "./drawing/colour.ts";
import { Gallery } from "./pictures/gallery.ts";
import { Preferences } from "./preferences.ts";
import { PlayProgress } from "./progress.ts";
import { confirmScreen } from "./screens/confirm.ts";
import type { Context } from "./screens/context.ts";
import { playingScreen } from "./screens/playing.ts";
import { titleScreen } from "./screens/title.ts";
import type { TerminalHost } from "./session/host.ts";
import { runScreens } from "./session/run-screens.ts";
import { ScreenStack } from "./session/screen.ts";
import type { TerminalMode } from "./terminal-mode.ts";

/** Plays a game full screen, from its title screen. Resolves when the player quits. */
export async function playInTerminal(
  play: Playthrough,
  allModes: readonly TerminalMode[],
  readAsset: (path: string) => Uint8Array | undefined,
  host: TerminalHost = process,
): Promise<void> {
  const screens = new ScreenStack();
  const progress = new PlayProgress(play);
  const cover =
    play.game.modeData.novel?.titleScreen?.background ??
    play.view.scene?.background ??
    play.game.scenes.find((scene) => scene.background)?.background;
  const hasColour = colourDepthOf(host.env) !== "none";
  const modes = allModes.filter(({ name }) => modeCalled(play.game, name));
  const soleMode = modes.find(({ name }) => name === play.game.soleMode);
  const context: Context = {
    modes,
    modeOf: ({ mode }) => modes.find(({ name }) => name === mode),
    hasColour,
    play,
    get words() {
      return play.game.words;
    },
    preferences: new Preferences(play.slots.store),
    progress,
    screens,
    // Half blocks without colour are only stripes.
    gallery: new Gallery(hasColour ? readAsset : () => undefined),
    newGame: () => {
      const start = (): void => {
        progress.newGame();
        context.showStory();
      };
      const question = play.questionBeforeRestart();
      if (question === undefined) start();
      else screens.push(confirmScreen(context, question, start));
    },
    showStory: () => screens.reset(playingScreen(context)),
    showTitle: () => screens.reset(soleMode?.titleScreen?.(context) ?? titleScreen(context, cover, progress.leave())),
  };
  context.showTitle();
  await runScreens(host, screens, () => {
    for (const warning of progress.leave()) host.stderr.write(`${printable(warning)}\n`);
  });
}
