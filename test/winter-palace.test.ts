import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGame, startPlaythrough } from "../src/index.ts";
import { ROOT, sendAll } from "./support/games.ts";

/** These are the commands that won version 1. Each fixture was saved by that version, just before the leg of its name. */
const LEGS = {
  start: `...; north; get umbrella; use umbrella; talk ibbotson; ...; > How does one lose; ...; > out in the frost;
    ...; > Hit him; ...; > What should I do; ...; > That's all; ...; west; examine tureen`,
  tureen: `get spoon; get cake; west; get all; south; attack gander; a; a; ...; west; get lamp; get straw; east; north;
    talk cook; ...; down; get tonic; east; east; examine charity; use dripping; turn charity; west; west; up;
    east; east; east; get tonic; talk lavery; east; get bathrobe; wear bathrobe; eat cake; down; attack pike; a;
    a; a; ...; get key; get teeth; up; west; drink water; west; north; north; west; west; north; west; south;
    talk noakes; get mallet; use mallet; get dandelion; out; east; south; south; up; west; read diary; get tonic;
    east; use key; east; eat cake; attack masseur`,
  duel: `a; a; a; a; ...; get handle; east; get all; wear jacket; use club; use straw`,
  straw: `west; west; down; north; north; east; north; use handle; turn handle; out; drink tonic; attack gerald; a; a;
    a; ...; get cup; east; use dandelion; ...`,
  empress: `west; south; turn handle; out; west; south; south; west; west; south; west; up; use palace; ...`,
};

function playOnFrom(play, leg) {
  const legs = Object.values(LEGS).slice(Object.keys(LEGS).indexOf(leg));
  for (const line of legs.flatMap((each) => each.split(/;\s+/))) {
    if (line === "...") while (play.frame.awaiting === "continue") sendAll(play, "");
    else if (line.startsWith("> "))
      sendAll(play, `${play.frame.choices.findIndex(({ text }) => text.includes(line.slice(2))) + 1}`);
    else sendAll(play, line);
  }
  return play.frame;
}

const { game } = await loadGame("winter-palace");
const newPlay = () => startPlaythrough(game, { seed: 1 });

function open(name) {
  const play = newPlay();
  play.restore(readFileSync(join(ROOT, `test/fixtures/saves-v1/winter-palace-${name}.json`), "utf8"));
  return play;
}

const WON = { ending: "win", status: { score: 100 }, inventory: { spoon: 1 } };
const KIT = { lamp: 1, umbrella: 1, mallet: 1, bathrobe: 1, cake: 1, spoon: 1, teeth: 1 };
const FROM_BOX_ROOM = { palace: 1, club: 1, jacket: 1 };

test("the commands that won version 1 still win", () => {
  expect(playOnFrom(newPlay(), "start")).toMatchObject(WON);
});

test.each([
  ["tureen", "dining", { umbrella: 1, tonic: 1 }, { hp: 30, xp: 0, level: 1, score: 0 }],
  ["duel", "masseur", { ...KIT, dandelion: 1, straw: 1, tonic: 4 }, { hp: 23, xp: 30, level: 3, score: 30 }],
  [
    "straw",
    "boxroom",
    { ...KIT, ...FROM_BOX_ROOM, handle: 1, dandelion: 1, tonic: 4 },
    { hp: 10, xp: 60, level: 4, score: 40 },
  ],
  [
    "empress",
    "corner",
    { ...KIT, ...FROM_BOX_ROOM, empress: 1, cup: 1, tonic: 3 },
    { hp: 15, xp: 100, level: 5, score: 70 },
  ],
])("the version 1 save %j opens whole, and is played to the full score", (name, at, inventory, status) => {
  const play = open(name);
  expect(play.frame.error).toBeUndefined();
  expect(play.frame).toEqual({ ...play.frame, at, inventory, status, notices: [] });
  expect(playOnFrom(play, name)).toMatchObject(WON);
});

test("a spoon that was found in version 1 is not in the tureen as well", () => {
  const play = open("tureen");
  expect(sendAll(play, "open tureen", "look").text.match(/apostle spoon/g)).toHaveLength(1);
});

test("a door that was unlocked in version 1 opens from both sides without its key", () => {
  const play = open("straw");
  expect(sendAll(play, "west", "west").at).toBe("landing");
  expect(sendAll(play, "close door", "east").at).toBe("gymnasium");
});

test("the sun sets after fifty turns, and the gong goes thirty later", () => {
  const play = open("tureen");
  const heard = Array.from({ length: 90 }, () => sendAll(play, "wait").text);
  const [sunset, gong] = ["The sun goes down", "The gong goes"].map((words) =>
    heard.findIndex((text) => text.includes(words)),
  );
  expect([sunset > 40, sunset < 50, gong - sunset]).toEqual([true, true, 30]);
});
