import { expect, test } from "vitest";
import { isThorough } from "../../../../test/support/thorough.ts";
import { loadGame, startPlaythrough } from "../../../index.ts";

// The figures come from a separate model of Castaway's rules. A sample may be three standard errors from them.
const STANDARD_ERRORS = 3;
const { game } = await loadGame("castaway");

/** The start of each choice's text, the status that it is for, and the highest value at which it is used. */
const THRIFT = [
  ["Clean water", "hydration", 90],
  ["Soda", "hydration", 95],
  ["Coconut", "hydration", 90],
  ["Energy bar", "hunger", 90],
  ["Meat", "hunger", 90],
  ["Berries", "hunger", 95],
  ["Herb", "hp", 95],
  ["Pill", "hp", 90],
  ["Bandage", "hp", 85],
  ["First-aid kit", "hp", 50],
  ["Sedative", "mentality", 80],
  ["Volleyball", "mentality", 90],
  ["Handheld game", "mentality", 90],
  ["Seashell", "mentality", 95],
  ["Urine", "hydration", 10],
  ["Dirty water", "hydration", 10],
];

const idler = () => ["End the day", "Save it, and fight", "Stick"];

const thrifty = ({ status }) => [
  ...THRIFT.filter(([, id, highest]) => status[id] <= highest).map(([name]) => name),
  ...["End the day", "Use the flashlight", "Spear", "Knife", "Rock", "Stick"],
];

function inputFor(frame, player) {
  if (frame.awaiting === "continue") return "";
  for (const wish of player(frame)) {
    const index = frame.choices.findIndex(({ text }) => text.startsWith(wish));
    if (index >= 0) return `${index + 1}`;
  }
  throw new Error(`Nothing to choose at ${frame.at}`);
}

function lastFrames(player, plays) {
  return Array.from({ length: plays }, (_, seed) => {
    const play = startPlaythrough(game, { seed });
    let { frame } = play;
    while (frame.awaiting !== "none") {
      frame = play.send(inputFor(frame, player));
      if (frame.error) throw new Error(frame.error);
    }
    return frame;
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function expectMean(values, expected, deviation) {
  expect(Math.abs(mean(values) - expected)).toBeLessThan((STANDARD_ERRORS * deviation) / Math.sqrt(values.length));
}

function expectShare(frames, id, share) {
  const hits = frames.map(({ ending }) => Number(ending === id));
  expectMean(hits, share, Math.sqrt(share * (1 - share)));
}

test.runIf(isThorough)(
  "a player who uses nothing never wins, and dies on day 16.17 on average, 77.5% of the time by HP",
  () => {
    const frames = lastFrames(idler, 1000);
    const days = frames.map(({ day }) => day);
    expect(new Set(frames.map(({ ending }) => ending))).toEqual(new Set(["wounds", "thirst"]));
    expectShare(frames, "wounds", 0.775);
    expectMean(days, 16.17, 3.09);
    // The variance is a mean too, of squares, whose own spread is estimated from the sample.
    const squares = days.map((day) => (day - 16.17) ** 2);
    expectMean(squares, 3.09 ** 2, Math.sqrt(mean(squares.map((square) => (square - 3.09 ** 2) ** 2))));
  },
  60_000,
);

test("a player who wastes nothing wins 87.5% of the time, always on day 50", () => {
  const frames = lastFrames(thrifty, 200);
  expectShare(frames, "rescued", 0.875);
  expect(new Set(frames.filter(({ ending }) => ending === "rescued").map(({ day }) => day))).toEqual(new Set([50]));
}, 60_000);
