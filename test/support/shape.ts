import { SCRIPTS } from "../../src/hosts/common/modes.ts";

function keysUnder({ fields = {}, each }) {
  const inner = Object.entries(fields).flatMap(([key, field]) => (key === "words" ? key : [key, ...keysUnder(field)]));
  return each ? [...inner, ...keysUnder(each)] : inner;
}

/** These are the names of all tables and keys that a script may have. */
export const ALL_KEYS = [...new Set(keysUnder(SCRIPTS.shape.whole))];
