import type { Words } from "../../../core/words/words.ts";
import type { Action, Surroundings, ThingView } from "../rules/world.ts";

export type Target = ThingView | Action;

/** This is a stretch of a line, with what it names, if anything. */
export interface LinePart {
  readonly text: string;
  readonly target?: Target;
}

/** Matches a letter of a script that puts spaces between its words, so that a name cannot start or end beside it. */
const SPACED_LETTER = String.raw`[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
const STARTS_SPACED = new RegExp(`^${SPACED_LETTER}`, "u");
const ENDS_SPACED = new RegExp(`${SPACED_LETTER}$`, "u");

/** In French and Spanish, the word for east also means "is" or "this", unless it follows an article. */
const COMMON_WORD = /^(est|este)$/i;
const ARTICLE_BEFORE = /(?:\bl['’]|\b(?:al|el|del|o|ao|do) )$/i;

/** Splits a line at the names of what is in view. Of two names that start together, the longer is taken. */
export function findMentions(line: string, { things, exits }: Surroundings, listsExits: boolean): LinePart[] {
  const named = [
    ...exits.flatMap((exit) => (listsExits ? [exit.label] : exit.names).map((name): [string, Target] => [name, exit])),
    // A thing's own name comes before another's alias.
    ...things.map((thing): [string, Target] => [thing.name, thing]),
    ...things.flatMap((thing) => thing.names.map((name): [string, Target] => [name, thing])),
  ]
    .filter(([name]) => name !== "")
    .sort(([one], [other]) => other.length - one.length);

  const isMeant = (name: string, at: number): boolean =>
    listsExits || !COMMON_WORD.test(name) || ARTICLE_BEFORE.test(line.slice(0, at));
  const mentions: LinePart[] = [];
  let plainFrom = 0;
  for (let at = 0; at < line.length; at++) {
    const [name, target] = named.find(([name]) => standsAt(line, at, name) && isMeant(name, at)) ?? [];
    if (name === undefined) continue;
    mentions.push({ text: line.slice(plainFrom, at) }, { text: line.slice(at, at + name.length), target });
    plainFrom = at + name.length;
    at = plainFrom - 1;
  }
  return [...mentions, { text: line.slice(plainFrom) }];
}

/** Splits a line that asks whether the player meant some command, so that tapping the command says yes. */
export function findSuggestion(line: string, { didYouMean }: Words): LinePart[] | undefined {
  const [before = "", after = ""] = didYouMean.split("{word}");
  const [start, end] = [line.lastIndexOf(before) + before.length, line.length - after.length];
  if (before === "" || !line.includes(before) || !line.endsWith(after)) return undefined;
  const command = line.slice(start, end);
  return [{ text: line.slice(0, start) }, { text: command, target: { label: command, command } }, { text: after }];
}

/** The parser keeps names with no accents, and with a space for a hyphen. */
const plain = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[-'’]/g, " ").toLowerCase();

function standsAt(line: string, at: number, name: string): boolean {
  const end = at + name.length;
  const joins = (left: string, right: string): boolean => ENDS_SPACED.test(left) && STARTS_SPACED.test(right);
  if (plain(line.slice(at, end)) !== plain(name)) return false;
  return !joins(line.charAt(at - 1), name) && !joins(name, line.charAt(end));
}
