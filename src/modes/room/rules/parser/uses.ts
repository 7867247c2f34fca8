import { nth } from "../../../../core/lists.ts";
import type { Use } from "../../../../core/mode.ts";
import type { Run } from "../../../../core/run.ts";
import { type Phrase, startsWith, textOf, withoutArticles } from "../../../../engine/typed/phrases.ts";
import { inventoryOf } from "../listing.ts";
import { isHeld } from "../positions.ts";
import { type World, worldOf } from "../world.ts";
import { bestNamed } from "./names.ts";

/** Reads a command such as "drink tonic" away from any room, where only what is held can be named. */
export function readUse(run: Run, typed: Phrase): Use | undefined {
  const { things, verbs, grammar } = worldOf(run.game);
  const verbAt = (words: Phrase): World["verbs"][number] | undefined =>
    verbs.find(({ phrase }) => startsWith(words, phrase));
  // "Take the mail off" is "take off the mail".
  const turned = [...typed.slice(0, 1), ...typed.slice(1).slice(-1), ...typed.slice(1, -1)];
  const words = (verbAt(turned)?.phrase.length ?? 0) > (verbAt(typed)?.phrase.length ?? 0) ? turned : typed;
  const found = verbAt(words);
  if (!found) return undefined;
  const verb = found.broader ?? found.verb;
  const held = things.flatMap((thing, index) => (run.test(isHeld(thing)) ? index : []));
  const name = withoutArticles(words.slice(found.phrase.length), grammar.articles);
  const named = name.length > 0 ? bestNamed(things, held, name) : held;
  return {
    verb,
    things: named.map((thing) => ({ thing, command: `${textOf(found.phrase)} ${nth(things, thing).name}` })),
    isNamed: name.length > 0,
    answer: verb === "inventory" ? inventoryOf(run) : undefined,
  };
}
