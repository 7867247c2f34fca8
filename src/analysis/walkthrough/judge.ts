import type { Frame } from "../../core/frame.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { didYouMean, type Fault } from "./fault.ts";
import { findHolding, valueIn } from "./holdings.ts";
import { type Expectation, OPERATORS } from "./parse-expectation.ts";
import { choicesCalled, fold, quoted } from "./wording.ts";

interface Observation {
  readonly holds: boolean;
  /** What the expectation asks for, and what it asks for under `not`. */
  readonly wanted: readonly [plain: string, negated: string];
  readonly found: string;
}

/** Says what is wrong, if anything is. `shown` is the current frame, after any that `...` went through. */
export function judge(expectation: Expectation, play: Playthrough, shown: readonly Frame[]): Fault | undefined {
  const observed = observe(expectation, play, shown);
  if ("message" in observed) return observed;
  const { holds, wanted, found } = observed;
  if (holds !== expectation.isNegated) return undefined;
  return { message: "This expectation is not met", expected: wanted[expectation.isNegated ? 1 : 0], found };
}

/** A name that the game lacks is a fault of its own, or a slip under `not` would pass for ever. */
function observe(expectation: Expectation, play: Playthrough, shown: readonly Frame[]): Observation | Fault {
  const { kind, subject } = expectation;
  const { frame, game } = play;
  const named = quoted(subject);
  switch (kind) {
    case "at":
    case "ending": {
      const actual = frame[kind];
      const holds = actual !== null && fold(actual) === subject;
      const noun = kind === "at" ? "place" : "ending";
      const places = holds ? [] : game.places.filter(({ ending }) => kind === "at" || ending !== undefined);
      const ids = places.map(({ id }) => fold(id));
      if (!holds && !ids.includes(subject)) return unknown(noun, subject, ids);
      const found = actual === null ? `no ending yet, at ${quoted(frame.at)}` : `the ${noun} ${quoted(actual)}`;
      return { holds, wanted: [`the ${noun} ${named}`, `anything but the ${noun} ${named}`], found };
    }
    case "speaker": {
      const character =
        game.characters.find(({ name }) => fold(name) === subject) ??
        game.characters.find(({ id }) => fold(id) === subject);
      const names = game.characters.map(({ name }) => name);
      if (!character) return unknown("character", subject, names);
      return {
        holds: frame.speaker === character.name,
        wanted: [`the speaker ${named}`, `any speaker but ${named}`],
        found: frame.speaker === null ? "the narrator" : `the speaker ${quoted(frame.speaker)}`,
      };
    }
    case "text": {
      const text = fold(shown.map((each) => each.text).join(" "));
      const wanted = [`text with ${named}`, `text without ${named}`] as const;
      return { holds: text.includes(subject), wanted, found: text === "" ? "no text" : quoted(text) };
    }
    case "notice": {
      const notices = shown.flatMap((each) => each.notices);
      return {
        holds: notices.some((notice) => fold(notice).includes(subject)),
        wanted: [`a notice with ${named}`, `no notice with ${named}`],
        found: notices.map(quoted).join(", ") || "no notices",
      };
    }
    case "choice": {
      const matches = choicesCalled(frame.choices, subject);
      const listed = matches.length > 0 ? matches : frame.choices;
      return {
        holds: matches.some(({ enabled }) => enabled),
        wanted: [`an open choice ${named}`, `no open choice ${named}`],
        found:
          listed.map(({ text, enabled }) => quoted(text) + (enabled ? "" : " (disabled)")).join(", ") || "no choices",
      };
    }
    case "status":
    case "has":
      return observeHolding(expectation, play);
  }
}

function observeHolding({ kind, subject, comparison }: Expectation, play: Playthrough): Observation | Fault {
  const slot = findHolding(play.game, kind === "has" ? "inventory" : "status", subject);
  if ("message" in slot) return slot;
  const value = valueIn(play.save(), slot);
  const { operator, bound } = comparison ?? { operator: ">=", bound: 1 };
  const condition = `${subject} ${operator} ${bound}`;
  return {
    holds: OPERATORS[operator](value, bound),
    wanted: comparison ? [condition, `not ${condition}`] : [`to have ${subject}`, `not to have ${subject}`],
    found: kind === "has" ? `${value === 0 ? "none" : value} held` : `${subject} is ${value}`,
  };
}

function unknown(noun: string, name: string, known: readonly string[]): Fault {
  const some = known.slice(0, 8).map(quoted).join(", ") + (known.length > 8 ? " and more" : "");
  return {
    message: `The game has no ${noun} "${name}"`,
    suggestion: didYouMean(name, known) ?? `It has ${some || "none"}.`,
  };
}
