import { scriptOf } from "./random-parts.ts";

const ENDINGS = '[dialogue.lost]\ntext = "Lost."\nend = ""\n[dialogue.won]\ntext = "Won."\nend = ""';

/** All that a player could want to type in a random world, in words other than those that spell its moves. */
export const WORLD_COMMANDS = [
  ..."n, s, out, talk to rat, hit rat".split(", "),
  ...["key", "lamp"].flatMap((thing) => ["take", "put down", "apply"].map((verb) => `${verb} the ${thing}`)),
];

/** Three rooms with one-way, locked and dark ways between them, things to carry, and a short duel. */
export const randomWorld = scriptOf(({ upTo, oneOf, often, fields, mark }) => {
  const room = () => `r${upTo(2)}`;
  const test = () =>
    oneOf("has key", "not has key", "f", "not f", "defeated rat", `key in ${room()}`, "has lamp", "seen r1");
  const action = () =>
    oneOf("f = true", "f = not f", "remove key", `put key in ${room()}`, "get key", "rat gets lamp", "put rat here");
  const homes = { key: upTo(3), lamp: upTo(3), rat: upTo(3) };
  const exit = (to) => fields(`to = "${to}"`, often(25) && `if = "${test()}"`, often(20) && `do = "${action()}"`);
  const rooms = [0, 1, 2].flatMap((index) => [
    `[room.r${index}]`,
    `items = ${JSON.stringify(["key", "lamp"].filter((item) => homes[item] === index))}`,
    homes.rat === index && 'characters = ["rat"]',
    often(25) && "dark = true",
    index < 2 && `exits.north = ${exit(`r${index + 1}`)}`,
    often(70) && `exits.south = ${exit(room())}`,
    index === 2 && `exits.out = ${fields('next = "won"', often(60) && `if = "${test()}"`)}`,
    often(20) && `enter = ${fields(`if = "${test()}"`, "once = true", oneOf(`do = "${action()}"`, 'next = "chat"'))}`,
  ]);
  return [
    'flags = ["f"]\n[duel]\nblow = "d2 - 1 + weapon"\nlose = "lost"\n[status.hp]\nmax = 2\nstart = 2',
    ...rooms,
    `[item.key]\nuse = ${fields(often(50) && `if = "${test()}"`, `do = "${action()}"`)}`,
    `[item.lamp]\nlight = true\n${oneOf("heal = 1", "attack = 1", "")}\nfixed = ${often(60)}`,
    `[character.rat]\ntalk = "chat"\nfight = { health = 2, attack = 1 }\n${homes.key === 3 ? 'inventory = ["key"]' : ""}`,
    `[dialogue.chat]\ntext = "Well?"\noption = [{ text = "A", if = "${test()}", ${mark("chat 1", action())}, return = true }, { text = "B", ${mark("chat 2")}, return = true }]`,
    ENDINGS,
  ];
});

const FURNISHED_COMMANDS = [
  ..."n, s, out, z, jump, ask cat about food, ask cat for key, take one gem, drop one gem, put one gem into box".split(
    ", ",
  ),
  ..."open, shut, lock, unlock".split(", ").flatMap((verb) => [`${verb} the box`, `${verb} the door`]),
  ..."take, put down, apply, doff, shove".split(", ").flatMap((verb) => [`${verb} the key`, `${verb} the gem`]),
  ..."take box, drop box, put key into box, put gem into box, take gem from box".split(", "),
];

/** A command that names what the world lacks would only be refused. */
export const furnishedCommands = (script) =>
  FURNISHED_COMMANDS.filter((line) => (line.match(/box|door|gem|cat/g) ?? []).every((word) => script.includes(word)));

/** Two rooms with a few of these: a box, a door, a key, a pile, a light, clothes, a walker, a fuse and a trigger. */
export const randomFurnishedWorld = scriptOf(({ upTo, oneOf, often, fields }) => {
  const room = () => `r${upTo(1)}`;
  const [hasBox, hasDoor, hasCat, hasFuse, hasGem] = [65, 50, 30, 25, 45].map(often);
  const gem = oneOf("max = 2", "light = true", 'light = true, switch = "on"', "worn = false");
  const lockOf = () => oneOf("open = false", "open = true", 'key = "key"', 'key = "key", locked = false');
  const some = (...choices) => oneOf(...choices.filter(Boolean));
  const test = () =>
    some(
      "has key",
      "not has key",
      "f",
      "not f",
      "key here",
      hasBox && "key in box",
      hasBox && "box is shut",
      hasDoor && "door is open",
      hasCat && "cat here",
      hasFuse && "fuse.bomb > 0",
      hasGem && "gem == 1",
      hasGem && gem.startsWith("worn") && "gem is worn",
    );
  const action = () =>
    some(
      "f = true",
      "f = not f",
      "remove key",
      "get key",
      `put key in ${room()}`,
      hasBox && "put key in box",
      hasBox && "close box",
      hasDoor && "open door",
      hasCat && "cat gets key",
      hasCat && "cat drops key",
      hasFuse && "start bomb",
      hasFuse && "stop bomb",
    );
  const rule = (...keys) => fields(...keys, often(60) && `if = "${test()}"`, `do = "${action()}"`);
  const homes = { key: upTo(hasBox ? 2 : 1), gem: hasGem && upTo(hasBox ? 2 : 1), box: hasBox && upTo(1) };
  const itemsAt = (place) =>
    JSON.stringify(
      Object.keys(homes).flatMap((id) =>
        homes[id] !== place ? [] : id === "gem" && gem === "max = 2" ? [id, id] : id,
      ),
    );
  return [
    'flags = ["f"]',
    often(20) && `every_turn = ${rule(often(50) && "once = true")}`,
    `on = [${oneOf(rule('verb = "jump"'), rule('verb = "push"', 'thing = "key"'), rule('verb = "any"', 'except = ["go", "get"]', "once = true"), `{ verb = "drop", if = "${test()}", text = "No." }`)}]`,
    `[room.r0]\nitems = ${itemsAt(0)}\nexits.north = ${fields('to = "r1"', hasDoor && 'door = "door"', often(15) && `do = "${action()}"`)}`,
    `[room.r1]\nitems = ${itemsAt(1)}\nexits.out = { next = "won", if = "${test()}" }`,
    often(75) && 'exits.south = "r0"',
    hasGem && gem.startsWith("light") && "dark = true",
    `[item]\nkey = ${fields(often(40) && `use = ${rule()}`)}`,
    hasGem && `gem = { ${gem} }`,
    hasBox && `box = { contains = ${itemsAt(2)}, fixed = ${often(70)}, ${lockOf()} }`,
    hasDoor && `door = { ${lockOf()} }`,
    hasCat &&
      `[character.cat]\nroute = ["r0", "r1"]\n${oneOf("", 'follows = "f"', 'walks = "f"')}\ntopics.food = ${rule()}\non = ${rule('verb = "ask for"', 'with = "key"')}`,
    hasFuse &&
      `[fuse.bomb]\nturns = ${1 + upTo(1)}\nlit = ${often(40)}\n${oneOf(`do = "${action()}"`, 'next = "lost"', 'next = "aside"', 'text = "Pop."')}`,
    often(15) && `[trigger.bell]\nif = "${test()}"\nevent = "bell"\n[event.bell]\ndialogue = "aside"`,
    '[dialogue.aside]\ntext = "Hark."\nreturn = true',
    ENDINGS,
  ];
});

/** A few days, with decks, a card that talks and a fight with weapons. */
export const randomSurvival = scriptOf(({ upTo, oneOf, often, fields, mark }) => {
  const card = () =>
    fields(
      `weight = ${upTo(2)}`,
      often(25) && `if = "${oneOf("food > 1", "has nut", "day > 2")}"`,
      oneOf('item = "nut"', 'item = "stone"', 'next = "storm"', 'event = "fox"', 'do = "food -= 1"'),
    );
  return [
    `[status.food]\nmax = 3\nstart = ${1 + upTo(2)}\n[status.day]\nmin = 1\nmax = 4\nstart = 1`,
    `[item.nut]\nmax = 2\neffect = "food += ${1 + upTo(1)}"\n[item.stone]\nmax = 2\nattack = 2\nstart = ${upTo(1)}`,
    "[survival.camp]\nnight = [",
    `{ if = "${oneOf("day % 2 == 0", "d2 == 1", "true")}", draw = "luck" },`,
    `{ do = "food -= ${oneOf("1", "d2 - 1", "0")}" },`,
    often(80) && '{ if = "food <= 0", next = "lost" },',
    `{ if = "day >= 4 and ${oneOf("true", "has nut", "food == 3", "defeated fox")}", next = "won" },`,
    `{ draw = "luck", count = ${1 + upTo(1)} }]`,
    `[deck.luck]\ncards = [${card()}, ${card()}, ${card()}]`,
    `[dialogue.storm]\ntext = "Rain."\noption = [{ text = "Shelter", if = "has stone", ${mark("storm 1", "lose stone")}, return = true }, { text = "Soak", if = "food > 0", ${mark("storm 2", "food -= 1")}, return = true }]`,
    `[character.fox]\nfight = { style = "weapons", health = 3, attack = 1, points = ${1 + upTo(2)}, lose = "storm" }\n[event.fox]\nfight = "fox"`,
    ENDINGS,
  ];
});
