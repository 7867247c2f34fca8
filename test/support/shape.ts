import { english } from "../../src/core/words/english.ts";
import { MODES, SCRIPTS } from "../../src/hosts/node/modes.ts";

/** These are the players' own words in English, with those of every mode. */
export const ALL_WORDS = Object.assign({}, english, ...MODES.map(({ script }) => script.words?.en));

function keysUnder({ fields = {}, each }) {
  const inner = Object.entries(fields).flatMap(([key, field]) => (key === "words" ? key : [key, ...keysUnder(field)]));
  return each ? [...inner, ...keysUnder(each)] : inner;
}

/** These are the names of all tables and keys that a script may have. */
export const ALL_KEYS = [...new Set(keysUnder(SCRIPTS.shape.whole))];
