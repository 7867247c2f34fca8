import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import { describeThing, sentenceOn } from "../listing.ts";
import { canHold } from "../positions.ts";
import type { Scope } from "../scope.ts";
import { wordForVerb } from "../verbs.ts";
import type { IntentOnThing } from "./intents.ts";

const REFUSED_UNLESS_HELD = ["use", "give", "show", "put", "drop", "throw", "wear", "wield", "eat", "drink"];
const IMPOSSIBLE = [
  "open",
  "close",
  "lock",
  "unlock",
  "wear",
  "wield",
  "eat",
  "drink",
  "switch on",
  "turn off",
  "switch",
];

/** Gives what Wend says where no rule applies. It throws a Refusal where the rest of the line would make no sense. */
export function usualAnswer(scope: Scope, intent: IntentOnThing): string {
  const { verb, thing: index, target } = intent;
  const { words } = scope;
  const thing = scope.thing(index);
  const isHeld = scope.isHeld(index);
  const isFelt = scope.felt.includes(index) && !(verb === "open" && scope.isInState(index, "locked"));
  if (isFelt || (verb === "examine" && !scope.isLit)) throw new Refusal(words.tooDark);
  if (verb === "examine") return describeThing(scope.run, thing);
  const carrier = scope.inView.includes(index)
    ? undefined
    : scope.people.find((each) => scope.within(each).includes(index));
  if (carrier !== undefined) throw new Refusal(sentenceOn(words.belongsTo, scope.thing(carrier)));
  if (verb === "get") throw new Refusal(isHeld ? words.alreadyHeld : words.cannotTake);
  if (REFUSED_UNLESS_HELD.includes(verb) && !isHeld && (thing.heldSlot !== undefined || verb === "drop"))
    throw new Refusal(words.notHeld);
  const aboutState = answerOnState(scope, intent);
  if (aboutState !== undefined) return aboutState;
  if (verb === "drop" && target === undefined) throw new Refusal(words.cannotDrop);
  if (["use", "eat", "drink"].includes(verb) && target === undefined && thing.isKept) return words.keepForLater;
  // The names of one piece of scenery may be of different things, as "racks, wine" are.
  const isSeveral = thing.kind === "scenery" && thing.names.length > 1;
  if (IMPOSSIBLE.includes(verb) && !isSeveral)
    return sentenceOn(words.cannotDo, thing, { verb: wordForVerb(words, verb) });
  const answers: Record<string, string> = {
    attack: words.noFight,
    go: words.closeEnough,
    enter: intent.narrower ? words.nothingHappens : words.closeEnough,
    follow: words.closeEnough,
    remove: isHeld ? words.noNeedToRemove : words.cannotTake,
    give: words.notWanted,
    show: words.notInterested,
    put: words.noPlaceForIt,
    drop: words.noPlaceForIt,
    listen: words.nothingHeard,
    smell: words.nothingSmelt,
    touch: words.nothingFelt,
  };
  return (Object.hasOwn(answers, verb) && answers[verb]) || words.nothingHappens;
}

/** Says why a thing that can be opened, locked, switched or filled will not be now. */
function answerOnState(scope: Scope, { verb, thing, target }: IntentOnThing): string | undefined {
  const { words } = scope;
  const saying = (wording: string, state: string, about = thing): string =>
    sentenceOn(wording, scope.thing(about), { state });
  const [isOpen, isLocked, isOn] = (["open", "locked", "on"] as const).map((state) => scope.isInState(thing, state));
  const { key } = scope.thing(thing);
  if (["open", "unlock", "lock"].includes(verb) && isLocked !== undefined && target !== undefined && target !== key)
    return words.wrongKey;
  if (verb === "use" && target !== undefined && scope.thing(thing).isKey && scope.isInState(target, "locked"))
    return words.wrongKey;
  if (verb === "open" && isLocked) return saying(words.isInState, words.stateLocked);
  if (verb === "open" && isOpen) return saying(words.isAlready, words.stateOpen);
  if (verb === "close" && isOpen === false) return saying(words.isAlready, words.stateShut);
  if (verb === "lock" && isLocked !== undefined)
    return isLocked ? saying(words.isAlready, words.stateLocked) : words.noKey;
  if (verb === "unlock" && (isLocked ?? isOpen) !== undefined)
    return isLocked ? words.noKey : saying(words.isInState, words.stateUnlocked);
  if ((verb === "switch on" || verb === "light") && isOn) return saying(words.isAlready, words.stateOn);
  if (verb === "turn off" && isOn === false) return saying(words.isAlready, words.stateOff);
  const { holds } = scope.world.things[target ?? NONE] ?? {};
  if (verb !== "put" || target === undefined || !holds) return undefined;
  if (scope.isInState(target, "open") === false) return saying(words.isInState, words.stateShut, target);
  return canHold(holds, thing, scope.thing(thing)) ? undefined : words.doesNotFit;
}
