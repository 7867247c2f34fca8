import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { positionOf } from "../src/hosts/cli/print-diagnostics.ts";
import { load } from "../src/hosts/node/load.ts";
import { prove } from "../src/prover/prove.ts";
import { proofSections } from "../src/prover/report/print-proof.ts";
import { draw } from "../src/tools/map/draw.ts";
import { storyGraph } from "../src/tools/map/story-graph.ts";
import { lastAnswer } from "./support/adventure.ts";
import { diagnosticsOf, gameFolder, playScript, problemsIn, ROOT, sendAll } from "./support/games.ts";

function studied(files) {
  const { reading } = load(gameFolder(files));
  const proof = prove(reading, { methods: ["explicit"] });
  const colours = { red: String, green: String, yellow: String, dim: String, bold: String };
  const printed = proofSections(proof, { positionOf: (at) => positionOf(at, "."), colours }).join("\n");
  return { proof, printed, graph: storyGraph(reading, proof) };
}

describe("a rule for one of Wend's verbs", () => {
  const garden = (rules) => playScript(`item.stick.start = 1\n[room.garden]\nscenery.pot = "Clay."\non = [${rules}]`);

  test.each([
    ["move pot", 'verb = ["lift", "move"], thing = "pot"'],
    ["move the pot", 'verb = "move", thing = "pot"'],
    ["move pot", 'verb = "push", thing = "pot"'],
    ["move pot with stick", 'verb = "push", thing = "pot", with = "stick"'],
    ...["move", "walk", "help", "wait", "map", "score", "inv"].map((verb) => [
      `${verb} pot with stick`,
      `verb = ["lift", "${verb}"], thing = "pot", with = "stick"`,
    ]),
    ["again", 'verb = ["encore", "again"]'],
  ])("answers %s, given %s", async (line, rule) => {
    expect(lastAnswer(await garden(`{ ${rule}, text = "A key!" }`), line)).toBe("A key!");
  });

  test("tells moving from pushing, and is saved under the name that it always had", async () => {
    const play = await garden(
      '{ verb = "push", thing = "pot", text = "Pushed." }, { verb = "move", thing = "pot", once = true, text = "Moved." }',
    );
    expect(["push pot", "move pot", "move pot"].map((line) => lastAnswer(play, line))).toEqual([
      "Pushed.",
      "Moved.",
      "Pushed.",
    ]);
    expect(play.game.slots.filter(({ kind }) => kind === "used").map(({ id }) => id)).toEqual(["go pot"]);
  });
});

describe("an item", () => {
  const ITEMS = `
status.hp = { name = "Health", start = 3, max = 20 }
item.honey = { heal = 4, start = 1 }
item.tea = { effect = "hp += 1", start = 1 }
`;
  const FROST = "survival.frost.night = [{}]\n";

  test("that heals can be eaten in a survival, after the choices of items with an effect", async () => {
    const play = await playScript(ITEMS + FROST);
    expect(play.frame.choices.map(({ text }) => text)).toEqual(["End the day", "tea (Health +1)", "honey (Health +4)"]);
    expect(play.view.camp.pack[0].items.map(({ choice }) => choice)).toEqual([3, 2]);
    expect(sendAll(play, "3").status).toEqual({ hp: 7 });
    expect(play.frame.inventory).toEqual({ tea: 1 });
    expect(await problemsIn(ITEMS + FROST)).toEqual([]);
  });

  test("with an effect is kept for later in a room, or reported if there is no survival", async () => {
    const play = await playScript(
      `${ITEMS}${FROST}event.frost.survival = "frost"\nroom.shed.exits.out.event = "frost"`,
    );
    expect(lastAnswer(play, "drink tea")).toBe("Not here. Keep it in your pack for the days ahead.");
    expect(play.frame.inventory).toEqual({ honey: 1, tea: 1 });
    expect(await problemsIn(`${ITEMS}[room.shed]`)).toEqual(["unused 4:14"]);
  });
});

describe("a place that cannot be left", () => {
  const FLIGHT = {
    "flight.txt": "# i # |",
    "script.toml": `
status.hp = { name = "Health", start = 4, max = 9 }
item.honey = { heal = 4, start = 1, max = 3 }
survival.frost.night = [{ do = "hp -= d2" }, { if = "hp <= 0", next = "stung" }, { if = "day > 3", event = "flight" }]
event.flight = { level = "flight.txt", win = "home" }
dialogue.home = { text = "Home.", end = true }
dialogue.stung = { text = "Ouch.", end = true }`,
  };

  test("is where the trap's witness arrives, while its causes keep their own", async () => {
    const { proof, printed, graph } = studied(FLIGHT);
    const [{ at, reason, witness, causes }] = proof.traps;
    expect(reason).toMatch(/^The level "flight" \(flight\.txt:1\) cannot be won/);
    expect(proof.blockers).toMatchObject([{ file: "flight.txt", line: 1 }]);
    expect([at, sendAll(await playScript(FLIGHT), ...witness).at]).toEqual(["flight", "flight"]);
    expect(causes[0]).toMatchObject({ at: "frost", text: "honey (Health +4)", witness: ["2"] });
    expect(printed).toMatch(/no other way on\.\n +Replay: 2, .*\n1 part/);
    expect(graph.findings.map(({ kind }) => kind)).toEqual(["trap", "ending", "unreachable"]);
  });

  const pond = (keys) => `
room.garden.exits = { east = "pond", north = { next = "home" } }
room.pond = { ${keys} }
dialogue.home = { text = "Home.", end = true }
item.oar = {}`;

  test("is named as a room with no way out, and the exit into it is blamed", () => {
    const { proof, graph } = studied(pond('items = ["oar"]'));
    expect(proof.traps).toMatchObject([
      {
        at: "pond",
        reason:
          'The room "pond" (script.toml:3) has no way out. Exits are one-way, so the way back needs one of its own.',
      },
    ]);
    expect(graph.findings.map(({ title }) => title)).toEqual(["Stuck at pond", "“go east” at garden"]);
  });

  test("says what its exit needs, where it has one", () => {
    expect(studied(pond('exits.west = { to = "garden", if = "has oar" }')).proof.traps[0].reason).toBe(
      'The room "pond" (script.toml:3) has no way out. Going on needs oar (script.toml:3).',
    );
  });
});

describe("the map", () => {
  const labelsOf = ({ vertices }, id) =>
    vertices.find((vertex) => vertex.id === id).arrows.map(({ to, label }) => `${label} → ${vertices[to].id}`);

  test("labels the ways out of a survival by their tests and cards, each once", () => {
    const script = readFileSync(join(ROOT, "templates/survival/script.toml"), "utf8");
    const { reading } = load(gameFolder(script.replace('draw = "doorstep"', 'draw = "doorstep", count = 2')));
    const proof = { endings: [], unreachable: [], deadOptions: [], traps: [], errors: [], blockers: [] };
    expect(labelsOf(storyGraph(reading, proof), "nest")).toEqual([
      "if warmth ≤ 0 → asleep",
      "if day ≥ 6 → hatched",
      "next day → nest",
      "card, 20% → goat",
    ]);
  });

  test("joins a floor to the panels before and after it", () => {
    const { graph } = studied(`
name = "Opening"
dialogue.start = { text = "Go.", room = "hall" }
room.hall.exits = { east = "shed", north = { next = "one" } }
room.shed.exits = { west = "hall", north = { next = "two" } }
dialogue.one = { text = "One.", end = true }
dialogue.two = { text = "Two.", end = true }`);
    const { panels, roads } = draw(graph);
    expect(roads.map(({ from, to }) => `${panels[from].title} → ${panels[to].title}`).sort()).toEqual([
      "Opening → Rooms",
      "Rooms → From hall",
      "Rooms → From shed",
    ]);
  });
});

test.each([
  ['dialogue.a = { text = "A", next = "flight" }', '"flight" is an event. Write event = "flight" instead.'],
  ['dialogue.a = { text = "A", next = "pond" }', '"pond" is a room. Write room = "pond" instead.'],
  ['dialogue.a = { text = "A", event = "home" }', '"home" is a dialogue. Write next = "home" instead.'],
  ['event.a.dialogue = "frost"', '"frost" is a survival. Write survival = "frost" instead.'],
  ['room.a.exits.up = "home"', '"home" is a dialogue. Write { next = "home" } instead.'],
  ['room.a.exits.up = { next = "pond" }', '"pond" is a room. Write to = "pond" instead.'],
  [
    'event.a = { fight = "wasp", win = "frost" }',
    '"frost" is a survival. Define [event.frost] with survival = "frost" in it.',
  ],
  [
    'deck.a.cards = [{ next = "pond" }]',
    '"pond" is a room. Define [event.pond] with room = "pond" in it, and write event = "pond" here.',
  ],
])("a link to the wrong kind of place is told the simplest mend: %s", async (link, advice) => {
  const diagnostics = await diagnosticsOf(`${link}
dialogue.home = { text = "Home.", end = true }
event.flight.dialogue = "home"
room.pond = {}
survival.frost.night = [{}]
character.wasp.fight = { health = 1, attack = 1, lose = "home" }`);
  expect(diagnostics.filter(({ severity }) => severity === "error").map(({ suggestion }) => suggestion)).toEqual([
    advice,
  ]);
});

describe("rooms know of what a night does to them", () => {
  const camp = (night) => `
room.hut = { on = [{ verb = "sleep", event = "camp" }], exits.out = "yard" }
room.yard = { items = ["anvil"], characters = ["cook"] }
item.anvil.fixed = true
character.cook = {}
event.camp.survival = "camp"
survival.camp.night = [${night}, { room = "hut" }]
deck.finds.cards = [{ item = "anvil" }]
`;

  test.each([
    ['{ do = "put cook in hut" }', "talk to cook", "There is no reply."],
    ['{ do = "put anvil in hut" }', "look", "hut\nYou can see: anvil.\nExits: out."],
    ['{ draw = "finds" }', "x anvil", "You see nothing special about it."],
  ])("after %s, %j is understood", async (night, line, answer) => {
    expect(lastAnswer(await playScript(camp(night)), "sleep", "1", line)).toBe(answer);
  });
});

describe("a story that grows into a mixed game is told", () => {
  const HOME = 'dialogue.desk = { text = "Hello.", end = true }\n';
  const adviceOn = async (script, files = {}) =>
    (await diagnosticsOf({ "script.toml": script, ...files })).map(({ suggestion }) => suggestion);

  test.each([
    [
      "room.hall = {}",
      'Play starts in room "hall". To start here instead, call this dialogue "start". Or else link to it.',
    ],
    ["survival.cold.night = [{}]", expect.stringMatching(/^Play starts in survival "cold"\./)],
    ['room.hall = {}\nevent.go.room = "hall"\nplayer.start_event = "go"', "Link to it, or remove it."],
    ['room.hall = { north = "hall", exits.up.next = "desk" }', 'Did you mean "exits.north"?'],
    [
      'room.hall.exits.up = { next = "desk", survival = "cold" }',
      'Only an event has "survival". Put it in an [event.my-id], and write event = "my-id" here.',
    ],
  ])("what to do about %s", async (addition, advice) => expect(await adviceOn(HOME + addition)).toEqual([advice]));

  test("where a file of that name is", async () => {
    const script = `${HOME}event.start = { level = "tower.txt", win = "desk", bgm = "sound/rain.ogg" }`;
    expect(await adviceOn(script, { "levels/tower.txt": "#|", "rain.ogg": "" })).toEqual([
      'Did you mean "levels/tower.txt"?',
      'Did you mean "rain.ogg"?',
    ]);
  });

  test.each([
    ['do = "give bun", text = "{{coins}}"', ["Write get bun."]],
    ['do = "get bun", text = "{{coins}} or { coins }"', ["Write {{coins}} to show its value."]],
    [`do = "get bun", text = "{{ coins }} {bun} {x} {{'{coins}'}}"`, []],
  ])("how to write %s", async (keys, advice) => {
    expect(await adviceOn(`item.bun = {}\nstatus.coins.max = 9\ndialogue.start = { ${keys}, end = true }`)).toEqual(
      advice,
    );
  });

  test("each lost id once", async () => {
    const script = `${HOME}dialogue.lost = { text = "Up.", event = "climb" }\nevent.climb = { level = "1.txt", win = "desk" }`;
    const messages = (await diagnosticsOf({ "script.toml": script, "1.txt": "#|" })).map(({ message }) => message);
    expect(messages).toEqual(['Nothing leads from the start to dialogue "lost", nor to what follows it: "climb"']);
  });
});

test("the map labels a survival with the words of its day", () => {
  const { graph } = studied(`
survival.flood = { text = "Knee deep.", night = [{ draw = "weed" }, { if = "day > 2", next = "dry" }] }
deck.weed.cards = [{ text = "Only weed." }]
dialogue.dry = { text = "Dry.", end = true }`);
  const { lines } = graph.vertices.find(({ id }) => id === "flood");
  expect(lines.map(({ text }) => text)).toEqual(["Knee deep.", "Only weed."]);
});

test("what is won in a night's fight goes to the player, who is in no room", async () => {
  const play = await playScript(`
duel.blow = "attack"
item.pelt = {}
room.hut.on = [{ verb = "sleep", event = "camp" }]
event.camp.survival = "camp"
survival.camp.night = [{ draw = "wolves" }]
deck.wolves.cards = [{ event = "howl" }]
event.howl.fight = "wolf"
character.wolf = { inventory = ["pelt"], fight = { health = 1, attack = 0, lose = "eaten" } }
dialogue.eaten = { text = "Oh.", end = true }`);
  expect(sendAll(play, "sleep", "1")).toMatchObject({
    text: expect.stringContaining("is defeated"),
    inventory: { pelt: 1 },
  });
});
