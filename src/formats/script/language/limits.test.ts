import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { trialOf } from "../../../../test/support/fuzz/runs.ts";
import { gameFolder } from "../../../../test/support/games.ts";
import { errorsIn, shownBy, WORLD, withLines } from "../../../../test/support/language.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { loadGame, startPlaythrough } from "../../../index.ts";

const firstError = async (files) => (await errorsIn(files))[0]?.message;

describe("the limit", () => {
  const TOO_DEEP = "More than 100 conditions are open here";

  test.each([
    ["of 500 words and symbols", (size) => `{{${"-".repeat(size - 1)}0}}`, 500, "This expression is too long"],
    ["on nested brackets", (size) => `{{${"(".repeat(size)}0${")".repeat(size)}}}`, 249, "This expression is too long"],
    [
      "of 100 conditions over lines",
      (size) => `${"{{if true}}\n".repeat(size)}0${"\n{{end}}".repeat(size)}`,
      100,
      TOO_DEEP,
    ],
    [
      "of 100 conditions around a line",
      (size) => `${"{{if true}}".repeat(size)}0${"{{end}}".repeat(size)}`,
      100,
      TOO_DEEP,
    ],
    ["of 100 conditions before a line", (size) => `${"{{if true}}".repeat(size)}0`, 100, TOO_DEEP],
    ["of 100 conditions in a line", (size) => `0${"{{if true}}".repeat(size)}${"{{end}}".repeat(size)}`, 100, TOO_DEEP],
    ["of 20 dice", (size) => `{{do sum = ${size}d6}} 0`, 20, "There are no such dice"],
    ["of 1,000 sides", (size) => `{{do sum = d${size}}} 0`, 1000, "There are no such dice"],
  ])("%s can be reached but not passed", async (_, linesOf, limit, message) => {
    expect(await shownBy(linesOf(limit))).toEqual(["0"]);
    expect(await firstError(withLines(linesOf(limit + 1)))).toBe(message);
    expect(await firstError(withLines(linesOf(limit * 10)))).toBe(message);
  });

  test.runIf(isThorough)("of 10,000 files cannot be passed", async () => {
    const parts = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`parts/${index}.toml`, ""]));
    const files = { ...parts, "script.toml": withLines("A", 'include = "parts/*"') };
    expect(await firstError(files)).toBe("A script may have 10000 files at most");
  });
});

describe("any text gives a diagnostic or a game that plays", () => {
  const oneOf = (words) => fc.constantFrom(...words.split(" "));
  const joined = (piece, separator, maxLength) => fc.array(piece, { maxLength }).map((all) => all.join(separator));
  const spaced = (...parts) => fc.tuple(...parts).map((all) => all.join(" "));

  const word = oneOf(`coins mara . trust has seen start lamp met not and or ( ) , min - + * / % == < = += ; ' " 0 d6 0d0
    get loses true 金币 （ ９ 😀 __proto__ constructor {{ }} \\ coins-1 1000000000`);
  const soup = fc.oneof(joined(word, " ", 6), joined(word, "", 6), fc.string({ unit: "grapheme", maxLength: 6 }));
  const { number, truth } = fc.letrec((tie) => ({
    number: fc.oneof(
      oneOf("0 7 -3 1000000000 coins sum arrow mara.trust"),
      spaced(tie("number"), oneOf("+ - * / %"), tie("number")).map((sum) => `(${sum})`),
    ),
    truth: fc.oneof(
      fc.constantFrom("met", "not rude", "has lamp", "seen start"),
      spaced(tie("number"), oneOf("== < >="), tie("number")),
      spaced(tie("truth"), oneOf("and or"), tie("truth")),
    ),
  }));
  const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 4 }, { arbitrary: soup, weight: 1 });
  const action = mostly(spaced(oneOf("coins sum arrow"), oneOf("= += *= /="), fc.oneof(number, oneOf("d6 20d1000"))));
  const piece = fc.oneof(
    mostly(number).map((value) => `{{${value}}}`),
    mostly(truth).map((test) => `{{if ${test}}}`),
    mostly(truth).map((test) => `{{if ${test}}}a{{else}}mara: b{{end}}`),
    action.map((change) => `{{do ${change}}}`),
    mostly(fc.constantFrom("\n", "\n", "Rain.", "mara: ", "{{else}}", "{{end}}", "{{pause}}", "{{bgm}}", "{{#}}")),
  );
  const quoted = (arbitrary) => arbitrary.map((text) => JSON.stringify(text));

  test.each([
    [
      "expressions",
      quoted(mostly(truth)).map((test) => `branch = [{ if = ${test}, next = "stop" }, { next = "stop" }]`),
    ],
    ["actions", quoted(action).map((change) => `do = ${change}\nnext = "stop"`)],
    ["lines", quoted(joined(piece, "", 6)).map((lines) => `lines = ${lines}\nnext = "stop"`)],
  ])("in %s", async (_, keys) => {
    const folder = gameFolder("");
    const outcomes = new Set();
    const property = fc.asyncProperty(keys, async (written) => {
      const script = `${WORLD}[dialogue.start]\n${written}\n[dialogue.stop]\ntext = "Stop."\nend = ""`;
      const { game, diagnostics } = await loadGame(gameFolder(script, folder));
      outcomes.add(game ? "played" : "refused");
      expect(diagnostics.some(({ severity }) => severity === "error")).toBe(!game);
      if (!game) return;
      const play = startPlaythrough(game, { seed: 1 });
      for (let left = 20; left > 0 && play.frame.awaiting === "continue"; left--) play.send("");
      expect(play.frame.ending).toBe("stop");
      expect(Object.values(play.frame.status).every(Number.isInteger)).toBe(true);
    });
    await fc.assert(property, trialOf(300));
    expect(outcomes).toEqual(new Set(["played", "refused"]));
  });
});
