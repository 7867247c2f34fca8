import { describe, expect, test } from "vitest";
import { sendAll } from "../../../test/support/games.ts";
import { playInk, turnOf } from "../../../test/support/ink.ts";

const STORY = `# id: inn
LIST bag = rope, lamp, key
VAR coins = 5
VAR drink = "water"
VAR onward = -> road
-> inn
== inn
- (look) {The door creaks.|The fire is low.|It is late.}
* [Order some ale]
  ~ drink = "ale"
  ~ coins -= 2
  ~ bag += (lamp, key)
* [Ask for a story]
  -> tale("wolves") ->
  The teller bows.
+ [Leave] -> onward
- -> inn
== tale(subject)
It is a tale of {subject}.
It is a long one.
* [Clap] You clap for the {subject}.
- ->->
== road
You leave with {coins} coins and {bag}, full of {drink}, after {inn.look} looks round.
-> END`;

describe.each(["whole", "with no history"])("a save that is %s outlasts", (kind) => {
  /** Saves in the middle of the tale, and loads that in the story as edited. */
  async function afterEdit(...edits) {
    const before = await playInk(STORY);
    expect(sendAll(before, "1", "1", "").text).toBe("It is a long one.");
    const play = await playInk(edits.reduce((story, [from, to]) => story.replace(from, to), STORY));
    const { notices } = play.restore(kind === "whole" ? before.save() : before.snapshot());
    const choices = turnOf(play).choices.flat();
    play.send(`${choices.indexOf("Clap") + 1}`);
    const turn = turnOf(play);
    play.send(`${turn.choices.length}`);
    return { notices, lines: [...turn.lines, ...turnOf(play).lines].flat(), choices: turn.choices.flat() };
  }
  const USUAL = {
    notices: [],
    lines: [
      "You clap for the wolves.",
      "The teller bows.",
      "It is late.",
      "You leave with 3 coins and lamp, key, full of ale, after 3 looks round.",
    ],
    choices: ["Leave"],
  };

  test.each([
    ["no edit", "", ""],
    ["new lines before it", "It is a tale of", "Hush.\nAll lean in.\nIt is a tale of"],
    ["a new knot and variable", "-> inn\n== inn", 'VAR mood = "calm"\n-> inn\n== function idle()\n~ return 1\n== inn'],
    ["a new first choice beside it", "* [Clap]", "* [Yawn]\n* [Clap]"],
    ["a used choice reworded", "Order some ale", "Order an ale"],
    ["new items in a list", "rope, lamp", "map, rope, flint, lamp"],
    ["a new starting value", "coins = 5", "coins = 50"],
  ])("%s", async (_, from, to) => {
    expect(await afterEdit([from, to])).toEqual(USUAL);
  });

  test("a new choice before those that were used", async () => {
    expect(await afterEdit(["* [Order", "* [Sing]\n* [Order"])).toEqual({ ...USUAL, choices: ["Sing", "Leave"] });
  });

  test("a new test of a knot that nothing asked about", async () => {
    expect((await afterEdit(["You leave with", "{tale: Humming,} you leave with"])).lines.at(-1)).toMatch(
      /^Humming, you leave with 3/,
    );
  });

  test("an item's removal", async () => {
    expect((await afterEdit([", key\n", "\n"], ["(lamp, key)", "lamp"])).lines.at(-1)).toContain(
      "coins and lamp, full",
    );
  });

  test("a variable's removal, with a notice", async () => {
    const { notices } = await afterEdit(['VAR drink = "water"', ""], ['~ drink = "ale"', ""], ["{drink}", "air"]);
    expect(notices).toEqual([expect.stringContaining('"drink"')]);
  });
});
