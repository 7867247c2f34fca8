import { type Phrase, phraseOf, startsWith } from "./phrases.ts";

/** A full stop that starts a word, as in ".38 revolver", ends nothing. */
const SEPARATOR = /(?<!\s)\.|\.(?![\p{L}\p{N}])|[;。!?]|(?<![^\s,])(?:and\s+)?then(?![^\s,])|然後/giu;
const COURTESIES = [
  "please",
  "now",
  "i want to",
  "can i",
  "let me",
  "try to",
  "try and",
  "carefully",
  "quickly",
  "gently",
  "請",
  "我要",
].map(phraseOf);

/** The first command of a line, and what follows it. A full stop or "then" inside one of the names ends nothing. */
export function firstCommand(line: string, names: readonly Phrase[] = []): { words: Phrase; rest: string } {
  const text = line.normalize("NFKC");
  let start = 0;
  for (const { 0: separator, index } of text.matchAll(SEPARATOR)) {
    const words = withoutOuterCommas(phraseOf(text.slice(start, index)));
    const rest = text.slice(index + separator.length);
    if (words.length === 0) start = index + separator.length;
    else if (!isInName([...words.slice(-1), ...phraseOf(separator), ...phraseOf(rest).slice(0, 1)], names))
      return { words, rest };
  }
  return { words: withoutOuterCommas(phraseOf(text.slice(start))), rest: "" };
}

export const hasCommand = (line: string): boolean => firstCommand(line).words.length > 0;

/** "Please take the lamp" is "take the lamp". */
export function withoutCourtesies(words: Phrase): Phrase {
  const opening = COURTESIES.find((phrase) => startsWith(words, phrase))?.length ?? 0;
  const bare = withoutOuterCommas(words.slice(opening, words.at(-1) === "please" ? -1 : undefined));
  return bare.length > 0 ? bare : words;
}

/** The order of Chinese: 把油燈給貓 is 給油燈貓, and 往北走 is 往北. `verbLength` is that of the verb that some words begin with. */
export function withVerbFirst(
  words: Phrase,
  verbLength: (words: Phrase) => number,
  isName: (words: Phrase) => boolean,
): Phrase {
  if (["往", "向"].includes(words[0] ?? "") && words.at(-1) === "走") return words.slice(0, -1);
  if (words[0] !== "把") return words;
  const at = words.findIndex(
    (_, index) => index > 1 && verbLength(words.slice(index)) > 0 && isName(words.slice(1, index)),
  );
  if (at < 0) return words;
  const end = at + verbLength(words.slice(at));
  return [...words.slice(at, end), ...words.slice(1, at), ...words.slice(end)];
}

const isInName = (words: Phrase, names: readonly Phrase[]): boolean =>
  words.length > 1 && names.some((name) => name.some((_, index) => startsWith(name.slice(index), words)));

function withoutOuterCommas(words: Phrase): Phrase {
  const isWord = (word: string): boolean => word !== ",";
  return words.some(isWord) ? words.slice(words.findIndex(isWord), words.findLastIndex(isWord) + 1) : [];
}
