import type { Game, Origin } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Option, Prompt } from "../../core/nodes.ts";
import { fixedWording } from "../../core/text.ts";
import { modeOf } from "../../engine/modes.ts";
import type { Happening } from "../../engine/play.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { fold } from "./wording.ts";

export interface Fraction {
  readonly covered: number;
  readonly total: number;
}

/** This is an option or a place that no play covered. For a place with lines, `text` is the first that was not shown. */
export interface Missed {
  readonly at: string;
  readonly lines?: Fraction;
  readonly text: string;
  readonly origin: Origin;
}

export interface ModeCoverage<Entry = Missed> {
  readonly noun: string;
  readonly verb: string;
  readonly fraction: Fraction;
  readonly missed: readonly Entry[];
}

/** Counts the lines shown, the options chosen and the modes' own places, over any number of plays. */
export class Coverage {
  readonly #game: Game;
  readonly #shown = new Set<number>();
  /** These go by origin, since each arm of an `{{if}}` that closes a dialogue offers the same options. */
  readonly #chosen = new Set<Origin>();
  /** Each is a mode's name and a place's id. */
  readonly #places = new Set<string>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** Gives a function to call with each happening of a play, and with none for its opening. */
  watch(play: Playthrough): (happening?: Happening) => void {
    const watchers = this.#game.modes.map(
      ({ name, walkthrough }) => [name, walkthrough?.coverage?.watch(play)] as const,
    );
    return (happening) => {
      for (const node of [play.moment.node, ...(play.moment.passed ?? [])]) this.#shown.add(node);
      const option = happening?.kind === "move" && this.#lineAt(happening.from.node)?.options[happening.move];
      if (option) this.#chosen.add(option.origin);
      for (const [name, watcher] of watchers)
        for (const id of watcher?.(happening) ?? []) this.#places.add(`${name} ${id}`);
    };
  }

  get summary(): { lines: Fraction; options: Fraction; missedPlaces: Missed[]; missedOptions: Missed[] } {
    const lines = { covered: 0, total: 0 };
    const options = new Map<Origin, Missed>();
    const missedPlaces: Missed[] = [];
    for (const { id: at, stops, origin } of this.#game.places) {
      // A line with no text is only there to carry options or an ending.
      const written = stops.filter((node) => this.#lineAt(node)?.text);
      const missed = written.flatMap((node) => (this.#shown.has(node) ? [] : (this.#lineAt(node) ?? [])));
      const own = fractionOf(written.length, missed);
      lines.covered += own.covered;
      lines.total += own.total;
      if (missed[0]) missedPlaces.push({ at, lines: own, text: wordingOf(missed[0]), origin });
      for (const option of stops.flatMap((node) => this.#lineAt(node)?.options ?? [])) {
        if (!option.generated) options.set(option.origin, { at, text: wordingOf(option), origin: option.origin });
      }
    }
    const missedOptions = [...options.values()].filter(({ origin }) => !this.#chosen.has(origin));
    return { lines, options: fractionOf(options.size, missedOptions), missedPlaces, missedOptions };
  }

  get byMode(): ModeCoverage[] {
    return this.#game.modes.flatMap(({ name, walkthrough: { coverage } = {} }) => {
      const all = coverage?.placesOf(this.#game) ?? [];
      if (!coverage || all.length === 0) return [];
      const missed = all.flatMap(({ place, text }) => {
        const { id, origin } = nth(this.#game.places, place);
        return this.#places.has(`${name} ${id}`) ? [] : { at: id, text: fold(text), origin };
      });
      return { noun: name, verb: coverage.verb, fraction: fractionOf(all.length, missed), missed };
    });
  }

  #lineAt(index: number): Prompt | undefined {
    const node = nth(this.#game.nodes, index);
    return "options" in node && !modeOf(this.#game, node).walkthrough?.hasNoLines ? node : undefined;
  }
}

const fractionOf = (total: number, missed: readonly unknown[]): Fraction => ({ covered: total - missed.length, total });

const wordingOf = ({ text }: Prompt | Option): string => fold(fixedWording(text));
