import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Playthrough } from "../src/engine/playthrough.ts";
import { load } from "../src/hosts/node/load.ts";
import { bundledGames } from "../src/hosts/node/package-files.ts";
import { loadGame } from "../src/index.ts";
import { ROOT, sendAll, wend } from "./support/games.ts";
import { randomPlayer, walkedPlays, waysIntoModes } from "./support/plays.ts";
import { isThorough, sampleOf } from "./support/thorough.ts";

test("the menu lists every example", () => {
  const folders = readdirSync(join(ROOT, "examples")).filter((name) => name !== "index.json");
  expect(
    bundledGames()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(folders);
});

/** Each load makes all the moves again, so the cost grows with the square of this. */
const SOME_STEPS = isThorough ? 300 : 30;

describe.each(bundledGames())("$name", ({ id, name }) => {
  const loaded = load(id);
  const { reading } = loaded;
  const { modeData, soleMode: isLevels } = reading.game;
  const { room: world } = modeData;

  test("loads by its bundled name, with no diagnostics", async () => {
    expect(await loadGame(id)).toMatchObject({ game: { name }, diagnostics: [] });
  });

  test("passes prove --strict", () => {
    const { status, stdout } = wend(["prove", id, "--strict", "--json", "--jobs", "1"]);
    expect(JSON.parse(stdout)).toMatchObject({
      complete: true,
      unreachable: [],
      deadOptions: [],
      traps: [],
      errors: [],
    });
    expect(status).toBe(0);
  });

  /** Plays on at random from some inputs, once straight and once through a save and load before each step. */
  function playBothWays({ seed, inputs }, steps) {
    const [straight, interrupted] = [0, 1].map(() => new Playthrough(reading.game, { seed }));
    for (const input of inputs) for (const play of [straight, interrupted]) play.send(input);
    const choose = randomPlayer(seed);
    for (let step = 0; step < steps && straight.frame.awaiting !== "none"; step++) {
      const input = choose(straight);
      const [saved, loaded] = [straight.moment.frame, sendAll(interrupted, ":save 1", ":restart", ":load 1")];
      // A room is described again, above what was last said in it.
      const text = saved.mode === "room" ? loaded.text.slice(loaded.text.length - saved.text.length) : loaded.text;
      expect({ ...loaded, text }).toEqual({ ...saved, notices: [] });
      expect(interrupted.send(input)).toEqual(straight.send(input));
    }
    return straight.frame;
  }

  test.each(sampleOf([1, 2, 3]))("plays the same through a save and load at every step (seed %i)", (seed) => {
    const { ending } = playBothWays({ seed, inputs: [] }, world || isLevels ? SOME_STEPS : 3000);
    // Nobody finishes an adventure at random: its walkthroughs do that. A pack of levels has no ending.
    if (!world && !isLevels) expect(ending).not.toBeNull();
  });

  test.runIf(world)("does so in each mode that its walkthroughs reach", () => {
    for (const way of waysIntoModes(walkedPlays(loaded)).values()) playBothWays(way, isThorough ? 30 : 8);
  });
});
