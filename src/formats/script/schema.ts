import { type Content, EXPRESSION, type Fields, field, idOf, PLAIN, required, TEMPLATE } from "./fields.ts";

export const name = field("text", "What the player reads. The default is the id.", PLAIN);
export const alt = field("text", "What the picture shows, for a screen reader.", PLAIN);
const desc = field("text", "A description for the panel.", TEMPLATE);
const owner = field("text", "Whose status or item. The default is the player.", idOf("character"));

export const exits = {
  next: field("text", "The dialogue that follows.", idOf("dialogue")),
  event: field("text", "The event that follows.", idOf("event")),
};

const waysOn = { ...exits, return: field("boolean", "Go back to the dialogue that made the latest call.") };
export const actions = field("texts", "Changes to make, such as `coins -= 5` or `get lamp`.", { syntax: "actions" });
const lines = field("text", "Speech and narration, a line each: `mara (wary): You came back.`", { syntax: "lines" });
export const scene = field("text", "The scene to show. Without one, the current scene stays.", idOf("scene"));
export const bgm = field("text", 'Music to loop. Without it the current music goes on, and "" stops it.', {
  file: "audio",
});
const guard = {
  if: field("text", "A test that must hold, such as `coins >= 5 and has lamp`.", EXPRESSION),
  condition: field("text", "A condition that must hold.", idOf("condition")),
};

export const VARIANT = { if: guard.if, text: required(field("text", "What the player reads.", TEMPLATE)) };
export const VARIANTS: Content = { ...TEMPLATE, fields: VARIANT };

export const description = field(
  "variants",
  "A text, or a list of texts with `if`, of which the first that applies is shown.",
  VARIANTS,
);
export const picture = field("text", "An ASCII picture: an id, or the art itself.", idOf("picture"));
export const sequels = {
  win: field("text", "The event or dialogue that follows a win.", idOf("event", "dialogue")),
  lose: field("text", "The event or dialogue that follows a defeat.", idOf("event", "dialogue")),
  run: field("text", "The event or dialogue that follows an escape.", idOf("event", "dialogue")),
};

export const outcome = {
  if: guard.if,
  do: actions,
  text: field("text", "What is said.", TEMPLATE),
  next: exits.next,
  event: exits.event,
};

const test = {
  character: owner,
  status: field("text", "The status to compare with `value`.", idOf("status")),
  value: field("integer", "What the status is compared with."),
  item: field("text", "The item to look for.", idOf("item")),
  logic: field("text", "EQ, NE, GT, GE, LT or LE. For an item, EQ means held and NE not held.", {
    values: ["EQ", "NE", "GT", "GE", "LT", "LE"],
    anyCase: true,
  }),
};

export const ANY_FILE = {
  include: field("texts", "More files of the script, in TOML or in ink. `*` stands for any part of a name.", {
    file: "script",
  }),
  flags: field("texts", "Names of things that are true or false. Each starts false."),
  texts: field("table", "Variables that hold text, each with the text that it starts as.", {
    example: '{ drink = "tea" }',
    each: field("text", "The text that it starts as.", PLAIN),
  }),
};

export const THEME = {
  layout: field("text", "`stage` or `book`. The default is `stage` for a game with backgrounds or portraits.", {
    values: ["stage", "book"],
  }),
  background: field("text", "The colour behind everything."),
  panel: field("text", "The colour of the text box and menus."),
  text: field("text", "The colour of text."),
  accent: field("text", "The colour of names, bars and highlights."),
  font: field("text", "A font file, or font families separated by commas.", { file: "font" }),
};

export const PLAYER = {
  character: field("text", "The character whom the player plays.", idOf("character")),
  start_event: field("text", "The first event.", idOf("event")),
};

export const MAIN_FILE = {
  ...ANY_FILE,
  text_speed: field("integer", "Letters a second, or 0 for text at once. The default is 50."),
  name: field("text", "The title. The default is the folder's name.", PLAIN),
  author: field("text", "Shown on the title screen.", PLAIN),
  id: field("text", "Names the game's saves. The default is made from the title and the author."),
  language: field("text", "The story's language, such as `en` or `zh-TW`. It also picks the players' own words."),
  player: field("table", "Who the player is, and where play starts.", { fields: PLAYER, example: "{ character = … }" }),
  theme: field("table", "How the game looks in a browser.", { fields: THEME, example: '{ layout = "book" }' }),
};

export const OPTION = {
  text: field("text", "What the player reads.", TEMPLATE),
  ...waysOn,
  ...guard,
  hidden: field("boolean", "Leave the option out, instead of showing it disabled, while it cannot be chosen."),
  once: field("boolean", "Leave it out once it has been chosen."),
  id: field("text", "Names a `once` option in saves, so that any edit keeps it used."),
  fallback: field("boolean", "Offer it only while no other can be chosen. Without text, continuing takes it."),
  timeout: field("integer", "It is chosen for the player after this many seconds, unless they turn the clock off."),
  do: actions,
  lines,
};

export const LINE_TAGS: Readonly<Record<string, Content>> = {
  do: actions,
  sfx: { file: "audio" },
  scene,
  bgm,
  picture,
};

export const ARM = {
  ...guard,
  chance: field("integer", "Out of 100. Neighbouring arms with a chance share one roll."),
  do: actions,
  ...waysOn,
};

/** The tables whose entries have ids, as in `[dialogue.ID]`. Modes add more tables, and more keys to these. */
export const TABLES = {
  status: {
    name,
    desc,
    min: field("integer", "The lowest value. The default is 0."),
    max: required(field("integer", "The highest value.")),
    start: field("integer", "The player's starting value."),
    hidden: field("boolean", "Keep it out of panels and notices."),
  },
  item: {
    name,
    desc: description,
    attack: field("integer", "What it adds to the player's attack as a weapon."),
    armour: field("integer", "What it takes off each blow as armour."),
    heal: field("integer", "The health that eating or drinking it gives."),
    lasting: field("boolean", "It is never used up."),
    hidden: field("boolean", "Keep it out of panels and notices."),
    icon: field("text", "A picture.", { file: "image" }),
    max: field("integer", "How many can be held. The default is 1."),
    start: field("integer", "How many the player starts with."),
  },
  character: {
    name,
    desc: description,
    voice: field("text", "A sound played on each of their lines.", { file: "audio" }),
    inventory: field("texts", "The items held at the start.", idOf("item")),
    tachie: field("table", "A portrait for each expression. One must be `default`.", {
      example: "{ default = … }",
      each: field("text", "The portrait for this expression.", { file: "image" }),
    }),
    status: field("table", "The starting value of each status that they have.", {
      example: "{ trust = 3 }",
      keys: "status",
      each: field("integer", "Its starting value."),
    }),
  },
  scene: {
    name: field("text", "Shown while the scene lasts.", PLAIN),
    background: field("text", "A picture.", { file: "image" }),
    alt,
    ambient: field("text", "A sound that loops while the scene lasts.", { file: "audio" }),
  },
  picture: { art: required(field("text", "ASCII art. Between ''' and ''', backslashes need no escaping.")) },
  event: {
    scene,
    dialogue: field("text", "Its first dialogue.", idOf("dialogue")),
    ...sequels,
    bgm,
  },
  dialogue: {
    text: field("text", "One line of speech or narration.", TEMPLATE),
    character: field("text", "Who speaks `text`. The default is the narrator.", idOf("character")),
    tachie: field("text", "The speaker's expression."),
    sfx: field("text", "A sound played on entering.", { file: "audio" }),
    update: field("texts", "Updates applied on entering, in order.", idOf("update")),
    lines,
    do: actions,
    scene,
    bgm,
    picture,
    call: field(
      "text",
      "A dialogue to play after its lines. A `return` there leads on to this one's exit.",
      idOf("dialogue"),
    ),
    ...waysOn,
    branch: field("tables", "Ways on, of which the first that applies is taken.", { fields: ARM }),
    end: field("text-or-boolean", "Ends the game here. Any text is the ending's title.", PLAIN),
    option: field("tables", "Choices for the player.", { fields: OPTION }),
  },
  condition: test,
  update: {
    character: owner,
    status: field("text", "The status to change.", idOf("status")),
    item: field("text", "The item to give or take.", idOf("item")),
    change: required(field("integer", "What to add to the status. For an item, 1 gives and 0 takes.")),
  },
  trigger: {
    ...test,
    if: guard.if,
    event: required(field("text", "Where play goes when the test becomes true.", idOf("event"))),
  },
} satisfies Record<string, Fields>;
