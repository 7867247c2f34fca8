import { describe, expect, test } from "vitest";
import { diagnosticsOf, playScript, problemsIn, sendAll } from "../../../../test/support/games.ts";
import { choicesOf, readOn, WORLD } from "../../../../test/support/language.ts";

const playWorld = (dialogues) => playScript(WORLD + dialogues);

describe("play starts", () => {
  const two = 'dialogue.b = { text = "B", end = "" }\ndialogue.start = { text = "S", next = "b" }\n';
  test.each([
    ["at the first dialogue", two.replaceAll("start", "a"), "b"],
    ["at the dialogue called start", two, "start"],
    ["at the event called start", `${two}event.start.dialogue = "b"`, "b"],
    ["at the start_event", `${two}event.e.dialogue = "b"\nplayer.start_event = "e"`, "b"],
  ])("%s", async (_, script, at) => {
    expect((await playScript(script)).frame.at).toBe(at);
  });
});

test("an ending has its title, and comes on its last line", async () => {
  const play = await playScript('[dialogue.a]\nlines = "One\\nTwo"\nend = "Dawn"');
  expect(play.frame).toMatchObject({ awaiting: "continue", ending: null });
  expect(sendAll(play, "")).toMatchObject({ awaiting: "none", text: "Two", ending: "a", endingTitle: "Dawn" });
});

describe("an option", () => {
  const menu = (...options) =>
    playWorld(`[dialogue.menu]\ntext = "{{coins}}"\noption = [${options.map((keys) => `{ ${keys}, next = "menu" }`)}]`);

  test("is disabled while its test fails, or left out if hidden", async () => {
    const play = await menu(
      'text = "A", if = "met"',
      'text = "B", if = "met", hidden = true',
      'text = "C{{coins}}", do = "met = true"',
    );
    expect(choicesOf(play.frame)).toEqual(["(A)", "C6"]);
    expect(choicesOf(sendAll(play, "2"))).toEqual(["A", "B", "C6"]);
  });

  test("makes its changes, gives its reply, then leads on", async () => {
    const play = await menu('text = "A", do = "coins -= 1", lines = "mara: {{coins}} left.\\nShe waits."');
    sendAll(play, "1");
    expect(readOn(play)).toEqual(["Old Mara> 5 left.", "She waits.", "5"]);
  });

  test("with `once` goes when chosen, and comes back on undo", async () => {
    const play = await menu('text = "A", once = true', 'text = "A", once = true', 'text = "B"');
    expect(choicesOf(sendAll(play, "1"))).toEqual(["A", "B"]);
    expect(choicesOf(sendAll(play, "1"))).toEqual(["B"]);
    expect(choicesOf(sendAll(play, ":undo"))).toEqual(["A", "B"]);
  });

  test("with `fallback` is offered only when no other can be chosen", async () => {
    const play = await menu('text = "A", once = true', 'text = "B", if = "met"', 'text = "C", fallback = true');
    expect(choicesOf(play.frame)).toEqual(["A", "(B)"]);
    expect(choicesOf(sendAll(play, "1"))).toEqual(["(B)", "C"]);
  });

  test("with `fallback` and no text is taken by continuing", async () => {
    const play = await menu('text = "A", once = true', 'fallback = true, do = "coins = 0"');
    expect(sendAll(play, "1")).toMatchObject({ awaiting: "continue", choices: [] });
    expect(sendAll(play, "").text).toBe("0");
  });
});

test("a branch takes the first arm that applies, and makes only its changes", async () => {
  const play = await playWorld(`
    dialogue.a.branch = [
      { if = "met", do = "sum += 1", next = "b" },
      { if = "coins > 1", do = "sum += 10", next = "b" },
      { if = "coins > 2", do = "sum += 100", next = "b" },
      { do = "sum += 1000", next = "b" },
    ]
    dialogue.b = { text = "{{sum}}", end = "" }`);
  expect(play.frame.text).toBe("10");
});

test("`seen` counts earlier visits, and tells an event from a dialogue of the same id", async () => {
  const play = await playScript(`
    event.b.dialogue = "b"
    dialogue.a = { text = "A{{if seen a}} again{{end}}{{if seen b}} b{{end}}{{if seen event.b}} event{{end}}", option = [
      { text = "1", next = "b" }, { text = "2", event = "b" }] }
    dialogue.b = { text = "B", next = "a" }`);
  const texts = [play.frame.text, sendAll(play, "1", "").text, sendAll(play, "2", "").text];
  expect(texts).toEqual(["A", "A again b", "A again b event"]);
});

test("a trigger's `if` fires once after an option's changes, and again after it has been false", async () => {
  const play = await playWorld(`
    trigger.broke = { if = "coins == 0", event = "broke" }
    event.broke.dialogue = "broke"
    dialogue.a = { text = "A", option = [
      { text = "Spend", do = "coins = 0", lines = "Spent.", next = "a" }, { text = "Earn", do = "coins = 1", next = "a" }] }
    dialogue.broke = { text = "Broke.", next = "a" }`);
  const texts = ["1", "", "1", "", "2", "1"].map((input) => sendAll(play, input).text);
  expect(texts).toEqual(["Broke.", "A", "Spent.", "A", "A", "Broke."]);
});

describe("a call", () => {
  test("comes after the dialogue's words, nests, and returns to the caller's exit", async () => {
    const play = await playScript(`
      dialogue.a = { text = "A", call = "outer", next = "b" }
      dialogue.b = { call = "inner", next = "c" }
      dialogue.c = { text = "C", end = "" }
      dialogue.outer = { text = "Outer", call = "inner", next = "after" }
      dialogue.after = { text = "After", branch = [{ return = true }] }
      dialogue.inner = { text = "Inner", return = true }`);
    expect(readOn(play)).toEqual(["A", "Outer", "Inner", "After", "Inner", "C"]);
  });

  const recursion = (depth) =>
    playWorld(`
      dialogue.a = { text = "A", call = "down", next = "b" }
      dialogue.b = { text = "{{sum}}", end = "" }
      dialogue.down = { do = "sum += 1", branch = [{ if = "sum < ${depth}", next = "again" }, { return = true }] }
      dialogue.again = { call = "down", return = true }`);

  test("may be 1,000 deep", async () => {
    expect(sendAll(await recursion(1000), "").text).toBe("1000");
  });

  test("may not be deeper", async () => {
    expect((await recursion(1001)).send("")).toMatchObject({
      at: "a",
      status: { sum: 0 },
      error: 'Calls are more than 1000 deep at "again": some called dialogue never returns.',
    });
  });

  test("is forgotten by an event", async () => {
    const play = await playScript(`
      event.e.dialogue = "c"
      dialogue.a = { call = "b", next = "a" }
      dialogue.b = { text = "B", event = "e" }
      dialogue.c = { text = "C", option = [{ text = "Back", return = true }] }`);
    sendAll(play, "");
    expect(play.send("1").error).toBe('"c" returns, but play did not get there by a call.');
  });

  test("must exist somewhere for a return to make sense", async () => {
    expect(await problemsIn('[dialogue.a]\ntext = "A"\nreturn = true')).toEqual(["return-without-call 3:1"]);
  });
});

describe("a loop that never waits", () => {
  const ERROR = 'The game goes round a loop that never waits for the player: "ping", "pong".';
  const loop = (exit) => `
    dialogue.ping = { do = "sum += 1", next = "pong" }
    dialogue.pong.branch = [{ ${exit}, next = "out" }, { next = "ping" }]
    dialogue.out = { text = "Out", end = "" }`;

  test("is an error at check if it has no way out", async () => {
    const script = 'dialogue.ping = { bgm = "", next = "pong" }\ndialogue.pong.branch = [{ next = "ping" }]';
    expect(await diagnosticsOf(script)).toMatchObject([
      {
        code: "endless-loop",
        line: 1,
        message: 'Play would go round for ever without waiting for the player: "ping", "pong"',
      },
    ]);
  });

  test("is refused in play, by name, with the state unchanged", async () => {
    const play = await playWorld(`dialogue.a = { text = "A", next = "ping" }${loop('if = "met and d6 > 0"')}`);
    const [frame, { state, luck }] = [play.frame, play.save()];
    expect(play.send("")).toEqual({ ...frame, error: ERROR });
    expect(play.save()).toMatchObject({ state, luck });
  });

  test("is refused at the very start of a game, and on each restart", async () => {
    const play = await playWorld(loop('if = "met"'));
    const refused = { awaiting: "none", ending: null, status: { sum: 0 }, error: ERROR };
    expect([play.frame, play.send(":restart")]).toMatchObject([refused, refused]);
  });

  test.each(["chance = 1", 'if = "sum == 20000"'])("is fine if it leaves by %s", async (exit) => {
    expect((await playWorld(loop(exit))).frame.text).toBe("Out");
  });
});

test("the short and long forms of a game give the same frames", async () => {
  const things = `player = { character = "kit", start_event = "start" }
    event.start.dialogue = "gate"
    status.coins.max = 9
    item.pass = {}
    character.kit.status.coins = 7
    character.mara.name = "Mara"
    event.jail.dialogue = "jail"
    dialogue.jail = { text = "Vagrant!", end = "" }\n`;
  const short = `${things}trigger.broke = { if = "coins <= 0", event = "jail" }
    dialogue.gate = { lines = "Rain.\\nmara: Five.", option = [
      { text = "Pay", if = "coins >= 5", do = ["coins -= 5", "get pass"], lines = "mara: Thanks.", next = "gate" },
      { text = "Tip", lines = "{{do coins -= 2}} She nods.", next = "gate" },
      { text = "Cross", if = "has pass", hidden = true, next = "over" }] }
    dialogue.over = { do = "lose pass", text = "Across.", end = "" }`;
  const long = `${things}trigger.broke = { status = "coins", logic = "LE", value = 0, event = "jail" }
    condition.rich = { status = "coins", logic = "GE", value = 5 }
    condition.passed = { item = "pass", logic = "EQ" }
    update.pay = { status = "coins", change = -5 }
    update.tip = { status = "coins", change = -2 }
    update.get = { item = "pass", change = 1 }
    update.lose = { item = "pass", change = 0 }
    dialogue.gate = { text = "Rain.", next = "ask" }
    dialogue.ask = { character = "mara", text = "Five.", option = [
      { text = "Pay", condition = "rich", next = "paid" },
      { text = "Tip", next = "tipped" },
      { text = "Cross", condition = "passed", hidden = true, next = "over" }] }
    dialogue.paid = { update = ["pay", "get"], character = "mara", text = "Thanks.", next = "gate" }
    dialogue.tipped = { update = ["tip"], text = "She nods.", next = "gate" }
    dialogue.over = { update = ["lose"], text = "Across.", end = "" }`;
  for (const [last, ending] of [
    [["3"], "over"],
    [["2", ""], "jail"],
  ]) {
    const framesIn = async (script) => {
      const play = await playScript(script);
      return ["", "1", "", "", ...last].map((input) => ({ ...sendAll(play, input), at: undefined }));
    };
    const frames = await framesIn(short);
    expect(frames).toEqual(await framesIn(long));
    expect(frames.at(-1).ending).toBe(ending);
  }
});
