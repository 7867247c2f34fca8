import { fill } from "../../../core/words/words.ts";
import { theme } from "../drawing/theme.ts";
import type { Screen } from "../session/screen.ts";
import { span } from "../text/line.ts";
import { drawHints, menuHints } from "../widgets/hints.ts";
import { Menu } from "../widgets/menu.ts";
import type { Context } from "./context.ts";
import { drawCover } from "./cover.ts";
import { extrasOf } from "./extras.ts";
import { helpScreen } from "./help.ts";
import { slotsScreen } from "./slots.ts";

export function titleScreen(context: Context, background: string | undefined, warnings: readonly string[]): Screen {
  const { play, words, screens, progress } = context;
  const { name, author } = play.game;
  const newest = play.slots.newest();
  let error: string | undefined;
  const goOn = (): void => {
    error = newest && progress.load(newest);
    if (error === undefined) context.showStory();
  };
  const load = (): void => screens.push(slotsScreen(context, "load"));
  const items = [
    { label: words.newGame, choose: context.newGame },
    { label: words.continue, isDisabled: !newest, choose: goOn },
    { label: words.load, choose: load },
    ...extrasOf(context, context.showTitle),
    { label: words.quit, choose: () => screens.quit() },
  ];
  const menu = new Menu(items, {}, newest ? 1 : 0);
  const headings = [span(name, theme.accent), span(author && fill(words.byAuthor, { author }), theme.quiet)];
  return {
    draw(canvas) {
      drawCover(canvas, context, { background, headings, menu, warnings: error === undefined ? warnings : [error] });
      drawHints(canvas, [...menuHints(words, words.choose, ["?", words.help]), ["Q", words.quit]]);
    },
    press(key) {
      if (key.name === "q") screens.quit();
      else if (key.name === "l") load();
      else if (["?", "h", "f1"].includes(key.name)) screens.push(helpScreen(context));
      else menu.press(key);
    },
  };
}
