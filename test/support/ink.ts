import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Compiler, CompilerOptions } from "inkjs/full";
import { loadGame, startPlaythrough } from "../../src/index.ts";
import { gameFolder, playScript } from "./games.ts";

export const playInk = (text, options) => playScript({ "story.ink": text }, options);

export async function loadInk(path) {
  const { game, diagnostics } = await loadGame(path);
  if (!game)
    throw new Error(
      diagnostics
        .filter(({ severity }) => severity === "error")
        .map(({ file, line, message }) => `${file}:${line}: ${message}`)
        .join("\n"),
    );
  return game;
}

export const inkFile = (text) => join(gameFolder({ "story.ink": text }), "story.ink");

/** Compiles a story for inkjs's own runtime, which is the oracle. Gives nothing if it has errors. */
export function oracleOf(path) {
  const read = (file) => readFileSync(file, "utf8").replace(/^\ufeff/, "");
  const files = { ResolveInkFilename: (name) => name, LoadInkFileContents: (name) => read(join(dirname(path), name)) };
  const compiler = new Compiler(read(path), new CompilerOptions(null, [], false, () => {}, files));
  try {
    const story = compiler.Compile();
    story.allowExternalFunctionFallbacks = true;
    return compiler.errors.length > 0 ? undefined : story;
  } catch {
    return undefined;
  }
}

/** Reads on to the next choices. Returns each line with its tags, the choices, and whether a fault stopped it. */
export function turnOf(play) {
  const lines = [];
  let { frame } = play;
  for (; !frame.error; frame = play.send("")) {
    if (frame.text || frame.tags) lines.push([frame.text, ...(frame.tags ?? [])]);
    if (frame.awaiting !== "continue") break;
  }
  if (frame.error) return { lines, hasFailed: true };
  return { lines, choices: frame.choices.map(({ text, tags = [] }) => [text, ...tags]) };
}

/** ink's floats have single precision, and inkjs prints them with double. */
function asInkPrints(text) {
  const short = (number) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9]
      .map((digits) => +Math.fround(number).toPrecision(digits))
      .find((each) => Math.fround(each) === Math.fround(number));
  return text
    .replace(/\d+\.\d{6,}(e-\d+)?/g, (digits) => short(Number(digits)))
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim()
    .replace(/<\/?(i|em|b|strong)>/gi, "")
    .replace(/ ?<br ?\/?> ?/gi, "\n");
}

/** The same for the oracle. The tags of a blank line go with the next line, or else with the last. */
export function oraclesTurnOf(story) {
  const lines = [];
  let [tags, hasFailed, isOdd] = [[], false, false];
  story.onError = (message) => {
    hasFailed ||= message.includes("ERROR");
    isOdd ||= message.includes("WARNING");
  };
  try {
    while (story.canContinue) {
      const text = story.Continue();
      tags.push(...story.currentTags.map(asInkPrints));
      if (text.trim()) lines.push([asInkPrints(text), ...tags.splice(0)]);
    }
  } catch {
    return { isOdd: true };
  }
  if (isOdd) return { isOdd };
  if (hasFailed) return { lines, hasFailed };
  if (tags.length > 0) lines.push([...(lines.pop() ?? [""]), ...tags]);
  return { lines, choices: story.currentChoices.map(({ text, tags }) => [text, ...(tags ?? [])].map(asInkPrints)) };
}

/**
 * Plays on both engines with the same choices, and yields each turn from both. With `reload`, Wend's side goes on from a
 * save at each choice, in a new playthrough.
 */
export function* playBoth(game, story, pick, { turns, reload }) {
  let play = startPlaythrough(game, { seed: 1 });
  story.ResetState();
  for (let turn = 0; turn < turns; turn++) {
    const expected = oraclesTurnOf(story);
    // Where inkjs warns or throws, it is no guide.
    if (expected.isOdd) return;
    const actual = turnOf(play);
    // Here inkjs goes on with an infinite float, where Wend stops by design.
    if (play.frame.error?.includes("divides by zero") && !expected.hasFailed) return;
    // Text that a fault cuts short is shown by Wend, and may be lost by inkjs.
    if (expected.hasFailed && actual.hasFailed)
      actual.lines.length = expected.lines.length = Math.min(
        actual.lines.length,
        Math.max(0, expected.lines.length - 1),
      );
    yield [actual, expected];
    if (!expected.choices?.length) return;
    if (reload) {
      const before = play.frame;
      const save = JSON.stringify(reload === "snapshot" ? { ...play.save(), history: undefined } : play.save());
      play = startPlaythrough(game, { seed: 2 });
      yield [play.restore(save), before];
    }
    const choice = pick(expected.choices.length);
    story.ChooseChoiceIndex(choice);
    play.send(`${choice + 1}`);
  }
}

/** Gives a seeded function that picks a number below its argument. */
export function picker(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) | 0;
    return (state >>> 8) % count;
  };
}
