import type { Frame } from "../../core/frame.ts";
import { parseJson } from "../../core/json.ts";
import { isRecord } from "../../core/save-data.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import type { Coverage } from "./coverage.ts";
import { didYouMean, type Fault } from "./fault.ts";
import { judge } from "./judge.ts";
import type { Instruction, SourceLine, WalkAction } from "./parse.ts";
import { choicesCalled, fold, quoted } from "./wording.ts";

/** How many lines `...` may pass, beyond the number of nodes that the game has, before it counts as endless. */
const SKIP_ALLOWANCE = 10_000;

const BLANK_HINT = 'An empty line means "continue". To space a walkthrough out, use a line with only a #.';
const SKIP_HINT = "Write ... above this line, to continue as far as the next choice.";

/** Carries out a walkthrough's steps, one at a time. Each gives a fault, or nothing if all is well. */
export class Walker {
  readonly #play: Playthrough;
  readonly #cover: ReturnType<Coverage["watch"]> | undefined;
  /** What `? text` and `? notice` look at. */
  #shown: Frame[];
  /** The opening counts, and may fail, only if the walkthrough does not replace it with `:from` or `:restart`. */
  #opening: Frame | undefined;
  #refusal: string | undefined;
  /** The line of each outcome that `:roll` has fixed and play has yet to use. */
  readonly #rolls: SourceLine[] = [];
  #droppedRoll: SourceLine | undefined;

  constructor(play: Playthrough, coverage?: Coverage) {
    this.#play = play;
    this.#cover = coverage?.watch(play);
    this.#shown = [play.frame];
    this.#opening = play.frame;
    play.listener = (happening) => {
      if (happening.kind === "save") return;
      if (happening.kind === "move") this.#refusal = play.moment.refusal;
      if (happening.kind === "undo") this.#droppedRoll ??= this.#rolls[0];
      else this.#rolls.splice(0, play.moment.rolls.length);
      this.#cover?.(happening);
      this.#opening = undefined;
    };
  }

  /** The first `:roll` whose luck has not been asked for. The play was then not the one that the file meant. */
  get unusedRoll(): SourceLine | undefined {
    return this.#droppedRoll ?? this.#rolls[0];
  }

  /** A refusal is no fault if the next step expects it. */
  take(step: Instruction, next: Instruction | undefined): Fault | undefined {
    const isSetUp = step.kind === "from" || (step.kind === "send" && /^:(roll|restart)\b/i.test(step.input));
    const failure = isSetUp ? undefined : this.acceptOpening();
    if (failure) return failure;
    if (step.kind === "expect")
      return judge(step.expectation, this.#play, { shown: this.#shown, refusal: this.#refusal });
    this.#refusal = undefined;
    const fault = this.#act(step);
    if (this.#play.frame.error !== undefined) this.#droppedRoll ??= this.#rolls[0];
    else if (step.kind === "send" && /^:roll\s/i.test(step.input))
      for (const _ of step.input.matchAll(/\d+/g)) this.#rolls.push(step);
    const expectsRefusal = next?.kind === "expect" && next.expectation.kind === "refused";
    return expectsRefusal && this.#refusal !== undefined ? undefined : fault;
  }

  acceptOpening(): Fault | undefined {
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening?.error !== undefined) return { message: `The game cannot start: ${opening.error}` };
    if (opening) this.#cover?.();
    return undefined;
  }

  #act(action: Exclude<WalkAction, { kind: "expect" }>): Fault | undefined {
    switch (action.kind) {
      case "from": {
        // A game with no id of its own takes another with each title, and its walkthroughs are still its own.
        const save = parseJson(action.save);
        return this.#accept(this.#play.restore(isRecord(save) ? { ...save, game: this.#play.game.id } : action.save));
      }
      case "choose":
        return this.#play.frame.awaiting === "text" ? this.#send(action.typed) : this.#choose(action.wording);
      case "skip":
        // Where play runs by ticks, a dot is already input: a tick with no key.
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
    return this.#refusalIn(frame);
  }

  #refusalIn({ error }: Frame): Fault | undefined {
    if (error === undefined && this.#refusal === undefined) return undefined;
    this.#refusal = error ?? this.#refusal;
    return { message: `The game refused ${error === undefined ? "part of " : ""}this: ${this.#refusal}` };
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
      const refusal = this.#refusalIn(play.send(""));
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
