import { EXPRESSION, field, idOf, required } from "../../../formats/script/fields.ts";
import type { ModeSchema } from "../../../formats/script/mode-schema.ts";
import { sequels, VARIANTS } from "../../../formats/script/schema.ts";

export const FIGHT = {
  style: field("text", "`duel`, or `weapons` for a fight in which the player picks a weapon each round.", {
    values: ["duel", "weapons"],
  }),
  points: field("integer", "What the player has in place of health in a fight with weapons. The default is 100."),
  health: required(field("integer", "How much harm they can take.")),
  attack: required(field("integer", "How hard they strike.")),
  armour: field("integer", "Taken off each blow against them."),
  wields: field("text", "The item whose `attack` adds to theirs while they have it.", idOf("item")),
  wears: field("text", "The item whose `armour` adds to theirs while they have it.", idOf("item")),
  experience: field("integer", "What defeating them adds to `xp`."),
  catch: field("integer", "The chance in 100 that running from them fails."),
  strikes: field("variants", "How a blow of theirs is told. It may use `damage`, and their `health`.", VARIANTS),
  struck: field("variants", "How a blow against them is told. It may use `damage`, and their `health`.", VARIANTS),
  ...sequels,
};

export const DUEL = {
  health: field("text", "The player's status for health. The default is `hp`.", idOf("status")),
  attack: field("text-or-integer", "The player's attack. The default is `2 + level`.", EXPRESSION),
  levels: field("integers", "The experience at which `level` rises by one."),
  lose: sequels.lose,
  blow: field("text", "The damage of a blow, from attack, weapon, health, max_health, armour and dice.", EXPRESSION),
};

const FIELDS = {
  script: {
    duel: field("table", "The rules of duels.", { fields: DUEL }),
  },
  character: {
    fight: field("table", "Their strength as an opponent.", { fields: FIGHT, example: "{ health = 10, attack = 3 }" }),
  },
  event: {
    fight: field("text", "The character to fight.", idOf("character")),
  },
};

declare module "../../../formats/script/mode-schema.ts" {
  interface ModeFields {
    readonly fight: typeof FIELDS;
  }
}

export const SCHEMA: ModeSchema = {
  fields: FIELDS,
  activities: ["fight"],
  testWords: { defeated: ["character"] },
};
