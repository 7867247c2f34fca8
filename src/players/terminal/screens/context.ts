import type { Words } from "../../../core/words/words.ts";
import type { Playthrough } from "../../../engine/playthrough.ts";
import type { Gallery } from "../pictures/gallery.ts";
import type { Preferences } from "../preferences.ts";
import type { PlayProgress } from "../progress.ts";
import type { ScreenStack } from "../session/screen.ts";

/** This is what the screens of one game share. */
export interface Context {
  readonly play: Playthrough;
  readonly words: Words;
  readonly progress: PlayProgress;
  readonly preferences: Preferences;
  readonly gallery: Gallery;
  readonly hasColour: boolean;
  readonly screens: ScreenStack;
  /** These three close every other screen. A new game asks first, if it takes the place of another. */
  newGame(): void;
  showStory(): void;
  showTitle(): void;
}
