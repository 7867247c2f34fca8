import { expect, it } from "vitest";
import { plainPassage } from "../../../../core/text.ts";
import { Pager } from "./pager.ts";

const textsOf = (rows) => rows.map((row) => row.map(({ text }) => text).join(""));

it("starts a word on the row where it will end", () => {
  const pager = new Pager(plainPassage("one seven"), 10);
  expect([0, 20, 50, 90].map((now) => textsOf(pager.read(7, 2, now)))).toEqual([
    ["", ""],
    ["on", ""],
    ["one", "s"],
    ["one", "seven"],
  ]);
  expect(pager.isFinished).toBe(true);
});

it("waits at the end of a page, and carries a speed over to the next without its pause", () => {
  const pager = new Pager({ text: "one two", cues: [{ at: 0, speed: 2, pause: 500 }] }, 10);
  textsOf(pager.read(3, 1, 0));
  expect([textsOf(pager.read(3, 1, 9000)), pager.isTyping, pager.isFinished]).toEqual([["one"], false, false]);
  pager.turn(1);
  expect([textsOf(pager.read(3, 1, 9000)), textsOf(pager.read(3, 1, 9010))]).toEqual([[""], ["tw"]]);
});

it("keeps its place through a resize", () => {
  const pager = new Pager(plainPassage("aa bb cc dd"), 0);
  for (let page = 0; page < 2; page++) {
    textsOf(pager.read(2, 1, 0));
    pager.turn(1);
  }
  expect(textsOf(pager.read(5, 1, 0))).toEqual(["cc dd"]);
});
