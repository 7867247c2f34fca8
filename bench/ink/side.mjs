// Each engine is measured in a new process of its own, by this same code.
import { createHash } from "node:crypto";
import { picker } from "../measure.mjs";

const LINES_COMPARED = 20_000;
const [SECONDS_OF_PLAY, SECONDS_OF_SEARCH] = [2, 3];
const LINES_BETWEEN_LOOKS = 1000;

export async function timed(task) {
  const began = performance.now();
  const result = await task();
  return [result, (performance.now() - began) / 1000];
}

/** Plays at random: first for a transcript to compare, and then against the clock. */
export async function measurePlay(first, goOn, wordsOf) {
  const [pick, transcript] = [picker(), createHash("sha256")];
  let frame = first;
  for (let line = 0; line < LINES_COMPARED; line++) {
    transcript.update(wordsOf(frame));
    frame = goOn(frame, pick);
  }
  const [lines, seconds] = await timed(() => {
    const end = performance.now() + SECONDS_OF_PLAY * 1000;
    let count = 0;
    for (; performance.now() < end; count += LINES_BETWEEN_LOOKS) {
      for (let line = 0; line < LINES_BETWEEN_LOOKS; line++) frame = goOn(frame, pick);
    }
    return count;
  });
  return { linesASecond: lines / seconds, transcript: transcript.digest("hex") };
}

/** Prints the figures as JSON. The one argument is the story's folder. */
export async function measureSide({ open, keep, frameOf, goOn, search }) {
  const folder = process.argv[2];
  const [opened, openSeconds] = await timed(() => open(folder));
  keep?.(opened, folder);

  const played = await measurePlay(
    frameOf(opened),
    (frame, pick) => goOn(opened, frame, pick),
    ({ text, choices, status }) => JSON.stringify([text, choices, status]),
  );
  // A search that finishes early is run again, so that both engines work for as long.
  let [last, total] = [];
  const [states, searchSeconds] = await timed(async () => {
    let count = 0;
    for (const end = performance.now() + SECONDS_OF_SEARCH * 1000; performance.now() < end; count += last.states) {
      last = await search(opened, end);
      if (last.complete) total = last.states;
    }
    return count;
  });
  console.log(JSON.stringify({ openSeconds, ...played, statesASecond: states / searchSeconds, total }));
}
