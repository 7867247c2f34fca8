import type { Game } from "../../../core/game.ts";
import { fill } from "../../../core/words/words.ts";
import type { SlotSummary, StoredSlot } from "../../../engine/saves/slots.ts";
import { isUsed, slotsFor } from "../../shared/slots.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { theme } from "../drawing/theme.ts";
import { isBack, type Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { truncate } from "../text/glyphs.ts";
import { BLANK, type Line, span } from "../text/line.ts";
import { dialogRoom, drawDialog } from "../widgets/box.ts";
import { Menu, type MenuItem } from "../widgets/menu.ts";
import { warningLines } from "../widgets/notices.ts";
import { ConfirmScreen } from "./confirm.ts";
import type { Context } from "./context.ts";

type Purpose = "save" | "load";

/** The save menu and the load menu. */
export class SlotsScreen implements Screen {
  readonly isOverlay = true;
  readonly #context: Context;
  readonly #purpose: Purpose;
  readonly #menu: Menu;
  #error: string | undefined;

  constructor(context: Context, purpose: Purpose) {
    this.#context = context;
    this.#purpose = purpose;
    const items = slotsFor(purpose, context.play.slots).map((summary) => this.#itemFor(summary));
    this.#menu = new Menu(items, { isNumbered: true, isSpaced: true });
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const title = words[this.#purpose];
    const { width, height } = dialogRoom(canvas, 70);
    const error = this.#error === undefined ? [] : [BLANK, ...warningLines(this.#error, width)];
    const lines = [...this.#menu.lines(width, Math.max(1, height - error.length)), ...error];
    const area = drawDialog(canvas, { width, height: lines.length }, { title }, [
      ["↑↓", words.select],
      [words.enterKey, title],
      [words.escapeKey, words.back],
    ]);
    canvas.writeLines(area, lines);
  }

  press(key: Key): void {
    this.#error = undefined;
    if (isBack(key)) this.#context.screens.pop();
    else this.#menu.press(key);
  }

  #itemFor(summary: SlotSummary): MenuItem {
    const { play, words, screens } = this.#context;
    const { slot, name, save } = summary;
    const scene = play.game.scenes.find(({ id }) => id === save?.preview?.scene)?.name;
    const choose = (): void => {
      if (this.#purpose === "load") this.#load(slot);
      else if (!isUsed(summary)) this.#save(slot);
      else
        screens.push(new ConfirmScreen(this.#context, fill(words.overwrite, { slot: name }), () => this.#save(slot)));
    };
    return {
      label: scene ? `${name} · ${scene}` : name,
      note: dateOf(save?.savedAt),
      details: (width) => detailsOf(summary, play.game, width),
      isDisabled: this.#purpose === "load" && !save,
      choose,
    };
  }

  #save(slot: StoredSlot): void {
    this.#error = this.#context.play.saveTo(slot).error;
    if (this.#error === undefined) this.#context.screens.unwind();
  }

  #load(slot: StoredSlot): void {
    this.#error = this.#context.progress.load(slot);
    if (this.#error === undefined) this.#context.showStory();
  }
}

function detailsOf({ save, problem }: SlotSummary, { words }: Game, width: number): Line[] {
  if (problem !== undefined) return warningLines(problem, width);
  if (!save) return [[span(words.emptySlot, theme.disabled)]];
  const { speaker, text } = save.preview ?? { text: save.at ?? save.event ?? "" };
  const line = speaker ? fill(words.spokenLine, { speaker, text }) : text;
  return [[span(truncate(line.replace(/\s+/g, " "), width), theme.quiet)]];
}

/** Local time, year first, which reads the same in every language. */
function dateOf(savedAt = ""): string {
  const date = new Date(savedAt);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 16).replace("T", " ");
}
