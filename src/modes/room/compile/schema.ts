import { type Content, EXPRESSION, field, idOf, PLAIN, TEMPLATE } from "../../../formats/script/fields.ts";
import type { ModeSchema } from "../../../formats/script/mode-schema.ts";
import { bgm, description, name, outcome, picture, scene, VARIANTS } from "../../../formats/script/schema.ts";
import { DIRECTIONS } from "./vocabulary.ts";

const aliases = field("texts", "Other words for it in commands.", PLAIN);

export const roomLink = field("text", "The room that the player enters.", idOf("room"));

export const ENTER_RULE = { ...outcome, room: roomLink, once: field("boolean", "It applies one time only.") };

const THING: Content = { ids: ["item", "character"], keysOf: { table: "room", inner: "scenery" } };

export const RULE = {
  verb: field("texts", 'The verb, or a list of them, as in verb = "pull".'),
  thing: field("text", "What it is done to: an item, a character, or some scenery.", THING),
  with: field("text", "A second thing, which must be in view.", THING),
  ...ENTER_RULE,
};

const on = field("rules", "What commands do.", { fields: RULE });

export const EXIT = {
  to: field("text", "The room that it leads to.", idOf("room")),
  ...outcome,
  closed: field("text", "Why it is shut, while its test is false.", TEMPLATE),
  hidden: field("boolean", "Do not list it while it is shut."),
  aliases,
};

const FIELDS = {
  file: { on },
  script: {
    on,
    verbs: field("table", "More words for each verb.", { each: field("texts", "Other words for this verb.") }),
  },
  room: {
    name,
    desc: description,
    exits: field("table", "Where each direction leads.", {
      example: "{ north = … }",
      usualKeys: Object.keys(DIRECTIONS),
      each: field("variants", "A room, or a table that says more, or a list of them.", { fields: EXIT, ids: ["room"] }),
    }),
    items: field("texts", "The items that lie here at the start.", idOf("item")),
    characters: field("texts", "Who is here at the start.", idOf("character")),
    scenery: field("table", "Descriptions of things that can only be looked at, by their names.", {
      example: "{ window = … }",
      each: description,
    }),
    dark: field("text-or-boolean", "It needs a light: always, or while a test holds.", EXPRESSION),
    mapped: field("boolean", "False keeps it off the player's map."),
    scene,
    bgm,
    picture,
    on,
    enter: field("rules", "What happens on entering.", { fields: ENTER_RULE, example: "{ text = … }" }),
  },
  item: {
    aliases,
    fixed: field("text-or-boolean", "It cannot be taken. Any text says why.", TEMPLATE),
    light: field("text-or-boolean", "It lights a dark room: always, or while a test holds.", EXPRESSION),
    points: field("integer", "What taking it for the first time adds to `score`."),
    use: field("rules", "What using it does.", { fields: RULE, example: "{ text = … }" }),
    on,
  },
  character: {
    aliases,
    hint: field("variants", "What they say when talked to.", VARIANTS),
    talk: field("text", "The dialogue that talking to them starts.", idOf("dialogue")),
    on,
  },
  event: { room: roomLink },
};

declare module "../../../formats/script/mode-schema.ts" {
  interface ModeFields {
    readonly room: typeof FIELDS;
  }
}

export const SCHEMA: ModeSchema = {
  fields: FIELDS,
  about: { room: "A place in which the player types commands." },
  places: { room: { link: roomLink, countsVisits: true } },
  typedNames: { with: "room", tables: ["item", "character"] },
  testWords: { in: ["room"], equipped: ["item"] },
  actionWords: { put: ["item", "character"], remove: ["item", "character"] },
  adviceOnKey: (key, known) =>
    known.includes("exits") && Object.hasOwn(DIRECTIONS, key) ? `Did you mean "exits.${key}"?` : undefined,
  linkKeysAt: ([table, , list]) =>
    table === "room" && list === "exits" ? { dialogue: "next", event: "event", room: "to" } : undefined,
};
