import type { Game, Scene } from "../../../core/game.ts";
import { fill } from "../../../core/words/words.ts";
import type { SlotSummary, StoredSlot } from "../../../engine/saves/slots.ts";
import { isNamed, LONGEST_SLOT_NAME, slotNamed } from "../../../engine/saves/slots.ts";
import { isUsed, slotsFor } from "../../shared/slots.ts";
import { theme } from "../drawing/theme.ts";
import { isBack } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { truncate } from "../text/glyphs.ts";
import { BLANK, type Line, span } from "../text/line.ts";
import { aboveHints, dialogSpace, drawDialog } from "../widgets/box.ts";
import { menuHints } from "../widgets/hints.ts";
import { Menu, type MenuItem } from "../widgets/menu.ts";
import { warningLines } from "../widgets/notices.ts";
import { TextField } from "../widgets/text-field.ts";
import { confirmScreen } from "./confirm.ts";
import type { Context } from "./context.ts";

/** Shows the save menu and the load menu. */
export function slotsScreen(context: Context, purpose: "save" | "load"): Screen {
  const { play, words, screens, progress, gallery } = context;
  const title = words[purpose];
  let error: string | undefined;
  const saveTo = (slot: StoredSlot): void => {
    error = play.saveTo(slot).error;
    if (error === undefined) screens.unwind();
  };
  const loadFrom = (slot: StoredSlot): void => {
    error = progress.load(slot);
    if (error === undefined) context.showStory();
  };
  const pick = (summary: SlotSummary): void => {
    const { slot, name } = summary;
    if (purpose === "load") loadFrom(slot);
    else if (!isUsed(summary)) saveTo(slot);
    else screens.push(confirmScreen(context, fill(words.overwrite, { slot: name }), () => saveTo(slot)));
  };
  const summaries = slotsFor(purpose, play.slots);
  const items = summaries.map((summary): MenuItem => {
    const { name, save } = summary;
    const scene = sceneOf(summary, play.game)?.name;
    return {
      label: scene ? `${name} · ${scene}` : name,
      note: dateOf(save?.savedAt),
      details: (width) => detailsOf(summary, play.game, width),
      isDisabled: purpose === "load" && !save,
      choose: () => pick(summary),
    };
  });
  let field: TextField | undefined;
  const name = (text: string): void => {
    if (text.length > LONGEST_SLOT_NAME) error = fill(words.tooLong, { count: LONGEST_SLOT_NAME });
    else if (text) pick(play.slots.summarise(slotNamed(text.normalize())));
  };
  const startNaming = (): void => {
    field = new TextField(words.nameOfSlot, name);
  };
  if (purpose === "save") items.push({ label: words.newSlot, choose: startNaming });
  const menu = new Menu(items, { isNumbered: true, isSpaced: true });
  const remove = ({ slot, name }: SlotSummary): void =>
    screens.push(
      confirmScreen(context, fill(words.confirmDelete, { slot: name }), () => {
        play.slots.forget(slot);
        screens.pop();
        screens.push(slotsScreen(context, purpose));
      }),
    );
  const deletable = (): SlotSummary | undefined =>
    field ? undefined : [summaries[menu.selected]].find((summary) => summary && isNamed(summary.slot));
  return {
    isOverlay: true,
    draw(canvas) {
      // The selected save's scene shows round the dialog.
      const summary = summaries[menu.selected];
      const background = summary && sceneOf(summary, play.game)?.background;
      if (gallery.has(background)) canvas.paste(aboveHints(canvas), gallery.scene(aboveHints(canvas), background));
      const { width, height } = dialogSpace(canvas, 70);
      const warning = error === undefined ? [] : [BLANK, ...warningLines(error, width)];
      const lines = [...(field ?? menu).lines(width, Math.max(1, height - warning.length)), ...warning];
      const hints = [...menuHints(words, title), ...(deletable() ? [["D", words.deleteHint] as const] : [])];
      canvas.writeLines(drawDialog(canvas, { width, height: lines.length }, { title }, hints), lines);
    },
    press(key) {
      error = undefined;
      const doomed = key.name === "d" || key.name === "delete" ? deletable() : undefined;
      if (field && key.name === "escape") field = undefined;
      else if (field) field.press(key);
      else if (doomed) remove(doomed);
      else if (isBack(key)) screens.pop();
      else menu.press(key);
    },
  };
}

const sceneOf = ({ save }: SlotSummary, { scenes }: Game): Scene | undefined =>
  scenes.find(({ id }) => id === save?.preview?.scene);

function detailsOf({ save, problem }: SlotSummary, { words }: Game, width: number): Line[] {
  if (problem !== undefined) return warningLines(problem, width);
  if (!save) return [[span(words.emptySlot, theme.disabled)]];
  const { speaker, text } = save.preview ?? { text: save.at ?? save.event ?? "" };
  const line = speaker ? fill(words.spokenLine, { speaker, text }) : text;
  return [[span(truncate(line.replace(/\s+/g, " "), width), theme.quiet)]];
}

/** Gives local time, year first, which reads the same in every language. */
function dateOf(savedAt = ""): string {
  const date = new Date(savedAt);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 16).replace("T", " ");
}
