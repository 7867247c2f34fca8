import { type FigureView, figuresIn } from "../../../core/novel.ts";
import { clamp } from "../../../core/state.ts";
import type { View } from "../../../engine/view.ts";
import { Cache } from "../../shared/cache.ts";
import type { Size } from "../drawing/rect.ts";
import { NIGHT, PANEL } from "../drawing/theme.ts";
import { type Bitmap, cover, fitWithin, shadowOf, visiblePart, wholeOf } from "./bitmap.ts";
import type { CellPicture, Layer } from "./composite.ts";
import { composite } from "./composite.ts";
import { decodePicture } from "./decode.ts";

/** Pictures are kept no larger than this, which is still finer than a terminal. */
const WORKING_SIZE = 512;

/** A taller figure is cut off at the foot, since a few dozen pixels cannot show both a face and the knees. */
const TALLEST_PORTRAIT = 1.25;

/** This is the foot of the gradient that stands in for a missing background. */
const DUSK = 0x2b3354;

/** Draws a game's pictures as cells. One that cannot be read is simply absent. */
export class Gallery {
  readonly #readAsset: (path: string) => Uint8Array | undefined;
  readonly #bitmaps = new Cache<Bitmap | undefined>(48);
  readonly #pictures = new Cache<CellPicture>(24);

  constructor(readAsset: (path: string) => Uint8Array | undefined) {
    this.#readAsset = readAsset;
  }

  has(path: string | undefined): boolean {
    return this.#bitmap(path) !== undefined;
  }

  /** Draws the background cropped to fill the size, and the figures standing on it. One alone stands on the right. */
  scene({ width, height }: Size, background?: string, figures: readonly FigureView[] = []): CellPicture {
    return this.#pictures.get(JSON.stringify([width, height, background, figures]), () => {
      const backdrop = this.#bitmap(background);
      const layers: Layer[] = backdrop ? [[cover(backdrop, width, 2 * height), 0, 0]] : [];
      // Whoever speaks is drawn last, and so in front.
      for (const { portrait, x, isDimmed } of figures.toSorted((one, other) => +other.isDimmed - +one.isDimmed)) {
        const figure = this.#bitmap(portrait);
        const middle = figures.length === 1 ? 0.8 : x;
        if (figure) layers.push(...standing(isDimmed ? dimmed(figure) : figure, middle, width, 2 * height));
      }
      return composite({ width, height }, layers, NIGHT, DUSK);
    });
  }

  /** Draws what a view has on show. */
  stage(size: Size, view: View): CellPicture {
    const picture = view.stage?.illustration?.picture;
    return picture ? this.scene(size, picture) : this.scene(size, view.scene?.background, figuresIn(view));
  }

  /** Draws a square for a panel, `rows` tall. */
  icon(path: string | undefined, rows: number): CellPicture {
    return this.#pictures.get(JSON.stringify([rows, path]), () => {
      const [source, side] = [this.#bitmap(path), 2 * rows];
      const icon = source && fitWithin(source, visiblePart(source), side, side);
      const layers: Layer[] = icon ? [[icon, (side - icon.width) >> 1, (side - icon.height) >> 1]] : [];
      return composite({ width: side, height: rows }, layers, PANEL);
    });
  }

  #bitmap(path: string | undefined): Bitmap | undefined {
    if (path === undefined) return undefined;
    return this.#bitmaps.get(path, () => {
      const bytes = this.#readAsset(path);
      const full = bytes && decodePicture(bytes);
      if (!full || Math.max(full.width, full.height) <= WORKING_SIZE) return full;
      return fitWithin(full, wholeOf(full), WORKING_SIZE, WORKING_SIZE);
    });
  }
}

const dimmed = (figure: Bitmap): Bitmap => ({
  ...figure,
  data: figure.data.map((value, at) => (at % 4 === 3 ? value : value * 0.55)),
});

function standing(figure: Bitmap, middle: number, width: number, height: number): Layer[] {
  const visible = visiblePart(figure);
  const bust = { ...visible, height: Math.min(visible.height, visible.width * TALLEST_PORTRAIT) };
  const scaled = fitWithin(figure, bust, width * 0.45, height - 1);
  const left = clamp(Math.round(width * middle - scaled.width / 2), 0, width - scaled.width);
  const top = height - scaled.height;
  // At this coarseness a figure melts into a busy background unless it has an outline.
  const shadow = shadowOf(scaled, 0.3);
  return [
    [shadow, left - 1, top],
    [shadow, left + 1, top],
    [shadow, left, top - 1],
    [scaled, left, top],
  ];
}
