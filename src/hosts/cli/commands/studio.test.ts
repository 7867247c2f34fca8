import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameFolder, tempFolder, wend } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";

test.runIf(isThorough)("the studio's site replaces its own earlier build, and nothing else", () => {
  const [site, game] = [tempFolder(), gameFolder("")];
  const build = (out) => wend(["studio", "--out", out]).status;
  expect([build(site), build(site)]).toEqual([0, 0]);
  writeFileSync(join(site, "index.html"), "Mine.");
  expect([build(site), build(game), readdirSync(game)]).toEqual([2, 2, ["script.toml"]]);
});
