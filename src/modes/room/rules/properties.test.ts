import fc from "fast-check";
import { expect, test } from "vitest";
import { MANOR } from "../../../../test/support/adventure.ts";
import { COTTAGE } from "../../../../test/support/furnished-world.ts";
import { trialOf } from "../../../../test/support/fuzz/runs.ts";
import { gameFolder, playScript, ROOT } from "../../../../test/support/games.ts";
import { Refusal, Run } from "../../../core/run.ts";
import { Luck } from "../../../engine/luck.ts";
import { currentNode } from "../../../engine/step.ts";
import { Timeline } from "../../../engine/timeline.ts";
import { load } from "../../../hosts/node/load.ts";
import { room as mode } from "./mode.ts";

const [room] = mode.rules;

const gameAt = (path) => load(path).reading.game;

/** Names and verbs that a grammar could take for something else. */
const AWKWARD = `
flags = ["done"]
verbs = { eat = ["wield"] }
on = [
  { verb = "pull lever", if = "not done", do = "done = true" },
  { verb = ["load"], do = "done = false" },
  { verb = "again", do = "done = false" },
  { verb = "leave", do = "done = true" },
]
[room.a]
items = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]
scenery = { lever = "", stairs = "", "it" = "" }
on = [{ verb = "pull", thing = "lever", do = "done = false" }, { verb = "climb", thing = "stairs", do = "done = true" }]
exits = { up = { to = "b", aliases = ["stairs"] }, "now and then" = "b", "No. 9" = "b" }
[room.b]
exits.back = "a"
[item]
a = { name = "in tray", on = [{ verb = "look", do = "done = true" }] }
b = { name = "Now and Then", use = { with = "c", do = "done = true" } }
c = { name = "v1.2; final" }
d = { name = "all" }
e = { name = "salt and pepper", attack = 1 }
f = { name = "key on a string", use = { with = "lever", do = "done = true" } }
g = { name = "up", max = 3 }
h = { name = "起子" }
i = { name = "The Thing, Itself", heal = 1 }
j = { name = "north" }
`;

const OVERLAPPING = `
flags = ["f", "g"]
room.a = { items = ["box", "pin", "pin"], dark = "g", exits.north = "a", on = [
  { verb = "pull", thing = "box", if = "f", text = "No." },
  { verb = ["pull", "read"], thing = "box", do = "f = true" },
  { verb = "go", except = "north", if = "f", do = "f = false" },
  { verb = ["get", "put"], thing = "pin", if = "g", do = "g = false" },
  { verb = "any", except = ["north", "wait"], if = "f and g", do = "g = false" },
  { verb = "any", thing = "box", if = "g", do = "f = false" },
] }
item = { box = { contains = [], open = false }, pin.max = 3 }
`;

const WORDS =
  `take drop all but and then , . it her key iron brass lamp arrow poker coat fish cat cook rat cheese ruby sword
use on to with give put pull lever trapdoor go n s e d u chute back again attack a r 1 2 both the me x talk 拿 把 ? ! xyzzy`.split(
    /\s+/,
  );
const USEFUL = [
  "take all",
  "drop all",
  "drop arrow",
  "get arrow",
  "n",
  "s",
  "e",
  "down",
  "up",
  "chute",
  "use iron key",
  "pull lever",
  "pull sword",
  "talk cook",
  "attack",
  "1",
  "",
  "undo",
  "save",
  "restore",
];
const line = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...USEFUL) },
  { weight: 4, arbitrary: fc.array(fc.constantFrom(...WORDS), { maxLength: 7 }).map((words) => words.join(" ")) },
  { weight: 1, arbitrary: fc.string({ unit: "grapheme" }) },
);
const lines = fc.array(line, { minLength: 30, maxLength: 80 });

test("no commands, nonsense included, duplicate or lose an item", async () => {
  // Nothing here uses an item up.
  const play = await playScript(MANOR.replace('do = "remove fish", ', "").replace(/heal = \d+/g, "points = 1"));
  const { slots, items } = play.game;
  const totals = () => {
    const { inventory, pile = {}, lying = {} } = play.save().state;
    const startsLying = (id) => Number(slots.find((slot) => slot.kind === "lying" && slot.id === id)?.initial ?? 0);
    return items.map(({ id }) => {
      const piles = slots.filter((slot) => slot.kind === "pile" && slot.id === id);
      const counts = [
        ...Object.values(inventory).map((held) => held[id] ?? 0),
        ...piles.map(({ owner, initial }) => pile[owner]?.[id] ?? initial),
        Number((lying[id] ?? startsLying(id)) > 0),
      ];
      return `${id} ${counts.reduce((sum, count) => sum + count)}`;
    });
  };
  const expected = items.map(({ id }) => `${id} ${id === "arrow" ? 5 : 1}`);
  const property = fc.property(lines, (inputs) => {
    play.restart();
    for (const input of inputs) {
      play.send(input);
      expect(totals()).toEqual(expected);
    }
    expect(play.metFault).toBe(false);
  });
  fc.assert(property, trialOf(20));
});

test("whatever a line is parsed to is an allowed move or none, and parsing changes no state", () => {
  const game = gameAt(gameFolder(MANOR));
  const property = fc.property(lines, (inputs) => {
    const timeline = new Timeline(game, 1);
    timeline.begin(() => game.start);
    for (const input of inputs) {
      const { run } = timeline;
      const [node, before] = [currentNode(run), run.state.slice()];
      const order =
        node.kind === "room" && unlessRefused(() => room.parse(run, node, input, { ...timeline.now.memory }));
      if (order?.move !== undefined) expect(room.allows(run, node, order.move)).toBe(true);
      expect(run.state).toEqual(before);
      unlessRefused(() => timeline.move(input));
    }
  });
  fc.assert(property, trialOf(30));
});

function unlessRefused(act) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

test.each([
  ["the manor", () => gameFolder(MANOR)],
  ["a world of awkward names", () => gameFolder(AWKWARD)],
  ["a cottage", () => gameFolder(COTTAGE)],
  ["a world of rules that overlap", () => gameFolder(OVERLAPPING)],
  ["The Winter Palace", () => `${ROOT}/examples/winter-palace`],
])("in any state of %s, each allowed move is spelled as a line that parses back to it", (_, folder) => {
  const game = gameAt(folder());
  const rooms = game.nodes.filter(({ kind }) => kind === "room");
  const state = fc.array(fc.nat(60), { minLength: game.slots.length, maxLength: game.slots.length });
  const memory = fc.constantFrom({}, { question: "drop\n" }, { question: "use\n\niron key\nbrass key", again: "n" });
  const property = fc.property(state, fc.constantFrom(...rooms), memory, (values, node, remembered) => {
    const run = new Run(game, new Luck(1));
    game.slots.forEach(({ kind, min, max }, slot) => {
      const isHere = kind === "where" && values[slot] % 2 === 0;
      run.set(slot, isHere ? node.place : min + (values[slot] % (max - min + 1)));
    });
    const frame = { mode: "room", awaiting: "command", at: game.places[node.place].id };
    for (let move = 0; move < room.moveCount(node); move++) {
      if (!room.allows(run, node, move)) continue;
      const spelled = room.spell(run, node, move);
      expect([spelled, room.parse(run, node, spelled, { ...remembered }).move]).toEqual([spelled, move]);
      expect(mode.commandIn(game, frame, spelled)).toBeUndefined();
    }
  });
  fc.assert(property, trialOf(30));
});
