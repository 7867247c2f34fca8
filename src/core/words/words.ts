import type { english } from "./english.ts";

/** Everything that Wend itself says to a player. A game picks a language and may override any entry. */
export type Words = Readonly<Record<keyof typeof english, string>>;

/** Puts values into a wording's `{name}` gaps. */
export function fill(wording: string, values: Readonly<Record<string, string | number>>): string {
  return wording.replace(/\{(\w+)\}/g, (gap, name: string) => (Object.hasOwn(values, name) ? `${values[name]}` : gap));
}
