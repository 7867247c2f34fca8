import type { Memory, Order } from "../../../../core/mode.ts";
import { Refusal, type Run } from "../../../../core/run.ts";
import { type Phrase, phraseOf, textOf } from "../../../../engine/typed/phrases.ts";
import { firstCommand, hasCommand, withoutCourtesies, withVerbFirst } from "../../../../engine/typed/sentences.ts";
import { Scope } from "../scope.ts";
import type { RoomNode } from "../world.ts";
import { directionCalled, exitCalled, noteCompany } from "./going.ts";
import { isOutranked } from "./guesses.ts";
import { commandSpelled, follow, intentSpelled, ruleFor } from "./intents.ts";
import { isName, keyOf, thingsCalled } from "./nouns.ts";
import { countOut, obey } from "./obey.ts";
import { cutsIn } from "./objects.ts";
import { answering, corrected, Interruption } from "./questions.ts";
import { parseSentence, withVerbWhole } from "./sentence.ts";
import { addressed } from "./speech.ts";

const LONGEST_LINE = 2000;

/** Takes the first command of a line, and leaves the others as the rest, each after a line feed. */
export function parseLine(run: Run, node: RoomNode, input: string, memory: Memory, refused?: string): Order {
  const { words: wording } = run.game;
  // The limit is on what was typed. "Take all" may grow past it.
  if (input.length > LONGEST_LINE && !input.startsWith("\n")) throw new Refusal(wording.tooManyCommands);
  const scope = new Scope(run, node, memory);
  const [line = "", ...later] = input.trim().split("\n");
  const names = scope.inSight.flatMap((thing) => scope.thing(thing).names);
  const whole = line === "?" ? ["help"] : phraseOf(line);
  const isSpelled = line === "?" || commandSpelled(scope, whole) !== undefined;
  const { words, rest } = isSpelled ? { words: whole, rest: "" } : firstCommand(line, names);
  if (words.length === 0) throw new Refusal(wording.typeACommand);
  const verb = scope.verbAt(words);
  if (verb?.verb === "oops" && !isSpelled && !input.startsWith("\n")) {
    const spelling = corrected(scope, refused, words.slice(verb.phrase.length));
    if (spelling === undefined) throw new Refusal(wording.nothingToCorrect);
    return { ...parseLine(run, node, spelling, memory), spelling };
  }
  let order: Order;
  try {
    order = parseReply(scope, words, isSpelled);
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    order = { answer: error.message };
  }
  noteCompany(scope);
  // A question must be answered before anything else is done.
  const isAsking = memory.question !== undefined || memory.offer !== undefined;
  const left = isAsking ? [] : [order.rest ?? "", rest].filter(hasCommand).concat(later);
  return { ...order, rest: left.length > 0 ? `\n${left.join("\n")}` : undefined };
}

/** The words may answer a question that was asked just before. */
function parseReply(scope: Scope, words: Phrase, isSpelled: boolean): Order {
  const { memory } = scope;
  const { question, offer } = memory;
  delete memory.question;
  delete memory.offer;
  if (isSpelled) return parseCommand(scope, words);
  const reply = scope.verbAt(words)?.phrase.length === words.length ? scope.verbAt(words)?.verb : undefined;
  if (offer !== undefined && reply === "yes") return parseCommand(scope, phraseOf(offer));
  if ((offer ?? question) !== undefined && reply === "no") return { answer: scope.words.veryWell };
  return parseCommand(scope, question === undefined ? words : answering(scope, question, words));
}

function parseCommand(scope: Scope, typed: Phrase): Order {
  const isPlain = commandSpelled(scope, typed) !== undefined || isName(scope, typed);
  const verbLength = (each: Phrase): number => scope.verbAt(each)?.phrase.length ?? 0;
  let words = isPlain ? typed : withVerbFirst(withoutCourtesies(typed), verbLength, (each) => isName(scope, each));
  const isAgain =
    !isPlain &&
    scope.verbAt(words)?.verb === "again" &&
    verbLength(words) === words.length &&
    !ruleFor(scope, { verb: "again" });
  if (isAgain) {
    if (scope.memory.again === undefined) throw new Refusal(scope.words.nothingToRepeat);
    words = phraseOf(scope.memory.again);
  }
  const spelled = intentSpelled(scope, words);
  const command = (spelled && ruleFor(scope, spelled)) ?? exitCalled(scope, words);
  // Only a single command is kept and repeated, or "again and again" would never end.
  const joined = command || isAgain ? undefined : parseJoined(scope, words);
  if (joined) return joined;
  scope.memory.again = textOf(words);
  if (!command) return parseSentence(scope, words);
  const { verb = "", thing, target } = spelled ?? {};
  if (thing !== undefined && isOutranked(scope, { verb, thing, target })) return obey(scope, { verb, thing });
  return command.isOneOf ? countOut(scope, command, 1) : follow(scope, command);
}

/** "North, east" and "get lamp and go north" are two commands, and so is "get lamp and key". */
function parseJoined(scope: Scope, words: Phrase): Order | undefined {
  const verb = scope.verbAt(words);
  const said = verb?.phrase ?? [];
  const joins = (word: string): boolean => word === "," || scope.is("and", word);
  const isWithinName = (index: number): boolean =>
    isName(scope, words.slice(index - 1, index + 2)) &&
    (words[index] !== "," || isName(scope, words.slice(said.length)));
  const at = words.findIndex((word, index) => index >= Math.max(said.length, 1) && joins(word) && !isWithinName(index));
  const first = words.slice(0, at);
  const second = words.slice(words.findIndex((word, index) => index > at && !joins(word)));
  if (at < 0 || second.every(joins)) return undefined;
  if (words[at] === "," && said.length < at && thingsCalled(scope, first, {}, scope.people).length > 0)
    return addressed(scope, first, second);
  const end = second.findIndex(joins);
  const isWay = directionCalled(scope, end < 0 ? second : second.slice(0, end)) !== undefined;
  const startsWithVerb = scope.verbAt(withVerbWhole(scope, second)) !== undefined;
  const isCommand = !isName(scope, second) && (isWay || startsWithVerb);
  if (isCommand) return { rest: `${textOf(first)}\n${textOf(second)}` };
  // In "all but the lamp and the key", the list is of what to leave, and "say" takes all that follows.
  if (first.some((word) => scope.is("except", word)) || verb?.verb === "say") return undefined;
  // In "put the cup and the plate in the box", both go there.
  const cut = isName(scope, second)
    ? undefined
    : cutsIn(scope, second).find((each) => isName(scope, second.slice(each + 1)));
  const isShared = cut !== undefined && isName(scope, first.slice(said.length));
  const listed = [
    first.slice(said.length),
    ...textOf(second.slice(0, cut))
      .split(/,|\band\b/)
      .map(phraseOf),
  ];
  const things = listed.flatMap((name) => thingsCalled(scope, name).map((thing) => keyOf(scope.thing(thing))));
  const earlier = scope.memory.them?.split("\n") ?? [];
  if (!things.every((thing) => earlier.includes(thing))) scope.memory.them = things.join("\n");
  // "Ask cook about the key and the lamp" repeats all but the last name.
  const lead = first.slice(
    0,
    (cutsIn(scope, first).findLast((each) => scope.is("about", first[each])) ?? said.length - 1) + 1,
  );
  return { rest: `${textOf([...first, ...(isShared ? second.slice(cut) : [])])}\n${textOf([...lead, ...second])}` };
}
