import {
  type Content,
  EXPRESSION,
  type Field,
  field,
  idOf,
  PLAIN,
  required,
  TEMPLATE,
} from "../../../formats/script/fields.ts";
import type { ModeSchema } from "../../../formats/script/mode-schema.ts";
import { bgm, description, name, outcome, picture, scene, VARIANTS } from "../../../formats/script/schema.ts";
import { PREPOSITIONS } from "../rules/grammar.ts";
import { DIRECTIONS } from "./directions.ts";

const aliases = field("texts", "Other words for it in commands.", PLAIN);

export const roomLink = field("text", "The room that the player enters.", idOf("room"));

export const ENTER_RULE = { ...outcome, room: roomLink, once: field("boolean", "It applies one time only.") };

const THING: Content = { ids: ["item", "character"], keysOf: { table: "room", inner: "scenery" } };

const secret = field("boolean", "Nothing hints at it until the player has read its word.");

export const RULE = {
  verb: field("texts", 'The verb, or a list of them, as in verb = "pull". "any" is every verb.'),
  except: field("texts", "The verbs and directions that a rule for any verb, or for any thing, lets by."),
  thing: field("text", 'What it is done to: an item, a character, some scenery, or "any".', THING),
  with: field("text", "A second thing, which must be in view.", THING),
  secret,
  ...ENTER_RULE,
};

export const TOPIC = {
  verb: field("texts", "The verbs that raise it. The default is ask and tell.", { values: ["ask", "tell", "ask for"] }),
  secret,
  ...ENTER_RULE,
};

const wordList = (about: string): Field & { type: "texts" } => field("texts", about);
const wordLists = (keys: readonly string[]): Content => ({
  fields: Object.fromEntries(keys.map((key) => [key, wordList(`The words for "${key}".`)])),
});

export const GRAMMAR = {
  articles: wordList("Words that may stand before a name, and add nothing."),
  elisions: wordList("Articles that join the name with an apostrophe, such as l'."),
  prepositions: field("table", "The words that join a second thing to a command.", wordLists(PREPOSITIONS)),
  directions: field("table", "The words for each direction. The player is shown the first.", wordLists(DIRECTIONS)),
  numbers: wordList("The words for one, two and so on."),
  all: wordList('The words for "all".'),
  except: wordList('The words for "except".'),
  and: wordList('The words for "and" and "then".'),
  it: wordList('The words for "it".'),
  them: wordList('The words for "them".'),
  him: wordList('The words for "him" and "her".'),
  me: wordList('The words for "me".'),
  back: wordList('The words for "back".'),
  here: wordList("The words for what every room has, such as a floor."),
};

const everyTurn = field("rules", "What happens at the end of each turn.", {
  fields: ENTER_RULE,
  example: "{ text = … }",
});

const wording = {
  aliases,
  plural: field("boolean", "Its name is a plural, as in wolves."),
  article: field("text", 'What stands before its name in a sentence. In English the default is "the".'),
  listed: field("boolean", "False leaves it out of a room's list of things, for when the description mentions it."),
};

const on = field("rules", "What commands do.", { fields: RULE });

export const EXIT = {
  to: field("text", "The room that it leads to.", idOf("room")),
  ...outcome,
  closed: field("text", "Why it is shut, while its test is false.", TEMPLATE),
  door: field("text", "The item that is its door, on both sides.", idOf("item")),
  hidden: field("boolean", "Do not list it while it is shut."),
  aliases,
};

const FIELDS = {
  file: { on, every_turn: everyTurn },
  script: {
    on,
    every_turn: everyTurn,
    grammar: field("table", "The small words of the language that the player types.", { fields: GRAMMAR }),
    verbs: field("table", "More words for each verb.", { each: field("texts", "Other words for this verb.") }),
  },
  room: {
    name,
    desc: description,
    exits: field("table", "Where each direction leads.", {
      example: "{ north = … }",
      usualKeys: DIRECTIONS,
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
    every_turn: everyTurn,
  },
  fuse: {
    turns: required(field("integer", "How many turns it burns for.")),
    lit: field("boolean", "It is burning when the game starts."),
    ...outcome,
    room: roomLink,
  },
  item: {
    ...wording,
    contains: field("texts", "It is a container, with these items in it at the start.", idOf("item")),
    supports: field("texts", "It is a supporter, with these items on it at the start.", idOf("item")),
    takes: field("texts", "The only items that the player can put in it, or on it.", idOf("item")),
    open: field("boolean", "It opens and shuts, and this says whether it starts open."),
    locked: field("boolean", "It starts locked. With a key, that is the default."),
    key: field("text", "The item that locks and unlocks it.", idOf("item")),
    switch: field("text", "It switches on and off, and starts as this says.", { values: ["on", "off"] }),
    worn: field("boolean", "It is clothing, and this says whether the player starts in it."),
    fixed: field("text-or-boolean", "It cannot be taken. Any text says why.", TEMPLATE),
    light: field("text-or-boolean", "It lights a dark room: always, or while a test holds.", EXPRESSION),
    points: field("integer", "What taking it for the first time adds to `score`."),
    use: field("rules", "What using it does.", { fields: RULE, example: "{ text = … }" }),
    on,
  },
  character: {
    ...wording,
    topics: field("table", "What they say when asked or told about each of these.", {
      example: "{ weather = … }",
      each: field("variants", "What they say, or a rule, or a list of them.", { fields: TOPIC, syntax: "template" }),
    }),
    conceals: field("texts", "The items that the player cannot see them carry.", idOf("item")),
    follows: field("text-or-boolean", "They go where the player goes: always, or while a test holds.", EXPRESSION),
    route: field("texts", "The rooms that they go round, one each turn.", idOf("room")),
    walks: field("text-or-boolean", "They keep to their route only while this test holds.", EXPRESSION),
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
  about: { room: "A place in which the player types commands.", fuse: "Something that happens after some turns." },
  places: { room: { link: roomLink, countsVisits: true } },
  typedNames: { with: "room", tables: ["item", "character"] },
  testWords: { in: ["room"], equipped: ["item"] },
  actionWords: {
    ...Object.fromEntries(["open", "close", "lock", "unlock", "wear", "switch"].map((word) => [word, ["item"]])),
    put: ["item", "character"],
    remove: ["item", "character"],
    start: ["fuse"],
    stop: ["fuse"],
  },
  adviceOnKey: (key, known) =>
    known.includes("exits") && DIRECTIONS.some((each) => each === key) ? `Did you mean "exits.${key}"?` : undefined,
  linkKeysAt: ([table, , list]) =>
    table === "room" && list === "exits" ? { dialogue: "next", event: "event", room: "to" } : undefined,
};
