// Each engine is measured in a new process of its own, by this same code.
import { createHash } from "node:crypto";

const LINES_COMPARED = 20_000;
const SECONDS_OF_PLAY = 2;
const LINES_BETWEEN_LOOKS = 1000;

/** The same choices for both engines. */
function picker() {
  let state = 1;
  return (count) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % count;
  };
}

async function timed(task) {
  const began = performance.now();
  const result = await task();
  return [result, (performance.now() - began) / 1000];
}

/** Prints the figures as JSON. The first argument is the story's folder, and a second asks only for the first figure. */
export async function measureSide({ open, keep, frameOf, goOn, search }) {
  const [folder, onlyOpen] = process.argv.slice(2);
  const [opened, openSeconds] = await timed(() => open(folder));
  if (onlyOpen) return console.log(JSON.stringify({ openSeconds }));
  keep?.(opened, folder);

  const [pick, transcript] = [picker(), createHash("sha256")];
  let frame = frameOf(opened);
  for (let line = 0; line < LINES_COMPARED; line++) {
    transcript.update(JSON.stringify([frame.text, frame.choices, frame.status]));
    frame = goOn(opened, frame, pick);
  }
  const [lines, playSeconds] = await timed(() => {
    let count = 0;
    for (
      const end = performance.now() + SECONDS_OF_PLAY * 1000;
      performance.now() < end;
      count += LINES_BETWEEN_LOOKS
    ) {
      for (let line = 0; line < LINES_BETWEEN_LOOKS; line++) frame = goOn(opened, frame, pick);
    }
    return count;
  });
  const [{ states, complete }, searchSeconds] = await timed(() => search(opened));
  const rates = { linesASecond: lines / playSeconds, statesASecond: states / searchSeconds };
  console.log(JSON.stringify({ openSeconds, ...rates, states, complete, transcript: transcript.digest("hex") }));
}
