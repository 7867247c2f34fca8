import { nth } from "../../core/lists.ts";
import type { AtlasEntry } from "../../tools/map/atlas.ts";

export interface SearchMatch {
  readonly vertex: number;
  /** These are the words around the match, or the first words where it is the id that matches. */
  readonly excerpt: string;
}

const [BEFORE, EXCERPT] = [24, 90];

/** Lets a straight apostrophe find a curly one. */
const folded = (text: string): string => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Gives a search over ids, names and text. An exact id or name comes first, then other ids and names, then text. */
export function searchOf(entries: readonly AtlasEntry[]): (query: string) => SearchMatch[] {
  const texts = entries.map(({ lines, options, ending, hub, scenes = [] }) =>
    [
      ending?.title,
      ...scenes,
      ...lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)),
      ...options.map(({ text }) => text),
      ...(hub ? [...hub.characters, ...hub.items] : []),
    ]
      .filter(Boolean)
      .join(" · ")
      .replace(/\s+/g, " "),
  );
  const foldedNames = entries.map(({ id, name }) => (name === undefined ? [id] : [id, name]).map(folded));
  const foldedTexts = texts.map(folded);
  return (query) => {
    const sought = folded(query.trim());
    const [exact, byId, byText]: [SearchMatch[], SearchMatch[], SearchMatch[]] = [[], [], []];
    foldedNames.forEach((names, vertex) => {
      const isNamed = names.some((name) => name.includes(sought));
      const at = isNamed ? 0 : nth(foldedTexts, vertex).indexOf(sought);
      if (at < 0) return;
      const start = Math.max(0, at - BEFORE);
      const [text, end] = [nth(texts, vertex), start + EXCERPT];
      const excerpt = `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
      if (names.includes(sought)) exact.push({ vertex, excerpt });
      else (isNamed ? byId : byText).push({ vertex, excerpt });
    });
    return [...exact, ...byId, ...byText];
  };
}
