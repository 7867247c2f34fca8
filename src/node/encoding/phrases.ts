/** A word with bytes beyond ASCII. Each character of these strings stands for one byte. */
export interface Phrase {
  /** The word with the nearest letter on each side, which shows what script surrounds it. */
  readonly bytes: string;
  readonly offset: number;
}

// No candidate encoding uses a byte below "0" inside a character, so words can be cut there.
const WORD = /[0-\xff]+/g;
const BEYOND_ASCII = /[\x80-\xff]/;
const SAMPLE_BYTES = 8000;
/** More than any game has, and fewer than a Map can hold. */
const MOST_PHRASES = 1_000_000;

/** Each word counts once: a name on every line is no more evidence than it is on one. */
export function distinctPhrases(raw: string): Phrase[] {
  const phrases = new Map<string, Phrase>();
  for (const { 0: word, index: offset } of raw.matchAll(WORD)) {
    if (!BEYOND_ASCII.test(word) || phrases.has(word)) continue;
    const end = offset + word.length;
    const before = /[a-z]{2} $/i.test(raw.slice(Math.max(0, offset - 3), offset)) ? "a " : "";
    const after = /^ [a-z]/i.test(raw.slice(end, end + 2)) ? " a" : "";
    phrases.set(word, { bytes: before + word + after, offset });
    if (phrases.size === MOST_PHRASES) break;
  }
  return [...phrases.values()];
}

/** Enough phrases to judge by, from all over the file. */
export function samplePhrases(phrases: readonly Phrase[]): Phrase[] {
  const stride = Math.ceil(phrases.reduce((sum, { bytes }) => sum + bytes.length, 0) / SAMPLE_BYTES);
  return phrases
    .filter((_, index) => index % stride === 0)
    .map(({ bytes, offset }) => ({ bytes: bytes.slice(0, SAMPLE_BYTES), offset }));
}

export const joinPhrases = (phrases: readonly Phrase[]): Buffer =>
  Buffer.from(phrases.map(({ bytes }) => bytes).join("\n"), "latin1");
