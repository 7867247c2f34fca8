import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder, wend } from "../../../../test/support/games.ts";
import { sampleOf } from "../../../../test/support/thorough.ts";
import { load } from "../../../hosts/node/load.ts";
import { legsOf } from "./map/route.ts";

const OPEN = "0000\n##f|\n";
const ICY = "0000\n#i#|\n";
const PORTALS = "00000000\n#[6[i]6]|##b31b\n";
const CONVERTER = "0000\n#[6[i|\n";
const STORY = `name = "Run"
[event.intro]
dialogue = "hall"
[event.run]
level = "portals.txt"
caption = "Run <for> it"
win = "home"
lose = "out"
[event.wall]
level = "icy.txt"
win = "far"
[dialogue.hall]
text = "Two doors."
option = [{ text = "Left", event = "run" }, { text = "Right", event = "wall" }]
[dialogue.home]
text = "Safe."
end = "Home"
[dialogue.out]
text = "Out."
end = "Out"
[dialogue.far]
text = "Far."
end = "Far"
`;

function folderOf(files: Record<string, string>): string {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const single = (map: string): string => join(folderOf({ "cave.txt": map }), "cave.txt");
const pack = (): string => folderOf({ "1.txt": ICY, "2.txt": OPEN, "description.txt": "Cold\nWarm\n" });
const story = (): string => folderOf({ "script.toml": STORY, "portals.txt": PORTALS, "icy.txt": ICY });

function mapOf(game: string, name: string): { stdout: string; content: string } {
  const out = join(tempFolder(), name);
  const { status, stdout } = wend(["map", game, "--out", out]);
  expect(status).toBe(0);
  return { stdout, content: readFileSync(out, "utf8") };
}

function legsThrough(map: string): ReturnType<typeof legsOf> {
  const node = load(single(map)).reading?.game.nodes.find((each) => each.kind === "level");
  if (node?.kind !== "level") throw new Error("The map holds no level");
  return legsOf(node.level, "d".repeat(8));
}

describe("map", () => {
  test("draws a single map with its route, and no story", () => {
    const { stdout, content } = mapOf(single(OPEN), "cave.svg");
    expect(stdout).toContain("1 level.\nThe level can be won.");
    expect(content).toContain("Shortest win: 15 ticks, 0.75 s");
    expect(content).toContain('class="level-route" d="M12,64 20,64');
    expect(content).not.toContain("ENDING");
  });

  test.for(["svg", "html", "dot"])("gives the result of each level of a pack as %s", (form) => {
    const { stdout, content } = mapOf(pack(), `pack.${form}`);
    expect(stdout).toContain("2 levels.\n1 level cannot be won.");
    for (const words of ["Cold", "× Cannot be won", "Warm", "Shortest win: 15 ticks"]) expect(content).toContain(words);
  });

  test("draws a level within a story, with its links", () => {
    const { content } = mapOf(story(), "story.svg");
    for (const words of ["Run &#60;for&#62; it", "Shortest win", ">win<", ">lose<", ">6 ←<"])
      expect(content).toContain(words);
  });

  test("breaks a route at a portal, and knows the inner world", () => {
    const [before, after] = legsThrough(PORTALS);
    expect(before?.points.at(-1)?.[0]).toBeLessThan(20);
    expect(after).toMatchObject({ isInner: false, points: expect.arrayContaining([[37, 8]]) });
    expect(legsThrough(CONVERTER).map(({ isInner }) => isInner)).toEqual([false, true]);
  });
});

describe("prove", () => {
  test("asks only that a level can be won", () => {
    const { status, stdout } = wend(["prove", single(OPEN)]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Proved: the level can be won.")]);
    expect(wend(["prove", single(OPEN), "--goal", "lose"]).status).toBe(2);
  });

  test("fails a level that cannot be won", () => {
    const { status, stdout } = wend(["prove", single(ICY), "--json"]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ complete: true, endings: [{ id: "win", verdict: "unreachable" }] });
  });

  test("takes one level of a pack as a goal, and its witness fails once the level is spoilt", () => {
    const [game, out] = [pack(), tempFolder()];
    expect(wend(["prove", game, "--goal", "2", "--out", out]).status).toBe(0);
    const replay = ["test", game, join(out, "ending-2.walk")];
    expect(wend(replay).status).toBe(0);
    writeFileSync(join(game, "2.txt"), "0000\n####\n");
    expect(wend(replay).status).toBe(1);
  });

  test.each(
    sampleOf([
      ["at the list", ["1", "d".repeat(40), ""], ["2"]],
      ["part way through a level", ["2", "d"], ["1", "2"]],
    ]),
  )("takes a pack from a save made %s, and leaves out what it has won", (_, inputs, ahead) => {
    const [game, saves, out] = [folderOf({ "1.txt": OPEN, "2.txt": OPEN }), tempFolder(), tempFolder()];
    wend(["play", game, "--saves", saves], [...inputs, ":save 1"]);
    const { status, stdout } = wend(["prove", game, "--saves", saves, "--from", "1", "--json", "--out", out]);
    const { endings } = JSON.parse(stdout);
    expect([status, ...endings.map(({ id, verdict }) => `${id} ${verdict}`)]).toEqual([
      0,
      ...ahead.map((id) => `${id} reachable`),
    ]);
    expect(wend(["test", game, ...ahead.map((id) => join(out, `ending-${id}.walk`))]).status).toBe(0);
  });

  test("blames a story's trap and lost ending on the level, with witnesses that replay", () => {
    const [game, out] = [story(), tempFolder()];
    const { status, stdout } = wend(["prove", game, "--out", out]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/The level "wall" \(.+\) cannot be won, and there is no other way on\./);
    expect(stdout).toMatch(/Level "wall"\s+cannot be won\./);
    const walks = ["ending-home", "ending-out", "trap-1"].map((name) => join(out, `${name}.walk`));
    expect(wend(["test", game, ...walks]).status).toBe(0);
  });
});

describe("simulate", () => {
  test("takes a story's level as a choice between its win and its loss", () => {
    const { stdout } = wend(["simulate", story(), "--runs", "10", "--jobs", "1", "--json"]);
    expect(JSON.parse(stdout).exact.random).toEqual([
      { id: "home", probability: 0.25 },
      { id: "out", probability: 0.25 },
      { id: "far", probability: 0 },
    ]);
    const ended = JSON.parse(stdout).causes.filter(({ at }) => at === "run");
    expect(new Set(ended.map(({ detail }) => detail))).toEqual(new Set([""]));
  });
});
