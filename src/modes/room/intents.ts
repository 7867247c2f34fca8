import type { Order } from "../../core/mode.ts";
import { Refusal } from "../../core/run.ts";
import { renderText } from "../../core/text.ts";
import type { Command } from "../../core/world.ts";
import type { Scene } from "./scene.ts";

/** A verb with its things, once the words have been understood. */
export interface Intent {
  readonly verb: string;
  readonly thing: number;
  readonly target?: number;
}

/** These mean one thing each, and never stand in for another verb. */
export const PLAIN_VERBS = new Set(["get", "drop", "examine", "talk", "attack", "go"]);
const LOOKING = new Set(["examine", "read", "search"]);
/** What a player tries on a door or a lever, where the author wrote `use`. */
const HANDLING = new Set([
  "open",
  "close",
  "unlock",
  "push",
  "pull",
  "turn",
  "light",
  "climb",
  "enter",
  "fix",
  "ring",
  "play",
]);

export function follow(scene: Scene, command: Command): Order {
  const move = scene.moveOf(command);
  return move === undefined ? { answer: renderText(command.says, scene.run).text } : { move };
}

/** The command that an intent means, if any applies. The exact one comes first, then ever looser readings. */
export function commandFor(scene: Scene, { verb, thing, target }: Intent): Command | undefined {
  const has = (command: Command, wanted: string): boolean => command.verbs.includes(wanted);
  const isOn = (command: Command): boolean => command.thing === thing;
  const isAuthored = ({ origin, verbs }: Command): boolean => origin !== undefined && !PLAIN_VERBS.has(verbs[0] ?? "");
  const isMove = (command: Command): boolean => scene.moveOf(command) !== undefined;
  const isPair = (command: Command): boolean =>
    (isOn(command) && command.target === target) || (command.thing === target && command.target === thing);
  const isTool = verb === "use" || verb === "give" || HANDLING.has(verb);
  const isFixture = scene.thing(thing).heldSlot === undefined;

  const readings: (false | ((command: Command) => boolean))[] =
    target === undefined
      ? [
          // With the second thing left out, the rule that does something comes before the one that only asks for it.
          (command) => has(command, verb) && isOn(command) && command.target === undefined && isMove(command),
          (command) => has(command, verb) && isOn(command) && isMove(command),
          isTool &&
            ((command) => command.target === thing && isMove(command) && (verb !== "give" || has(command, "give"))),
          (command) => has(command, verb) && isOn(command),
          verb === "use" && ((command) => isOn(command) && isAuthored(command) && isMove(command)),
          verb === "use" && ((command) => isOn(command) && isAuthored(command)),
          HANDLING.has(verb) && isFixture && ((command) => isOn(command) && has(command, "use")),
          LOOKING.has(verb) && ((command) => isOn(command) && has(command, "examine")),
        ]
      : [
          (command) => has(command, verb) && isOn(command) && command.target === target,
          !PLAIN_VERBS.has(verb) && isPair,
          verb !== "give" && ((command) => has(command, verb) && isOn(command) && command.target === undefined),
          isPair,
        ];
  for (const fits of readings) {
    const command = fits && scene.find(fits);
    if (command) return command;
  }
  return undefined;
}

/** What Wend says where no command applies. */
export function usualAnswer(scene: Scene, { verb, thing }: Intent): Order {
  const { words } = scene.run.game;
  const { description, heldSlot } = scene.thing(thing);
  const isHeld = scene.isHeld(thing);
  if (LOOKING.has(verb)) return { answer: renderText(description, scene.run).text || words.nothingSpecial };
  if (verb === "talk") return { answer: words.noReply };
  if (verb === "attack") return { answer: words.noFight };
  if (verb === "get") throw new Refusal(isHeld ? words.alreadyHeld : words.cannotTake);
  if (verb === "drop") throw new Refusal(isHeld ? words.cannotDrop : words.notHeld);
  const needsHolding = ["use", "give", "wear", "wield", "eat", "drink"].includes(verb);
  if (needsHolding && heldSlot !== undefined && !isHeld) throw new Refusal(words.notHeld);
  return { answer: verb === "give" ? words.notWanted : words.nothingHappens };
}
