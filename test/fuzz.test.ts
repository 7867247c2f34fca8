// docs/limits.md says how to run a longer trial.
import assert from "node:assert/strict";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { Playthrough } from "../src/engine/playthrough.ts";
import { scanToml } from "../src/formats/toml/scan.ts";
import { decodeText } from "../src/hosts/common/encoding/decode.ts";
import { runWalkthrough } from "../src/tools/walkthrough/run.ts";
import { mutateBytes, mutateData, mutateTables, mutateText, oneOf } from "./support/fuzz/mutations.ts";
import { fuzz } from "./support/fuzz/runs.ts";
import { GAMEBOOKS, INK_STORIES, PACKS, SAMPLES, SCRIPTS } from "./support/fuzz/samples.ts";
import { tryPlaying, tryReading, wander } from "./support/fuzz/trial.ts";

const sizeOf = ({ files }) => Object.values(files).join("").length;
const isSmall = (sample) => sizeOf(sample) < 10_000;
/** The small ones reach as much of a reader in a tenth of the time. */
const pick = (below, samples) => oneOf(below, below(20) === 0 ? samples : samples.filter(isSmall));
const pathIn = (below, { files }, pattern) =>
  oneOf(
    below,
    Object.keys(files).filter((path) => pattern.test(path)),
  );

function repeatedly(below, start, mutate) {
  let result = start;
  for (let left = 1 + below(3); left > 0; left--) result = mutate(below, result);
  return result;
}

const games = new Map();
function gameOf(sample) {
  if (!games.has(sample)) games.set(sample, tryReading(sample.files));
  return games.get(sample);
}

describe("a diagnostic, or a game that plays, saves and restores, comes of", () => {
  const withDonor = (below, text) => mutateTables(below, text, pick(below, SCRIPTS).files["script.toml"]);

  test.each([
    ["scripts with changed tables", SCRIPTS, /\.toml$/, withDonor, 40],
    ["scripts with changed text", SCRIPTS, /\.toml$/, mutateText, 40],
    ["scripts with changed bytes", SCRIPTS, /\.toml$/, mutateBytes, 12],
    ["gamebooks with changed text", GAMEBOOKS, /\.txt$/, mutateText, 30],
    ["ink with changed text", INK_STORIES, /\.ink$/, mutateText, 30],
    ["packs of levels with changed text", PACKS, /\.txt$/, mutateText, 20],
  ])("%s", (_, samples, pattern, mutate, runs) => {
    const outcomes = fuzz(runs, (below, note) => {
      const sample = pick(below, samples);
      const path = pathIn(below, sample, pattern);
      const content = note(repeatedly(below, sample.files[path], mutate), `${sample.name}/${path}`);
      const { game } = tryReading({ ...sample.files, [path]: content });
      if (game) tryPlaying(below, game);
      return game ? "played" : "refused";
    });
    expect(outcomes).toEqual(["played", "refused"]);
  });
});

test("any commands leave a game that saves and restores", () => {
  const outcomes = fuzz(3, (below, note) => {
    const sample = oneOf(
      below,
      SAMPLES.filter(({ files }) => Object.values(files).join().includes("[room.")),
    );
    tryPlaying(below, gameOf(note(sample)).game, 100);
    return "played";
  });
  expect(outcomes).toEqual(["played"]);
});

test("a changed save is refused with nothing lost, or gives a game that plays on", () => {
  const outcomes = fuzz(50, (below, note) => {
    const sample = pick(below, SAMPLES);
    const play = wander(below, new Playthrough(gameOf(sample).game, { seed: 1 }), below(20));
    const before = play.save();
    const elsewhere = wander(below, new Playthrough(play.game, { seed: 2 }), below(20)).save();
    const plain = (save) => JSON.parse(JSON.stringify(save));
    const changed = repeatedly(below, plain(before), (_, data) => mutateData(below, data, plain(elsewhere)));
    const text = below(4) === 0 ? mutateText(below, JSON.stringify(before)) : JSON.stringify(changed);
    const { error } = play.restore(note(text, sample.name));
    if (error) assert.deepEqual({ ...play.save(), savedAt: "" }, { ...before, savedAt: "" });
    wander(below, play, 10).save();
    return error ? "refused" : "played";
  });
  expect(outcomes).toEqual(["played", "refused"]);
});

test("a changed save of an original engine is no save, or gives a game that plays on", () => {
  const characters = [{ id: "you", status: [{ status_name: "coins", value: 3 }], inventory: ["lamp"] }];
  const originals = [
    ["templates/gamebook", "1\n0100\n10\n"],
    ["templates/levels", "1 2\n"],
    ["templates/survival", "Day\n2\nStatus\n7\nFuel\n1\nKnitwear\n2\n"],
    ["toll-bridge.toml", JSON.stringify({ datetime: "2024-01-02 03:04:05", event: "a", dialogue: "b", characters })],
  ];
  const outcomes = fuzz(60, (below, note) => {
    const [name, text] = oneOf(below, originals);
    const { game, convertSave } = gameOf(SAMPLES.find((sample) => sample.name === name));
    const save = convertSave(note(mutateText(below, text), name));
    if (!save) return "refused";
    const play = new Playthrough(game, { seed: 1 });
    play.restore(save);
    wander(below, play, 10).save();
    return "played";
  });
  expect(outcomes).toEqual(["played", "refused"]);
});

test("a changed walkthrough passes, or fails on one of its lines", () => {
  const walked = SAMPLES.filter(({ files }) => Object.keys(files).some((path) => path.endsWith(".walk")));
  const outcomes = fuzz(60, (below, note) => {
    const sample = pick(below, walked);
    const text = note(repeatedly(below, sample.files[pathIn(below, sample, /\.walk$/)], mutateText), sample.name);
    const { failures } = runWalkthrough(gameOf(sample).game, text);
    for (const { line, message } of failures) assert.ok(message && line >= 1 && line <= text.split("\n").length);
    return failures.length > 0 ? "failed" : "passed";
  });
  expect(outcomes).toEqual(["failed", "passed"]);
});

test("the scan of any text keeps its lines, and adds only the quotes that it lists", () => {
  const outcomes = fuzz(200, (below, note) => {
    const source = note(repeatedly(below, pick(below, SCRIPTS).files["script.toml"], mutateText));
    const { text, added, headers } = scanToml(source);
    const widths = (whole) => whole.split("\n").map(({ length }) => length);
    const kept = [-1, ...added].map((at, index) => text.slice(at + 1, added[index])).join("");
    assert.deepEqual(widths(kept), widths(source));
    assert.ok(added.every((at) => text[at] === '"') && headers.every((at) => text[at] === "["));
    return text === source ? "left" : "mended";
  });
  expect(outcomes).toEqual(["left", "mended"]);
});

test("damaged bytes in any encoding give clean text, or a problem on a line", () => {
  const prose = {
    "Le café était déjà fermé, hélas, et la fenêtre brisée.": ["windows-1252", "macintosh", "utf8", "utf-32le"],
    "我們在這裡等了很久，可是他沒有來。": ["big5", "gbk", "utf16le", "utf-16be"],
    "雨がやんだので、わたしは駅まで歩きました。": ["shift_jis", "euc-jp", "utf-32be"],
    "Мы долго ждали его у старого моста.": ["windows-1251", "koi8-r"],
  };
  const outcomes = fuzz(60, (below, note) => {
    const [words, encodings] = oneOf(below, Object.entries(prose));
    const encoding = oneOf(below, encodings);
    const text = `${oneOf(below, ["", "", `# encoding: ${encoding}\n`])}${`text = "${words}"\r\n`.repeat(1 + below(4))}`;
    const bytes = repeatedly(below, iconv.encode(text, encoding, { addBOM: below(2) === 0 }), mutateBytes);
    note(bytes.toString("hex"), encoding);
    const read = decodeText(bytes);
    assert.ok("text" in read ? !/^\ufeff|[\r\0]/.test(read.text) : read.line >= 1 && read.problem && read.cure);
    return "text" in read ? "read" : "refused";
  });
  expect(outcomes).toEqual(["read", "refused"]);
});
