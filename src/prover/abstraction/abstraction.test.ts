import { describe, expect, test } from "vitest";
import { gameFolder, playScript, sendAll } from "../../../test/support/games.ts";
import { load } from "../../hosts/node/load.ts";
import { Spent } from "../budget.ts";
import { prove } from "../prove.ts";

/** It stops long before any of these games could be searched state by state. */
function proofOf(script, options = {}) {
  let looks = 300;
  const watch = () => {
    if (--looks < 0) throw new Spent("time");
  };
  return prove(load(gameFolder(script)).reading, { methods: ["refinement", "guided"], watch, ...options });
}

const HOME = '[dialogue.home]\ntext = "Home."\nend = ""';

describe("a loop that wears a status down", () => {
  const siege = (turn) => `[status.wall]\nmax = 900000\nstart = 900000\n[status.luck]\nmax = 900000\nstart = 0
    [dialogue.start]\ntext = "The wall stands."\noption = [{ text = "Dig", next = "turn" }, { text = "Go", if = "luck == 0", next = "home" }]
    [dialogue.turn]\ndo = ["luck += 1", ${turn}]\nbranch = [{ if = "wall <= 0", next = "home" }, { next = "start" }]\n${HOME}`;

  test("is proved to end without its value being tracked", () => {
    expect(proofOf(siege('"wall -= d6"'))).toMatchObject({
      complete: true,
      traps: [],
      states: expect.toSatisfy((count) => count < 20),
    });
  });

  test.each(['"wall -= 1", "wall += 1"', '"wall += 2", "wall -= 1"', '"wall -= d6 / 7"'])(
    "is not if its turn does %s",
    (turn) => {
      const { traps, undecided } = proofOf(siege(turn));
      expect(traps.length > 0 || undecided?.traps).toBe(true);
    },
  );
});

describe("things that can be put down anywhere", () => {
  const rooms = (ledge, dark = "") => {
    const keys = [0, 1, 2, 3, 4, 5];
    const corridor = keys.map(
      (n) => `[item.key${n}]\n[room.r${n}]\nitems = ["key${n}"${n === 0 ? ', "lamp"' : ""}]\n${n === 3 ? dark : ""}
        exits.north = "r${n + 1}"\n${n > 0 && n !== ledge ? `exits.south = "r${n - 1}"` : ""}`,
    );
    const all = keys.map((n) => `has key${n}`).join(" and ");
    return `[item.lamp]\nlight = true\n${corridor.join("\n")}\n[room.r6]\nexits.south = "r5"\nexits.out = { next = "home", if = "${all}" }\n${HOME}`;
  };

  test("are proved harmless while the way back is open, in a dark room too", () => {
    expect(proofOf(rooms(undefined, "dark = true"))).toMatchObject({ complete: true, traps: [] });
  });

  test("make a trap behind a one-way ledge, with a replay that leaves one there", async () => {
    const script = rooms(2);
    const [{ witness }] = proofOf(script).traps;
    const { at, inventory } = sendAll(await playScript(script), ...witness);
    expect([at, Boolean(inventory.key0 && inventory.key1)]).toEqual(["r2", false]);
  });
});

test("a gap between two tests of a wide status is found, and its mending proved", async () => {
  const term = (
    sign,
  ) => `[status.day]\nmax = 61\nstart = 1\n${["money", "wits", "charm"].map((id) => `[status.${id}]\nmax = 999\nstart = 0`).join("\n")}
    [dialogue.start]\ntext = "Day."\noption = [{ text = "Work", do = "money += 25", next = "night" }, { text = "Read", do = "wits += 3", next = "night" },
      { text = "Dance", if = "money >= 7", do = ["money -= 7", "charm += 2"], next = "night" }]
    [dialogue.night]\ndo = "day += 1"\nbranch = [{ if = "day > 60 and charm + wits >= 100", next = "bill" }, { if = "day > 60", next = "home" }, { next = "start" }]
    [dialogue.bill]\ntext = "The bill."\noption = [{ text = "Pay", if = "money ${sign} 333", next = "home" }, { text = "Run", if = "money < 333", next = "home" }]\n${HOME}`;
  const [{ witness }] = proofOf(term(">")).traps;
  const play = await playScript(term(">"));
  sendAll(play, ...witness);
  while (play.frame.at === "start") play.send("2");
  expect([play.frame.at, play.frame.status.money]).toEqual(["bill", 333]);
  expect(proofOf(term(">="))).toMatchObject({ complete: true, traps: [] });
});
