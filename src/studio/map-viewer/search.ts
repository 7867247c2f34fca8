import type { AtlasEntry } from "../../analysis/map/atlas.ts";
import { nth } from "../../core/lists.ts";

export interface Match {
  readonly vertex: number;
  /** The words around the match, or the first words where it is the id that matches. */
  readonly excerpt: string;
}

const [BEFORE, EXCERPT] = [24, 90];

/** Lets a straight apostrophe find a curly one. */
const folded = (text: string): string => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Gives a search over ids, lines, options and ending titles. An exact id comes first, then other ids, then text. */
export function searchOf(entries: readonly AtlasEntry[]): (query: string) => Match[] {
  const texts = entries.map(({ lines, options, ending }) =>
    [
      ending?.title,
      ...lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)),
      ...options.map(({ text }) => text),
    ]
      .filter(Boolean)
      .join(" · ")
      .replace(/\s+/g, " "),
  );
  const [foldedIds, foldedTexts] = [entries.map(({ id }) => folded(id)), texts.map(folded)];
  return (query) => {
    const sought = folded(query.trim());
    const [exact, byId, byText]: [Match[], Match[], Match[]] = [[], [], []];
    foldedIds.forEach((id, vertex) => {
      const at = id.includes(sought) ? 0 : nth(foldedTexts, vertex).indexOf(sought);
      if (at < 0) return;
      const start = Math.max(0, at - BEFORE);
      const [text, end] = [nth(texts, vertex), start + EXCERPT];
      const excerpt = `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
      if (id === sought) exact.push({ vertex, excerpt });
      else (id.includes(sought) ? byId : byText).push({ vertex, excerpt });
    });
    return [...exact, ...byId, ...byText];
  };
}
