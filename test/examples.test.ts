import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { prove } from "../src/analysis/prove/prove.ts";
import { Spent } from "../src/analysis/search/budget.ts";
import { loadGame } from "../src/index.ts";
import { load } from "../src/node/load.ts";
import { bundledGames } from "../src/node/package-files.ts";
import { playFolder, ROOT, sendAll, wend } from "./support/games.ts";

test("the menu lists every example", () => {
  const folders = readdirSync(join(ROOT, "examples")).filter((name) => name !== "index.json");
  expect(
    bundledGames()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(folders);
});

describe.each(bundledGames())("$name", ({ id, name }) => {
  const { reading } = load(id);
  const { world, calendar, isLevels } = reading.game;

  test("loads by its bundled name, with no diagnostics", async () => {
    expect(await loadGame(id)).toMatchObject({ game: { name }, diagnostics: [] });
  });

  if (world || calendar) {
    // Whether these can trap a player takes minutes to settle, if it can be. The search stops at the last ending.
    test("is proved to have every ending in reach, and no fault turns up on the way", () => {
      const watch = (progress) => {
        if (progress().endingsReached === progress().endings) throw new Spent("interrupt");
      };
      const { endings, traps, errors } = prove(reading, { watch });
      expect([endings.filter(({ witness }) => !witness), traps, errors]).toEqual([[], [], []]);
    });
  } else {
    test("is proved to have every ending in reach, nothing dead and no trap", () => {
      const { status, stdout } = wend(["prove", id, "--json"]);
      expect(JSON.parse(stdout)).toMatchObject({
        complete: true,
        unreachable: [],
        deadOptions: [],
        traps: [],
        errors: [],
      });
      expect(status).toBe(0);
    });
  }

  test.each([1, 2, 3])("plays the same through a save and load at every step (seed %i)", async (seed) => {
    const [straight, interrupted] = [await playFolder(id, { seed }), await playFolder(id, { seed })];
    let pick = seed;
    for (let step = 0; step < (world || isLevels ? 300 : 3000) && straight.frame.awaiting !== "none"; step++) {
      const { frame, surroundings } = straight.view;
      const open = surroundings
        ? [
            ...surroundings.exits,
            ...surroundings.things.flatMap(({ actions }) => actions.filter(({ label }) => label !== "Examine")),
          ].map(({ command }) => command)
        : frame.choices.flatMap(({ enabled }, index) => (enabled ? [`${index + 1}`] : []));
      pick = (pick * 48271) % 2147483647;
      const input = frame.awaiting === "tick" ? "ddddaw.".charAt(pick % 7).repeat(4) : (open[pick % open.length] ?? "");
      expect(sendAll(interrupted, ":save 1", ":restart", ":load 1")).toEqual({ ...straight.moment.frame, notices: [] });
      expect(interrupted.send(input)).toEqual(straight.send(input));
    }
    // Nobody finishes an adventure at random: its walkthroughs do that. A pack of levels has no ending.
    if (!world && !isLevels) expect(straight.frame.ending).not.toBeNull();
  });
});
