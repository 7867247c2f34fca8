import type { Assets } from "./assets.ts";

/** Fades last this many seconds. A sound that is cut off without any fade clicks. */
const LOOP_FADE = 1.5;
const SHORT_FADE = 0.04;

/** Plays one sound at a time: through Web Audio, which loops without a gap, or else through an audio element. */
export class Channel {
  readonly #assets: Assets;
  readonly #loops: boolean;
  #context: AudioContext | undefined;
  #volume = 1;
  #path: string | undefined;
  /** Counts requests, so that a sound that loads late does not start after its successor. */
  #request = 0;
  #playing: { readonly source: AudioBufferSourceNode; readonly gain: GainNode } | undefined;
  #element: HTMLAudioElement | undefined;
  #isLoading = false;

  constructor(assets: Assets, loops: boolean) {
    this.#assets = assets;
    this.#loops = loops;
  }

  /** Tells whether something can be heard, or is about to be. */
  get isPlaying(): boolean {
    const element = this.#element;
    const isRunning = this.#playing !== undefined && this.#context?.state === "running";
    return (
      this.#volume > 0 && (this.#isLoading || isRunning || (element !== undefined && !element.paused && !element.error))
    );
  }

  /** Nothing sounds before this. Music that was asked for earlier starts now. */
  unlock(context: AudioContext): void {
    this.#context = context;
    if (this.#loops) this.play(this.#path);
  }

  setVolume(volume: number): void {
    // The volume is squared, since the ear hears ratios.
    this.#volume = volume ** 2;
    this.#applyVolume();
  }

  #applyVolume(): void {
    if (this.#playing) this.#playing.gain.gain.value = this.#volume;
    // An iPhone ignores an element's volume, but it can be muted.
    if (this.#element) Object.assign(this.#element, { volume: this.#volume, muted: this.#volume === 0 });
  }

  /** Web Audio pauses with its context, so only an element needs telling. */
  setPaused(isPaused: boolean): void {
    const element = this.#element;
    if (isPaused) element?.pause();
    else if (element?.paused && !element.ended) element.play().catch(() => {});
  }

  /** Plays a sound, but leaves it alone if it is the current one. */
  keepPlaying(path: string | undefined): void {
    if (path !== this.#path) this.play(path);
  }

  /** Replaces what is playing. Undefined is silence. */
  async play(path: string | undefined): Promise<void> {
    const request = ++this.#request;
    const context = this.#context;
    const url = this.#assets.urlOf(path);
    this.#path = path;
    if (!context) return;
    this.#stop(context);
    this.#isLoading = url !== undefined;
    if (!url) return;
    // Without this, an iPhone's silent switch would mute the game, as it does a ringtone.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type: "playback" });
    const bytes = await this.#assets.soundBytes(path);
    const buffer = await bytes
      ?.arrayBuffer()
      .then((data) => context.decodeAudioData(data))
      .catch(() => undefined);
    if (request !== this.#request) return;
    this.#isLoading = false;
    if (buffer) this.#startBuffer(context, buffer);
    else this.#startElement(url);
  }

  #startBuffer(context: AudioContext, buffer: AudioBuffer): void {
    const source = new AudioBufferSourceNode(context, { buffer, loop: this.#loops });
    const gain = new GainNode(context, { gain: this.#volume });
    // The rise has a node of its own, so that a change of volume cannot cut it short.
    const rise = new GainNode(context, { gain: this.#loops ? 0 : 1 });
    rise.gain.setTargetAtTime(1, context.currentTime, LOOP_FADE / 4);
    source.connect(rise).connect(gain).connect(context.destination);
    source.start();
    this.#playing = { source, gain };
    source.onended = () => {
      if (this.#playing?.source === source) this.#playing = undefined;
    };
  }

  #startElement(url: string): void {
    this.#element = Object.assign(new Audio(url), { loop: this.#loops });
    this.#applyVolume();
    this.setPaused(document.hidden);
  }

  #stop({ currentTime }: AudioContext): void {
    const fade = this.#loops ? LOOP_FADE : SHORT_FADE;
    this.#playing?.gain.gain.setTargetAtTime(0, currentTime, fade / 4);
    this.#playing?.source.stop(currentTime + fade);
    this.#element?.pause();
    this.#playing = this.#element = undefined;
  }
}
