import { nth } from "../../../../core/lists.ts";
import type { Order } from "../../../../core/mode.ts";
import { countedName } from "../../../../core/notices.ts";
import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import { fill } from "../../../../core/words/words.ts";
import { textOf } from "../../../../engine/typed/phrases.ts";
import { stowedIn } from "../listing.ts";
import { countIn } from "../positions.ts";
import type { Scope } from "../scope.ts";
import type { Command } from "../world.ts";
import { commandFor, lacksSecondThing, nearMiss } from "./guesses.ts";
import { follow, type IntentOnThing, ruleFor } from "./intents.ts";
import { ownName, remember } from "./nouns.ts";
import { askForSecond, offering } from "./questions.ts";
import { usualAnswer } from "./usual-answers.ts";

/** Counting out goes one by one, so it has a limit. */
const MOST_COUNTED = 10_000;

/** Follows the rule that a command means. Where there is none, it answers, asks or hints, and changes nothing. */
export function obey(scope: Scope, typed: IntentOnThing): Order {
  const intent = settled(scope, typed);
  const { verb, thing, target, count } = intent;
  const weapon = verb === "attack" ? target : undefined;
  const wielding = weapon === undefined ? undefined : ruleFor(scope, { verb: "wield", thing: weapon });
  const command = commandFor(scope, intent);
  remember(scope, thing);
  if (weapon !== undefined && wielding?.move !== undefined && !wielding.origin && command?.move !== undefined)
    return { move: wielding.move, rest: `attack ${textOf(ownName(scope, thing))}` };
  if (command?.isOneOf && count) return countOut(scope, command, count);
  if (command) return follow(scope, command);

  if (lacksSecondThing(scope, intent)) throw askForSecond(scope, intent);
  const answer = usualAnswer(scope, intent);
  const missed = nearMiss(scope, intent);
  return { answer: missed ? offering(scope, missed, answer) : answer };
}

/** Works out what a command's count and second thing come to, given where its thing is. */
function settled(scope: Scope, intent: IntentOnThing): IntentOnThing {
  const { verb, thing, target, joints = [], count } = intent;
  const { heldSlot = NONE, position, states } = scope.thing(thing);
  const holder = scope.world.things[target ?? NONE];
  const isPile = position !== undefined && "piles" in position;
  const hasOwnRule = (): boolean => ruleFor(scope, { ...intent, count: undefined })?.target !== undefined;
  const again = (changes: Partial<IntentOnThing>): IntentOnThing => settled(scope, { ...intent, ...changes });

  if (
    verb === "remove" &&
    !scope.isHeld(thing) &&
    !ruleFor(scope, intent) &&
    (target !== undefined || heldSlot !== NONE)
  )
    return again({ verb: "get", narrower: undefined });
  // Other languages have one word for lighting a lamp and for switching on a radio.
  const isSwitching = verb === "light" && !/^en\b/.test(scope.run.game.language ?? "en") && states?.on !== undefined;
  if (isSwitching && !ruleFor(scope, intent)) return again({ verb: "switch on", narrower: undefined });
  if (verb === "close" && target !== undefined && scope.thing(thing).key === target && !hasOwnRule())
    return again({ verb: "lock", narrower: undefined, joints: ["with"] });
  if (verb === "drop" && holder?.holds && !hasOwnRule()) return again({ verb: "put", narrower: undefined });
  if (verb === "get" && target !== undefined && joints.some((joint) => ["from", "in", "on"].includes(joint))) {
    const isWithin = scope.within(target).includes(thing);
    if (holder?.holds && !isWithin && !scope.isHeld(thing) && !hasOwnRule()) throw new Refusal(scope.words.notThere);
    if (!(isPile && isWithin) && !hasOwnRule()) return again({ target: undefined });
  }
  // What stands still and holds nothing is as good as the floor, unless the author has a say in dropping.
  const isSurface = holder && !holder.holds && holder.kind !== "character" && holder.heldSlot === undefined;
  if ((verb === "put" || verb === "drop") && isSurface && joints.includes("on") && !ruleFor(scope, intent)) {
    const dropping = ruleFor(scope, { verb: "drop", thing });
    const isPlain = dropping?.origin === undefined || dropping.move === undefined;
    if (isPlain && !nearMiss(scope, intent)) return again({ verb: "drop", narrower: undefined, target: undefined });
  }
  if (!count) return intent;
  if (!isPile || !["get", "drop", "put"].includes(verb)) return { ...intent, count: undefined };
  const source = verb === "get" && target === undefined ? sourceOf(scope, thing) : target;
  return count < available(scope, { ...intent, target: source })
    ? { ...intent, target: source }
    : { ...intent, count: undefined };
}

/** Gives the holder to take a counted item from, if none lies on the floor. */
function sourceOf(scope: Scope, thing: number): number | undefined {
  if (countIn(scope.run, scope.thing(thing), scope.node.place) > 0) return undefined;
  return scope.inView.find((each) => scope.thing(each).holds && scope.within(each).includes(thing));
}

/** Gives how many of a counted item a command could move. */
function available({ run, node, world }: Scope, { verb, thing, target }: IntentOnThing): number {
  const item = nth(world.things, thing);
  const held = run.get(item.heldSlot ?? NONE);
  if (verb !== "get") return held;
  const space = (run.game.slots[item.heldSlot ?? NONE]?.max ?? 0) - held;
  return Math.min(space, countIn(run, item, world.things[target ?? NONE]?.holds?.place ?? node.place));
}

export function countOut(scope: Scope, { move, thing = NONE, target, verbs }: Command, times: number): Order {
  const { words } = scope;
  if (times > MOST_COUNTED) throw new Refusal(words.tooManyCommands);
  const counted = countedName(words, { name: scope.thing(thing).name, count: times });
  const holder = verbs[0] === "put" ? scope.world.things[target ?? NONE] : undefined;
  const wording = verbs[0] === "get" ? words.taken : holder ? stowedIn(words, holder) : words.dropped;
  return { move, times, answer: fill(wording, { thing: counted, holder: holder?.definite ?? "" }) };
}
