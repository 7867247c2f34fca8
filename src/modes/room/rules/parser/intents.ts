import type { Order } from "../../../../core/mode.ts";
import { renderText } from "../../../../core/render-text.ts";
import { NONE } from "../../../../core/state.ts";
import { type Phrase, textOf } from "../../../../engine/typed/phrases.ts";
import type { Preposition } from "../grammar.ts";
import { refinesOneThing } from "../rivalry.ts";
import type { Scope } from "../scope.ts";
import { NEEDING_LIGHT } from "../verbs.ts";
import type { Command } from "../world.ts";
import { remember } from "./nouns.ts";

/** A verb as the player said it. */
export interface Verb {
  readonly verb: string;
  /** A word such as "toss" is tried first, and then the verb that it stands for. */
  readonly narrower?: string;
  readonly said: Phrase;
}

/** A verb with its things, once the words have been understood. */
export interface Intent extends Omit<Verb, "said"> {
  readonly thing?: number;
  readonly target?: number;
  /** These are what the word before the second thing can mean. */
  readonly joints?: readonly Preposition[];
  readonly exit?: number;
  readonly direction?: string;
  /** The player asks for this many of a counted item. */
  readonly count?: number;
}

export type IntentOnThing = Intent & { readonly thing: number };

export const verbsOf = ({ verb, narrower }: Intent): string[] => (narrower ? [narrower, verb] : [verb]);

/** Gives the rule that was written for this very verb and these very things, or that catches them. It never guesses. */
export function ruleFor(scope: Scope, intent: Intent): Command | undefined {
  const { thing, target, exit, count, joints = [] } = intent;
  const direction = scope.node.exits[exit ?? NONE]?.direction ?? intent.direction ?? "";
  const isCaught = (command: Command): boolean =>
    command.spares?.includes(direction) === false && (command.thing ?? thing) === thing;
  // Under a box is not in it.
  const holder = scope.world.things[target ?? NONE]?.holds;
  const isElsewhere = holder !== undefined && joints.length > 0 && !joints.includes(holder.preposition);
  const isNamed = (command: Command): boolean =>
    command.thing === thing &&
    command.target === target &&
    command.exit === exit &&
    !command.isOneOf === !count &&
    !(isElsewhere && command.carrying === "drop");
  const isOfOneThing = (command: Command): boolean =>
    command.origin !== undefined && command.thing === thing && command.target === undefined;
  for (const verb of verbsOf(intent)) {
    const canSee = scope.isLit || !NEEDING_LIGHT.has(verb);
    const hasVerb = ({ verbs }: Command): boolean => verbs.includes(verb);
    const isOwnPart = scope.commands.some((each) => hasVerb(each) && isNamed(each) && refinesOneThing(each));
    const command = scope.find(
      (each) =>
        hasVerb(each) &&
        (each.spares ? isCaught(each) : canSee && (isNamed(each) || (isOwnPart && isOfOneThing(each)))),
    );
    if (command) return command;
  }
  return undefined;
}

/**
 * Finds what these very words do, if they spell an allowed move. It comes before any grammar, so that no name ("in
 * tray", "Now and Then") and no synonym of an author's can put a move out of reach.
 */
export function intentSpelled(scope: Scope, words: Phrase): Intent | undefined {
  const text = textOf(words);
  const spelled = scope.find(({ readings }) => readings.includes(text));
  const verb = spelled?.verbs[spelled.readings.indexOf(text)];
  if (!spelled || verb === undefined) return undefined;
  const { thing, target, exit, isOneOf } = spelled;
  return { verb, thing, target, exit, count: isOneOf ? 1 : undefined };
}

export function commandSpelled(scope: Scope, words: Phrase): Command | undefined {
  const intent = intentSpelled(scope, words);
  return intent && ruleFor(scope, intent);
}

export function follow(scope: Scope, command: Command): Order {
  const { move, says, thing, exit } = command;
  if (thing !== undefined) remember(scope, thing);
  if (move === undefined) return { answer: renderText(says, scope.run).text };
  if (exit !== undefined) scope.memory.from = scope.run.game.places[scope.node.place]?.id ?? "";
  return { move };
}
