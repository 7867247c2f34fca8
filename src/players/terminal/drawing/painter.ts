import type { Canvas, Cell } from "./canvas.ts";
import { type Colour, type ColourDepth, channelsOf } from "./colour.ts";
import { nearestOf256 } from "./palette.ts";
import type { CellStyle } from "./theme.ts";

// A terminal that knows these shows the frame all at once. The others ignore them.
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[0m\x1b[?2026l";

// Terminals disagree about the width of emoji and of clusters.
const UNSURE_WIDTH = /\p{Extended_Pictographic}|^.{2}/u;

const toColumn = (column: number): string => `\x1b[${column + 1}G`;

const colourCode = (colour: Colour, depth: ColourDepth): string =>
  depth === "true" ? `2;${channelsOf(colour).join(";")}` : `5;${nearestOf256(colour)}`;

const isSameStyle = (a: CellStyle, b: CellStyle): boolean =>
  a.ink === b.ink &&
  a.paper === b.paper &&
  !a.bold === !b.bold &&
  !a.italic === !b.italic &&
  a.withoutColour === b.withoutColour;

const isSameCell = (a: Cell, b: Cell | undefined): boolean =>
  a === b || (a.text === b?.text && isSameStyle(a.style, b.style));

/** Rewriting this many unchanged cells costs less than moving past them. */
const SHORTEST_SKIP = 8;

const isNarrow = ({ text }: Cell): boolean => text !== "" && !UNSURE_WIDTH.test(text);

function changedRuns(row: readonly Cell[], old: readonly Cell[]): { start: number; end: number }[] {
  if (old.length === row.length && row.every((cell, x) => isSameCell(cell, old[x]))) return [];
  // Writing over part of a wide glyph spoils the rest of it, so such a row goes whole.
  if (old.length !== row.length || !row.every(isNarrow) || !old.every(isNarrow)) return [{ start: 0, end: row.length }];
  const runs: { start: number; end: number }[] = [];
  for (const [x, cell] of row.entries()) {
    if (isSameCell(cell, old[x])) continue;
    const last = runs.at(-1);
    if (last && x - last.end < SHORTEST_SKIP) last.end = x + 1;
    else runs.push({ start: x, end: x + 1 });
  }
  return runs;
}

/** Gives the escapes that rewrite the cells which differ from those `shown`. It never clears, so nothing flickers. */
export function paint({ rows, cursor }: Canvas, shown: Canvas | undefined, depth: ColourDepth): string {
  let changes = "";
  for (const [y, row] of rows.entries()) {
    const runs = changedRuns(row, shown?.rows[y] ?? []);
    for (const { start, end } of runs) changes += `\x1b[${y + 1};${start + 1}H${encode(row.slice(start, end), depth)}`;
  }
  if (changes && cursor) changes += `\x1b[${cursor.y + 1};${cursor.x + 1}H`;
  return changes && BEGIN_FRAME + changes + END_FRAME;
}

function encode(row: readonly Cell[], depth: ColourDepth): string {
  let output = "";
  let current = "";
  for (const [x, { text, style }] of row.entries()) {
    if (text === "") continue;
    const wanted = escapeFor(style, depth);
    if (wanted !== current) output += wanted;
    current = wanted;
    if (!UNSURE_WIDTH.test(text)) {
      output += text;
      continue;
    }
    // Blanks its cells first and moves past them afterwards, so the row lines up at whatever width it is drawn.
    let end = x + 1;
    while (row[end]?.text === "") end++;
    output += " ".repeat(end - x) + toColumn(x) + text + toColumn(end);
  }
  return output;
}

function escapeFor({ ink, paper, bold, italic, withoutColour }: CellStyle, depth: ColourDepth): string {
  let codes = `0${bold ? ";1" : ""}${italic ? ";3" : ""}`;
  if (depth === "none") {
    if (withoutColour) codes += withoutColour === "dim" ? ";2" : ";7";
  } else {
    if (ink !== undefined) codes += `;38;${colourCode(ink, depth)}`;
    if (paper !== undefined) codes += `;48;${colourCode(paper, depth)}`;
  }
  return `\x1b[${codes}m`;
}
