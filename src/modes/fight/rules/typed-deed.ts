import type { Order } from "../../../core/mode.ts";
import { renderText } from "../../../core/render-text.ts";
import { Refusal, type Run } from "../../../core/run.ts";
import { fill } from "../../../core/words/words.ts";
import type { Phrase } from "../../../engine/typed/phrases.ts";
import type { FightNode } from "./fight.ts";

export const DEED_VERBS = ["drink", "eat", "wield", "wear", "remove"];

/** Reads a command such as "drink tonic" in a duel. It gives undefined if the words are about something else. */
export function parseDeed(run: Run, { deeds = [] }: FightNode, typed: Phrase): Order | undefined {
  const { words, modes } = run.game;
  const use = modes.find(({ readUse }) => readUse)?.readUse?.(run, typed);
  if (use?.answer !== undefined) return { answer: use.answer };
  if (!use || !["use", ...DEED_VERBS].includes(use.verb)) return undefined;
  if (use.things.length === 0) throw new Refusal(words.notHeld);
  const fitting = use.things.flatMap(({ thing, command }) => {
    const deed = deeds.find(
      (each) => each.thing === thing && each.verbs.includes(use.verb) && run.test(each.condition),
    );
    return deed ? { ...deed, command } : [];
  });
  const [deed, other] = fitting;
  if (other || (deed && !use.isNamed))
    throw new Refusal(
      fill(words.whichThing, { list: fitting.map(({ command }) => command).join(words.listSeparator) }),
    );
  if (deed?.says !== undefined) return { answer: renderText(deed.says, run).text };
  return deed?.move === undefined ? undefined : { move: deed.move };
}
