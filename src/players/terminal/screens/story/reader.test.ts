import { expect, it } from "vitest";
import { plainPassage } from "../../../../core/text.ts";
import { Reader } from "./reader.ts";

it("starts a word on the row where it will end", () => {
  const reader = new Reader(plainPassage("one seven"), 10);
  expect([0, 20, 50, 90].map((now) => reader.read(7, 2, now))).toEqual([
    ["", ""],
    ["on", ""],
    ["one", "s"],
    ["one", "seven"],
  ]);
  expect(reader.isFinished).toBe(true);
});

it("waits at the end of a page, and carries a speed over to the next without its pause", () => {
  const reader = new Reader({ text: "one two", cues: [{ at: 0, speed: 2, pause: 500 }] }, 10);
  reader.read(3, 1, 0);
  expect([reader.read(3, 1, 9000), reader.isTyping, reader.isFinished]).toEqual([["one"], false, false]);
  reader.turn(1);
  expect([reader.read(3, 1, 9000), reader.read(3, 1, 9010)]).toEqual([[""], ["tw"]]);
});

it("keeps its place through a resize", () => {
  const reader = new Reader(plainPassage("aa bb cc dd"), 0);
  for (let page = 0; page < 2; page++) {
    reader.read(2, 1, 0);
    reader.turn(1);
  }
  expect(reader.read(5, 1, 0)).toEqual(["cc dd"]);
});
