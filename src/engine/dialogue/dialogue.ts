import { assign, type Effect } from "../../core/effects.ts";
import { binary, type Expression, not, slotValue } from "../../core/expression.ts";
import type { Awaiting, Choice } from "../../core/frame.ts";
import { nth } from "../../core/lists.ts";
import type { Exit, Rules } from "../../core/mode.ts";
import type { Option, Prompt } from "../../core/nodes.ts";
import { renderText } from "../../core/render-text.ts";
import { applyEffects, Refusal, type Run } from "../../core/run.ts";
import { NONE } from "../../core/state.ts";
import { fill, type Words } from "../../core/words/words.ts";
import { continuingMove, isOpen, isShown, moveNumbered, shownMoves } from "./options.ts";

/** Any mode with options builds on these. A move is an option's position, or 0 to continue from a line with none. */
export const dialogue: Rules<Prompt> = {
  kind: "line",

  moveCount: (line) => line.options.length || (line.next === NONE ? 0 : 1),

  allows: (run, line, move) => line.options.length === 0 || isOpen(run, line, nth(line.options, move)),

  apply(run, line, move) {
    const option = line.options[move];
    if (!option) return line.next;
    if (option.usedSlot !== undefined) run.set(option.usedSlot, 1);
    applyEffects(option.effects, run);
    return option.next;
  },

  parse(run, line, input) {
    const { words } = run.game;
    const onward = continuingMove(run, line);
    if (onward !== undefined) {
      if (input === "") return { move: onward };
      throw new Refusal(words.nothingToChoose);
    }
    const number = numberIn(input);
    const move = moveNumbered(run, line, number);
    if (move !== undefined && dialogue.allows(run, line, move)) return { move, spelling: `${number}` };
    throw refusalOf(run, line, move === undefined ? undefined : number);
  },

  spell: (run, line, move) => (continuingMove(run, line) === move ? "" : `${shownMoves(run, line).indexOf(move) + 1}`),

  describe(run, line) {
    const speaker = line.speaker === undefined ? undefined : nth(run.game.characters, line.speaker);
    return {
      awaiting: awaited(run, line),
      passage: renderText(line.text, run),
      choices: choicesOf(run, line),
      speaker: speaker?.name,
      who: speaker?.id,
      portrait: line.portrait,
      voice: speaker?.voice,
      sound: line.sound,
      picture: line.picture,
    };
  },

  exits(line) {
    if (line.options.length > 0) return line.options.map(optionExit);
    return line.next === NONE ? [] : [{ to: line.next, move: 0, effects: [] }];
  },
};

/** Gives zero, which no choice has, for anything but digits. */
export function numberIn(input: string): number {
  const digit = input.length === 1 ? "123456789".indexOf(input) + 1 : 0;
  if (digit > 0) return digit;
  // An input method for Chinese or Japanese types full-width digits.
  const plain = input.normalize("NFKC");
  return /^\d+$/.test(plain) ? Number(plain) : 0;
}

/** `locked` is the number typed, if it is that of a choice. */
function refusalOf(run: Run, line: Prompt, locked: number | undefined): Refusal {
  const { words } = run.game;
  const shown = shownMoves(run, line);
  if (!shown.some((move) => dialogue.allows(run, line, move))) return new Refusal(words.stuck);
  if (locked !== undefined) return new Refusal(fill(words.choiceLocked, { number: locked }));
  return askingForNumber(words, shown.length);
}

export const askingForNumber = (words: Words, count: number): Refusal =>
  new Refusal(count > 1 ? fill(words.chooseByNumber, { count }) : words.chooseTheOnlyOne);

function choicesOf(run: Run, line: Prompt): Choice[] {
  // Made at its full length, since one that grows takes space for seventeen, and undo keeps a thousand of them.
  const choices = new Array<Choice>(line.options.length);
  let count = 0;
  for (const option of line.options) {
    const enabled = isOpen(run, line, option);
    if (!isShown(run, option, enabled)) continue;
    const { timeout } = option;
    const text = typeof option.text === "string" ? option.text : renderText(option.text, run).text;
    choices[count++] = timeout ? { text, enabled, timeout } : { text, enabled };
  }
  return count < choices.length ? choices.slice(0, count) : choices;
}

function awaited(run: Run, line: Prompt): Awaiting {
  if (dialogue.moveCount(line) === 0) return "none";
  return continuingMove(run, line) === undefined ? "choice" : "continue";
}

function optionExit(option: Option, move: number): Exit {
  const { condition, usedSlot, effects, next } = option;
  const origin = option.generated ? undefined : option.origin;
  if (usedSlot === undefined) return { to: next, move, condition, effects, origin };
  const unused: Expression = not(slotValue(usedSlot));
  const useUp: Effect = assign(usedSlot, 1);
  const both = condition === undefined ? unused : binary("and", unused, condition);
  return { to: next, move, condition: both, effects: [useUp, ...effects], origin };
}
