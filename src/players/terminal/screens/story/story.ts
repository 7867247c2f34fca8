import { timedChoiceIn } from "../../../shared/stage.ts";
import { trimArt } from "../../pictures/ascii-art.ts";
import { isConfirm } from "../../session/keys.ts";
import type { Screen } from "../../session/screen.ts";
import { widthOf } from "../../text/glyphs.ts";
import { drawHints, type Hint } from "../../widgets/hints.ts";
import { Menu } from "../../widgets/menu.ts";
import { TextField } from "../../widgets/text-field.ts";
import type { Context } from "../context.ts";
import { endingScreen } from "../ending.ts";
import { pauseScreen } from "../pause.ts";
import { runShortcut, shortcutsOf } from "../shortcuts.ts";
import { drawHeader, ROWS_FOR_BARS } from "../top-bar.ts";
import { bookLayout } from "./book-layout.ts";
import { Countdown, TICK } from "./countdown.ts";
import type { ShownLine } from "./layout.ts";
import { Pager } from "./pager.ts";
import { drawStage, fitsStage } from "./stage-layout.ts";

/** Plays dialogue, and any mode that has no screen of its own. */
export function storyScreen(context: Context): Screen {
  const { play, gallery, progress, screens } = context;
  const drawBook = bookLayout(context);
  const { actors = [], illustrations = [] } = play.game.modeData.novel ?? {};
  const hasPictures =
    play.game.scenes.some(({ background }) => gallery.has(background)) ||
    play.game.nodes.some((node) => "portrait" in node && gallery.has(node.portrait)) ||
    [...actors.map(({ portrait }) => portrait), ...illustrations.map(({ picture }) => picture)].some((path) =>
      gallery.has(path),
    );
  let { moment } = play;
  let showing = present(context);
  return {
    get isAnimating() {
      return showing.pager.isTyping || (!!showing.countdown && context.preferences.timedChoices);
    },
    advance(now) {
      const { countdown, pager } = showing;
      if (!countdown || !pager.isFinished || !context.preferences.timedChoices || play.moment !== moment)
        return undefined;
      countdown.advance(now);
      if (countdown.left > 0) return TICK;
      progress.move(`${countdown.number}`);
      return 0;
    },
    draw(canvas) {
      // A new moment starts the typewriter afresh. A save or a refusal changes only what is said beside the text.
      if (play.moment !== moment) showing = present(context);
      else if (play.frame !== showing.view.frame) showing = { ...showing, view: play.view };
      moment = play.moment;
      const hasBars = canvas.height >= ROWS_FOR_BARS;
      const area = hasBars ? drawHeader(canvas, context, showing.view) : canvas;
      const hasCroppedArt =
        hasPictures && fitsStage(area) ? drawStage(canvas, area, context, showing) : drawBook(canvas, area, showing);
      if (hasBars) drawHints(canvas, hintsFor(context, showing, hasCroppedArt));
    },
    press(key) {
      const { pager, choices } = showing;
      const { name } = key;
      const wasTyping = pager.isTyping;
      pager.completePage();
      if (choices instanceof TextField && name !== "escape" && pager.isFinished) {
        if (!wasTyping) choices.press(key);
      } else if (name === "escape" || name === "m") screens.push(pauseScreen(context));
      else if (runShortcut(context, key) || wasTyping) return;
      else if (name === "left" || name === "pageup") pager.turn(-1);
      else if (pager.isFinished && choices) choices.press(key);
      else if (name === "up") pager.turn(-1);
      else if (name === "right" || name === "down" || name === "pagedown") pager.turn(1);
      else if (!isConfirm(key)) return;
      else if (!pager.isFinished) pager.turn(1);
      else if (progress.hasEnded) screens.push(endingScreen(context));
      else progress.move("");
    },
  };
}

function present({ play, words, progress, modes, preferences }: Context): ShownLine {
  const { view } = play;
  const timed = timedChoiceIn(view.frame);
  const countdown = timed && new Countdown(timed.timeout, timed.number);
  const items = view.choices.map(({ text, enabled }, index) => {
    // A disabled choice is sent too, and the engine says why it will not do.
    const send = (): void => progress.move(`${index + 1}`);
    return {
      label: text,
      get note() {
        if (countdown?.number === index + 1 && preferences.timedChoices) return countdown.note;
        return enabled ? "" : words.unavailable;
      },
      isDisabled: !enabled,
      choose: send,
      refuse: send,
    };
  });
  const startsUnselected = modes.some((mode) => mode.hasCostlyChoices?.(view.frame));
  const field =
    view.awaiting === "text" ? new TextField(view.frame.answer ?? "", (text) => progress.move(text)) : undefined;
  return {
    view,
    pager: new Pager(view.passage, play.game.letterDelay, progress.isRereading),
    choices: view.awaiting === "choice" ? new Menu(items, { isNumbered: true, startsUnselected }) : field,
    countdown,
    art: trimArt(view.picture),
  };
}

function hintsFor(context: Context, { pager, choices }: ShownLine, hasCroppedArt: boolean): Hint[] {
  const { words } = context;
  // Every letter is part of the answer, so none is a shortcut.
  if (choices instanceof TextField)
    return [
      [words.enterKey, words.confirmAnswer],
      [words.escapeKey, words.menu],
    ];
  const { undo, save, load, backlog, status, items, picture, help } = shortcutsOf(context);
  const offered = [backlog, status, items, load, help].filter(({ isDisabled }) => !isDisabled);
  const shortcuts = [...(hasCroppedArt ? [picture] : []), undo, save, ...offered];
  const key = pager.isFinished && choices?.hasSelection === false ? "↑↓ 1-9" : words.enterKey;
  const action = pager.isFinished && choices ? words.choose : words.continue;
  // Both actions are padded alike, so that the bar holds still when the choices appear.
  const padding = " ".repeat(Math.max(widthOf(words.continue), widthOf(words.choose)) - widthOf(action));
  return [
    [key, action + padding],
    ...shortcuts.map(({ note, label }): Hint => [note, label]),
    [words.escapeKey, words.menu],
  ];
}
