import { unzipSync } from "fflate";
import { test as anyTest, expect } from "vitest";
import { eventually, press, test, textOf } from "../../../../test/support/browser.ts";
import {
  download,
  editorText,
  expectSaved,
  expectTexts,
  goToEndOf,
  openWith,
  paste,
  TUTORIAL,
} from "../../../../test/support/studio.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import { merged } from "./changes.ts";

const FILES = { "script.toml": TUTORIAL.script };

async function addNote(page, after, note) {
  await goToEndOf(page, after);
  await page.keyboard.insertText(` # ${note}`);
}

const scriptIn = (zip) => Buffer.from(Object.values(unzipSync(zip))[0]).toString();

/** Makes every write to the browser's database fail, as it does when the disk is full, or work again. */
const fillStorage = (page, isFull) =>
  page.evaluate((isRefused) => {
    window.put ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = isRefused ? refuse : window.put;
  }, isFull);

anyTest.each([
  ["a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
  ["a\nb\nc", "a\nb\nc\nd", "b\nc", "b\nc\nd"],
  ["a\nb", "a1\nb", "a1\nb", "a1\nb"],
  ["a b\nc", "A b\nc", "a B\nc", undefined],
  ["a\nb\nc", "a\nB\nc", "A\nb\nC", undefined],
])("two edits of %j, to %j and to %j, come to %j", (base, mine, theirs, both) => {
  expect([merged(base, mine, theirs), merged(base, theirs, mine)]).toEqual([both, both]);
});

test("full storage is said at once, and two tabs keep both their edits, with versions to go back to", async () => {
  const page = await openWith(FILES);
  await expectSaved(page);
  const other = await page.context().newPage();
  await other.goto(page.url());

  await fillStorage(page, true);
  await addNote(page, "[item.matches]", "mine");
  await expectTexts(page, "#alarm span", ["Your work is not being saved. The browser's storage is full."]);
  expect(scriptIn(await download(page, "Download the project"))).toContain("# mine");
  await addNote(other, "[dialogue.safe]", "theirs");
  await expectSaved(other);
  await fillStorage(page, false);
  for (const tab of [page, other]) await eventually(() => editorText(tab)).toMatch(/# mine.*# theirs/s);
  await expectTexts(page, "#alarm span", [""]);

  await fillStorage(page, true);
  await addNote(page, "[dialogue.lamp]", "late");
  await expectTexts(page, "#saved", ["Not saved"]);
  await addNote(other, "[dialogue.lamp]", "first");
  await expectSaved(other);
  await fillStorage(page, false);
  await press(page, "See versions");
  await page.locator("#aside summary").first().click();
  await page.getByRole("button", { name: "Go back to this" }).first().click();
  await eventually(() => editorText(other)).toContain("[dialogue.lamp] # late");
  await press(page, "Versions");
  await page.locator("#aside summary").first().click();
  await eventually(async () => (await textOf(page, "#aside pre"))[0]).toContain("[dialogue.lamp] # first");
});

test("blocked storage is said at once, and the work can still be played and downloaded", async () => {
  const block = () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  const page = await openWith(FILES, { prepare: (tab) => tab.addInitScript(block) });
  await expectTexts(page, "#alarm span", [expect.stringContaining("The browser blocks its storage")]);
  await paste(page, 'name = "Kept"\ndialogue.start = { text = "Here.", end = "" }');
  await expectTexts(page, "#title", ["Kept"]);
  expect(scriptIn(await download(page, "Download the project"))).toContain('name = "Kept"');
});

test.runIf(isThorough)("a project that is kept in a real folder writes there, and follows another editor", async () => {
  // No test can answer the browser's dialog, so it gives a folder of the site's private file system.
  const pick = () => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("lighthouse", { create: true });
    window.script = async () => (await showDirectoryPicker()).getFileHandle("script.toml");
  };
  const page = await openWith(FILES, { prepare: (tab) => tab.addInitScript(pick) });
  await press(page, "Keep in a folder");
  await page.locator('#saved[title="Kept in the folder lighthouse"]').waitFor();
  await addNote(page, "[item.matches]", "typed");
  const onDisk = () => page.evaluate(async () => (await (await script()).getFile()).text()).catch(() => "");
  await eventually(onDisk).toContain("# typed");
  await expectSaved(page);
  await page.evaluate(
    async (text) => {
      await new Blob([text]).stream().pipeTo(await (await script()).createWritable());
    },
    TUTORIAL.script.replace("The Lighthouse", "Elsewhere"),
  );
  await expectTexts(page, "#title", ["Elsewhere"]);
  expect(await editorText(page)).toContain("Elsewhere");
});
