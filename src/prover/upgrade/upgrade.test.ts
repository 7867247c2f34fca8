import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, stateOf } from "../../../test/support/brute-force.ts";
import { gameFolder, sendAll } from "../../../test/support/games.ts";
import { picker } from "../../../test/support/ink.ts";
import { randomScript } from "../../../test/support/random-game.ts";
import { detailsOf } from "../../hosts/common/library.ts";
import { loadGame, startPlaythrough } from "../../hosts/node/library.ts";
import { Spent } from "../budget.ts";
import { prove } from "../prove.ts";

const load = async (script) => (await loadGame(gameFolder(script))).game;

async function upgrade(before, after, looks = 500) {
  const [old, game] = [await load(before), await load(after)];
  let left = looks;
  const watch = () => {
    if (--left < 0) throw new Spent("time");
  };
  return { old, game, since: game && old && prove(detailsOf(game), { since: detailsOf(old).game, watch }).since };
}

function saveAfter(game, witness) {
  const play = startPlaythrough(game, { seed: 3 });
  expect(sendAll(play, ...witness).error).toBeUndefined();
  return play.save();
}

/** The oracle loads a save as a player does, and then tries everything. It gives undefined where that is too much. */
function isLost(game, save) {
  const play = startPlaythrough(game);
  if (play.restore(save).error) return true;
  return bruteForce(game, { from: save, limit: 150 })?.isLost(stateOf(play));
}

const FERRY = `name = "Ferry"
flags = ["paid", "stamped"]
[dialogue.start]
text = "The quay."
option = [{ text = "Pay", do = "paid = true", next = "deck" }, { text = "Stow away", next = "deck" }]
[dialogue.deck]
text = "The deck."
option = [{ text = "Wait", next = "gate" }]
[dialogue.gate]
text = "The far gate."
option = [{ text = "Walk off", next = "home" }]
[dialogue.home]
text = "Home."
end = "Home"`;
const STAMPED = FERRY.replace('"Walk off",', '"Walk off", if = "stamped",')
  .replace('do = "paid = true"', 'do = ["paid = true", "stamped = true"]')
  .replace('"Stow away",', '"Stow away", do = "stamped = true",');

test("new words, lines and options need no save to be tried", async () => {
  const edited = FERRY.replace("The far gate.", "The far, far gate.")
    .replace('text = "The deck."', 'lines = "Gulls.\\nThe deck."')
    .replace('{ text = "Wait",', '{ text = "Jump", next = "home" }, { text = "Wait",');
  expect((await upgrade(FERRY, edited)).since).toEqual({ verdict: "safe", saves: 0, stranded: [] });
});

test("a save is stranded by a new test, though every new play can pass it", async () => {
  const edited = FERRY.replace('"Walk off",', '"Walk off", if = "paid",').replace(
    ', { text = "Stow away", next = "deck" }',
    "",
  );
  const { old, game, since } = await upgrade(FERRY, edited);
  expect(prove(detailsOf(game)).traps).toEqual([]);
  expect(since.stranded[0]).toMatchObject({ at: "deck", loadsAt: "deck", witness: ["2"] });
  expect(isLost(game, saveAfter(old, ["2"]))).toBe(true);
});

test("a new flag that loading sets by making the moves again strands nobody", async () => {
  expect((await upgrade(FERRY, STAMPED)).since).toMatchObject({ verdict: "safe", stranded: [] });
});

test("unless a player can stay so long that the save forgets those moves", async () => {
  const withLoop = (script) => script.replace('{ text = "Wait",', '{ text = "Pace", next = "deck" }, { text = "Wait",');
  const { old, game, since } = await upgrade(withLoop(FERRY), withLoop(STAMPED));
  const [{ witness }] = since.stranded;
  expect([witness.length > 1000, isLost(game, saveAfter(old, witness))]).toEqual([true, true]);
});

test("a new title strands every save, unless the game has an id", async () => {
  const { since } = await upgrade(FERRY, FERRY.replace('"Ferry"', '"The Ferry"'));
  expect(since.stranded[0]).toMatchObject({ at: "start", loadsAt: undefined });
  const named = `id = "ferry"\n${FERRY}`;
  expect((await upgrade(named, named.replace('"Ferry"', '"The Ferry"'))).since.verdict).toBe("safe");
});

test("a save that was lost already is not blamed on the new version", async () => {
  const trapped = FERRY.replace('"Walk off",', '"Walk off", if = "paid",');
  expect((await upgrade(trapped, trapped.replace("The deck.", "A deck."))).since.verdict).toBe("safe");
});

/** Each changes one match of its pattern. */
const EDITS = [
  [/text = "Option (\d)"/g, 'text = "Choice $1"'],
  [/text = "Option (\d)", (?!if)/g, 'text = "Option $1", if = "f", '],
  [/\{ text = "Option \d"[^{}]*\}, /g, ""],
  [/next = "d\d"/g, 'next = "d1"'],
  [/ (\+|-)= \d/g, " $1= 9"],
  [/Sometimes\.|One\./g, "Now and then."],
];

test("in random stories with random edits, a player who saves and loads finds what it says", {
  timeout: 7_200_000,
}, async () => {
  const numRuns = Number(process.env.PROOF_RUNS ?? 40);
  const seen = { safe: 0, stranded: 0, unknown: 0 };
  const property = fc.asyncProperty(randomScript, fc.nat(), async (script, seed) => {
    const pick = picker(seed);
    const [pattern, replacement] = EDITS[pick(EDITS.length)];
    const matches = [...script.matchAll(pattern)];
    fc.pre(matches.length > 0);
    const { index } = matches[pick(matches.length)];
    const edited = script.slice(0, index) + script.slice(index).replace(new RegExp(pattern.source), replacement);
    const { old, game, since } = await upgrade(`id = "a"\n${script}`, `id = "a"\n${edited}`, 40);
    fc.pre(since !== undefined);
    seen[since.verdict]++;
    for (const { witness } of since.stranded) {
      const save = saveAfter(old, witness);
      expect([isLost(old, save) ?? false, isLost(game, save) ?? true]).toEqual([false, true]);
    }
    for (let plays = 0; since.verdict === "safe" && plays < 6; plays++) {
      const play = startPlaythrough(old, { seed: seed + plays });
      for (let moves = pick(12); moves > 0; moves--)
        play.send(play.frame.choices.length > 0 ? `${1 + pick(play.frame.choices.length)}` : "");
      expect(isLost(game, play.save()) === true && isLost(old, play.save()) === false).toBe(false);
    }
  });
  await fc.assert(property, { seed: Number(process.env.PROOF_SEED ?? 1), numRuns, endOnFailure: true });
  if (process.env.PROOF_RUNS) console.log("upgrades", JSON.stringify(seen));
  expect([seen.safe > numRuns / 3, seen.stranded > 0]).toEqual([true, true]);
});
