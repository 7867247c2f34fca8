import type { Canvas, Cell } from "./canvas.ts";
import { type Colour, type ColourDepth, channelsOf } from "./colour.ts";
import { nearestOf256 } from "./palette.ts";
import type { Style } from "./theme.ts";

// A terminal that knows these shows the frame all at once. The others ignore them.
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[0m\x1b[?2026l";

// Terminals disagree about the width of emoji and of clusters.
const UNSURE_WIDTH = /\p{Extended_Pictographic}|^.{2}/u;

const toColumn = (column: number): string => `\x1b[${column + 1}G`;

const colourCode = (colour: Colour, depth: ColourDepth): string =>
  depth === "true" ? `2;${channelsOf(colour).join(";")}` : `5;${nearestOf256(colour)}`;

const isSameStyle = (a: Style, b: Style): boolean =>
  a.ink === b.ink && a.paper === b.paper && a.bold === b.bold && a.withoutColour === b.withoutColour;

const isSameCell = (a: Cell, b: Cell | undefined): boolean =>
  a === b || (a.text === b?.text && isSameStyle(a.style, b.style));

/** Rewriting this many unchanged cells costs less than moving past them. */
const SHORTEST_SKIP = 8;

const isNarrow = ({ text }: Cell): boolean => text !== "" && !UNSURE_WIDTH.test(text);

function changedRuns(row: readonly Cell[], old: readonly Cell[]): { start: number; end: number }[] {
  // Writing over part of a wide glyph spoils the rest of it, so such a row goes whole.
  if (!row.every(isNarrow) || !old.every(isNarrow)) return [{ start: 0, end: row.length }];
  const runs: { start: number; end: number }[] = [];
  for (const [x, cell] of row.entries()) {
    if (isSameCell(cell, old[x])) continue;
    const last = runs.at(-1);
    if (last && x - last.end < SHORTEST_SKIP) last.end = x + 1;
    else runs.push({ start: x, end: x + 1 });
  }
  return runs;
}

/** Turns each frame into the escapes that rewrite the cells that changed. It never clears, so nothing flickers. */
export class Painter {
  readonly #depth: ColourDepth;
  #shown: readonly (readonly Cell[])[] = [];

  constructor(depth: ColourDepth) {
    this.#depth = depth;
  }

  /** The next frame is written whole. */
  forget(): void {
    this.#shown = [];
  }

  changesFor({ rows, cursor }: Canvas): string {
    let changes = "";
    for (const [y, row] of rows.entries()) {
      const old = this.#shown[y];
      if (old?.length === row.length && row.every((cell, x) => isSameCell(cell, old[x]))) continue;
      const runs = old?.length === row.length ? changedRuns(row, old) : [{ start: 0, end: row.length }];
      for (const { start, end } of runs) changes += `\x1b[${y + 1};${start + 1}H${this.#encode(row.slice(start, end))}`;
    }
    this.#shown = rows;
    if (changes && cursor) changes += `\x1b[${cursor.y + 1};${cursor.x + 1}H`;
    return changes && BEGIN_FRAME + changes + END_FRAME;
  }

  #encode(row: readonly Cell[]): string {
    let output = "";
    let current = "";
    for (const [x, { text, style }] of row.entries()) {
      if (text === "") continue;
      const wanted = this.#escapeFor(style);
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

  #escapeFor({ ink, paper, bold, withoutColour }: Style): string {
    let codes = bold ? "0;1" : "0";
    if (this.#depth === "none") {
      if (withoutColour) codes += withoutColour === "dim" ? ";2" : ";7";
    } else {
      if (ink !== undefined) codes += `;38;${colourCode(ink, this.#depth)}`;
      if (paper !== undefined) codes += `;48;${colourCode(paper, this.#depth)}`;
    }
    return `\x1b[${codes}m`;
  }
}
