import type { Passage } from "../../core/frame.ts";

export interface Emphasised {
  readonly text: string;
  readonly italic: boolean;
  readonly bold: boolean;
  /** This reading stands over it, unless it is empty. */
  readonly ruby: string;
}

/** Cuts a stretch of a passage wherever its emphasis may change. */
export function emphasisIn({ text, cues }: Passage, from: number, to: number): Emphasised[] {
  const pieces: Emphasised[] = [];
  let [start, italic, bold, ruby] = [from, 0, 0, ""];
  for (const cue of [...cues, { at: to }]) {
    const end = Math.min(cue.at, to);
    if (end > start) pieces.push({ text: text.slice(start, end), italic: italic > 0, bold: bold > 0, ruby });
    start = Math.max(start, end);
    ({ italic = italic, bold = bold, ruby = ruby } = cue as Passage["cues"][number]);
  }
  return pieces;
}
