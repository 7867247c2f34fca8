import type { Frame } from "../../core/frame.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import type { Coverage } from "./coverage.ts";
import { didYouMean, type Fault } from "./fault.ts";
import { judge } from "./judge.ts";
import type { Action } from "./parse.ts";
import { choicesCalled, fold, quoted } from "./wording.ts";

/** How many lines `...` may pass, beyond the number of nodes that the game has, before it counts as endless. */
const SKIP_ALLOWANCE = 10_000;

const BLANK_HINT = 'An empty line means "continue". To space a walkthrough out, use a line with only a #.';
const SKIP_HINT = "Write ... above this line, to continue as far as the next choice.";

/** Carries out a walkthrough's steps, one at a time. Each gives a fault, or nothing if all is well. */
export class Walker {
  readonly #play: Playthrough;
  readonly #coverage: Coverage | undefined;
  /** What `? text` and `? notice` look at. */
  #shown: Frame[];
  /** The opening counts, and may fail, only if the walkthrough does not replace it with `:from` or `:restart`. */
  #opening: Frame | undefined;
  #seenRooms = new Set<string>();

  constructor(play: Playthrough, coverage?: Coverage) {
    this.#play = play;
    this.#coverage = coverage;
    this.#shown = [play.frame];
    this.#opening = play.frame;
    play.listener = (happening) => {
      if (happening.kind === "save") return;
      if (happening.kind === "move") coverage?.make(happening, play.moment);
      coverage?.show(play.moment);
      if (coverage && play.game.world) this.#countRooms(coverage, happening.kind === "move");
      this.#opening = undefined;
    };
  }

  /** The rooms that a move adds to the saved visits were entered. Those that a loaded save brings were not. */
  #countRooms(coverage: Coverage, isMove: boolean): void {
    const seen = Object.keys(this.#play.save().state.seen?.room ?? {});
    for (const room of seen) if (isMove && !this.#seenRooms.has(room)) coverage.passThrough(room);
    this.#seenRooms = new Set(seen);
  }

  take(action: Action): Fault | undefined {
    const isSetUp = action.kind === "from" || (action.kind === "send" && /^:(roll|restart)\b/i.test(action.input));
    return (isSetUp ? undefined : this.acceptOpening()) ?? this.#act(action);
  }

  acceptOpening(): Fault | undefined {
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening?.error !== undefined) return { message: `The game cannot start: ${opening.error}` };
    if (opening) this.#coverage?.show(this.#play.moment);
    return undefined;
  }

  #act(action: Action): Fault | undefined {
    switch (action.kind) {
      case "expect":
        return judge(action.expectation, this.#play, this.#shown);
      case "from":
        return this.#accept(this.#play.restore(action.save));
      case "choose":
        return this.#choose(action.wording);
      case "skip":
        // In a level, dots are already input: a tick with no key.
        return this.#play.frame.awaiting === "tick" ? this.#send("...") : this.#skip();
      case "send": {
        // Where the game waits to continue, a refusal is a fault in the game, and not a stray blank line.
        const mayBeRefused = action.isPadding && this.#play.frame.awaiting !== "continue";
        const fault = this.#send(action.input);
        return mayBeRefused ? undefined : fault;
      }
    }
  }

  #send(input: string): Fault | undefined {
    const { awaiting } = this.#play.frame;
    const fault = this.#accept(this.#play.send(input));
    if (!fault) return undefined;
    if (input === "" && awaiting !== "continue") return { ...fault, suggestion: BLANK_HINT };
    if (/^\d+$/.test(input) && awaiting === "continue") return { ...fault, suggestion: SKIP_HINT };
    if (/^\p{L}/u.test(input) && awaiting === "choice") {
      return {
        ...fault,
        suggestion: "To choose by text, start the line with >. To expect something, start it with ?.",
      };
    }
    return fault;
  }

  #accept(frame: Frame): Fault | undefined {
    this.#shown = [frame];
    return refusalIn(frame);
  }

  #skip(): Fault | undefined {
    const play = this.#play;
    const limit = play.game.nodes.length + SKIP_ALLOWANCE;
    for (let passed = 0; play.frame.awaiting === "continue"; passed++) {
      if (passed === limit) {
        return {
          message: "The story goes on and on, with no choice and no ending",
          suggestion: `Look for a loop through ${quoted(play.frame.at)}.`,
        };
      }
      const refusal = refusalIn(play.send(""));
      if (refusal) return refusal;
      this.#shown.push(play.frame);
    }
    return undefined;
  }

  #choose(wording: string): Fault | undefined {
    const { choices, awaiting } = this.#play.frame;
    const matches = choicesCalled(choices, wording);
    const [choice, rival] = matches;
    if (choices.length === 0) {
      const message = awaiting === "none" ? "The game is over" : "There is nothing to choose yet";
      return { message, suggestion: awaiting === "continue" ? SKIP_HINT : undefined };
    }
    if (!choice) {
      const texts = choices.map(({ text }) => fold(text));
      return { message: `No choice says "${wording}"`, suggestion: didYouMean(wording, texts) };
    }
    if (rival) {
      return {
        message: `More than one choice says "${wording}": ${matches.map(({ number }) => number).join(", ")}`,
        suggestion: "Write more of its text, or its number alone.",
      };
    }
    if (!choice.enabled) return { message: `The choice ${quoted(choice.text)} is disabled` };
    return this.#send(String(choice.number));
  }
}

const refusalIn = ({ error }: Frame): Fault | undefined =>
  error === undefined ? undefined : { message: `The game refused this: ${error}` };
