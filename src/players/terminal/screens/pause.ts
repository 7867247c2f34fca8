import { hasTimedChoices } from "../../../core/novel.ts";
import type { Screen } from "../session/screen.ts";
import { drawMenuDialog } from "../widgets/box.ts";
import { menuHints } from "../widgets/hints.ts";
import { Menu, type MenuItem } from "../widgets/menu.ts";
import type { Context } from "./context.ts";
import { extrasOf } from "./extras.ts";
import { runShortcut, shortcutsOf } from "./shortcuts.ts";

/** Shows the menu on Esc. It holds every shortcut, so that none has to be remembered. */
export function pauseScreen(context: Context): Screen {
  const { words, screens, preferences, play } = context;
  const isTimed = hasTimedChoices(play.game);
  const clock: MenuItem = {
    label: words.timedChoices,
    get note() {
      return preferences.timedChoices ? words.yes : words.no;
    },
    choose: () => preferences.change({ timedChoices: !preferences.timedChoices }),
  };
  const { quit, ...others } = shortcutsOf(context);
  const menu = new Menu([
    { label: words.continue, choose: () => screens.pop() },
    ...Object.values(others),
    ...extrasOf(context, context.showStory),
    ...(isTimed ? [clock] : []),
    { label: words.titleScreen, choose: context.showTitle },
    quit,
  ]);
  return {
    isOverlay: true,
    draw: (canvas) => drawMenuDialog(canvas, words.menu, menu, menuHints(words)),
    press(key) {
      if (key.name === "escape" || key.name === "m") screens.pop();
      else if (!runShortcut(context, key)) menu.press(key);
    },
  };
}
