import { fill } from "../../core/words/words.ts";
import type { Compiler } from "./compiler.ts";

/** A name that starts with a capital or an article, or is not in Latin letters, goes without another. */
const NEEDS_ARTICLE = /^(?!(?:the|an?|some|my|your) )[a-z\d.]/;

/** Gives a name as it stands in a sentence. Only English has an article that suits every name. */
export function definiteName({ words }: Pick<Compiler, "words">, name: string, article?: string): string {
  if (article === undefined) return NEEDS_ARTICLE.test(name) ? fill(words.withArticle, { thing: name }) : name;
  return /(^|['’])$/.test(article) ? article + name : `${article} ${name}`;
}
