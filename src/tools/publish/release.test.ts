import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { book } from "../../../test/support/books.ts";
import { diagnosticsOf, gameFolder, ROOT, sendAll, tempFolder } from "../../../test/support/games.ts";
import { runHere } from "../../../test/support/in-process.ts";
import { randomPlayer } from "../../../test/support/plays.ts";
import { randomScript } from "../../../test/support/random-game.ts";
import { randomSurvival, randomWorld } from "../../../test/support/random-world.ts";
import { dataOf, withModes } from "../../engine/modes.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { MODES } from "../../hosts/common/modes.ts";
import { load } from "../../hosts/node/load.ts";
import { withoutDrafts } from "./drafts/without-drafts.ts";

// Everything that only a draft uses has "draft" in it.
const assets = (script) => ({
  "script.toml": script,
  ...Object.fromEntries(Array.from(script.matchAll(/"([\w-]+\.(?:png|mp3))"/g), ([, path]) => [path, `${path} bytes`])),
  "draft-map.txt": "#|",
});

const NOVEL = assets(`flags = ["met", "draft-flag"]
status.coins = { start = 1, max = 9 }
status.draft-mood = { start = 2, max = 9, hidden = true }
status.draft-trust = { max = 9 }
item.cup.icon = "cup.png"
item.draft-cup = { name = "draft cup", desc = "draft words", icon = "draft-cup.png" }
character.ana = { voice = "ana.mp3", tachie = { default = "ana.png", draft-face = "draft-face.png" } }
character.draft-foe = { voice = "draft-voice.mp3", status = { draft-trust = 3 }, inventory = ["draft-cup"] }
scene.yard.background = "yard.png"
scene.draft-scene = { name = "draft scene", background = "draft-scene.png" }
event.start = { scene = "yard", bgm = "yard.mp3", dialogue = "first" }
event.draft-event = { scene = "draft-scene", bgm = "draft-tune.mp3", dialogue = "draft-one" }
event.draft-level = { level = "draft-map.txt", caption = "draft caption", win = "last" }
dialogue.first = { lines = "ana: Hello.", do = "get cup; met = true; coins += 1", call = "aside", next = "last" }
dialogue.aside = { text = "Aside{{if seen draft-one}} again{{end}}.", return = true }
dialogue.last = { text = "Bye.", end = "Fin" }
dialogue.draft-two = { text = "draft ending", sfx = "draft-bang.mp3", end = "draft title" }
[dialogue.draft-one]
lines = "ana (draft-face): draft line\\ndraft-foe: draft reply"
do = "draft-flag = true; draft-mood += 1; get draft-cup"
call = "aside"
option = [{ text = "draft option", once = true, next = "draft-two" }]`);

const ADVENTURE = assets(`verbs.draftchant = ["draftsing"]
room.hall = { items = ["sword", "coin"], characters = ["rat"], exits.north = "yard" }
room.yard.on = { verb = "wait", do = "put coin here", next = "last" }
room.draft-room = { desc = "draft room", items = ["draft-axe", "coin"], characters = ["draft-man"], exits.south = "hall", scenery.draft-wall = "draft wall" }
item.sword.attack = 9
item.coin.max = 5
item.bone = {}
item.draft-axe = { attack = 5, light = true, points = 1, icon = "draft-axe.png", on = { verb = "draftchant", next = "draft-spell" } }
character.rat = { inventory = ["bone"], fight = { health = 1, attack = 0, lose = "last" } }
character.draft-man = { talk = "draft-talk", tachie.default = "draft-man.png", fight = { health = 3, attack = 1, lose = "last" } }
dialogue.draft-talk = { text = "draft talk", return = true }
dialogue.draft-spell = { text = "draft spell", return = true }
dialogue.last = { text = "Bye.", end = "" }`);

const SURVIVAL = assets(`status.food = { start = 5, max = 9 }
item.draft-gun = { attack = 9, category = "draft kind", effect = "food += 2", icon = "draft-gun.png" }
item.fish = { max = 9, attack = 2, effect = "food += 1" }
character.crab.fight = { style = "weapons", health = 3, attack = 1, lose = "last" }
event.crab.fight = "crab"
deck.finds.cards = [{ item = "fish" }]
deck.visits.cards = [{ event = "crab" }]
deck.draft-deck.cards = [{ item = "draft-gun", text = "draft card", next = "draft-visit" }]
survival.isle.night = [{ draw = "finds", count = 2 }, { draw = "visits" }, { if = "day > 2", next = "last" }]
survival.draft-isle = { text = "draft day", night = [{ draw = "draft-deck" }] }
dialogue.draft-visit = { text = "draft visit", return = true }
dialogue.last = { text = "Bye.", end = "" }`);

const GAMEBOOK = book(
  ":0:\nO o0 v1 D p1 i1 [Pack] [On] m1 m2\n$\n:1:\nK J\n$\n:2:\nP 2\n$\n:3: draft\nO o1 v1 D p3 i2 [draft] [b] m1 m4\n$\n:4: Ending: draft\n$",
  {
    "script.txt": ":1:\nOne.\n~\n:2:\nTwo.\n~\n:3:\ndraft passage\n~",
    "images.txt": ":1:\n<1>\n$\n:2:\ndraft picture\n$",
    "objets.txt": ":0:Lamp;Brass.$\n:1:draft object;draft words$",
  },
);

describe.each([
  ["a novel", NOVEL, ["", ""], ["ana.mp3", "ana.png", "cup.png", "yard.mp3", "yard.png"]],
  [
    "an adventure",
    ADVENTURE,
    ["take sword", "wield sword", "attack rat", "take all", "i", "north", "drop bone", "wait"],
    [],
  ],
  ["a survival", SURVIVAL, ["1", "1", "1", "1", "1"], []],
  ["a gamebook", GAMEBOOK, ["1", "", "2"], []],
])("the release of %s", (_, files, inputs, shipped) => {
  const folder = gameFolder(files);

  test("holds no word or file of a draft", async () => {
    const site = tempFolder();
    expect((await runHere("build", folder, "--out", site)).status).toBe(0);
    expect(readFileSync(join(site, "index.html"), "utf8").match(/.{0,40}draft.{0,40}/gi)).toBeNull();
    const names = readdirSync(site, { recursive: true }).filter((name) => /^assets./.test(name));
    const contents = names.map((name) => readFileSync(join(site, name), "utf8"));
    expect(contents.sort()).toEqual(shipped.map((path) => `${path} bytes`));
  });

  test("plays as the whole game does, and the two take each other's saves at every step", () => {
    const { game } = load(folder).reading;
    const games = [game, withModes(JSON.parse(JSON.stringify(dataOf(withoutDrafts(game)))), MODES)];
    const plays = games.map((each) => new Playthrough(each, { seed: 1 }));
    const restored = (each, save) => new Playthrough(each, { seed: 2 }).restore(save);
    for (const input of inputs) {
      const expected = restored(game, plays[0].save());
      expect([restored(games[1], plays[0].save()), restored(game, plays[1].save())]).toEqual([expected, expected]);
      expect(sendAll(plays[1], input)).toEqual(sendAll(plays[0], input));
    }
  });
});

test.each(readdirSync(join(ROOT, "examples")).filter((name) => !name.includes(".")))(
  "the release of %s keeps every place",
  (name) => {
    const { game } = load(name).reading;
    expect(withoutDrafts(game).places).toEqual(game.places);
  },
);

test("an item that a link asks for stays, though nothing gives it any more", () => {
  const script = `item.pass = {}
    dialogue.start = { text = "Halt.", option = [{ text = "Show it", if = "has pass", next = "last" }] }
    dialogue.last = { text = "Bye.", end = "" }`;
  const play = new Playthrough(withoutDrafts(load(gameFolder(script)).reading.game), {});
  play.restore({ ...play.save(), history: undefined, state: { inventory: { you: { pass: 1 } } } });
  expect(sendAll(play, "1").ending).toBe("last");
});

test("a return to a draft does not make it linked", async () => {
  const unlinked = async (files) =>
    (await diagnosticsOf(files)).filter(({ code }) => code === "unlinked").map(({ message }) => message);
  expect(await unlinked(GAMEBOOK)).toEqual(['Nothing leads from the start to module "3", nor to what follows it: "4"']);
  expect((await unlinked(NOVEL))[0]).toContain('"draft-one", "draft-two"');
});

test("random games play the same as their releases, whatever is cut off", () => {
  const startingLater = fc
    .tuple(randomScript, fc.nat(3))
    .map(([script, line]) => script.replace('dialogue = "d0"', `dialogue = "d${line}"`));
  fc.assert(
    fc.property(fc.oneof(startingLater, randomWorld, randomSurvival), (script) => {
      const game = load(gameFolder(script)).reading?.game;
      fc.pre(game !== undefined);
      const [whole, released] = [game, withoutDrafts(game)].map((each) => new Playthrough(each, { seed: 1 }));
      const player = randomPlayer(7);
      for (let moves = 0; moves < 40 && whole.frame.awaiting !== "none"; moves++) {
        const input = player(whole);
        expect(released.send(input)).toEqual(whole.send(input));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
