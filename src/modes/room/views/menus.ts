import type { Words } from "../../../core/words/words.ts";
import { phraseOf } from "../../../engine/typed/phrases.ts";
import type { Action, Surroundings, ThingView } from "../rules/world.ts";

/** An entry sends a command, or opens another menu. */
export type MenuEntry = { readonly label: string } & ({ readonly command: string } | { readonly opens: () => Menu });

export interface Menu {
  readonly title: string;
  readonly entries: readonly MenuEntry[];
}

/** A clue of this length or more is also known from a longer form of it, as "tickle" is from "tickled". */
const SHORTEST_STEM = 4;

/** Builds the menus by which every command can be tapped. An author's own word appears once the player has read it. */
export class Menus {
  readonly #surroundings: Surroundings;
  readonly #words: Words;
  readonly #read: readonly string[];

  constructor(surroundings: Surroundings, words: Words, textsRead: readonly string[]) {
    this.#surroundings = surroundings;
    this.#words = words;
    this.#read = [...new Set(textsRead.flatMap(phraseOf))];
  }

  /** This holds the commands that need no thing. */
  get general(): Menu {
    return { title: this.#words.moreActions, entries: this.#known(this.#surroundings.commands) };
  }

  of(thing: ThingView): Menu {
    const title = thing.name;
    const entries = this.#known(thing.actions).map(
      (action): MenuEntry =>
        action.joint === undefined
          ? action
          : { label: action.label, opens: () => ({ title, entries: this.#withOthers(thing, action) }) },
    );
    const verbs = (): MenuEntry[] =>
      this.#known(this.#surroundings.verbs)
        .sort((one, other) => one.label.localeCompare(other.label))
        .map((verb) => ({ label: verb.label, opens: () => this.#ofVerb(thing, verb) }));
    return {
      title,
      entries: [...entries, { label: this.#words.moreActions, opens: () => ({ title, entries: verbs() }) }],
    };
  }

  #ofVerb(thing: ThingView, { label, command: verb, joint }: Action): Menu {
    const alone = { label: `${label} ${thing.name}`, command: `${verb} ${thing.name}` };
    return { title: alone.label, entries: [alone, ...this.#withOthers(thing, { ...alone, joint })] };
  }

  #withOthers(thing: ThingView, { command, joint }: Action): MenuEntry[] {
    return this.#surroundings.things
      .filter((other) => other !== thing && !other.isCarried)
      .map(({ name }) => ({ label: `… ${joint} ${name}`, command: `${command} ${joint} ${name}` }));
  }

  #known(actions: readonly Action[]): Action[] {
    const isRead = (clue: string): boolean =>
      this.#read.some(
        (word) => word === clue || (clue.length >= SHORTEST_STEM && word.startsWith(clue.replace(/e$/, ""))),
      );
    return actions.filter(({ clues }) => clues?.some((words) => words.every(isRead)) ?? true);
  }
}
