import type { Compiler } from "../../../formats/script/compiler.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";

/** `attack` and `armour` are here since only a typed command equips an item. */
const OF_ITEMS = [
  "use",
  "on",
  "aliases",
  "fixed",
  "light",
  "heal",
  "points",
  "attack",
  "armour",
  "contains",
  "supports",
  "takes",
] as const;
const OF_CHARACTERS = ["talk", "hint", "on", "aliases", "topics", "follows", "route"] as const;

/** In a game with no rooms, nobody types the commands that these keys answer. */
export function reportRoomOnlyKeys({ script, itemKeysInUse }: Compiler): void {
  const { tables, top, settings, diagnostics } = script;
  const ofItems = OF_ITEMS.filter((key) => !itemKeysInUse.has(key));
  const written: (TomlValue | undefined)[] = [
    top.at("verbs"),
    top.at("grammar"),
    ...settings.flatMap((file) => [file.at("on"), file.at("every_turn")]),
    ...Array.from(tables.fuse.values(), (fuse) => fuse.at("turns")),
    ...[...tables.item.values()].flatMap((item) => ofItems.map((key) => item.at(key))),
    ...[...tables.character.values()].flatMap((character) => OF_CHARACTERS.map((key) => character.at(key))),
  ];
  for (const source of written) {
    if (!source) continue;
    const message = `"${source.key}" does nothing in a game with no rooms`;
    diagnostics.report("unused", source.keySpot, message, "Add a [room.ID], or remove it.");
  }
}
