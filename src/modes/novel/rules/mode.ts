import { pathIn } from "../../../core/direction.ts";
import type { Choice } from "../../../core/frame.ts";
import { shownAs } from "../../../core/game.ts";
import type { Mode } from "../../../core/mode.ts";
import { eager } from "../../../core/operations.ts";
import { figuresOf, novelIn } from "../../../core/stage.ts";
import { currentNode } from "../../../engine/step.ts";
import { keep, recall } from "./persistence.ts";
import { ANY_ANSWER, question } from "./question.ts";
import { restage, stageOf } from "./stage.ts";

/** In ink, a choice has its timeout in a tag. */
function withTimeout(choice: Choice): Choice {
  const timeout = choice.tags?.map((tag) => Number(/^timeout:? ?(\d+)$/i.exec(tag)?.[1])).find(Boolean);
  return timeout ? { ...choice, timeout } : choice;
}

export const novel: Mode = {
  name: "novel",
  rules: [question],
  operations: { [ANY_ANSWER]: eager((_, answer) => answer) },
  afterStep: (run, { directions, line }) => restage(run, directions, line),
  recall,
  keep,

  extendFrame(run, frame) {
    const node = currentNode(run);
    if (node.kind === "question") {
      frame.mode = "dialogue";
      frame.answer = shownAs(run.game, `${run.heap.get(run.get(node.answerSlot))}`);
    }
    const figures = figuresOf(run.game, stageOf(run));
    if (figures.length > 0) frame.stage = figures.map(({ id }) => id);
    frame.choices = frame.choices.map(withTimeout);
  },

  extendView(run, { who, voice, sound }, directions = []) {
    const { actors, illustrations } = novelIn(run.game);
    const stage = stageOf(run);
    return {
      stage: {
        figures: figuresOf(run.game, stage, who),
        illustration: illustrations.find(({ id }) => id === stage.illustration),
        ambient: stage.ambient,
        cues: directions.map(({ kind }) => kind),
      },
      colour: actors.find(({ id }) => id === who)?.colour,
      voice: pathIn(directions, "voice") ?? voice,
      sound: pathIn(directions, "sfx") ?? sound,
    };
  },
};
