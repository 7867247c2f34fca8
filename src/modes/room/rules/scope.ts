import { holds } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import type { Memory } from "../../../core/mode.ts";
import type { Run } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import type { Words } from "../../../core/words/words.ts";
import { type Phrase, startsWith, textOf, withoutArticles } from "../../../engine/typed/phrases.ts";
import { commandsInView, rulesAbout } from "./commands.ts";
import { PREPOSITIONS, type Preposition, type WordClass } from "./grammar.ts";
import { isHeld, thingsInView, thingsWithin } from "./positions.ts";
import { type Command, type RoomNode, type Rule, type Thing, type World, worldOf } from "./world.ts";

/** The scope holds what a command can refer to: a room as the player finds it at this moment. */
export class Scope {
  readonly run: Run;
  readonly node: RoomNode;
  /** The parser keeps here what "it" is, and any open question. */
  readonly memory: Memory;
  readonly world: World;
  readonly words: Words;
  readonly isLit: boolean;
  /** Indexes of things. */
  readonly inView: readonly number[];
  readonly people: readonly number[];
  /** In the dark, the player can feel for these, to take them, open them or switch them on again. */
  readonly felt: readonly number[];
  /** What people carry can be named too, as can what is felt. */
  readonly inSight: readonly number[];
  #commands: readonly Command[] | undefined;

  constructor(run: Run, node: RoomNode, memory: Memory = {}) {
    this.memory = memory;
    this.run = run;
    this.node = node;
    this.world = worldOf(run.game);
    this.words = run.game.words;
    this.isLit = holds(node.isLit, run);
    this.inView = thingsInView(run, this.world, node);
    this.people = this.inView.filter((index) => this.thing(index).kind === "character");
    const here = this.isLit ? [] : thingsInView(run, this.world, { ...node, isLit: 1 });
    const unseen = here.filter((index) => !this.inView.includes(index));
    const isFelt = ({ isByFeel, thing = NONE, condition }: Rule): boolean =>
      !!isByFeel && unseen.includes(thing) && run.test(condition);
    const feeling = [...node.rules, ...rulesAbout(this.world, unseen)].filter(isFelt);
    this.felt = unseen.filter((index) => feeling.some(({ thing }) => thing === index));
    this.inSight = [
      ...new Set([...this.inView, ...this.felt, ...this.people.flatMap((person) => this.within(person))]),
    ];
  }

  /** These are all that could apply now, in order of precedence. */
  get commands(): readonly Command[] {
    this.#commands ??= commandsInView(this.run.game, this.node, [...this.inView, ...this.felt]);
    return this.#commands;
  }

  thing(index: number): Thing {
    return nth(this.world.things, index);
  }

  within(index: number): number[] {
    return thingsWithin(this.run, this.world, this.thing(index));
  }

  isHeld(index: number): boolean {
    return this.run.test(isHeld(this.thing(index)));
  }

  /** Gives undefined if the thing has no such state. */
  isInState(index: number, state: keyof NonNullable<Thing["states"]>): boolean | undefined {
    const test = this.thing(index).states?.[state];
    return test === undefined ? undefined : this.run.test(test);
  }

  /** The first command that fits and applies now. */
  find(fits: (command: Command) => boolean): Command | undefined {
    return this.commands.find((command) => fits(command) && holds(command.condition, this.run));
  }

  filter(fits: (command: Command) => boolean): Command[] {
    return this.commands.filter((command) => fits(command) && holds(command.condition, this.run));
  }

  /** The longest verb that the words begin with. */
  verbAt(words: Phrase): World["verbs"][number] | undefined {
    return this.world.verbs.find(({ phrase }) => startsWith(words, phrase));
  }

  is(wordClass: WordClass, words: Phrase | string | undefined): boolean {
    return this.world.grammar[wordClass].includes(typeof words === "object" ? textOf(words) : (words ?? ""));
  }

  /** One word may be several prepositions, as "de" and "en" are. */
  prepositions(word: string | undefined): Preposition[] {
    return PREPOSITIONS.filter((preposition) => this.is(preposition, word));
  }

  bare(words: Phrase): Phrase {
    return withoutArticles(words, this.world.grammar.articles);
  }
}
