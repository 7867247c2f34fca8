import type { VNode } from "preact";
import { useSession } from "./hooks.ts";

/** A cell of a monospaced font of 20 units. */
const CELL_WIDTH = 12.05;
const CELL_HEIGHT = 23;
const UNITS_PER_REM = 20;
const WIDE_LETTER = /[\u2e80-\ud7a3\uff01-\uff60]/g;

/** Without the blank rows round it, or the indent that all its rows share. */
function trimmedRows(art: string): string[] {
  const rows = art.split("\n").map((row) => row.trimEnd());
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/[^ ]/)));
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1).map((row) => row.slice(indent));
}

/** Drawn as SVG, which shrinks to any width in one piece, whatever the browser's minimum font size. */
export function AsciiArt({ art }: { readonly art: string | undefined }): VNode | null {
  const { words } = useSession().game;
  if (!art?.trim()) return null;
  const rows = trimmedRows(art);
  const width = CELL_WIDTH * Math.max(...rows.map((row) => row.replace(WIDE_LETTER, "  ").length));
  return (
    <svg
      class="ascii-art"
      role="img"
      aria-label={words.picture}
      viewBox={`0 0 ${width} ${rows.length * CELL_HEIGHT}`}
      style={{ width: `${width / UNITS_PER_REM}rem` }}
    >
      {rows.map((row, index) => (
        <text key={index} y={(index + 0.8) * CELL_HEIGHT}>
          {row}
        </text>
      ))}
    </svg>
  );
}
