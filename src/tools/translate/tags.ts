import { increment } from "../../core/lists.ts";

const TAGS = /\{\{.*?\}\}|\{\w+\}|<\/?(?:i|em|b|strong)>/gi;
/** Each language has its own need of these. */
const FREE = /^\{\{(\/?ruby\b|br\}|#|["'])/;
/** These change only how the words look. */
const STYLE = /^(<|\{\{(\/?[ib]\}|(pause|speed)\b))/;

function tagsIn(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [written] of text.matchAll(TAGS)) {
    const tag = written.replace(/\s+/g, " ").replace(/(?<=^\{\{) | (?=\}\}$)/g, "");
    if (!FREE.test(tag)) increment(counts, tag);
  }
  return counts;
}

export interface TagDifference {
  readonly added: readonly string[];
  readonly dropped: readonly string[];
  /** The translation reads a value or makes a test that its source does not, so it cannot be used. */
  readonly addsLogic: boolean;
}

export function compareTags(source: string, translation: string): TagDifference {
  const [before, after] = [tagsIn(source), tagsIn(translation)];
  const excess = (one: Map<string, number>, other: Map<string, number>): string[] =>
    [...one].flatMap(([tag, count]) => (count > (other.get(tag) ?? 0) ? tag : []));
  const added = excess(after, before);
  return {
    added,
    dropped: excess(before, after),
    addsLogic: added.some((tag) => !before.has(tag) && !STYLE.test(tag)),
  };
}
