// One engine loads and plays a story in ink, in a process of its own. The arguments are the engine and the story.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { measurePlay, timed } from "./side.mjs";

const require = createRequire(import.meta.url);
const [engine, path] = process.argv.slice(2);

async function wend() {
  const { loadGame, startPlaythrough } = await import("wend");
  // Neither side counts the time that Node takes to read the compiler's code.
  require("inkjs/full");
  const [play, openSeconds] = await timed(async () => startPlaythrough((await loadGame(path)).game, { seed: 1 }));
  const goOn = ({ awaiting, choices }, pick) =>
    play.send(awaiting === "none" ? ":restart" : choices.length > 0 ? `${pick(choices.length) + 1}` : "");
  return { openSeconds, first: play.frame, goOn };
}

async function inkjs() {
  const { Compiler } = require("inkjs/full");
  const [story, openSeconds] = await timed(() =>
    new Compiler(readFileSync(path, "utf8").replace(/^\ufeff/, "")).Compile(),
  );
  const readLine = () => {
    let text = "";
    while (!text && story.canContinue) text = story.Continue().trim();
    return { text, choices: story.canContinue ? [] : story.currentChoices.map(({ text }) => ({ text })) };
  };
  const goOn = ({ choices }, pick) => {
    if (choices.length > 0) story.ChooseChoiceIndex(pick(choices.length));
    else if (!story.canContinue) story.ResetState();
    return readLine();
  };
  return { openSeconds, first: readLine(), goOn };
}

const { openSeconds, first, goOn } = await { wend, inkjs }[engine]();
const wordsOf = ({ text, choices }) =>
  [text, ...choices.map((choice) => choice.text)].join("").replace(/<\/?(i|b|em|strong)>|<br>|\s/g, "");
console.log(JSON.stringify({ openSeconds, ...(await measurePlay(first, goOn, wordsOf)) }));
