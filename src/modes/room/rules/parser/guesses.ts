import { slotsRead } from "../../../../core/expression.ts";
import type { Game } from "../../../../core/game.ts";
import { memoised } from "../../../../core/lists.ts";
import { staysIn } from "../commands.ts";
import type { Scope } from "../scope.ts";
import { NEEDING_HOLDING, SPEAKING } from "../verbs.ts";
import type { Command } from "../world.ts";
import { type IntentOnThing, ruleFor, verbsOf } from "./intents.ts";

/** In these, it matters which thing is named first, and what the second is. */
const DIRECTED = new Set(["use", "give", "show", "put", "drop"]);
/** These mean one thing each, so they are never what a player meant by another verb. */
const PLAIN = new Set(["get", "drop", "examine", "talk", "attack", "go", ...SPEAKING]);
/** Nobody who types one of these is trying to work a thing. */
const IDLE = new Set(["examine", "talk", "attack", "go", "listen", "smell", "close", "lock", "remove", "drop", "get"]);

const VIOLENT = new Set(["break", "cut", "kick"]);
const NEEDING_A_TOOL = new Set(["open", "unlock", "light", "burn", "fix", "cut", "break"]);

const isMove = ({ move }: Command): boolean => move !== undefined;
const isAuthors = ({ origin, spares }: Command): boolean => origin !== undefined && !spares;
const hasVerbOf = (intent: IntentOnThing, { verbs }: Command): boolean =>
  verbsOf(intent).some((verb) => verbs.includes(verb));

const watchedSlots = memoised(
  ({ triggers }: Game) => new Set(triggers.flatMap(({ condition }) => slotsRead(condition))),
);

/** A rule that leads away, harms the player or may set off a trigger is followed only when it is asked for in full. */
function isSafe({ run, node }: Scope, command: Command): boolean {
  const { game } = run;
  const mayHarm = ({ slot, op, value }: Command["effects"][number]): boolean =>
    watchedSlots(game).has(slot) ||
    (game.slots[slot]?.kind === "status" && !(op === "add" && typeof value === "number" && value >= 0));
  return staysIn(game, node, command) && !command.effects.some(mayHarm);
}

/** Gives the rule that a command means, in whichever way it was worded. Its verb is the command's, but for keys. */
export function commandFor(scope: Scope, intent: IntentOnThing): Command | undefined {
  const { thing, target } = intent;
  if (isOutranked(scope, intent)) return withSecondThing(scope, intent);
  const exact = ruleFor(scope, intent);
  if (exact && (isMove(exact) || exact.origin !== undefined)) return exact;
  const other = target === undefined ? withSecondThing(scope, intent) : inOtherWords(scope, intent, target);
  return other ?? withKey(scope, intent.verb, thing, target) ?? exact;
}

const involvesKey = (scope: Scope, { thing, target }: Command): boolean =>
  [thing, target].some((each) => each !== undefined && scope.thing(each).isKey);

/** A rule that only answers, as "You need a key" does, gives way to one before it that works with a key at hand. */
export function isOutranked(scope: Scope, intent: IntentOnThing): boolean {
  const exact = intent.target === undefined && !SPEAKING.has(intent.verb) ? ruleFor(scope, intent) : undefined;
  if (!exact || isMove(exact) || !isAuthors(exact)) return false;
  return fullerRules(scope, intent).some((each) => each.rank < exact.rank && isMove(each) && involvesKey(scope, each));
}

/** These rules have the command's verb and its thing, and another thing besides. */
export const fullerRules = (scope: Scope, intent: IntentOnThing): Command[] =>
  scope.filter(
    (command) =>
      command.target !== undefined &&
      !command.isOneOf &&
      hasVerbOf(intent, command) &&
      (command.thing === intent.thing || (command.target === intent.thing && isAuthors(command))),
  );

/** Says whether a command lacks the second thing of a rule that would change the game. */
export function lacksSecondThing(scope: Scope, intent: IntentOnThing): boolean {
  const { verb, thing, target } = intent;
  if (target !== undefined) return false;
  const suits = (tool = thing): boolean => !scope.thing(tool).isKey || verb === "open" || verb === "unlock";
  const isTool = (each: Command): boolean =>
    each.target === thing && each.verbs.includes("use") && isMove(each) && suits(each.thing);
  const needsTool =
    NEEDING_A_TOOL.has(verb) && scope.thing(thing).heldSlot === undefined && scope.find(isTool) !== undefined;
  return needsTool || fullerRules(scope, intent).some(isMove) || (verb === "put" && scope.isHeld(thing));
}

/** "Use key" is "use key on door" while that is the only thing that it can mean. */
function withSecondThing(scope: Scope, intent: IntentOnThing): Command | undefined {
  const { verb, thing } = intent;
  const { kind } = scope.thing(thing);
  const rules = fullerRules(scope, intent).filter(({ carrying }) => carrying !== "drop");
  const [first] = rules;
  if (!first || SPEAKING.has(verb)) return undefined;
  const moves = rules.filter(isMove);
  const [only = first] = moves;
  const isClear = moves.every((other) => other.thing === only.thing && other.target === only.target);
  // A player who names only the keg has not said what to use on it.
  const isNamed = only.thing === thing || (!DIRECTED.has(verb) && kind !== "character");
  const isObvious = involvesKey(scope, only) || (verb === "give" && scope.people.length === 1);
  const isMeant = isClear && isNamed && (!isMove(only) || isObvious || isSafe(scope, only));
  return isMeant ? ruleFor(scope, { ...intent, thing: only.thing, target: only.target }) : undefined;
}

function inOtherWords(scope: Scope, intent: IntentOnThing, target: number): Command | undefined {
  const { verb, thing, joints = [] } = intent;
  // "Cut rope with knife" is the knife's rule for cutting with the rope, and "give cat the fish" has no preposition.
  const isTurned = verb === "use" || joints.length === 0 || joints.includes("with");
  const turned = isTurned ? ruleFor(scope, { ...intent, thing: target, target: thing }) : undefined;
  if (turned && (turned.origin !== undefined || joints.length === 0)) return turned;
  // "Break window with brick" is "break window", but "use poison on rat" must not swallow it.
  const alone = SPEAKING.has(verb) ? undefined : ruleFor(scope, { ...intent, target: undefined });
  if (!alone) return undefined;
  const isHarmless = !isMove(alone) && alone.origin !== undefined;
  const fitsOwnRule = verb === "attack" || (joints.includes("with") && scope.thing(thing).key === target);
  return isHarmless || (alone.origin === undefined ? fitsOwnRule : !DIRECTED.has(verb)) ? alone : undefined;
}

/** With its key in hand, "unlock door" and "use key on door" are the same, whichever of them has the rule. */
function withKey(scope: Scope, verb: string, thing: number, target: number | undefined): Command | undefined {
  if (verb === "unlock" || verb === "open") {
    const isKeyFor = (command: Command): boolean =>
      command.target === thing &&
      command.verbs.includes("use") &&
      command.thing === (target ?? command.thing) &&
      scope.world.things[command.thing ?? -1]?.isKey === true;
    const rule = scope.thing(thing).kind === "character" ? undefined : scope.find(isKeyFor);
    if (rule) return ruleFor(scope, { verb: "use", thing: rule.thing, target: thing });
    return target !== undefined && scope.thing(thing).key === target ? unlocking(scope, thing) : undefined;
  }
  const [lock, other] = scope.inView.filter(
    (each) => scope.thing(each).key === thing && each === (target ?? each) && scope.isInState(each, "locked"),
  );
  return verb === "use" && lock !== undefined && other === undefined ? unlocking(scope, lock) : undefined;
}

const unlocking = (scope: Scope, thing: number): Command | undefined => ruleFor(scope, { verb: "unlock", thing });

/** Gives a rule that the player may have been after, to be asked about and not followed. */
export function nearMiss(scope: Scope, intent: IntentOnThing): Command | undefined {
  const { verb, thing, target } = intent;
  const isOffered = (command: Command): boolean => !command.isSecret && !command.spares && !command.isOneOf;
  const attacking = VIOLENT.has(verb) ? ruleFor(scope, { verb: "attack", thing }) : undefined;
  if (attacking && isMove(attacking) && !attacking.spares) return attacking;
  if (target !== undefined) {
    const isWeapon = verb === "use" && scope.thing(thing).states?.inUse !== undefined;
    const attack = isWeapon ? ruleFor(scope, { verb: "attack", thing: target }) : undefined;
    if (attack && isMove(attack)) return attack;
    const isOfBoth = ({ thing: one, target: other }: Command): boolean =>
      (one === thing && other === target) || (one === target && other === thing && verb !== "put");
    const isAlike = (each: Command): boolean => isAuthors(each) && !PLAIN.has(each.verbs[0] ?? "");
    const isStowing = (each: Command): boolean => each.carrying === "drop" && each.thing === thing;
    const mayBe = (each: Command): boolean => (isAlike(each) ? isMove(each) : DIRECTED.has(verb) && isStowing(each));
    return IDLE.has(verb) && verb !== "drop"
      ? undefined
      : scope.find((each) => isOffered(each) && isOfBoth(each) && mayBe(each));
  }
  const isOn = (command: Command): boolean => command.thing === thing && isOffered(command);
  if (verb === "use") {
    const works = (each: Command): boolean =>
      isOn(each) && each.target === undefined && !PLAIN.has(each.verbs[0] ?? "") && !each.verbs.includes("lock");
    return scope.find((each) => works(each) && isMove(each)) ?? scope.find((each) => works(each) && isAuthors(each));
  }
  const isUse = (each: Command): boolean =>
    isOn(each) && each.target === undefined && each.verbs.includes("use") && isAuthors(each) && isMove(each);
  const isAbsurd = NEEDING_HOLDING.has(verb) && scope.thing(thing).heldSlot === undefined && verb !== "drink";
  return isAbsurd || (IDLE.has(verb) && intent.narrower !== "read") ? undefined : scope.find(isUse);
}
