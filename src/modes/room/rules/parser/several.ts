import type { Order } from "../../../../core/mode.ts";
import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import { fill } from "../../../../core/words/words.ts";
import { isSamePhrase, type Phrase, textOf } from "../../../../engine/typed/phrases.ts";
import { sentenceOn } from "../listing.ts";
import type { Scope } from "../scope.ts";
import { commandFor } from "./guesses.ts";
import { ruleFor, type Verb } from "./intents.ts";
import { keyOf, notFound, ownName, thingsCalled } from "./nouns.ts";
import { obey } from "./obey.ts";
import { afterPreposition, cutsIn, oneThing } from "./objects.ts";

const TAKING_ALL = ["get", "drop", "put", "examine"];

/** Turns "take all", "put all keys in the box", "drop them" or "empty the box" into a command for each thing. */
export function forSeveral(scope: Scope, verb: Verb, object: Phrase): Order | undefined {
  if (scope.inSight.some((thing) => isSamePhrase(ownName(scope, thing), scope.bare(object)))) return undefined;
  const length = [1, 2].find((each) => scope.is("all", object.slice(0, each)));
  const them = scope.memory.them?.split("\n") ?? [];
  const isThem = [1, 2].find((each) => scope.is("them", object.slice(0, each)));
  const [tail = 0] = [isThem, length].filter((each) => each !== undefined);
  if (
    isThem &&
    !length &&
    (object.length === tail || scope.is("all", object[tail]) || cutsIn(scope, object)[0] === tail)
  ) {
    const things = scope.inSight.filter((thing) => them.includes(keyOf(scope.thing(thing))));
    const rest = object.slice(tail).filter((word) => !scope.is("all", word));
    return things.length > 0 ? forEach(scope, verb.said, things, rest) : undefined;
  }
  if (length === undefined) return undefined;
  if (!TAKING_ALL.includes(verb.verb)) throw new Refusal(scope.words.oneAtATime);
  return forEverything(scope, verb, object.slice(length));
}

function forEach(scope: Scope, verb: Phrase, things: readonly number[], tail: Phrase = []): Order {
  scope.memory.them = things.map((thing) => keyOf(scope.thing(thing))).join("\n");
  return { rest: things.map((thing) => textOf([...verb, ...ownName(scope, thing), ...tail])).join("\n") };
}

/** `words` is what follows "all": perhaps a name, a place, and what to leave out, the last two in either order. */
function forEverything(scope: Scope, { verb, said }: Verb, words: Phrase): Order {
  const marks = words.flatMap((word, index) =>
    scope.is("except", word) || (scope.prepositions(word).length > 0 && !scope.is("for", word)) ? index : [],
  );
  const clauseAt = (start = words.length): Phrase =>
    words.slice(
      start,
      marks.find(
        (mark) =>
          mark >= afterPreposition(scope, words, start) &&
          scope.is("except", words[mark]) !== scope.is("except", words[start]),
      ),
    );
  const exception = clauseAt(marks.find((mark) => scope.is("except", words[mark])));
  const place = clauseAt(marks.find((mark) => !scope.is("except", words[mark])));
  const kind = words
    .slice(0, marks[0])
    .filter((word) => word !== "of" && !scope.is("here", word) && !scope.is("them", word));
  const called = (name: Phrase): number[] => {
    const found = thingsCalled(scope, name);
    if (found.length === 0) throw notFound(scope, name);
    return found;
  };
  const spared = namesIn(scope, exception.slice(1)).flatMap(called);
  const placeName = place.slice(afterPreposition(scope, place, 0));
  const isFloor = placeName.length === 0 || scope.is("here", scope.bare(placeName));
  const gap: [Phrase, Phrase] = [[...said, "all", ...kind, ...place.slice(0, 1)], exception];
  const target = isFloor ? undefined : oneThing(scope, "", placeName, gap);
  const isWanted = (thing: number): boolean => !spared.includes(thing) && thing !== target;
  const things = (kind.length > 0 ? called(kind) : scope.inView).filter(isWanted);

  if (verb === "examine") return examineAll(scope, things);
  if (verb === "get") return takeAll(scope, things, target);
  const isDressed = (thing: number): boolean =>
    kind.length === 0 && scope.thing(thing).states?.inUse === undefined && scope.isInState(thing, "worn") === true;
  const held = things.filter((thing) => scope.isHeld(thing) && !isDressed(thing));
  const loose = target === undefined ? held.filter((thing) => commandFor(scope, { verb: "drop", thing })) : held;
  if (loose.length === 0) return { answer: scope.words.nothingToDrop };
  if (target === undefined) return forEach(scope, ["drop"], loose);
  if (scope.isInState(target, "open") === false) return obey(scope, { verb: "put", thing: loose[0] ?? 0, target });
  return forEach(scope, said, loose, [place[0] ?? "", ...ownName(scope, target)]);
}

function namesIn(scope: Scope, words: Phrase): Phrase[] {
  const names: string[][] = [[]];
  for (const word of words) {
    if (word === "," || scope.is("and", word)) names.push([]);
    else if (!scope.is("for", word)) names.at(-1)?.push(word);
  }
  return names.filter((name) => name.length > 0);
}

/** With no source, it leaves alone what is in the player's own bags. */
export function takeAll(scope: Scope, among: readonly number[], source?: number): Order {
  const { words } = scope;
  if (source !== undefined && scope.thing(source).holds && scope.isInState(source, "open") === false)
    throw new Refusal(sentenceOn(words.isInState, scope.thing(source), { state: words.stateShut }));
  const stowed = scope.inView.flatMap((thing) => (scope.isHeld(thing) ? scope.within(thing) : []));
  const there = source === undefined ? undefined : scope.within(source);
  const things = among.filter((thing) => {
    const { heldSlot } = scope.thing(thing);
    if (heldSlot === undefined || (there ? !there.includes(thing) : stowed.includes(thing))) return false;
    // Of a counted item there may be more to take.
    if (scope.isHeld(thing) && scope.run.game.slots[heldSlot]?.max === 1) return false;
    const command = commandFor(scope, { verb: "get", thing });
    return command !== undefined && (command.move !== undefined || command.origin !== undefined);
  });
  if (things.length > 0)
    return forEach(scope, ["get"], things, source === undefined ? [] : ["from", ...ownName(scope, source)]);
  if (!scope.isLit) throw new Refusal(words.tooDark);
  if (source !== undefined && there?.length && scope.people.includes(source))
    throw new Refusal(sentenceOn(words.belongsTo, scope.thing(source)));
  // Not a refusal: the player has what they wanted, so the rest of the line still makes sense.
  return { answer: source === undefined ? words.nothingToTake : words.nothingThere };
}

/** Each description has its thing's name before it. A rule that does something is left for a look of its own. */
function examineAll(scope: Scope, things: readonly number[]): Order {
  if (!scope.isLit) throw new Refusal(scope.words.tooDark);
  const isMove = (thing: number): boolean => ruleFor(scope, { verb: "examine", thing })?.move !== undefined;
  const lines = things
    .filter((thing) => !isMove(thing))
    .map((thing) => {
      const { answer = "" } = obey(scope, { verb: "examine", thing });
      return fill(scope.words.ownedThing, { who: scope.thing(thing).name, thing: answer });
    });
  const { rest } = forEach(scope, ["examine"], things.filter(isMove));
  return { answer: lines.join("\n") || (rest ? undefined : scope.words.nothingThere), rest };
}

/** Takes all that a holder has, and puts it where the player says. */
export function empty(scope: Scope, holder: number, into: number | undefined): Order {
  const order = takeAll(scope, scope.inView, holder);
  const joint = scope.world.things[into ?? NONE]?.holds?.preposition ?? "on";
  const putting = into !== undefined && order.rest ? `\nput them ${joint} ${textOf(ownName(scope, into))}` : "";
  return { ...order, rest: order.rest && order.rest + putting };
}
