import type { Settings } from "../storage/settings.ts";
import type { Assets } from "./assets.ts";
import { Channel } from "./channel.ts";

/** The channels are silent until the first gesture, as browsers require, and while the tab is hidden. */
export class Mixer {
  readonly music: Channel;
  readonly ambient: Channel;
  readonly voice: Channel;
  readonly effect: Channel;
  #context: AudioContext | undefined;

  constructor(assets: Assets, settings: Settings) {
    this.music = new Channel(assets, true);
    this.ambient = new Channel(assets, true);
    this.voice = new Channel(assets, false);
    this.effect = new Channel(assets, false);
    this.setVolumes(settings);
    // Every gesture unlocks, since a phone call can suspend sound that was running.
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.#unlock(), true);
    document.addEventListener("visibilitychange", () => this.#followVisibility());
  }

  setVolumes({ musicVolume, ambientVolume, voiceVolume, effectVolume }: Settings): void {
    this.music.setVolume(musicVolume);
    this.ambient.setVolume(ambientVolume);
    this.voice.setVolume(voiceVolume);
    this.effect.setVolume(effectVolume);
  }

  get #channels(): Channel[] {
    return [this.music, this.ambient, this.voice, this.effect];
  }

  #unlock(): void {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      for (const channel of this.#channels) channel.unlock(this.#context);
    }
    this.#followVisibility();
  }

  #followVisibility(): void {
    this.#context?.[document.hidden ? "suspend" : "resume"]().catch(() => {});
    for (const channel of this.#channels) channel.setPaused(document.hidden);
  }
}
