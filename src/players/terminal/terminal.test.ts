import { PNG } from "pngjs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { FakeHost } from "../../../test/support/fake-host.ts";
import { gameFolder, playFolder } from "../../../test/support/games.ts";
import type { Game } from "../../core/game.ts";
import { memoryStore } from "../../core/store.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { UNDO_DEPTH } from "../../engine/timeline.ts";
import { SCREENS } from "../../hosts/cli/screens.ts";
import { chooseGame } from "./game-menu.ts";
import { playInTerminal } from "./play.ts";

const [ENTER, UP, DOWN, RIGHT, LEFT, CTRL_C, CTRL_Z] = ["\r", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x03", "\x1a"];

// The typewriter's clock stands still until a test moves it.
beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));

afterEach(() => void vi.useRealTimers());

function solid(...rgba: number[]): Buffer {
  const image = new PNG({ width: 8, height: 8 });
  image.data.fill(Uint8Array.from(rgba));
  return PNG.sync.write(image);
}

const PICTURES: Record<string, Buffer> = { "pier.png": solid(0, 0, 255, 255), "mara.png": solid(255, 0, 0, 255) };
const times = (count: number, write: (number: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(index + 1)).join("\n");

const CAST = `
name = "Crossing"
author = "Ann"
player = { character = "mara", start_event = "start" }
scene.pier = { name = "The pier", background = "pier.png" }
event.start = { scene = "pier", dialogue = "first" }
status.coins = { name = "Coins", desc = "For the fare.", min = 0, max = 10 }
${times(6, (n) => `item.i${n} = { name = "Thing ${n}", desc = "About thing ${n}." }`)}
condition.rich = { character = "mara", status = "coins", logic = "GE", value = 9 }
update.find = { character = "mara", status = "coins", change = 2 }
[character.mara]
name = "Mara"
inventory = ["i1", "i2", "i3", "i4", "i5", "i6"]
tachie = { default = "mara.png" }
status = { coins = 3 }
[dialogue]
last = { text = "The far shore.", end = "" }
`;

const STORY = `
first = { text = "Rain on the pier.", next = "ask" }
ask = { text = "Which way?", character = "mara", update = ["find"], option = [
  { text = "Pay", condition = "rich", next = "last" }, { text = "Swim", next = "last" }, { text = "Wait", next = "first" } ] }
`;

interface Setup {
  readonly dialogues?: string;
  readonly env?: Record<string, string>;
  readonly pictures?: Record<string, Buffer>;
  readonly store?: ReturnType<typeof memoryStore>;
  readonly change?: (game: Game) => Partial<Game>;
}

async function open({ dialogues = STORY, env, pictures = PICTURES, store = memoryStore(), change }: Setup = {}) {
  const { game } = await playFolder(gameFolder({ "script.toml": CAST + dialogues, ...PICTURES }));
  const play = new Playthrough({ ...game, letterDelay: 0, ...change?.(game) }, { seed: 1, store });
  const host = new FakeHost(env);
  return { host, play, store, done: playInTerminal(play, SCREENS, (path) => pictures[path], host) };
}

const BOTH_LAYOUTS = [
  ["over a picture", PICTURES],
  ["on a page", {}],
] as const;

describe("the title screen", () => {
  it("shows the name and author over the first scene, and skips Continue while there is no save", async () => {
    const { host } = await open();
    expect(await host.press()).toMatch(/Crossing.*\n.*by Ann[\s\S]*▸ New game.*\n.*× Continue/);
    expect(host.paperAt(70, 2)).toBe(0x0000ff);
    expect(await host.press(DOWN)).toContain("▸ Load");
  });

  it("comes back from the menu, and then starts a new game from the beginning", async () => {
    const { host, play } = await open();
    expect(await host.press(ENTER, ENTER, "m", UP, UP, ENTER)).toContain("▸ Continue");
    expect(await host.press(UP, ENTER)).toContain("Start a new game?");
    expect(await host.press("y")).toContain("Rain on the pier.");
    expect(play.frame.status).toEqual({ coins: 3 });
    expect(await host.press(ENTER, "l")).toContain("Previous play");
  });
});

describe("the story", () => {
  it("shows the scene, statuses, portrait, speaker and notices", async () => {
    const { host } = await open();
    const screen = await host.press(ENTER, ENTER);
    expect(screen).toMatch(/^ The pier +Coins ━━━─── 5\n/);
    expect(screen).toMatch(/▲ .*Coins \+2/);
    expect(screen).toMatch(/╭─ Mara ─+╮\n│ {2}Which way\?/);
    expect([host.paperAt(40, 8), host.paperAt(64, 8)]).toEqual([0x0000ff, 0xff0000]);
  });

  it("types a line, completes it on a key, and types it again neither after a save nor after undo", async () => {
    const { host, play } = await open({ change: () => ({ letterDelay: 10 }) });
    await host.press(ENTER);
    vi.advanceTimersByTime(40);
    expect(await host.resize(80, 24)).toMatch(/│ {2}Rain +│/);
    expect(await host.press(ENTER)).toContain("Rain on the pier.");
    expect(await host.press("s", "1")).toMatch(/Saved: Slot 1[\s\S]*Rain on the pier\./);
    expect(await host.press(ENTER)).not.toMatch(/Which|Swim/);
    expect(await host.press("2")).toContain("2. Swim");
    expect(play.frame.at).toBe("ask");
    expect(await host.press("u")).toContain("Rain on the pier.");
  });

  it("marks a disabled choice and refuses it, with no colour escapes under NO_COLOR", async () => {
    const { host, play } = await open({ env: { NO_COLOR: "1", COLORTERM: "truecolor" } });
    expect(await host.press(ENTER, ENTER)).toMatch(/× 1\. Pay +unavailable\n +▸ 2\. Swim/);
    expect(await host.press("1")).toContain("! Choice 1 is not available.");
    await host.press(DOWN, DOWN, ENTER);
    expect(play.frame.at).toBe("first");
    expect(new Set(host.output.match(/(?<=\[)[\d;]*m/g))).toEqual(new Set(["0m", "0;1m", "0;2m", "0;1;2m", "0;1;7m"]));
    expect(host.output).not.toContain("▀");
  });

  it("uses 256 colours where there is no sign of more", async () => {
    const { host } = await open({ env: { TERM: "xterm-256color" } });
    await host.press(ENTER);
    expect(host.paperAt(40, 8)).toBe(21);
    expect(host.output).not.toContain("8;2;");
  });

  it.each(BOTH_LAYOUTS)("scrolls thirty choices and takes a two-digit number %s", async (_, pictures) => {
    const options = times(30, (n) => `{ text = "Door ${n}", next = "last" },`);
    const { host, play } = await open({ pictures, dialogues: `first = { text = "Pick.", option = [${options}] }` });
    expect(await host.press(ENTER)).not.toContain("Door 30");
    expect(await host.press(UP)).toContain("▸ 30. Door 30");
    expect(await host.press("2")).toContain("▸  2. Door 2");
    await host.press("7");
    expect(play.backlog[0]?.chosen).toBe("Door 27");
  });

  it.each(BOTH_LAYOUTS)("pages through a long text %s", async (_, pictures) => {
    const text = times(40, (n) => `Verse ${n}.`);
    const { host, play } = await open({ pictures, dialogues: `first = { text = """${text}""", next = "last" }` });
    const read: string[] = [];
    await host.press(ENTER, ENTER, LEFT);
    for (let screen = await host.press(); play.frame.at === "first"; screen = await host.press(ENTER)) {
      read.push(...(screen.match(/Verse \d+\./g) ?? []));
    }
    expect(read.join("\n")).toBe(text);
  });

  it("says when no choice is open", async () => {
    const dialogues = `first = { text = "Pay.", option = [{ text = "Pay", condition = "rich", next = "last" }] }`;
    expect(await (await open({ dialogues })).host.press(ENTER)).toContain("! No choice is open here.");
  });

  it("plays as a book when its pictures are damaged", async () => {
    const { host } = await open({ pictures: { "pier.png": solid(0, 0, 0, 0).subarray(0, 40) } });
    expect(await host.press(ENTER, ENTER)).toContain("\n    Rain on the pier.\n\n    Mara\n    Which way?\n");
  });

  it("keeps a page's earlier lines when the backlog forgets its oldest, and takes them back on undo", async () => {
    const dialogues = 'first = { text = "Tick.", next = "tock" }\ntock = { text = "Tock.", next = "first" }';
    const { host, play } = await open({ dialogues, pictures: {} });
    for (let move = 0; move < 2 * UNDO_DEPTH - 2; move++) play.send("");
    const linesOn = (screen) => screen.match(/T[io]ck/g).join(" ");
    expect(linesOn(await host.press(ENTER, "y", ENTER.repeat(3)))).toBe("Tick Tock Tick Tock");
    expect(play.backlog).toHaveLength(UNDO_DEPTH + 2);
    expect(linesOn(await host.press("u"))).toBe("Tick Tock Tick");
    expect(linesOn(await host.press("uuu"))).toBe("Tock");
  });

  it.each(BOTH_LAYOUTS)("crops tall ASCII art %s, and shows all of it on P", async (_, pictures) => {
    const picture = `\n\n${times(26, (n) => `<${n}   /\\`)}\n\n`;
    const change = ({ nodes }: Game) => ({ nodes: nodes.map((node) => ({ ...node, picture })) });
    const { host } = await open({ pictures, change });
    const screen = await host.press(ENTER);
    expect(screen).toMatch(/<13 {3}\/\\[\s\S]*Rain on the pier\.[\s\S]*P Picture/);
    expect(screen).not.toContain("<1 ");
    expect(await host.press("p")).toContain("<1   /\\");
    expect(await host.press(DOWN, DOWN, DOWN)).toContain("<26   /\\");
  });

  const withArt = (rows: number) => (game: Game) => ({
    nodes: game.nodes.map((node) => ({ ...node, picture: times(rows, (n) => `<${n}>`) })),
  });

  it("stands tall, narrow ASCII art beside the text of a page, whole", async () => {
    const { host } = await open({ pictures: {}, change: withArt(20) });
    const screen = await host.press(ENTER);
    expect(screen).toMatch(/<1> +Rain on the pier\.[\s\S]*<20>/);
    expect(screen).not.toContain("P Picture");
  });

  it("fills the room under ASCII art with a long question, and then shows all four choices", async () => {
    const options = times(4, (n) => `{ text = "Way ${n}", next = "last" },`);
    const dialogues = `first = { text = """${times(10, (n) => `Row ${n}.`)}""", option = [${options}] }`;
    const { host } = await open({ dialogues, pictures: {}, change: withArt(12) });
    expect(await host.press(ENTER)).toMatch(/Row 1\.[\s\S]*Row 7\.\s+1\/2/);
    expect(await host.press(ENTER)).toMatch(/Row 8\.[\s\S]*Row 10\.[\s\S]*Way 1[\s\S]*Way 4/);
  });

  it("keeps the border in line beside Chinese", async () => {
    const { host } = await open({ dialogues: `first = { text = "${"字".repeat(37)}。完", next = "last" }` });
    expect(await host.press(ENTER)).toContain(`│  ${"字".repeat(36)}    │\n│  字。完${" ".repeat(70)}│`);
  });

  it("lets no text of the author's steer the terminal", async () => {
    const dialogues = `first = { text = "a\\u001b]0;title\\u0007b\\u009b2J", next = "last" }`;
    const { host } = await open({ dialogues, change: () => ({ name: "\x1b]0;name\x07" }) });
    expect(await host.press(ENTER, "s", "1", "l")).toContain("a�]0;title�b�2J");
    await host.press("q", "b");
    for (const control of ["\x1b]", "\x07", "\x9b"]) expect(host.output).not.toContain(control);
  });

  it("draws the story and its dialogs at any size, and is as before on growing back", async () => {
    const { host } = await open();
    await host.press(ENTER, ENTER);
    const before = await host.press();
    for (const [columns, rows] of [2, 9, 40, 130].flatMap((x) => [1, 5, 17, 45].map((y) => [x, y] as const))) {
      await host.resize(columns, rows);
      await host.press("mm", "tq", "iq", "bq", "pq", "?q", "sq", "lq");
    }
    expect(await host.resize(24, 10)).toMatch(/Which way\?[\s\S]*2\. Swim/);
    expect(await host.resize(80, 24)).toBe(before);
  });

  it("announces an ending, forgets the resume point, and offers what to do next", async () => {
    const { host, store, done } = await open();
    await host.press(ENTER, ENTER, "m", UP, UP, ENTER);
    expect(store.read("resume")).toContain('"at": "ask"');
    expect(await host.press(ENTER, "2")).toMatch(/The End[\s\S]*The far shore\./);
    expect(await host.press(ENTER)).toMatch(/The End[\s\S]*▸ Title screen[\s\S]*New game[\s\S]*Undo/);
    await host.press("q");
    await done;
    expect(store.read("resume")).toBeUndefined();
  });
});

describe("the panels", () => {
  it("show a status with its bar and description", async () => {
    const { host } = await open();
    expect(await host.press(ENTER, "t")).toMatch(/Coins +━{6}─{15} {2}3 \/ 10.*\n.*For the fare\./);
  });

  it("offer no statuses while none is shown, as in a gamebook outside its debates", async () => {
    const { host } = await open({
      change: ({ statuses }) => ({ statuses: statuses.map((each) => ({ ...each, shownIf: 0 })) }),
    });
    const screen = await host.press(ENTER);
    expect(await host.press("t")).toBe(screen);
    expect(screen).not.toContain("T Status");
  });

  it("show items five to a page", async () => {
    const { host } = await open();
    const first = await host.press(ENTER, "i");
    expect([first.match(/Thing \d/g)?.length, first.includes("Page 1 of 2")]).toEqual([5, true]);
    expect((await host.press(RIGHT)).match(/Thing \d|About thing \d/g)).toEqual(["Thing 6", "About thing 6"]);
  });

  it("open the backlog at its end, and scroll it", async () => {
    const { host } = await open();
    const screen = await host.press(ENTER, `${ENTER}3`.repeat(6), ENTER, "2", "b");
    expect(screen).toMatch(/▸ Swim.*\n.*\n.*The far shore\./);
    expect(await host.press("\x1b[H")).toMatch(/Backlog.*\n.*Rain on the pier\./);
  });
});

describe("saves", () => {
  it("asks before overwriting, previews each slot, and loads it", async () => {
    const { host, play, store } = await open();
    expect(await host.press(ENTER, "s")).not.toContain("Auto save");
    expect(await host.press("1", ENTER, "s", "1")).toContain("Overwrite Slot 1?");
    await host.press(ENTER);
    expect(store.read("1")).toContain('"at": "first"');
    expect(await host.press("1", "y", "3", "l")).toMatch(/Slot 1 · The pier +\d{4}-\d\d-\d\d .*\n.*Mara: Which way\?/);
    await host.press("1");
    expect(play.frame.at).toBe("ask");
  });

  it("shows what is wrong with a damaged slot, and does not load it", async () => {
    const { host, store } = await open();
    store.write("2", "{");
    expect(await host.press("l", "2")).toContain("! This save is damaged (not valid JSON)");
  });

  it("resumes the exact line, which a game that is only opened does not replace", async () => {
    const { host, store } = await open();
    await host.press(ENTER, ENTER, "q");
    store.remove("auto");
    await (await open({ store })).host.press(UP, ENTER, "q");
    expect(await (await open({ store })).host.press(ENTER)).toContain("Which way?");
  });

  it("says so when the resume point cannot be written", async () => {
    const write = () => {
      throw new Error("the disk is full");
    };
    const { host } = await open({ store: { ...memoryStore(), write } });
    await host.press(ENTER, ENTER, CTRL_C);
    expect(host.errors).toBe("Could not save: the disk is full. The earlier save is unharmed.\n");
  });
});

describe("the terminal", () => {
  it.each(["q", CTRL_C, "SIGTERM", "SIGHUP"])("is restored on %j, and the line is kept", async (cause) => {
    const { host, store, done } = await open();
    await host.press(ENTER, ENTER);
    const isSignal = cause.startsWith("SIG");
    if (isSignal) host.emit(cause);
    else await host.press(cause, "2");
    await done;
    await host.expectRestored();
    expect(store.read("resume")).toContain('"at": "ask"');
    expect(host.kill.mock.calls).toEqual(isSignal ? [[42, cause]] : []);
    expect([host.eventNames(), host.stdin.eventNames()]).toEqual([[], []]);
  });

  it("is restored when the player crashes, and when anything else ends the process", async () => {
    const { host, play, done } = await open();
    vi.spyOn(play, "send").mockImplementation(() => {
      throw new Error("a bug");
    });
    await Promise.all([expect(done).rejects.toThrow("a bug"), host.press(ENTER, ENTER)]);
    await host.expectRestored();
    const other = (await open()).host;
    other.emit("exit");
    await other.expectRestored();
  });

  it("is handed back on Ctrl-Z, and redrawn afterwards", async () => {
    const { host } = await open();
    const before = await host.press(ENTER);
    const stops: unknown[] = [];
    host.kill.mockImplementationOnce((_, signal) => stops.push([signal, host.isRaw, host.listenerCount(signal)]));
    expect(await host.press(CTRL_Z)).toBe(before);
    expect([stops, host.isRaw]).toEqual([[["SIGTSTP", false, 0]], true]);
  });
});

describe("the menu of games", () => {
  const games = ["Ferry", "Tower"].map((name) => ({ name, description: `All about the ${name}.` }));

  it.each([
    [DOWN + ENTER, 1],
    ["1", 0],
    ["q", undefined],
    [CTRL_C, undefined],
  ])("answers %j with %s", async (keys, expected) => {
    const host = new FakeHost();
    const chosen = chooseGame(games, host);
    expect(await host.press()).toMatch(/2\. Tower\n +All about the Tower\./);
    await host.press(keys);
    expect(await chosen).toBe(expected);
    await host.expectRestored();
  });
});
