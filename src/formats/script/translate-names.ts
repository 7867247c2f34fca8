import type { Translator } from "../../compiler/translator.ts";
import type { TomlDocument, TomlValue } from "../toml/document.ts";
import type { Field } from "./fields.ts";
import { fieldUnder, type Shape } from "./shape.ts";

/** An entry of these tables is shown by its id unless it has a name. */
const NAMED_BY_ID = ["character", "status", "item"];

/**
 * Translates, in place, each name and title that the player reads as it stands. It returns the characters' names as
 * they were, by id, since lines may call a speaker by them.
 */
export function translateNames(
  documents: readonly TomlDocument[],
  shape: Shape,
  translator: Translator,
): Map<string, string> {
  const has = (table: string): boolean => documents.some(({ root }) => root.child(table).value !== undefined);
  // What a player types is logic, so the names that a parser knows stay as they are.
  const typed = shape.modes.flatMap(({ typedNames }) => (typedNames && has(typedNames.with) ? typedNames.tables : []));
  const sourceNames = new Map<string, string>();

  const translate = (holder: TomlValue, key: string | number, text: string, spot: TomlValue): void => {
    const [table, id] = holder.path;
    if (table === "character" && key === "name") sourceNames.set(`${id}`, text);
    if (!/\p{L}/u.test(text) || (typed.includes(`${table}`) && key !== "alt")) return;
    const translation = translator.translate({ text, spot, note: [...holder.path, key].join(".") });
    if (translation !== undefined) Object.assign(holder.value as object, { [key]: translation });
  };
  const visit = (source: TomlValue, field: Field): void => {
    const { value, parent, key } = source;
    if (typeof value === "string" && field.isPlain && parent) translate(parent, key, value, source);
    if (Array.isArray(value)) for (const element of source.elements) visit(element, field);
    for (const entry of source.entries) {
      // A text variable's value is logic too, and is translated as it is shown.
      const inner = entry.key === "texts" && !parent ? undefined : fieldUnder(field, `${entry.key}`);
      if (inner) visit(entry, inner);
    }
    const isEntry = parent?.parent && !parent.parent.parent && NAMED_BY_ID.includes(`${parent.key}`);
    if (isEntry && source.child("name").value === undefined) translate(source, "name", `${key}`, source);
  };
  for (const { root } of documents) visit(root, shape.whole);
  return sourceNames;
}
