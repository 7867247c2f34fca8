import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gameFolder, hasShared, SHARED } from "../../../test/support/games.ts";
import { inkFile, loadInk, oracleOf, picker, playBoth, turnOf } from "../../../test/support/ink.ts";
import { randomInk } from "../../../test/support/random-ink.ts";
import { isThorough, sampleOf } from "../../../test/support/thorough.ts";
import { startPlaythrough } from "../../index.ts";

describe.skipIf(!hasShared)("ink-proof", () => {
  const { cases = [] } = hasShared ? JSON.parse(readFileSync(join(SHARED, "expected/ink-proof.json"), "utf8")) : {};

  test.each(cases)("$id: $about", async ({ files, choices, transcript }) => {
    const play = startPlaythrough(await loadInk(join(gameFolder(files), "story.ink")));
    const printed = [];
    for (const choice of [...choices, undefined]) {
      const turn = turnOf(play);
      for (const [text, ...tags] of turn.lines) printed.push(text, tags.length > 0 ? `# tags: ${tags.join(", ")}` : "");
      printed.push(...(turn.choices ?? []).map(([text], index) => `${index + 1}: ${text}`));
      if (choice === undefined || !turn.choices?.length) break;
      play.send(`${choice}`);
    }
    const linesIn = (text) =>
      text
        .split(/\n|\?> /)
        .map((line) => line.trim())
        .filter(Boolean);
    expect(linesIn(printed.join("\n"))).toEqual(linesIn(transcript));
  });
});

describe.skipIf(!hasShared)("published stories", () => {
  const pathOf = (story) => join(SHARED, "games/ink", story);

  test.each(
    sampleOf([
      ["the-intercept/TheIntercept.ink", 300],
      ["the-intercept-faulty/TheIntercept.ink", 300],
      ["dog-adventure/root.ink", 40],
    ]),
  )(
    "%s plays as on inkjs, with a save and a load at every choice",
    async (path, turns) => {
      const [game, story] = [await loadInk(pathOf(path)), oracleOf(pathOf(path))];
      let compared = 0;
      for (let seed = 0; seed < (isThorough ? 300 : 2); seed++) {
        for (const [actual, expected] of playBoth(game, story, picker(seed), {
          turns,
          reload: seed % 2 ? "snapshot" : "whole",
        })) {
          expect(actual, `seed ${seed}`).toEqual(expected);
          compared++;
        }
      }
      expect(compared).toBeGreaterThan(20);
    },
    900_000,
  );

  test.each(sampleOf(["emoji", "heresy-2", "tsiolkov-sky", "innkeeper", "roguelike"], 3))(
    "%s plays to an end",
    async (folder) => {
      const game = await loadInk(pathOf(folder));
      let frame;
      for (let seed = 0; seed < 20 && frame?.awaiting !== "none"; seed++) {
        const [play, pick] = [startPlaythrough(game, { seed }), picker(seed)];
        ({ frame } = play);
        for (let left = 20_000; left > 0 && frame.awaiting !== "none" && !frame.error; left--)
          frame = play.send(frame.choices.length > 0 ? `${pick(frame.choices.length) + 1}` : "");
      }
      expect(frame.error).toBeUndefined();
      expect(frame.ending).toEqual(expect.any(String));
    },
  );
});

test("random stories play as on inkjs, from their source and compiled, with saves and loads", async () => {
  const [first, count] = [Number(process.env.SEED ?? 0), isThorough ? 3000 : Number(process.env.COUNT ?? 12)];
  let compared = 0;
  for (let seed = first; seed < first + count; seed++) {
    const path = inkFile(randomInk(seed));
    const story = oracleOf(path);
    expect(story, `seed ${seed} does not compile`).toBeDefined();
    // inkjs writes a whole float as an integer, which is another story.
    const isCompiled = seed % 4 === 0 && !/\.0\b/.test(randomInk(seed));
    const game = await loadInk(isCompiled ? gameFolder({ "story.json": story.ToJson() }) : path);
    for (const reload of [undefined, "snapshot", "whole"]) {
      for (const [actual, expected] of playBoth(game, story, picker(seed + compared), { turns: 12, reload })) {
        expect(actual, `seed ${seed}`).toEqual(expected);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(10 * count);
}, 3_000_000);
