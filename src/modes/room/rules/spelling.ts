import type { GameData } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import { jointOf, wordForJoint, wordForVerb } from "./verbs.ts";
import { type RoomNode, type Rule, worldOf } from "./world.ts";

/** Gives the plainest line that means a rule. It is in English, which every game reads, unless it is for the player. */
export function spellCommand(
  game: GameData,
  { exits }: Pick<RoomNode, "exits">,
  rule: Pick<Rule, "verbs" | "thing" | "target" | "exit" | "isOneOf">,
  verb = nth(rule.verbs, 0),
  isForPlayer = false,
): string {
  const [first, second] = [rule.thing, rule.target].map((index) => worldOf(game).things[index ?? NONE]);
  const joint = verb === "put" && second?.holds ? second.holds.preposition : jointOf(verb);
  const said = verb === "ask for" ? "ask" : verb;
  const words = [
    isForPlayer ? wordForVerb(game.words, said) : said,
    rule.isOneOf && "1",
    exits[rule.exit ?? NONE]?.direction ?? first?.name.toLowerCase(),
    second && (isForPlayer ? wordForJoint(game.words, joint, verb) : joint),
    second?.name.toLowerCase(),
  ];
  // Commands are written to files. The parser takes controls for spaces too.
  return words
    .filter(Boolean)
    .join(" ")
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ");
}
