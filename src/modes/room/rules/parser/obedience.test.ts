import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answersIn } from "../../../../../test/support/adventure.ts";
import { trialOf } from "../../../../../test/support/fuzz/runs.ts";
import { playScript, sendAll } from "../../../../../test/support/games.ts";

const MINE = `
flags = ["rung"]

[room.mine]
desc = "A rusty winch stands by a barrel."
items = ["plunger", "pistol", "tin"]
characters = ["guard"]
scenery = { winch = "Old.", barrel = "Dry." }
exits.down = "shaft"
on = [
  { verb = "push", thing = "winch", text = "It only turns." },
  { verb = ["push", "turn"], thing = "winch", do = "rung = true", text = "It turns." },
  { verb = "jump", next = "over" },
]

[room.shaft]
dark = true
exits.up = "mine"

[item]
plunger = { fixed = true, use = { next = "over" } }
pistol.name = ".22 pistol"
tin.desc = "Empty."
acid = { start = 1, use = { next = "over" } }
flint = { start = 1, use = [{ with = "barrel", next = "over" }, { text = "It sparks." }] }
torch = { start = 1, use = { with = "barrel", next = "over" } }
permit = { start = 1, desc = "Beware of the mule.", on = { verb = "read", text = "Expired." } }

[character.guard]
on = [
  { verb = "give", thing = "permit", do = "lose permit", text = "Pocketed." },
  { verb = "ask", with = "barrel", text = "Powder." },
  { verb = "ask", with = "permit", text = "Show me." },
]

[dialogue.over]
text = "Over."
end = ""
`;

const YARD = `
flags = ["full", "bolted"]

[room.yard]
scenery = { "ice, trough" = "Thick.", clock = "Stopped." }
characters = ["groom"]
exits.north = { to = "shed", door = "gate", if = "not bolted", closed = "It is bolted." }
on = [
  { verb = "fill", thing = "pot", do = "full = true", text = "Filled." },
  { verb = "use", thing = "pot", with = "ice", if = "full", do = "full = false", text = "It melts." },
  { verb = "use", thing = "pot", text = "It is a pot." },
  { verb = "wind", thing = "clock", with = "key", next = "over" },
  { verb = "wind", thing = "clock", text = "Not by hand." },
  { verb = "smell", text = "Horse." },
  { verb = "open", thing = "gate", do = "open gate", text = "It creaks." },
]

[room.shed]
exits.south = "yard"

[item]
pot.start = 1
key.start = 1
gate.open = false
comb = {}

[character.groom]
inventory = ["comb"]
fight = { health = 50, attack = 0, lose = "over" }
on = { verb = "ask for", text = "Get your own." }

[dialogue.over]
text = "Over."
end = ""
`;

describe("a rule for one thing gives way only to a key", () =>
  answersIn(YARD, [
    ["fill pot / use pot", "It is a pot."],
    ["fill pot / use pot on ice", "It melts."],
    ["wind the clock, please", "Over."],
    ["wind clock", "Over."],
  ]));

describe("what a player types by habit is not taken for something else", () =>
  answersIn(YARD, [
    ["north", "The gate is shut."],
    ["ask groom for comb", "Get your own."],
    ["x comb / ask for it", "Get your own."],
    ["smell", "Horse."],
    ["smell clock", "You smell nothing out of the ordinary."],
    ["drink trough", "That gets you nowhere."],
    ["smash groom with pot", 'Did you mean "attack groom"?'],
    ["leave by the gate", "The gate is shut."],
    ["get on the ice", "That gets you nowhere."],
    ["wind clock clockwise", "Over."],
    ["look up time in the clock", "Stopped."],
    ["open gate / squeeze through gate / x pot / drop her", "Dropped: pot."],
  ]));

describe("a command follows the rule that was asked for, and no other", () =>
  answersIn(MINE, [
    ["push winch", "It only turns."],
    ["turn winch", "It turns."],
    ["ask guard about permit", "Show me."],
    ["tell guard about permit", 'The guard has nothing to say about that. Did you mean "ask guard about permit"?'],
    ["give flint to guard", "Nobody here wants that."],
    ["show permit to guard", 'Nobody takes any interest. Did you mean "give permit to guard"?'],
    ["throw permit at guard", 'Did you mean "give permit to guard"?'],
    ["throw permit at guard / no", "Very well."],
    ["throw permit at guard / look / yes", "That gets you nowhere."],
    ["open plunger", 'You cannot open the plunger. Did you mean "use plunger"?'],
    ["push plunger / yes", "Over."],
    ["wear acid", 'You cannot wear the acid. Did you mean "use acid"?'],
    ["use acid on guard", "That gets you nowhere."],
    ["use flint", "It sparks."],
    ["use torch", "What do you want to use the torch on?"],
    ["use torch / barrel", "Over."],
    ["open barrel", "What do you want to open the barrel with?"],
    ["jump over winch", 'Did you mean "jump"?'],
    ["take all from tin", "There is nothing there."],
    ["take all from moon", '[You can see no "moon" here.]'],
    ["take all / drop them", "Dropped: .22 pistol.\n\nDropped: tin."],
    ["take tin and pistol / drop them", "Dropped: .22 pistol.\n\nDropped: tin."],
    ["take .22 pistol. x tin", "Taken: .22 pistol.\n\nEmpty."],
    ["x mule", '[You can see no "mule" here.]'],
    ["x rusty winch", "Old."],
    ["down / read permit", "[It is too dark to see anything.]"],
    ["down / x permit", "[It is too dark to see anything.]"],
    ["take tni / oops tin", "Taken: tin."],
    ["tkae tin. x it / oops take", "Taken: tin.\n\nEmpty."],
    ["take tin / oops pistol", "[There is no word to correct.]"],
    ["exits", "Exits: down."],
    ["brief / down / up", "mine\nYou can see: plunger, .22 pistol, tin.\nAlso here: guard.\nExits: down."],
  ]));

test("a line that is put right is saved as it was meant", async () => {
  const play = await playScript(MINE);
  sendAll(play, "x tin");
  play.send("take tni");
  sendAll(play, "oops tin");
  expect(play.save().history.steps.at(-1).input).toBe("take tin");
});

test("a transcript has each command and its answer", async () => {
  const { notices } = sendAll(await playScript(MINE), "take tin", "transcript");
  expect(notices.join()).toContain("Exits: down.\n\n> take tin\n\nTaken: tin.\n");
});

describe("a rule with no thing, or for any verb, catches what it says", () =>
  answersIn(
    `room.bog = { exits = { north = "bog", south = "bank" }, on = [{ verb = "move", except = "south", text = "Stuck." }, { verb = "drop", text = "Not here." }] }
room.bank.items = ["egg"]
item.boot.start = 1
item.egg.on = { verb = "any", except = "examine", text = "Leave it." }`,
    [
      ["north", "Stuck."],
      ["west", "Stuck."],
      ["drop boot", "Not here."],
      ["south / sniff egg", "Leave it."],
      ["south / take all", "Leave it."],
      ["south / put egg on boot", "Leave it."],
      ["south / read egg", "You see nothing special about it."],
      ["south / drop boot", "Dropped: boot."],
    ],
  ));

test.each([
  ["on entering", 'room.hall.exits.north = "yard"\nroom.yard.enter = { do = "rung = true" }'],
  ["on the way", 'room.hall.exits.north = { to = "yard", do = "rung = true" }'],
])("a trigger that comes true %s fires in the room beyond, and takes no command's place", async (_, rooms) => {
  const play = await playScript(`flags = ["rung"]\n${rooms}\nroom.yard.exits.north = "lane"\nroom.lane = {}
trigger.bell = { if = "rung", event = "bell" }\nevent.bell.dialogue = "bell"\ndialogue.bell = { text = "Dong.", return = true }`);
  expect(["north", "", "north"].map((line) => play.send(line).at)).toEqual(["bell", "yard", "lane"]);
});

/** These are the verbs that each typed word may set off, as the manual declares them. */
const DECLARED = {
  ...Object.fromEntries(
    "use open close push pull wear eat drink light give show throw ask tell examine get drop put attack climb"
      .split(" ")
      .map((verb) => [verb, [verb]]),
  ),
  take: ["get"],
  press: ["push"],
  read: ["read", "examine"],
  toss: ["toss", "throw"],
  feed: ["feed", "give"],
  unlock: ["unlock"],
};
const WRITTEN = [...new Set(Object.values(DECLARED).flat())];
const THINGS = ["cup", "rope", "idol", "well", "ogre"];
const thing = fc.constantFrom(...THINGS);
const rule = fc.record({
  verbs: fc.uniqueArray(fc.constantFrom(...WRITTEN), { minLength: 1, maxLength: 2 }),
  thing,
  with: fc.option(thing, { freq: 2, nil: undefined }),
});
const command = fc.record({
  verb: fc.constantFrom(...Object.keys(DECLARED)),
  thing,
  second: fc.option(fc.tuple(fc.constantFrom("on", "with", "to", "in", "at", "about", ""), thing), {
    freq: 2,
    nil: [],
  }),
});

test("no line changes the game except through a rule for its own verb and its own things", async () => {
  let followed = 0;
  const lists = [
    fc.array(rule, { minLength: 20, maxLength: 40 }),
    fc.array(command, { minLength: 150, maxLength: 150 }),
  ];
  const property = fc.asyncProperty(...lists, async (rules, commands) => {
    const written = rules.map(
      (each, index) =>
        `{ verb = ${JSON.stringify(each.verbs)}, thing = "${each.thing}", ${each.with ? `with = "${each.with}", ` : ""}do = "rule += ${index + 1}" }`,
    );
    const play = await playScript(`on = [${written}]\nstatus.rule = { start = 0, max = 99 }\ncharacter.ogre = {}
item = { cup.start = 1, rope.start = 1, idol = {} }\nroom.a = { items = ["idol"], characters = ["ogre"], scenery.well = "" }`);
    const held = play.frame.inventory;
    for (const { verb, thing, second } of commands) {
      const line = [verb, thing, ...second].join(" ");
      const { status, inventory } = play.restart() && play.send(line);
      const taken = rules[status.rule - 1];
      if (!["get", "take", "drop", "put"].includes(verb)) expect(inventory, line).toEqual(held);
      if (!taken) continue;
      followed++;
      // With no topic to raise, asking and telling are both talking.
      const meant = ["ask", "tell"].includes(verb) && !taken.with ? ["ask", "tell"] : DECLARED[verb];
      expect(
        taken.verbs.some((each) => meant.includes(each)),
        line,
      ).toBe(true);
      expect(
        [taken.thing, taken.with].some((each) => each === thing || each === second[1]),
        line,
      ).toBe(true);
    }
  });
  await fc.assert(property, trialOf(12));
  expect(followed).toBeGreaterThan(100);
});

test("in a duel, any word for a blow attacks", async () => {
  const play = await playScript(YARD);
  expect(sendAll(play, "attack groom", "kick him").text).toContain("You strike.");
});

test("where one word both lights and switches on, it follows the author's rule for switching on", async () => {
  const play = await playScript(`language = "fr"
room.salon.items = ["radio"]
item.radio = { switch = "off", on = { verb = "switch on", text = "Cassée." } }`);
  expect(sendAll(play, "allume la radio").text).toBe("Cassée.");
});
