import type { Aside } from "../../core/frame.ts";
import type { SaveData } from "../../core/save-data.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Playthrough } from "../../engine/playthrough.ts";

/** The engine tells a night's story only with the morning. The players keep it up while items are used. */
export class Nights {
  readonly #carried = new WeakMap<Moment, Aside | undefined>();

  /** To be told of each move. */
  follow(from: Moment, to: Moment): void {
    const staysInDay = from.frame.day === to.frame.day && [from, to].every(({ frame }) => frame.mode === "survival");
    if (staysInDay && !to.aside) this.#carried.set(to, from.aside ?? this.#carried.get(from));
  }

  /** A moment's text, after the night's where it lacks that. */
  textOf(moment: Moment): string {
    return `${this.#carried.get(moment)?.passage.text ?? ""}\n${moment.frame.text}`.trim();
  }

  /** A save that opens on all that is in sight. */
  resumePointOf(play: Playthrough): SaveData {
    const text = this.#carried.get(play.moment)?.passage.text;
    return { ...play.save(), ...(text && { aside: { text } }) };
  }
}
