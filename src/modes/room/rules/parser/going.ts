import { holds } from "../../../../core/expression.ts";
import type { Order } from "../../../../core/mode.ts";
import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import { isSamePhrase, type Phrase, phraseOf, textOf } from "../../../../engine/typed/phrases.ts";
import { isIn } from "../positions.ts";
import type { Scope } from "../scope.ts";
import type { Command, RoomExit } from "../world.ts";
import { follow, ruleFor, type Verb } from "./intents.ts";
import { bestNamed } from "./names.ts";
import { isName, isPronoun, keyOf, thingsCalled, withSuggestion } from "./nouns.ts";

export const GOING = new Set(["go", "climb", "enter", "follow"]);

export const directionCalled = (scope: Scope, words: Phrase): string | undefined =>
  scope.world.directions.find(({ phrase }) => isSamePhrase(phrase, words) || isSamePhrase(phrase, scope.bare(words)))
    ?.direction;

function taking(scope: Scope, exit: number): Command | undefined {
  return exit === NONE ? undefined : ruleFor(scope, { verb: "go", exit });
}

/** What taking the exit that the words name does now. A hidden exit that is shut is as good as none. */
export function exitCalled(scope: Scope, words: Phrase): Command | undefined {
  const { exits } = scope.node;
  const direction = directionCalled(scope, words);
  const isNamed = (name: Phrase = []): boolean => isSamePhrase(name, scope.bare(words));
  // The alias "in" answers to "inside" as well.
  const isAlike = (name: Phrase): boolean => direction !== undefined && directionCalled(scope, name) === direction;
  const found = [
    exits.findIndex(({ names }) => isNamed(names[0])),
    exits.findIndex((exit) => exit.direction === direction),
    exits.findIndex(({ names }) => names.some((name) => isNamed(name) || isAlike(name))),
  ];
  return taking(scope, found.find((exit) => exit !== NONE) ?? NONE);
}

/** Takes the listed exit to the room that fits, unless several rooms do. */
function exitTo(scope: Scope, fits: (place: number) => boolean): Command | undefined {
  const { run, node } = scope;
  const [first, ...others] = node.exits.flatMap(({ listedIf, leads }, exit) => {
    const place = leads.find(({ condition }) => holds(condition, run))?.place;
    return place !== undefined && holds(listedIf, run) && fits(place) ? { exit, place } : [];
  });
  return first && others.every(({ place }) => place === first.place) ? taking(scope, first.exit) : undefined;
}

/** "Go to the kitchen" and "go back". Only rooms on the player's map count, so that a maze stays one. */
function exitTowards(scope: Scope, words: Phrase): Command | undefined {
  const { run } = scope;
  return exitTo(scope, (index) => {
    const place = run.game.places[index];
    const room = run.game.nodes[place?.stops[0] ?? NONE];
    if (room?.kind !== "room" || room.seenSlot === undefined || run.get(room.seenSlot) === 0) return false;
    const name = phraseOf(room.name);
    if (scope.is("back", words)) return place?.id === scope.memory.from;
    return scope.bare(words).every((word) => name.includes(word));
  });
}

/** Only someone who has just been here can be followed, so that it gives nobody away. */
function exitAfter(scope: Scope, words: Phrase): Command | undefined {
  const { things } = scope.world;
  const lately = scope.memory.company?.split("\n") ?? [];
  const gone = things.flatMap((thing, index) =>
    lately.includes(keyOf(thing)) && !scope.people.includes(index) ? index : [],
  );
  const [person] = words.length === 0 || isPronoun(scope, words) ? gone : bestNamed(things, gone, scope.bare(words));
  if (person === undefined) return undefined;
  const command = exitTo(scope, (place) => scope.run.test(isIn(scope.thing(person).position, place)));
  if (!command) throw new Refusal(scope.words.lostTrack);
  return command;
}

/** Notes who is here, and keeps those who were at the last few commands. */
export function noteCompany({ memory, people, world }: Scope): void {
  const here = people.flatMap((index) => (world.things[index] ? keyOf(world.things[index]) : []));
  const company = [...new Set([...here, ...(memory.company?.split("\n") ?? [])])].slice(0, Math.max(here.length, 3));
  if (company.length > 0) memory.company = company.join("\n");
}

/** Gives undefined if the words are for a thing to answer. `object` is `rest` without any preposition before it. */
export function go(
  scope: Scope,
  { verb, narrower }: Omit<Verb, "said">,
  rest: Phrase,
  object = rest,
): Order | undefined {
  const named = thingsCalled(scope, object);
  const hasOwnRule = named.some((thing) => ruleFor(scope, { verb, narrower, thing })?.thing === thing);
  // Scenery often stands for the room next door, and must not bar the way to it.
  const mayBeRoom = !hasOwnRule && named.every((thing) => verb !== "climb" && scope.thing(thing).kind === "scenery");
  const isDoorway = ({ door = NONE }: RoomExit): boolean => named.includes(door) && !scope.is("to", rest[0]);
  const lead = rest.slice(0, 1);
  const command =
    (verb === "follow" && named.length === 0 ? exitAfter(scope, object) : undefined) ??
    (hasOwnRule && verb !== "go" ? undefined : (exitCalled(scope, rest) ?? exitCalled(scope, object))) ??
    (hasOwnRule ? undefined : taking(scope, scope.node.exits.findIndex(isDoorway))) ??
    (!hasOwnRule && directionCalled(scope, lead) && lead[0]?.length !== 1 ? exitCalled(scope, lead) : undefined) ??
    (mayBeRoom && object.length > 0 ? exitTowards(scope, object) : undefined) ??
    (scope.is("back", lead) ? exitTowards(scope, rest.length > 2 ? rest.slice(2) : lead) : undefined);
  if (command) return follow(scope, command);
  const direction = directionCalled(scope, object);
  const takesTwoThings = ({ verbs, target }: Command): boolean => target !== undefined && verbs.includes("go");
  const mayBeRule = direction === undefined && (verb !== "go" || scope.find(takesTwoThings) !== undefined);
  if (mayBeRule || isName(scope, object)) return undefined;
  const catching = ruleFor(scope, { verb: "go", direction });
  if (catching) return follow(scope, catching);
  if (scope.is("back", object)) throw new Refusal(scope.words.noWayBack);
  const known = direction === undefined ? knownWays(scope) : [];
  throw new Refusal(withSuggestion(scope.words, scope.words.noWay, textOf(object), known));
}

export const listedExits = ({ run, node }: Scope): RoomExit[] =>
  node.exits.filter(({ listedIf }) => holds(listedIf, run));

/** The words for exits that a suggestion may use. */
export const knownWays = (scope: Scope): string[] => [
  ...listedExits(scope).map(({ name }) => name),
  ...scope.world.directions.map(({ direction }) => scope.words[direction as "north"]),
];
