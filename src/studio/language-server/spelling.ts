const BARE_KEY = /^[\w-]+$/;
const PLAIN_WORD = /^[\p{L}\p{N}\p{M}\p{So}_]+(-[\p{L}\p{N}\p{M}\p{So}_]+)*$/u;
/** What an expression or a tag would take for something else. */
const RESERVED =
  /^(and|or|not|has|seen|in|true|false|get|lose|gets|loses|put|remove|if|else|end|do|defeated|equipped|(\d*d)?\d+(-.*)?)$/;

/** Wend reads any letters without quotes, but other TOML tools do not. So they go bare only where the author's did. */
export const asKey = (id: string, mayBeWide = false): string =>
  BARE_KEY.test(id) || (mayBeWide && PLAIN_WORD.test(id)) ? id : JSON.stringify(id);

/** An id in an expression that stands in a string opened by `quote`. */
export function asWord(id: string, quote: string | undefined): string {
  if (PLAIN_WORD.test(id) && !RESERVED.test(id)) return id;
  return quote?.startsWith("'") ? `"${id}"` : `'${id}'`;
}
