import type { Passage } from "../../core/frame.ts";

/** Works out when each letter of a passage appears. A letter is a whole grapheme, so an emoji is never cut in two. */
export class Typewriter {
  /** All of it shows after this many milliseconds. */
  readonly duration: number;
  readonly #letters: { readonly time: number; readonly end: number }[] = [];

  constructor({ text, cues }: Passage, letterDelay: number) {
    let time = 0;
    let speed = 1;
    let nextCue = 0;
    const obeyCuesUpTo = (index: number): void => {
      for (let cue = cues[nextCue]; cue && cue.at <= index; cue = cues[++nextCue]) {
        time += cue.pause ?? 0;
        speed = cue.speed ?? speed;
      }
    };
    for (const { index, segment } of new Intl.Segmenter().segment(text)) {
      obeyCuesUpTo(index);
      if (speed > 0) time += letterDelay / speed;
      // Letters under one reading come together, since the reading cannot be cut.
      this.#letters.push({
        time,
        end: cues[nextCue - 1]?.ruby ? (cues[nextCue]?.at ?? text.length) : index + segment.length,
      });
    }
    obeyCuesUpTo(text.length);
    this.duration = time;
  }

  /** Gives the length of the text that shows after so many milliseconds. */
  shownAt(elapsed: number): number {
    return this.#letters.findLast(({ time }) => time <= elapsed)?.end ?? 0;
  }
}
