import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playFolder, playScript, sendAll } from "../../../test/support/games.ts";
import { choicesOf, readOn } from "../../../test/support/language.ts";
import { drafts, scriptOf } from "../../../test/support/random-edits.ts";
import { sampleOf } from "../../../test/support/thorough.ts";
import { UNDO_DEPTH } from "../timeline.ts";

const edit = (script, ...pairs) => pairs.reduce((text, [old, made]) => text.replaceAll(old, made), script);

/** `without` names the fields that the save loses, as one from the first release has no history. */
async function carryOver(before, inputs, after, without = {}) {
  const [old, edited] = [await playScript(`id = "g"\n${before}`), await playScript(`id = "g"\n${after}`)];
  sendAll(old, ...inputs);
  expect(edited.restore(JSON.stringify({ ...old.save(), ...without })).error).toBeUndefined();
  return edited;
}

const GOLD = "status.gold = { start = 0, max = 99 }\n";
const story = (lines, more = "") => `${GOLD}dialogue.start = { lines = ${JSON.stringify(lines)}, end = "" }\n${more}`;

describe.each([
  ["with its history", {}],
  ["with no history", { history: undefined }],
])("a save %s", (_, without) => {
  test("returns to a caller that has been renamed", async () => {
    const script = `dialogue.start = { text = "The street.", next = "shop" }
      dialogue.shop = { call = "greeting", next = "home" }
      dialogue.greeting = { text = "Good morning!", return = true }
      dialogue.home = { text = "Home.", end = "" }`;
    const play = await carryOver(script, [""], edit(script, ["shop", "store"]), without);
    expect([play.frame.notices, readOn(play)]).toEqual([[], ["Good morning!", "Home."]]);
  });

  test("follows its line into another dialogue, and is not paid twice", async () => {
    const split = `${GOLD}dialogue.start = { text = "She looks up.", next = "pay" }
      dialogue.pay = { lines = "{{do gold += 5}}\\nShe pays.\\nYou leave.", end = "" }`;
    const play = await carryOver(story("She looks up.\n{{do gold += 5}}\nShe pays.\nYou leave."), [""], split, without);
    expect(play.frame).toMatchObject({ text: "She pays.", status: { gold: 5 }, notices: [] });
    expect(sendAll(play, "").status.gold).toBe(5);
  });

  test.each(["Ask him", "Put a question"])("keeps an option used that is reworded as %j", async (wording) => {
    const script = `${GOLD}dialogue.fin = { text = "Done.", end = "" }
      dialogue.start = { text = "Hub.", option = [{ text = "Ask", once = true, do = "gold += 10", next = "start" }, { text = "Go", next = "fin" }] }`;
    const { frame } = await carryOver(script, ["1"], edit(script, ["Ask", wording]), without);
    expect([choicesOf(frame), frame.status.gold]).toEqual([["Go"], 10]);
  });

  test.each([
    ["given a name", "", 'player.character = "ann"\ncharacter.ann = {}\n'],
    ["renamed", 'player.character = "ann"\ncharacter.ann = {}\n', 'player.character = "bo"\ncharacter.bo = {}\n'],
  ])("keeps what the player has when they are %s", async (_, before, after) => {
    const script = `status.coins = { start = 6, max = 20 }\nitem.pass = {}
      dialogue.start = { lines = "Five to cross.\\n{{do coins -= 5}}\\n{{do get pass}}\\nAcross.", end = "" }`;
    const { frame } = await carryOver(before + script, [""], after + script, without);
    expect(frame).toMatchObject({ status: { coins: 1 }, inventory: { pass: 1 }, notices: [] });
  });

  test("never resumes in the reply to an option that was not chosen", async () => {
    const script = `dialogue.fin = { text = "Done.", end = "" }
      dialogue.start = { lines = "Hello.\\nWell then?", option = [{ text = "Yes", lines = "Well then, yes.", next = "fin" }] }`;
    const play = await carryOver(script, [""], edit(script, ["\\nWell then?", ""]), without);
    expect(play.frame).toMatchObject({ text: "Hello.", awaiting: "choice" });
  });

  test.each([
    ["changed", "gold += 7"],
    ["deleted", "gold += 0"],
  ])("keeps what was earned when the amount is %s", async (_, action) => {
    const script = story("One.\n{{do gold += 5}}\nTwo.\nThree.\n{{do gold += 5}}\nFour.");
    const { frame } = await carryOver(script, ["", ""], script.replace("gold += 5", action), without);
    expect(frame).toMatchObject({ text: "Three.", status: { gold: 5 }, notices: [] });
  });
});

describe("what the story has come to need", () => {
  const LETTER = `dialogue.start = { text = "Hall.", next = "letter" }
    dialogue.letter = { text = "The word is swordfish.", next = "door" }
    dialogue.door = { text = "Word?", option = [{ text = "Swordfish", if = "seen letter", next = "in" }] }
    dialogue.in = { text = "Inside.", end = "" }`;

  test("a visit to a renamed dialogue still counts", async () => {
    const play = await carryOver(LETTER, ["", ""], edit(LETTER, ["letter", "note"]));
    expect(play.frame.notices).toEqual([expect.stringContaining('"letter"')]);
    expect(sendAll(play, "1").ending).toBe("in");
  });

  test("a renamed item is found where the opponent fell, or with no history is given", async () => {
    const script = `room.hall = { characters = ["rat"], exits.out = { next = "free", if = "has key" } }
      character.rat = { inventory = ["key"], fight = { health = 1, attack = 0, lose = "free" } }
      item.key = {}\ndialogue.free = { text = "Free.", end = "" }`;
    const play = await carryOver(script, ["attack rat", "get key"], edit(script, ["key", "pass"]));
    expect(play.frame.notices).toContainEqual(expect.stringContaining('"key"'));
    expect(sendAll(play, "get pass", "out").ending).toBe("free");

    const bare = await carryOver(script, ["attack rat"], edit(script, ["key", "pass"]), { history: undefined });
    expect(bare.frame.notices).toEqual([expect.stringContaining('"key"'), play.game.words.saveEdited, "You gain pass"]);
    expect(sendAll(bare, "out").ending).toBe("free");
  });

  const LOCKED = `item.key = {}\n${edit(LETTER, ["seen letter", "has key"], ['"Hall."', '"Hall.", do = "get key"'])}`;

  test("an item that is now given earlier is given", async () => {
    const play = await carryOver(LETTER, ["", ""], LOCKED);
    expect(play.frame.notices).toEqual([play.game.words.saveEdited, "You gain key"]);
    expect(sendAll(play, "1").ending).toBe("in");
  });

  test("so is one that a new game now starts with", async () => {
    const script = `item.key = { start = 0 }\n${edit(LETTER, ["seen letter", "has key"])}`;
    const play = await carryOver(script, ["", ""], edit(script, ["start = 0", "start = 1"]));
    expect(sendAll(play, "1").ending).toBe("in");
  });

  test("with no history and no way on, a restart is offered, and no undo", async () => {
    const play = await carryOver(LETTER, ["", ""], LOCKED, { history: undefined });
    const advice = play.game.words.stuckWithoutUndo;
    expect([play.frame.notices, play.view.stuck, play.send("1").error]).toEqual([[advice], advice, advice]);
  });
});

describe("an effect that moves across the saved line counts once", () => {
  const [early, late] = ["One.\n{{do gold += 5}}\nTwo.\nThree.", "One.\nTwo.\n{{do gold += 5}}\nThree."];
  test.each([
    ["later", early, late, 0],
    ["earlier", late, early, 5],
  ])("when it moves %s", async (_, before, after, gold) => {
    const play = await carryOver(story(before), [""], story(after));
    expect(play.frame).toMatchObject({ text: "Two.", status: { gold } });
    expect(play.frame.notices[0]).toBe(play.game.words.saveEdited);
    expect(sendAll(play, "").status.gold).toBe(5);
  });
});

describe("a new choice", () => {
  const ROAD = `${GOLD}dialogue.start = { text = "A fork.", next = "left" }
    dialogue.left = { text = "You go left.", do = "gold += 1", option = [{ text = "On", next = "fin" }] }
    dialogue.fin = { lines = "Home.\\nBed.", end = "" }`;
  const FORKED = ROAD.replace(
    'next = "left"',
    'option = [{ text = "Left", next = "left" }, { text = "Right", next = "fin" }]',
  );

  test("since the player's last one is put to them, in the state that they had there", async () => {
    const { frame, game } = await carryOver(ROAD, [""], FORKED);
    expect(frame).toMatchObject({ at: "start", status: { gold: 0 }, notices: [game.words.saveWentBack] });
  });

  test("before it costs no progress, and can be reached by undoing", async () => {
    const play = await carryOver(ROAD, ["", "1"], FORKED);
    expect(play.frame).toMatchObject({ text: "Home.", status: { gold: 1 }, notices: [] });
    expect(sendAll(play, ":undo", ":undo")).toMatchObject({ at: "start", status: { gold: 0 } });
  });
});

test("a reordered deck changes nothing that was drawn", async () => {
  const script = (cards) => `item.fish = { max = 99 }\nitem.nut = { max = 99 }\nitem.root = { max = 99 }
    deck.finds.cards = [${cards.map((item) => `{ item = "${item}" }`)}]
    survival.camp.night = [{ draw = "finds", count = 2 }]`;
  const inputs = ["1", "1", "1", "1"];
  const { inventory } = sendAll(await playScript(script(["fish", "nut", "root"])), ...inputs);
  const { frame } = await carryOver(script(["fish", "nut", "root"]), inputs, script(["root", "fish", "nut"]));
  expect(frame).toMatchObject({ day: 5, notices: [] });
  expect(frame.inventory).toEqual(inventory);
});

describe("a loaded game", () => {
  const anyInput = ({ choices, awaiting }, step) =>
    awaiting === "command" && choices.length === 0
      ? ["n", "get all", "e", "s", "look", "w", "d", "u", "drop it"][(step * 7) % 9]
      : awaiting === "tick"
        ? "dd"
        : `${choices.length > 0 ? (step % choices.length) + 1 : ""}`;

  test.each(sampleOf(["next-door", "castaway", "winter-palace"]))(
    "of %s has the backlog and the undo that it had",
    async (name) => {
      const [play, loaded] = [await playFolder(name), await playFolder(name, { seed: 7 })];
      for (let step = 0; step < 150 && play.frame.ending === null; step++) play.send(anyInput(play.frame, step));
      expect(loaded.restore(JSON.stringify(play.save())).notices).toEqual([]);
      expect(loaded.backlog.slice(0, -1)).toEqual(play.backlog.slice(0, -1));
      expect(play.backlog.length).toBeGreaterThan(10);
      while (play.canUndo) {
        expect(loaded.undo()).toEqual(play.undo());
        expect({ ...loaded.snapshot(), savedAt: "" }).toEqual({ ...play.snapshot(), savedAt: "" });
      }
      expect(loaded.canUndo).toBe(false);
    },
  );

  test("of a long play has its latest thousand moves, and a save of bounded size", async () => {
    const script = 'status.n = { max = 9999 }\ndialogue.start = { text = "Tick.", do = "n += 1", next = "start" }';
    const play = await carryOver(script, Array(3000).fill(""), script);
    expect([play.frame.status.n, play.backlog.length]).toEqual([3001, UNDO_DEPTH + 1]);
    expect(JSON.stringify(play.save()).length).toBeLessThan(50_000);
  });

  test("in a room describes the room before the last answer, once", async () => {
    const script = 'item.hat = {}\nroom.hall = { name = "Hall", desc = "Bare boards.", items = ["hat"] }';
    const play = await carryOver(script, ["get hat"], script);
    expect(play.frame.text).toBe("Hall\nBare boards.\n\nTaken: hat.");
    expect(play.restore(play.save()).text).toBe("Hall\nBare boards.\n\nTaken: hat.");
  });

  test.each([5, { steps: [{ to: 3 }] }, { slots: [], points: [], effects: [], steps: [] }])(
    "opens whole though its history is %j",
    async (history) => {
      const script = story("One.\n{{do gold += 5}}\nTwo.\nThree.");
      const { frame } = await carryOver(script, [""], script, { history });
      expect(frame).toMatchObject({ text: "Two.", status: { gold: 5 }, notices: [] });
    },
  );
});

test("after random edits, a save repeats no effect, skips none and makes no choice for the player", async () => {
  const outcomes = { exact: 0, earlier: 0 };
  const property = fc.asyncProperty(
    drafts,
    fc.nat(),
    fc.array(fc.nat(1), { minLength: 8 }),
    async ([old, edited], stop, picks) => {
      // Each choice is made by its number in the first draft, which its wording keeps.
      const made = new Map();
      const step = (play) => {
        const [, choice] = /choice (\d+)/.exec(play.frame.choices[0]?.text ?? "") ?? [];
        if (choice === undefined) return sendAll(play, "");
        if (!made.has(choice)) made.set(choice, picks[Number(choice) % picks.length]);
        return sendAll(
          play,
          `${play.frame.choices.findIndex(({ text }) => text.includes(`way ${made.get(choice)}`)) + 1}`,
        );
      };
      const finish = (play) => {
        while (play.frame.ending === null) step(play);
        return play.frame.status;
      };
      const before = await playScript(scriptOf(old));
      for (let left = stop % 14; left > 0 && before.frame.ending === null; left--) step(before);
      const [loaded, fresh] = [await playScript(scriptOf(edited)), await playScript(scriptOf(edited))];
      const { text, notices, error } = loaded.restore(JSON.stringify(before.save()));
      expect(error).toBeUndefined();

      // No way that the player has not picked has been taken.
      for (const [id, count] of Object.entries(loaded.frame.status)) {
        const [, choice, way] = /^way(\d+)_(\d)/.exec(id) ?? [];
        if (choice !== undefined && count > 0) expect(made.get(choice)).toBe(Number(way));
      }
      const wentBack = notices.includes(loaded.game.words.saveWentBack);
      const isKept = scriptOf(edited).includes(before.frame.text);
      if (isKept && !wentBack && !edited.isReordered) expect(text).toContain(before.frame.text);
      outcomes[wentBack ? "earlier" : "exact"]++;
      // It ends as a new game that makes the same choices does.
      expect(finish(loaded)).toEqual(finish(fresh));
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.EDIT_SEED ?? 1),
    numRuns: Number(process.env.EDIT_RUNS ?? 80),
  });
  expect(outcomes.earlier).toBeGreaterThan(0);
  expect(outcomes.exact).toBeGreaterThan(3 * outcomes.earlier);
});
