import { UNREADABLE } from "./decoded.ts";

// Every cost is in bits: a character that costs one bit more is half as likely. The cheapest reading is the likeliest.

/** The cost of the character at `index`, which is not ASCII, or nothing when the language does not use it. */
export type Language = (text: string, index: number) => number | undefined;

export const FOREIGN_BITS = 22;
const UNREADABLE_BITS = 36;
const REPEATED_SYMBOL_BITS = 2;
const CAPITAL_BITS = 4;
const CAPITAL_AFTER_SMALL_BITS = 9;
const JOINED_SCRIPTS_BITS = 8;
const SPACED_SCRIPTS_BITS = 3;
const SYMBOL_IN_WORD_BITS = 7;

const SYMBOL_BITS: ReadonlyMap<string, number> = new Map(
  Object.entries({ "’": 5, "“”‘–—…": 7, "«»„\u00a0•·°£€©": 9, "®™×§½¼¾´¯±²³¢¥†¨¸¦¬µ÷№": 12 }).flatMap(
    ([symbols, bits]) => [...symbols].map((symbol) => [symbol, bits] as const),
  ),
);
const AT_HOME_IN_WORDS = "’‘´–—…·\u00a0";

interface Traits {
  readonly script: "latin" | "other" | "none";
  readonly size: "capital" | "small" | "none";
}

const knownTraits = new Map<string, Traits>();

function traitsOf(character: string): Traits {
  let traits = knownTraits.get(character);
  if (!traits) {
    const isLetter = /[\p{L}\p{M}]/u.test(character) && !"ºªµ".includes(character);
    traits = {
      script: !isLetter ? "none" : /\p{Script=Latin}/u.test(character) ? "latin" : "other",
      size: /\p{Lu}/u.test(character) ? "capital" : isLetter && /\p{Ll}/u.test(character) ? "small" : "none",
    };
    knownTraits.set(character, traits);
  }
  return traits;
}

/** How surprising a text is in a language. ASCII counts too, since a double-byte reading swallows some of it. */
export function textBits(text: string, language: Language, unreadableBits: number = UNREADABLE_BITS): number {
  // Only İ would grow in lower case, and so shift the indexes.
  const lowered = text.replaceAll("İ", "I").toLowerCase();
  let bits = 0;
  for (let index = 0; index < text.length; index++) {
    bits +=
      text[index] === UNREADABLE
        ? unreadableBits
        : characterBits(lowered, index, language) + neighbourBits(text, index);
  }
  return bits;
}

function characterBits(text: string, index: number, language: Language): number {
  const character = text.charAt(index);
  if (character < "\x80") return /[a-z ]/.test(character) ? 4.5 : 7;
  const bits = language(text, index) ?? SYMBOL_BITS.get(character) ?? FOREIGN_BITS;
  // Rules and pictures repeat one symbol.
  const repeats = bits < FOREIGN_BITS && character === text[index - 1] && traitsOf(character).script === "none";
  return repeats ? Math.min(bits, REPEATED_SYMBOL_BITS) : bits;
}

/** A misreading shows at the joints: a capital or a symbol inside a word, or two scripts in one. */
function neighbourBits(text: string, index: number): number {
  const character = text.charAt(index);
  const here = traitsOf(character);
  const before = traitsOf(text.charAt(index - 1));
  if (here.script === "none") {
    const inWord = before.script !== "none" && traitsOf(text.charAt(index + 1)).size !== "none";
    const isWestern = character >= "\x80" && character < "\u3000";
    return inWord && isWestern && !AT_HOME_IN_WORDS.includes(character) ? SYMBOL_IN_WORD_BITS : 0;
  }

  const spaced = text[index - 1] === " ";
  const lastScript = spaced ? traitsOf(text.charAt(index - 2)).script : before.script;
  let bits = 0;
  if (lastScript !== "none" && lastScript !== here.script) bits += spaced ? SPACED_SCRIPTS_BITS : JOINED_SCRIPTS_BITS;
  if (here.size === "capital") {
    bits += before.size === "small" ? CAPITAL_AFTER_SMALL_BITS : before.size === "capital" ? 1.5 : CAPITAL_BITS;
  } else if (
    here.size === "small" &&
    before.size === "capital" &&
    traitsOf(text.charAt(index - 2)).size === "capital"
  ) {
    bits += CAPITAL_BITS;
  }
  return bits;
}
