import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { here, median } from "../measure.mjs";
import { inkScript, wendScript } from "./story.mjs";

const SIZES = [1000, 10_000];
/** So few passages that inkjs can search them all. */
const SMALL = 20;
const ROUNDS = 5;
const STARTS = 7;
const INTERCEPT = here("../../shared/games/ink/the-intercept/TheIntercept.ink");

/** A field of a side's figures, its unit, and how many times better Wend must be. */
const MEASURES = [
  ["source to playable", "openSeconds", "s", 15],
  ["random play", "linesASecond", "lines/s", 20],
  ["exhaustive search", "statesASecond", "states/s", 200],
];

function writeStory(scratch, passages) {
  const folder = join(scratch, `ink-${passages}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "script.toml"), wendScript(passages));
  writeFileSync(join(folder, "story.ink"), inkScript(passages));
  return folder;
}

const runSides = (folder) =>
  ["wend", "ink"].map((side) => JSON.parse(execFileSync(process.execPath, [here(`ink/${side}-side.mjs`), folder])));

async function secondsToFirstLine(words) {
  const began = performance.now();
  const child = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  const seconds = (performance.now() - began) / 1000;
  await once(child, "close");
  if (!`${line}`.includes("milestone 0")) throw new Error(`That is not the first line: ${line}`);
  return seconds;
}

function row(measure, unit, [wend, ink], target, isRight = true) {
  const times = unit === "s" ? ink / wend : wend / ink;
  const shown = (value) => `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;
  const verdict = isRight ? (times >= target ? "right" : "MISSED") : "WRONG";
  return { measure, Wend: shown(wend), inkjs: shown(ink), times: Number(times.toPrecision(3)), target, verdict };
}

function runtimeRow(name, largest) {
  const gzipped = (...paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(here(path))).length, 0);
  const wend = gzipped(`../dist/web/${name}/player.js`, `../dist/web/${name}/player.css`);
  const ink = gzipped("../node_modules/inkjs/dist/ink.mjs");
  const [Wend, inkjs, target] = [wend, ink, largest].map((bytes) => `${(bytes / 1000).toFixed(1)} KB`);
  return {
    measure: `${name} web runtime, gzipped`,
    Wend,
    inkjs,
    target,
    verdict: wend <= largest ? "right" : "MISSED",
  };
}

function* interceptRows() {
  if (!existsSync(INTERCEPT)) return console.log("Skipped: The Intercept, since ../shared is absent.");
  const runSide = (side) =>
    JSON.parse(execFileSync(process.execPath, [here("ink/published-side.mjs"), side, INTERCEPT]));
  const rounds = Array.from({ length: ROUNDS }, () => ["wend", "inkjs"].map(runSide));
  const isRight = rounds.every(([wend, ink]) => wend.transcript === ink.transcript);
  yield row("source to playable, The Intercept", "s", mediansOf(rounds, "openSeconds"), 0.77, isRight);
  yield row("random play, The Intercept", "lines/s", mediansOf(rounds, "linesASecond"), 20, isRight);
}

const mediansOf = (rounds, field) => [0, 1].map((side) => median(rounds.map((round) => round[side][field])));

/** The engines take turns, and each figure is a median. A row is wrong if they did not play or search the same story. */
export async function* benchInk(scratch, only) {
  if ("inkjs intercept".includes(only)) yield* [...interceptRows(), runtimeRow("ink", 45_000)];
  if (!"inkjs".includes(only)) return;
  const [ours, theirs] = runSides(writeStory(scratch, SMALL));
  const searchesAgree = ours.total > 0 && ours.total === theirs.total;
  for (const passages of SIZES) {
    const folder = writeStory(scratch, passages);
    const rounds = Array.from({ length: ROUNDS }, () => runSides(folder));
    const isRight =
      searchesAgree && rounds.every(([wend, ink]) => wend.transcript === ink.transcript && wend.total > 0);
    for (const [name, field, unit, target] of MEASURES) {
      yield row(`${name}, ${passages}`, unit, mediansOf(rounds, field), target, isRight);
    }
    if (passages !== SIZES.at(-1)) continue;
    const starts = [[], []];
    for (let start = 0; start < STARTS; start++) {
      starts[0].push(await secondsToFirstLine([here("../dist/cli.js"), "play", folder, "--saves", scratch]));
      starts[1].push(await secondsToFirstLine([here("ink/ink-start.mjs"), join(folder, "story.json")]));
    }
    yield row(`process start to first line, ${passages}`, "s", starts.map(median), 1);
  }
  yield runtimeRow("full", 70_000);
}
