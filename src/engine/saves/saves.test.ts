import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  CLI,
  framesOf,
  gameFolder,
  playFolder,
  playScript,
  ROOT,
  sendAll,
  TOLL_BRIDGE,
  tempFolder,
} from "../../../test/support/games.ts";

const GAME_ID = "toll-bridge-eb9a368e";

/** A save on the line "bought", with no coins, the lantern and the rumour. */
async function saveAfterBuying() {
  const play = await playScript(TOLL_BRIDGE);
  sendAll(play, "", "", "3");
  return play.save();
}

const restoredInto = async (script) => (await playScript(script)).restore(await saveAfterBuying());

function savesFolderWith(name, text) {
  const saves = tempFolder();
  mkdirSync(join(saves, GAME_ID));
  writeFileSync(join(saves, GAME_ID, name), text);
  return saves;
}

test("a save resumes on its line without applying the line's updates again", async () => {
  const play = await playScript(TOLL_BRIDGE);
  expect(sendAll(play, ":save 2", "", "", ":load 2")).toMatchObject({
    at: "road-1",
    status: { coins: 5 },
    notices: [],
  });
});

test("slots are readable files under the game's id, wherever the game's folder is", async () => {
  const saves = tempFolder();
  sendAll(await playScript(TOLL_BRIDGE, { saves }), "", "", "3", ":save 1");
  expect(readdirSync(join(saves, GAME_ID)).sort()).toEqual(["1.json", "auto.json"]);
  expect(JSON.parse(readFileSync(join(saves, GAME_ID, "1.json"), "utf8"))).toMatchObject({
    version: 2,
    event: "bridge",
    at: "bought",
    state: { status: { mara: { coins: 0, hp: 3 } }, inventory: { keeper: { lantern: 0 } } },
  });
  expect(sendAll(await playScript(TOLL_BRIDGE, { saves }), ":load 1").at).toBe("bought");
  const namesake = await playScript(TOLL_BRIDGE.replace("The Wend authors", "Others"), { saves });
  expect(namesake.send(":load 1").error).toBe("Slot 1 is empty.");
});

test("a version 1 save opens whole", async () => {
  const play = await playScript(TOLL_BRIDGE);
  const frame = play.restore(readFileSync(join(ROOT, "test/fixtures/saves-v1/toll-bridge.json"), "utf8"));
  expect(frame).toMatchObject({ at: "faint-1", status: { coins: 0, hp: 0 }, inventory: { lantern: 1 }, notices: [] });
  expect(play.view.scene.id).toBe("bridge");
  expect(sendAll(play, "").at).toBe("faint-2");
  expect(sendAll(play, "").choices[1].text).toBe("Wade");
});

describe("the auto slot", () => {
  test("is written on entering each event", async () => {
    const play = await playScript(TOLL_BRIDGE, { saves: tempFolder() });
    expect(sendAll(play, "", ":load auto").at).toBe("road-1");
    expect(sendAll(play, "", "", "3", ":load auto")).toMatchObject({ at: "gate", status: { coins: 5 } });
  });

  test("is not replaced by merely starting the game", async () => {
    const saves = tempFolder();
    sendAll(await playScript(TOLL_BRIDGE, { saves }), "", "");
    await playScript(TOLL_BRIDGE, { saves });
    expect(sendAll(await playScript(TOLL_BRIDGE, { saves }), ":load auto").at).toBe("gate");
  });

  test("warns once when it cannot be written, and play goes on", async () => {
    const saves = join(gameFolder({ blocked: "" }), "blocked");
    const play = await playScript(TOLL_BRIDGE, { saves });
    expect(play.send("").notices).toEqual([
      expect.stringMatching(/^Could not save: a file stands where a folder is needed/),
    ]);
    expect(play.send("")).toMatchObject({ at: "gate", notices: [] });
  });
});

describe("after an edit to the script", () => {
  test("a new status takes its starting value", async () => {
    const script = `${TOLL_BRIDGE.replace("hp = 3\n", "hp = 3\nluck = 7\n")}\n[status.luck]\nmax = 9`;
    expect(await restoredInto(script)).toMatchObject({ status: { coins: 0, hp: 3, luck: 7 }, notices: [] });
  });

  test("removed things are dropped with a notice", async () => {
    const frame = await restoredInto(TOLL_BRIDGE.replaceAll("lantern", "torch").replace(/\bhp\b/g, "life"));
    expect(frame.inventory).toEqual({});
    expect(frame.notices).toEqual([expect.stringContaining('"hp"'), expect.stringContaining('"lantern"')]);
  });

  test("a value outside the new range is clamped with a notice", async () => {
    const frame = await restoredInto(TOLL_BRIDGE.replace("max = 3", "max = 2"));
    expect(frame.status.hp).toBe(2);
    expect(frame.notices).toEqual(["Mara: Health was 3, outside today's range, and is now 2."]);
  });

  test("a renamed dialogue is found", async () => {
    expect(await restoredInto(TOLL_BRIDGE.replaceAll("bought", "sold"))).toMatchObject({ at: "sold", notices: [] });
  });

  test("with no history, a removed line falls back to its event's start, or to the story's", async () => {
    const save = { ...(await saveAfterBuying()), history: undefined, line: { index: 0, text: "Cut." } };
    const restoredInto = async (script) => (await playScript(script)).restore(save);
    const withoutLine = TOLL_BRIDGE.replaceAll("bought", "sold");
    expect(await restoredInto(withoutLine)).toMatchObject({
      at: "gate",
      notices: [expect.stringMatching(/its event/)],
    });
    const frame = await restoredInto(withoutLine.replace(/(event\.|event = ")bridge/g, "$1span"));
    expect(frame).toMatchObject({ at: "road-1", inventory: { lantern: 1 } });
    expect(frame.notices[0]).toMatch(/start of the story/);
  });

  test("a new title keeps the saves if the script names their id", async () => {
    const script = TOLL_BRIDGE.replace('name = "Toll Bridge"', `name = "The Crossing"\nid = "${GAME_ID}"`);
    expect((await restoredInto(script)).at).toBe("bought");
  });
});

describe("a save that cannot be loaded", () => {
  test.each([
    ["cut short", (text) => text.slice(0, 90), /damaged \(not valid JSON\)/],
    ["empty", () => "", /damaged/],
    ["something else", () => "[1]", /not a Wend save/],
    ["ill-formed", (text) => text.replace('"coins":0', '"coins":null'), /damaged \(bad "state"\)/],
    ["newer", (text) => text.replace('"version":2', '"version":3'), /newer version of Wend/],
    ["another game's", (text) => text.replace(GAME_ID, "other"), /another game \(other\)/],
  ])("because it is %s is refused, and is kept when its slot is written", async (_, spoil, message) => {
    const text = spoil(JSON.stringify(await saveAfterBuying()));
    const saves = savesFolderWith("auto.json", text);
    const play = await playScript(TOLL_BRIDGE, { saves });
    expect(play.send(":load auto")).toMatchObject({ at: "road-1", error: expect.stringMatching(message) });
    expect(play.send("").notices).toEqual([expect.stringMatching(/was kept as auto-kept-/)]);
    const kept = readdirSync(join(saves, GAME_ID)).find((name) => name.startsWith("auto-kept-"));
    expect(readFileSync(join(saves, GAME_ID, kept), "utf8")).toBe(text);
  });
});

test.skipIf(process.platform === "win32")(
  "a write that runs out of room half way leaves the old save whole",
  async () => {
    const old = JSON.stringify(await saveAfterBuying());
    const saves = savesFolderWith("1.json", old);
    const longLine = gameFolder(TOLL_BRIDGE.replace("A coin glints in the mud.", "泥".repeat(160)));
    const command = [process.execPath, CLI, "play", longLine, "--json", "--saves", saves];
    // The limit is one block of 512 bytes.
    const result = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command], {
      input: ":save 1\n",
      encoding: "utf8",
    });
    expect(framesOf(result)[1].error).toMatch(/^Could not save: .*The earlier save is unharmed/);
    expect(readdirSync(join(saves, GAME_ID))).toEqual(["1.json"]);
    expect(readFileSync(join(saves, GAME_ID, "1.json"), "utf8")).toBe(old);
  },
);

describe("IFE's saves", () => {
  const ifeSave = (place) =>
    JSON.stringify({
      ...place,
      characters: [
        { id: "mara", status: [{ status_name: "coins", value: 12 }], inventory: ["lantern"] },
        { id: "keeper", status: [], inventory: [] },
      ],
    });
  const files = {
    "script.toml": TOLL_BRIDGE,
    "save0.json": ifeSave({ event: "bridge", dialogue: "paid" }),
    "save1.json": "{",
    "save3.json": ifeSave({ event: "road" }),
  };

  test("resume on a manual save's line without its updates, clamped with a notice", async () => {
    const play = await playScript(files);
    expect(sendAll(play, ":load 1")).toMatchObject({ at: "paid", status: { coins: 10 }, inventory: { lantern: 1 } });
    expect(play.frame.notices).toEqual([expect.stringContaining("was 12")]);
    expect(play.save().state.inventory.keeper).toEqual({ lantern: 0 });
  });

  test("enter an auto save's event", async () => {
    const frame = sendAll(await playScript(files), ":load auto");
    expect(frame).toMatchObject({ at: "road-1", notices: [expect.any(String), "Mara: Coins stays at 10"] });
  });

  test("may have null for a character's lists", async () => {
    const save = JSON.stringify({ event: "road", characters: [{ id: "keeper", status: null, inventory: null }] });
    expect(sendAll(await playScript({ ...files, "save0.json": save }), ":load 1").at).toBe("road-1");
  });

  test("give way to Wend's own slot, and are never written", async () => {
    const folder = gameFolder(files);
    const play = await playFolder(folder, { saves: tempFolder() });
    expect(play.send(":load 2").error).toMatch(/save1.json is not an IFE save/);
    expect(sendAll(play, "", ":save 1", ":load 1").at).toBe("road-2");
    expect(readFileSync(join(folder, "save0.json"), "utf8")).toBe(files["save0.json"]);
  });
});

test("a save of version 1 keeps the calls that have not returned, and those in its history", async () => {
  const folder = join(ROOT, "test/fixtures/saves-v1-history");
  const play = await playFolder(join(folder, "calls.toml"));
  const load = () => play.restore(readFileSync(join(folder, "calls.json"), "utf8"));
  expect(load()).toMatchObject({ text: "It has a second verse.", notices: [] });
  expect([play.send("").text, play.send("").text]).toEqual(["Everyone cheers.", "And so to bed."]);
  load();
  expect(sendAll(play, ":undo", ":undo", ":undo").text).toBe("The inn is full.");
});

test("a stored save of version 2 opens whole", async () => {
  const folder = join(ROOT, "test/fixtures/saves-v2");
  const play = await playFolder(join(folder, "inn.ink"));
  const { history, ...snapshot } = JSON.parse(readFileSync(join(folder, "inn.json"), "utf8"));
  for (const save of [snapshot, { ...snapshot, history }]) {
    expect(play.restore(save)).toMatchObject({ text: "It is a long one.", notices: [] });
    expect([play.canUndo, ...["2", "", ""].map((input) => play.send(input).text)]).toEqual([
      "history" in save,
      "You clap for the wolves.",
      "The teller bows.",
      "You leave with 3.5 coins and lamp, key, full of ale.",
    ]);
  }
});
