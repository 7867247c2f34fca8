import { expect, test } from "vitest";
import { gameFolder } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { load } from "../../../hosts/node/load.ts";
import { prove } from "../../../prover/prove.ts";

const proofOf = (script, options) =>
  prove(
    load(
      gameFolder(
        `player.start_event = "start"\nevent.start.room = "a"\n${script}\ndialogue.won = { text = "Won.", end = "" }`,
      ),
    ).reading,
    options,
  );

test.runIf(isThorough)("a house of boxes, doors and coins is proved in few states", () => {
  const name = (at) => "abcdefg"[at];
  const rooms = [0, 1, 2, 3, 4, 5].map(
    (
      at,
    ) => `room.${name(at)} = { items = ["box${at}", "coin"], exits.back = "${name(Math.max(at - 1, 0))}", exits.on = { to = "${name(at + 1)}", door = "door${at}" } }
item.box${at} = { contains = ["key${at}"], open = false, fixed = ${at > 0} }\nitem.door${at}.key = "key${at}"\nitem.key${at} = {}`,
  );
  const last = 'room.g.exits = { back = "f", out = { if = "coin >= 6", next = "won" } }\nitem.coin.max = 6';
  const proof = proofOf([...rooms, last].join("\n"), { methods: ["refinement", "guided"] });
  expect(proof).toMatchObject({ complete: true, traps: [] });
});

const BOX =
  'item.gem.start = 1\nroom.b.exits.out = { if = "has gem", next = "won" }\nitem.box = { contains = [], open = true }';
const KEPT = 'on = { verb = "drop", text = "No." }';

test.each([
  [
    "the box is destroyed",
    `${BOX}\nroom.a = { items = ["box"], exits.up = "b", on = { verb = "burn", do = "remove box" } }\nroom.b.exits.down = "a"`,
  ],
  ["dropping is forbidden", `${KEPT}\n${BOX}\nroom.a = { items = ["box"], exits.up = "b" }`],
  [
    "it cannot be opened again",
    `${BOX}\nroom.a = { items = ["box"], exits.up = "b" }\nroom.b.exits.down = "a"\non = { verb = "open", thing = "box", text = "Stuck." }`,
  ],
])("putting a thing in a box is found to be a trap where %s", (_, script) => {
  const { complete, traps } = proofOf(script);
  expect([complete, traps.flatMap(({ witness }) => witness)]).toEqual([
    true,
    expect.arrayContaining(["put gem in box"]),
  ]);
});

test("a bag gets a thing past a test of what is in hand", () => {
  const { endings } = proofOf(`${BOX}\nroom.a = { items = ["box"], exits.up = { if = "not has gem", to = "b" } }`);
  expect(endings).toMatchObject([{ verdict: "reachable", witness: expect.arrayContaining(["put gem in box"]) }]);
});

test("leaving part of a pile behind is found to be a trap", () => {
  const script = `item.coin = { max = 3, start = 3 }\nroom.a.exits.up = { if = "coin > 0", to = "b" }\nroom.b.exits.out = { if = "coin == 3", next = "won" }`;
  const { traps } = proofOf(script, { methods: ["refinement", "guided"] });
  expect(traps.flatMap(({ witness }) => witness).join()).toContain(" 1 coin");
});

test("time costs a proof nothing while only words depend on it, and counts once a test does", () => {
  const script = (more) => `flags = ["late"]\nfuse.sun = { turns = 40, lit = true, do = "late = true" }
room.a = { desc = "{{if late}}Dusk.{{end}}", exits = { up = "a", out = { next = "won"${more} } } }`;
  const [idle, timed] = ["", ', if = "not late"'].map((more) => proofOf(script(more), { methods: ["explicit"] }));
  expect([idle.complete, idle.traps.length, timed.complete, timed.traps.length]).toEqual([true, 0, true, 1]);
  expect([idle.states < 10, timed.states > 40]).toEqual([true, true]);
});
