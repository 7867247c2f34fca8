import { calculate } from "../../core/expression.ts";
import type { Frame } from "../../core/frame.ts";
import { parseJson } from "../../core/json.ts";
import { figuresIn } from "../../core/novel.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { didYouMean, type Fault } from "./fault.ts";
import { neverShown } from "./game-words.ts";
import { findHolding, valueIn } from "./holdings.ts";
import type { Expectation } from "./parse-expectation.ts";
import { choicesCalled, fold, quoted } from "./wording.ts";

interface Observation {
  readonly holds: boolean;
  /** What the expectation asks for, and what it asks for under `not`. */
  readonly wanted: readonly [plain: string, negated: string];
  readonly found: string;
}

/** What the latest line of a walkthrough brought about. */
export interface Reply {
  /** The current frame, after any that `...` went through. */
  readonly shown: readonly Frame[];
  /** Why the line was refused, or a command within it. */
  readonly refusal?: string;
}

/** Says what is wrong, if anything is. */
export function judge(expectation: Expectation, play: Playthrough, answer: Reply): Fault | undefined {
  const observed = observe(expectation, play, answer);
  if ("message" in observed) return observed;
  const { holds, wanted, found } = observed;
  if (holds !== expectation.isNegated) return holds ? undefined : vacuous(expectation, play);
  return { message: "This expectation is not met", expected: wanted[expectation.isNegated ? 1 : 0], found };
}

/** Words that the game lacks are a fault under `not`, or a slip there would pass for ever. */
function vacuous({ kind, subject }: Expectation, { game }: Playthrough): Fault | undefined {
  const missing =
    kind === "text" || kind === "notice" || kind === "choice" ? neverShown(game, kind, subject) : undefined;
  if (missing === undefined) return undefined;
  return {
    message: `This could never fail: no ${kind} in the game has ${quoted(missing)}`,
    suggestion: "Write the words as the game shows them, with no quotation marks round them and no comment after them.",
  };
}

/** A name that the game lacks is a fault of its own, for the same reason. */
function observe(expectation: Expectation, play: Playthrough, { shown, refusal }: Reply): Observation | Fault {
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
    case "outcome": {
      const outcomes = ["win", ...game.modes.flatMap(({ walkthrough }) => walkthrough?.deaths ?? [])];
      if (!outcomes.includes(subject)) return unknown("outcome", subject, outcomes);
      return {
        holds: frame.outcome === subject,
        wanted: [`the outcome ${named}`, `anything but the outcome ${named}`],
        found: frame.outcome ? `the outcome ${quoted(frame.outcome)}` : `no outcome, at ${quoted(frame.at)}`,
      };
    }
    case "refused":
      return {
        holds: refusal !== undefined && fold(refusal).includes(subject),
        wanted: subject === "" ? ["a refusal", "no refusal"] : [`a refusal with ${named}`, `no refusal with ${named}`],
        found: refusal === undefined ? "no refusal" : quoted(refusal),
      };
    case "stage": {
      const cast = game.modeData.novel?.actors ?? game.characters;
      const actor = cast.find(({ id }) => fold(id) === subject) ?? cast.find(({ name }) => fold(name) === subject);
      if (!actor)
        return unknown(
          "character",
          subject,
          Array.from(cast, ({ id }) => id),
        );
      const ids = figuresIn(play.view).map(({ id }) => id);
      const found = ids.length > 0 ? `${ids.map(quoted).join(", ")} on stage` : "an empty stage";
      return { holds: ids.includes(actor.id), wanted: [`${named} on stage`, `${named} off stage`], found };
    }
    case "flag":
    case "variable":
      return observeVariable(expectation, play);
    case "status":
    case "has":
      return observeHolding(expectation, play);
  }
}

/** In ink, a variable that is true or false serves as a flag. */
function observeVariable({ kind, subject, value = "" }: Expectation, play: Playthrough): Observation | Fault {
  const slots = play.game.slots.filter(
    (slot) =>
      slot.kind === kind || (kind === "flag" && slot.kind === "variable" && slot.traits.types?.includes("bool")),
  );
  const slot = slots.find(({ id }) => fold(id) === subject);
  if (!slot)
    return unknown(
      kind,
      subject,
      Array.from(slots, ({ id }) => id),
    );
  const held = parseJson(`${play.snapshot().state[slot.kind]?.[slot.id]}`);
  if (kind === "flag")
    return { holds: !!held, wanted: [`${subject} true`, `${subject} false`], found: `${subject} is ${!!held}` };
  const shown = fold(`${held}`);
  return {
    holds: shown === value || `"${shown}"` === value,
    wanted: [`${subject} == ${value}`, `${subject} other than ${value}`],
    found: `${subject} is ${quoted(shown)}`,
  };
}

function observeHolding({ kind, subject, comparison }: Expectation, play: Playthrough): Observation | Fault {
  const slot = findHolding(play.game, kind === "has" ? "inventory" : "status", subject);
  if ("message" in slot) return slot;
  const value = valueIn(play.snapshot(), slot);
  const { operator, bound } = comparison ?? { operator: ">=", bound: 1 };
  const condition = `${subject} ${operator} ${bound}`;
  return {
    holds: calculate(operator === "=" ? "==" : operator, value, bound) === 1,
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
