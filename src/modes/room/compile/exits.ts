import { anyOf, type Expression } from "../../../core/expression.ts";
import { isRecord } from "../../../core/save-data.ts";
import type { Text } from "../../../core/text.ts";
import { phraseOf, textOf } from "../../../engine/typed/phrases.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { textAt } from "../../../formats/script/descriptions.ts";
import { Entry } from "../../../formats/script/entry.ts";
import { exitsWritten } from "../../../formats/script/links.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { hasType, refuseTags } from "../../../formats/script/value-types.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";
import type { RoomExit } from "../rules/world.ts";
import type { Consequence, RuleOwner, RuleReader } from "./authored-rules.ts";
import { directionMistypedAs } from "./directions.ts";
import { EXIT } from "./schema.ts";
import type { Vocabulary } from "./vocabulary.ts";

const WAYS_ON = ["to", "next", "event"];

export interface ExitArm extends Consequence {
  readonly door?: Definition<"item">;
  readonly place?: number;
  readonly isHidden?: boolean;
  readonly closed?: Text;
  readonly aliases?: readonly string[];
}

export interface WrittenExit extends RoomExit {
  readonly arms: readonly ExitArm[];
  /** This is said when none of its arms applies. */
  readonly closed?: Text;
}

export function readExits(
  compiler: Compiler,
  reader: RuleReader,
  vocabulary: Vocabulary,
  room: Definition<"room">,
  owner: RuleOwner,
): WrittenExit[] {
  const { words, script } = compiler;
  const exits: WrittenExit[] = [];
  const directions = new Set<string>();
  for (const source of room.at("exits")?.entries ?? []) {
    if (!hasType(source, "variants", script.diagnostics)) continue;
    refuseTags(source.key, source.keySpot, "exits", script.diagnostics);
    const phrase = vocabulary.namePhrase(String(source.key));
    const usual = vocabulary.direction(phrase);
    const direction = usual ?? textOf(phrase);
    if (phraseOf(direction).length === 0 || directions.has(direction)) {
      const message = `The player could not name the exit "${source.key}" of ${room.title.toLowerCase()}`;
      script.diagnostics.report("ambiguous-name", source.keySpot, message, "Give each exit a word of its own.");
    }
    const meant = usual ? undefined : directionMistypedAs(direction);
    if (meant) {
      const message = `The player would have to type "${source.key}" to take this exit`;
      script.diagnostics.report("misspelt-exit", source.keySpot, message, `Did you mean "${meant}"?`);
    }
    directions.add(direction);
    const arms = source.elements.map((element) => readArm(compiler, reader, element, owner, direction));
    const isHidden = arms.every((arm) => arm.isHidden);
    const listedIf: Expression = isHidden ? anyOf(arms.map(({ condition }) => condition)) : 1;
    exits.push({
      direction,
      name: usual ? vocabulary.nameOf(usual) : String(source.key),
      names: [phrase, ...arms.flatMap(({ aliases = [] }) => aliases.map((alias) => vocabulary.namePhrase(alias)))],
      listedIf,
      leads: arms.flatMap(({ place, condition }) => (place === undefined ? [] : { place, condition })),
      arms,
      closed: arms.findLast((arm) => arm.closed)?.closed ?? (isHidden ? undefined : words.wayShut),
    });
  }
  return exits;
}

function readArm(
  { script, links }: Compiler,
  reader: RuleReader,
  source: TomlValue,
  owner: RuleOwner,
  direction: string,
): ExitArm {
  const leadTo = (reference: TomlValue | undefined): Pick<ExitArm, "place" | "next"> => {
    const room = script.follow("room", reference);
    return { place: room && links.placeOf(room), next: links.entryOf(room) };
  };
  if (!isRecord(source.value))
    return { condition: 1, effects: [], says: "", origin: script.builder.originOf(source), ...leadTo(source) };
  const entry = new Entry(source, EXIT, `The exit "${direction}" of ${owner.id}`, script);
  links.checkOneExit(entry, exitsWritten(entry, WAYS_ON), WAYS_ON);
  return {
    ...reader.consequence(entry, owner, direction),
    ...(entry.has("to") && leadTo(entry.at("to"))),
    door: script.follow("item", entry.at("door")),
    isHidden: entry.get("hidden"),
    closed: textAt(entry.at("closed"), owner.context),
    aliases: entry.at("aliases")?.elements.map(({ value }) => String(value)),
  };
}
