export type FieldType =
  | "text"
  | "integer"
  | "boolean"
  /** One text, or a list of them. */
  | "texts"
  | "text-or-boolean"
  | "table"
  /** A list of tables. */
  | "tables"
  /** One table, or a list of them. */
  | "rules"
  /** A text or a table, or a list of them. */
  | "variants"
  | "integers"
  | "text-or-integer";

export interface Field {
  readonly type: FieldType;
  readonly about: string;
  readonly required?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

const field = <T extends FieldType>(type: T, about: string): Field & { readonly type: T } => ({ type, about });
const required = <F extends Field>(optional: F): F => ({ ...optional, required: true });

const name = field("text", "What the player reads. The default is the id.");
const desc = field("text", "A description for the panel.");
const owner = field("text", "Whose status or item. The default is the player.");

const exits = {
  next: field("text", "The dialogue that follows."),
  event: field("text", "The event that follows."),
  room: field("text", "The room that the player enters."),
};

const waysOn = { ...exits, return: field("boolean", "Go back to the dialogue that made the latest call.") };
const actions = field("texts", "Changes to make, such as `coins -= 5` or `get lamp`.");
const lines = field("text", "Speech and narration, a line each: `mara (wary): You came back.`");
const scene = field("text", "The scene to show. Without one, the current scene stays.");
const bgm = field("text", 'Music to loop. Without it the current music goes on, and "" stops it.');
const guard = {
  if: field("text", "A test that must hold, such as `coins >= 5 and has lamp`."),
  condition: field("text", "A condition that must hold."),
};

const description = field(
  "variants",
  "A text, or a list of texts with `if`, of which the first that applies is shown.",
);
const aliases = field("texts", "Other words for it in commands.");
const on = field("rules", "What commands do.");
const picture = field("text", "An ASCII picture: an id, or the art itself.");
const sequels = {
  win: field("text", "The event or dialogue that follows a win."),
  lose: field("text", "The event or dialogue that follows a defeat."),
  run: field("text", "The event or dialogue that follows an escape."),
};

export const VARIANT = { if: guard.if, text: required(field("text", "What the player reads.")) };

const outcome = {
  if: guard.if,
  do: actions,
  text: field("text", "What is said."),
  next: exits.next,
  event: exits.event,
};

export const ENTER_RULE = { ...outcome, room: exits.room, once: field("boolean", "It applies one time only.") };

export const RULE = {
  verb: field("texts", 'The verb, or a list of them, as in verb = "pull".'),
  thing: field("text", "What it is done to: an item, a character, or some scenery."),
  with: field("text", "A second thing, which must be in view."),
  ...ENTER_RULE,
};

export const EXIT = {
  to: field("text", "The room that it leads to."),
  ...outcome,
  closed: field("text", "Why it is shut, while its test is false."),
  hidden: field("boolean", "Do not list it while it is shut."),
  aliases,
};

export const NIGHT_RULE = {
  ...outcome,
  draw: field("text", "The deck to draw from."),
  count: field("integer", "How many cards to draw."),
  room: exits.room,
};

export const CARD = {
  weight: field("integer", "Its share of the draws. The default is 1."),
  item: field("text", "The item that it adds to the pack."),
  deck: field("text", "Another deck to draw from."),
  ...outcome,
};

export const FIGHT = {
  style: field("text", "`duel`, or `weapons` for a fight in which the player picks a weapon each round."),
  points: field("integer", "What the player has in place of health in a fight with weapons. The default is 100."),
  health: required(field("integer", "How much harm they can take.")),
  attack: required(field("integer", "How hard they strike.")),
  armour: field("integer", "Taken off each blow against them."),
  experience: field("integer", "What defeating them adds to `xp`."),
  catch: field("integer", "The chance in 100 that running from them fails."),
  ...sequels,
};

export const DUEL = {
  health: field("text", "The player's status for health. The default is `hp`."),
  attack: field("text-or-integer", "The player's attack. The default is `2 + level`."),
  levels: field("integers", "The experience at which `level` rises by one."),
  lose: sequels.lose,
  blow: field("text", "The damage of a blow, from attack, weapon, health, max_health, armour and dice."),
};

const test = {
  character: owner,
  status: field("text", "The status to compare with `value`."),
  value: field("integer", "What the status is compared with."),
  item: field("text", "The item to look for."),
  logic: field("text", "EQ, NE, GT, GE, LT or LE. For an item, EQ means held and NE not held."),
};

export const ANY_FILE = {
  on,
  include: field("texts", "More files of the script. `*` stands for any part of a name."),
  flags: field("texts", "Names of things that are true or false. Each starts false."),
};

export const TOP_LEVEL = {
  ...ANY_FILE,
  text_speed: field("integer", "Letters a second, or 0 for text at once. The default is 50."),
  name: field("text", "The title. The default is the folder's name."),
  author: field("text", "Shown on the title screen."),
  id: field("text", "Names the game's saves. The default is made from the title and the author."),
  language: field("text", "The story's language, such as `en` or `zh-TW`. It also picks the players' own words."),
  player: field("table", "Who the player is, and where play starts."),
  verbs: field("table", "More words for each verb."),
  duel: field("table", "The rules of duels."),
  theme: field("table", "How the game looks in a browser."),
  words: field("table", "Replacements for the players' own words, by key."),
};

export const THEME = {
  layout: field("text", "`stage` or `book`. The default is `stage` for a game with backgrounds or portraits."),
  background: field("text", "The colour behind everything."),
  panel: field("text", "The colour of the text box and menus."),
  text: field("text", "The colour of text."),
  accent: field("text", "The colour of names, bars and highlights."),
  font: field("text", "A font file, or font families separated by commas."),
};

export const PLAYER = {
  character: field("text", "The character whom the player plays."),
  start_event: field("text", "The first event."),
};

export const OPTION = {
  text: field("text", "What the player reads."),
  ...waysOn,
  ...guard,
  hidden: field("boolean", "Leave the option out, instead of showing it disabled, while it cannot be chosen."),
  once: field("boolean", "Leave it out once it has been chosen."),
  id: field("text", "Names a `once` option in saves, so that any edit keeps it used."),
  fallback: field("boolean", "Offer it only while no other can be chosen. Without text, continuing takes it."),
  do: actions,
  lines,
};

export const ARM = {
  ...guard,
  chance: field("integer", "Out of 100. Neighbouring arms with a chance share one roll."),
  do: actions,
  ...waysOn,
};

/** The tables whose entries have ids, as in `[dialogue.ID]`. */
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
    aliases,
    fixed: field("text-or-boolean", "It cannot be taken. Any text says why."),
    light: field("text-or-boolean", "It lights a dark room: always, or while a test holds."),
    attack: field("integer", "What it adds to the player's attack as a weapon."),
    armour: field("integer", "What it takes off each blow as armour."),
    heal: field("integer", "The health that eating or drinking it gives."),
    points: field("integer", "What taking it for the first time adds to `score`."),
    category: field("text", "Its heading in a survival's pack."),
    effect: field("texts", "What using it from a survival's pack does."),
    lasting: field("boolean", "It is never used up."),
    use: field("rules", "What using it does."),
    on,
    hidden: field("boolean", "Keep it out of panels and notices."),
    icon: field("text", "A picture."),
    max: field("integer", "How many can be held. The default is 1."),
    start: field("integer", "How many the player starts with."),
  },
  survival: {
    text: description,
    night: required(field("tables", "The rules that run after each day.")),
    day: field("text", "The status that counts the days. The default is `day`."),
    days: field("integer", "How long it is meant to last."),
    permadeath: field("boolean", "False keeps the auto save when the game ends."),
    scene,
    bgm,
  },
  deck: { cards: required(field("tables", "What can be drawn.")) },
  room: {
    name,
    desc: description,
    exits: field("table", "Where each direction leads."),
    items: field("texts", "The items that lie here at the start."),
    characters: field("texts", "Who is here at the start."),
    scenery: field("table", "Descriptions of things that can only be looked at, by their names."),
    dark: field("text-or-boolean", "It needs a light: always, or while a test holds."),
    mapped: field("boolean", "False keeps it off the player's map."),
    scene,
    bgm,
    picture,
    on,
    enter: field("rules", "What happens on entering."),
  },
  character: {
    name,
    desc: description,
    aliases,
    hint: field("variants", "What they say when talked to."),
    talk: field("text", "The dialogue that talking to them starts."),
    fight: field("table", "Their strength as an opponent."),
    on,
    voice: field("text", "A sound played on each of their lines."),
    inventory: field("texts", "The items held at the start."),
    tachie: field("table", "A portrait for each expression. One must be `default`."),
    status: field("table", "The starting value of each status that they have."),
  },
  scene: {
    name: field("text", "Shown while the scene lasts."),
    background: field("text", "A picture."),
  },
  picture: { art: required(field("text", "ASCII art. Between ''' and ''', backslashes need no escaping.")) },
  event: {
    scene,
    dialogue: field("text", "Its first dialogue."),
    room: exits.room,
    fight: field("text", "The character to fight."),
    level: field("text", "The map file of the level to play."),
    caption: field("text", "What the player reads as the level starts."),
    survival: field("text", "The survival to begin, or go on with."),
    ...sequels,
    bgm,
  },
  dialogue: {
    text: field("text", "One line of speech or narration."),
    character: field("text", "Who speaks `text`. The default is the narrator."),
    tachie: field("text", "The speaker's expression."),
    sfx: field("text", "A sound played on entering."),
    update: field("texts", "Updates applied on entering, in order."),
    lines,
    do: actions,
    scene,
    bgm,
    picture,
    call: field("text", "A dialogue to play after its lines. A `return` there leads on to this one's exit."),
    ...waysOn,
    branch: field("tables", "Ways on, of which the first that applies is taken."),
    end: field("text-or-boolean", "Ends the game here. Any text is the ending's title."),
    option: field("tables", "Choices for the player."),
  },
  condition: test,
  update: {
    character: owner,
    status: field("text", "The status to change."),
    item: field("text", "The item to give or take."),
    change: required(field("integer", "What to add to the status. For an item, 1 gives and 0 takes.")),
  },
  trigger: { ...test, if: guard.if, event: required(field("text", "Where play goes when the test becomes true.")) },
} satisfies Record<string, Fields>;

export type TableName = keyof typeof TABLES;
