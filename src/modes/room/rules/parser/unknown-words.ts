import { Refusal } from "../../../../core/run.ts";
import { fill } from "../../../../core/words/words.ts";
import { type Phrase, phraseOf, startsWith, textOf } from "../../../../engine/typed/phrases.ts";
import type { Scope } from "../scope.ts";
import { listedIn, typedKey, usualVerbs } from "../verbs.ts";
import { knownWays } from "./going.ts";
import { shortened, thingsCalled, withSuggestion } from "./nouns.ts";

/** Says why a command that begins with no verb was not understood. */
export function unknownStart(scope: Scope, typed: Phrase): Refusal {
  const { words } = scope.run.game;
  // These act on the whole play and not in a room: see spoken-commands.ts.
  const spoken = ["undo", "save", "restore", "load", "restart", "quit", words.undo, words.save, words.load, words.quit];
  const alone = spoken.find((word) => phraseOf(word).length > 0 && startsWith(typed, phraseOf(word)));
  if (alone !== undefined) return new Refusal(fill(words.onItsOwn, { word: alone }));

  const way = scope.world.directions.find(({ phrase }) => startsWith(typed, phrase));
  if (way) return new Refusal(fill(words.understoodOnly, { word: textOf(way.phrase) }));

  const hasSpaces = !/^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(typed[0] ?? "");
  const [thing] = thingsCalled(scope, typed.slice(0, hasSpaces ? 1 : 2), {});
  if (thing !== undefined) return new Refusal(fill(words.verbFirst, { thing: scope.thing(thing).name }));

  const word = hasSpaces ? (typed[0] ?? "") : textOf(typed);
  const names = typed.length === 1 ? scope.inView.flatMap((index) => scope.thing(index).names.flat()) : [];
  // Every game knows these verbs, so suggesting one gives nothing away.
  const verbs = usualVerbs(words).flatMap((verb) => listedIn(words, typedKey("verb", verb)).slice(0, 2));
  const known = [...verbs, ...spoken, ...knownWays(scope), ...names]
    .filter((each) => each.length > 2)
    .map((each) => each.toLowerCase());
  const message = fill(words.unknownVerb, { word: shortened(word) });
  return new Refusal(withSuggestion(words, message, word, known, words.tryHelp));
}
