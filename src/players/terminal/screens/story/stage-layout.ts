import { contrast } from "../../../../core/colour.ts";
import { clamp } from "../../../../core/state.ts";
import type { Words } from "../../../../core/words/words.ts";
import type { Canvas } from "../../drawing/canvas.ts";
import { centred, inset, type Rect, splitRows } from "../../drawing/rect.ts";
import { type CellStyle, theme } from "../../drawing/theme.ts";
import { artFits, drawArt } from "../../pictures/ascii-art.ts";
import { centredParagraph, gap, widest } from "../../text/line.ts";
import { BOX_ENDS, BOX_SIDES, drawBox, insideOf } from "../../widgets/box.ts";
import { noticeLines, noticesOf } from "../../widgets/notices.ts";
import type { Context } from "../context.ts";
import { promptOf, type ShownLine } from "./layout.ts";

/** This is in columns to a row. A wider stage would crop its picture to a strip. */
const WIDEST_STAGE = 5.2;
/** Longer rows are hard to read. */
const WIDEST_TEXT = 96;
/** The choices take this share of the stage's width. The rest is the portrait's. */
const CHOICES_SHARE = 0.62;

/** The text, the notices and the choices share one left edge. */
const marginOf = ({ width }: Rect): number => Math.max(1, (width - 64) >> 4);

export const fitsStage = ({ width, height }: Rect): boolean => width >= 40 && height >= 15;

/**
 * Draws a visual novel: a picture, and a text box under it. Both keep their place, and all else floats on the picture.
 * Returns whether part of the ASCII art was left out.
 */
export function drawStage(canvas: Canvas, area: Rect, { gallery, words }: Context, showing: ShownLine): boolean {
  const { view, art, pager } = showing;
  const textRows = clamp(Math.round(area.height / 8), 4, 6);
  const stageRows = area.height - textRows - BOX_ENDS;
  const column = centred(area, Math.max(80, Math.round(stageRows * WIDEST_STAGE)));
  const [stage, textBox] = splitRows(column, stageRows);
  if (art.rows.length > 0) drawArt(canvas, stage, art);
  else canvas.paste(stage, gallery.stage(stage, view));
  drawText(canvas, textBox, showing);
  const noticeRows = drawNotices(canvas, stage, words, showing);
  if (pager.isFinished) drawQuestion(canvas, splitRows(stage, noticeRows)[1], words, showing);
  return !artFits(art, stage);
}

const plateIn = (colour: string): CellStyle => ({
  ...theme.plate,
  paper: Number.parseInt(colour.slice(1), 16),
  ink: contrast(colour, "#000000") > contrast(colour, "#ffffff") ? 0x000000 : 0xffffff,
});

function drawText(canvas: Canvas, box: Rect, showing: ShownLine): void {
  const { view, pager } = showing;
  const inside = inset(insideOf(box), marginOf(box), 0);
  const area = { ...inside, width: Math.min(inside.width, WIDEST_TEXT) };
  const rows = pager.read(area.width, area.height, performance.now());
  drawBox(canvas, box, {
    title: view.speaker,
    titleStyle: view.colour ? plateIn(view.colour) : theme.plate,
    titleColumn: area.x - 1,
    footer: promptOf(showing),
  });
  canvas.writeLines(area, rows);
}

/** Returns the rows used. */
function drawNotices(canvas: Canvas, stage: Rect, words: Words, { view, choices }: ShownLine): number {
  const rows = choices ? stage.height >> 1 : stage.height - 5;
  const lines = noticeLines(noticesOf(view), Math.floor(stage.width * CHOICES_SHARE) - 2, rows, words);
  if (lines.length === 0) return 0;
  const area = { x: stage.x + marginOf(stage) + 1, y: stage.y + 1, width: widest(lines) + 2, height: lines.length };
  canvas.fill(area, theme.panel);
  canvas.writeLines(
    area,
    lines.map((line) => [gap(1), ...line]),
  );
  return lines.length + 1;
}

/** Draws the choices, or the news that the story is over. */
function drawQuestion(canvas: Canvas, area: Rect, words: Words, { view, choices }: ShownLine): void {
  const most = (area.width >= 70 ? Math.floor(area.width * CHOICES_SHARE) : area.width - 2) - BOX_SIDES;
  const width = Math.min(most, Math.max(24, choices?.naturalWidth ?? 36));
  const height = Math.max(1, area.height - BOX_ENDS);
  const { ending, endingTitle } = view.frame;
  if (!choices && ending === null) return;
  const title = endingTitle ? centredParagraph(endingTitle, width, theme.strong) : [];
  const lines =
    choices?.lines(width, height) ??
    [...centredParagraph(words.theEnd, width, theme.accent), ...title].slice(0, height);
  const [, foot] = splitRows(area, area.height - lines.length - BOX_ENDS);
  const box = { ...foot, x: area.x + marginOf(area), width: width + BOX_SIDES };
  canvas.writeLines(drawBox(canvas, box), lines);
}
