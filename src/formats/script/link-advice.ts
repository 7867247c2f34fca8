import type { TomlValue } from "../toml/document.ts";

type Target = "dialogue" | "event" | "room" | "survival";
type Keys = Partial<Record<Target, string>>;

const TARGETS: readonly Target[] = ["event", "dialogue", "room", "survival"];

/** For each kind of target, the key that could stand in place of this one. */
function keysBeside({ key, path }: TomlValue): Keys {
  const [table, , list] = path;
  if (table === "event" && TARGETS.includes(key as Target))
    return { dialogue: "dialogue", room: "room", survival: "survival" };
  if (table === "trigger" || !["next", "event", "room", "to"].includes(String(key)))
    return table === "room" && list === "exits" ? { dialogue: "next", event: "event" } : {};
  const room = table === "deck" ? undefined : table === "room" && list === "exits" ? "to" : "room";
  return { dialogue: "next", event: "event", room };
}

/** The simplest mend for a link whose id belongs to another kind of place than its key wants. */
export function linkAdvice(
  tables: Readonly<Record<Target, ReadonlyMap<string, unknown>>>,
  wanted: string,
  reference: TomlValue,
): string | undefined {
  if (!TARGETS.includes(wanted as Target)) return undefined;
  const id = String(reference.value);
  const kinds = TARGETS.filter((kind) => tables[kind].has(id));
  const keys = keysBeside(reference);
  const linkable = kinds.find((kind) => keys[kind]);
  const kind = linkable ?? kinds[0];
  if (kind === undefined) return undefined;
  const fact = `"${id}" is ${kind === "event" ? "an" : "a"} ${kind}.`;
  if (linkable) {
    const link = `${keys[linkable]} = "${id}"`;
    const isBareExit = reference.path.length === 4 && reference.path[2] === "exits";
    return `${fact} Write ${isBareExit ? `{ ${link} }` : link} instead.`;
  }
  if (kind === "event" || (wanted !== "event" && !keys.event)) return undefined;
  const wrapping = `${fact} Define [event.${id}] with ${kind} = "${id}" in it`;
  return wanted === "event" ? `${wrapping}.` : `${wrapping}, and write event = "${id}" here.`;
}
