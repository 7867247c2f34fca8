import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answersIn, lastAnswer, manor, TO_CELLAR } from "../../../../test/support/adventure.ts";
import { gameFolder, playScript, sendAll } from "../../../../test/support/games.ts";
import { loadGame, startFullPlaythrough } from "../../../hosts/node/library.ts";

const arena = ({ fight, duel = "", hp = 20, weapon = 0, armour = 0 }) => `
duel = { lose = "lost"${duel} }
status.hp = { max = ${hp}, start = ${hp} }
room.pit = { items = ["club", "vest", "bun"], characters = ["ogre"] }
item = { club.attack = ${weapon}, vest.armour = ${armour}, bun.heal = 3 }
character.ogre.fight = { ${fight} }
dialogue.lost = { text = "Lost.", end = "" }
`;

function fightOn(play) {
  while (play.frame.mode === "fight") sendAll(play, "a");
  return play.frame;
}

/** Each blow that a text tells of, as who struck and the damage. */
const blowsIn = (text) =>
  [...text.matchAll(/^(You strike|Your blow|The ogre strikes)\D*?(\d+)?\.$/gm)].map(([, who, damage = 0]) => ({
    isOurs: who !== "The ogre strikes",
    damage: Number(damage),
  }));

describe("a duel", () => {
  const STEADY = { fight: "health = 7, attack = 4, catch = 0", duel: ', blow = "attack + weapon - armour"' };

  test("follows the game's own formula, and asks after each round", async () => {
    const frame = sendAll(await playScript(arena(STEADY)), "attack ogre");
    expect(frame).toMatchObject({ mode: "fight", awaiting: "command", status: { hp: 16 } });
    expect(frame.text).toMatch(/You: 16 of 20\. Ogre: 4 of 7\.\nAttack again or run\? \(a\/r\)$/);
  });

  test("is told in the author's words where some apply", async () => {
    const own = `struck = [{ if = "health < 3", text = "He sways on {{health}}." }], strikes = "Thud: {{damage}} off {{hp + damage}}."`;
    const play = await playScript(arena({ ...STEADY, fight: `${STEADY.fight}, ${own}` }));
    const blowsAfter = (line) => lastAnswer(play, line).split("\n\n").slice(0, 2).sort();
    expect(blowsAfter("attack ogre")).toEqual(["Thud: 4 off 20.", "You strike. The ogre loses 3."]);
    expect(blowsAfter("a")).toEqual(["He sways on 1.", "Thud: 4 off 16."]);
  });

  test("counts only equipment that is in use and held", async () => {
    const standing = async (line) =>
      lastAnswer(await playScript(arena({ ...STEADY, weapon: 2, armour: 3 })), line, "hit ogre").match(/You: .*/)[0];
    expect(await standing("take all")).toBe("You: 16 of 20. Ogre: 4 of 7.");
    expect(await standing("take all. wield club. wear vest")).toBe("You: 19 of 20. Ogre: 2 of 7.");
    expect(await standing("take all. wield club. wear vest. drop club")).toBe("You: 19 of 20. Ogre: 4 of 7.");
  });

  test("leaves wounds on both sides, and food heals the player's", async () => {
    const play = await playScript(arena(STEADY));
    expect(sendAll(play, "kill ogre", "run away")).toMatchObject({ mode: "room", status: { hp: 16 } });
    expect(sendAll(play, "get bun. eat it")).toMatchObject({ status: { hp: 19 }, inventory: {} });
    expect(lastAnswer(play, "fight ogre")).toContain("You: 15 of 20. Ogre: 1 of 7.");
  });

  test("takes several answers on a line, and refuses anything else", async () => {
    const play = await playScript(arena(STEADY));
    expect(lastAnswer(play, "attack", "take bun")).toBe(
      "[There is no time for that in a fight. Attack again or run? (a/r)]",
    );
    expect(sendAll(play, "A then r")).toMatchObject({ mode: "room", status: { hp: 12 } });
  });

  test("that is lost leads where the game says", async () => {
    const play = await playScript(arena({ ...STEADY, hp: 4 }));
    expect(sendAll(play, "attack ogre")).toMatchObject({ ending: "lost", status: { hp: 0 } });
  });

  test("that is won leaves loot, and gives experience and a level", async () => {
    const play = await manor();
    sendAll(play, "get poker. wield it. get coat. wear it", TO_CELLAR, "use poker on rat", "yes");
    expect(fightOn(play)).toMatchObject({ at: "cellar", status: { xp: 10, level: 2 } });
    expect(lastAnswer(play, "look")).toBe("Cellar\nBarrels.\nYou can see: cheese.\nExits: up.");
    expect(lastAnswer(play, "get cheese. up", "talk to cook")).toBe("Cook: My cheese!");
  });

  test("can be started by a dialogue, and start an event", async () => {
    const play = await manor();
    expect(sendAll(play, "n. get mail. wear it. talk to knight", "")).toMatchObject({ mode: "fight", at: "joust" });
    expect(fightOn(play).at).toBe("cheering");
    expect(sendAll(play, "").at).toBe("hall");
  });
});

test("a new weapon or armour takes the place of the last", async () => {
  expect(lastAnswer(await manor(), "get coat. wear it. n. get mail. wear it", "i")).toBe(
    "You are carrying: coat, mail (in use), arrow ×2.",
  );
});

test("every blow matches the documented formula, and a side that falls does not strike back", async () => {
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const numbers = {
    hp: upTo(40, 1),
    health: upTo(40, 1),
    attack: upTo(9, 4),
    hide: upTo(2),
    weapon: upTo(6, 2),
    armour: upTo(2),
  };
  const property = fc.asyncProperty(fc.record(numbers), fc.nat(), async (stats, seed) => {
    const { hp, health, attack, hide, weapon, armour } = stats;
    const fight = `health = ${health}, attack = ${attack}, armour = ${hide}`;
    const play = await playScript(arena({ fight, hp, weapon, armour }), { seed });
    const us = { force: 3 + weapon, health: hp, max: hp, armour };
    const them = { force: attack, health, max: health, armour: hide };
    sendAll(play, "take all. wield club. wear vest");
    do {
      const blows = blowsIn(sendAll(play, "attack").text);
      const dice = play.moment.rolls.slice(1);
      expect(dice).toHaveLength(blows.length);
      blows.forEach(({ isOurs, damage }, index) => {
        const [striker, target] = isOurs ? [us, them] : [them, us];
        const force = Math.floor((striker.force * (striker.health + striker.max)) / (2 * striker.max));
        expect(striker.health).toBeGreaterThan(0);
        expect(damage).toBe(Math.max(0, force + (dice[index] + 1) - 2 - target.armour));
        target.health -= damage;
      });
      expect(play.frame.status.hp).toBe(Math.max(us.health, 0));
      expect(play.frame.mode === "fight").toBe(us.health > 0 && them.health > 0);
    } while (play.frame.mode === "fight");
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["", 30],
  [", catch = 0", 0],
  [", catch = 75", 75],
  [", catch = 100", 100],
])("with %j, running fails %i times in 100, and each side strikes first half the time", async (more, chance) => {
  const { game } = await loadGame(gameFolder(arena({ fight: `health = 99, attack = 1${more}` })));
  const plays = 1500;
  let [first, caught] = [0, 0];
  for (let seed = 0; seed < plays; seed++) {
    const play = startFullPlaythrough(game, { seed });
    if (blowsIn(sendAll(play, "attack ogre").text)[0].isOurs) first++;
    const { mode, text } = sendAll(play, "r");
    expect(blowsIn(text).map(({ isOurs }) => isOurs)).toEqual(mode === "fight" ? [false] : []);
    if (mode === "fight") caught++;
  }
  // Three standard deviations are under 4 in 100.
  expect(Math.abs((100 * first) / plays - 50)).toBeLessThan(4);
  expect(Math.abs((100 * caught) / plays - chance)).toBeLessThanOrEqual(chance % 100 === 0 ? 0 : 4);
});

describe("loot", () => {
  const OGRE = 'fight = { health = 1, attack = 0, win = "won", lose = "won" }';

  test("that is fixed is seen where it falls", async () => {
    const play = await playScript(`
duel.blow = "attack"
room.pit.characters = ["ogre"]
item.anvil.fixed = true
character.ogre = { inventory = ["anvil"], ${OGRE} }
dialogue.won = { text = "Won.", return = true }`);
    expect(lastAnswer(play, "attack ogre", "")).toBe("pit\nYou can see: anvil.");
    expect(lastAnswer(play, "get anvil")).toMatch(/^\[/);
  });

  test.each([
    [2, 5, 0, ""],
    [4, 5, 2, "\n\nYou cannot carry any more of that."],
  ])(
    "that is handed to a player with %i of 5 leaves them %i and the opponent %i",
    async (start, ours, theirs, said) => {
      const { text, inventory } = (
        await playScript(`
duel.blow = "attack"
item.coin = { max = 5, start = ${start} }
character.ogre = { inventory = ["coin", "coin", "coin"], ${OGRE} }
event.start.fight = "ogre"
dialogue.won = { text = "It keeps {{ogre.coin}}.", end = "" }`)
      ).frame;
      expect(inventory).toEqual({ coin: ours });
      expect(text.slice(text.indexOf("Left behind"))).toBe(`Left behind: coin.${said}\n\nIt keeps ${theirs}.`);
    },
  );
});

test("a beaten opponent comes back at full health, and then their wounds last again", async () => {
  const fight = "health = 7, attack = 0, catch = 0";
  const play = await playScript(
    `${arena({ fight, duel: ', blow = "attack"' })}on = [{ verb = "summon", do = "put ogre here" }]`,
  );
  sendAll(play, "attack ogre", "a", "a", "summon");
  expect(lastAnswer(play, "attack ogre")).toContain("Ogre: 4 of 7.");
  expect(lastAnswer(play, "r", "attack ogre")).toContain("Ogre: 1 of 7.");
});

test.each([
  [false, {}],
  [true, { bun: 1 }],
])("with lasting = %j, food eaten in a room leaves %j", async (lasting, inventory) => {
  const play = await playScript(`status.hp = { max = 9, start = 1 }
room.pit = {}
item.bun = { heal = 3, start = 1, lasting = ${lasting} }`);
  expect(sendAll(play, "eat bun").inventory).toEqual(inventory);
  expect(play.frame.status.hp).toBe(4);
});

const ARMOURY = `
duel = { blow = "attack + weapon - armour", attack = "1", lose = "lost" }
room.pit.characters = ["wolves"]
dialogue.lost = { text = "Lost.", end = "" }
character.wolves = { plural = true, inventory = ["axe"], fight = { health = 20, attack = 1, wields = "fang", wears = "pelt" } }

[item]
fang.attack = 2
pelt.armour = 1
axe.attack = 9
spear = { attack = 4, start = 1 }
vest = { armour = 2, start = 1 }
tonic = { heal = 9, start = 1, on = { verb = "drink", if = "hp > 15", text = "Save it." } }
`;

describe("between rounds, a thing can be used at the price of a free blow", () => {
  const standing = (ours, theirs) => `You: ${ours} of 20. Wolves: ${theirs} of 20.\nAttack again or run? (a/r)`;
  const struck = (damage) => `The wolves strike. You lose ${damage}.`;
  answersIn(ARMOURY, [
    ["attack / wield spear", `You are now wielding: spear.\n\n${struck(3)}\n\n${standing(14, 20)}`],
    ["attack / put the vest on", `You are now wearing: vest.\n\n${struck(1)}\n\n${standing(16, 20)}`],
    ["wear vest. attack / take off vest", `You take off the vest.\n\n${struck(3)}\n\n${standing(16, 20)}`],
    ["attack / a / drink tonic", `That does you good.\n\n${struck(3)}\n\n${standing(17, 20)}`],
    ["attack / drink tonic", `Save it.\n\n${standing(17, 20)}`],
    ["attack / wield axe", "[You are not holding that.]"],
  ]);
});

test("an opponent fights with their gear, and leaves it with what they only carried", async () => {
  const play = await playScript(ARMOURY);
  expect(lastAnswer(play, "attack wolves with spear")).toContain("You: 17 of 20. Wolves: 16 of 20.");
  expect(play.frame.choices.map(({ text }) => text)).toEqual(["Attack", "Run", "Wear vest", "Use tonic"]);
  expect(lastAnswer(play, "a. a. a. a")).toContain("The wolves are defeated.\n\nLeft behind: axe, fang, pelt.");
});
