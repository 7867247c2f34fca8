import assert from "node:assert/strict";
import * as inkjs from "inkjs/full";
import { Diagnostics, isError } from "../../../src/compiler/diagnostics/diagnostics.ts";
import { Playthrough } from "../../../src/engine/playthrough.ts";
import { readGamebook } from "../../../src/formats/gamebook/read-gamebook.ts";
import { inkReader } from "../../../src/formats/ink/read-ink.ts";
import { decodeText } from "../../../src/hosts/common/encoding/decode.ts";
import { SCRIPTS } from "../../../src/hosts/common/modes.ts";
import { playersWords } from "../../../src/hosts/common/players-words.ts";
import { check } from "../../../src/hosts/common/read-game.ts";
import { readPack } from "../../../src/modes/level/compile/read-levels.ts";
import { mutateText, oneOf } from "./mutations.ts";

const READERS = {
  "script.toml": SCRIPTS.read,
  "modules.txt": readGamebook,
  "maps/1.txt": readPack,
  "story.ink": inkReader(() => inkjs),
};

function inMemory(files) {
  const paths = Object.keys(files);
  const list = (folder) => {
    const start = folder.replace(/[^/]$/, "$&/");
    return [
      ...new Set(paths.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).split("/")[0])),
    ];
  };
  return {
    folderName: "game",
    list,
    find: (path) => (Object.hasOwn(files, path) ? { found: path } : { problem: "missing" }),
    readText: (path) => decodeText(Buffer.from(files[path] ?? "")),
    inspect: () => undefined,
    playersWords,
  };
}

/** Checks files as `wend check` does. Every diagnostic must be whole, and without an error there must be a game. */
export function tryReading(files) {
  const [main, read] = Object.entries(READERS).find(([path]) => path in files);
  const found = new Diagnostics();
  const reading = check({ files: inMemory(files), main, read }, found);
  const diagnostics = found.sorted;
  for (const each of diagnostics) {
    const { file, line, column, length, message, suggestion } = each;
    const isWhole = file in files && line >= 1 && column >= 1 && length >= 1 && message && suggestion;
    if (!isWhole || /\[object |"undefined"/.test(message + suggestion)) assert.fail(JSON.stringify(each));
  }
  if (diagnostics.some(isError)) return { diagnostics };
  assert.ok(reading, "There is neither an error nor a game");
  return { ...reading, diagnostics };
}

const VERBS = "take,take,drop,use,talk to,attack,x,give,put,go,pull,take all but".split(",");
const LINES = ":undo,:restart,:save 1,:load 1,:load auto,:roll 0 9,again,take all,look,i,a,r,1,n,s,e,w,u,d".split(",");

function randomLine(below, { frame, game }) {
  if (below(12) === 0) return mutateText(below, oneOf(below, LINES));
  if (frame.awaiting === "continue") return "";
  if (frame.awaiting === "none") return oneOf(below, LINES.slice(0, 2));
  if (frame.awaiting === "tick") return Array.from({ length: 1 + below(30) }, () => oneOf(below, "dddaw.")).join("");
  if (frame.awaiting === "choice") return `${1 + below(frame.choices.length)}`;
  const noun = () => oneOf(below, game.modeData.room?.things ?? [])?.name ?? "it";
  const command = `${oneOf(below, VERBS)} ${noun()}${oneOf(below, ["", "", ` on ${noun()}`, ` and ${noun()}. n`])}`;
  return oneOf(below, [command, mutateText(below, command), oneOf(below, LINES), oneOf(below, LINES)]);
}

/** Plays at random, and looks at what a player would be shown. */
export function wander(below, play, steps) {
  for (let left = steps; left > 0; left--) {
    play.send(randomLine(below, play));
    assert.equal(typeof play.view.frame.text, "string");
  }
  return play;
}

/** Random play, then a save, which must bring a new playthrough to the same place with the same state. */
export function tryPlaying(below, game, steps = 25) {
  const play = wander(below, new Playthrough(game, { seed: 1 }), steps);
  if (play.metFault) return;
  const save = play.save();
  const other = new Playthrough(game, { seed: 2 });
  const { error, at, awaiting, status, inventory } = other.restore(JSON.stringify(save));
  const { frame } = play;
  assert.deepEqual(
    [error, at, awaiting, status, inventory, other.save().state],
    [undefined, frame.at, frame.awaiting, frame.status, frame.inventory, save.state],
  );
  wander(below, other, 3);
}
