import { readFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { gameFolder, tempFolder, wend } from "../../../../test/support/games.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { loadChanged } from "../simulate/settings.ts";

const HUT = {
  "script.toml": `
name = "Hut\\u001b[2J ${"小屋".repeat(40)}"
include = "decks.toml"
[status.warmth]
max = 10
start = 10
[survival.hut]
night = [{ draw = "weather" }, { if = "warmth <= 0", next = "frozen" }, { if = "day >= 3", next = "thaw" }]
[dialogue.frozen]
text = "."
end = "Frozen"
[dialogue.thaw]
text = "."
end = "Thaw"`,
  "decks.toml": '[deck.weather]\ncards = [{ text = "Calm." }, { do = "warmth -= 5" }]',
};

describe("wend simulate", () => {
  it.runIf(isThorough)("gives the same result on any number of cores", () => {
    const words = ["simulate", "castaway", "--runs", "40", "--json", "--jobs"];
    const [one, three] = ["1", "3"].map((jobs) => wend([...words, jobs]).stdout);
    expect(JSON.parse(one ?? "")).toMatchObject({ runs: 40, unfinished: 0 });
    expect(three).toBe(one);
  });

  it("shows exact odds beside the baseline, safely and in 80 columns, and writes a page", () => {
    const page = join(tempFolder(), "plots.html");
    const { stdout, status } = wend([
      "simulate",
      gameFolder(HUT),
      "--set",
      "deck.weather.cards.1.weight=3",
      "--out",
      page,
    ]);
    expect(status).toBe(0);
    expect(stdout).toContain("deck.weather.cards.1.weight: default → 3");
    expect(stdout).toMatch(/thaw +75\.0% +93\.8% +\+18\.8/);
    expect(stdout).not.toContain("\x1b");
    expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(readFileSync(page, "utf8")).toContain("<svg");
  });

  it("refuses a goal that is no ending", () => {
    const { status, stderr } = wend(["simulate", gameFolder(HUT), "--goal", "spring"]);
    expect(status).toBe(2);
    expect(stderr).toContain('There is no ending "spring". The endings are "frozen" and "thaw".');
  });
});

describe("--set", () => {
  it("reports each old value, and takes a text without quotes", () => {
    const { settings } = loadChanged(gameFolder(HUT), ["status.warmth.max=12", "survival.hut.night.3.if=day >= 9"], []);
    expect(settings).toEqual([
      { key: "status.warmth.max", from: "10", to: "12" },
      { key: "survival.hut.night.3.if", from: '"day >= 3"', to: '"day >= 9"' },
    ]);
  });

  it.each([
    ["status.warmth.max", "--set takes KEY=VALUE"],
    ["status.warmht.max=5", '"status" has no "warmht". Did you mean "warmth"?'],
    ["status.warmth.mxa=5", "mxa"],
    ["status.warmth.max=lots", '--set needs a number in place of 10, and not "lots".'],
    ["deck.weather.cards.0.weight=2", "It is a list of 2, counted from 1."],
    ["deck.weather.cards.1.weight=-2", "A weight cannot be -2"],
    ["include=other.toml", "--set cannot change include"],
    ["__proto__.max=1", 'the script has no "__proto__"'],
  ])("refuses %s", (setting, message) => {
    expect(() => loadChanged(gameFolder(HUT), [setting], [])).toThrow(message);
  });

  it("refuses a gamebook", () => {
    expect(() => loadChanged("salt-road", ["name=x"], [])).toThrow("--set works only on a script.toml.");
  });
});
