import { capitalised } from "../../../core/capitalised.ts";
import { memoised } from "../../../core/lists.ts";
import type { Words } from "../../../core/words/words.ts";
import type { Preposition } from "./grammar.ts";

const setOf = (verbs: string): ReadonlySet<string> => new Set(verbs.split(", "));

/** These tell the player about the game, so a rule for any verb lets them by. */
export const REPORTS = setOf("look, inventory, exits, topics, score, map, help, verbose, brief, again, oops");
/** These make sense with no thing. */
export const STANDING_ALONE = setOf(
  "wait, listen, smell, jump, sit, lie, stand, sleep, wake, swim, sing, dance, shout, pray, think, hide, dig, knock, wave, yes, no",
);
export const NEEDING_LIGHT = setOf("examine, read, search");
export const NEEDING_HOLDING = setOf("use, give, show, drop");
/** These are said to someone, about a second thing. */
export const SPEAKING = setOf("ask, tell, ask for");

const JOINTS: Readonly<Record<string, Preposition>> = {
  use: "on",
  put: "in",
  drop: "in",
  pour: "on",
  get: "from",
  give: "to",
  show: "to",
  throw: "to",
  tie: "to",
  ask: "about",
  tell: "about",
  "ask for": "for",
};

/** Gives the preposition that a verb takes before its second thing. */
export const jointOf = (verb: string): Preposition => (Object.hasOwn(JOINTS, verb) && JOINTS[verb]) || "with";

/** Gives the key among the players' words for a verb, a class of words or a direction: "switch on" has `verbSwitchOn`. */
export const typedKey = (prefix: "verb" | "typed" | "also", name: string): string =>
  prefix + name.split(" ").map(capitalised).join("");

export const listedIn = (words: Partial<Words>, key: string): string[] =>
  (words[key as keyof Words] ?? "")
    .split(/[,，、]/)
    .map((word) => word.trim())
    .filter(Boolean);

/** Gives the word that the player is shown for a verb. An author's own verb is shown as it is. */
export const wordForVerb = (words: Words, verb: string): string => listedIn(words, typedKey("verb", verb))[0] ?? verb;

/** In English, a thing is thrown at another. */
export function wordForJoint(words: Words, joint: Preposition, verb: string): string {
  const listed = listedIn(words, typedKey("typed", joint));
  return verb === "throw" && listed.includes("at") ? "at" : (listed[0] ?? joint);
}

/** Gives Wend's own verbs, in the order in which the players' words list them. `verbFirst` is a sentence. */
export const usualVerbs = memoised((words: object): readonly string[] =>
  Object.keys(words).flatMap((key) =>
    /^verb(?!First$)[A-Z]/.test(key)
      ? key
          .slice("verb".length)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()
      : [],
  ),
);
