import type { MenuName, Session } from "../session.ts";

/** Each is also the name of its icon. */
export type ActionName = MenuName | "undo" | "auto" | "skip" | "hide" | "menu" | "fullScreen" | "title";

/** The player can ask for these in any mode. Buttons, shortcuts and the help page all come from these. */
export interface ShellAction {
  readonly name: ActionName;
  readonly label: string;
  /** The help page shows this where the label says too little. */
  readonly help?: string;
  /** Keys are named as in `KeyboardEvent.key`. The help page shows the first. */
  readonly keys: readonly string[];
  readonly run: () => void;
  /** Only a switch has this. */
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
}

/** Gives the named actions, or all in the help page's order, that this game and this browser have a use for. */
export function actionsOf(session: Session, names?: readonly ActionName[]): ShellAction[] {
  const { game, shell, view, play } = session;
  const { words } = game;
  const opener = (menu: MenuName, key: string): Omit<ShellAction, "name"> => ({
    label: words[menu],
    keys: [key],
    run: () => session.openMenu(menu),
  });
  const pacer = (pacing: "auto" | "skip", label: string, help: string, key: string): Omit<ShellAction, "name"> => ({
    label,
    help,
    keys: [key],
    run: () => session.togglePacing(pacing),
    isOn: shell.pacing === pacing,
  });
  const isReading = !session.mode;
  const all: Record<ActionName, Omit<ShellAction, "name"> | false> = {
    undo: { label: words.undo, keys: ["U", "Backspace"], run: () => session.undo(), isDisabled: !play.canUndo },
    auto: isReading && pacer("auto", words.autoAdvance, words.helpAuto, "A"),
    skip: isReading && pacer("skip", words.skip, words.helpSkip, "K"),
    hide: isReading &&
      game.theme.layout === "stage" && {
        label: words.hideText,
        help: words.helpPicture,
        keys: ["H", "P"],
        run: () => session.update({ isTextHidden: true }),
      },
    backlog: opener("backlog", "B"),
    status: view.statuses.length > 0 && opener("status", "T"),
    items: game.items.length > 0 && opener("items", "I"),
    save: opener("save", "S"),
    load: opener("load", "L"),
    settings: opener("settings", "O"),
    endings: game.places.some(({ ending }) => ending !== undefined) && opener("endings", "E"),
    gallery: !!game.modeData.novel?.illustrations.length && opener("gallery", "G"),
    fullScreen: document.fullscreenEnabled && {
      label: words.fullScreen,
      keys: ["F"],
      run: () => toggleFullScreen(session),
    },
    help: opener("help", "?"),
    menu: { ...opener("save", "Escape"), label: words.menu },
    title: { label: words.titleScreen, keys: [], run: () => session.showTitle() },
  };
  return (names ?? (Object.keys(all) as ActionName[])).flatMap((name) => (all[name] ? { name, ...all[name] } : []));
}

function toggleFullScreen(session: Session): void {
  // The page would otherwise rise above the open menu.
  session.openMenu(undefined);
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
