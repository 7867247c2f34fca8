import { shownAs } from "../../../core/game.ts";
import { withoutMarks } from "../../../core/ink.ts";
import { nth } from "../../../core/lists.ts";
import type { Rules } from "../../../core/mode.ts";
import type { QuestionNode } from "../../../core/novel.ts";
import { Refusal } from "../../../core/run.ts";
import { fill } from "../../../core/words/words.ts";
import { dialogue } from "../../../engine/dialogue/dialogue.ts";

/** The limit is in characters. */
export const LONGEST_ANSWER = 100;

/** This operation gives its operand, and marks it as one answer among more than a search can try. */
export const ANY_ANSWER = "anyAnswer";

export const asTyped = (input: string): string => withoutMarks(input.normalize().replace(/[\s\p{Cc}]+/gu, " ")).trim();

/** Nobody who guesses a password means its letter case, or the width of its letters. */
export const foldAnswer = (text: string): string => text.normalize("NFKC").toLowerCase();

export const question: Rules<QuestionNode> = {
  ...dialogue,
  kind: "question",

  parse(run, { options, known }, input) {
    const { game, report } = run;
    const typed = asTyped(input);
    if ([...typed].length > LONGEST_ANSWER) throw new Refusal(fill(game.words.tooLong, { count: LONGEST_ANSWER }));
    const answers = options.slice(0, known + 1).map(({ text }) => `${text}`);
    const isMeant = (answer: string): boolean =>
      [answer, shownAs(game, answer)].some((each) => foldAnswer(each) === foldAnswer(typed));
    const move = answers.includes(typed) ? answers.indexOf(typed) : answers.findIndex(isMeant);
    // ink would take <b> for emphasis, unless something that cannot be seen comes between.
    if (report && move < 0) report.typed = game.modeData.ink ? typed.replace(/<(?=\/?[a-z])/gi, "<\u2060") : typed;
    return { move: move < 0 ? known + 1 : move };
  },

  apply(run, node, move) {
    const next = dialogue.apply(run, node, move);
    const typed = run.report?.typed;
    if (typed !== undefined) run.set(node.answerSlot, run.heap.intern(typed));
    return next;
  },

  spell: (_, { options }, move) => `${nth(options, move).text}`,

  describe: (run, node) => ({ ...dialogue.describe(run, node), awaiting: "text", choices: [] }),
};
