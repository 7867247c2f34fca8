import { diagnosticsOf, playScript, sendAll } from "./games.ts";

/** Things for a test's dialogues to talk about. None of it is reported as unused by `errorsIn`. */
export const WORLD = `
flags = ["met", "rude"]
status.coins = { start = 6, max = 20 }
status.sum = { start = 0, min = -1000000000, max = 1000000000 }
status.trust = { max = 5 }
item.lamp = {}
item.arrow = { max = 12, start = 3 }
character.mara = { name = "Old Mara", status = { trust = 2 }, inventory = ["lamp"] }
`;

/** A game of one dialogue, which ends on a line of its own after these. */
export const withLines = (lines, more = "") =>
  `${WORLD}${more}\n[dialogue.start]\nlines = '''\n${lines}\n'''\nnext = "stop"\n[dialogue.stop]\ntext = "Stop."\nend = ""\n`;

/** What is shown from here to the next choice or ending, as `speaker> text`. */
export function readOn(play) {
  const shown = [];
  for (let { frame } = play; ; frame = sendAll(play, "")) {
    shown.push(frame.speaker === null ? frame.text : `${frame.speaker}> ${frame.text}`);
    if (frame.awaiting !== "continue") return shown;
  }
}

export const shownBy = async (lines, more) => readOn(await playScript(withLines(lines, more))).slice(0, -1);

/** The text that a diagnostic's carets stand under. */
export const underlined = ({ source, sourceColumn, column, length }) =>
  [...source].slice(column - sourceColumn, column - sourceColumn + length).join("");

export const errorsIn = async (files) => (await diagnosticsOf(files)).filter(({ severity }) => severity === "error");

/** Each error as its code, what it underlines and its suggestion. */
export const adviceOn = async (files) =>
  (await errorsIn(files)).map((error) => [error.code, underlined(error), error.suggestion]);

export const choicesOf = ({ choices }) => choices.map(({ text, enabled }) => (enabled ? text : `(${text})`));
