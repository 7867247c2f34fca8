import type { Game } from "../../../core/game.ts";
import type { Release } from "../../../core/release.ts";
import type { View } from "../../../engine/view.ts";
import type { Settings } from "../storage/settings.ts";
import { Assets } from "./assets.ts";
import { applyFont } from "./font.ts";
import { Mixer } from "./mixer.ts";
import { preloadUpcoming } from "./upcoming.ts";

/** Keeps a game's pictures and sounds in step with play. */
export class Media {
  readonly assets: Assets;
  readonly mixer: Mixer;
  readonly #game: Game;

  constructor(game: Game, urls: Release["assets"], settings: Settings, earlier?: Media) {
    this.#game = game;
    this.assets = earlier?.assets ?? new Assets();
    this.assets.use(urls);
    this.mixer = earlier?.mixer ?? new Mixer(this.assets, settings);
  }

  applyFont(): void {
    applyFont(this.#game.theme, this.assets);
  }

  /** Loads what the lines after a node will ask for. */
  preload(node: number): void {
    preloadUpcoming(this.assets, this.#game, node);
  }

  playAtTitle({ music }: View): void {
    this.mixer.voice.play(undefined);
    this.mixer.effect.play(undefined);
    this.mixer.music.keepPlaying(music);
  }

  playAtLine({ music, voice, sound }: View, isQuiet: boolean): void {
    this.mixer.music.keepPlaying(music);
    this.mixer.voice.play(isQuiet ? undefined : voice);
    // An effect rings on over the following lines, until another takes its place.
    if (sound && !isQuiet) this.mixer.effect.play(sound);
  }
}
