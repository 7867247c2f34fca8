import type { GameBuilder } from "../../../compiler/builder.ts";
import { assign } from "../../../core/effects.ts";
import { apply } from "../../../core/expression.ts";
import type { Trigger } from "../../../core/game.ts";
import { getOrInsert } from "../../../core/lists.ts";
import type { Option } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import { ANY_ANSWER, asTyped, foldAnswer, LONGEST_ANSWER } from "../rules/question.ts";
import { AnswerFlow } from "./answer-flow.ts";

const canBeTyped = (text: string): boolean =>
  text !== "" && asTyped(text) === text && !text.startsWith(":") && [...text].length <= LONGEST_ANSWER;

/** Gives each question an option for every answer that the rest of the game can tell from the others. */
export function layAnswers(builder: GameBuilder, triggers: readonly Trigger[]): void {
  const { heap, nodes } = builder;
  if (!nodes.some(({ kind }) => kind === "question")) return;
  const taken = new Set(heap.values.map((value) => typeof value === "string" && foldAnswer(value)));
  const flows = new Map<number, AnswerFlow>();
  nodes.forEach((node, index) => {
    if (node.kind !== "question") return;
    const { answerSlot, next } = node;
    const flow = getOrInsert(flows, answerSlot, () => new AnswerFlow(builder, triggers, answerSlot));
    const known = [...flow.texts].filter(canBeTyped);
    const others: string[] = [];
    for (let number = 1; others.length < flow.othersNeeded; number++) {
      const text = number === 1 ? "Anything" : `Anything ${number}`;
      if (!taken.has(foldAnswer(text))) others.push(text);
    }
    builder.spend(known.length + others.length);
    const options = ["", ...known, ...others].map((text, move): Option => {
      const held = heap.intern(text);
      const value = flow.isTakenApart && move > known.length ? apply(ANY_ANSWER, held) : held;
      return { text, generated: true, effects: move > 0 ? [assign(answerSlot, value)] : [], next, origin: 0 };
    });
    builder.define(index, { ...node, options, known: known.length, next: NONE });
  });
}
