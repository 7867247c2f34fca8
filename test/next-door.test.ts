import { describe, expect, test } from "vitest";
import { loadGame, startFullPlaythrough } from "../src/hosts/node/library.ts";
import { sendAll } from "./support/games.ts";

const { game } = await loadGame("next-door");

/** Sends each line, or picks the choice that a line starting with ">" names, and reads on. Returns all that was said. */
function follow(play, ...lines) {
  const said = [];
  const send = (line) => said.push(sendAll(play, line).text);
  const readOn = () => {
    while (play.frame.awaiting === "continue") send("");
  };
  readOn();
  for (const line of lines.flat()) {
    const isChoice = line.startsWith("> ");
    send(isChoice ? `${play.frame.choices.findIndex(({ text }) => text.includes(line.slice(2))) + 1}` : line);
    readOn();
  }
  return said.join("\n");
}

function after(...lines) {
  const play = startFullPlaythrough(game, { seed: 1 });
  follow(play, "> my fault", "> Take the pot", ...lines);
  return play;
}

const offered = (play) => play.frame.choices.flatMap(({ text, enabled }) => (enabled ? [text] : [])).join("\n");
const wager = (stake, yours, hers) => [`:roll ${yours} ${yours}`, `> ${stake}`, `:roll ${hers} ${hers}`, "> Stick"];
const hold = (keys) => [...keys].map((key) => key.repeat(100)).join("");

const NO_DICE = "> Keep the cheese";
const TO_HALL = ["e", "n", "w"];
const WITH_POKER = ["e", "take wood", "n", "use kettle", "s", "use pot", "ice", "n", "take bellows", "w"];
const LEDGER = ["give scarf to fitch", "u", "read ledger", "d"];
const RING = ["use pot on bell", "> Ring"];
/** Each round rolls for who strikes first, then for the two blows. */
const round = (yours, his) => `:roll 0 ${yours} ${his}`;
const WIN = [round(2, 0), "> On guard", round(2, 0), "a", round(2, 0), "a", round(2, 0), "a"];
const LOSE = [round(0, 2), "> On guard", round(0, 2), "a", round(0, 2), "a", round(0, 2), "a"];
const END = "> End the day";
const TO_FLUE = ["> log", END, "> Burn the", "> log", END, "> unread", "> log", "> log", "> cheese", END];
const TO_DAWN = ["> log", "> bun", END, "> bunk", "> bun", END, "> bellows"];
const [STOVE, FLUE, COWL] = [hold("dadadad"), hold("dadad"), hold("dadad")];
const CLIMB = [STOVE, FLUE, COWL];
/** Turns back in the middle of a hop, and lands on the ice. */
const SLIP = `${"d".repeat(16)}${"a".repeat(10)}`;

describe("the dice", () => {
  test("can win a brandy that adds to each blow of the duel", () => {
    const firstBlow = (choice) =>
      follow(after(wager("Stake the cheese", 5, 0), "> isn't mine", TO_HALL, RING), round(1, 1), choice);
    expect(firstBlow("> On guard")).toContain("He loses 2");
    expect(firstBlow("> brandy")).toContain("He loses 3");
  });

  test("can lose the scarf, which leaves the bellows as the way into the archive", () => {
    const play = after(wager("Stake the cheese", 5, 0), wager("Stake the scarf", 0, 5), WITH_POKER);
    expect(play.frame.inventory.scarf).toBeUndefined();
    follow(play, "use bellows", "fire", "u");
    expect(play.frame.at).toBe("archive");
  });

  test("can win the matches, without which a dead coal stays dead", () => {
    const neglect = [TO_HALL, RING, LOSE, END, "> Burn the", END];
    expect(offered(after(NO_DICE, ...neglect))).not.toContain("Strike a match");
    const lucky = after(wager("Stake the cheese", 5, 0), wager("Stake the scarf", 5, 0), ...neglect);
    expect(offered(lucky)).toContain("Strike a match");
  });
});

describe("the rooms", () => {
  test.each([
    [["talk to pye", "> frightened"], "friendly-duel"],
    [["talk to pye", "> Butcher"], "wild-duel"],
    [["talk to pye", "> Butcher", "give cheese to pye"], "friendly-duel"],
    [[], "duel"],
  ])("decide which Pye you fight: %j leads to %s", (kitchen, duel) => {
    expect(after(NO_DICE, "e", "n", kitchen, "w", RING, "> On guard").frame.at).toBe(duel);
  });

  test("hold a poker that both hits harder and picks the level's map", () => {
    expect(follow(after(NO_DICE, WITH_POKER, RING), round(1, 1), "> On guard")).toContain("He loses 3");
    expect(after(NO_DICE, WITH_POKER, RING, WIN, TO_FLUE, STOVE).frame.at).toBe("swept-flue");
    expect(after(NO_DICE, "e", "take wood", "n", "w", RING, LOSE, TO_FLUE, STOVE).frame.at).toBe("frozen-flue");
  });

  test("take the scarf that would have halved the cold in the hut", () => {
    const pluck = (gift) => after(NO_DICE, TO_HALL, gift, RING, LOSE, END).frame.status.pluck;
    expect([pluck([]), pluck(["give scarf to fitch"])]).toEqual([7, 6]);
  });
});

describe("a newcomer", () => {
  test.each([
    [[], "what do I do", "Do whatever Mr Fitch forbids"],
    [[], "pet the pony", "Express accepts"],
    [["e", "n"], "talk to the young man", "I'm the Defender"],
    [TO_HALL, "take key", "The key stays on the chain"],
    [[...TO_HALL, "give scarf to fitch"], "x key", "NOT THE ARCHIVE"],
    [TO_HALL, "hint", "FILL THE POT"],
    [[...WITH_POKER, "use bellows on fire"], "hint", "ready. There is something to READ"],
  ])("who after %j types %j is answered", (before, line, answer) => {
    expect(follow(after(NO_DICE, before), line)).toContain(answer);
  });

  test("who slips on the ice does not have to climb out of the stove again", () => {
    const play = after(NO_DICE, WITH_POKER, RING, WIN, TO_FLUE, STOVE);
    follow(play, SLIP, "> Go up again");
    expect(play.frame.at).toBe("swept-flue");
  });
});

test("the duel decides the size of the coal, and who shares the hut", () => {
  const hut = (...duel) => {
    const play = after(NO_DICE, ...duel);
    const { status, inventory } = play.frame;
    follow(play, "> log", END);
    return [status.fire, inventory.medal, play.frame.at];
  };
  expect(hut(WITH_POKER, RING, WIN)).toEqual([5, 1, "fork"]);
  expect(hut(TO_HALL, RING, LOSE)).toEqual([4, undefined, "pony"]);
  expect(hut(TO_HALL, RING, "> On guard", "r")).toEqual([3, undefined, "fork"]);
});

describe("the ledger can be read out at dawn", () => {
  const atDawn = (...nights) => after(NO_DICE, WITH_POKER, LEDGER, RING, WIN, TO_FLUE, ...nights, TO_DAWN);

  test("if the flue was cleared and the hut burned something else, which the ending remembers", () => {
    const play = atDawn(...CLIMB, "> medal");
    const ending = follow(play, "> Read the ledger");
    expect(ending).toContain("a very short fork");
    expect(ending).not.toContain("medal");
    expect(play.frame.ending).toBe("ending-next-door");
  });

  test.each([
    ["it was burned", [...CLIMB, "> ledger"]],
    ["the level was lost, so that nobody has come", [STOVE, SLIP, "> Give up", "> letters"]],
  ])("but not if %s", (_, nights) => {
    const play = atDawn(...nights);
    expect(play.frame.at).toBe("dawn");
    expect(offered(play)).not.toContain("Read the ledger");
  });
});
