import type { Memory, Order } from "../../core/mode.ts";
import type { RoomNode } from "../../core/nodes.ts";
import { isSamePhrase, nameOf, phraseOf, startsWith, textOf } from "../../core/phrases.ts";
import { Refusal, type Run } from "../../core/run.ts";
import { fill } from "../../core/words/words.ts";
import type { Phrase } from "../../core/world.ts";
import { answerAlone, USUAL_VERBS } from "./answers.ts";
import { commandFor, follow, usualAnswer } from "./intents.ts";
import { isMentioned, keyOf, notFound, thingsCalled, withSuggestion } from "./nouns.ts";
import { Scene } from "./scene.ts";

const LONGEST_LINE = 2000;
/** Stands for the ambiguous name in a command that waits for the player to say which. */
const GAP = "\n";

const PREPOSITIONS = new Set([
  "on",
  "onto",
  "with",
  "to",
  "in",
  "into",
  "inside",
  "at",
  "from",
  "about",
  "using",
  "for",
  "under",
  "給",
  "在",
]);
const PARTICLES = new Set(["up", "down", "on", "off", "out"]);
const GOING = new Set(["go", "climb", "enter"]);
const EVERYTHING = ["all", "everything", "全部"];

/** Takes the first command of a line, and leaves the others as the rest. */
export function parseLine(run: Run, node: RoomNode, input: string, memory: Memory): Order {
  const { words } = run.game;
  if (input.length > LONGEST_LINE) throw new Refusal(words.tooManyCommands);
  const scene = new Scene(run, node);
  const [first = "", ...others] = splitCommands(scene, input);
  if (first === "") throw new Refusal(words.typeACommand);
  const { question } = memory;
  delete memory.question;
  const order = new CommandParser(scene, memory).parse(phraseOf(first), question);
  // A question must be answered before anything else is done.
  const rest = memory.question === undefined ? [order.rest ?? [], others].flat().join(". ") : "";
  return { ...order, rest: rest || undefined };
}

function splitCommands({ world }: Scene, input: string): string[] {
  const names = world.things.map(({ name }) => name.toLowerCase());
  // The full stop in "Mr. Pell" ends no command.
  const spared = input.replace(/\p{L}+\./gu, (word) =>
    names.some((name) => ` ${name}`.includes(` ${word.toLowerCase()}`)) ? `${word.slice(0, -1)} ` : word,
  );
  const parts = spared.normalize("NFKC").split(/[.;。]|(?<!\S)(?:and\s+)?then(?!\S)|然後/iu);
  return parts.map((part) => part.replace(/^[\s,]+|[\s,]+$/g, "")).filter((part) => phraseOf(part).length > 0);
}

/** Ends the parsing of a command with something to say. */
class Interruption {
  readonly order: Order;

  constructor(answer: string) {
    this.order = { answer };
  }
}

class CommandParser {
  readonly #scene: Scene;
  readonly #memory: Memory;

  constructor(scene: Scene, memory: Memory) {
    this.#scene = scene;
    this.#memory = memory;
  }

  /** `question` is the command that the last input left unfinished. */
  parse(words: Phrase, question: string | undefined): Order {
    try {
      return this.#command(question === undefined ? words : this.#answering(question, words));
    } catch (error) {
      if (error instanceof Interruption) return error.order;
      throw error;
    }
  }

  /** The finished command, if the words are an answer. Otherwise they are a new command. */
  #answering(question: string, words: Phrase): Phrase {
    const [before = "", name = "", after = ""] = question.split(GAP);
    const among = name === "" ? this.#scene.inView : thingsCalled(this.#scene, phraseOf(name), this.#memory);
    const answer = words.filter((word) => word !== "one");
    const found = thingsCalled(this.#scene, answer, {}, among);
    if (found.length === 0) return words;
    const full = found.length === 1 ? (this.#scene.thing(found[0] ?? 0).names[0] ?? answer) : answer;
    return [...phraseOf(before), ...full, ...phraseOf(after)];
  }

  #command(typed: Phrase): Order {
    const scene = this.#scene;
    const { words } = scene.run.game;
    const verbOf = (phrase: Phrase): { phrase: Phrase; verb: string } | undefined =>
      scene.world.verbs.find((entry) => startsWith(phrase, entry.phrase));
    let phrase = typed;
    if (verbOf(phrase)?.verb === "again") {
      if (this.#memory.again === undefined) throw new Refusal(words.nothingToRepeat);
      phrase = phraseOf(this.#memory.again);
    }
    this.#memory.again = textOf(phrase);

    const going = this.#going(phrase);
    if (going) return going;
    // "pick the lamp up" is "pick up the lamp".
    const last = phrase.at(-1) ?? "";
    const joined = phrase.length > 2 && PARTICLES.has(last) ? [phrase[0] ?? "", last, ...phrase.slice(1, -1)] : [];
    if ((verbOf(joined)?.phrase.length ?? 0) > (verbOf(phrase)?.phrase.length ?? 1)) phrase = joined;

    const found = verbOf(phrase);
    if (found) return this.#withVerb(found.verb, found.phrase, phrase.slice(found.phrase.length));
    if (thingsCalled(scene, phrase, this.#memory).length > 0) return this.#withVerb("examine", ["examine"], phrase);
    const word = /^\p{sc=Han}/u.test(phrase[0] ?? "") ? textOf(phrase) : (phrase[0] ?? "");
    const known = [...USUAL_VERBS, ...scene.world.directions.map(({ direction }) => direction)];
    throw new Refusal(withSuggestion(words, fill(words.unknownVerb, { word }), word, known, words.tryHelp));
  }

  /** Undefined if the words name no direction and no exit. */
  #going(phrase: Phrase): Order | undefined {
    const scene = this.#scene;
    const name = nameOf(phrase);
    const direction = scene.world.directions.find((entry) => isSamePhrase(entry.phrase, name))?.direction;
    const own = scene.node.exits.findIndex((exit) => exit.direction === direction);
    const exit =
      own >= 0 ? own : scene.node.exits.findIndex(({ names }) => names.some((each) => isSamePhrase(each, name)));
    const command = exit < 0 ? undefined : scene.find((each) => each.exit === exit);
    if (command) return follow(scene, command);
    // A hidden exit with a name of its own is not given away by a refusal.
    if (direction !== undefined) throw new Refusal(scene.run.game.words.noWay);
    return undefined;
  }

  #withVerb(verb: string, said: Phrase, rest: Phrase): Order {
    const scene = this.#scene;
    const { words } = scene.run.game;
    const alone = scene.find(
      ({ verbs, thing, exit }) => verbs.includes(verb) && thing === undefined && exit === undefined,
    );
    if (rest.length === 0) return alone ? follow(scene, alone) : this.#withoutThing(verb, said);

    const isName = (phrase: Phrase): boolean => thingsCalled(scene, phrase, this.#memory).length > 0;
    const object =
      !isName(rest) && rest.length > 1 && (PREPOSITIONS.has(rest[0] ?? "") || rest[0] === "through")
        ? rest.slice(1)
        : rest;
    if (GOING.has(verb)) {
      const going =
        this.#going(rest) ??
        this.#going(object) ??
        (PARTICLES.has(rest[0] ?? "") ? this.#going(rest.slice(0, 1)) : undefined);
      if (going) return going;
      if (verb === "go" && !isName(object)) throw new Refusal(words.noWay);
    }
    if ((verb === "get" || verb === "drop") && EVERYTHING.includes(textOf(object))) return this.#everything(verb);
    const and = isName(object) ? -1 : object.findIndex((word) => word === "and" || word === "," || word === "和");
    if (and > 0 && and < object.length - 1) {
      const more = object.slice(and + 1).filter((word, index) => index > 0 || word !== "and");
      const isCommand =
        !isName(more.slice(0, 1)) &&
        [...scene.world.verbs, ...scene.world.directions].some((entry) => startsWith(more, entry.phrase));
      return {
        rest: `${textOf([...said, ...object.slice(0, and)])}. ${textOf(isCommand ? more : [...said, ...more])}`,
      };
    }
    if (alone && !isName(object)) return follow(scene, alone);

    const meant = verb === "look" ? "examine" : verb === "go" && said[0] === "move" ? "push" : verb;
    const intent = { verb: meant, ...this.#things(meant, said, object) };
    this.#memory.it = keyOf(scene.thing(intent.thing));
    const command = commandFor(scene, intent) ?? (verb === "look" ? undefined : alone);
    return command ? follow(scene, command) : usualAnswer(scene, intent);
  }

  #withoutThing(verb: string, said: Phrase): Order {
    const scene = this.#scene;
    const { words } = scene.run.game;
    const answer = answerAlone(scene, verb);
    if (answer !== undefined) return { answer };
    if (verb === "go") throw new Refusal(words.whichWay);
    if (GOING.has(verb)) return this.#going([verb === "climb" ? "up" : "in"]) ?? {};
    const people = scene.inView.filter((index) => scene.thing(index).kind === "character");
    if ((verb === "talk" || verb === "attack") && people.length === 1)
      return this.#withVerb(verb, said, scene.thing(people[0] ?? 0).names[0] ?? []);
    this.#memory.question = [textOf(said), "", ""].join(GAP);
    return {
      answer: fill(words.whatThing, { verb: said.length > 0 && textOf(said).length > 1 ? textOf(said) : verb }),
    };
  }

  #everything(verb: "get" | "drop"): Order {
    const scene = this.#scene;
    const { words } = scene.run.game;
    const isWanted = (thing: number): boolean => {
      const command = scene.thing(thing).heldSlot === undefined ? undefined : commandFor(scene, { verb, thing });
      return command !== undefined && (scene.moveOf(command) !== undefined || command.origin !== undefined);
    };
    const commands = scene.inView
      .filter(isWanted)
      .map((thing) => `${verb} ${textOf(scene.thing(thing).names[0] ?? [])}`);
    if (commands.length > 0) return { rest: commands.join(". ") };
    throw new Refusal(verb === "drop" ? words.carryingNothing : scene.isLit ? words.nothingToTake : words.tooDark);
  }

  /** One name, or two with a preposition or nothing between them. */
  #things(verb: string, said: Phrase, object: Phrase): { thing: number; target?: number } {
    const called = (phrase: Phrase): number[] => thingsCalled(this.#scene, phrase, this.#memory);
    const pick = (from: number, to = object.length): number =>
      this.#one(verb, [...said, ...object.slice(0, from)], object.slice(from, to), object.slice(to));
    if (called(object).length > 0) return { thing: pick(0) };

    const cuts = object.flatMap((word, index) => (index > 0 && PREPOSITIONS.has(word) ? index : []));
    const cut =
      cuts.find((index) => called(object.slice(0, index)).length > 0 && called(object.slice(index + 1)).length > 0) ??
      cuts[0];
    if (cut !== undefined) {
      const isAside =
        object[cut] === "about" || object[cut] === "for" || object[cut] === "from" || cut === object.length - 1;
      return { thing: pick(0, cut), target: isAside ? undefined : pick(cut + 1) };
    }
    const seam = object.findIndex(
      (_, index) => index > 0 && called(object.slice(0, index)).length > 0 && called(object.slice(index)).length > 0,
    );
    return seam < 0 ? { thing: pick(0) } : { thing: pick(0, seam), target: pick(seam) };
  }

  #one(verb: string, before: Phrase, name: Phrase, after: Phrase): number {
    const scene = this.#scene;
    const { words } = scene.run.game;
    const found = thingsCalled(scene, name, this.#memory);
    if (found.length === 0)
      throw isMentioned(scene, name) ? new Interruption(words.onlyScenery) : notFound(scene, name);
    // Nobody means to take what they hold, or to drop what they do not.
    const likely =
      verb === "get" || verb === "drop"
        ? found.filter(
            (index) => scene.thing(index).heldSlot !== undefined && scene.isHeld(index) === (verb === "drop"),
          )
        : [];
    const [first = 0, ...others] = likely.length > 0 ? likely : found;
    if (others.length === 0) return first;
    this.#memory.question = [before, name, after].map(textOf).join(GAP);
    const list = [first, ...others].map((index) => scene.thing(index).name).join(words.listSeparator);
    throw new Interruption(fill(words.whichThing, { list }));
  }
}
