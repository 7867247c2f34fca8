import { nth } from "../../../core/lists.ts";
import type { Mode, Rules } from "../../../core/mode.ts";
import { renderText } from "../../../core/render-text.ts";
import { Refusal } from "../../../core/run.ts";
import { dialogue } from "../../../engine/dialogue/dialogue.ts";
import { shownMoves } from "../../../engine/dialogue/options.ts";
import { playerOf } from "../../../engine/saves/names.ts";
import { currentNode } from "../../../engine/step.ts";
import { type Phrase, phraseOf, startsWith } from "../../../engine/typed/phrases.ts";
import { firstCommand, hasCommand, withoutCourtesies } from "../../../engine/typed/sentences.ts";
import { spokenCommand } from "../../../engine/typed/spoken-commands.ts";
import type { FightNode } from "./fight.ts";
import { parseDeed } from "./typed-deed.ts";

/** Between rounds a fight is a choice like any other, with health bars, and perhaps with words for its options. */
const rules: Rules<FightNode> = {
  ...dialogue,
  kind: "fight",

  parse(run, node, input, memory) {
    if (!node.keys || /^\d+$/.test(input.normalize("NFKC"))) return dialogue.parse(run, node, input, memory);
    const { words, rest } = firstCommand(input);
    const isTyped = (key: Phrase): boolean => key.length > 0 && startsWith(withoutCourtesies(words), key);
    const move = node.keys.findIndex((keys) => keys.map(phraseOf).some(isTyped));
    if (move >= 0 && dialogue.allows(run, node, move)) return { move, rest: hasCommand(rest) ? rest : undefined };
    const deed = parseDeed(run, node, withoutCourtesies(words));
    if (deed) return { ...deed, rest: hasCommand(rest) ? rest : undefined };
    const question = renderText(node.text, run).text.replace(/^.*\n/s, "");
    throw new Refusal(words.length > 0 ? `${run.game.words.notInFight} ${question}` : question);
  },

  spell: (run, node, move) => node.keys?.[move]?.[0] ?? dialogue.spell(run, node, move),

  describe: (run, node) => ({ ...dialogue.describe(run, node), awaiting: node.keys ? "command" : "choice" }),

  view: (run, node) => ({
    fighters: node.fighters.map(({ name, slot }) => ({
      name,
      health: run.get(slot),
      max: nth(run.game.slots, slot).max,
    })),
    moveKeys: node.keys?.flatMap((keys) => keys.slice(0, 1)),
    weapons: shownMoves(run, node).flatMap((move) => {
      const weapon = node.weapons?.[move];
      return weapon ? { ...weapon, move, name: renderText(weapon.name, run).text } : [];
    }),
  }),
};

export const fight: Mode = {
  name: "fight",
  rules: [rules],
  commandIn: ({ words }, { mode, awaiting }, input) =>
    mode === "fight" && awaiting === "command" ? spokenCommand(words, input) : undefined,
  savesOnQuit: (run) => currentNode(run).kind === "fight",

  // An opponent who has been beaten cannot be beaten again, so an item that an edit has given them is the player's.
  afterLoad(run, saved) {
    const player = playerOf(run.game);
    run.game.slots.forEach(({ kind, owner = "", id }, slot) => {
      if (kind !== "inventory" || saved.values.has(slot) || run.get(slot) === 0) return;
      const [defeated, held] = [
        saved.slotOf({ kind: "defeated", id: owner }),
        saved.slotOf({ kind, owner: player, id }),
      ];
      if (defeated === undefined || held === undefined || run.get(defeated) === 0) return;
      run.add(held, run.get(slot));
      run.set(slot, 0);
    });
  },
};
