import type { Game } from "../../../core/game.ts";
import type { Release } from "../../../core/release.ts";
import type { View } from "../../../engine/view.ts";
import type { Settings } from "../storage/settings.ts";
import { Assets } from "./assets.ts";
import { applyFont } from "./font.ts";
import { Mixer } from "./mixer.ts";
import { upcoming } from "./upcoming.ts";

/** Keeps a game's pictures and sounds in step with play. */
export class Media {
  readonly assets: Assets;
  readonly mixer: Mixer;
  readonly #game: Game;
  /** It counts the calls to `preload`, so that each gives way to the next. */
  #preloads = 0;

  constructor(game: Game, urls: Release["assets"], settings: Settings, earlier?: Media) {
    this.#game = game;
    this.assets = earlier?.assets ?? new Assets();
    this.assets.use(urls);
    this.mixer = earlier?.mixer ?? new Mixer(this.assets, settings);
  }

  applyFont(): void {
    applyFont(this.#game.theme, this.assets);
  }

  /** Loads what the lines after a node will ask for, after a picture that is needed now. */
  async preload(node: number, first?: string): Promise<void> {
    const turn = ++this.#preloads;
    const { pictures, sounds } = upcoming(this.#game, node);
    // On a slow connection, files that load side by side all come late. So the nearest comes first, by itself.
    for (const path of [first, ...pictures]) if (turn === this.#preloads) await this.assets.picture(path);
    for (const path of sounds) if (turn === this.#preloads) await this.assets.soundBytes(path);
  }

  playAtTitle({ music }: View): void {
    this.mixer.voice.play(undefined);
    this.mixer.effect.play(undefined);
    this.mixer.ambient.keepPlaying(undefined);
    this.mixer.music.keepPlaying(this.#game.modeData.novel?.titleScreen?.music ?? music);
  }

  playAtLine({ music, voice, sound, stage }: View, isQuiet: boolean): void {
    this.mixer.music.keepPlaying(music);
    this.mixer.ambient.keepPlaying(stage?.ambient);
    this.mixer.voice.play(isQuiet ? undefined : voice);
    // An effect rings on over the following lines, until another takes its place.
    if (sound && !isQuiet) this.mixer.effect.play(sound);
  }
}
