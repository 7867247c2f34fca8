import type { Game } from "./game.ts";
import { isText, listOf, optional, parseJson, shaped } from "./json.ts";
import type { FigureView, NovelData } from "./novel.ts";

export interface Figure {
  readonly id: string;
  portrait?: string;
  /** A direction has given it this portrait, which it wears for any line that names no expression. */
  usual?: string;
  x?: number;
  /** It came on by speaking in this place, and leaves by itself. */
  guestOf?: string;
}

/** A slot holds this as JSON. It has ids and paths, and no indexes, so it means the same after an edit. */
export interface Stage {
  readonly scene?: string;
  figures: Figure[];
  /** These have been sent off, so their lines are voices from the wings. */
  hidden?: string[];
  illustration?: string;
  ambient?: string;
}

const isStage = shaped({ figures: listOf(shaped({ id: isText })), hidden: optional(listOf(isText)) });

export const novelIn = ({ modeData }: Game): NovelData => modeData.novel as NovelData;

/** A save may have been changed by hand. */
export function stageFrom(json: unknown): Stage {
  const stage = parseJson(`${json}`);
  return isStage(stage) ? (stage as Stage) : { figures: [] };
}

/** Spreads the figures evenly, from left to right. One that has a position takes up the spot nearest to it. */
export function figuresOf(game: Game, { figures }: Stage, speaker?: string): FigureView[] {
  const spots = figures.map((_, index) => (index + 0.5) / figures.length);
  for (const { x } of figures) {
    const gaps = spots.map((spot) => Math.abs(spot - (x ?? 0)));
    if (x !== undefined) spots.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
  const isAnyLit = figures.some(({ id }) => id === speaker);
  return figures
    .flatMap(({ id, portrait, x = spots.shift() ?? 0 }) => {
      const actor = novelIn(game).actors.find((each) => each.id === id);
      return actor ? { ...actor, portrait, x, isDimmed: isAnyLit && id !== speaker } : [];
    })
    .sort((one, other) => one.x - other.x);
}
