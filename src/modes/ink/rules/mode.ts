import { assign } from "../../../core/effects.ts";
import { apply, evaluate, holds, slotValue } from "../../../core/expression.ts";
import type { Choice } from "../../../core/frame.ts";
import type { Game } from "../../../core/game.ts";
import type { InkNode } from "../../../core/ink.ts";
import { getOrInsert, memoised, nth } from "../../../core/lists.ts";
import type { Mode, Rules } from "../../../core/mode.ts";
import type { Run } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import { plainPassage } from "../../../core/text.ts";
import { askingForNumber, dialogue, numberIn } from "../../../engine/dialogue/dialogue.ts";
import { listsIn, textOf } from "./arithmetic.ts";
import { readLine } from "./line.ts";
import { OPERATIONS } from "./operations.ts";
import { readOn } from "./read-on.ts";
import { is } from "./values.ts";

/** Gives the moves of the choices on offer, in the order shown. */
function offeredMoves(run: Run, { options, gathered }: InkNode): number[] {
  const moves: number[] = [];
  if (!gathered) {
    for (let move = 0; move < options.length; move++) if (holds(nth(options, move).condition, run)) moves.push(move);
    return moves;
  }
  let repeat = options.length;
  for (const offer of run.heap.itemsOf(run.get(gathered.offersSlot))) {
    const move = optionOf(run, options, offer);
    moves.push(moves.includes(move) ? repeat++ : move);
  }
  return moves;
}

const optionOf = ({ heap }: Run, options: InkNode["options"], offer: number): number =>
  options.findIndex(({ shown }) => shown === heap.stack(offer)?.top);

const rules: Rules<InkNode> = {
  kind: "ink",

  moveCount: (node) => dialogue.moveCount(node) + (node.gathered?.repeats ?? 0),

  allows(run, node, move) {
    if (node.gathered) return offeredMoves(run, node).includes(move);
    return holds(node.options[move]?.condition, run);
  },

  apply(run, node, move) {
    const { gathered, options } = node;
    if (!gathered) return options[move]?.next ?? node.next;
    const offer = nth(run.heap.itemsOf(run.get(gathered.offersSlot)), offeredMoves(run, node).indexOf(move));
    run.set(gathered.chosenSlot, offer);
    return nth(options, optionOf(run, options, offer)).next;
  },

  parse(run, node, input, memory) {
    if (node.options.length === 0) return dialogue.parse(run, node, input, memory);
    const [moves, number] = [offeredMoves(run, node), numberIn(input)];
    const move = moves[number - 1];
    if (move === undefined) throw askingForNumber(run.game.words, moves.length);
    return { move, spelling: `${number}` };
  },

  spell: (run, node, move) => (node.options.length > 0 ? `${offeredMoves(run, node).indexOf(move) + 1}` : ""),

  describe(run, node) {
    const { options, gathered, next, text } = node;
    const passage = plainPassage(text as string);
    if (options.length === 0) return { awaiting: next === NONE ? "none" : "continue", passage, choices: [] };
    const words = gathered
      ? run.heap.itemsOf(run.get(gathered.wordsSlot))
      : offeredMoves(run, node).map((move) => evaluate(options[move]?.shown ?? 0, run));
    const known = choicesIn(run.game.nodes);
    return {
      awaiting: "choice",
      passage,
      choices: words.map((held) => known.get(held) ?? getOrInsert(known, held, () => choiceOf(run, held))),
    };
  },

  exits(node, game) {
    const { gathered, options } = node;
    return dialogue.exits(node, game).map((exit, move) => {
      const offer = gathered && apply("offer", slotValue(gathered.offersSlot), nth(options, move).shown ?? 0);
      return offer ? { ...exit, condition: offer, effects: [assign(gathered.chosenSlot, offer)] } : exit;
    });
  },
};

const choicesIn = memoised((_: Game["nodes"]) => new Map<number, Choice>());

function choiceOf(run: Run, words: number): Choice {
  const { passage, tags } = readLine(textOf(run, run.heap.get(words)));
  return { text: run.game.reword?.(passage.text, true) ?? passage.text, enabled: true, ...(tags && { tags }) };
}

export const ink: Mode = {
  name: "ink",
  rules: [rules],
  operations: OPERATIONS,
  arrive: readOn,

  extendFrame(_, frame) {
    if (frame.mode === "ink") frame.mode = "dialogue";
  },

  afterLoad(run, { values }) {
    for (const slot of values.keys()) {
      const value = run.heap.get(run.get(slot));
      const known = is("list", value) ? run.heap.intern(listsIn(run).known(value)) : run.get(slot);
      if (known !== run.get(slot)) run.set(slot, known);
    }
  },
};
