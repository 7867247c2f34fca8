import type { FunctionComponent } from "preact";
import type { Direction } from "../../core/direction.ts";
import type { Game, Theme } from "../../core/game.ts";
import type { Release } from "../../core/release.ts";
import type { Words } from "../../core/words/words.ts";
import type { PlaySetup } from "../../engine/play.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import type { View } from "../../engine/view.ts";
import type { LayoutProps } from "./dialogue/layout-props.ts";
import type { Media } from "./media/media.ts";
import type { Settings } from "./storage/settings.ts";

/** All that the player needs beyond words on a page. A story that is only ink has none of it, and ships without it. */
export interface Stagecraft {
  /** Given the media of an earlier draft of the game, it takes over its sound, which plays on. */
  media(game: Game, assets: Release["assets"], settings: Settings, earlier?: Media): Media;
  paletteOf(theme: Theme): Record<string, string>;
  /** It shows the picture that goes above the words of a book. */
  readonly Plate: FunctionComponent;
  readonly Picture: FunctionComponent<{ readonly path?: string; readonly class: string }>;
  readonly AsciiArt: FunctionComponent<{ readonly art: string | undefined }>;
  /** `chosen` is the language that the player chose last. */
  startPlay(game: Game, setup: PlaySetup, release: Release, chosen: string): Playthrough;
  /** It lies behind every screen. */
  readonly Backdrop: FunctionComponent;
  /** It shows a save's scene, or an ending's. */
  readonly Still: FunctionComponent<{ readonly scene?: string; readonly stage?: unknown }>;
  /** These are the field for a typed answer, and the clock of a timed choice. */
  readonly Prompts: FunctionComponent<{ readonly isReady: boolean }>;
  /** It plays again the voice that some directions have given a line. */
  readonly Replay: FunctionComponent<{ readonly directions?: readonly Direction[] }>;
  readonly LanguagePicker: FunctionComponent;
  /** Describes each picture that has just come into sight. */
  newPictures(view: View, before: View | undefined, words: Words): string[];
  clockWarning(view: View, settings: Settings, words: Words): string[];
  hasTimedChoices(game: Game): boolean;
  readonly gallery: FunctionComponent;
  readonly StageLayout: FunctionComponent<LayoutProps>;
  /** These show the statuses in the heading, and the panels of statuses and items. */
  readonly Glance: FunctionComponent;
  readonly status: FunctionComponent;
  readonly items: FunctionComponent;
}
