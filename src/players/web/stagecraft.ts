import type { FunctionComponent } from "preact";
import type { Game, Theme } from "../../core/game.ts";
import type { Release } from "../../core/release.ts";
import type { LayoutProps } from "./dialogue/layout-props.ts";
import type { Media } from "./media/media.ts";
import type { Settings } from "./storage/settings.ts";

/** All that the player needs beyond words on a page. A story that is only ink has none of it, and ships without it. */
export interface Stagecraft {
  /** Given the media of an earlier draft of the game, it takes over its sound, which plays on. */
  media(game: Game, assets: Release["assets"], settings: Settings, earlier?: Media): Media;
  paletteOf(theme: Theme): Record<string, string>;
  readonly Picture: FunctionComponent<{ readonly path: string | undefined; readonly class: string }>;
  readonly AsciiArt: FunctionComponent<{ readonly art: string | undefined }>;
  readonly StageLayout: FunctionComponent<LayoutProps>;
  /** These show the statuses in the heading, and the panels of statuses and items. */
  readonly Glance: FunctionComponent;
  readonly status: FunctionComponent;
  readonly items: FunctionComponent;
}
