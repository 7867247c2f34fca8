import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadGame } from "../src/index.ts";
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
  test("loads by its bundled name, with no diagnostics", async () => {
    expect(await loadGame(id)).toMatchObject({ game: { name }, diagnostics: [] });
  });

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

  test.each([1, 2, 3])(
    "plays to an ending, and the same through a save and load at every step (seed %i)",
    async (seed) => {
      const [straight, interrupted] = [await playFolder(id, { seed }), await playFolder(id, { seed })];
      let pick = seed;
      for (let step = 0; step < 3000 && straight.frame.awaiting !== "none"; step++) {
        const open = straight.frame.choices.flatMap(({ enabled }, index) => (enabled ? [`${index + 1}`] : []));
        pick = (pick * 48271) % 2147483647;
        const input = open[pick % open.length] ?? "";
        expect(sendAll(interrupted, ":save 1", ":restart", ":load 1")).toEqual({ ...straight.frame, notices: [] });
        expect(sendAll(interrupted, input)).toEqual(sendAll(straight, input));
      }
      expect(straight.frame.ending).not.toBeNull();
    },
  );
});
