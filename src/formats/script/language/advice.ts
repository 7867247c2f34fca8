// What people write out of habit from other languages, and what a script calls it.

/** For each tag that does not exist, this gives the one that does its job. */
export const PROPER_TAGS = new Map([
  ["endif", "{{end}}"],
  ["/if", "{{end}}"],
  ["elif", "{{else if …}}"],
  ["elsif", "{{else if …}}"],
  ["elseif", "{{else if …}}"],
  ["unless", "{{if not …}}"],
  ["set", "{{do …}}"],
  ["wait", "{{pause}}"],
  ["sound", "{{sfx …}}"],
  ["music", "{{bgm …}}"],
]);

const WORDS = new Map([
  ["&&", "Write and."],
  ["且", "Write and."],
  ["||", "Write or."],
  ["或", "Write or."],
  ["!", "Write not."],
  ["=", "Write == to compare."],
  ["is", "Write == to compare."],
  ["have", "Write has."],
  ["++", "Write += 1."],
  ["≥", "Write >=."],
  ["≤", "Write <=."],
  ["≠", "Write !=."],
  ["{", "Leave out the braces: they are for text."],
]);

const KEYWORDS = ["and", "or", "not", "has", "seen", "true", "false", "if", "else", "end", "do"];

/** The action that someone means by a verb before an item. */
export function itemVerbInPlaceOf(verb: string): string | undefined {
  if (["give", "gain", "add", "take", "receive"].includes(verb)) return "get";
  return ["drop", "use", "spend", "discard"].includes(verb) ? "lose" : undefined;
}

/** Gives advice on a symbol or word that no expression has. */
export function adviceOnWord(word: string): string | undefined {
  const lowered = word.toLowerCase();
  if (lowered !== word && KEYWORDS.includes(lowered)) return `Write ${lowered}, in lower case.`;
  // Chinese and Japanese put no spaces between words.
  const [, keyword = "", name] = /^([a-z]+)([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}].*)/u.exec(word) ?? [];
  return KEYWORDS.includes(keyword) ? `Put a space in: ${keyword} ${name}.` : WORDS.get(word);
}
