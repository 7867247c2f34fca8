/** A name or a verb as the parser sees it: lower case, a word or a Chinese or Japanese letter at a time. */
export type Phrase = readonly string[];

const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー])[\p{L}\p{N}\p{M}\p{So}])+|,/gu;
/** An apostrophe before a vowel ends a word, as in "l'épée" and "dell'armadio". */
const ELISION = /['’](?=[aeiouyhœæ])/giu;

/** Letter case, accents on Latin letters, other apostrophes and punctuation make no difference. */
export function phraseOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(ELISION, " ")
    .replace(/(?<=\p{sc=Latin})\p{M}+|['’]/gu, "")
    .normalize("NFC");
  return plain.toLowerCase().replaceAll("、", ",").match(WORD) ?? [];
}

/** A name goes without its articles, unless it is nothing else, as "le thé" seems to be. */
export function withoutArticles(words: Phrase, articles: readonly string[]): Phrase {
  const bare = words.filter((word) => !articles.includes(word) && word !== ",");
  return bare.length > 0 ? bare : words.slice(-1);
}

export const startsWith = (words: Phrase, start: Phrase): boolean =>
  start.every((word, index) => words[index] === word);
export const isSamePhrase = (first: Phrase, second: Phrase): boolean =>
  first.length === second.length && startsWith(first, second);

/** Turns words back into text, with no spaces between letters that are written without them. */
export const textOf = (words: Phrase): string =>
  words.join(" ").replace(/(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]) (?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー])/gu, "");
