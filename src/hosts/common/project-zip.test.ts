import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { tempFolder, wend } from "../../../test/support/games.ts";
import { loadGame } from "../../index.ts";
import { MOST_FILES } from "./project-folder.ts";
import { unzipProject } from "./project-zip.ts";

const SCRIPT = 'dialogue.start = { text = "Hello.", end = "" }';
const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))));

const noise = (length) => createHash("shake128", { outputLength: length }).digest();

/** Changes the unpacked size that a zip's list gives for its first file. */
function claiming(zip, size) {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test.each([
  ["its files", { "script.toml": "", "art/a.png": "" }, "saved"],
  ["its folder", { "tale/script.toml": "", "tale/art/a.png": "" }, "tale"],
  [
    "a Mac's clutter",
    { "tale/script.toml": "", "tale/art/a.png": "", "__MACOSX/tale/._a": "", ".DS_Store": "" },
    "tale",
  ],
  ["Windows paths", { "tale\\script.toml": "", "tale\\art\\a.png": "" }, "tale"],
])("a zip with %s gives the game's files", (_, files, name) => {
  const folder = unzipProject("saved.zip", zipOf(files));
  expect([folder.name, ...folder.files.keys()]).toEqual([name, "script.toml", "art/a.png"]);
});

test.each([
  ["climbs out", zipOf({ "a/../../b.toml": "" }), "leads outside"],
  ["has an absolute path", zipOf({ "/b.toml": "" }), "leads outside"],
  ["would unpack to too much", claiming(zipOf({ "a.txt": noise(2 ** 21) }), 2 ** 31), "pass 1024 MB"],
  ["has a long path", zipOf({ ["a".repeat(501)]: "" }), "over 500 letters"],
  ["is cut short", zipOf({ "a.txt": SCRIPT }).subarray(0, 60), "cannot be unzipped"],
  ["understates a size", claiming(zipOf({ "a.txt": noise(5000) }), 100), "cannot be unzipped"],
])("a zip that %s is refused", (_, zip, cause) => {
  expect(() => unzipProject("a.zip", zip)).toThrow(cause);
});

test("a zip with too many files is refused", () => {
  const files = Object.fromEntries(
    Array.from({ length: MOST_FILES + 1 }, (_, index) => [`${index}`, new Uint8Array()]),
  );
  expect(() => unzipProject("a.zip", zipSync(files, { level: 0 }))).toThrow("over 20000 files");
});

test("the command line tests a game in its zip, and will not edit it there", () => {
  const path = join(tempFolder(), "tale.zip");
  writeFileSync(path, zipOf({ "tale/script.toml": SCRIPT, "tale/tests/a.walk": "? text Hello" }));
  expect(wend(["test", path])).toMatchObject({ status: 0, stdout: expect.stringContaining("1 passed") });
  expect(wend(["dev", path], [], { timeout: 20_000 })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/unzip/i),
  });
});

test("the library loads files that it is given, as text or as bytes, and none outside them", async () => {
  const files = { "script.toml": 'include = "a/b.toml"', "a/b.toml": Buffer.from(`\ufeff${SCRIPT}`, "utf16le") };
  expect(await loadGame({ files, name: "Tale" })).toMatchObject({ game: { name: "Tale" }, diagnostics: [] });
  const { diagnostics } = await loadGame({ files: { "script.toml": `include = "../package.json"\n${SCRIPT}` } });
  expect(diagnostics).toMatchObject([{ severity: "error", line: 1 }]);
  await expect(loadGame({ files: { "../a.toml": "" } })).rejects.toThrow("not a path inside");
});
