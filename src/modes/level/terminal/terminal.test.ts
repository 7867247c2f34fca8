import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { FakeHost } from "../../../../test/support/fake-host.ts";
import { gameFolder, playFolder } from "../../../../test/support/games.ts";
import { memoryStore } from "../../../core/store.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import { SCREENS } from "../../../hosts/cli/screens.ts";
import { playInTerminal } from "../../../players/terminal/play.ts";
import { keyDecoder } from "../../../players/terminal/session/key-decoder.ts";
import type { Key } from "../../../players/terminal/session/keys.ts";
import { Clock } from "./clock.ts";

const ENTER = "\r";
const [HOLD_D, RELEASE_D] = ["\x1b[100u", "\x1b[100;1:3u"];
const PACK = {
  "maps/1.txt": "0000\n###|\n",
  "maps/2.txt": "(6(0(6(0\n#fi|\n",
  "maps/3.txt": `${"0000000000000000\n".repeat(11)}###############|\n`,
  "maps/description.txt": "A stroll\nCold feet\nThe long way\n",
};
const STORY = {
  "walk.txt": "00\n#|\n",
  "script.toml": `name = "Walk"
[event.start]
level = "walk.txt"
win = "home"
[dialogue.home]
text = "Home at last."
end = "Home"`,
};

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

async function start(files: Record<string, string> = PACK, path = "") {
  const { game } = await playFolder(gameFolder(files) + path);
  const store = memoryStore();
  const play = new Playthrough({ ...game, letterDelay: 0 }, { seed: 1, store });
  const host = new FakeHost({ NO_COLOR: "1" });
  const done = playInTerminal(play, SCREENS, () => undefined, host);
  /** Presses the keys, lets time pass, and returns the screen. */
  const press = async (keys: string, milliseconds = 0): Promise<string> => {
    host.stdin.emit("data", Buffer.from(keys));
    vi.advanceTimersByTime(milliseconds);
    let screen: string | undefined;
    void host.press().then((shown) => (screen = shown));
    // The emulator reads its input on a timer.
    while (screen === undefined) await vi.advanceTimersByTimeAsync(1);
    return screen;
  };
  return { host, play, done, store, press, screen: await press(game.soleMode ? "g" : ENTER) };
}

describe("a pack", () => {
  it("lists a win with its time, and leads on to the next level", async () => {
    const { press, screen, play } = await start();
    expect(screen).toContain("A stroll");
    await press("g");
    expect(await press(HOLD_D, 2000)).toMatch(/Through the gate[\s\S]*A new best time/);
    expect(await press(ENTER)).toContain("Level 2 · Cold feet");
    expect(await press("ql")).toMatch(/A stroll +0\.\d\d s ✓/);
    expect(play.slots.summarise("auto").save?.state.won).toHaveProperty("1");
  });

  it("marks the elements without colour, and rewinds or retries a loss", async () => {
    const { press, play } = await start();
    expect(await press("2")).toMatch(/A{10} +A{10}[\s\S]*@@[\s\S]*\^{10}\*{10}/);
    expect(await press(HOLD_D, 2000)).toContain("The ice puts you out.");
    expect(await press("u", 1000)).toContain("Paused");
    expect(play.frame.awaiting).toBe("tick");
    await press("uuuuuu");
    expect(play.view.level?.ticks).toBe(0);
    await press(HOLD_D, 2000);
    expect(await press("r", 1000)).toContain("0.00 s");
  });

  it("shows a long caption whole, under the top bar", async () => {
    const caption = "Walk to the right, past nothing at all, until the gate is reached, and then walk through it.";
    const { press } = await start({ ...PACK, "maps/description.txt": caption });
    expect((await press("1")).replace(/\s+/g, " ")).toContain(`Level 1 ↓ 0.00 s ${caption}`);
  });

  it("shows the solution without counting it", async () => {
    const { press, play } = await start();
    await press("1");
    expect(await press("v", 3000)).toMatch(/Watch the solution → +↓ 0\.[5-9]\d s/);
    expect(await press("qql")).not.toContain("✓");
    expect(play.slots.summarise("auto").save?.state.best ?? {}).toEqual({});
  });

  it("follows the player, sends little for a tick, and stops in a small window", async () => {
    const { press, play, host } = await start();
    await press("3");
    await press(HOLD_D, 100);
    host.output = "";
    vi.advanceTimersByTime(50);
    expect(host.output.length).toBeLessThan(120);
    expect(await press("", 2800)).toContain("@@");
    expect(play.view.level?.player[0]).toBeGreaterThan(100);
    Object.assign(host.stdout, { columns: 79 }).emit("resize");
    expect(await press("d", 2000)).toContain("needs a window of 80×24");
    expect(play.frame.awaiting).toBe("tick");
  });
});

describe("held keys", () => {
  it("move until the release, and the protocol is turned off on leaving", async () => {
    const { press, play, host, done } = await start();
    await press("3");
    await press(HOLD_D, 460);
    await press(RELEASE_D, 1000);
    expect(play.view.level?.player[0]).toBe(22);
    await press("\x1b[99;5u");
    await done;
    expect(host.output.lastIndexOf("\x1b[<u")).toBeGreaterThan(host.output.lastIndexOf("\x1b[>11u"));
  });

  it("are guessed from repeats elsewhere, and a capital is one step", async () => {
    const { press, play } = await start();
    await press("3");
    await press("D", 1000);
    expect(play.view.level?.player[0]).toBe(4);
    await press("d", 1000);
    expect(play.view.level?.player[0]).toBe(12);
    await press("rd", 400);
    const before = play.view.level?.player[0] ?? 0;
    for (let repeat = 0; repeat < 10; repeat++) await press("d", 49);
    expect(play.view.level?.player[0]).toBeGreaterThanOrEqual(before + 18);
  });

  it("are decoded from chunks cut inside a sequence", () => {
    const keys: Key[] = [];
    ["\x1b[?11u\x1b[C\x1b[1;1", ":3Cx\x1b[57441u"].forEach(keyDecoder((key) => keys.push(key)));
    expect(keys.map(({ name, phase }) => `${name} ${phase}`)).toEqual(["right press", "right release", "x undefined"]);
  });
});

it("keeps ticks on their grid when timers are late, but not after a stall", () => {
  const clock = new Clock();
  clock.start(0);
  expect([0, 49, 63].map((now) => clock.take(now))).toEqual([true, false, true]);
  expect(clock.waitAt(63)).toBe(37);
  expect([clock.take(9000), clock.take(9000)]).toEqual([true, false]);
});

it("retries a single map that has ended", async () => {
  const { press } = await start(STORY, "/walk.txt");
  expect(await press(HOLD_D, 1000)).toContain("Through the gate");
  expect(await press("v", 1000)).toContain("Watch the solution →");
  expect(await press("qr")).toContain("0.00 s");
});

it("carries a story on after its level, and ignores a key that is still held", async () => {
  const { press } = await start(STORY);
  expect(await press("v", 1000)).toContain("Watch the solution →");
  await press("q");
  expect(await press(HOLD_D, 500)).toContain("Home at last.");
  expect(await press("s", 1000)).toContain("Home at last.");
  expect(await press("s")).not.toContain("Home at last.");
});

it("shows what a story said on the way into its level", async () => {
  const night = 'survival.hut = { text = "Wind.", night = [{ text = "The roof falls in." }, { event = "flee" }] }';
  const script = `${night}\n${STORY["script.toml"].replace("event.start", "event.flee")}\n[event.start]\nsurvival = "hut"`;
  const { press } = await start({ ...STORY, "script.toml": script });
  expect(await press("e")).toMatch(/The roof falls in\..*@@/s);
});

it("stops and says so when a win leads into a fault of the story", async () => {
  const loop = '[dialogue.spin]\nbranch = [{ if = "not seen home", next = "spin" }, { next = "home" }]';
  const script = `${STORY["script.toml"].replace('win = "home"', 'win = "spin"')}\n${loop}`;
  const { press } = await start({ ...STORY, "script.toml": script });
  await press(ENTER);
  expect(await press(HOLD_D, 1000)).toMatch(/Paused.*goes round a loop/s);
});
