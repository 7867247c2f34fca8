import { nth } from "../../../core/lists.ts";
import type { View } from "../../../engine/view.ts";
import type { Canvas } from "../../../players/terminal/drawing/canvas.ts";
import { centred, inset, type Rect, splitColumns, splitRows } from "../../../players/terminal/drawing/rect.ts";
import { theme } from "../../../players/terminal/drawing/theme.ts";
import type { Context } from "../../../players/terminal/screens/context.ts";
import { pauseScreen } from "../../../players/terminal/screens/pause.ts";
import { runShortcut, shortcutFor } from "../../../players/terminal/screens/shortcuts.ts";
import { drawHeader, ROWS_FOR_BARS } from "../../../players/terminal/screens/top-bar.ts";
import type { Journal, Turn } from "../../../players/terminal/screens/typed/journal.ts";
import { Scrollback } from "../../../players/terminal/screens/typed/scrollback.ts";
import { PROMPT_MARK } from "../../../players/terminal/screens/typed/turn-lines.ts";
import { isConfirm } from "../../../players/terminal/session/keys.ts";
import type { Screen } from "../../../players/terminal/session/screen.ts";
import { BLANK, paragraph, span } from "../../../players/terminal/text/line.ts";
import { BOX_ENDS, BOX_SIDES, drawBox } from "../../../players/terminal/widgets/box.ts";
import { drawHints, type Hint } from "../../../players/terminal/widgets/hints.ts";
import { Menu } from "../../../players/terminal/widgets/menu.ts";
import { aboutPoints, unitOf } from "../views/points.ts";
import { WeaponList } from "../views/weapons.ts";
import { healthLines } from "./health.ts";
import { TypedMove } from "./typed-move.ts";

const WIDEST = 128;
const WIDEST_WITHOUT_PORTRAIT = 84;
const LEAST_TEXT_COLUMNS = 44;
const LEAST_ROUND_ROWS = 4;
const COLUMNS_BETWEEN_BARS = 7;

/** Plays the fight mode. */
export function duelScreen(context: Context, journal: Journal): Screen {
  const { play, words, gallery, screens } = context;
  const scrollback = new Scrollback();
  const weapons = new WeaponList();
  const typing = new TypedMove();
  let { view } = play;
  // The menu stays on the last move, so that Enter repeats it.
  let lastMove: number | undefined;

  const moveKeys = (): readonly string[] => view.moveKeys ?? [];

  const move = (index: number, text: string, choice = index + 1): void => {
    lastMove = index;
    journal.send(`${choice}`, text);
  };

  const buildMenu = (): Menu => {
    const moves = weapons.update(view) ?? view.choices.map(({ text }, index) => ({ text, choice: index + 1 }));
    const items = moves.map(({ text: label, choice }, index) => {
      const note = choice === undefined ? words.unavailable : moveKeys()[index]?.toUpperCase();
      return { label, note, isDisabled: choice === undefined, choose: () => move(index, label, choice) };
    });
    const isRepeatable = view.awaiting === "choice" || (lastMove ?? 0) < moveKeys().length;
    const again = isRepeatable && items[lastMove ?? -1]?.isDisabled === false ? lastMove : undefined;
    // A blow uses a weapon up, so Enter only ever repeats one that the player picked.
    return new Menu(
      items,
      { isNumbered: true, startsUnselected: view.awaiting === "choice" && again === undefined },
      again,
    );
  };
  let menu = buildMenu();

  const drawRounds = (canvas: Canvas, area: Rect, rounds: readonly Turn[]): void => {
    const width = area.width - BOX_SIDES;
    const { question } = splitQuestion(view.frame.text);
    const { draft } = typing;
    const asked = draft || question ? paragraph(draft ? `${PROMPT_MARK}${draft}_` : question, width, theme.strong) : [];
    const menuRows = Math.max(1, area.height - LEAST_ROUND_ROWS - BOX_ENDS - asked.length);
    const lines = [...asked, ...menu.lines(width, menuRows)];
    const [page, box] = splitRows(area, area.height - lines.length - BOX_ENDS);
    canvas.writeLines(page, scrollback.lines(rounds, page.width, page.height));
    canvas.writeLines(drawBox(canvas, box), lines);
  };

  const hints = (): Hint[] => [
    ...moveKeys().map((key, index): Hint => [key.toUpperCase(), view.choices[index]?.text ?? ""]),
    scrollback.hasMore
      ? [words.enterKey, words.continue]
      : [menu.hasSelection ? words.enterKey : "↑↓ 1-9", words.choose],
    ["U", words.undo],
    ["I", words.items],
    ["PgUp", words.scroll],
    [words.escapeKey, words.menu],
  ];

  return {
    draw(canvas) {
      if (play.frame !== view.frame) {
        view = play.view;
        menu = buildMenu();
      }
      const hasBars = canvas.height >= ROWS_FOR_BARS;
      const hasPortrait = gallery.has(view.portrait);
      const body = hasBars ? drawHeader(canvas, context, view) : canvas;
      const inside = inset(body, canvas.width >= 60 ? 2 : 0, 0);
      const area = centred(inside, hasPortrait ? WIDEST : WIDEST_WITHOUT_PORTRAIT);
      const [health, rest] = splitRows(splitRows(area, area.height >= 16 && body.y <= 1 ? 1 : 0)[1], 2);
      const about = aboutPoints(view, words).flatMap((text) => paragraph(text, rest.width, theme.quiet));
      const [note, below] = splitRows(
        rest,
        rest.height - about.length > LEAST_ROUND_ROWS + BOX_ENDS ? about.length : 0,
      );
      canvas.writeLines(note, about);
      const rounds = journal.turns.slice(
        journal.turns.findLastIndex(({ moment }) => moment.frame.mode !== "fight") + 1,
      );
      drawHealth(
        canvas,
        health,
        view,
        unitOf(view, words),
        rounds.findLast(({ moment }) => moment !== play.moment)?.view,
      );
      drawRounds(canvas, hasPortrait ? drawPortrait(canvas, below, context, view) : below, rounds);
      if (hasBars) drawHints(canvas, hints());
    },
    press(key) {
      const { name } = key;
      const index = moveKeys().indexOf(name);
      const isShortcut = name === "m" || index >= 0 || shortcutFor(context, key) !== undefined;
      if (view.awaiting === "command" && typing.takes(key, isShortcut, (line) => journal.send(line))) return;
      if (name === "escape" || name === "m") screens.push(pauseScreen(context));
      else if (name === "pageup" || name === "pagedown") scrollback.scroller.press(key);
      else if (isConfirm(key) && scrollback.hasMore) scrollback.scroller.press({ name: "pagedown" });
      else if (index >= 0) move(index, nth(view.choices, index).text);
      else if (!runShortcut(context, key)) menu.press(key);
    },
  };
}

function drawHealth(canvas: Canvas, area: Rect, { fighters = [] }: View, unit: string, before: View | undefined): void {
  const width = Math.max(0, (area.width - COLUMNS_BETWEEN_BARS) >> 1);
  for (const [side, fighter] of fighters.slice(0, 2).entries()) {
    const x = side === 0 ? area.x : area.x + area.width - width;
    canvas.writeLines({ ...area, x, width }, healthLines(fighter, unit, width, before?.fighters?.[side]?.health));
  }
  canvas.writeLines(centred(area, 1), [BLANK, [span("╳", theme.accent)]]);
}

/** Returns the area left for the words. */
function drawPortrait(canvas: Canvas, area: Rect, { gallery }: Context, { portrait }: View): Rect {
  const widest = Math.min(area.width - LEAST_TEXT_COLUMNS, area.width >> 1) - BOX_SIDES - 1;
  const rows = Math.min(area.height - BOX_ENDS - 1, widest >> 1);
  if (rows < 5) return area;
  const [text, side] = splitColumns(area, area.width - 2 * rows - BOX_SIDES);
  const frame = drawBox(canvas, { ...side, y: side.y + 1, height: rows + BOX_ENDS });
  canvas.paste(frame, gallery.icon(portrait, rows));
  return { ...text, width: text.width - 1 };
}

export function splitQuestion(text: string): { told: string; question: string } {
  const whole = text.trimEnd();
  const cut = whole.lastIndexOf("\n");
  return cut < 0
    ? { told: whole, question: "" }
    : { told: whole.slice(0, cut).trimEnd(), question: whole.slice(cut + 1) };
}
