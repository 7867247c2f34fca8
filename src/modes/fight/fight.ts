import { nth } from "../../core/lists.ts";
import type { Mode } from "../../core/mode.ts";
import type { FightNode } from "../../core/nodes.ts";
import { phraseOf, startsWith } from "../../core/phrases.ts";
import { Refusal } from "../../core/run.ts";
import { renderText } from "../../core/text.ts";
import { dialogue } from "../dialogue/dialogue.ts";

/** Between rounds a fight is a choice like any other, with health bars, and perhaps with words for its options. */
export const fight: Mode<FightNode> = {
  ...dialogue,
  name: "fight",
  savesOnQuit: true,

  parse(run, node, input, memory) {
    if (!node.keys || /^\d+$/.test(input.normalize("NFKC"))) return dialogue.parse(run, node, input, memory);
    const words = phraseOf(input);
    const move = node.keys.findIndex((keys) => keys.some((key) => startsWith(words, phraseOf(key))));
    if (move >= 0 && dialogue.allows(run, node, move)) return { move };
    throw new Refusal(renderText(node.text, run).text.replace(/^.*\n/s, ""));
  },

  spell: (run, node, move) => node.keys?.[move]?.[0] ?? dialogue.spell(run, node, move),

  describe: (run, node) => ({ ...dialogue.describe(run, node), awaiting: node.keys ? "command" : "choice" }),

  view: (run, { fighters }) => ({
    fighters: fighters.map(({ name, slot }) => ({ name, health: run.get(slot), max: nth(run.game.slots, slot).max })),
  }),
};
