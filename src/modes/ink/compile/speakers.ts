import type { InkData } from "../../../core/ink.ts";
import { nth } from "../../../core/lists.ts";
import type { Cast } from "../../../formats/script/cast.ts";

/** Lists the ways to write each character whose id or name is among a story's words, with each of their expressions. */
export function speakersIn(words: string, cast: Cast, sourceNames?: ReadonlyMap<string, string>): InkData["speakers"] {
  const fold = (text: string): string => text.normalize().toLowerCase();
  const folded = fold(words);
  return cast.holders.flatMap(({ id, definition, portraits }) => {
    if (!definition) return [];
    const { name, voice } = nth(cast.characters, definition.index);
    const labels = [...new Set([id, sourceNames?.get(id) ?? name].map(fold))].filter((label) => folded.includes(label));
    definition.isUsed ||= labels.length > 0;
    const speaker = { speaker: name, who: id, voice, portrait: portraits.get("default") };
    return labels.flatMap((label) => [
      [label, speaker] as const,
      ...[...portraits]
        .filter(([expression]) => folded.includes(fold(expression)))
        .map(
          ([expression, portrait = speaker.portrait]) =>
            [`${label} (${fold(expression)})`, { ...speaker, portrait }] as const,
        ),
    ]);
  });
}
