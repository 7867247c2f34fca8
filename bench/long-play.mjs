import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { loadGame, startPlaythrough } from "wend";
import { here, picker } from "./measure.mjs";

const [EARLY, LATE] = [100_000, 1_000_000];
/** The history of undo swings between one and two thousand moves. */
const SLACK = { times: 1.1, megabytes: 3 };
const COMMANDS = ["north", "south", "east", "west", "up", "down", "get all", "drop all", "look", "xyzzy", "a", "r"];

function inputFor({ awaiting, choices }, pick) {
  if (awaiting === "none") return ":restart";
  if (pick(500) === 0) return [":undo", ":save 1", ":load 1"][pick(3)];
  if (awaiting === "tick") return "wasdd."[pick(6)];
  if (awaiting === "command") return COMMANDS[pick(COMMANDS.length)];
  return awaiting === "choice" ? `${pick(choices.length) + 1}` : "";
}

/** The heap after a tenth of a million inputs to one playthrough, and after all of them. */
export async function* benchLongPlay(_, only) {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  for (const { id } of JSON.parse(readFileSync(here("../examples/index.json"), "utf8"))) {
    const name = `a million steps of ${id}`;
    if (!name.includes(only)) continue;
    const play = startPlaythrough((await loadGame(id)).game, { seed: 1 });
    const pick = picker();
    const [early, late] = [EARLY, LATE - EARLY].map((steps) => {
      for (let step = 0; step < steps; step++) play.send(inputFor(play.frame, pick));
      collect();
      return process.memoryUsage().heapUsed / 2 ** 20;
    });
    const isFlat = late <= early * SLACK.times + SLACK.megabytes;
    const [first, last] = [early, late].map((megabytes) => Number(megabytes.toFixed(1)));
    yield { game: name, "MB at 100,000": first, "MB at 1,000,000": last, verdict: isFlat ? "right" : "GROWS" };
  }
}
